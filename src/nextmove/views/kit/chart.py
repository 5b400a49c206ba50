"""Lines over a shared x axis, with an optional band and a marker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias

import numpy as np
import numpy.ma  # Bokeh would import this while answering the first click that draws.
from bokeh.models import (
    BasicTicker,
    ColumnDataSource,
    CrosshairTool,
    Grid,
    HoverTool,
    LinearAxis,
    LogScale,
    MultiLine,
    Patches,
    Range1d,
    Scatter,
)
from bokeh.models.annotations import Span
from numpy.typing import NDArray

from nextmove.core.phrases import Phrase
from nextmove.questions.pictures import Table
from nextmove.text.plain import plain, say
from nextmove.views.kit.frame import COLOURS, FONT, Framed, bare_figure, key, label_size, themed
from nextmove.views.page import Page

Values: TypeAlias = Sequence[float] | NDArray[np.floating]

DASHES: tuple[tuple[int, ...], ...] = (
    (),
    (7, 3),
    (2, 3),
    (9, 3, 2, 3),
    (12, 4),
    (4, 4),
    (4, 1),
    (6, 2, 2, 2, 2, 2),
)
MAX_TABLE_ROWS = 40
_GHOST_ALPHA = 0.3


@dataclass(frozen=True)
class Curve:
    """`style` picks both a colour and a dash pattern. None is the page's ink, for a truth or a reference.

    The widest curve lies on top.
    """

    label: object
    y: Values
    style: int | None = 0
    width: float = 2
    x: Values | None = None
    """Its own, in place of the chart's."""
    exactly: Callable[[int], object] | None = None
    """For the table: a value by its place, where a float could not hold it."""

    def figure(self, at: int) -> object:
        if at >= len(self.y):
            return ""
        return self.exactly(at) if self.exactly else float(self.y[at])


@dataclass(frozen=True)
class Band:
    label: object
    low: Values
    high: Values
    style: int = 0


