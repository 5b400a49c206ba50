"""The one loop that drives every belief: predict, be scored, then learn.

Glossary:
    loss        −log₂ of the probability given to the action that came, in bits. A float.
    excess      Loss beyond that of a forecaster who knows the opponent's true rates.
"""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from math import fsum, inf, isclose, log2
from operator import sub
from typing import NamedTuple

from nextmove.core.belief import Belief
from nextmove.core.context import told
from nextmove.core.errors import refusal


class Round(NamedTuple):
    theirs: str
    yours: str | None = None
    truth: Mapping[str, int] | None = None
    """The odds from which their action was drawn, where those are known."""
    state: Hashable = None
    """Anything known before they acted, such as a log's context column."""


class Race:
    """Beliefs that predict the same rounds.

    >>> from nextmove import Dirichlet, Frequency
    >>> scored = Race({"counts": Dirichlet({"a": 1, "b": 1}), "raw": Frequency(["a", "b"])})
    >>> scored.add(Round("a"), Round("b"))
    >>> round(scored.loss("counts"), 3), scored.loss("raw")
    (2.585, inf)
    """

    def __init__(self, beliefs: Mapping[str, Belief]) -> None:
        if not isinstance(beliefs, Mapping) or not all(isinstance(one, Belief) for one in beliefs.values()):
            raise refusal("drift.errors.beliefs_shape")
        self.beliefs = dict(beliefs)
        """Each belief as it stands now, ready for the next round."""
        self.rounds: list[Round] = []
        self.predictions: dict[str, list[list[float]]] = {name: [] for name in beliefs}
        """What each belief predicted for each round, in the order of its actions."""
        self.losses: dict[str, list[float]] = {name: [] for name in beliefs}
        self.true_losses: list[float] = []

    def add(self, *rounds: Round) -> None:
        for played in rounds:
            self._score(played)

    def loss(self, name: str) -> float:
        """The total so far, in bits."""
        return fsum(self.losses[name])

    def excess(self, name: str) -> list[float]:
        """The running total of bits lost beyond a forecaster who knows the truth, round by round."""
        if len(self.true_losses) < len(self.rounds):
            raise refusal("drift.errors.no_truth")
        return list(accumulate(map(sub, self.losses[name], self.true_losses)))

    def ranking(self) -> list[str]:
        """The names, from the least loss to the most."""
        return sorted(self.beliefs, key=self.loss)

    def leaders(self) -> list[str]:
        """Those that have lost least. Equal chances may give losses that differ in a float's last digits."""
        least = min(map(self.loss, self.beliefs), default=0)
        return [name for name in self.beliefs if isclose(self.loss(name), least, rel_tol=1e-11)]

    def _score(self, played: Round) -> None:
        # Nothing is recorded until every belief has learned, so one that refuses leaves the race whole.
        steps = {name: _step(belief, played) for name, belief in self.beliefs.items()}
        for name, (prediction, loss, learned) in steps.items():
            self.predictions[name].append(prediction)
            self.losses[name].append(loss)
            self.beliefs[name] = learned
        if played.truth is not None:
            self.true_losses.append(bits(played.truth[played.theirs], sum(played.truth.values())))
        self.rounds.append(played)


def _step(belief: Belief, played: Round) -> tuple[list[float], float, Belief]:
    """The prediction, its loss, and the belief afterwards."""
    belief = facing(belief, played)
    odds, index = belief.odds(), belief.index(played.theirs)
    return approximately(odds), bits(odds[index], sum(odds)), after(belief, played)


def facing(belief: Belief, played: Round) -> Belief:
    """The belief at the moment when it predicts this round."""
    return belief if played.state is None else told(belief, state=played.state)


def after(belief: Belief, played: Round) -> Belief:
    """The belief that was `facing` this round, once the round is over."""
    learned = belief.learn(belief.index(played.theirs))
    return learned if played.yours is None else told(learned, yours=played.yours)


def approximately(odds: Sequence[int]) -> list[float]:
    total = sum(odds)
    return [part / total for part in odds]


def bits(part: int, whole: int) -> float:
    """−log₂(part / whole). The logs are taken apart, since a tiny fraction is 0 as a float."""
    return log2(whole) - log2(part) if part else inf
