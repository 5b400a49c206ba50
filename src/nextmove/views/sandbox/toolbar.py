"""Above the main plot: who the opponent is, what is plotted, and the luck."""

from collections.abc import Callable

from nextmove.activities.drift.setup import MAX_SEED, Setup
from nextmove.text.plain import plain, say
from nextmove.views.kit.widgets import Button, Line, Menu
from nextmove.views.sandbox.changes import Ask, Change, of_setting

_INLINE = ["menu", "inline"]
_JUMPY = ("pattern", "reactive")
"""Their truth changes in every round, so only a few rounds of it can be read."""


class Toolbar:
    def __init__(self, ask: Ask, looked: Callable[[], object]) -> None:
        """`looked` hears of another action, or another span of rounds."""
        self._ask, self._is_jumpy = ask, False
        self._kind = Menu(say("sandbox.opponent"), [], changed=self._chose, css_classes=_INLINE)
        self.action = Menu(say("sandbox.action"), [], changed=looked, css_classes=_INLINE)
        spans = {say(f"sandbox.spans.{span}"): span for span in ("all", "near")}
        self._span = Menu(say("sandbox.span"), spans, changed=looked, css_classes=_INLINE)
        again = Button(say("drift.experiment.again"), lambda: ask(Change(_on_next_seed, leaves_ghosts=False)))
        self.layout = Line(self._kind, self.action, self._span, again)

    @property
    def close_up(self) -> bool:
        return bool(self._span.value == "near")

    def display(self, setup: Setup) -> None:
        if (is_jumpy := setup.kind in _JUMPY) != self._is_jumpy:
            self._is_jumpy, self._span.value = is_jumpy, "near" if is_jumpy else "all"
        self._kind.param.update(
            options={say(f"drift.opponents.{kind}"): kind for kind in setup.kinds}, value=setup.kind
        )
        action = self.action.value if self.action.value in setup.actions else setup.actions[0]
        self.action.param.update(options={plain(one): one for one in setup.actions}, value=action)

    def _chose(self) -> None:
        self._ask(Change(of_setting("opponent", self._kind.value), leaves_ghosts=False))


def _on_next_seed(setup: Setup) -> Setup:
    return setup.changed(seed=str(setup.seed % MAX_SEED + 1))
