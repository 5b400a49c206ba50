"""Costly parts of a screen. Each is made ahead of time if there is time, and never with its screen."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from panel.viewable import Viewable, Viewer

from nextmove.views.kit.controls import Disclosure
from nextmove.views.kit.widgets import Stack

Part = TypeVar("Part", bound=Viewable | Viewer)


class Lazy(Stack, Generic[Part]):
    """At the latest, it is made once its screen has been shown, or with `on_demand`, when it is asked for."""

    def __init__(
        self,
        make: Callable[[], Part],
        draw: Callable[[Part], object] = lambda part: None,
        *,
        on_demand: bool = False,
        **params: Any,
    ) -> None:
        """`draw` brings the part up to date, when it is made and at each `redraw`."""
        super().__init__(**params)
        self._make, self._draw, self.on_demand = make, draw, on_demand
        self._part: Part | None = None

    @property
    def is_made(self) -> bool:
        return self._part is not None

    def ensure_made(self) -> Part:
        if self._part is None:
            self._part = self._make()
            self.redraw()
            self.append(self._part)
        return self._part

    def redraw(self) -> None:
        if self._part is not None:
            self._draw(self._part)


class Fold(Lazy[Stack]):
    """Content behind a button."""

    def __init__(
        self, label: str, make: Callable[[], Viewable | Viewer], opened: Callable[[], object] | None = None
    ) -> None:
        button = Disclosure(label=label, changed=self._toggle)
        super().__init__(
            lambda: Stack(make(), visible=button.open),
            on_demand=True,
            objects=[button],
            styles={"gap": "0.2rem"},
        )
        self._button, self._opened = button, opened

    @property
    def is_open(self) -> bool:
        return self._button.open

    def close(self) -> None:
        if self.is_open:
            self._button.open = False
            self._toggle()

    def _toggle(self) -> None:
        content = self.ensure_made()
        if self.is_open and self._opened:
            self._opened()
        content.visible = self.is_open


def unmade_parts(layout: Viewable) -> list[Lazy[Any]]:
    """Those in sight come before those that are folded away."""
    unmade = [part for part in layout.select(Lazy) if isinstance(part, Lazy) and not part.is_made]
    return sorted(unmade, key=lambda part: isinstance(part, Fold))
