"""What every control of the instrument asks for."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from nextmove.activities.drift.setup import Setup


class Change(NamedTuple):
    apply: Callable[[Setup], Setup]
    """It is given the setup from before the gesture, so no edit is lost or done twice."""
    control: object = None
    """Its name, for a message if the change is refused."""
    gesture: Hashable = None
    """None makes it a gesture of its own."""
    is_last: bool = True
    belief: str | None = None
    """The one that it is about, whose line must then be in view."""
    leaves_ghosts: bool = True


Ask: TypeAlias = Callable[[Change], object]


def of_setting(name: str, text: str) -> Callable[[Setup], Setup]:
    return lambda setup: setup.changed(**{name: text})
