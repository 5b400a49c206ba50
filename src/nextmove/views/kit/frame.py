"""What surrounds every plot: a title, a legend, a one-sentence summary, and the numbers behind a button."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import panel as pn
from bokeh.models import Column, Plot
from bokeh.models.ui.panes import Pane
from markupsafe import Markup

from nextmove.documents.markup import join, tag
from nextmove.documents.prose import html
from nextmove.documents.styles import styles
from nextmove.questions.pictures import Table
from nextmove.text.plain import say
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import FULL_WIDTH, Region, Text, View, tight
from nextmove.views.page import Page

COLOURS: list[str] = re.findall(r"--colour-\d: (#\w+)", styles("palette"))

FONT = "system-ui, sans-serif"

_CENTRED: Any = {"display": "flex", "justify-content": "center", "width": "100%"}


def themed(name: str, page: Page) -> str:
    """A light and dark colour of palette.css. A canvas cannot read it by itself."""
    light, dark = re.findall(rf"--{name}: .*(#\w+).*(#\w+)", styles("palette"))[0]
    return str(dark if page.dark else light)


def label_size(page: Page) -> str:
    """A canvas does not notice when the page's text grows."""
    return "20px" if page.presenting else "12px"


def bare_figure(height: int | str, width: int | None = None, **options: Any) -> Plot:
    """Sizes are in pixels at the usual size of text, and grow with it. A height may also be in CSS."""
    tall = height if isinstance(height, str) else f"{height / 16}rem"
    size = {"height": tall, "width": f"{width / 16}rem" if width else None}
    clear = dict.fromkeys(["background_fill_color", "border_fill_color", "outline_line_color"])
    return Plot(
        toolbar_location=None,
        title=None,
        frame_align=False,
        styles=size,
        **{**FULL_WIDTH, **clear, **options},
    )


def key(
    label: object, colour: str, dash: Sequence[int] = (), width: float = 2.5, opacity: float = 1
) -> Markup:
    """One entry of a legend."""
    dashes = " ".join(map(str, dash)) or None
    stroke = tag(
        "path", d="M0 5h26", stroke=colour, stroke_width=width, stroke_dasharray=dashes, opacity=opacity
    )
    return tag("span", tag("svg", stroke, viewBox="0 0 26 10", aria_hidden="true"), html(label))


class Framed(View):
    """A subclass makes the figure, colours it in `restyle`, and calls `describe` whenever it redraws."""

    def __init__(self, page: Page, title: object, plot: Plot, *, is_inset: bool = False) -> None:
        """An inset has its words beside it, and leaves its `numbers` to the screen that it is part of."""
        super().__init__()
        self.page, self.title, self.figure = page, title, plot
        self._heading, self._summary, self._table = Text(), Text(), Text()
        self._numbers: Callable[[], Table] | None = None
        self._fold = (
            None if is_inset else Fold(say("page.controls.table"), lambda: self._table, self._tabulate)
        )
        # Outside Bokeh's chain of layouts, a plot is not measured again whenever some text changes height.
        apart = Column(
            children=[Pane(elements=[plot], styles=_CENTRED)], css_classes=["figure"], **FULL_WIDTH
        )
        self._pane = pn.pane.Bokeh(apart, **FULL_WIDTH)
        parts = self._heading, self._pane, self._summary
        self.layout = Region("inset", *parts) if self._fold is None else tight(*parts, self._fold)
        page.param.watch(lambda event: self.restyle(), ["dark", "presenting"])

    def restyle(self) -> None:
        """Take colours and the size of text from the page."""

    def describe(self, legend: Sequence[Markup], summary: object, numbers: Callable[[], Table]) -> None:
        """`numbers` is called only while the table is open."""
        title = tag("p", html(self.title), class_="chart-title")
        self._heading.display(join(title, tag("p", legend, class_="legend") if legend else None))
        self._summary.display(tag("p", html(summary), class_="note"))
        self._numbers = numbers
        if self._fold is not None and self._fold.is_open:
            self._tabulate()

    def numbers(self) -> Table | None:
        return self._numbers() if self._numbers else None

    def _tabulate(self) -> None:
        self._table.display(self.numbers())
