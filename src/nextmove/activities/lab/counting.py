"""The first challenge's check: the shortest history on which a belief is not `Dirichlet`, and why."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import isclose
from typing import Any, NamedTuple, cast

from nextmove.activities.drift.scoring import Round, after
from nextmove.activities.lab.entrants import Entered, Names, belief_in
from nextmove.activities.lab.games import ROUNDS, built_in, game
from nextmove.activities.lab.weights import ACTIONS, as_odds, in_order
from nextmove.core.belief import shares
from nextmove.core.phrases import Name, Phrase, phrases_under

History = tuple[str, ...]

_say = phrases_under("lab.count")
_EVERY_UP_TO = 4
_LONGEST_SPELT = 8
_ROUNDING = 1e-3
_TELLING: Sequence[History] = [
    ("rock", "paper", "rock", "rock", "scissors", "paper"),
    ("paper", "paper", "rock"),
]
"""No two slips agree on these."""


def _counted(seen: History, prior: int, extra: int) -> list[Fraction]:
    return [Fraction(prior + seen.count(action), len(seen) + extra) for action in ACTIONS]


_SLIPS: dict[str, Callable[[History], list[Fraction]]] = {
    "prior_not_in_total": lambda seen: _counted(seen, 1, 0),
    "one_prior_in_total": lambda seen: _counted(seen, 1, 1),
    "prior_only_in_total": lambda seen: _counted(seen, 0, 3),
    "no_prior": lambda seen: _counted(seen, 0, 0),
    "stale_total": lambda seen: [Fraction(1 + seen.count(action), 3) for action in ACTIONS],
    "undivided": lambda seen: [Fraction(1 + seen.count(action)) for action in ACTIONS],
    "nothing_counted": lambda seen: _counted((), 1, 3),
    "last_left_out": lambda seen: _counted(seen[:-1], 1, 3),
    "first_left_out": lambda seen: _counted(seen[1:], 1, 3),
    "only_the_last": lambda seen: _counted(seen[-1:], 1, 3),
    "each_once": lambda seen: _counted(tuple(set(seen)), 1, 3),
}


class Miss(NamedTuple):
    seen: History
    given: Sequence[Any]


def check(names: Names) -> tuple[bool, list[Phrase]]:
    misses = filter(None, (_first_miss(names, history) for history in _histories()))
    if (miss := min(misses, key=lambda miss: len(miss.seen), default=None)) is None:
        return True, [_say("matches", short=_EVERY_UP_TO, long=ROUNDS)]
    if (slip := _slip(names)) == "remembers":  # Then what it gave depends on what it was asked before.
        return False, [_say("slips.remembers")]
    counts = tuple(
        Phrase("logs.count", name=Name(action), count=count) for action, count in Counter(miss.seen).items()
    )
    differs = _say(
        "differs",
        case="empty" if not miss.seen else "short" if len(miss.seen) <= _LONGEST_SPELT else "long",
        seen=repr(list(miss.seen)),
        length=len(miss.seen),
        counts=counts,
        given=_by_action(_as_chances(miss.given)),
        right=_by_action(_right(miss.seen)),
    )
    if all(map(partial(isclose, rel_tol=_ROUNDING), miss.given, _right(miss.seen))):
        slip = "rounded"
    elif not slip and len(miss.seen) > _LONGEST_SPELT:
        slip = "forgets"
    return False, [differs, *([_say(f"slips.{slip}")] if slip else [])]


def _histories() -> Iterator[History]:
    """Each is tried at every length on the way."""
    yield from product(ACTIONS, repeat=_EVERY_UP_TO)
    yield (ACTIONS[0],) * ROUNDS
    yield tuple(str(played.theirs) for played in game("switch", 1))


def _answers(names: Names, history: History) -> Iterator[Sequence[Any]]:
    """Before each action, and after the last, as in a game."""
    belief: Entered = belief_in(names)
    for action in (*history, None):
        as_odds(weights := belief.weights(), belief.source)
        yield in_order(weights, belief.source)
        if action:
            belief = cast(Entered, after(belief, Round(action, ACTIONS[0])))


def _first_miss(names: Names, history: History) -> Miss | None:
    answers = (Miss(history[:length], given) for length, given in enumerate(_answers(names, history)))
    return next((one for one in answers if not _agrees(one.given, _right(one.seen))), None)


def _slip(names: Names) -> str | None:
    first, again = ([list(_answers(names, seen))[-1] for seen in _TELLING] for _ in range(2))
    if first != again:
        return "remembers"
    return next(
        (slip for slip, make in _SLIPS.items() if all(map(_agrees, first, map(make, _TELLING)))), None
    )


def _right(seen: History) -> list[Fraction]:
    return shares(built_in("counts").observe(*seen).odds())


def _as_chances(given: Sequence[Any]) -> Sequence[Any]:
    """Whole numbers are counts. Anything else was divided by a total, which must then be the right one."""
    return shares(given) if all(isinstance(weight, int) for weight in given) else given


def _agrees(given: Sequence[Any], right: Sequence[Fraction]) -> bool:
    """Exactly, but for a float's last digits."""
    pairs = zip(_as_chances(given), right, strict=True)
    return all(
        isclose(one, other, rel_tol=1e-13) if isinstance(one, float) else one == other for one, other in pairs
    )


def _by_action(chances: Sequence[Any]) -> tuple[Phrase, ...]:
    return tuple(
        _say("chance", action=Name(action), chance=chance)
        for action, chance in zip(ACTIONS, chances, strict=True)
    )
