"""Settings that are typed. Each takes effect on Enter, or when its box is left."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from nextmove.activities.drift.setup import Setup
from nextmove.text.plain import say
from nextmove.views.kit.widgets import Field
from nextmove.views.sandbox.changes import Ask, Change, of_setting


class Fields:
    def __init__(self, ask: Ask, names: Iterable[str]) -> None:
        self._ask = ask
        self.each = {name: Field(say(f"sandbox.fields.{name}")) for name in names}
        self._shown = dict.fromkeys(self.each, "")
        self._entered: dict[str, str] = {}
        """What a box holds in place of its setting, having been refused or rewritten."""
        for name, field in self.each.items():
            field.param.watch(partial(self._enter, name), "value")

    def display(self, setup: Setup) -> None:
        """A box whose setting is as it was is left alone, since the learner may be typing in it."""
        for name in self.each:
            if self._shown[name] != (text := setup.shown[name]):
                self._fill(name, text)

    def settle(self) -> None:
        for name in list(self._entered):
            self._fill(name, self._shown[name])

    def _fill(self, name: str, text: str) -> None:
        self._shown[name] = text
        self._entered.pop(name, None)
        self.each[name].css_classes = ["field"]
        self.each[name].fill(text)

    def _enter(self, name: str, event: Any) -> None:
        if event.new != self._entered.get(name, self._shown[name]):
            self._entered[name], self.each[name].css_classes = event.new, ["field", "unanswered"]
            self._ask(Change(of_setting(name, event.new), self.each[name].label, leaves_ghosts=False))
