"""What a run showed: its verdict, its plots and its table."""

from collections.abc import Sequence
from functools import partial

from nextmove.activities.lab.report import Plot, Report
from nextmove.core.phrases import Phrase
from nextmove.documents.lab import verdict
from nextmove.questions.pictures import Table
from nextmove.text.plain import say
from nextmove.views.kit.chart import Chart, Curve
from nextmove.views.kit.lazy import Lazy
from nextmove.views.kit.widgets import Line, Text
from nextmove.views.page import Page

_MOST_PLOTS = 3
_FADED = 7


class Results:
    def __init__(self, page: Page) -> None:
        self.verdict, self.table = Text(), Text()
        self._plots: Sequence[Plot] = ()
        self._before: dict[str, Sequence[float]] = {}
        self._charts = [
            Lazy(
                lambda: Chart(page, "", Phrase("drift.plots.round"), height=200),
                partial(self._draw, at),
                on_demand=at == _MOST_PLOTS - 1,
            )
            for at in range(_MOST_PLOTS)
        ]
        self.plots = Line(*self._charts, css_classes=["columns", "small"])

    def clear(self, plots: Sequence[Plot]) -> None:
        self._plots = ()
        self.verdict.display()
        self.table.display()
        self._plot(plots)

    def display(self, report: Report) -> None:
        """Code that failed has no plots, so those of the last run that finished stay."""
        self.verdict.display(verdict(report))
        if report.outcome != "failed":
            figures = report.figures
            self.table.display(
                figures and Table(figures.caption, tuple(figures.header), tuple(map(tuple, figures.rows)))
            )
            self._plot(report.plots)

    def _plot(self, plots: Sequence[Plot]) -> None:
        yours = say("lab.yours")
        self._before = {
            plot.title: line.values for plot in self._plots for line in plot.lines if line.label == yours
        }
        self._plots = plots
        for at, chart in enumerate(self._charts):
            chart.visible = at < len(plots)
            chart.redraw()
            if chart.visible and chart.on_demand:
                chart.ensure_made()

    def _draw(self, at: int, chart: Chart) -> None:
        if at >= len(self._plots):
            return
        plot, yours = self._plots[at], say("lab.yours")
        curves = [
            Curve(label, values, style, 2.5 if label == yours else 1.4) for label, style, values in plot.lines
        ]
        if (before := self._before.get(plot.title)) and all(before != line.values for line in plot.lines):
            curves.append(Curve(say("lab.last_run"), before, _FADED, 1))
        values = [0, 1, *(value for line in plot.lines for value in line.values)]
        rounds = range(plot.first_round, plot.first_round + len(plot.lines[0].values))
        chart.title = plot.title
        chart.display(rounds, curves, plot.summary, y_range=(min(values), max(values)))
