"""Panel's layouts and widgets, in the workshop's look."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

import panel as pn
from bokeh.document import Document
from markupsafe import Markup
from panel.custom import ReactiveESM
from panel.layout import ListPanel
from panel.reactive import Reactive
from panel.viewable import Viewable, Viewer
from panel.widgets import WidgetBase

from nextmove.core.errors import InputError
from nextmove.documents.markup import Content, join, tag
from nextmove.documents.pictures import draw
from nextmove.documents.prose import html
from nextmove.documents.styles import styles
from nextmove.questions.pictures import Picture

_REPORTS = "reports"
"""site/js/page/screens.js tells Python of changes only to models that have this tag."""


class View(Viewer):
    """Some components and the logic between them. A subclass sets `layout`."""

    layout: ListPanel

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]

    def __panel__(self) -> Viewable:
        return self.layout


class Styled(Reactive):
    """Takes its sheets from site/css/, in place of Panel's own, which would be fetched from a CDN.

    If it is a widget or a `JSComponent`, what the learner changes in it is reported to Python.
    """

    sheets: ClassVar[tuple[str, ...]] = ()
    when_hidden: ClassVar[Mapping[str, str]] = {"display": "none"}
    edits: ClassVar[str] = "value"
    """The parameter that the learner changes."""

    def __init__(self, *parts: object, changed: Callable[[], object] | None = None, **params: Any) -> None:
        """`changed` hears the learner, and never a change made in Python."""
        super().__init__(*parts, **params)  # type: ignore[no-untyped-call]
        self._changed = changed

    def _process_events(self, events: dict[str, Any]) -> None:
        before = getattr(self, self.edits, None)
        super()._process_events(events)
        if self._changed and getattr(self, self.edits) != before:
            self._changed()

    def _get_properties(self, doc: Document | None) -> dict[str, Any]:
        properties = super()._get_properties(doc)
        if isinstance(self, ReactiveESM):
            properties["data"].tags = [_REPORTS]  # Its parameters are on a model of their own.
        elif isinstance(self, WidgetBase):
            properties["tags"] = [*self.tags, _REPORTS]
        return properties

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        passed_on = {name: value for name, value in params.items() if name not in ("stylesheets", "visible")}
        properties = super()._process_param_change(passed_on)
        if "visible" in params or "styles" in params:
            # Each change to Bokeh's own `visible` lays out every plot on the screen again.
            undone = dict.fromkeys(self.when_hidden, "")
            properties["styles"] = {**undone, **self.styles, **({} if self.visible else self.when_hidden)}
        if "stylesheets" in params:
            properties["stylesheets"] = [styles("component", *self.sheets), *self.stylesheets]
        return properties


FULL_WIDTH: Mapping[str, Any] = {"sizing_mode": "stretch_width", "margin": 0}


def at_most(rems: int) -> dict[str, str]:
    """The styles of a control that would otherwise take the whole width."""
    return {"max-width": f"min({rems}rem, 100%)"}


class _Layout(Styled):
    """Hidden, it keeps its size and its painted plots, so that showing it costs little."""

    when_hidden: ClassVar[Mapping[str, str]] = {
        "display": "var(--offstage)",
        "content-visibility": "hidden",
        "position": "absolute",
        "width": "100%",
    }


class Stack(_Layout, pn.Column):
    """One thing under another."""

    def __init__(self, *parts: Viewable | Viewer, **params: Any) -> None:
        super().__init__(*parts, **{"css_classes": ["stack"], **FULL_WIDTH, **params})


class Region(Stack):
    """A stack that site/css/regions.css lays out, by its class names."""

    sheets = ("regions",)

    def __init__(self, names: str, *parts: Viewable | Viewer) -> None:
        super().__init__(*parts, css_classes=names.split())


class Line(_Layout, pn.Row):
    """Controls side by side, which wrap on a narrow screen."""

    def __init__(self, *parts: Viewable | Viewer, **params: Any) -> None:
        super().__init__(*parts, **{"css_classes": ["line"], **FULL_WIDTH, **params})


def tight(*parts: Viewable | Viewer) -> Stack:
    """Parts that belong together, such as a control and its fold."""
    return Stack(*parts, styles={"gap": "0.2rem"})


def columns(*parts: Viewable | Viewer, **params: Any) -> Line:
    """Equal columns, which stack on a narrow screen."""
    return Line(*parts, css_classes=["columns"], **params)


class Text(Styled, pn.pane.HTML):
    """Phrases, pictures and markup. It takes no room while it is empty."""

    sheets = ("text", "pictures")
    priority = False

    def __init__(self, *content: object, **params: Any) -> None:
        shown = {"object": _markup(content), "visible": any(content)}
        super().__init__(**{"css_classes": ["prose"], "disable_math": True, **shown, **FULL_WIDTH, **params})

    def display(self, *content: object) -> None:
        self.param.update(object=_markup(content), visible=any(content))

    def complain(self, cause: Exception | object) -> None:
        """Say why some input could not be used."""
        self.display(tag("div", html(cause), class_="feedback wrong", role="alert"))

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Cleared, until the block refuses some input."""
        self.display()
        try:
            yield
        except InputError as cause:
            self.complain(cause)


def rule() -> Text:
    return Text(Markup("<hr>"))


def _markup(content: tuple[object, ...]) -> str:
    return str(join([_block(part) for part in content if part]))


def _block(part: object) -> Content:
    if isinstance(part, Picture):
        return draw(part)
    return part if isinstance(part, Markup) else tag("p", html(part))


class Button(Styled, pn.widgets.Button):
    sheets = ("controls",)

    def __init__(self, label: str, pressed: Callable[[], object], look: str = "plain", **params: Any) -> None:
        """`look` is "primary", "plain" or "quiet"."""
        super().__init__(label=label, css_classes=[look], margin=0, **params)
        self.param.watch(lambda event: pressed(), "clicks")


class _Typed(Styled):
    sheets = ("controls",)
    edits = "value_input"
    value_input: str | None

    @property
    def text(self) -> str:
        """Unlike `value`, this is never behind what the learner sees."""
        return self.value_input or ""

    def fill(self, text: str) -> None:
        self.param.update(value=text, value_input=text)


class Field(_Typed, pn.widgets.TextInput):
    """One line of text."""

    def __init__(self, label: str, entered: Callable[[], object] | None = None, **params: Any) -> None:
        super().__init__(label=label, **{"css_classes": ["field"], "width": None, **FULL_WIDTH, **params})
        if entered:
            self.param.watch(lambda event: entered(), "enter_pressed")


class TextArea(_Typed, pn.widgets.TextAreaInput):
    """Pasted text. Its reader states the limit, since a browser would cut the text short in silence."""

    def __init__(self, label: str, **params: Any) -> None:
        super().__init__(
            label=label, **{"max_length": 2**30, "rows": 4, "width": None, **FULL_WIDTH, **params}
        )


class Menu(Styled, pn.widgets.Select):
    """One of many. `options` maps what is shown to its value."""

    sheets = ("controls",)

    def __init__(self, label: str, options: Mapping[str, Any] | list[str], **params: Any) -> None:
        defaults = {"css_classes": ["menu"], "width": None, **FULL_WIDTH}
        super().__init__(label=label, options=options, **{**defaults, **params})
