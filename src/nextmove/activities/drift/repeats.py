"""The same setup on many seeds, which tells a better method from a lucky one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum

from nextmove.activities.drift.acting import Match
from nextmove.activities.drift.roster import title
from nextmove.activities.drift.setup import Setup
from nextmove.activities.drift.watching import WatchedRace
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.questions.pictures import Table

_say = phrases_under("drift.repeats")
SEEDS = 20
MAX_ROUNDS = 300


class Repeats:
    def __init__(self, setup: Setup, names: Sequence[str] = (), seeds: int = SEEDS) -> None:
        self.setup, self.names = setup.shortened(MAX_ROUNDS), names or setup.names
        self.seeds = range(setup.seed, setup.seed + seeds)
        self.excesses: dict[str, list[float]] = {name: [] for name in self.names}
        self.wins: Counter[str] = Counter()
        self.alarms: list[int] = []
        self.scores: list[float] = []
        self._has_alarm = False

    def work(self) -> Iterator[float]:
        """Plays a round at a time, and yields the share that is done."""
        setup = self.setup
        for done, seed in enumerate(self.seeds):
            scored = WatchedRace(setup.roster.beliefs(self.names))
            for _ in Match(scored, setup.opponent, seed).play_out(setup.rounds, setup.strategy):
                yield (done + len(scored.rounds) / setup.rounds) / len(self.seeds)
            for name, excesses in self.excesses.items():
                excesses.append(scored.excess(name)[-1])
            self.wins.update(scored.leaders())
            self._has_alarm = scored.watched is not None
            self.alarms += filter(None, [scored.rang_at])
            self.scores.append(float(setup.strategy.scores(scored.rounds)[-1]))

    def table(self) -> Table:
        """Of the games finished so far, of which there must be one."""
        rows = [
            (title(name), *(_tenths(how(excesses)) for how in (_mean, min, max)), self.wins[name])
            for name, excesses in sorted(self.excesses.items(), key=lambda item: _mean(item[1]))
        ]
        last = self.seeds[len(self.scores) - 1]
        caption = _say("caption", first=self.seeds[0], last=last, rounds=self.setup.rounds)
        return Table(caption, tuple(map(_say, ("belief", "mean", "least", "most", "wins"))), tuple(rows))

    def alarm(self) -> Phrase | None:
        if not self._has_alarm:
            return None
        if not self.alarms:
            return _say("no_alarm", games=len(self.scores))
        middle = sorted(self.alarms)[len(self.alarms) // 2]
        return _say("alarm", rang=len(self.alarms), games=len(self.scores), middle=middle)

    def score(self) -> Phrase:
        return _say("score", mean=_mean(self.scores), least=min(self.scores), most=max(self.scores))


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _tenths(value: float) -> Phrase:
    return Phrase("drift.tenths", value=value)
