"""#sandbox: the instrument, two games to play by hand, and your own log."""

from collections.abc import Mapping
from typing import ClassVar

from nextmove.views.lesson import Lesson, Stage
from nextmove.views.sandbox.instrument import Instrument
from nextmove.views.sandbox.log import LogView
from nextmove.views.sandbox.play import MirrorView, MysteryView


class Sandbox(Lesson):
    stages: ClassVar[Mapping[str, type[Stage]]] = {
        "sandbox": Instrument,
        "diagnose": MysteryView,
        "mirror": MirrorView,
        "log": LogView,
    }


ACTIVITY = Sandbox
