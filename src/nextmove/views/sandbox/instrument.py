"""The sandbox on one screen. Every control asks for a `Change`, and everything shown follows one `Setup`."""

from collections.abc import Hashable, Iterator, Sequence

from panel.viewable import Viewable, Viewer

from nextmove.activities.drift.roster import BELIEFS, band, title
from nextmove.activities.drift.setup import Setup
from nextmove.activities.links import Link
from nextmove.activities.sandbox.replay import Replay
from nextmove.activities.saved.places import Settings
from nextmove.core.errors import InputError
from nextmove.core.phrases import Phrase
from nextmove.questions.pictures import Table
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.rounds import Scrubber
from nextmove.views.kit.history import History
from nextmove.views.kit.job import Job
from nextmove.views.kit.lazy import Lazy
from nextmove.views.kit.widgets import Region, Text
from nextmove.views.lesson import Lesson, Stage
from nextmove.views.sandbox.changes import Change
from nextmove.views.sandbox.dials import Dials
from nextmove.views.sandbox.main_plot import MainPlot
from nextmove.views.sandbox.numbers import Numbers
from nextmove.views.sandbox.panel import LowerPanel
from nextmove.views.sandbox.ranking import Ranking
from nextmove.views.sandbox.toolbar import Toolbar
from nextmove.views.sandbox.trade_off import TradeOffView

_SLICE_SECONDS = 0.04
"""Longer than usual: the controls move without Python, and every pause delays the redraw."""


