"""The lab's edge: what a learner's code returns, as the whole numbers that the core works in."""

import reprlib
from collections.abc import Mapping, Sequence
from math import lcm
from typing import Any

from nextmove.activities.logs.moves import USUAL_ACTIONS
from nextmove.core.errors import InputError, refusal

ACTIONS = tuple(map(str, USUAL_ACTIONS))
"""As code names them, in any language."""


def in_order(given: object, source: str) -> Sequence[Any]:
    """A weight for each action, from a dict or a list. `source` names the function that returned it."""
    if isinstance(given, Mapping):
        if missing := [action for action in ACTIONS if action not in given]:
            raise _refused("missing", source, given, action=repr(missing[0]))
        if len(given) > len(ACTIONS):
            raise _refused(
                "stray", source, given, action=reprlib.repr(next(key for key in given if key not in ACTIONS))
            )
        return [given[action] for action in ACTIONS]
    if isinstance(given, list | tuple) and len(given) == len(ACTIONS):
        return given
    raise _refused("nothing" if given is None else "shape", source, given)


def as_odds(given: object, source: str) -> list[int]:
    """A float counts as exactly the fraction that it holds.

    >>> as_odds({"paper": 0.25, "rock": 1, "scissors": 0}, "predict")
    [4, 1, 0]
    """
    weights = in_order(given, source)
    try:
        ratios = [weight.as_integer_ratio() for weight in weights]
    except (AttributeError, OverflowError, ValueError):
        raise _refused("not_numbers", source, given) from None
    unit = lcm(*[bottom for _, bottom in ratios])
    odds = [top * (unit // bottom) for top, bottom in ratios]
    if min(odds) < 0 or not any(odds):
        raise _refused("negative" if any(odds) else "all_zero", source, given)
    return odds


def _refused(case: str, source: str, given: object, **values: object) -> InputError:
    return refusal("lab.errors.weights", case=case, source=source, given=reprlib.repr(given), **values)
