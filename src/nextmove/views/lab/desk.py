"""The editor, and the ways to put other code in it: a worked solution, or an earlier version."""

from collections.abc import Callable
from typing import Any

import param

from nextmove.activities.lab.drafts import Drafts, solution
from nextmove.activities.lab.lesson import STEPS
from nextmove.activities.saved.work import CODE
from nextmove.core.phrases import Phrase
from nextmove.documents.lab import listing
from nextmove.documents.markup import tag
from nextmove.text.language import SPOKEN
from nextmove.text.plain import say
from nextmove.views.kit.controls import Control, script
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import Button, Line, Menu, Stack, Text, tight
from nextmove.views.page import Page


class CodeBox(Control):
    sheets = ("text", "code")
    edits = "typed"
    _esm = script("code_box")

    given = param.Dict(default={})
    typed = param.Dict(default={})
    flagged = param.Integer(default=0)
    words = param.Dict(default={word: SPOKEN["lab.controls"][word] for word in ("editor", "keys", "loading")})

    def __init__(self, typed: Callable[[], object], run: Callable[[], object]) -> None:
        super().__init__(changed=typed)
        self._run = run

    def _handle_msg(self, data: Any) -> None:
        self._run()


class Desk:
    def __init__(self, page: Page, run: Callable[[], object]) -> None:
        self._page, self.code, self._step = page, "", ""
        self._editions: list[Drafts] = []
        """Whose text the editor was given, each time. A key may be pressed just as it is given the next."""
        self._owner: object = None
        self._saved = ""
        self.box, self.complaint = CodeBox(self._typed, run), Text()
        self.editor = tight(
            self.box, Text(tag("p", say("lab.controls.keys"), class_="note keys")), self.complaint
        )
        self._worked, self._earlier = Text(), Text()
        self._version = Menu(say("lab.controls.version"), [], changed=self._show_version)
        take = Button(say("lab.controls.take"), lambda: self._put(solution(self._step)))
        restore = Button(say("lab.controls.restore"), lambda: self._put(self._version.value))
        self._solution = Fold(say("lab.controls.solution"), lambda: Stack(self._worked, Line(take)))
        self._versions = Fold(
            say("lab.controls.versions"),
            lambda: Stack(Line(self._version, restore), self._earlier),
            self._list_versions,
        )
        self.folds = tight(self._solution, self._versions)

    def display(self, step: str) -> bool:
        """Returns whether this is other work: another step's, another learner's, or after a reset."""
        owner = step, self._page.work.edition(CODE)
        if is_other := owner != self._owner:
            self._owner, self._step = owner, step
            self._solution.visible = step in STEPS
            self._worked.display(step in STEPS and listing(solution(step)))
            self._solution.close()
        drafts = Drafts(self._page.work, step)
        if is_other or drafts.latest != self._saved:
            self._open(drafts, drafts.latest)
        return is_other

    def require_saved(self) -> None:
        """Raises if the code is too long. Code that was only carried over is not saved."""
        if self.code != self._saved:
            self._editions[-1].save(self.code)
            self._saved = self.code

    def _open(self, drafts: Drafts, code: str) -> None:
        self._editions.append(drafts)
        self.code = self._saved = code
        self.box.param.update(given={"edition": len(self._editions) - 1, "text": code}, flagged=0)
        self.complaint.display()
        self._list_versions()

    def _typed(self) -> None:
        drafts, text = self._editions[self.box.typed["edition"]], self.box.typed["text"]
        with self.complaint.complaining():
            if drafts is not self._editions[-1]:
                drafts.save(text)
                return
            self.code, self.box.flagged = text, 0
            self.require_saved()
            self._list_versions()

    def _put(self, code: str) -> None:
        Drafts(self._page.work, self._step).save(code)
        self._open(Drafts(self._page.work, self._step), code)
        self._page.announce(Phrase("lab.controls.kept"))
        self._page.scroll_to(self.box)

    def _list_versions(self) -> None:
        if self._versions.is_open:
            drafts = self._editions[-1]
            older = [code for code in drafts.versions if code not in (self.code, drafts.starter)]
            options = {
                say("lab.controls.earlier", number=number): code for number, code in enumerate(older, 1)
            }
            options[say("lab.controls.starter")] = drafts.starter
            self._version.param.update(options=options, value=next(iter(options.values())))
            self._show_version()

    def _show_version(self) -> None:
        self._earlier.display(listing(self._version.value))
