"""The lab's games. Their moves never depend on the learner's belief, so every belief meets the same ones."""

import random
from collections.abc import Callable, Sequence
from functools import cache

from nextmove.activities.drift.acting import Match, race
from nextmove.activities.drift.opponents import Opponent
from nextmove.activities.drift.scoring import Race, Round
from nextmove.activities.drift.setup import Setup
from nextmove.core.belief import Belief
from nextmove.core.phrases import Phrase

ROUNDS = 300
NAME = "it"
"""Of the one belief in each race."""


def built_in(name: str) -> Belief:
    """With the sandbox's usual settings."""
    return _setup("switch").roster.beliefs([name])[name]


@cache
def game(kind: str, seed: int) -> Sequence[Round]:
    """You play at random, except against the opponent who must be exploited before they adapt."""
    setup, exploits = _setup(kind), kind == "adaptive"
    beliefs = {setup.strategy.respond_to: built_in(setup.strategy.respond_to)} if exploits else {}
    return race(beliefs, setup.opponent, ROUNDS, seed, setup.strategy if exploits else None).rounds


def scored(belief: Belief, rounds: Sequence[Round]) -> Race:
    result = Race({NAME: belief})
    result.add(*rounds)
    return result


def excess(result: Race) -> float:
    return result.excess(NAME)[-1]


class Track:
    """Where a learner's code is raced. It knows which round is being played, for when that code fails."""

    def __init__(self, finished_game: Callable[[int], object]) -> None:
        """`finished_game` is told how many there have been."""
        self._finished_game, self._games = finished_game, 0
        self._playing: tuple[Phrase, int, Race] | None = None

    @property
    def round(self) -> int | None:
        return len(self._playing[2].rounds) + 1 if self._playing else None

    @property
    def place(self) -> Phrase | None:
        if not self._playing:
            return None
        return Phrase("lab.faults.place", round=self.round, opponent=self._playing[0], seed=self._playing[1])

    def race(self, belief: Belief, rounds: Sequence[Round], kind: str, seed: int) -> Race:
        result = self._begin(belief, kind, seed)
        result.add(*rounds)
        return self._end(result)

    def match(self, belief: Belief, opponent: Opponent, seed: int) -> Race:
        """Against the learner's own opponent."""
        result = self._begin(belief, "own", seed)
        for _ in Match(result, opponent, seed).play_out(ROUNDS):
            pass
        return self._end(result)

    def _begin(self, belief: Belief, kind: str, seed: int) -> Race:
        random.seed(seed)  # So that code which uses chance gives the same figures in the page and out of it.
        self._playing = Phrase(f"lab.kinds.{kind}"), seed, Race({NAME: belief})
        return self._playing[2]

    def _end(self, result: Race) -> Race:
        self._playing, self._games = None, self._games + 1
        self._finished_game(self._games)
        return result


@cache
def _setup(kind: str) -> Setup:
    return Setup({"opponent": kind, "rounds": str(ROUNDS)})
