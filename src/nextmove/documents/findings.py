"""What a log's analysis found: as a table and sentences, as text for a terminal, and as JSON."""

from collections.abc import Sequence
from math import inf
from typing import Any

from nextmove.activities.drift.roster import title
from nextmove.activities.drift.scoring import approximately
from nextmove.activities.logs.analysis import Findings, Result, too_slow_for
from nextmove.core.belief import shares
from nextmove.core.errors import quoted
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.questions.pictures import Table
from nextmove.text.numerals import in_full
from nextmove.text.plain import plain

_say = phrases_under("logs")
_SKIPS_NAMED = 5


def remarks(findings: Findings) -> list[Phrase]:
    """What was read, what was skipped, which belief did best and whether the alarm rang."""
    game = findings.game
    counts = tuple(_say("count", name=action, count=count) for action, count in findings.counts.items())
    said = [_say("moves", moves=len(game.moves), counts=counts)]
    if skipped := sorted(game.skipped.items(), key=lambda item: -item[1]):
        named = [
            _say("count", name=quoted(move) if move else _say("empty"), count=count)
            for move, count in skipped[:_SKIPS_NAMED]
        ]
        more = ["…"] if len(skipped) > _SKIPS_NAMED else []
        said.append(_say("skipped", count=sum(game.skipped.values()), which=(*named, *more)))
    if findings.best is None:
        return said
    leaders = tuple(map(title, findings.leaders))
    said.append(_say("best", belief=leaders[0]) if len(leaders) == 1 else _say("tied", beliefs=leaders))
    if not findings.beats_even_guess:
        said.append(_say("no_better", even=findings.even_guess))
    said += [_say("too_long", case=name, most=most) for name, most in too_slow_for(game).items()]
    if not findings.has_alarm:
        return said
    return [*said, _say("rang", move=findings.rang_at) if findings.rang_at else _say("silent")]


def table(findings: Findings) -> Table:
    rows = [
        (
            title(name),
            _loss(result),
            *(Phrase("drift.thousandths", value=chance) for chance in approximately(result.odds)),
        )
        for name, result in findings.results.items()
    ]
    header = (_say("belief"), _say("bits"), *(_say("next", action=action) for action in findings.counts))
    return Table(_say("caption"), header, tuple(rows))


def overview(games: Sequence[Findings]) -> Table:
    rows = [
        (
            findings.game.name,
            len(findings.game.moves),
            sum(findings.game.skipped.values()),
            findings.best and (title(findings.best) if len(findings.leaders) == 1 else _say("tie")),
            findings.best and _loss(findings.results[findings.best]),
            _alarm(findings),
        )
        for findings in games
    ]
    header = tuple(map(_say, ("game", "move_count", "skip_count", "best_belief", "bits", "alarm")))
    return Table(_say("overview"), header, tuple(rows))


def as_text(findings: Findings) -> str:
    heading = [] if findings.game.name is None else [plain(_say("heading", name=findings.game.name))]
    lines = [*heading, *map(plain, remarks(findings))]
    if findings.best:
        scores = table(findings)
        cells = [list(map(plain, row)) for row in (scores.header, *scores.rows)]
        first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
        lines += [
            "",
            *("  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells),
        ]
    # A log's own text must not be able to steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def as_data(findings: Findings) -> dict[str, Any]:
    """For JSON, which has no infinity: an infinite loss is null, beside the move that caused it."""
    game, actions = findings.game, list(findings.counts)
    return {
        "game": game.name,
        "moves": len(game.moves),
        "skipped": sum(game.skipped.values()),
        "skipped_values": game.skipped,
        "counts": findings.counts,
        "best": findings.best,
        "alarm": {"rang": bool(findings.rang_at), "at": findings.rang_at} if findings.has_alarm else None,
        "left_out": [*too_slow_for(game), *["alarm"] * (not findings.has_alarm)],
        "beliefs": {
            name: {
                "bits_per_move": None if result.bits_per_move == inf else result.bits_per_move,
                "infinite_loss_at": result.impossible_at,
                "next": dict(zip(actions, approximately(result.odds), strict=True)),
                "next_exact": dict(zip(actions, map(in_full, shares(result.odds)), strict=True)),
            }
            for name, result in findings.results.items()
        },
    }


def _loss(result: Result) -> Phrase:
    if result.impossible_at:
        return _say("infinite", move=result.impossible_at)
    return _say("loss", value=result.bits_per_move)


def _alarm(findings: Findings) -> Phrase:
    if not findings.has_alarm:
        return _say("alarm_left_out")
    return _say("alarm_at", move=findings.rang_at) if findings.rang_at else _say("alarm_silent")
