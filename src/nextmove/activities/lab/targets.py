"""What the built-in beliefs lose in the gauntlet."""

import json
from functools import cache
from statistics import fmean

from nextmove.activities.drift.roster import CONTEXTS, lineup
from nextmove.activities.drift.setup import OPPONENTS
from nextmove.activities.lab.games import built_in, excess, game, scored
from nextmove.site_files import SITE

SEEDS = range(1, 21)
RIVALS = lineup(*CONTEXTS)
SHIPPED = "lab/targets.json"
"""In the page's copy of site/. The build works them out, since that would take the page half a minute."""


@cache
def targets() -> dict[str, dict[str, float]]:
    """Mean extra bits, by belief and then by opponent."""
    if (SITE / SHIPPED).exists():
        return dict(json.loads((SITE / SHIPPED).read_bytes()))
    return {
        name: {
            kind: fmean(excess(scored(built_in(name), game(kind, seed))) for seed in SEEDS)
            for kind in OPPONENTS
        }
        for name in RIVALS
    }
