"""The 90% band around a belief's prediction for one action, round by round.

A band is an interval for the true rate, so only a belief that is the posterior of a stated model has one.
The lab's Python has the roster but no NumPy, so that is imported only once a band is asked for.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias, cast

from nextmove.activities.drift.scoring import after, approximately, facing
from nextmove.core.belief import Belief
from nextmove.core.changepoint import Changepoint
from nextmove.core.context import ByContext
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.kinds import Kinds

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from nextmove.activities.drift.runs import Run

Band: TypeAlias = Iterator[tuple[float, float]]

_BATCH = 300


def of_counts(prior: Dirichlet, run: Run, action: str) -> Band:
    return _of_ledgers(cast(Iterator[Dirichlet], _replayed(prior, run)), action)


def of_context(prior: ByContext, run: Run, action: str) -> Band:
    return _of_ledgers((cast(ByContext, belief).current for belief in _replayed(prior, run)), action)


def of_runs(prior: Changepoint, run: Run, action: str) -> Band:
    changes = next(changes for name, changes in run.changes_of.items() if run.priors[name] is prior)
    parts = [_marginal(prior.prior, action)] * len(changes)
    return _of_mixture(parts, (change.weights for change in changes), run, action)


def of_kinds(prior: Kinds, run: Run, action: str) -> Band:
    parts = [_marginal(cast(Dirichlet, kind), action) for kind in prior.kinds.values()]
    weights = (approximately(cast(Kinds, belief).masses) for belief in _replayed(prior, run))
    return _of_mixture(parts, weights, run, action)


def _of_mixture(
    parts: Sequence[tuple[float, float]], weights: Iterable[ArrayLike], run: Run, action: str
) -> Band:
    from nextmove.activities.counts.intervals import mixture_intervals

    alphas, betas = zip(*parts, strict=True)
    return mixture_intervals(alphas, betas, weights, [played.theirs == action for played in run.rounds])


def _of_ledgers(ledgers: Iterator[Dirichlet], action: str) -> Band:
    from nextmove.activities.counts.intervals import central_intervals

    while batch := [_marginal(ledger, action) for ledger in islice(ledgers, _BATCH)]:
        low, high = central_intervals(*zip(*batch, strict=True))
        yield from zip(low.tolist(), high.tolist(), strict=True)


def _marginal(ledger: Dirichlet, action: str) -> tuple[float, float]:
    own = ledger.odds()[ledger.index(action)]
    return own / ledger.unit, (sum(ledger.odds()) - own) / ledger.unit


def _replayed(belief: Belief, run: Run) -> Iterator[Belief]:
    for played in run.rounds:
        belief = facing(belief, played)
        yield belief
        belief = after(belief, played)
