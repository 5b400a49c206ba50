"""A run on screen. Each part is made when it is first needed, and updated from then on."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from panel.viewable import Viewable

from nextmove.activities.drift.bands import band
from nextmove.activities.drift.roster import title
from nextmove.activities.phrases import Phrase
from nextmove.documents.prose import plain, say
from nextmove.documents.runs import as_csv
from nextmove.views.controls import Choice, Fold
from nextmove.views.drift import charts
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.job import Job
from nextmove.views.drift.rounds import Details, Scrubber
from nextmove.views.page import Page
from nextmove.views.plots.chart import Chart, SharedHover
from nextmove.views.plots.simplex import Simplex
from nextmove.views.widgets import Button, Line, Menu, Stack, columns

_OVER_TIME: dict[str, Callable[[Chart, Scene], None]] = {
    "predictions": charts.predictions,
    "loss": charts.loss,
    "alarm": charts.alarm,
    "score": charts.score,
}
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
_ROWS_AT_ONCE = 2
_BETWEEN_ROWS = 0.03

EVERYTHING = tuple(part for row in _ROWS for part in row)


class RunView:
    def __init__(self, page: Page) -> None:
        self._page, self._job = page, Job(page)
        self._scene: Scene | None = None
        self._parts: list[str] = []
        self._is_streaming = self._is_drawn = self._is_own_change = False
        self._charts: dict[str, Chart] = {}
        self._hover = SharedHover()
        self._made: dict[str, Viewable] = {}
        self._rows = {row: columns(visible=False) for row in _ROWS}
        self.layout = Stack(self._job.layout, *self._rows.values(), visible=False)

    def prepare(self, parts: Collection[str]) -> None:
        """Make these parts, which stay hidden until a scene shows them."""
        for row, layout in self._rows.items():
            if new := {name: self._make(name) for name in row if name in parts and name not in self._made}:
                for part in new.values():
                    part.visible = False
                self._made |= new
                layout.objects = [self._made[name] for name in row if name in self._made]

    def display(
        self,
        scene: Scene,
        parts: Collection[str],
        work: Iterator[float] | None = None,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """Draw the scene, while `work` adds to its run. `parts` are names in EVERYTHING."""
        self.pause()
        if "menus" in parts and self._scene:
            self._keep_choices(self._scene, scene)
        self._scene, self._is_streaming, self._is_drawn = scene, True, False
        self._arrange(parts)
        if "menus" in parts:
            self._fill_menus()

        def finish() -> None:
            self._is_streaming = False
            done()
            self._draw_with_band(self._draw_latest)

        self._job.start(work or iter(()), self._draw_latest, finish)

    def hide(self) -> None:
        self._is_drawn = False
        self.pause()
        self._job.cancel()
        self.layout.visible = False

    def pause(self) -> None:
        if "rounds" in self._made:
            self._scrubber.pause()

    @property
    def scene(self) -> Scene:
        assert self._scene is not None
        return self._scene

    @staticmethod
    def _keep_choices(old: Scene, new: Scene) -> None:
        new.focus = old.focus if old.focus in new.run.beliefs else new.focus
        new.action = old.action if old.action in new.run.actions else new.action
        new.lines, new.close_up = old.lines, old.close_up

    def _draw_with_band(self, draw: Callable[[], object]) -> None:
        scene, ends = self.scene, []
        scene.band = None
        if self._is_streaming and self._job.is_busy:
            draw()
            return

        def work() -> Iterator[float]:
            for pair in band(scene.run, scene.focus, scene.action):
                ends.append(pair)
                yield len(ends) / len(scene.run.rounds)
            scene.band = ends

        self._is_streaming = False
        self._job.start(work(), draw)

    def _draw_latest(self) -> None:
        if rounds := len(self.scene.run.rounds):
            self.scene.round, self._is_drawn = rounds, True
            if "rounds" in self._parts:
                self._scrubber.display(rounds, rounds)
            self._draw(_OVER_TIME)

    def _draw(self, over_time: Collection[str]) -> None:
        """These of the plots over time, and everything that depends on the round."""
        scene, parts = self.scene, self._parts
        for name in parts:
            if name in over_time:
                _OVER_TIME[name](self._charts[name], scene)
            if name in _OVER_TIME:
                is_marked = "rounds" in parts and scene.round < len(scene.run.rounds)
                self._charts[name].mark(scene.round if is_marked else None)
        if "change" in parts:
            charts.change(self._charts["change"], scene)
        if "simplex" in parts:
            charts.simplex(self._simplex, scene)
        if "details" in parts:
            self._details.display(scene)

    def _arrange(self, parts: Collection[str]) -> None:
        run = self.scene.run
        fits = {
            "alarm": run.watched is not None,
            "change": run.watched is not None,
            "simplex": len(run.actions) > 2,
            "score": self.scene.strategy is not None,
        }
        self._parts = [name for name in parts if fits.get(name, True)]
        self.prepare(self._parts)
        for name, part in self._made.items():
            part.visible = name in self._parts
        for row, layout in self._rows.items():
            layout.visible = self._is_wanted(row) and (row in _ROWS[:_ROWS_AT_ONCE] or layout.visible)
        self.layout.visible = bool(parts)
        self._page.run(self._unfold())

    async def _unfold(self) -> None:
        """Laying out every plot at once would stall the page, so the lower rows follow one by one."""
        for row, layout in self._rows.items():
            if self._is_wanted(row) and not layout.visible:
                await asyncio.sleep(_BETWEEN_ROWS)
                layout.visible = self._is_wanted(row)

    def _is_wanted(self, row: tuple[str, ...]) -> bool:
        return any(name in self._parts for name in row)

    def _make(self, name: str) -> Viewable:
        match name:
            case "menus":
                focus, *others = self._menus.values()
                focus.styles = {"max-width": "22rem"}
                fold = Fold(say("drift.view.lines"), lambda: Stack(Line(*others), self._lines))
                return Stack(focus, fold, styles={"gap": "0.2rem"})
            case "rounds":
                return self._scrubber.layout
            case "simplex":
                return self._simplex.layout
            case "details":
                return self._details.layout
            case "download":
                return Line(Button(say("drift.view.download"), self._download))
        self._charts[name] = charts.blank(self._page, name)
        self._hover.join(self._charts[name])
        return self._charts[name].layout

    @cached_property
    def _scrubber(self) -> Scrubber:
        return Scrubber(self._page, self._go_to)

    @cached_property
    def _simplex(self) -> Simplex:
        return Simplex(self._page, Phrase("drift.plots.simplex"), height=210)

    @cached_property
    def _details(self) -> Details:
        return Details()

    @cached_property
    def _lines(self) -> Choice:
        return Choice(say("drift.view.drawn"), {}, self._looked, several=True)

    @cached_property
    def _menus(self) -> dict[str, Menu]:
        zooms = {say("drift.view.all"): "all", say("drift.view.near"): "near"}
        menus = {name: Menu(say(f"drift.view.{name}"), zooms) for name in ("focus", "action", "zoom")}
        for menu in menus.values():
            menu.param.watch(lambda event: self._looked(), "value")
        return menus

    def _fill_menus(self) -> None:
        scene, self._is_own_change = self.scene, True
        beliefs = {plain(title(name)): name for name in scene.run.beliefs}
        self._menus["focus"].param.update(options=beliefs, value=scene.focus)
        self._menus["action"].param.update(options=list(scene.run.actions), value=scene.action)
        self._lines.offer({name: label for label, name in beliefs.items()})
        self._lines.choose(*scene.drawn)
        self._is_own_change = False

    def _looked(self) -> None:
        if self._is_own_change:
            return
        scene = self.scene
        scene.focus, scene.action, zoom = (menu.value for menu in self._menus.values())
        scene.lines, scene.close_up = self._lines.chosen, zoom == "near"
        if self._is_drawn:
            self._draw_with_band(lambda: self._draw(("predictions", "loss")))

    def _go_to(self, number: int) -> None:
        if self._is_drawn:
            self.scene.round = min(number, len(self.scene.run.rounds))
            self._draw(("predictions",) if self.scene.close_up else ())

    def _download(self) -> None:
        scene = self.scene
        text = as_csv(scene.run, scene.strategy.payoffs if scene.strategy else None)
        self._page.download("nextmove-run.csv", text.encode(), "text/csv")
