"""A chart that the hand acts on: controls and labels lie over its frame, and old lines stay as ghosts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import cast

import numpy as np
from markupsafe import Markup
from panel.viewable import Viewable

from nextmove.documents.markup import join, tag
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.views.kit.chart import Chart, Curve
from nextmove.views.kit.widgets import Region, Text
from nextmove.views.page import Page

_RIGHT = 16
_LABEL_HEIGHT = 0.075
"""As a share of the frame's."""


class OverlaidChart(Chart):
    def __init__(
        self,
        page: Page,
        title: object,
        x_label: object,
        height: str,
        control: Viewable,
        *,
        is_captioned: bool,
    ) -> None:
        """`control` fills the frame exactly. With `is_captioned`, its title and its lines' names show."""
        self.before: Sequence[Curve] = ()
        self._labels, self._is_captioned = Text(visible=True), is_captioned
        self._over = Region("over", self._labels, control)
        super().__init__(page, title, x_label, height=height, is_inset=True)
        self.figure.tools = []
        self.layout = Region("overlaid", self._pane, self._over)

    def leave_ghosts(self) -> None:
        """Each line that changes from now on leaves a trace of how it is now."""
        self.before = [replace(curve, x=self._xs_of(curve)) for curve in self._curves]

    def forget_ghosts(self) -> None:
        self.before = ()

    @property
    def frame(self) -> list[float]:
        """The values at its left, its foot, its right and its top."""
        across, up = self._x_range, self._y_range
        return cast(list[float], [across.start, up.start, across.end, up.end])

    def place_of(self, x: float, y: float) -> tuple[float, float]:
        """As shares of the frame, from its left and from its foot."""
        left, foot, right, top = self.frame
        return (x - left) / (right - left), (y - foot) / (top - foot)

    def describe(self, legend: Sequence[Markup], summary: object, numbers: Callable[[], Table]) -> None:
        self._numbers = numbers
        said = tag("p", html(summary), class_="unseen")
        self._labels.display(join(said, self._captions() if self._is_captioned else None))

    def restyle(self) -> None:
        """Borders that are wide enough for any tick's label fix where the frame is."""
        super().restyle()
        top, bottom, left = (22, 38, 60) if self.page.presenting else (15, 27, 38)
        self.figure.update(
            min_border_top=top, min_border_right=_RIGHT, min_border_bottom=bottom, min_border_left=left
        )
        self._over.styles = {"inset": f"{top}px {_RIGHT}px {bottom}px {left}px"}

    def _ghosts(self) -> Sequence[Curve]:
        now = {curve.label: curve.y for curve in self._curves}
        return [
            replace(old, width=max(old.width, 2))
            for old in self.before
            if old.label not in now or not np.array_equal(old.y, now[old.label])
        ]

    def _captions(self) -> list[Markup]:
        curves = sorted(self._curves, key=lambda curve: curve.y[-1])
        heights = spread([self.place_of(0, float(curve.y[-1]))[1] for curve in curves], _LABEL_HEIGHT)
        return [tag("span", html(self.title), class_="axis-name in-frame")] + [
            tag(
                "span",
                html(curve.label),
                class_="end-label" if curve.style is None else f"end-label colour-{curve.style}",
                style=f"bottom:{height:.1%}",
            )
            for curve, height in zip(curves, heights, strict=True)
        ]


def spread(heights: Sequence[float], gap: float) -> list[float]:
    """Rising heights, moved until they are `gap` apart and none is above 1."""
    lifted = accumulate(heights, lambda below, height: max(height, below + gap))
    return [min(height, 1 - gap * (len(heights) - 1 - at)) for at, height in enumerate(lifted)]