class Chart(Framed):
    def __init__(
        self,
        page: Page,
        title: object,
        x_label: object,
        *,
        height: int | str = 210,
        whole_x: bool = True,
        is_ratio: bool = False,
        is_inset: bool = False,
    ) -> None:
        """A ratio is drawn on a scale of powers of ten."""
        self._x_label = x_label
        self._x_range, self._y_range = Range1d(start=0, end=1), Range1d(start=1, end=10)
        self._is_ratio = is_ratio
        plot = bare_figure(height=height, x_range=self._x_range, y_range=self._y_range, min_border_left=40)
        if is_ratio:
            plot.y_scale = LogScale()
        super().__init__(page, title, plot, is_inset=is_inset)
        self._across: NDArray[np.float32] = np.empty(0, dtype=np.float32)
        self._curves: Sequence[Curve] = ()
        self._bands = ColumnDataSource({"xs": [], "ys": [], "colour": []})
        self._lines = ColumnDataSource(
            {name: [] for name in ("xs", "ys", "colour", "dash", "width", "label", "alpha")}
        )
        plot.add_glyph(self._bands, Patches(fill_color="colour", fill_alpha=0.2, line_color=None))
        strokes = MultiLine(line_color="colour", line_dash="dash", line_width="width", line_alpha="alpha")
        lines = plot.add_glyph(self._lines, strokes)
        # On the overlay, the marker moves without the lines being painted again.
        self._marker = Span(location=0, dimension="height", line_width=1.5, visible=False, level="overlay")
        plot.add_layout(self._marker)
        tip = say(
            "page.controls.tip",
            line="@label",
            y="$snap_y{%.3g}" if is_ratio else "$snap_y{0.000}",
            x="$snap_x{0}" if whole_x else "$snap_x{0.00}",
        )
        hover = HoverTool(renderers=[lines], tooltips=tip, line_policy="nearest", mode="vline")
        hover.formatters = {"$snap_y": "printf" if is_ratio else "numeral"}
        plot.add_tools(hover)
        self.x_axis = across = LinearAxis(ticker=BasicTicker(min_interval=1 if whole_x else 0))
        self.y_axis = LinearAxis(ticker=BasicTicker(desired_num_ticks=4))
        self._axes, self._grid = (across, self.y_axis), Grid(axis=self.y_axis, dimension=1)
        plot.add_layout(across, "below")
        plot.add_layout(self.y_axis, "left")
        plot.add_layout(self._grid)
        for axis in self._axes:
            axis.update(major_label_text_font=FONT, axis_label_text_font=FONT)
            axis.update(axis_line_color=None, major_tick_line_color=None, minor_tick_line_color=None)
        across.update(axis_label=None if is_inset else plain(x_label), axis_label_text_font_style="normal")
        self.restyle()

    def display(
        self,
        x: Values,
        curves: Sequence[Curve],
        summary: object,
        *,
        bands: Sequence[Band] = (),
        y_range: tuple[float, float] = (0, 1),
        x_range: tuple[float, float] | None = None,
    ) -> None:
        """A curve or band may stop short of the end of `x`. A value that is not finite leaves a gap."""
        across = np.asarray(x, dtype=np.float32)
        start, end = x_range or (float(across[0]), max(float(across[-1]), float(across[0]) + 1))
        margin = 0 if self._is_ratio else (y_range[1] - y_range[0]) / 40
        self._x_range.update(start=start, end=end)
        self._y_range.update(start=y_range[0] - margin, end=y_range[1] + margin)
        self._across, self._curves = across, curves
        self._draw_lines()
        if bands or self._bands.data["xs"]:
            self._bands.data = {
                "xs": [
                    np.concatenate([across[: len(band.low)], across[: len(band.low)][::-1]]) for band in bands
                ],
                "ys": [np.concatenate([band.low, band.high[::-1]], dtype=np.float32) for band in bands],
                "colour": [COLOURS[band.style] for band in bands],
            }
        legend = [
            key(c.label, "var(--ink)" if c.style is None else COLOURS[c.style], DASHES[c.style or 0])
            for c in curves
        ]
        legend += [
            key(band.label, COLOURS[band.style], width=10, opacity=0.25) for band in bands if band.label
        ]
        self.describe(legend, summary, lambda: self._numbers_of(x, curves, bands))

    def mark(self, x: float | None) -> None:
        """Move the upright marker, or hide it. This is far cheaper than `display`."""
        self._marker.update(visible=x is not None, location=x or 0)

    def restyle(self) -> None:
        soft, size = themed("soft", self.page), label_size(self.page)
        for axis in self._axes:
            axis.update(major_label_text_color=soft, axis_label_text_color=soft)
            axis.update(major_label_text_font_size=size, axis_label_text_font_size=size)
        self._grid.grid_line_color = themed("line", self.page)
        self._marker.line_color = soft
        self._draw_lines()

    def _draw_lines(self) -> None:
        ghosts, ink = self._ghosts(), themed("ink", self.page)
        curves = [*ghosts, *sorted(self._curves, key=lambda curve: curve.width)]
        self._lines.data = {
            "xs": [self._xs_of(curve) for curve in curves],
            "ys": [np.asarray(curve.y, dtype=np.float32) for curve in curves],
            "colour": [ink if curve.style is None else COLOURS[curve.style] for curve in curves],
            "dash": [[]] * len(ghosts) + [list(DASHES[curve.style or 0]) for curve in curves[len(ghosts) :]],
            "alpha": [_GHOST_ALPHA] * len(ghosts) + [1] * len(self._curves),
            "width": [curve.width for curve in curves],
            "label": [plain(curve.label) for curve in curves],
        }

    def _ghosts(self) -> Sequence[Curve]:
        """Faint lines under the others."""
        return ()

    def _xs_of(self, curve: Curve) -> NDArray[np.float32]:
        return self._across[: len(curve.y)] if curve.x is None else np.asarray(curve.x, dtype=np.float32)

    def _numbers_of(self, x: Values, curves: Sequence[Curve], bands: Sequence[Band]) -> Table:
        columns = list(curves)
        for band in filter(lambda band: band.label, bands):
            columns += [
                Curve(Phrase(f"page.controls.band_{end}", label=band.label), y)
                for end, y in (("from", band.low), ("to", band.high))
            ]
        shown = {
            plain(float(x[at]), "g"): at
            for at in (*range(0, len(x), ceil(len(x) / MAX_TABLE_ROWS)), len(x) - 1)
        }
        rows = tuple((name, *(column.figure(at) for column in columns)) for name, at in shown.items())
        how = "rounded" if len(shown) == len(x) else "sampled"
        caption = Phrase(f"page.controls.{how}", title=self.title, shown=len(shown), rows=len(x))
        return Table(caption, (self._x_label, *(column.label for column in columns)), rows)


class GrowingChart(Chart):
    """A dot ends each line, so that even a line of one point shows."""

    def __init__(self, page: Page, title: object, x_label: object) -> None:
        self._ends = ColumnDataSource({"x": [], "y": [], "colour": []})
        super().__init__(page, title, x_label)
        self.figure.add_glyph(self._ends, Scatter(size=8, fill_color="colour", line_color=None))

    def _draw_lines(self) -> None:
        super()._draw_lines()
        lines = self._lines.data
        self._ends.data = {
            "x": [float(xs[-1]) for xs in lines["xs"]],
            "y": [float(ys[-1]) for ys in lines["ys"]],
            "colour": lines["colour"],
        }


class SharedHover:
    """Pointing at one chart marks the same x on all that have joined."""

    def __init__(self) -> None:
        self._line = Span(dimension="height", line_color=COLOURS[-1], line_dash="dotted")

    def join(self, chart: Chart) -> None:
        """Call this before the chart is first shown."""
        chart.figure.add_tools(CrosshairTool(overlay=self._line))
