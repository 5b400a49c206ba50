"""A race that remembers enough to go back to any round."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np
from numpy.typing import ArrayLike

from nextmove.activities.counts.intervals import Floats
from nextmove.activities.drift.scoring import Round, after, approximately, facing
from nextmove.activities.drift.watching import WatchedRace
from nextmove.core.belief import Belief
from nextmove.core.changepoint import Changepoint

_LEADERS = 3


@dataclass(frozen=True)
class Change:
    """The gist of the change-point model at one moment. Kept whole, 1,000 rounds would take 700 MB."""

    odds: Sequence[int]
    weights: Floats
    """For each round, the probability that the current run began with it."""
    leaders: Mapping[int, int]
    """The likeliest runs, by how many rounds came before each, with their exact share of the odds' total."""

    @classmethod
    def of(cls, belief: Changepoint) -> "Change":
        totals, spare = belief.run_totals(), max(max(belief.stakes).bit_length() - 62, 0)
        weights = np.array([stake >> spare for stake in belief.stakes], dtype=np.int64).astype(float)
        weights *= np.linspace(totals[0], totals[-1], len(totals))
        starts = np.argsort(-weights, kind="stable")[:_LEADERS].tolist()
        leaders = {start: belief.stakes[start] * totals[start] for start in starts}
        return cls(belief.odds(), weights / weights.sum(), leaders)


class Run(WatchedRace):
    def __init__(self, beliefs: Mapping[str, Belief]) -> None:
        super().__init__(beliefs)
        self.priors = dict(beliefs)
        self.actions = next(iter(beliefs.values())).actions
        self.truths: list[list[float]] = []
        """The true rates in each round, if they are known."""
        self.changes_of: dict[str, list[Change]] = defaultdict(list)
        """For each change-point model, by name: before the first round, and after each."""
        self.bands: dict[tuple[str, str], list[tuple[float, float]]] = {}
        """Those worked out since the last round, by belief and action."""
        self._kept: dict[str, dict[int, Belief]] = {name: {} for name in beliefs}
        self._remember()

    @classmethod
    def joined(cls, game: "Run", parts: Mapping[str, "Run"]) -> "Run":
        """The rounds of `game`, with each belief from a finished run of its own on the same moves."""
        run = cls({name: part.priors[name] for name, part in parts.items()})
        run.rounds, run.truths, run.true_losses = game.rounds, game.truths, game.true_losses
        for name, part in parts.items():
            run.beliefs[name], run._kept[name] = part.beliefs[name], part._kept[name]
            run.predictions[name], run.losses[name] = part.predictions[name], part.losses[name]
            run.changes_of |= part.changes_of
            if name == run._watched:
                run.alarm_bits, run.rang_at = part.alarm_bits, part.rang_at
        return run

    @property
    def changes(self) -> list[Change]:
        """Those of the model that the alarm listens to."""
        return next(iter(self.changes_of.values()))

    def belief_in(self, name: str, number: int) -> Belief:
        """A belief as it predicted round `number`, counted from 1."""
        latest = max(rounds for rounds in self._kept[name] if rounds < number)
        belief = self._kept[name][latest]
        for played in self.rounds[latest : number - 1]:
            belief = after(facing(belief, played), played)
        return facing(belief, self.rounds[number - 1])

    def lost_beyond(self, name: str, *, truth: bool) -> Floats:
        """The running total of bits lost beyond a forecaster who knows the truth, or beyond an even guess."""
        return np.cumsum(
            np.subtract(self.losses[name], self.true_losses if truth else log2(len(self.actions)))
        )

    def in_three(self, action: str, predictions: ArrayLike) -> tuple[Sequence[str], Floats]:
        """Corners for a triangle, and a prediction, or rows of them, as shares of those corners.

        Past three actions, they are this one, the most played of the others, and all the rest together.
        """
        if len(self.actions) == 3:
            return self.actions, np.asarray(predictions, dtype=float)
        times = Counter(played.theirs for played in self.rounds)
        named = action, max((other for other in self.actions if other != action), key=times.__getitem__)
        lumped = np.eye(3)[[named.index(one) if one in named else 2 for one in self.actions]]
        return named, np.asarray(predictions, dtype=float) @ lumped

    def _score(self, played: Round) -> None:
        super()._score(played)
        self.bands.clear()
        if played.truth is not None:
            self.truths.append(approximately([played.truth[action] for action in self.actions]))
        self._remember()

    def _remember(self) -> None:
        # Exact beliefs grow with the game, so late ones are kept less often.
        is_kept = len(self.rounds) % (8 if len(self.rounds) <= 320 else 64) == 0
        for name, belief in self.beliefs.items():
            if isinstance(belief, Changepoint):
                self.changes_of[name].append(Change.of(belief))
            if is_kept:
                self._kept[name][len(self.rounds)] = belief
