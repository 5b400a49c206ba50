"""A view that has a run in it."""

from collections.abc import Collection
from typing import ClassVar

from nextmove.views.drift.run import EVERYTHING, RunView
from nextmove.views.lesson import Lesson, Stage


class RunStage(Stage):
    parts: ClassVar[Collection[str]] = EVERYTHING
    """Those that its runs may show."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._run = RunView(self._page, self.parts)

    def pause(self) -> None:
        self._run.pause()
