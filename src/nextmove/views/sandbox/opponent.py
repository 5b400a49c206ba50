"""The opponent as a table of handles, or, for one who follows a rule, as that rule's settings."""

from nextmove.activities.drift.drawing import Drawing
from nextmove.activities.drift.opponents import WAYS
from nextmove.activities.drift.setup import OPPONENTS, Setup
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.text.plain import plain
from nextmove.views.kit.editors import Edit, Sheet
from nextmove.views.kit.widgets import Button, Line, Region, Text, View
from nextmove.views.sandbox.changes import Ask, Change
from nextmove.views.sandbox.fields import Fields

_say = phrases_under("sandbox.handles")


class OpponentPanel(View):
    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._ask = ask
        self._sheet = Sheet(self._edited, label=plain(_say("table")), css_classes=["prose", "figure"])
        self._add = Button(
            plain(_say("add")), lambda: ask(Change(lambda setup: setup.redrawn(Drawing.added)))
        )
        self._fields = Fields(ask, ("rates", "pattern", "strength"))
        self._rule, self._story = Line(*self._fields.each.values(), css_classes=["line", "figure"]), Text()
        self.layout = Region("inset", self._sheet, self._rule, self._add, self._story)

    def display(self, setup: Setup) -> None:
        drawing = setup.drawing
        self._sheet.visible = self._add.visible = drawing is not None
        self._rule.visible = drawing is None
        story = _say("about") if drawing else Phrase(f"sandbox.stories.{setup.kind}", **setup.shown)
        self._story.display(tag("p", html(story), class_="note"))
        if drawing:
            header = ["", *(plain(_say(name)) for name in ("way", "round")), *map(plain, setup.actions), ""]
            self._sheet.param.update(
                header=header, rows=[_row(drawing, at) for at in range(len(drawing.handles))]
            )
            return
        self._fields.display(setup)
        for name, field in self._fields.each.items():
            field.visible = name in OPPONENTS[setup.kind]

    def settle(self) -> None:
        self._sheet.settle()
        self._fields.settle()

    def _edited(self, edit: Edit) -> None:
        (at, column, label), text = edit.details["key"], edit.details["text"]

        def redraw(drawing: Drawing) -> Drawing:
            if at >= len(drawing.handles):  # Its row was on its way out.
                return drawing
            match column:
                case "remove":
                    return drawing.removed(at)
                case "way":
                    return drawing.with_way(at, text)
                case "round":
                    return drawing.with_round(at, text)
            return drawing.with_rate(at, column, text)

        self._ask(Change(lambda setup: setup.redrawn(redraw), label))


def _row(drawing: Drawing, at: int) -> list[object]:
    way, number, rates = drawing.handles[at]

    def cell(column: str | int, name: object, text: object, **more: object) -> dict[str, object]:
        label = plain(_say("cell", number=at + 1, column=name))
        return {"key": [at, column, label], "label": label, "text": str(text), **more}

    shares = [cell(column, action, rates[column]) for column, action in enumerate(drawing.actions)]
    if not at:
        return ["1", None, None, *shares, None]
    ways = [[one, plain(_say(f"ways.{one}"))] for one in WAYS]
    remove = cell("remove", _say("remove"), "✕", is_button=True)
    return [
        str(at + 1),
        cell("way", _say("way"), way, options=ways),
        cell("round", _say("round"), number),
        *shares,
        remove,
    ]
