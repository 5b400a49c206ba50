"""Choose what to embed, see it live, and copy the HTML."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import param

from nextmove.activities.assignments.assignment import Assignment
from nextmove.activities.links import PAGE_FLAGS, Link
from nextmove.activities.moved import forwarded
from nextmove.core.errors import InputError, refusal
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.snippets import Embed, is_local, read_address
from nextmove.text.language import SPOKEN
from nextmove.text.plain import say
from nextmove.views.kit.controls import Choice, Control, Copyable, script
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import Field, Line, Menu, Stack, Text, columns
from nextmove.views.teach.desk import Desk

_ASSIGNMENT = "assignment"


class Preview(Control):
    _esm = script("preview")
    label = param.String(default=say("sharing.embed.preview_title"))
    fragment = param.String()


class Embedder:
    def __init__(self, desk: Desk) -> None:
        self._desk, page = desk, desk.page
        self._outline: dict[str, Any] = page.course["outline"]
        activities = {lesson["label"]: name for name, lesson in self._outline.items()}
        self._activity = Menu(
            _words("activity"), activities | {_words(_ASSIGNMENT): _ASSIGNMENT}, changed=self._list_steps
        )
        self._step = Menu(_words("step"), {}, changed=self._refresh)
        themes = {label: theme for theme, label in SPOKEN["sharing.embed.themes"].items()}
        self._theme = Menu(_words("theme"), themes, changed=self._refresh)
        self._text = Choice(_words("show"), {"text": _words("text")}, self._refresh, several=True)
        self._text.choose("text")
        self._link = Field(_words("link"), changed=self._follow_link)
        self._address, self._name = (
            Field(_words(word), changed=self._refresh) for word in ("address", "name")
        )
        self._address.fill("" if page.packaged or page.address.startswith("file:") else page.address)
        self._problem, self._preview = Text(), Preview()
        self._frame, self._element = (Copyable(label=_words(word), rows=4) for word in ("frame", "element"))
        self._snippets = columns(self._frame, self._element)
        self.layout = Stack(
            Line(self._activity, self._step, self._theme),
            self._text,
            Fold(_words("more"), lambda: Stack(self._link, self._address, self._name)),
            self._problem,
            self._snippets,
            Text(tag("h3", _words("preview"))),
            self._preview,
        )
        self._list_steps()
        desk.follow(self._refresh, "assignment", "step")

    def _list_steps(self) -> None:
        steps = self._outline.get(self._activity.value, {}).get("steps", [])
        options = {f"{number}. {title}": step for number, (step, title) in enumerate(steps, 1)}
        self._step.param.update(options=options, value=steps[0][0] if steps else None, visible=len(steps) > 1)
        self._refresh()

    def _pasted(self) -> Link | None:
        if not self._link.text.strip():
            return None
        link = forwarded(Link.read(self._link.text)).changed(dict.fromkeys(PAGE_FLAGS))
        if Assignment.is_in(link):
            # Even the instructor's own link must not put the key on a course page.
            return Assignment.from_link(link).learners_link
        if link.activity not in self._outline:
            raise refusal("sharing.embed.not_an_activity")
        return link

    def _follow_link(self) -> None:
        with suppress(InputError):  # `_refresh` says what is wrong with it.
            if pasted := self._pasted():
                if pasted.activity != self._activity.value:
                    self._activity.value = pasted.activity
                    self._list_steps()
                if pasted.settings.get("step") in self._step.values:
                    self._step.value = pasted.settings["step"]
        self._refresh()

    def _embed(self) -> Embed:
        chosen, pasted = self._activity.value, self._pasted()
        if chosen == _ASSIGNMENT:
            link, label = self._desk.assignment.learners_link, self._desk.assignment.title
        else:
            link = pasted if pasted and pasted.activity == chosen else Link(chosen)
            link = link.changed({"step": self._step.value if self._step.visible else None})
            label = self._outline[chosen]["label"]
        title = say(
            "sharing.embed.title", site=Phrase("page.title"), activity=label or Phrase("assignment.untitled")
        )
        return Embed(
            link=link,
            title=title,
            text=bool(self._text.chosen),
            theme=self._theme.value,
            name="-".join(self._name.text.split()),
        )

    def _refresh(self) -> None:
        if self._desk.step != "embed":
            self._preview.fragment = ""
            return
        more = _words("more")
        try:
            embed = self._embed()
            # Trying the preview out adds nothing to the instructor's own answers.
            self._preview.fragment = replace(embed, name="preview").fragment
            if not self._address.text.strip():
                raise refusal("sharing.embed.not_published", more=more)
            address = read_address(self._address.text)
        except InputError as cause:
            self._problem.complain(cause)
            self._snippets.visible = False
            return
        self._problem.display(
            is_local(address) and tag("p", say("sharing.embed.is_local", more=more), class_="note")
        )
        self._frame.value, self._element.value = embed.frame(address), embed.element(address)
        self._snippets.visible = True


def _words(key: str) -> str:
    return say(f"sharing.embed.{key}")
