"""The lab's steps. Each races what the code defined, and no target is a number typed in here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from io import StringIO
from math import isclose, isinf, log2
from statistics import fmean
from typing import NamedTuple

from nextmove.activities.drift.opponents import Fixed
from nextmove.activities.drift.roster import title
from nextmove.activities.drift.scoring import Race
from nextmove.activities.drift.setup import OPPONENTS
from nextmove.activities.lab import counting, plots, targets
from nextmove.activities.lab.entrants import Names, belief_in, has_belief, has_opponent, opponent_in
from nextmove.activities.lab.games import NAME, ROUNDS, Track, built_in, excess, game, scored
from nextmove.activities.lab.plots import YOURS
from nextmove.activities.lab.report import Figures, Plot, Report
from nextmove.activities.lab.weights import ACTIONS
from nextmove.core.errors import quoted, refusal
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.text.plain import plain, say

_say = phrases_under("lab")
SEEDS = range(1, 4)
COUNTS = "counts"

_USUAL, _REACTING = ("fixed", "switch"), ("fixed", "reactive")
_SWITCH_AFTER = ROUNDS // 2
_STILL_WRONG_AFTER = 20
_LAST_ROUNDS = 50


class Challenge(NamedTuple):
    judge: Callable[[Names, Track], Report]
    against: Sequence[str] = _USUAL
    """The opponents in its plots."""
    games: int = 0
    """How many it plays, if they take long enough for a progress bar."""


def _count(names: Names, track: Track) -> Report:
    # First, since code that changes its own prior is soon past explaining. Quietly, since it asks hundreds of
    # times. And if it raises, so may the games, which can name the round and show what was printed.
    verdict = None
    with suppress(Exception), redirect_stdout(StringIO()):
        verdict = counting.check(names)
    drawn = _plots(_races(names, track, _USUAL, SEEDS[:1]))
    return _report(*(verdict or counting.check(names)), plots=drawn)


def _switch(names: Names, track: Track) -> Report:
    races = _races(names, track, _USUAL, SEEDS[:1])
    result, later = races["switch"][0], _SWITCH_AFTER + _STILL_WRONG_AFTER
    before, then = (result.predictions[NAME][number - 1][0] for number in (_SWITCH_AFTER, later))
    if isinf(excess(result)):
        return _report(False, _ruled_out(races), plots=_plots(races))
    case = "unlearned" if before <= 1 / 2 else "recovered" if then <= 1 / 2 else "wrong"
    first = result.excess(NAME)[_SWITCH_AFTER - 1]
    figures = {"before": before, "then": then, "first": first, "second": excess(result) - first}
    said = _say("switch.verdict", case=case, at=_SWITCH_AFTER, later=later, **figures)
    return _report(case == "wrong", [said], plots=_plots(races))


def _forget(names: Names, track: Track) -> Report:
    """A heavier prior also beats Counts a little, but only forgetting takes rock below a third."""
    races = _races(names, track, _USUAL, SEEDS)
    yours, counts = _means(races), _means_of_counts(races)
    late = fmean(
        chances[0] for result in races["switch"] for chances in result.predictions[NAME][-_LAST_ROUNDS:]
    )
    case = "behind"
    if _beats(yours["switch"], counts["switch"]):
        case = "ahead" if _beats(late, 1 / 3) else "clings"
    said = [_say("forget.verdict", case=case, yours=yours["switch"], counts=counts["switch"], late=late)]
    cost = yours["fixed"] - counts["fixed"]
    said += [_say("forget.cost", case="some" if cost > 0 else "none", cost=cost)] * (case == "ahead")
    return _report(
        case == "ahead", said + _ruled_out(races), _by_opponent({YOURS: yours, COUNTS: counts}), _plots(races)
    )


def _react(names: Names, track: Track) -> Report:
    """By half, since even a guess that ignores the game does slightly better than Counts here."""
    races = _races(names, track, _REACTING, SEEDS)
    yours, counts = _means(races), _means_of_counts(races)
    is_ahead = _beats(yours["reactive"], counts["reactive"] / 2)
    figures = {"yours": yours["reactive"], "counts": counts["reactive"], "half": counts["reactive"] / 2}
    said = [_say("react.verdict", case="ahead" if is_ahead else "behind", **figures)]
    return _report(
        is_ahead, said + _ruled_out(races), _by_opponent({YOURS: yours, COUNTS: counts}), _plots(races)
    )


def _fool(names: Names, track: Track) -> Report:
    if (victim := names.get("victim")) not in targets.RIVALS:
        raise refusal(
            "lab.errors.victim", given=quoted(victim), known=[f'"{name}"' for name in targets.RIVALS]
        )
    belief, chance = built_in(victim), Fixed(dict.fromkeys(ACTIONS, "1/3"))
    races = [track.match(belief, opponent_in(names), seed) for seed in SEEDS]

    def beyond_even(results: Iterable[Race]) -> float:
        return fmean(result.loss(NAME) for result in results) - ROUNDS * log2(len(ACTIONS))

    bits = beyond_even(races)
    said = [
        _say(
            "fool.verdict",
            case="fooled" if bits > 0 else "seen_through",
            belief=title(victim),
            bits=abs(bits),
        )
    ]
    if bits > 0:
        by_chance = beyond_even(track.match(belief, chance, seed) for seed in SEEDS)
        said.append(
            _say("fool.chance", case="more" if _beats(by_chance, bits) else "no_more", bits=by_chance)
        )
    drawn = [plots.of_chances("own", races[0].rounds, {victim: races[0]}), plots.of_losses(victim, races[0])]
    return _report(bits > 0, said, plots=drawn)


def _gauntlet(names: Names, track: Track) -> Report:
    races = _races(names, track, OPPONENTS, targets.SEEDS)
    means = {YOURS: _means(races), **targets.targets()}
    averages = {name: fmean(by_kind.values()) for name, by_kind in means.items()}
    best = min(targets.RIVALS, key=averages.__getitem__)
    is_ahead = _beats(averages[YOURS], averages[best])
    said = [
        _say(
            "gauntlet.verdict",
            case="ahead" if is_ahead else "behind",
            yours=averages[YOURS],
            belief=title(best),
            best=averages[best],
        )
    ]
    weakest = max(OPPONENTS, key=lambda kind: means[YOURS][kind] - means[best][kind])
    said += [_say("gauntlet.weakest", opponent=_say(f"kinds.{weakest}"))] * (not is_ahead)
    ranked = sorted(means, key=averages.__getitem__)
    figures = _by_opponent(
        {name: {"average": averages[name], **means[name]} for name in ranked}, targets.SEEDS
    )
    return _report(
        is_ahead,
        said + _ruled_out(races),
        figures,
        _plots({kind: races[kind] for kind in _USUAL}),
    )


def _free(names: Names, track: Track) -> Report:
    """Whatever the code defined is raced. It need define nothing."""
    seed, drawn = SEEDS[0], []
    if has_belief(names):
        drawn = _plots(_races(names, track, _USUAL, [seed]))
    if has_opponent(names):
        counts = track.match(built_in(COUNTS), opponent_in(names), seed)
        yours = {YOURS: track.race(belief_in(names), counts.rounds, "own", seed)} if has_belief(names) else {}
        drawn.append(plots.of_chances("own", counts.rounds, {**yours, COUNTS: counts}))
    return Report("ran", [] if drawn else [say("lab.free.nothing")], plots=drawn)


def _races(names: Names, track: Track, kinds: Iterable[str], seeds: Sequence[int]) -> dict[str, list[Race]]:
    return {
        kind: [track.race(belief_in(names), game(kind, seed), kind, seed) for seed in seeds] for kind in kinds
    }


def _means(races: Mapping[str, Sequence[Race]]) -> dict[str, float]:
    return {kind: fmean(map(excess, results)) for kind, results in races.items()}


def _means_of_counts(races: Mapping[str, Sequence[Race]]) -> dict[str, float]:
    return _means({kind: list(map(_counts_in, results)) for kind, results in races.items()})


def _counts_in(result: Race) -> Race:
    return scored(built_in(COUNTS), result.rounds)


def _ruled_out(races: Mapping[str, Sequence[Race]]) -> list[Phrase]:
    return [_say("ruled_out")] * any(map(isinf, _means(races).values()))


def _beats(bits: float, target: float) -> bool:
    """Counting in floats must not beat Counts by a rounding error."""
    return bits < target and not isclose(bits, target)


def _plots(races: Mapping[str, Sequence[Race]]) -> list[Plot]:
    return [
        plots.of_chances(kind, first.rounds, {YOURS: first, COUNTS: _counts_in(first)})
        for kind, (first, *_) in races.items()
    ]


def _by_opponent(means: Mapping[str, Mapping[str, float]], seeds: Sequence[int] = SEEDS) -> Figures:
    header = [say("drift.repeats.belief"), *(say(f"lab.kinds.{kind}") for kind in means[YOURS])]
    rows = [
        [plain(plots.name_of(name)), *(say("drift.tenths", value=bits) for bits in row.values())]
        for name, row in means.items()
    ]
    return Figures(say("lab.caption", last=seeds[-1]), header, rows)


def _report(
    has_passed: bool, said: Sequence[Phrase], figures: Figures | None = None, plots: Sequence[Plot] = ()
) -> Report:
    return Report("passed" if has_passed else "missed", list(map(plain, said)), figures, plots)


CHALLENGES = {
    "count": Challenge(_count),
    "switch": Challenge(_switch),
    "forget": Challenge(_forget),
    "react": Challenge(_react, _REACTING),
    "fool": Challenge(_fool, ()),
    "gauntlet": Challenge(_gauntlet, games=len(OPPONENTS) * len(targets.SEEDS)),
    "free": Challenge(_free),
}