class Instrument(Stage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        page = self._page
        self._setup = self._playing = self._before = self._linked = Setup({})
        """As the controls stand, as it is being played, as it was before this gesture, and as in the link."""
        self._gesture: Hashable = None
        self._is_shown = self._is_held = False
        self._replay, self._job, self._band_job = Replay(), Job(page, slice_seconds=_SLICE_SECONDS), Job(page)
        self._drawn: tuple[Setup, Scene] | None = None
        self._round: int | None = None
        """None follows the last."""
        self._lines = {name for name, belief in BELIEFS.items() if belief.is_drawn}
        self._toolbar, self._plot = Toolbar(self._change, self._replotted), MainPlot(page, self._change)
        self._scrubber, self._dials = Scrubber(page, self._go_to), Dials(self._change)
        self._ranking, self._panel = Ranking(self._ticked), LowerPanel(page, self._change, self._looked)
        self._numbers = Numbers(page, self._plotted)
        self._trade_off = TradeOffView(page, self._change, self._numbers.refresh)
        self._complaint = Text(css_classes=["prose", "complaint"])
        self._history = History(
            page, lambda: [_in_link(self._linked)], self.display, self._reset, self._complaint
        )
        self.layout = Region(
            "instrument",
            _apart(self._toolbar.layout, "toolbar"),
            Region("main-plot", _apart(self._plot.chart), self._complaint),
            _apart(self._scrubber),
            Region("side", _apart(self._dials.layout), _apart(self._ranking.layout), _apart(self._trade_off)),
            _apart(self._panel),
            Region("history", self._history.buttons),
            self._numbers.layout,
        )

    def display(self, link: Link) -> None:
        setup, self._is_shown, self._is_held = Setup(link.settings), True, False
        if setup.settings != self._setup.settings:
            self._setup, self._gesture = setup, None
            self._haunt(False)
        self._linked = setup
        self._settle()
        self._play()

    def pause(self) -> None:
        self._is_shown = False
        self._job.cancel()
        self._band_job.cancel()
        self._scrubber.pause()
        self._trade_off.pause()

    def _change(self, change: Change) -> None:
        if not self._is_shown:  # The hand let go after the learner had left, and the link is another's.
            return
        is_new = change.gesture is None or change.gesture != self._gesture
        before, self._is_held = self._setup if is_new else self._before, not change.is_last
        try:
            self._setup, refused = change.apply(before), None
        except InputError as cause:
            case = "typed" if change.typed_in else "moved"
            refused = Phrase("sandbox.refused", case=case, box=change.typed_in, cause=cause)
        if is_new and not refused:
            self._begin(change, before)
        if change.is_last and self._setup.settings != self._linked.settings:
            self._history.record(_in_link(self._setup))
            self._linked = self._setup
        if change.is_last and not (refused and change.typed_in):
            self._settle()
        if refused:
            self._complaint.complain(refused)
        # While the hand moves, work that is under way is finished, or a slow line would never be redrawn.
        if change.is_last or not self._job.is_busy:
            self._play()

    def _begin(self, change: Change, before: Setup) -> None:
        self._before, self._gesture = before, change.gesture
        if change.belief and change.belief not in self._lines:
            self._ticked([*self._lines, change.belief])
        self._panel.focus.value = change.belief or self._panel.focus.value
        self._haunt(change.leaves_ghosts)

    def _reset(self) -> None:
        opening = self._page.place.opening if self._page.place else {}
        self._change(Change(lambda setup: Setup(opening), leaves_ghosts=False))

    def _haunt(self, leaves_ghosts: bool) -> None:
        for part in (self._plot.chart, self._trade_off.chart, self._ranking):
            (part.leave_ghosts if leaves_ghosts else part.forget_ghosts)()

    def _settle(self) -> None:
        self._complaint.display()
        self._show_setup()
        for part in (self._plot, self._dials, self._trade_off, self._panel):
            part.settle()

    def _show_setup(self) -> None:
        self._toolbar.display(self._setup)
        self._dials.display(self._setup)
        self._panel.show_setup(self._setup)
        self._plot.show_handles(self._setup, self._toolbar.action.value)

    def _play(self) -> None:
        self._trade_off.pause()
        self._band_job.cancel()
        self._playing = self._setup
        self._job.start(self._replay.work(self._setup), self._paint, lambda step: self._paint())

    def _paint(self) -> None:
        """When the work is done, and now and then during long work, with the beliefs that are ready."""
        setup, run, focus = self._playing, self._replay.run, self._panel.focus.value
        if run:
            focus = focus if focus in run.beliefs else next(iter(run.beliefs))
            scene = Scene(run, setup.rounds, focus, self._toolbar.action.value, setup.strategy)
            scene.band = self._replay.finished[focus].bands.get((focus, scene.action))
            self._drawn = setup, scene
            self._draw()
            self._trade_off.display(setup)
        if self._is_held:
            self._show_setup()
        if setup is not self._setup:
            self._play()
        elif run and not self._job.is_busy and not self._is_held:
            self._page.announce(Phrase("sandbox.least", beliefs=tuple(map(title, run.leaders()))))
            self._band_job.start(self._finish(scene))

    def _finish(self, scene: Scene) -> Iterator[object]:
        """What can wait until the hand has let go."""
        if scene.band is None:
            own = self._replay.finished[scene.focus]
            yield from band(own, scene.focus, scene.action)
            scene.band = own.bands[scene.focus, scene.action]
            self._draw()
        self._trade_off.work()

    def _draw(self, *, lines: bool = True) -> None:
        if self._drawn is None:
            return
        setup, scene = self._drawn
        scene.round = min(self._round or scene.length, scene.length)
        scene.lines, scene.close_up = self._lines, self._toolbar.close_up
        if lines:
            self._plot.display(scene)
        self._plot.chart.mark(scene.marked)
        self._scrubber.display(scene)
        self._ranking.display(scene, setup.names)
        self._panel.display(scene)
        self._numbers.display(setup, scene)

    def _go_to(self, number: int) -> None:
        self._round = number if number < self._playing.rounds else None
        self._draw(lines=self._toolbar.close_up)

    def _ticked(self, names: Sequence[str]) -> None:
        self._lines = set(names)
        if names and self._panel.focus.value not in names:
            self._panel.focus.value = names[0]
            self._play()
        self._draw()

    def _looked(self) -> None:
        self._lines.add(self._panel.focus.value)
        self._show_setup()
        if self._drawn and self._drawn[1].focus == self._panel.focus.value:
            self._draw(lines=False)
        else:
            self._play()

    def _replotted(self) -> None:
        self._gesture = None
        self._plot.chart.forget_ghosts()
        self._show_setup()
        self._play()

    def _plotted(self) -> list[Table | None]:
        return [self._panel.numbers(), self._plot.chart.numbers(), self._trade_off.numbers()]


def _apart(part: Viewable | Viewer, css_class: str = "stack") -> Lazy[Viewable | Viewer]:
    """Drawn all at once, the instrument would stall the page."""
    return Lazy(lambda: part, css_classes=[css_class])


def _in_link(setup: Setup) -> Settings:
    return {name: setup.settings.get(name) for name in setup.typed}
