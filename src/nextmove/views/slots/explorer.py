"""Free play: any model, evidence, event and experiment, with a simulation to compare."""

from panel.viewable import Viewable

from nextmove.activities import slots_lesson
from nextmove.activities.links import Link
from nextmove.activities.scenario import Scenario
from nextmove.core.slots import Event
from nextmove.documents.prose import say
from nextmove.views.controls import Fold
from nextmove.views.lesson import Lesson, Stage
from nextmove.views.scenario import ScenarioControls
from nextmove.views.slots.event import EventControls, event_in
from nextmove.views.slots.experiment import Experiment
from nextmove.views.slots.simulator import Simulator
from nextmove.views.widgets import Stack, Text, columns


class SlotsExplorer(Stage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        page = self._page
        self._scenario = slots_lesson.OPENING
        self._controls = ScenarioControls(page, self._changed)
        self._event = EventControls(page, lambda: self._changed(self._scenario))
        self._experiment = Experiment(page, self._restart_simulation)
        self._numbers = Text()
        self._simulator: Simulator | None = None
        simulation = Fold(say("slots.simulation.open"), self._make_simulator)
        controls_and_picture = columns(Stack(self._controls, self._event), self._experiment.layout)
        self.layout = Stack(controls_and_picture, self._numbers, simulation)

    def display(self, link: Link) -> None:
        self._draw(Scenario.from_link(link, slots_lesson.OPENING), event_in(link))

    def _draw(self, scenario: Scenario, event: Event) -> None:
        self._scenario = scenario
        self._controls.display(scenario)
        self._event.display(event)
        self._experiment.display(scenario, event)
        self._numbers.display(slots_lesson.four_numbers(scenario))
        self._restart_simulation()

    def _changed(self, scenario: Scenario) -> None:
        self._draw(scenario, self._event.value)
        self._page.announce(self._experiment.result)

    def _make_simulator(self) -> Viewable:
        self._simulator = Simulator(self._page)
        self._restart_simulation()
        return self._simulator.layout

    def _restart_simulation(self) -> None:
        if self._simulator:
            self._simulator.display(self._experiment.slots, self._event.value)
