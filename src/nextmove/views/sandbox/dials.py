"""A slider for each belief's setting, and for the prior's strength."""

from functools import partial

from nextmove.activities.drift.roster import BELIEFS
from nextmove.activities.drift.setup import Setup
from nextmove.activities.sandbox.dials import DIALS, OWNERS, dial
from nextmove.text.plain import say
from nextmove.views.kit.editors import Edit, ExactSlider
from nextmove.views.kit.widgets import Region
from nextmove.views.sandbox.changes import Ask, Change, of_setting


class Dials:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._sliders = {name: self._slider(name) for name in DIALS}
        self.layout = Region("dials", *self._sliders.values())

    def display(self, setup: Setup) -> None:
        for name, slider in self._sliders.items():
            slider.param.update(**dial(setup, name)._asdict())

    def settle(self) -> None:
        for slider in self._sliders.values():
            slider.settle()

    def _slider(self, name: str) -> ExactSlider:
        label = say(f"sandbox.fields.{name}")
        colour = f"var(--colour-{BELIEFS[OWNERS[name]].style})" if name in OWNERS else "var(--soft)"
        return ExactSlider(
            partial(self._edited, name),
            label=label,
            box_label=say("sandbox.typed", label=label),
            styles={"--colour": colour},
        )

    def _edited(self, name: str, edit: Edit) -> None:
        self._ask(dial_change(name, edit))


def dial_change(name: str, edit: Edit) -> Change:
    label = say(f"sandbox.fields.{name}") if "is_typed" in edit.details else None
    return Change(of_setting(name, edit.details["text"]), label, edit.gesture, edit.is_last, OWNERS.get(name))
