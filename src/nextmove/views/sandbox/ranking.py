"""The beliefs as ranked bars. Ticking one draws its line."""

from collections.abc import Callable, Mapping, Sequence
from math import inf, isfinite

import param

from nextmove.activities.drift.roster import BELIEFS, title
from nextmove.text.plain import plain, say
from nextmove.views.drift.charts import Scene
from nextmove.views.kit.controls import Control, script

_HEADROOM = 1.1
"""So that an infinite loss has a longer bar than any other."""


class Bars(Control):
    sheets = ("text", "controls", "editors")
    edits = "chosen"
    _esm = script("bars")

    label = param.String()
    bars = param.List()
    chosen = param.List(item_type=str)


class Ranking:
    def __init__(self, ticked: Callable[[Sequence[str]], object]) -> None:
        self.layout: Bars = Bars(changed=lambda: ticked(self.layout.chosen))
        self._totals: Mapping[str, Sequence[float]] = {}
        self._before: Mapping[str, Sequence[float]] = {}

    def leave_ghosts(self) -> None:
        self._before = self._totals

    def forget_ghosts(self) -> None:
        self._before = {}

    def display(self, scene: Scene, names: Sequence[str]) -> None:
        """As of the scene's round. Any of `names` that the run lacks is still being worked out."""
        run, at = scene.run, scene.round - 1
        self._totals = {name: run.lost_beyond(name, truth=True).tolist() for name in run.beliefs}
        # A drag may have begun before a game of another length was drawn.
        ghosts = {name: totals for name, totals in self._before.items() if len(totals) == len(run.rounds)}
        now, before = ({name: all_[at] for name, all_ in one.items()} for one in (self._totals, ghosts))
        # The end of the game sets the scale too, so that the bars grow as the game is played back.
        sizes = [0, 1, *now.values(), *before.values(), *(totals[-1] for totals in self._totals.values())]
        low, high = min(sizes), _HEADROOM * max(filter(isfinite, sizes))

        def share(bits: float) -> float:
            return round((min(bits, high) - low) / (high - low), 3)

        bars = [
            {
                "name": name,
                "label": plain(title(name)),
                "style": BELIEFS[name].style,
                "figure": say("drift.tenths", value=now[name]) if name in now else "…",
                "span": sorted([share(0), share(now.get(name, 0))]),
                "ghost": share(before[name]) if before.get(name, now.get(name)) != now.get(name) else None,
            }
            for name in sorted(names, key=lambda name: now.get(name, inf))
        ]
        chosen = [name for name in names if name in (scene.lines or ()) or name == scene.focus]
        self.layout.param.update(label=say("sandbox.ranking", round=scene.round), bars=bars, chosen=chosen)
