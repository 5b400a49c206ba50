"""What every control of the instrument asks for."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from nextmove.activities.drift.setup import Setup


class Change(NamedTuple):
    apply: Callable[[Setup], Setup]
    """It is given the setup from before the gesture, so no edit is lost or done twice."""
    typed_in: str | None = None
    """The name of the box, if it was typed. Should it be refused, the box keeps its text."""
    gesture: Hashable = None
    """None makes it a gesture of its own."""
    is_last: bool = True
    belief: str | None = None
    """The one that it is about, whose line must then be in view."""
    leaves_ghosts: bool = True


Ask: TypeAlias = Callable[[Change], object]


def of_setting(name: str, text: str) -> Callable[[Setup], Setup]:
    return lambda setup: setup.changed(**{name: text})
