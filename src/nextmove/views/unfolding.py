"""Rows of costly parts. Making or laying out all at once would stall the page, so they come one by one."""

import asyncio
from collections.abc import Callable, Collection, Sequence

from panel.viewable import Viewable

from nextmove.views.page import Page
from nextmove.views.widgets import Stack, View, columns

_BETWEEN_PARTS = 0.08


class Unfolding(View):
    def __init__(
        self,
        page: Page,
        rows: Sequence[Sequence[str]],
        make: Callable[[str], Viewable],
        appeared: Callable[[Sequence[str]], object],
    ) -> None:
        """`rows` name the parts. `appeared` hears of those that are shown after `display` has returned."""
        super().__init__()
        self._page, self._make, self._appeared = page, make, appeared
        self._rows = [(names, columns(visible=False)) for names in rows]
        self._made: dict[str, Viewable] = {}
        self._task: asyncio.Task[None] | None = None
        self.shown: list[str] = []
        self.layout = Stack(*(row for _, row in self._rows))

    def prepare(self, name: str) -> None:
        if name not in self._made:
            self._made[name] = self._make(name)
            self._made[name].visible = not self._is_in_shown_row(name)
            names, row = next((names, row) for names, row in self._rows if name in names)
            row.objects = [self._made[other] for other in names if other in self._made]

    def display(self, wanted: Collection[str]) -> None:
        """What is shown already stays, and an empty layout gets its first row at once if that is made."""
        if self._task:
            self._task.cancel()
        rows = [
            [name for name in names if name in wanted and name not in self.shown] for names, _ in self._rows
        ]
        waiting, kept = list(filter(None, rows)), [name for name in self.shown if name in wanted]
        if not kept and waiting and all(name in self._made for name in waiting[0]):
            kept = waiting.pop(0)
        self._show_only(kept)
        self._task = self._page.run(self._unfold(waiting)) if waiting else None

    async def _unfold(self, rows: Sequence[Sequence[str]]) -> None:
        for names in rows:
            for name in names:
                if name not in self._made:
                    await asyncio.sleep(_BETWEEN_PARTS)
                    self.prepare(name)
            await asyncio.sleep(_BETWEEN_PARTS)
            self._show_only([*self.shown, *names])
            self._appeared(names)

    def _is_in_shown_row(self, name: str) -> bool:
        return any(name in names and other in names for names, _ in self._rows for other in self.shown)

    def _show_only(self, shown: list[str]) -> None:
        self.shown = shown
        for name, part in self._made.items():
            # In a hidden row, parts are laid out side by side as they will be shown.
            part.visible = name in shown or not self._is_in_shown_row(name)
        for names, row in self._rows:
            row.visible = any(name in shown for name in names)
