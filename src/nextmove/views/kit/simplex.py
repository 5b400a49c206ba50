"""The simplex: every distribution over three actions is one point of a triangle."""

from collections.abc import Sequence

import numpy as np
from bokeh.models import ColumnDataSource, Image, Line, LinearColorMapper, Patch, Range1d, Scatter, Text

from nextmove.activities.counts.densities import HEIGHT, simplex_density, simplex_points
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.text.plain import plain
from nextmove.views.kit.chart import Values
from nextmove.views.kit.frame import COLOURS, FONT, Framed, bare_figure, key, label_size, themed
from nextmove.views.page import Page

_MARKERS = {"circle": "●", "x": "✕", "triangle": "▲", "square": "■"}


class Simplex(Framed):
    def __init__(self, page: Page, title: object, *, height: int = 250, is_inset: bool = False) -> None:
        plot = bare_figure(
            height=height,
            width=round(height * 1.2),
            x_range=Range1d(start=-0.16, end=1.16),
            y_range=Range1d(start=-0.12, end=0.98),
            min_border=0,
        )
        super().__init__(page, title, plot, is_inset=is_inset)
        self._density = ColumnDataSource({"image": []})
        self._path = ColumnDataSource({"x": [], "y": []})
        self._points = ColumnDataSource({"x": [], "y": [], "marker": []})
        self._corners = ColumnDataSource(
            {"x": [0.5, 0, 1], "y": [HEIGHT + 0.05, -0.06, -0.06], "name": [""] * 3}
        )
        shades = LinearColorMapper(
            palette=[f"{COLOURS[0]}{alpha:02x}" for alpha in range(0, 240, 10)], low=0, high=255
        )
        plot.add_glyph(self._density, Image(x=0, y=0, dw=1, dh=HEIGHT, color_mapper=shades))
        self._outline, self._dots = Patch(fill_color=None), Scatter(marker="marker", size=7, line_width=2)
        self._names = Text(text="name", text_align="center", text_baseline="middle")
        self._names.text_font = {"value": FONT}
        plot.add_glyph(ColumnDataSource({"x": [0, 0.5, 1], "y": [0, HEIGHT, 0]}), self._outline)
        self._trace = Line(line_width=1.5)
        plot.add_glyph(self._path, self._trace)
        plot.add_glyph(self._points, self._dots)
        plot.add_glyph(self._corners, self._names)
        self.restyle()

    def display(
        self,
        actions: Sequence[str],
        points: Sequence[tuple[object, Values]],
        summary: object,
        *,
        belief: Dirichlet | None = None,
        path: tuple[object, Sequence[Values] | Values] | None = None,
        style: int = 0,
    ) -> None:
        """Shade `belief`, trace a labelled `path` in a `style`, and mark up to four labelled points."""
        self._corners.data["name"] = [plain(action)[:12] for action in actions]
        self._density.data = {"image": [simplex_density(belief)] if belief else []}
        x, y = simplex_points(path[1] if path else np.empty((0, 3)))
        self._path.data, self._trace.line_color = {"x": x, "y": y}, COLOURS[style]
        x, y = simplex_points([shares for _, shares in points])
        self._points.data = {"x": x, "y": y, "marker": list(_MARKERS)[: len(points)]}
        legend = [
            tag("span", face, " ", html(label))
            for face, (label, _) in zip(_MARKERS.values(), points, strict=False)
        ]
        legend += [key(path[0], COLOURS[style])] if path else []
        legend += [key(Phrase("page.controls.density"), COLOURS[0], width=10, opacity=0.7)] if belief else []
        rows = tuple((label, *map(float, shares)) for label, shares in points)
        marked = Table(Phrase("page.controls.rounded", title=self.title), ("", *actions), rows)
        self.describe(legend, summary, lambda: marked)

    def restyle(self) -> None:
        ink = themed("ink", self.page)
        self._outline.line_color = themed("edge", self.page)
        self._dots.update(line_color=ink, fill_color=ink)
        self._names.update(text_color=ink, text_font_size=label_size(self.page))
