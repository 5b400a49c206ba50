"""Invented opponents. Each turns the rounds so far into exact odds for its next action."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from nextmove.activities.drift.scoring import Round
from nextmove.core.belief import over_common_denominator, shares
from nextmove.core.decisions import Payoffs
from nextmove.core.errors import as_text, quoted, refusal
from nextmove.core.numbers import Number, read_probability, read_whole
from nextmove.core.phrases import Phrase

Rates: TypeAlias = Mapping[str, Number]
Odds: TypeAlias = Mapping[str, int]

WAYS = JUMP, SLIDE = "jump", "slide"


class Opponent(ABC):
    """A new kind sets `actions`, and defines `odds`."""

    actions: tuple[str, ...]

    @abstractmethod
    def odds(self, history: Sequence[Round]) -> Odds:
        """Whole numbers in the proportion of its true rates for the next round."""


class Handle(NamedTuple):
    """The rates in one round, reached from the handle before by a "jump" or a "slide"."""

    way: str
    round: int
    rates: tuple[Fraction, ...]


class Drawn(Opponent):
    """Plays `start` in round 1, and reaches the rates of each change in that change's round.

    Before a jump the old rates hold. A slide takes equal steps from the round of the change before it.

    >>> low, high = {"a": "1/5", "b": "4/5"}, {"a": "4/5", "b": "1/5"}
    >>> drawn = Drawn(low, [("jump", 3, high), ("slide", 6, low)])
    >>> [str(drawn.rates_in(number)["a"]) for number in range(1, 8)]
    ['1/5', '1/5', '4/5', '3/5', '2/5', '1/5', '1/5']
    """

    def __init__(self, start: Rates, changes: Sequence[tuple[str, Number, Rates]] = ()) -> None:
        if not isinstance(changes, Sequence) or not all(map(_is_change, changes)):
            raise refusal("drift.errors.changes_shape")
        self._odds = _read_rates(start, *(rates for _, _, rates in changes))
        self.actions, self._rounds = tuple(start), [1]
        for at, (_, number, _) in enumerate(changes):
            # A first change in round 1 is a switch before the game begins.
            self._rounds.append(
                read_whole(number, Phrase("fields.change"), self._rounds[-1] + 1 if at else 1)
            )
        ways = [JUMP, *(way for way, _, _ in changes)]
        rates = (tuple(as_rates(odds).values()) for odds in self._odds)
        self.handles = tuple(map(Handle, ways, self._rounds, rates))

    def rates_in(self, number: int) -> dict[str, Fraction]:
        """The true rates in a round, counted from 1."""
        return as_rates(self._odds_in(read_whole(number, Phrase("fields.round"), 1)))

    def odds(self, history: Sequence[Round]) -> Odds:
        return self._odds_in(len(history) + 1)

    def _odds_in(self, number: int) -> Odds:
        coming = bisect(self._rounds, number)
        before = self._odds[coming - 1]
        if coming == len(self.handles) or self.handles[coming].way == JUMP:
            return before
        gone, left = number - self._rounds[coming - 1], self._rounds[coming] - number
        return {action: left * before[action] + gone * self._odds[coming][action] for action in self.actions}


class Fixed(Drawn):
    """Draws every action from the same rates."""

    def __init__(self, rates: Rates) -> None:
        super().__init__(rates)


class Switch(Drawn):
    """Plays `before` up to and including round `at`, and `after` from then on."""

    def __init__(self, before: Rates, after: Rates, at: Number) -> None:
        self.at = read_whole(at, Phrase("fields.at"), 0)
        super().__init__(before, [(JUMP, self.at + 1, after)])


class Gradual(Drawn):
    """Slides in equal steps from `before` in the first round to `after` in round `over`."""

    def __init__(self, before: Rates, after: Rates, over: Number) -> None:
        self.over = read_whole(over, Phrase("fields.over"), 2)
        super().__init__(before, [(SLIDE, self.over, after)])


class Pattern(Opponent):
    """Repeats a cycle in a share `strength` of rounds, and picks at random in the rest."""

    def __init__(self, actions: Sequence[str], cycle: Sequence[str], strength: Number = "4/5") -> None:
        if strays := [action for action in cycle if action not in actions]:
            raise refusal("drift.errors.stray", action=quoted(strays[0]))
        if not cycle:
            raise refusal("drift.errors.empty_pattern")
        self.actions, self.cycle, self._leaning = tuple(actions), tuple(cycle), _leaning(actions, strength)

    def odds(self, history: Sequence[Round]) -> Odds:
        return self._leaning[self.cycle[len(history) % len(self.cycle)]]


class Reactive(Opponent):
    """Counters your last action in a share `strength` of rounds, and picks at random in the rest."""

    def __init__(self, payoffs: Payoffs, strength: Number = "4/5") -> None:
        self.actions, self._counters = payoffs.actions, _counters(payoffs, strength)
        self._even = dict.fromkeys(self.actions, 1)

    def odds(self, history: Sequence[Round]) -> Odds:
        return self._counters.get(history[-1].yours, self._even) if history else self._even


class Adaptive(Opponent):
    """Keeps a habit until it is exploited, and counters you for as long as that lasts.

    It feels exploited while 16 of your last 20 actions are the same, and that one does better against
    its habit than picking at random would.
    """

    MEMORY = 20
    PATIENCE = 16

    def __init__(self, habit: Rates, payoffs: Payoffs, strength: Number = "4/5") -> None:
        (self.habit,) = _read_rates(habit)
        if set(habit) != set(payoffs.actions):
            raise refusal("drift.errors.other_actions")
        self.actions, counters = tuple(habit), _counters(payoffs, strength)
        gains = {
            yours: sum(row[action] * odds for action, odds in self.habit.items())
            for yours, row in payoffs.table.items()
        }
        average = sum(gains.values()) / len(gains)
        self._counters = {yours: counters[yours] for yours in counters if gains[str(yours)] > average}

    def odds(self, history: Sequence[Round]) -> Odds:
        for yours, times in Counter([played.yours for played in history[-self.MEMORY :]]).items():
            if times >= self.PATIENCE:
                return self._counters.get(yours, self.habit)
        return self.habit


def read_rate(typed: Number, action: str) -> Fraction:
    return read_probability(typed, Phrase("fields.rate", name=as_text(action)))


def read_row(typed: Sequence[Number], actions: Sequence[str]) -> tuple[Fraction, ...]:
    """A rate for each action. They must sum to 1."""
    row = tuple(map(read_rate, typed, actions))
    if sum(row) != 1:
        raise refusal("drift.errors.rates_sum", total=str(sum(row)))
    return row


def as_rates(odds: Odds) -> dict[str, Fraction]:
    return dict(zip(odds, shares(list(odds.values())), strict=True))


def _is_change(change: object) -> bool:
    return isinstance(change, Sequence) and len(change) == 3 and change[0] in WAYS


def _read_rates(*tables: Rates) -> list[Odds]:
    """Tables of rates for the same actions, as odds with the same total."""
    if not all(isinstance(table, Mapping) and table.keys() == dict(tables[0]).keys() for table in tables):
        raise refusal("drift.errors.rates_shape")
    actions = list(tables[0])
    rates: list[Fraction] = []
    for table in tables:
        rates += read_row([table[action] for action in actions], actions)
    odds = iter(over_common_denominator(rates)[0])
    return [{action: next(odds) for action in actions} for _ in tables]


def _leaning(actions: Sequence[str], strength: Number) -> dict[str, Odds]:
    """For each action, the odds of someone who means to play it."""
    meant, out_of = read_probability(strength, Phrase("fields.strength")).as_integer_ratio()
    return {
        aim: {action: out_of - meant + (action == aim) * meant * len(actions) for action in actions}
        for aim in actions
    }


def _counters(payoffs: Payoffs, strength: Number) -> dict[str | None, Odds]:
    """For each of your responses, the odds of someone who means to play what is worst for it."""
    leaning = _leaning(payoffs.actions, strength)
    return {yours: leaning[min(row, key=row.__getitem__)] for yours, row in payoffs.table.items()}
