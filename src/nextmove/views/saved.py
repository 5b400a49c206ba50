"""#saved: export, import and reset the work in this browser."""

import json

from panel.viewable import Viewable

from nextmove.activities import backups
from nextmove.activities.assignments.assignment import TOPIC_PREFIX
from nextmove.activities.links import Link
from nextmove.activities.phrases import Phrase
from nextmove.activities.sheets import decode
from nextmove.core.errors import InputError
from nextmove.documents import saved as documents
from nextmove.documents.prose import say
from nextmove.views.activity import Activity
from nextmove.views.controls import Copyable, FileDrop
from nextmove.views.deferred import Fold
from nextmove.views.page import Page
from nextmove.views.widgets import Button, Line, Menu, Stack, Text, TextArea, rule


class SavedActivity(Activity):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._listing, self._imported, self._question, self._unreadable = Text(), Text(), Text(), Text()
        self._text, self._kept = Copyable(label=say("saved.text"), rows=4), Copyable(label=say("saved.kept"))
        self._as_text = Fold(say("saved.as_text"), lambda: self._text, self._refresh)
        self._export = Stack(Button(say("saved.export"), self._download, "primary"), self._as_text)
        self._damage = Stack(rule(), self._unreadable, self._kept)
        self._what = Menu(say("saved.reset_what"), {})
        self._ask = Stack(rule(), Line(self._what, Button(say("saved.reset"), self._ask_first)))
        self._confirm = Line(
            Button(say("saved.keep"), lambda: self._finish_asking(Phrase("saved.kept_all")), "primary"),
            Button(say("saved.confirm"), self._reset),
            visible=False,
        )
        self._layout = Stack(
            self._listing,
            self._export,
            self._damage,
            rule(),
            FileDrop(
                say("saved.import"), lambda files: self._import(decode(files[0][1])), self._imported.complain
            ),
            Fold(say("saved.paste"), self._paste_box),
            self._imported,
            self._ask,
            self._question,
            self._confirm,
        )
        page.param.watch(lambda event: self._refresh(), "saves_work")

    def display(self, link: Link) -> Viewable:
        self._refresh()
        return self._layout

    def _refresh(self) -> None:
        work, unreadable = backups.work_in(self.page.saved), self.page.unreadable
        self._listing.display(documents.listing(work, is_saved=self.page.saves_work))
        self._export.visible = bool(work)
        if self._as_text.is_open:
            self._text.value = backups.export(work)
        self._damage.visible = bool(unreadable)
        self._unreadable.display(documents.unreadable(unreadable))
        self._kept.value = json.dumps(dict(unreadable), indent=1)
        names = sorted(
            {documents.activity_of(topic) for topic in work if not topic.name.startswith(TOPIC_PREFIX)}
        )
        self._what.options = {say("saved.everything"): "", **{name: name for name in names}}
        self._ask.visible = bool(names) and not self._confirm.visible

    def _download(self) -> None:
        exported = backups.export(backups.work_in(self.page.saved))
        self.page.download("nextmove-progress.txt", exported.encode(), "text/plain")

    def _paste_box(self) -> Stack:
        def add() -> None:
            try:
                self._import(area.text)
            except InputError as cause:
                self._imported.complain(cause)

        area = TextArea(say("saved.paste_label"))
        return Stack(area, Button(say("saved.import_pasted"), add))

    def _import(self, text: str) -> None:
        added = backups.restore(self.page.saved, text, self.page.link.settings.get("id", ""))
        outcome = Phrase("saved.imported" if added else "saved.nothing_new", count=added)
        self._imported.display(outcome)
        self.page.announce(outcome)
        self._refresh()

    def _ask_first(self) -> None:
        self._question.display(Phrase("saved.sure", what=self._what.value or Phrase("saved.everything")))
        self._ask.visible, self._confirm.visible = False, True
        self.page.focus(self._question)

    def _reset(self) -> None:
        chosen = self._what.value
        if not self._confirm.visible:
            return
        for topic in backups.work_in(self.page.saved):
            # Nothing gives an assignment's spent attempts back.
            if not topic.name.startswith(TOPIC_PREFIX) and chosen in ("", documents.activity_of(topic)):
                self.page.saved.reset(topic)
        self._finish_asking(Phrase("saved.was_reset"))

    def _finish_asking(self, outcome: Phrase) -> None:
        self._confirm.visible = False
        self._question.display(outcome)
        self._refresh()
        self.page.focus(self._question)
