"""Each plot of a run. They only lay out figures that the run has already worked out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil, inf

import numpy as np
from bokeh.models import FixedTicker

from nextmove.activities.drift.acting import Strategy
from nextmove.activities.drift.roster import BELIEFS, title
from nextmove.activities.drift.runs import Run
from nextmove.core.alarm import THRESHOLD
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.text.numerals import localised, power_of_two
from nextmove.text.plain import plain
from nextmove.views.kit.chart import Band, Chart, Curve, Values
from nextmove.views.kit.simplex import Simplex
from nextmove.views.page import Page

_say = phrases_under("drift.plots")
CLOSE_UP = 40

_MOST_POINTS = 1_000
_UNCROWDED = 4
_ALARM_POWERS = range(-8, 5, 2)
_MOST_BITS = 100


@dataclass
class Scene:
    """A run, and how it is being looked at."""

    run: Run
    length: int
    """How many rounds the plots leave room for."""
    focus: str
    action: str
    strategy: Strategy | None = None
    truth: bool = True
    round: int = 1
    close_up: bool = False
    band: Sequence[tuple[float, float]] | None = None
    """None until it has been worked out, and empty for a belief that has none."""
    lines: Collection[str] | None = None
    """The beliefs whose predictions the learner chose to see."""

    def look_as_at(self, old: "Scene") -> None:
        """Keep what the learner chose for the last run, as far as it fits this one."""
        self.focus = old.focus if old.focus in self.run.beliefs else self.focus
        self.action = old.action if old.action in self.run.actions else self.action
        self.lines, self.close_up = old.lines, old.close_up

    def suits(self, part: str) -> bool:
        needs = {
            "alarm": self.run.watched is not None,
            "change": self.run.watched is not None,
            "simplex": len(self.run.actions) > 2,
            "score": self.strategy is not None,
        }
        return needs.get(part, True)

    @property
    def shows_truth(self) -> bool:
        return self.truth and bool(self.run.truths)

    @property
    def marked(self) -> int | None:
        """The round that is being looked at, unless it is the last."""
        return self.round if self.round < len(self.run.rounds) else None

    @property
    def span(self) -> tuple[int, int]:
        """The rounds at the left and the right of the plot of predictions."""
        before = max(min(self.round - CLOSE_UP // 2, len(self.run.rounds) - CLOSE_UP), 0)
        return (before + 1, before + CLOSE_UP) if self.close_up else (0, self.length)

    @property
    def drawn(self) -> list[str]:
        """Predictions are jagged, so until the learner chooses, only a few are drawn."""
        every = self.run.beliefs
        usual = every if len(every) <= _UNCROWDED else [name for name in every if BELIEFS[name].is_drawn]
        chosen = usual if self.lines is None else self.lines
        return [name for name in every if name in chosen or name == self.focus]


def blank(page: Page, name: str, *, inset: str = "") -> Chart:
    """`inset` is the height, in CSS, of a plot that is part of a larger screen."""
    height = inset or (240 if name == "predictions" else 210)
    chart = Chart(
        page, _say(name), _say("round"), height=height, is_ratio=name == "alarm", is_inset=bool(inset)
    )
    if name == "alarm":
        ticks = {10.0**power: localised(f"{Decimal(10) ** power:,f}") for power in _ALARM_POWERS}
        chart.y_axis.update(ticker=FixedTicker(ticks=list(ticks)), major_label_overrides=ticks)
    return chart


def predictions(chart: Chart, scene: Scene) -> None:
    run, at = scene.run, scene.run.actions.index(scene.action)
    across = scene.span
    rows = range(len(run.rounds))[across[0] - 1 : across[1]] if scene.close_up else _thinned(run)
    curves = [_curve(scene, name, [run.predictions[name][row][at] for row in rows]) for name in scene.drawn]
    case = "band" if scene.band else "pending" if scene.band is None else "rule"
    last: dict[str, object] = {"round": rows[-1] + 1, "chance": run.predictions[scene.focus][rows[-1]][at]}
    bands = []
    if scene.shows_truth:
        curves.insert(0, Curve(_say("truth"), [run.truths[row][at] for row in rows], None, 1.5))
        case, last["truth"] = f"{case}_and_truth", run.truths[rows[-1]][at]
    if scene.band:
        low, high = np.transpose([scene.band[row] for row in rows])
        bands = [Band(_say("band"), low, high, BELIEFS[scene.focus].style)]
        last["band"] = Phrase("drift.between", low=float(low[-1]), high=float(high[-1]))
    summary = _say("predictions_summary", belief=title(scene.focus), action=scene.action, case=case, **last)
    named = "close_up" if scene.close_up else "predictions"
    chart.title = _say(named, action=scene.action, first=across[0], last=across[1])
    chart.display(np.add(rows, 1), curves, summary, bands=bands, x_range=across)


def loss(chart: Chart, scene: Scene) -> None:
    run, rows = scene.run, _thinned(scene.run)
    totals = {name: run.lost_beyond(name, truth=scene.shows_truth) for name in run.beliefs}
    curves = []
    for name, total in totals.items():
        infinite = total[-1] == inf and _say("infinite", belief=title(name), round=int(total.argmax()) + 1)
        curves.append(_curve(scene, name, total[rows], infinite or None))
    ranked = sorted(totals, key=lambda name: totals[name][-1])
    listed = tuple(_say("loss_total", belief=title(name), bits=float(totals[name][-1])) for name in ranked)
    chart.title = _say("loss" if scene.shows_truth else "loss_blind")
    summary = _say("loss_summary", rounds=len(run.rounds), totals=listed)
    chart.display(np.add(rows, 1), curves, summary, y_range=_extent(curves), x_range=(0, scene.length))


def alarm(chart: Chart, scene: Scene) -> None:
    run, least, most = scene.run, 10.0 ** _ALARM_POWERS[0], 10.0 ** _ALARM_POWERS[-1]
    # Far outside the frame, a ratio may be beyond any float.
    ratios = np.exp2(np.clip(run.alarm_bits, -_MOST_BITS, _MOST_BITS))
    curves = [
        Curve(_say("ratio"), ratios, 0, exactly=lambda at: power_of_two(run.alarm_bits[at])),
        Curve(_say("threshold"), np.full(len(run.rounds), float(THRESHOLD)), 1, 1.5),
    ]
    summary = _say("rang", round=run.rang_at) if run.rang_at else _say("silent")
    heights = max(min(ratios.min() / 2, 0.1), least / 2), min(10 * max(ratios.max(), THRESHOLD), most * 2)
    chart.display(_numbers(run), curves, summary, y_range=heights, x_range=(0, scene.length))


def change(chart: Chart, scene: Scene) -> None:
    weights = scene.run.changes[scene.round - 1].weights
    start, most = int(weights.argmax()) + 1, float(weights.max())
    chart.title = _say("change", round=scene.round)
    chart.display(
        range(1, scene.round + 1),
        [Curve(_say("change_weight"), weights)],
        _say("change_summary" if start > 1 else "change_summary_none", start=start, weight=most),
        bands=[Band(None, np.zeros_like(weights), weights)],
        y_range=(0, ceil(most * 4) / 4),
        x_range=(0, scene.length),
    )


def score(chart: Chart, scene: Scene) -> None:
    scores = scene.strategy.scores(scene.run.rounds) if scene.strategy else []
    curves = [Curve(_say("score"), list(map(float, scores)))]
    summary = _say("score_summary", rounds=len(scores), score=scores[-1])
    chart.display(_numbers(scene.run), curves, summary, y_range=_extent(curves), x_range=(0, scene.length))


def simplex(plot: Simplex, scene: Scene) -> None:
    run, stride = scene.run, ceil(scene.round / _MOST_POINTS)
    path = run.predictions[scene.focus][(scene.round - 1) % stride : scene.round : stride]
    corners, traced = run.in_three(scene.action, path)
    points = [(title(scene.focus), traced[-1])]
    if scene.shows_truth:
        points.append((_say("truth"), run.in_three(scene.action, run.truths[scene.round - 1])[1]))
    chances = tuple(
        _say("chance", action=action, chance=chance)
        for action, chance in zip(run.actions, path[-1], strict=True)
    )
    summary = _say("simplex_summary", round=scene.round, belief=title(scene.focus), chances=chances)
    names = [*corners, plain(_say("others"))][:3]
    plot.display(names, points, summary, path=(_say("path"), traced), style=BELIEFS[scene.focus].style)


def _curve(scene: Scene, name: str, values: Values, label: object = None) -> Curve:
    return Curve(label or title(name), values, BELIEFS[name].style, 2.5 if name == scene.focus else 1.4)


def _thinned(run: Run) -> range:
    """Evenly spaced rounds that end with the last."""
    stride = ceil(len(run.rounds) / _MOST_POINTS)
    return range((len(run.rounds) - 1) % stride, len(run.rounds), stride)


def _numbers(run: Run) -> range:
    return range(1, len(run.rounds) + 1)


def _extent(curves: Sequence[Curve]) -> tuple[float, float]:
    values = np.concatenate([[0, 1], *(curve.y for curve in curves)])
    finite = values[np.isfinite(values)]
    return float(finite.min()), float(finite.max())
