"""The link to the page: takes its messages in order, and answers each with one batch of commands."""

import asyncio
import gc
import json
import traceback
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from panel.viewable import Viewable

from nextmove.activities.catalogue import ACTIVITIES
from nextmove.activities.links import Link
from nextmove.activities.saved.storage import Storage
from nextmove.browser.screens import Screen
from nextmove.browser.visit import Visit
from nextmove.core.errors import InputError
from nextmove.core.phrases import Phrase
from nextmove.views.activity import Activity
from nextmove.views.kit.lazy import unmade_parts
from nextmove.views.lesson import view_of
from nextmove.views.page import Page

if TYPE_CHECKING:
    from nextmove.browser.course_system import CourseSystem


class Session:
    def __init__(self, post: Callable[..., None]) -> None:
        self._post = post
        self._commands: list[dict[str, Any]] = []
        self._flush_is_due = False
        self._activities: dict[str, Activity] = {}
        self._screens: dict[Viewable, Screen] = {}
        self._preparing: dict[tuple[object, ...], Iterator[bool]] = {}
        self._page = Page(self._send)
        self._course_system: CourseSystem | None = None
        self._opening = ""
        self._pieces: dict[str, object] = {}
        self._has_warned_of_storage = False

    def receive(self, text: str) -> None:
        message = json.loads(text)
        # Applying the page's patch marks every model as known to it, so new ones must have gone first.
        self._flush()
        self._flush_is_due = True
        try:
            getattr(self, f"_on_{(kind := message.pop('kind'))}")(**message)
            if kind != "greet":
                self._visit.catch_up()
        except Exception:
            self._send("error", details=traceback.format_exc())
        self._send("done")
        self._flush()

    def _on_greet(
        self,
        saved: dict[str, str] | None,
        site: str,
        openings: dict[str, str],
        handover: dict[str, str] | None,
        **facts: Any,
    ) -> None:
        self._page.param.update(saves_work=saved is not None, **facts)
        self._storage = Storage(saved or {}, lambda *entry: self._send("store", entry=entry))
        self._visit = Visit(self._page, self._storage, site)
        if handover:
            from nextmove.browser.course_system import CourseSystem

            self._course_system = CourseSystem(self._page, self._storage, handover)
        self._visit.inherit_places(openings, handover["lesson_location"] if handover else "")

    def _on_piece(self, path: str, piece: object) -> None:
        self._pieces[path] = piece

    def _on_workshop(self, page: str | None) -> None:
        pieces, self._pieces = self._pieces, {}
        self._page.wants_workshop.pop(0)(page, pieces)

    def _on_open(self, link: str, step: str | None, opening: str, own: bool, chooser: str) -> None:
        name, self._opening = link.removeprefix("#").partition("?")[0], opening
        try:
            self._open(Link.read(link), step, own, chooser)
        except InputError as cause:
            self._page.notify("link", Phrase("page.bad_link", cause=cause))
            self._open(Link(name, self._page.link.flags), step)

    def _on_prepare(self, wanted: list[Any]) -> None:
        """Do one part of the work of making a step's screen. The page asks again after any reply."""
        if self._page.is_at_work:
            return
        has_more = next(self._preparing.setdefault(tuple(wanted), self._parts_of(*wanted)), False)
        if not has_more:
            # Screens live for ever, so no collection during a click need look at them.
            gc.collect()
            gc.freeze()
        self._send("prepared", wanted=wanted, finished=not has_more)

    def _on_patch(self, screen: int, patch: object) -> None:
        with self._visit.taking_input():
            list(self._screens.values())[screen].apply(patch)

    def _on_say(self, activity: str, word: str) -> None:
        with self._visit.taking_input():
            self._activity(activity).hear(word)

    def _on_advance(self) -> None:
        name = self._page.link.activity
        self._send("revealed" if name in ACTIVITIES and self._activity(name).advance() else "read_on")

    def _on_theme(self, dark: bool) -> None:
        self._page.dark = dark

    def _on_stored(self, key: str, value: str | None) -> None:
        page = self._page
        before, was_own = dict(page.saved.records), page.shows_own_place
        self._storage.found(key, value)
        if page.saved.records != before:
            self._open(page.link, page.link.settings.get("step"), was_own)
        if self._course_system:
            self._course_system.notice_other_tabs()

    def _on_lab(self, news: dict[str, Any]) -> None:
        self._page.lab_news = news

    def _on_kept(self, granted: bool) -> None:
        self._page.keeps_storage = granted

    def _on_delivered(self, outcome: str, report: int) -> None:
        if self._course_system:
            self._course_system.hear(outcome, report)

    def _on_not_stored(self, key: str, was: str | None) -> None:
        self._storage.not_written(key, was)
        self._page.saves_work = False
        self._page.show_address()
        # A course system keeps the work itself, and the page says when it does not.
        if not self._has_warned_of_storage and not self._page.learner:
            self._has_warned_of_storage = True
            self._page.notify("storage", Phrase("page.not_saved"))

    def _open(self, link: Link, step: str | None, is_own: bool = False, chooser: str = "link") -> None:
        page, name = self._page, link.activity
        if page.link.activity != name and page.link.activity in self._activities:
            self._activities[page.link.activity].leave()
        self._visit.turn_to(link, step, self._opening, is_own, chooser)
        step, page.shows_model = page.link.settings.get("step"), False
        layout = self._activity(name).display(page.link) if name in ACTIVITIES else None
        page.show_address()
        screen = None if layout is None else self._screen(name, step, layout).number
        self._send("show", activity=name, step=step, screen=screen)
        for part in [] if layout is None else unmade_parts(layout):
            if not part.on_demand:
                self._flush()  # The page draws what there is, while the next part is made.
                part.ensure_made()

    def _parts_of(self, activity: str, step: str, whole: bool) -> Iterator[bool]:
        if (layout := self._activity(activity).prepare(step)) is None:
            return
        if layout not in self._screens:
            yield True
            self._screen(activity, step, layout)
            yield True
        while parts := [part for part in unmade_parts(layout) if whole or not part.on_demand]:
            parts[0].ensure_made()
            yield True

    def _screen(self, activity: str, step: str | None, layout: Viewable) -> Screen:
        if layout not in self._screens:
            screen = self._screens[layout] = Screen(len(self._screens), layout, self._flush_soon)
            place = {"activity": activity, "step": step}
            self._post_now([{"kind": "screen", "screen": screen.number, "document": screen.whole(), **place}])
        return self._screens[layout]

    def _activity(self, name: str) -> Activity:
        if name not in self._activities:
            self._activities[name] = view_of(name)(name, self._page)
        return self._activities[name]

    def _send(self, kind: str, **details: Any) -> None:
        self._commands.append({"kind": kind, **details})
        self._flush_soon()

    def _flush_soon(self) -> None:
        """For changes made by background work, which no message from the page will carry."""
        if not self._flush_is_due:
            self._flush_is_due = True
            asyncio.get_event_loop().call_soon(self._flush)

    def _flush(self) -> None:
        commands, self._commands, self._flush_is_due = self._commands, [], False
        try:
            patches = [
                {"kind": "patch", "screen": screen.number, "patch": patch}
                for screen in self._screens.values()
                if (patch := screen.changes())
            ]
        except Exception:
            patches = [{"kind": "error", "details": traceback.format_exc()}]
        self._post_now(patches + [resolved for command in commands if (resolved := self._resolved(command))])

    def _resolved(self, command: dict[str, Any]) -> dict[str, Any] | None:
        if "component" not in command:
            return command
        for screen in self._screens.values():
            if model := screen.model_id(command["component"]):
                return {"kind": command["kind"], "screen": screen.number, "model": model}
        return None

    def _post_now(self, commands: list[dict[str, Any]]) -> None:
        if commands:
            files = [command.pop("content") for command in commands if command["kind"] == "download"]
            self._post(json.dumps(commands, separators=(",", ":")), *files)
