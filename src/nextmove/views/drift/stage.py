"""A view that has a run in it."""

from collections.abc import Iterator, Sequence

from panel.viewable import Viewable

from nextmove.views.drift.run import RunView
from nextmove.views.lesson import Lesson, Stage


class RunStage(Stage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._run = RunView(self._page)

    def parts(self, step: str) -> Sequence[str]:
        """The parts of a run that this step may show."""
        return ()

    def prepare(self, step: str) -> Iterator[Viewable]:
        yield self.layout
        for part in self.parts(step):
            self._run.prepare(part)
            yield self.layout

    def pause(self) -> None:
        self._run.pause()
