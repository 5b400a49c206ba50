"""The exact arithmetic behind one belief's prediction for one round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from nextmove.core.belief import Belief, shares
from nextmove.core.changepoint import Changepoint
from nextmove.core.context import ByContext
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.forgetting import Decayed, Windowed
from nextmove.core.frequency import Frequency
from nextmove.core.kinds import Kinds
from nextmove.core.phrases import Phrase, phrases_under

if TYPE_CHECKING:
    from nextmove.activities.drift.runs import Run

_say = phrases_under("drift.ledger")
Some = TypeVar("Some", bound=Belief)


@dataclass(frozen=True)
class Ledger:
    rule: Phrase
    header: tuple[object, ...]
    rows: tuple[tuple[object, ...], ...]
    prediction: Mapping[str, Fraction]


@dataclass(frozen=True)
class Moment(Generic[Some]):
    """One belief of a run, as it predicted round `number`, counted from 1."""

    run: "Run"
    name: str
    number: int

    @property
    def prior(self) -> Some:
        return cast(Some, self.run.priors[self.name])

    @cached_property
    def belief(self) -> Some:
        return cast(Some, self.run.belief_in(self.name, self.number))


def of_counts(at: Moment[Dirichlet]) -> Ledger:
    return of_added_counts(_say("counts"), at.prior.alpha, _since(at.prior, at.belief), at.belief)


def of_frequency(at: Moment[Frequency]) -> Ledger:
    rule = _say("frequency" if any(at.belief.counts.values()) else "frequency_unstarted")
    return of_added_counts(rule, dict.fromkeys(at.belief.actions, 0), at.belief.counts, at.belief)


def of_decay(at: Moment[Decayed]) -> Ledger:
    return of_added_counts(
        _say("decayed", keep=at.belief.keep), at.belief.prior.alpha, at.belief.counts, at.belief
    )


def of_window(at: Moment[Windowed]) -> Ledger:
    return of_added_counts(
        _say("windowed", size=at.belief.size), at.belief.prior.alpha, at.belief.counts, at.belief
    )


def of_context(at: Moment[ByContext]) -> Ledger:
    belief = at.belief
    rule = _say("no_context") if None in belief.context else _say(belief.by, **belief.watched)
    return of_added_counts(rule, belief.prior.alpha, _since(belief.prior, belief.current), belief)


def of_kinds(at: Moment[Kinds]) -> Ledger:
    rows = [
        (_say("kind", action=name), weight, *at.belief.kinds[name].predict().values())
        for name, weight in at.belief.weights.items()
    ]
    return _of_mixture(_say("kinds"), rows, at.belief.predict())


def of_runs(at: Moment[Changepoint]) -> Ledger:
    """From the gist that the run kept, since the whole belief is slow to work out again."""
    prior, run, number = at.prior.prior, at.run, at.number
    change, seen = run.changes_of[at.name][number - 1], [played.theirs for played in run.rounds[: number - 1]]
    total, rest = sum(change.odds), list(change.odds)
    rows: list[tuple[object, ...]] = []
    for start, mass in change.leaders.items():
        odds = prior.observe(*seen[start:]).odds()
        rest = [left - mass // sum(odds) * part for left, part in zip(rest, odds, strict=True)]
        rows.append((_say("run", start=start + 1), Fraction(mass, total), *shares(odds)))
    if any(rest):
        others = _say("other_runs", count=number - len(rows))
        rows.append((others, Fraction(sum(rest), total), *shares(rest)))
    return _of_mixture(_say("changepoint"), rows, dict(zip(run.actions, shares(change.odds), strict=True)))


def of_added_counts(
    rule: Phrase, prior: Mapping[str, Fraction | int], counts: Mapping[str, Fraction | int], belief: Belief
) -> Ledger:
    prediction = belief.predict()
    rows = [(action, prior[action], counts[action], chance) for action, chance in prediction.items()]
    totals = (_say("total"), sum(prior.values()), sum(counts.values()), 1)
    header = (_say("action"), _say("prior"), _say("seen"), _say("prediction"))
    return Ledger(rule, header, (*rows, totals), prediction)


def _of_mixture(
    rule: Phrase, rows: Sequence[tuple[object, ...]], prediction: Mapping[str, Fraction]
) -> Ledger:
    average = (_say("average"), 1, *prediction.values())
    return Ledger(rule, (_say("part"), _say("weight"), *prediction), (*rows, average), prediction)


def _since(prior: Dirichlet, belief: Dirichlet) -> dict[str, Fraction]:
    before = prior.alpha
    return {action: alpha - before[action] for action, alpha in belief.alpha.items()}
