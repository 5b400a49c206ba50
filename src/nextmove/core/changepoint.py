"""An opponent whose θ may be replaced at any moment (Adams and MacKay 2007).

A run is the stretch of actions since θ was last drawn. There is one possible run for each place where the
current one could have begun, and each is plain counts from there on.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from operator import floordiv, mul
from typing import Self

from nextmove.core.belief import Belief, shares
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.forgetting import require_dirichlet
from nextmove.core.numbers import Number, read_probability
from nextmove.core.phrases import Phrase


class Changepoint(Belief):
    """Before each action after the first, θ is redrawn from the prior with probability `hazard`.

    >>> seen = Changepoint(Dirichlet({"a": 1, "b": 1}), hazard="1/10").observe("a", "b")
    >>> seen.weights
    {2: Fraction(27, 35), 1: Fraction(9, 70), 0: Fraction(1, 10)}
    >>> seen.evidence
    Fraction(7, 40)
    """

    prior: Dirichlet
    hazard: Fraction
    seen: tuple[int, ...]
    """The index of each action so far."""
    stakes: tuple[int, ...]
    """For each run, oldest first: its weight over the total of its own odds, in whole numbers."""
    scale: int
    """The total of `odds()` over this is the probability of everything seen."""
    _odds: tuple[int, ...]

    def __init__(self, prior: Dirichlet, hazard: Number) -> None:
        self._set(prior=require_dirichlet(prior), hazard=read_probability(hazard, Phrase("fields.hazard")))
        self._set(actions=prior.actions, seen=(), stakes=(1,), scale=sum(prior.odds()), _odds=prior.odds())

    @property
    def weights(self) -> dict[int, Fraction]:
        """For each run length, the probability that just that many past actions share the next one's θ."""
        masses = list(map(mul, self.stakes, self.run_totals()))
        return dict(zip(range(len(self.seen), -1, -1), shares(masses), strict=True))

    @property
    def evidence(self) -> Fraction:
        """The probability that this model gave to everything it has seen."""
        return Fraction(sum(self._odds), self.scale)

    def run_totals(self) -> range:
        """The total of each run's own odds, oldest run first."""
        fresh, unit = sum(self.prior.odds()), self.prior.unit
        return range(fresh + unit * len(self.seen), fresh - 1, -unit)

    def odds(self) -> tuple[int, ...]:
        return self._odds

    def learn(self, index: int) -> Self:
        changes, out_of = self.hazard.as_integer_ratio()
        stays, unit = out_of - changes, self.prior.unit
        newest_first = [stays * unit * (past == index) for past in reversed(self.seen)]
        gains = list(accumulate(newest_first, initial=stays * self.prior.odds()[index]))
        totals = self.run_totals()
        stakes, factor = _divided_exactly(
            (*self.stakes, self._odds[index]),
            [*reversed(gains), changes],
            [totals[0] + unit, *totals],
        )
        seen = (*self.seen, index)
        return self._with(
            seen=seen, stakes=stakes, scale=self.scale * out_of * factor, _odds=self._mixed(stakes, seen)
        )

    def _mixed(self, stakes: Sequence[int], seen: Sequence[int]) -> tuple[int, ...]:
        """Σ stake × (prior + counts) over the runs. A past action counts in each run begun before it."""
        begun, counted = 0, [0] * len(self.actions)
        for stake, past in zip(stakes, seen, strict=False):
            begun += stake
            counted[past] += begun
        every = begun + stakes[-1]
        return tuple(
            [
                start * every + self.prior.unit * count
                for start, count in zip(self.prior.odds(), counted, strict=True)
            ]
        )

    def __repr__(self) -> str:
        return f"<Changepoint({self.prior!r}, hazard='{self.hazard}') after {len(self.seen)} actions>"


def _divided_exactly(
    values: Sequence[int], tops: Sequence[int], bottoms: Sequence[int]
) -> tuple[tuple[int, ...], int]:
    """Each value × top / bottom, scaled by the least factor that keeps them all whole, and that factor.

    The values are huge and everything else is small, so each value is divided only once.
    """
    quotients, remainders = zip(*map(divmod, values, bottoms), strict=True)
    leftovers = list(map(mul, remainders, tops))
    factor = lcm(*set(map(floordiv, bottoms, map(gcd, leftovers, bottoms))))
    parts = zip(quotients, tops, leftovers, bottoms, strict=True)
    return tuple(
        [whole * (top * factor) + left * factor // bottom for whole, top, left, bottom in parts]
    ), factor
