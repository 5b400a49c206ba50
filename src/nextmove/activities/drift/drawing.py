"""An opponent as a line with handles: each way to edit it, and its text in a link."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, pairwise
from math import lcm
from typing import Any

from nextmove.activities.drift.opponents import JUMP, WAYS, Drawn, Handle, read_rate, read_row
from nextmove.core.errors import quoted, refusal
from nextmove.core.numbers import Number, read_whole
from nextmove.core.phrases import Phrase
from nextmove.tables.number_lists import split_numbers

STEPS = 100
"""A drag moves a rate in hundredths."""


@dataclass(frozen=True)
class Drawing:
    """Every edit gives a new one. Handles and actions are given by their places, counted from 0.

    >>> drawing = Drawing.read("1/2,1/4,1/4", ("a", "b", "c"), rounds=300)
    >>> drawing.added(101).with_rate(1, action=0, rate="1/10").with_way(1, "slide").text
    '1/2,1/4,1/4|slide,101,1/10,9/20,9/20'
    """

    actions: tuple[str, ...]
    rounds: int
    handles: tuple[Handle, ...]

    @classmethod
    def read(cls, text: str, actions: tuple[str, ...], rounds: int) -> "Drawing":
        """The opening rates, and after each bar a way, a round and the rates then."""
        handles: list[Handle] = []
        for row in filter(str.strip, text.split("|")):
            wanted = len(actions) + 2 * bool(handles)
            cells = split_numbers(row, wanted)
            if len(cells) != wanted or (handles and cells[0].lower() not in WAYS):
                raise refusal(
                    "drift.errors.path",
                    case="change" if handles else "start",
                    row=quoted(row),
                    actions=actions,
                )
            way, number, *typed = cells if handles else (JUMP, "1", *cells)
            first = handles[-1].round + 1 if handles else 1
            rates = read_row(typed, actions)
            handles.append(
                Handle(way.lower(), read_whole(number, Phrase("fields.change"), first, rounds), rates)
            )
        if not handles:
            raise refusal("drift.errors.path", case="start", row=quoted(text), actions=actions)
        return cls(actions, rounds, tuple(handles))

    @property
    def text(self) -> str:
        start, *changes = self.handles
        rows = [start.rates, *((way, number, *rates) for way, number, rates in changes)]
        return "|".join(",".join(map(str, row)) for row in rows)

    @property
    def opponent(self) -> Drawn:
        named = [
            (way, number, dict(zip(self.actions, rates, strict=True))) for way, number, rates in self.handles
        ]
        return Drawn(named[0][2], named[1:])

    def _room_for(self, at: int) -> tuple[int, int]:
        """The first and the last round that a handle may have. It never passes its neighbours."""
        fences = [*(handle.round for handle in self.handles), self.rounds + 1]
        return (fences[at - 1] + 1, fences[at + 1] - 1) if at else (1, 1)

    def added(self, number: int | None = None) -> "Drawing":
        """With a handle on the line, which keeps its shape. With no round, it is in the widest gap."""
        taken = [handle.round for handle in self.handles]
        if number is None:
            number = sum(max(pairwise([*taken, self.rounds + 1]), key=lambda gap: gap[1] - gap[0])) // 2
        if number in taken:
            raise refusal("drift.errors.round_taken", round=number)
        at = sum(earlier < number for earlier in taken)
        way = self.handles[at].way if at < len(taken) else JUMP
        new = Handle(way, number, tuple(self.opponent.rates_in(number).values()))
        return replace(self, handles=(*self.handles[:at], new, *self.handles[at:]))

    def removed(self, at: int) -> "Drawing":
        """The first handle stays, since a game must start somewhere."""
        return replace(self, handles=self.handles[: at or 1] + self.handles[at + 1 :])

    def dragged(self, at: int | None, action: int, number: int, steps: int) -> "Drawing":
        """With a handle as near as it can go to a round and a height. None is the one there, or a new one."""
        if at is None:
            taken = [handle.round for handle in self.handles]
            at = sum(earlier < number for earlier in taken)
            return (self if number in taken else self.added(number)).dragged(at, action, number, steps)
        (first, last), rates = self._room_for(at), self.handles[at].rates
        # Moved only sideways, a rate such as 1/3 stays exact.
        if abs(rates[action] * STEPS - steps) > Fraction(1, 2):
            rates = _rebalanced(rates, action, Fraction(steps, STEPS), kept=0)
        return self._changed(at, round=min(max(number, first), last), rates=rates)

    def with_way(self, at: int, way: str) -> "Drawing":
        return self._changed(at, way=way) if at else self

    def with_round(self, at: int, number: Number) -> "Drawing":
        return self._changed(at, round=read_whole(number, Phrase("fields.change"), *self._room_for(at)))

    def with_rate(self, at: int, action: int, rate: Number) -> "Drawing":
        """Later actions make up the difference if they can, so a row can be typed from left to right."""
        rates, value = self.handles[at].rates, read_rate(rate, self.actions[action])
        is_enough = action < len(rates) - 1 and sum(rates[:action]) + value <= 1
        return self._changed(at, rates=_rebalanced(rates, action, value, kept=action if is_enough else 0))

    def stretched(self, rounds: int) -> "Drawing":
        """The same story in a game of another length. Handles that would meet stay a round apart."""
        if rounds < len(self.handles):
            raise refusal("drift.errors.too_few_rounds", handles=len(self.handles))
        wanted = (
            min(_in_proportion(handle.round, self.rounds, rounds), rounds - later)
            for later, handle in zip(range(len(self.handles) - 1, -1, -1), self.handles, strict=True)
        )
        numbers = accumulate(wanted, lambda before, number: max(before + 1, number))
        handles = (
            handle._replace(round=number) for handle, number in zip(self.handles, numbers, strict=True)
        )
        return Drawing(self.actions, rounds, tuple(handles))

    def recast(self, actions: tuple[str, ...]) -> "Drawing":
        """With another number of actions, the first keeps its line, and the others share the rest evenly."""
        if len(actions) == len(self.actions):
            return replace(self, actions=actions)
        even = (Fraction(1),) * len(actions)
        handles = (one._replace(rates=_rebalanced(even, 0, one.rates[0], kept=0)) for one in self.handles)
        return Drawing(actions, self.rounds, tuple(handles))

    def _changed(self, at: int, **fields: Any) -> "Drawing":
        return replace(
            self, handles=(*self.handles[:at], self.handles[at]._replace(**fields), *self.handles[at + 1 :])
        )


def _in_proportion(number: int, old: int, new: int) -> int:
    """The first round and the last stay so."""
    return new if number == old else (number - 1) * new // old + 1


def _rebalanced(rates: Sequence[Fraction], action: int, rate: Fraction, kept: int) -> tuple[Fraction, ...]:
    """With one rate set, and the first `kept` as they are. The others share what is left in proportion.

    They are rounded, by largest remainder, so that editing never makes their fractions longer.
    """
    settled = {**dict(enumerate(rates[:kept])), action: rate}
    unit = lcm(STEPS, *(value.denominator for value in settled.values()))
    left = int((1 - sum(settled.values())) * unit)
    others = [at for at in range(len(rates)) if at not in settled]
    total = sum(rates[at] for at in others)
    due = {at: left * (rates[at] / total if total else Fraction(1, len(others))) for at in others}
    rounded_up = sorted(others, key=lambda at: -(due[at] % 1))[: left - sum(map(int, due.values()))]
    shared = {at: Fraction(int(due[at]) + (at in rounded_up), unit) for at in others}
    return tuple(value for _, value in sorted((settled | shared).items()))
