"""The learner's own ledger, with the belief drawn beside it."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import zip_longest

from panel.viewable import Viewable

from nextmove.activities.counts_lesson import FLAT, STUBBORN, WORKED
from nextmove.activities.ledger import Ledger
from nextmove.activities.links import Link
from nextmove.activities.moves import MAX_ACTIONS
from nextmove.activities.phrases import Phrase
from nextmove.core.errors import InputError
from nextmove.documents.prose import say
from nextmove.views.controls import Choice, Fold
from nextmove.views.counts.belief_plots import show_marginals, show_on_simplex
from nextmove.views.counts.entry import LedgerEditor, MovePaster
from nextmove.views.lesson import Lesson, Stage
from nextmove.views.plots.chart import Chart
from nextmove.views.plots.simplex import Simplex
from nextmove.views.widgets import Button, Line, Stack, Text, columns

_PRESETS = {"flat": FLAT, "worked": WORKED, "stubborn": STUBBORN}


class CountsExplorer(Stage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        page = self._page
        self._ledger: Ledger = FLAT
        self._earlier: list[Ledger] = []
        self._editor: LedgerEditor | None = None
        options = {name: Phrase(f"counts.explore.presets.{name}") for name in _PRESETS}
        self._presets = Choice(
            say("counts.explore.prior"), options, lambda: self._remodel(_PRESETS[self._presets.value])
        )
        self._buttons = [Button("", partial(self._observe, at)) for at in range(MAX_ACTIONS)]
        undo = Button(say("model.undo"), self._undo, "quiet")
        reset = Button(
            say("model.reset"),
            lambda: self._change(Ledger(self._ledger.prior, (0,) * len(self._ledger.counts))),
            "quiet",
        )
        self._table, self._problem = Text(), Text()
        paste = Fold(
            say("counts.explore.paste"), lambda: MovePaster(page, lambda: self._ledger, self._change).layout
        )
        model = Stack(self._presets, Fold(say("model.change"), self._make_editor), styles={"gap": "0.2rem"})
        self._simplex_place, self._marginals_place = Stack(), Stack()
        entry = Stack(model, Line(*self._buttons, undo, reset), self._problem, self._simplex_place)
        self.layout = columns(entry, Stack(self._table, self._marginals_place, paste))

    def prepare(self, step: str) -> Iterator[Viewable]:
        """All of it at once would stall the page."""
        yield self.layout
        for draw in (self._draw_ledger, self._draw_simplex, self._draw_marginals):
            draw(self._ledger)
            yield self.layout

    def display(self, link: Link) -> None:
        self._draw(Ledger.from_link(link))

    def _draw(self, ledger: Ledger) -> None:
        self._problem.display()
        self._draw_ledger(ledger)
        self._draw_simplex(ledger)
        self._draw_marginals(ledger)

    def _draw_ledger(self, ledger: Ledger) -> None:
        if self._editor and ledger.prior != self._ledger.prior:
            self._editor.display(ledger)
        self._ledger = ledger
        self._presets.choose(*(name for name, preset in _PRESETS.items() if preset.prior == ledger.prior))
        for button, action in zip_longest(self._buttons, ledger.actions):
            button.param.update(visible=bool(action), label=say("counts.explore.add", action=action))
        self._table.display(ledger.table())

    def _draw_simplex(self, ledger: Ledger) -> None:
        self._simplex_place.visible = len(ledger.actions) == 3
        if self._simplex_place.visible:
            show_on_simplex(
                self._simplex, ledger, Phrase("counts.plots.simplex_summary", total=ledger.posterior.total)
            )

    def _draw_marginals(self, ledger: Ledger) -> None:
        show_marginals(self._marginals, ledger)

    @cached_property
    def _simplex(self) -> Simplex:
        self._simplex_place.append(plot := Simplex(self._page, Phrase("counts.plots.simplex")))
        return plot

    @cached_property
    def _marginals(self) -> Chart:
        title, x_label = Phrase("counts.plots.marginals"), Phrase("counts.plots.share")
        self._marginals_place.append(chart := Chart(self._page, title, x_label, height=170, whole_x=False))
        return chart

    def _make_editor(self) -> Viewable:
        self._editor = LedgerEditor(self._remodel)
        self._editor.display(self._ledger)
        return self._editor.layout

    def _remodel(self, model: Ledger) -> None:
        self._change(self._ledger.under(model))

    def _observe(self, at: int) -> None:
        try:
            self._change(self._ledger.observe(self._ledger.actions[at : at + 1]))
        except InputError as cause:
            self._problem.complain(cause)

    def _change(self, ledger: Ledger) -> None:
        self._earlier.append(self._ledger)
        self._set(ledger)

    def _undo(self) -> None:
        if self._earlier:
            self._set(self._earlier.pop())
        else:
            self._problem.complain(Phrase("counts.explore.nothing_to_undo"))

    def _set(self, ledger: Ledger) -> None:
        self._page.update_link(**ledger.settings)
        self._draw(ledger)
        predicted = [
            Phrase("counts.explore.chance", action=a, chance=p) for a, p in ledger.posterior.predict().items()
        ]
        self._page.announce(Phrase("counts.explore.announce", seen=sum(ledger.counts), predicted=predicted))
