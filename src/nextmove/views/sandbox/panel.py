"""The instrument's lower panel, which shows one thing at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nextmove.activities.drift.roster import title
from nextmove.activities.drift.setup import Setup
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.text.plain import plain, say
from nextmove.views.drift import charts
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.rounds import LedgerView
from nextmove.views.kit.controls import Choice
from nextmove.views.kit.frame import Framed
from nextmove.views.kit.lazy import Lazy
from nextmove.views.kit.simplex import Simplex
from nextmove.views.kit.widgets import Line, Menu, Region, Text, View
from nextmove.views.page import Page
from nextmove.views.sandbox.changes import Ask
from nextmove.views.sandbox.opponent import OpponentPanel
from nextmove.views.sandbox.settings import SettingsPanel

_OF_THE_SETUP = {"opponent": OpponentPanel, "settings": SettingsPanel}
_OF_THE_RUN: dict[str, Callable[[Any, Scene], None]] = {
    "simplex": charts.simplex,
    "alarm": charts.alarm,
    "change": charts.change,
    "score": charts.score,
    "ledger": LedgerView.display,
}
_TABS = ("opponent", *_OF_THE_RUN, "settings")
_OVER_TIME = ("alarm", "score")


class LowerPanel(View):
    def __init__(self, page: Page, ask: Ask, looked: Callable[[], object]) -> None:
        """`looked` hears of another tab, or another belief in focus."""
        super().__init__()
        self._page, self._ask = page, ask
        labels = {tab: Phrase(f"sandbox.panels.{tab}") for tab in _TABS}
        self._tabs = Choice(
            say("sandbox.panel"),
            labels,
            looked,
            look="tabs",
            chosen=[_TABS[0]],
            css_classes=["prose", "long"],
        )
        self.focus = Menu(say("drift.view.focus"), [], changed=looked, css_classes=["menu", "inline"])
        self._parts = {tab: Lazy(partial(self._make, tab), on_demand=True, visible=False) for tab in _TABS}
        self._note = Text()
        body = Region("panel-body", self._note, *self._parts.values())
        self.layout = Region(
            "panel", Line(self._tabs, self.focus, css_classes=["line", "level", "tabs"]), body
        )

    def show_setup(self, setup: Setup) -> None:
        focus = self.focus.value if self.focus.value in setup.names else setup.names[0]
        self.focus.param.update(options={plain(title(name)): name for name in setup.names}, value=focus)
        if (tab := self._tabs.value) in _OF_THE_SETUP:
            self._open(tab).display(setup)

    def settle(self) -> None:
        for tab in _OF_THE_SETUP:
            if self._parts[tab].is_made:
                self._parts[tab].ensure_made().settle()

    def display(self, scene: Scene) -> None:
        if (tab := self._tabs.value) not in _OF_THE_RUN:
            return
        if tab == "simplex" and not scene.suits(tab):
            self._open(None, Phrase("sandbox.no_triangle"))
        elif not scene.suits(tab) or scene.focus != self.focus.value:
            self._open(None, Phrase("sandbox.working"))
        else:
            _OF_THE_RUN[tab](part := self._open(tab), scene)
            if tab in _OVER_TIME:
                part.mark(scene.marked)

    def numbers(self) -> Table | None:
        shown = [part.ensure_made() for part in self._parts.values() if part.visible]
        return next((part.numbers() for part in shown if isinstance(part, Framed)), None)

    def _open(self, tab: str | None, note: Phrase | None = None) -> Any:
        self._note.display(note and tag("p", html(note), class_="note"))
        for name, part in self._parts.items():
            part.visible = name == tab
        return tab and self._parts[tab].ensure_made()

    def _make(self, tab: str) -> Any:
        match tab:
            case "simplex":
                return Simplex(self._page, Phrase("drift.plots.simplex"), height=165, is_inset=True)
            case "ledger":
                return LedgerView(is_inset=True)
            case "opponent" | "settings":
                return _OF_THE_SETUP[tab](self._ask)
        return charts.blank(self._page, tab, inset="var(--inset-height)")
