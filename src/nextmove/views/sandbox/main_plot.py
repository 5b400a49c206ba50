"""The predictions beside the truth, with the truth's handles over them."""

import param

from nextmove.activities.drift.drawing import STEPS, Drawing
from nextmove.activities.drift.opponents import JUMP, SLIDE
from nextmove.activities.drift.setup import Setup
from nextmove.core.phrases import Phrase
from nextmove.text.plain import say
from nextmove.views.drift import charts
from nextmove.views.drift.charts import Scene
from nextmove.views.kit.controls import script
from nextmove.views.kit.editors import Edit, Editor
from nextmove.views.kit.overlaid import OverlaidChart
from nextmove.views.page import Page
from nextmove.views.sandbox.changes import Ask, Change


class Handles(Editor):
    _esm = script("handles")

    handles = param.List()
    frame = param.List(default=[0, 0, 1, 1])
    rounds = param.Integer(default=1)
    steps = param.Integer(default=STEPS)
    keys = param.String(default=say("sandbox.handles.keys"))


class MainPlot:
    def __init__(self, page: Page, ask: Ask) -> None:
        self._ask, self._action = ask, 0
        self._handles = Handles(self._edited)
        title, rounds = Phrase("drift.plots.predictions", action=""), Phrase("drift.plots.round")
        self.chart = OverlaidChart(
            page, title, rounds, "var(--plot-height)", self._handles, is_captioned=True
        )
        self.settle = self._handles.settle

    def display(self, scene: Scene) -> None:
        charts.predictions(self.chart, scene)
        left, foot, right, top = self.chart.frame
        self._handles.frame = [left, foot * STEPS, right, top * STEPS]

    def show_handles(self, setup: Setup, action: str) -> None:
        self._action, drawing = setup.actions.index(action), setup.drawing
        handles = [self._handle(drawing, at) for at in range(len(drawing.handles))] if drawing else []
        self._handles.param.update(handles=handles, rounds=setup.rounds)

    def _handle(self, drawing: Drawing, at: int) -> dict[str, object]:
        way, number, rates = drawing.handles[at]
        facts = {"round": number, "action": drawing.actions[self._action], "rate": rates[self._action]}
        return {
            "way": way,
            "round": number,
            "step": float(rates[self._action] * STEPS),
            "label": say("sandbox.handles.name", number=at + 1),
            "text": say("sandbox.handles.state", case=way if at else "start", **facts),
        }

    def _edited(self, edit: Edit) -> None:
        details, at = edit.details, edit.details["at"]

        def redraw(drawing: Drawing) -> Drawing:
            if at is not None and at >= len(drawing.handles):  # It was on its way out.
                return drawing
            match details["deed"]:
                case "remove":
                    return drawing.removed(at)
                case "turn":
                    return drawing.with_way(at, SLIDE if drawing.handles[at].way == JUMP else JUMP)
            return drawing.dragged(at, self._action, details["round"], details["step"])

        self._ask(Change(lambda setup: setup.redrawn(redraw), None, edit.gesture, edit.is_last))
