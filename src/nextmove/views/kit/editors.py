"""Controls that are dragged or typed into faster than Python answers. See site/js/page/edits.js."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar, NamedTuple

import param

from nextmove.views.kit.controls import Control, script


class Edit(NamedTuple):
    details: Mapping[str, Any]
    gesture: Hashable
    """The same for every edit of one drag, or of one run of key presses."""
    is_last: bool
    """False while the hand still holds the control."""


class Editor(Control):
    """It shows what the hand did until `settle`, so a late answer never pulls it back."""

    __abstract = True
    sheets: ClassVar[tuple[str, ...]] = ("text", "controls", "editors")
    edits = "moved"

    moved = param.Dict(default={})
    heard = param.Integer(default=0)

    def __init__(self, edited: Callable[[Edit], object], **params: Any) -> None:
        super().__init__(changed=lambda: self._hear(self.moved, is_last=False), **params)
        self._edited, self._serial = edited, 0

    def settle(self) -> None:
        """Its parameters now take in every edit so far."""
        self.heard = self._serial

    def _handle_msg(self, data: Any) -> None:
        self._hear(data, is_last=True)

    def _hear(self, details: Mapping[str, Any], *, is_last: bool) -> None:
        self._serial = details["serial"]
        self._edited(Edit(details, (self, details["gesture"]), is_last))


class ExactSlider(Editor):
    """A slider through a list of exact values, with a box to type any other. An edit has `text`."""

    _esm = script("exact_slider")

    label = param.String()
    box_label = param.String()
    stops = param.List(item_type=str)
    at = param.Integer(default=0)
    text = param.String()


class Sheet(Editor):
    """A table of boxes, menus and buttons. An edit has the cell's `key`, and its `text`.

    A row is its heading and then its cells. A cell is None, or has a `key`, a `label` and a `text`, and
    perhaps `options` or `is_button`.
    """

    _esm = script("sheet")

    label = param.String()
    header = param.List(item_type=str)
    rows = param.List()
