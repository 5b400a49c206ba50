"""The beliefs that the workshop races. Each is declared here, and its words are in text/drift.toml."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from nextmove.activities.drift import bands, ledgers
from nextmove.activities.drift.ledgers import Ledger, Moment, Some
from nextmove.core.belief import Belief
from nextmove.core.changepoint import Changepoint
from nextmove.core.context import ByContext, Watching
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.errors import refusal
from nextmove.core.forgetting import Decayed, Windowed
from nextmove.core.frequency import Frequency
from nextmove.core.kinds import Kinds
from nextmove.core.numbers import read_probability, read_whole
from nextmove.core.phrases import Phrase

if TYPE_CHECKING:
    from nextmove.activities.drift.runs import Run

MAX_ROUNDS = 1_000
"""The longest game given to the change-point model, whose work grows with the cube of the length."""
FINEST = 1_000
"""The largest denominator of a setting. Every round multiplies the exact weights by it."""
FAVOUR = 8


class Setting(NamedTuple):
    """As a link and the sandbox take it. `read` gets what was typed, and the setting's name for errors."""

    default: str
    read: Callable[[str, Phrase], object]
    stops: Sequence[str] = ()
    """The values that its slider moves through, from the least."""


@dataclass(frozen=True)
class Contender(Generic[Some]):
    make: Callable[..., Some]
    """Takes the prior, and each setting by name."""
    ledger: Callable[[Moment[Some]], Ledger]
    style: int
    """Picks the colour and the dashes of its line."""
    settings: Mapping[str, Setting] = field(default_factory=dict)
    band: Callable[[Some, "Run", str], bands.Band] | None = None
    """Only the posterior of a stated model has one."""
    is_drawn: bool = False
    """Whether its line is among the few that a crowded plot starts with."""
    context: Watching | None = None
    """One that watches a context races only when that context is chosen."""
    most_moves: int | None = None
    """It is left out of any longer game of a log, which `logs.too_long` then says."""


def coarse(value: Fraction, name: Phrase) -> Fraction:
    if value.denominator > FINEST:
        raise refusal("drift.errors.too_fine", field=name, most=FINEST)
    return value


def share(typed: str, name: Phrase) -> Fraction:
    return coarse(read_probability(typed, name), name)


def _by_context(context: Watching, style: int) -> Contender[ByContext]:
    make = partial(ByContext, by=context)
    return Contender(make, ledgers.of_context, style, band=bands.of_context, context=context)


def _fans(prior: Dirichlet) -> Kinds:
    """A kind of player for each action, who favours it."""
    actions = prior.actions
    return Kinds({own: Dirichlet({one: FAVOUR if one == own else 1 for one in actions}) for own in actions})


_KEEP = Setting(
    "19/20",
    share,
    [*(f"{n - 1}/{n}" for n in (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 70, 100, 200)), "1"],
)
_SIZE = Setting(
    "20",
    partial(read_whole, least=1, most=MAX_ROUNDS),
    [str(n) for n in (2, 3, 5, 7, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300)],
)
_HAZARD = Setting("1/100", share, [f"1/{n}" for n in (1000, 500, 200, 100, 50, 20, 10, 5, 3, 2)])

BELIEFS: dict[str, Contender[Any]] = {
    "counts": Contender(lambda prior: prior, ledgers.of_counts, 0, band=bands.of_counts, is_drawn=True),
    "decayed": Contender(Decayed, ledgers.of_decay, 1, {"keep": _KEEP}, is_drawn=True),
    "windowed": Contender(Windowed, ledgers.of_window, 2, {"size": _SIZE}),
    "changepoint": Contender(
        Changepoint,
        ledgers.of_runs,
        3,
        {"hazard": _HAZARD},
        band=bands.of_runs,
        is_drawn=True,
        most_moves=MAX_ROUNDS,
    ),
    "their_last": _by_context("theirs", 4),
    "your_last": _by_context("yours", 6),
    "both_last": _by_context("both", 4),
    "context": _by_context("state", 6),
    "kinds": Contender(_fans, ledgers.of_kinds, 5, band=bands.of_kinds),
    "frequency": Contender(lambda prior: Frequency(prior.actions), ledgers.of_frequency, 7),
}
"""By the names that links, tables and JSON use."""

SETTINGS = {name: setting for belief in BELIEFS.values() for name, setting in belief.settings.items()}
CONTEXTS = tuple(name for name, belief in BELIEFS.items() if belief.context not in (None, "state"))
"""Those that a simulated game can have."""
REMEDIES = ("counts", "decayed", "windowed", "changepoint")
"""The four that the lesson compares."""


class Roster:
    def __init__(self, prior: Dirichlet, typed: Mapping[str, str] | None = None) -> None:
        self.prior = prior
        self.values = {
            name: setting.read((typed or {}).get(name, setting.default), Phrase(f"fields.{name}"))
            for name, setting in SETTINGS.items()
        }

    def beliefs(self, names: Iterable[str]) -> dict[str, Belief]:
        return {
            name: BELIEFS[name].make(self.prior, **{key: self.values[key] for key in BELIEFS[name].settings})
            for name in names
        }


def lineup(*contexts: str) -> tuple[str, ...]:
    """Every sort of belief, with these as the ones by context."""
    return tuple(name for name, belief in BELIEFS.items() if not belief.context or name in contexts)


def title(name: str) -> Phrase:
    return Phrase(f"drift.beliefs.{name}")


def ledger(run: "Run", name: str, number: int) -> Ledger:
    """For round `number`, counted from 1."""
    return BELIEFS[name].ledger(Moment(run, name, number))


def band(run: "Run", name: str, action: str) -> Iterator[tuple[float, float]]:
    """Worked out as it is first read, and then kept. It is empty for a forecasting rule."""
    ends, work = [], BELIEFS[name].band
    for pair in run.bands.get((name, action)) or (work(run.priors[name], run, action) if work else ()):
        ends.append(pair)
        yield pair
    run.bands[name, action] = ends
