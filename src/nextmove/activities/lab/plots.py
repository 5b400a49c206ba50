"""Races as the lines of a report's plots."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import isfinite, log2

from nextmove.activities.drift.roster import BELIEFS, title
from nextmove.activities.drift.scoring import Race, Round, approximately
from nextmove.activities.lab.games import NAME, ROUNDS, excess
from nextmove.activities.lab.report import Line, Plot
from nextmove.activities.lab.weights import ACTIONS
from nextmove.core.phrases import Phrase
from nextmove.text.plain import plain, say

YOURS = "yours"
_YOUR_STYLE = 1

_CLOSE_UP = 40
_PLACES = 4


def name_of(belief: str) -> Phrase:
    return Phrase("lab.yours") if belief == YOURS else title(belief)


def of_chances(opponent: str, rounds: Sequence[Round], races: Mapping[str, Race]) -> Plot:
    """What each belief gave the first action. A truth that keeps jumping shows only its last rounds."""
    truth = [approximately([(played.truth or {})[action] for action in ACTIONS])[0] for played in rounds]
    jumps = sum(abs(later - earlier) > 0.1 for earlier, later in pairwise(truth))
    skipped = ROUNDS - _CLOSE_UP if jumps > _CLOSE_UP else 0
    lines = [Line(say("drift.plots.truth"), None, _rounded(truth[skipped:]))] + [
        _line(name, [chances[0] for chances in result.predictions[NAME][skipped:]])
        for name, result in races.items()
    ]
    lost = tuple(
        Phrase("drift.plots.loss_total", belief=name_of(name), bits=excess(races[name])) for name in races
    )
    summary = say("lab.plots.summary", lost=lost) if races else say("lab.plots.unplayed")
    return Plot(say("lab.plots.chances", case=opponent), summary, skipped + 1, lines)


def of_losses(name: str, result: Race) -> Plot:
    """The running total beyond an even guess, for as long as it is finite."""
    totals = list(accumulate(loss - log2(len(ACTIONS)) for loss in result.losses[NAME]))
    lines = [Line(say("lab.plots.even"), None, [0] * ROUNDS), _line(name, list(filter(isfinite, totals)))]
    summary = say("lab.plots.beyond", belief=name_of(name), bits=totals[-1])
    return Plot(say("lab.plots.losses"), summary, 1, lines)


def _line(name: str, values: Sequence[float]) -> Line:
    return Line(plain(name_of(name)), _YOUR_STYLE if name == YOURS else BELIEFS[name].style, _rounded(values))


def _rounded(values: Sequence[float]) -> list[float]:
    return [round(value, _PLACES) for value in values]
