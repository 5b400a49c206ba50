"""The settings that have no slider or handle: the game itself, and how you play it."""

from nextmove.activities.drift.roster import CONTEXTS, title
from nextmove.activities.drift.setup import Setup, payoffs_as_text
from nextmove.text.plain import plain, say
from nextmove.views.kit.editors import Edit, Sheet
from nextmove.views.kit.widgets import Line, Menu, Region, View
from nextmove.views.sandbox.changes import Ask, Change, of_setting
from nextmove.views.sandbox.fields import Fields


class SettingsPanel(View):
    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._ask = ask
        self._fields = Fields(ask, ("actions", "rounds", "seed", "share"))
        self._menus = {name: self._menu(name) for name in ("context", "respond")}
        self._payoffs = Sheet(self._edited, label=say("sandbox.payoffs"))
        actions, rounds, seed, share = self._fields.each.values()
        rows = Line(actions, rounds, seed), Line(self._menus["context"], self._menus["respond"], share)
        self.layout = Region("inset even", Region("figure", *rows), self._payoffs)

    def display(self, setup: Setup) -> None:
        self._fields.display(setup)
        for (name, menu), beliefs in zip(self._menus.items(), (CONTEXTS, setup.names), strict=True):
            menu.param.update(
                options={plain(title(one)): one for one in beliefs}, value=setup.typed[name].lower()
            )
        rows = [
            [plain(yours), *(_cell(yours, theirs, payoff) for theirs, payoff in row.items())]
            for yours, row in setup.strategy.payoffs.table.items()
        ]
        header = [
            say("sandbox.payoffs"),
            *(say("sandbox.against", theirs=theirs) for theirs in setup.actions),
        ]
        self._payoffs.param.update(header=header, rows=rows)

    def settle(self) -> None:
        self._fields.settle()
        self._payoffs.settle()

    def _menu(self, name: str) -> Menu:
        def chose() -> None:
            self._ask(Change(of_setting(name, menu.value), leaves_ghosts=False))

        menu = Menu(say(f"sandbox.fields.{name}"), [], changed=chose, css_classes=["field"])
        return menu

    def _edited(self, edit: Edit) -> None:
        yours, theirs, label = edit.details["key"]

        def apply(setup: Setup) -> Setup:
            rows = [
                [
                    edit.details["text"] if (mine, action) == (yours, theirs) else payoff
                    for action, payoff in row.items()
                ]
                for mine, row in setup.strategy.payoffs.table.items()
            ]
            return setup.changed(payoffs=payoffs_as_text(rows))

        self._ask(Change(apply, label))


def _cell(yours: str, theirs: str, payoff: object) -> dict[str, object]:
    label = say("sandbox.payoff", yours=yours, theirs=theirs)
    return {"key": [yours, theirs, label], "label": label, "text": str(payoff)}
