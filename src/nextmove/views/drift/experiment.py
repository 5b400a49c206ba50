"""A guided experiment: commit to a guess, watch the game, and read what it showed."""

from collections.abc import Sequence
from itertools import chain

from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.runs import Run, start
from nextmove.activities.drift.setup import MAX_SEED, Setup
from nextmove.activities.links import Link
from nextmove.activities.marking import SHOW_SOLUTION
from nextmove.activities.phrases import Phrase
from nextmove.core.numbers import read_whole
from nextmove.documents.markup import tag
from nextmove.documents.prose import html, say
from nextmove.views.controls import Choice
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.job import Job, counted
from nextmove.views.drift.repeats import RepeatsView
from nextmove.views.drift.stage import RunStage
from nextmove.views.lesson import Lesson
from nextmove.views.widgets import Button, Line, Stack, Text


class ExperimentView(RunStage):
    """One view serves every experiment, so the plots are made once."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._experiment, self._seed = EXPERIMENTS["fixed"], 1
        self._shown: tuple[object, ...] = ()
        self._setups: dict[str, Setup] = {}
        self._runs: dict[str, Run] = {}
        self._prompt, self._complaint, self._verdict, self._explanation = Text(), Text(), Text(), Text()
        self._options = Choice(say("drift.experiment.guess"), {}, look="list")
        run = Button(say("drift.experiment.run"), self._guessed, "primary")
        self._guessing = Stack(self._options, Line(run), self._complaint)
        self._games = Choice(say("drift.experiment.game"), {}, self._show_game)
        self._job, self._repeats = Job(self._page), RepeatsView(self._page)
        self._results = Stack(self._verdict, self._explanation, self._games, self._run.layout)
        onward = Line(
            Button(say("marking.controls.next_step"), self._page.next_step, "primary"),
            self._repeats.button,
            Button(say("drift.experiment.again"), self._again),
            Button(say("drift.experiment.sandbox"), self._open_in_sandbox, "quiet"),
        )
        self._after_guess = Stack(self._results, self._job.layout, onward, self._repeats.layout)
        self.layout = Stack(self._prompt, self._guessing, self._after_guess)

    def display(self, link: Link) -> None:
        self._experiment = EXPERIMENTS[link.settings["step"]]
        name, _, seed = link.settings.get("trial", "").partition(",")
        self._seed = read_whole(seed, "The seed", 0, MAX_SEED) if name == self._experiment.id else 1
        self._refresh()

    def parts(self, step: str) -> Sequence[str]:
        return EXPERIMENTS[step].plots

    def advance(self) -> bool:
        if self._guess is not None:
            return False
        self._commit(self._options.value or SHOW_SOLUTION)
        return True

    @property
    def _guess(self) -> str | None:
        typed = self._page.progress[self._lesson.topic].typed(self._experiment.question.id)
        return typed[0] if typed else None

    def _refresh(self) -> None:
        experiment, guess = self._experiment, self._guess
        if self._shown == (experiment.id, self._seed, guess):
            return
        if self._shown[:1] != (experiment.id,) or guess is None:
            self._results.visible, self._runs = False, {}
            self._run.hide()
        self._shown = experiment.id, self._seed, guess
        self._prompt.display(tag("div", html(experiment.say("question")), class_="prompt"))
        self._guessing.visible, self._after_guess.visible = guess is None, guess is not None
        if guess is None:
            self._job.cancel()
            self._complaint.display()
            self._options.offer(experiment.guesses)
            self._options.choose()
        else:
            self._play(guess)

    def _play(self, guess: str) -> None:
        experiment = self._experiment
        self._setups = experiment.setups(self._seed)
        started = {name: start(setup, experiment.names) for name, setup in self._setups.items()}
        if self._games.value not in started:
            self._games.choose(next(iter(started)))
        self._offer_repeats()

        def explain() -> None:
            self._runs = {name: run for name, (run, _) in started.items()}
            verdict, why = experiment.explanation(guess, list(self._runs.values()))
            note = tag("p", html(Phrase("drift.experiment.seed", seed=str(self._seed))), class_="note")
            self._verdict.display(tag("div", html(verdict), class_="feedback"))
            self._explanation.display(why, note)
            self._results.visible, self._games.visible = True, len(started) > 1
            if len(started) > 1:
                self._games.offer({name: experiment.say(f"games.{name}") for name in started})
            self._show_game()
            self._page.announce(verdict, why)

        rounds = chain.from_iterable(work for _, work in started.values())
        length = sum(setup.rounds for setup in self._setups.values())
        self._job.start(counted(rounds, length), lambda: None, explain)

    def _show_game(self) -> None:
        if (run := self._runs.get(self._games.value)) is None:
            return
        names, strategy = self._experiment.names, self._setups[self._games.value].strategy
        scene = Scene(run, len(run.rounds), names[0], run.actions[0], strategy)
        scene.close_up = self._experiment.close_up
        self._offer_repeats()
        self._run.display(scene, self._experiment.plots)

    def _offer_repeats(self) -> None:
        experiment = self._experiment
        self._repeats.offer(
            self._setups[self._games.value], experiment.names, score="score" in experiment.plots
        )

    def _guessed(self) -> None:
        if self._options.value:
            self._commit(self._options.value)
            self._page.focus(self._prompt)
        else:
            self._complaint.complain(Phrase("marking.choose_one"))

    def _commit(self, guess: str) -> None:
        self._page.progress.add(self._lesson.topic, self._experiment.question.id, guess)
        self._lesson.tick_steps()
        self._refresh()

    def _again(self) -> None:
        self._seed = self._seed % MAX_SEED + 1
        self._page.update_link(trial=f"{self._experiment.id},{self._seed}")
        self._refresh()

    def _open_in_sandbox(self) -> None:
        setup = self._setups[self._games.value]
        changes = {**dict.fromkeys(setup.typed), **setup.settings, "step": "sandbox"}
        self._page.follow(self._page.link.changed(changes))
