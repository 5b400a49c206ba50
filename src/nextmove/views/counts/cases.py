"""The two worked cases that have plots beside their questions."""

from collections.abc import Iterator

from panel.viewable import Viewable

from nextmove.activities.counts_lesson import (
    FLAT,
    NARROW,
    PAPER,
    ROCK,
    STUBBORN,
    WIDE,
    predictions_against_paper,
)
from nextmove.activities.links import Link
from nextmove.activities.phrases import Phrase
from nextmove.views.counts.belief_plots import show_on_simplex
from nextmove.views.lesson import Lesson, QuestionStage
from nextmove.views.plots.chart import Chart, Curve
from nextmove.views.plots.simplex import Simplex
from nextmove.views.widgets import Line, Stack, rule

_ROUNDS = 100


class WideAndNarrow(QuestionStage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._plots = Line(css_classes=["columns", "small"])
        self._not_drawn = [("wide", WIDE), ("narrow", NARROW)]
        self.layout = Stack(self._plots, rule(), self._quiz)

    def prepare(self, step: str) -> Iterator[Viewable]:
        """Both plots at once would stall the page."""
        yield self.layout
        while self._not_drawn:
            self._draw_another()
            yield self.layout

    def display(self, link: Link) -> None:
        super().display(link)
        while self._not_drawn:
            self._draw_another()

    def _draw_another(self) -> None:
        name, ledger = self._not_drawn.pop(0)
        plot = Simplex(self._page, Phrase(f"counts.comparison.{name}"), height=190)
        show_on_simplex(plot, ledger, Phrase(f"counts.comparison.{name}_summary"))
        self._plots.append(plot)


class Stubborn(QuestionStage):
    """The plot gives the answer away, so it appears only afterwards."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._chart = Chart(self._page, Phrase("counts.stubborn.chart"), Phrase("counts.stubborn.rounds"))
        cases = {"rock": (STUBBORN, ROCK), "paper": (STUBBORN, PAPER), "flat": (FLAT, PAPER)}
        curves = [
            Curve(Phrase(f"counts.stubborn.{name}"), predictions_against_paper(*case, _ROUNDS), style)
            for style, (name, case) in enumerate(cases.items())
        ]
        self._chart.display(range(_ROUNDS + 1), curves, Phrase("counts.stubborn.summary"))
        self._quiz.view.add_under_feedback(self._chart)

    def display(self, link: Link) -> None:
        super().display(link)
        self._chart.layout.visible = self._quiz.is_finished

    def _changed(self) -> None:
        super()._changed()
        self._chart.layout.visible = self._quiz.is_finished
