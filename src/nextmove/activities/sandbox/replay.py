"""The sandbox's run, played again after each change. Only what the change touches is worked out."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from nextmove.activities.drift.roster import BELIEFS
from nextmove.activities.drift.runs import Run
from nextmove.activities.drift.scoring import Round
from nextmove.activities.drift.setup import Setup
from nextmove.core.belief import Belief


class _Part(NamedTuple):
    depends_on: Hashable
    run: Run
    work: Iterator[object]
    """What is left of it. Work that was dropped goes on from where it was, if it is wanted again."""


class Replay:
    def __init__(self) -> None:
        self._parts: dict[str, _Part] = {}
        """Each belief's own run, by name, and the game itself under no name."""
        self._names: Sequence[str] = ()
        self.finished: dict[str, Run] = {}
        """The run of each belief that the latest `work` has got through."""

    def work(self, setup: Setup) -> Iterator[None]:
        """A round at a time, and slow beliefs last."""
        self.finished, self._names, responding = {}, setup.names, setup.strategy.respond_to
        yield from self._update("", (setup.game, setup.seed), partial(setup.start, [responding]))
        game = self._parts[""].run
        self.finished[responding] = game
        beliefs = setup.roster.beliefs(name for name in setup.names if name != responding)
        for name in sorted(beliefs, key=lambda name: BELIEFS[name].most_moves is not None):
            heeds_you = BELIEFS[name].context in ("yours", "both")
            seen = tuple(Round(played.theirs, played.yours if heeds_you else None) for played in game.rounds)
            yield from self._update(
                name, (beliefs[name], seen), partial(_scoring, {name: beliefs[name]}, seen)
            )
            self.finished[name] = self._parts[name].run

    @property
    def run(self) -> Run | None:
        """Of the beliefs that are finished."""
        parts = {name: self.finished[name] for name in self._names if name in self.finished}
        return Run.joined(self._parts[""].run, parts) if parts else None

    def _update(
        self, name: str, depends_on: Hashable, begin: Callable[[], tuple[Run, Iterator[object]]]
    ) -> Iterator[None]:
        if name not in self._parts or self._parts[name].depends_on != depends_on:
            self._parts[name] = _Part(depends_on, *begin())
        return (None for _ in self._parts[name].work)


def _scoring(beliefs: Mapping[str, Belief], seen: Sequence[Round]) -> tuple[Run, Iterator[None]]:
    run = Run(beliefs)
    return run, map(run.add, seen)
