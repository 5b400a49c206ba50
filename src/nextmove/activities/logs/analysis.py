"""Racing every belief on a game from a log. The page and `nextmove analyse` both come here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from math import inf, log2

from nextmove.activities.drift.acting import race
from nextmove.activities.drift.roster import BELIEFS, Roster, lineup
from nextmove.activities.drift.scoring import Round
from nextmove.activities.drift.setup import Setup
from nextmove.activities.drift.watching import WatchedRace
from nextmove.activities.logs.log import Game
from nextmove.core.belief import Belief
from nextmove.core.dirichlet import Dirichlet
from nextmove.text.plain import plain, say


@dataclass(frozen=True)
class Result:
    bits_per_move: float | None
    """None in a game without moves."""
    impossible_at: int | None
    """The first move to which the belief gave probability 0."""
    odds: Sequence[int]
    """For the next move. By context, that is in the context of the last one."""


@dataclass(frozen=True)
class Findings:
    game: Game
    counts: Mapping[str, int]
    results: Mapping[str, Result]
    """From the belief that predicted best to the one that predicted worst."""
    leaders: Sequence[str]
    """More than one, where they lost the same."""
    has_alarm: bool
    rang_at: int | None

    @classmethod
    def of(cls, game: Game, scored: WatchedRace) -> "Findings":
        results = {}
        for name in scored.ranking():
            losses = scored.losses[name]
            per_move = scored.loss(name) / len(losses) if losses else None
            impossible_at = losses.index(inf) + 1 if per_move == inf else None
            results[name] = Result(per_move, impossible_at, scored.beliefs[name].odds())
        tally = Counter(game.moves)
        counts = {action: tally[action] for action in scored.beliefs["counts"].actions}
        return cls(game, counts, results, scored.leaders(), scored.watched is not None, scored.rang_at)

    @property
    def best(self) -> str | None:
        return next(iter(self.results)) if self.game.moves else None

    @property
    def even_guess(self) -> float:
        """The bits that a move costs when every action is given the same chance."""
        return log2(len(self.counts))

    @property
    def beats_even_guess(self) -> bool:
        losses = (result.bits_per_move for result in self.results.values())
        return any(bits is not None and bits < self.even_guess for bits in losses)


def analyse(game: Game, actions: tuple[str, ...]) -> Findings:
    scored = WatchedRace(contenders(game, actions))
    scored.add(*rounds_of(game))
    return Findings.of(game, scored)


def example() -> str:
    """A simulated log, with a game for each of three players."""
    players = {
        "s1001": {"opponent": "switch"},
        "s1002": {"opponent": "pattern"},
        "s1003": {"opponent": "fixed"},
    }
    lines = [",".join(say(f"logs.example.{heading}") for heading in ("player", "round", "move"))]
    for seed, (player, settings) in enumerate(players.items()):
        rounds = race({}, Setup({**settings, "rounds": "120"}).opponent, 120, seed).rounds
        lines += [f"{player},{number},{plain(played.theirs)}" for number, played in enumerate(rounds, 1)]
    return "\n".join(lines)


def contenders(game: Game, actions: tuple[str, ...]) -> Mapping[str, Belief]:
    names = lineup("their_last") if game.contexts is None else lineup("their_last", "context")
    left_out = too_slow_for(game)
    return _beliefs(actions, tuple(name for name in names if name not in left_out))


def too_slow_for(game: Game) -> dict[str, int]:
    """Each belief that is left out, and the most moves that it takes."""
    limits = {name: belief.most_moves for name, belief in BELIEFS.items() if belief.most_moves}
    return {name: most for name, most in limits.items() if len(game.moves) > most}


def rounds_of(game: Game) -> Iterator[Round]:
    return map(Round, game.moves, repeat(None), repeat(None), game.contexts or repeat(None))


@lru_cache(maxsize=4)
def _beliefs(actions: tuple[str, ...], names: tuple[str, ...]) -> Mapping[str, Belief]:
    """Beliefs are immutable, so thousands of short games can start from the same ones."""
    return Roster(Dirichlet(dict.fromkeys(actions, 1))).beliefs(names)
