"""What a learner's code enters for a game, as a `Belief` or an `Opponent` that the library can race."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import deepcopy
from inspect import signature
from typing import Any, Self

from nextmove.activities.drift.opponents import Odds, Opponent
from nextmove.activities.drift.scoring import Round
from nextmove.activities.lab.weights import ACTIONS, as_odds
from nextmove.core.belief import Belief
from nextmove.core.context import told
from nextmove.core.errors import quoted, refusal

Names = Mapping[str, Any]
"""What the code defined."""

_EXTRAS = ("yours", "memory")


class Entered(Belief):
    actions = ACTIONS
    source: str

    @abstractmethod
    def weights(self) -> object:
        """Just as the learner's code gives them."""

    def odds(self) -> list[int]:
        return as_odds(self.weights(), self.source)


class Function:
    """One game's calls of a learner's function. It is given copies of the past, and a memory of its own."""

    def __init__(self, names: Names, name: str) -> None:
        self._function, self._memory = names[name], dict[object, object]()
        parameters = list(signature(self._function).parameters.values()) if callable(self._function) else []
        self._wanted = [one.name for one in parameters[1:] if one.name in _EXTRAS]
        # One with a default is the learner's own setting, as in predict(seen, keep=0.9).
        if not parameters or any(
            one.name not in _EXTRAS and one.default is one.empty for one in parameters[1:]
        ):
            raise refusal("lab.errors.arguments", name=name)

    def __call__(self, seen: Sequence[str], yours: Sequence[object]) -> object:
        extras = {name: list(yours) if name == "yours" else self._memory for name in self._wanted}
        return self._function(list(seen), **extras)


class FromFunction(Entered):
    source = "predict"
    function: Function
    seen: tuple[str, ...] = ()
    yours: tuple[Hashable, ...] = ()

    def __init__(self, names: Names) -> None:
        self._set(function=Function(names, self.source))

    def weights(self) -> object:
        return self.function(self.seen, self.yours)

    def learn(self, index: int) -> Self:
        return self._with(seen=(*self.seen, ACTIONS[index]))


class FromBelief(Entered):
    source = "odds"
    belief: Belief

    def __init__(self, belief: Belief) -> None:
        self._set(belief=belief)

    def weights(self) -> object:
        odds = self.belief.odds()
        is_list = isinstance(odds, Sequence) and len(odds) == len(ACTIONS)
        return dict(zip(self.belief.actions, odds, strict=True)) if is_list else odds

    def learn(self, index: int) -> Self:
        learned = self.belief.learn(self.belief.index(ACTIONS[index]))
        if not isinstance(learned, Belief):
            raise refusal("lab.errors.unlearned")
        return self._with(belief=learned)


@told.register
def _(entered: FromFunction, **news: Hashable) -> Belief:
    return entered._with(yours=(*entered.yours, news["yours"]))


@told.register
def _(entered: FromBelief, **news: Hashable) -> Belief:
    return entered._with(belief=told(entered.belief, **news))


class EnteredOpponent(Opponent):
    actions = ACTIONS

    def __init__(self, choose: Callable[[Sequence[Round]], object], source: str) -> None:
        self._choose, self._source = choose, source

    def odds(self, history: Sequence[Round]) -> Odds:
        """One action by its name stands for certainty."""
        given = self._choose(history)
        if isinstance(given, str) and given not in ACTIONS:
            raise refusal("lab.errors.no_action", source=self._source, given=quoted(given))
        weights = [int(action == given) for action in ACTIONS] if given in ACTIONS else given
        return dict(zip(ACTIONS, as_odds(weights, self._source), strict=True))


def has_belief(names: Names) -> bool:
    return "predict" in names or "belief" in names


def has_opponent(names: Names) -> bool:
    return "play" in names or "opponent" in names


def belief_in(names: Names) -> Entered:
    """Fresh, for one game."""
    return FromFunction(names) if "predict" in names else FromBelief(_instance(names, "belief", Belief))


def opponent_in(names: Names) -> Opponent:
    """Fresh, for one game."""
    if "play" in names:
        play = Function(names, "play")
        return EnteredOpponent(
            lambda past: play([one.theirs for one in past], [one.yours for one in past]), "play"
        )
    opponent = _instance(names, "opponent", Opponent)
    return EnteredOpponent(lambda past: opponent.odds(list(past)), "odds")


def _instance(names: Names, name: str, kind: type) -> Any:
    if not isinstance(found := names.get(name), kind):
        raise refusal("lab.errors.absent", case=name)
    if sorted(map(str, getattr(found, "actions", ()))) != sorted(ACTIONS):
        raise refusal("lab.errors.actions", name=name)
    return deepcopy(found)
