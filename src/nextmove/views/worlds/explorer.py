"""Free play: observe, undo and reset, and watch the worlds divide."""

from nextmove.activities import worlds_lesson
from nextmove.activities.links import Link
from nextmove.activities.phrases import Phrase
from nextmove.activities.pictures import WorldsPicture
from nextmove.activities.scenario import PRESETS, Scenario
from nextmove.core.worlds import Worlds
from nextmove.views.lesson import Lesson, Stage
from nextmove.views.plots.chart import Curve, GrowingChart
from nextmove.views.scenario import ScenarioControls
from nextmove.views.widgets import Stack, Text, columns


class WorldsExplorer(Stage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        page = self._page
        self._controls = ScenarioControls(page, self._changed)
        self._worlds, self._numbers = Text(), Text()
        self._chart = GrowingChart(
            page, Phrase("worlds.explore.chart"), Phrase("worlds.explore.observations")
        )
        self.layout = columns(Stack(self._controls, self._worlds), Stack(self._numbers, self._chart))
        self._draw(PRESETS["opening"])

    def display(self, link: Link) -> None:
        scenario = Scenario.from_link(link, PRESETS["opening"])
        self._controls.display(scenario)
        self._draw(scenario)

    def _changed(self, scenario: Scenario) -> None:
        self._page.announce(self._draw(scenario))

    def _draw(self, scenario: Scenario) -> Phrase:
        self._worlds.display(WorldsPicture(Worlds(scenario.prior).observe(*scenario.seen)))
        self._numbers.display(*worlds_lesson.readout(scenario))
        weights, predictions = scenario.history()
        curves = [
            Curve(Phrase("worlds.explore.weight_of", type=name), path, style)
            for style, (name, path) in enumerate(weights.items())
        ]
        curves.append(Curve(Phrase("worlds.explore.prediction"), predictions, None, width=3))
        summary = Phrase("worlds.explore.summary", seen=scenario.evidence, prediction=predictions[-1])
        room = max(len(scenario.seen), 4)
        self._chart.display(range(len(predictions)), curves, summary, x_range=(-room / 50, room * 51 / 50))
        return summary
