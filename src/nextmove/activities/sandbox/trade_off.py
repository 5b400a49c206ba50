"""What each remedy loses to a fixed opponent, and to the current one, as its setting varies."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from nextmove.activities.drift.acting import Match
from nextmove.activities.drift.opponents import Drawn, Fixed, Opponent, as_rates
from nextmove.activities.drift.repeats import MAX_ROUNDS
from nextmove.activities.drift.roster import BELIEFS, Roster, title
from nextmove.activities.drift.scoring import Race, Round
from nextmove.activities.drift.setup import Setup
from nextmove.core.belief import Belief
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.questions.pictures import Table

_say = phrases_under("sandbox.trade_off")
SEEDS = 5
BASELINE = "counts"

TUNED = {
    name: next(iter(belief.settings))
    for name, belief in BELIEFS.items()
    if len(belief.settings) == 1 and all(setting.stops for setting in belief.settings.values())
}
"""The beliefs that have a curve, and the setting that varies along it."""


class Point(NamedTuple):
    """Mean extra bits lost."""

    value: str
    fixed: float
    current: float


class Trace(NamedTuple):
    seeds: int
    """How many of them the means are over, so far."""
    curve: Sequence[Point]
    dot: Point | None
    """At the current setting, once that has been played on as many seeds."""


@dataclass
class _Game:
    rounds: Sequence[Round] = ()
    true_loss: float = 0
    excesses: dict[Hashable, float] = field(default_factory=dict)


@lru_cache(maxsize=12 * SEEDS)
def _game(opponent: Hashable, rounds: int, seed: int) -> _Game:
    """Empty at first. The latest are kept, so that going back to an opponent costs nothing."""
    return _Game()


class TradeOff:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup = setup.shortened(MAX_ROUNDS)
        self.seeds = range(setup.seed, setup.seed + SEEDS)
        self._opponents = Fixed(as_rates(setup.opponent.odds([]))), setup.opponent
        stories = [
            (one.actions, one.handles) if isinstance(one, Drawn) else setup.game for one in self._opponents
        ]
        self._games = [[_game(story, setup.rounds, seed) for story in stories] for seed in self.seeds]
        self._prior = tuple(setup.roster.prior.odds()), setup.roster.prior.unit

    @property
    def is_finished(self) -> bool:
        return self._share_done() == 1

    @property
    def percent(self) -> int:
        return int(100 * self._share_done())

    def work(self) -> Iterator[object]:
        """A remedy at a time, and within it a seed at a time."""
        for name in (BASELINE, *TUNED):
            for seed, games in zip(self.seeds, self._games, strict=True):
                for opponent, game in zip(self._opponents, games, strict=True):
                    yield from self._score(game, opponent, seed, name)

    def traces(self) -> dict[str, Trace]:
        """Of the beliefs that have been through at least one seed."""
        traces = {name: self._trace(name) for name in (BASELINE, *TUNED)}
        return {name: trace for name, trace in traces.items() if trace.seeds}

    def table(self) -> Table:
        rows = [
            (
                title(name),
                point.value,
                *(Phrase("drift.tenths", value=bits) for bits in point[1:]),
                trace.seeds,
            )
            for name, trace in self.traces().items()
            for point in dict.fromkeys(filter(None, [*trace.curve, trace.dot]))
        ]
        caption = _say(
            "caption", rounds=self.setup.rounds, first=str(self.seeds[0]), last=str(self.seeds[-1])
        )
        return Table(
            caption, tuple(map(_say, ("belief", "setting", "fixed", "current", "seeds"))), tuple(rows)
        )

    def _trace(self, name: str) -> Trace:
        stops = self._stops(name)
        seeds = min(self._seeds_done(name, value) for value in stops)
        if not seeds:
            return Trace(0, (), None)

        def point(value: str) -> Point:
            key = name, value, self._prior
            sides = zip(*self._games[:seeds], strict=True)
            return Point(value, *(fsum(game.excesses[key] for game in side) / seeds for side in sides))

        now = self._current(name)
        return Trace(
            seeds, list(map(point, stops)), point(now) if self._seeds_done(name, now) >= seeds else None
        )

    def _score(self, game: _Game, opponent: Opponent, seed: int, name: str) -> Iterator[object]:
        if not game.rounds:
            yield from self._play(game, opponent, seed)
        for value in self._values(name):
            if (key := (name, value, self._prior)) not in game.excesses:
                scored = Race(self._belief(name, value))
                yield from map(scored.add, game.rounds)
                game.excesses[key] = scored.loss(name) - game.true_loss

    def _play(self, game: _Game, opponent: Opponent, seed: int) -> Iterator[object]:
        # What you play cannot move a drawn opponent, so no belief need be consulted.
        strategy = None if isinstance(opponent, Drawn) else self.setup.strategy
        played = Race(self.setup.roster.beliefs([strategy.respond_to] if strategy else []))
        yield from Match(played, opponent, seed).play_out(self.setup.rounds, strategy)
        game.rounds, game.true_loss = [Round(*one[:2]) for one in played.rounds], fsum(played.true_losses)

    def _belief(self, name: str, value: str) -> dict[str, Belief]:
        return Roster(self.setup.roster.prior, {TUNED[name]: value} if name in TUNED else {}).beliefs([name])

    def _stops(self, name: str) -> Sequence[str]:
        return BELIEFS[name].settings[TUNED[name]].stops if name in TUNED else [""]

    def _current(self, name: str) -> str:
        return str(self.setup.roster.values[TUNED[name]]) if name in TUNED else ""

    def _values(self, name: str) -> list[str]:
        return list(dict.fromkeys([self._current(name), *self._stops(name)]))

    def _seeds_done(self, name: str, value: str) -> int:
        key = name, value, self._prior
        missing = (
            at for at, games in enumerate(self._games) if any(key not in game.excesses for game in games)
        )
        return next(missing, SEEDS)

    def _share_done(self) -> float:
        done = [min(self._seeds_done(name, value) for value in self._values(name)) for name in TUNED]
        return sum(done) / (SEEDS * len(done))
