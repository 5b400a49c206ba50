"""Every figure behind the instrument, under its one “Show the numbers”."""

from collections.abc import Callable, Iterable

from nextmove.activities.drift.rounds import decision, scoreboard
from nextmove.activities.drift.setup import Setup
from nextmove.questions.pictures import Table
from nextmove.text.plain import say
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.repeats import RepeatsView
from nextmove.views.drift.run import download_button
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import Line, Stack, Text
from nextmove.views.page import Page


class Numbers:
    def __init__(self, page: Page, plotted: Callable[[], Iterable[Table | None]]) -> None:
        self._page, self._plotted = page, plotted
        self._shown: tuple[Setup, Scene] | None = None
        self._round, self._plots, self._repeats = Text(), Text(), RepeatsView(page)
        self.layout = Fold(say("page.controls.table"), self._content, self._opened)

    def display(self, setup: Setup, scene: Scene) -> None:
        self._shown = setup, scene
        self._repeats.offer(setup, setup.names, score=True)
        self.refresh()

    def refresh(self) -> None:
        if self._shown and self.layout.is_open:
            setup, scene = self._shown
            self._round.display(
                scoreboard(scene.run, scene.round), *decision(scene.run, setup.strategy, scene.round)
            )
            self._plots.display(*self._plotted())

    def _content(self) -> Stack:
        buttons = Line(self._repeats.button, download_button(self._page, self._scene))
        return Stack(buttons, self._repeats.layout, self._round, self._plots)

    def _scene(self) -> Scene:
        assert self._shown
        return self._shown[1]

    def _opened(self) -> None:
        self.refresh()
        self._page.scroll_to(self._round)
