"""The trade-off as a plot: a curve for each remedy, and a dot to drag along it."""

from collections.abc import Callable, Mapping

import numpy as np
import param
from bokeh.models import FixedTicker
from numpy.typing import ArrayLike

from nextmove.activities.counts.intervals import Floats
from nextmove.activities.drift.roster import BELIEFS, title
from nextmove.activities.drift.setup import Setup
from nextmove.activities.sandbox.trade_off import TUNED, Point, Trace, TradeOff
from nextmove.core.phrases import phrases_under
from nextmove.documents.markup import join, tag
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.text.plain import plain
from nextmove.views.kit.chart import DASHES, Curve
from nextmove.views.kit.controls import script
from nextmove.views.kit.editors import Edit, Editor
from nextmove.views.kit.frame import COLOURS, key
from nextmove.views.kit.job import Job
from nextmove.views.kit.overlaid import OverlaidChart
from nextmove.views.kit.widgets import Button, Line, Region, Text, View
from nextmove.views.page import Page
from nextmove.views.sandbox.changes import Ask
from nextmove.views.sandbox.dials import dial_change

_say = phrases_under("sandbox.trade_off")
_TICKS = [
    0,
    *(sign * tens * power for tens in (10, 50, 20, 30, 15, 70) for power in (1, 10, 100) for sign in (1, -1)),
    5,
    3,
    1,
    -1,
    -3,
]
"""The roundest first."""
_MOST_TICKS = 6
_MARGIN = 0.2


class Beads(Editor):
    _esm = script("beads")

    beads = param.List()


class TradeOffView(View):
    def __init__(self, page: Page, ask: Ask, painted: Callable[[], object]) -> None:
        super().__init__()
        self._page, self._ask, self._painted, self._job = page, ask, painted, Job(page)
        self._trade_off: TradeOff | None = None
        self._is_stopped = False
        self._beads = Beads(self._dragged)
        self.chart = OverlaidChart(page, "", "", "var(--trade-off-height)", self._beads, is_captioned=False)
        ticks = dict(zip(_stretched(_TICKS).tolist(), map(plain, _TICKS), strict=True))
        for axis in (self.chart.x_axis, self.chart.y_axis):
            axis.update(ticker=FixedTicker(ticks=[]), major_label_overrides=ticks)
        styles = {name: BELIEFS[name].style for name in TUNED}
        legend = [key(title(name), COLOURS[style], DASHES[style]) for name, style in styles.items()]
        heading = join(
            tag("p", html(_say("title")), class_="chart-title"),
            tag("p", legend, class_="legend"),
            tag("p", html(_say("up")), class_="axis-name"),
        )
        self._state = Text(css_classes=["prose", "field"], visible=True)
        self._stop = Button(plain(_say("stop")), lambda: self._turn(is_stopped=True), "quiet")
        self._go_on = Button(
            plain(_say("go_on")), lambda: self._turn(is_stopped=False), "quiet", visible=False
        )
        self.layout = Region(
            "trade-off",
            Text(heading),
            self.chart,
            Text(tag("p", html(_say("across")), class_="axis-name across")),
            Line(self._state, self._stop, self._go_on, css_classes=["line", "level"]),
        )
        self.settle, self.pause = self._beads.settle, self._job.cancel

    def display(self, setup: Setup) -> None:
        """As far as it is known already."""
        self._job.cancel()
        self._trade_off = TradeOff(setup)
        self._paint()

    def work(self) -> None:
        """Play the rest, unless the learner has stopped it."""
        if self._trade_off and not self._is_stopped and not self._trade_off.is_finished:
            self._job.start(self._trade_off.work(), self._paint, lambda step: self._paint())

    def numbers(self) -> Table | None:
        return self._trade_off.table() if self._trade_off else None

    def _turn(self, *, is_stopped: bool) -> None:
        self._is_stopped = is_stopped
        self._job.cancel()
        self.work()
        self._paint()
        self._page.focus(self._go_on if is_stopped else self._stop)

    def _dragged(self, edit: Edit) -> None:
        self._ask(dial_change(edit.details["setting"], edit))

    def _paint(self) -> None:
        if (trade_off := self._trade_off) is None:
            return
        traces, is_finished = trade_off.traces(), trade_off.is_finished
        self._draw(traces)
        case = "finished" if is_finished else "stopped" if self._is_stopped else "working"
        facts = {
            "seeds": len(trade_off.seeds),
            "rounds": trade_off.setup.rounds,
            "percent": trade_off.percent,
        }
        self._state.display(tag("p", html(_say("state", case=case, **facts)), class_="note"))
        self._stop.visible, self._go_on.visible = case == "working", case == "stopped"
        self._painted()

    def _draw(self, traces: Mapping[str, Trace]) -> None:
        places = {name: _stretched([point[1:] for point in trace.curve]) for name, trace in traces.items()}
        curves = [
            Curve(title(name), at[:, 1], BELIEFS[name].style, x=at[:, 0]) for name, at in places.items()
        ]
        dots = {name: trace.dot for name, trace in traces.items() if trace.dot}
        ghosts = [np.transpose([ghost.x, ghost.y]) for ghost in self.chart.before]
        every = np.concatenate(
            [*places.values(), *ghosts, *(_stretched([dot[1:]]) for dot in dots.values())]
            or [np.zeros((1, 2))]
        )
        (left, foot), (right, top) = every.min(axis=0) - _MARGIN, every.max(axis=0) + _MARGIN
        standing = tuple(
            _say("dot", belief=title(name), fixed=dot.fixed, current=dot.current)
            for name, dot in dots.items()
        )
        summary = plain(standing, "sentences")
        self.chart.display([0], curves, summary, x_range=(left, right), y_range=(foot, top))
        self.chart.x_axis.ticker.update(ticks=_ticks(left, right))
        self.chart.y_axis.ticker.update(ticks=_ticks(foot, top))
        beads = [self._bead(name, dot, traces[name]) for name, dot in dots.items()]
        if points := [point for name, trace in traces.items() if name in TUNED for point in trace.curve]:
            end = self._place(max(points, key=lambda point: point.fixed))
            beads.append({"look": "shortest", "label": plain(_say("shortest")), "place": end, "track": []})
        self._beads.beads = beads

    def _place(self, point: Point) -> list[float]:
        return [round(share, 4) for share in self.chart.place_of(*_stretched(point[1:]).tolist())]

    def _bead(self, name: str, dot: Point, trace: Trace) -> dict[str, object]:
        track = [{"text": point.value, "place": self._place(point)} for point in trace.curve if name in TUNED]
        label = dot.value or plain(_say("longest", belief=title(name)))
        return {
            "setting": TUNED.get(name),
            "look": f"colour-{BELIEFS[name].style}",
            "label": label,
            "place": self._place(dot),
            "track": track,
        }


def _ticks(low: float, high: float) -> list[float]:
    ticks: list[float] = []
    for place in _stretched(_TICKS).tolist():
        if low <= place <= high and all(abs(place - tick) > (high - low) / _MOST_TICKS for tick in ticks):
            ticks.append(place)
    return sorted(ticks)


def _stretched(bits: ArrayLike) -> Floats:
    """Like a logarithm, which spreads out the small losses, but it also takes 0 and lucky negative ones."""
    return np.asarray(np.arcsinh(np.divide(bits, 4)))
