"""A run on screen. Each part is made when it is first needed, and updated from then on."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, ClassVar

from nextmove.activities.drift.roster import band
from nextmove.core.phrases import Phrase
from nextmove.documents.runs import as_csv
from nextmove.text.plain import say
from nextmove.views.drift import charts
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.choices import SceneChoices
from nextmove.views.drift.rounds import Details, Scrubber
from nextmove.views.kit.chart import SharedHover
from nextmove.views.kit.job import Job, Progress
from nextmove.views.kit.lazy import Lazy
from nextmove.views.kit.simplex import Simplex
from nextmove.views.kit.widgets import Button, Line, Stack, columns
from nextmove.views.lesson import Lesson, Stage
from nextmove.views.page import Page

_DRAW: dict[str, Callable[[Any, Scene], None]] = {
    "predictions": charts.predictions,
    "menus": SceneChoices.display,
    "loss": charts.loss,
    "alarm": charts.alarm,
    "rounds": Scrubber.display,
    "simplex": charts.simplex,
    "change": charts.change,
    "details": Details.display,
    "score": charts.score,
}
_SECONDS_A_ROW = 0.06
_OVER_TIME = {"predictions", "loss", "alarm", "score"}
_ROWS = (
    ("predictions",),
    ("menus",),
    ("loss", "alarm"),
    ("rounds",),
    ("simplex", "change"),
    ("details",),
    ("score",),
    ("download",),
)

EVERYTHING = tuple(part for row in _ROWS for part in row)
_OF_ONE_ROUND = ("simplex", "change", "details")


class RunView:
    def __init__(self, page: Page, parts: Collection[str]) -> None:
        """`parts` are the names in EVERYTHING that it may be asked to show."""
        self._page, self._progress, self._revealing = page, Progress(page), Job(page, _SECONDS_A_ROW)
        self._scene: Scene | None = None
        self._is_streaming = self._is_drawn = False
        self._hover = SharedHover()
        self._parts = {name: Lazy(partial(self._make, name), on_demand=True) for name in parts}
        rows = filter(None, ([name for name in row if name in parts] for row in _ROWS))
        self._rows = [(row, columns(*map(self._parts.__getitem__, row), visible=False)) for row in rows]
        self._wanted: Collection[str] = ()
        self._shown: list[str] = []
        self.layout = Stack(self._progress.layout, *(row for _, row in self._rows), visible=False)

    def display(
        self,
        scene: Scene,
        parts: Collection[str],
        work: Iterator[float] | None = None,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """Draw the scene, while `work` adds to its run."""
        self.pause()
        if "menus" in parts and self._scene:
            scene.look_as_at(self._scene)
        self._scene, self._is_streaming, self._is_drawn = scene, True, False
        self._want([name for name in parts if scene.suits(name)])
        self.layout.visible = bool(parts)
        self._draw(["menus"])

        def finish() -> None:
            self._is_streaming = False
            done()
            self._draw_with_band(self._draw_latest)

        if work:
            self._progress.start(work, self._draw_latest, finish)
        else:
            finish()

    def hide(self) -> None:
        self._is_drawn = False
        self.pause()
        self._progress.cancel()
        self._want(())
        self.layout.visible = False

    def pause(self) -> None:
        if "rounds" in self._shown:
            self._parts["rounds"].ensure_made().pause()

    @property
    def scene(self) -> Scene:
        assert self._scene is not None
        return self._scene

    def _draw_with_band(self, draw: Callable[[], object]) -> None:
        scene, ends = self.scene, []
        scene.band = None
        if self._is_streaming and self._progress.job.is_busy:
            draw()
            return

        def work() -> Iterator[float]:
            for pair in band(scene.run, scene.focus, scene.action):
                ends.append(pair)
                yield len(ends) / len(scene.run.rounds)
            scene.band = ends

        self._is_streaming = False
        self._progress.start(work(), draw)

    def _draw_latest(self) -> None:
        if rounds := len(self.scene.run.rounds):
            self.scene.round, self._is_drawn = rounds, True
            self._draw(EVERYTHING)
            if not self._revealing.is_busy:
                self._revealing.start(self._reveal())

    def _want(self, parts: Collection[str]) -> None:
        """What is shown already stays. The rest still holds an older run, and waits for this one."""
        self._wanted = parts
        self._revealing.cancel()
        self._show_only([name for name in self._shown if name in parts])

    def _reveal(self) -> Iterator[object]:
        """A row at a time, since making or laying out all at once would stall the page."""
        for row, _ in self._rows:
            if names := [name for name in row if name in self._wanted and name not in self._shown]:
                yield from (
                    part.ensure_made() for part in map(self._parts.__getitem__, names) if not part.is_made
                )
                self._show_only([*self._shown, *names])
                self._draw(names)
                yield None

    def _show_only(self, shown: list[str]) -> None:
        self._shown = shown
        for names, row in self._rows:
            row.visible = any(name in shown for name in names)
            for name in names:
                # In a hidden row, parts are laid out side by side as they will be shown.
                self._parts[name].visible = name in shown or not row.visible

    def _draw(self, parts: Collection[str]) -> None:
        """Those of these that are shown. Only the menus need no round to have been played."""
        scene = self.scene
        for name in parts:
            if name in self._shown and name in _DRAW and (self._is_drawn or name == "menus"):
                _DRAW[name](self._parts[name].ensure_made(), scene)
        if not self._is_drawn:
            return
        for name in _OVER_TIME.intersection(self._shown):
            self._parts[name].ensure_made().mark(scene.marked if "rounds" in self._shown else None)

    def _make(self, name: str) -> Any:
        match name:
            case "menus":
                return SceneChoices(self._refocused, lambda: self._draw(["predictions"]))
            case "rounds":
                return Scrubber(self._page, self._go_to)
            case "simplex":
                return Simplex(self._page, Phrase("drift.plots.simplex"), height=210)
            case "details":
                return Details()
            case "download":
                return Line(download_button(self._page, lambda: self.scene))
        self._hover.join(chart := charts.blank(self._page, name))
        return chart

    def _refocused(self) -> None:
        if self._is_drawn:
            self._draw_with_band(lambda: self._draw(("predictions", "loss", *_OF_ONE_ROUND)))

    def _go_to(self, number: int) -> None:
        if self._is_drawn:
            self.scene.round = min(number, len(self.scene.run.rounds))
            self._draw(("predictions", *_OF_ONE_ROUND) if self.scene.close_up else _OF_ONE_ROUND)


def download_button(page: Page, shown: Callable[[], Scene]) -> Button:
    def download() -> None:
        scene = shown()
        text = as_csv(scene.run, scene.strategy.payoffs if scene.strategy else None)
        page.download("nextmove-run.csv", text.encode(), "text/csv")

    return Button(say("drift.view.download"), download)


class RunStage(Stage):
    parts: ClassVar[Collection[str]] = EVERYTHING
    """Those that its runs may show."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._run = RunView(self._page, self.parts)

    def pause(self) -> None:
        self._run.pause()
