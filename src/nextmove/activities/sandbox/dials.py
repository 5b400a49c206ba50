"""The settings that have sliders: the exact values that each moves through, and where it stands."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from nextmove.activities.drift.roster import BELIEFS, SETTINGS
from nextmove.activities.drift.setup import Setup

PRIOR = "prior"
OWNERS = {setting: name for name, belief in BELIEFS.items() for setting in belief.settings}
"""The belief that each setting belongs to. The prior is shared."""
DIALS = (*OWNERS, PRIOR)

_STRENGTHS = [Fraction(1, n) for n in (10, 5, 3, 2)] + [Fraction(n) for n in (1, 2, 3, 5, 10, 20, 50, 100)]


class Dial(NamedTuple):
    stops: Sequence[str]
    at: int
    text: str


def dial(setup: Setup, name: str) -> Dial:
    """A value between two stops is a stop too, for as long as it is the setting."""
    if name == PRIOR:
        return _prior(setup)
    now = Fraction(str(setup.roster.values[name]))
    stops = sorted({now, *map(Fraction, SETTINGS[name].stops)})
    return Dial(list(map(str, stops)), stops.index(now), setup.typed[name])


def _prior(setup: Setup) -> Dial:
    """Its strength is its least count. An uneven prior keeps its proportions."""
    counts = list(setup.roster.prior.alpha.values())
    now = min(counts)
    shape = [count / now for count in counts] if len(set(counts)) > 1 else [Fraction(1)]
    stops = sorted({now, *_STRENGTHS})
    texts = [", ".join(str(part * strength) for part in shape) for strength in stops]
    return Dial(texts, stops.index(now), setup.typed[PRIOR])
