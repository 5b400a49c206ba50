"""A guided experiment: commit to a guess, watch the game, and read what it showed."""

from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.setup import MAX_SEED
from nextmove.activities.drift.trials import Trial
from nextmove.activities.links import Link
from nextmove.core.numbers import read_whole
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.questions.marking import SHOW_SOLUTION
from nextmove.text.plain import say
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.repeats import RepeatsView
from nextmove.views.drift.run import RunStage
from nextmove.views.kit.controls import Choice
from nextmove.views.kit.job import Job, Progress
from nextmove.views.kit.widgets import Button, Line, Stack, Text
from nextmove.views.lesson import Lesson


class ExperimentView(RunStage):
    """One view serves every experiment, so the plots are made once."""

    parts = frozenset(plot for experiment in EXPERIMENTS.values() for plot in experiment.plots)

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._trial = Trial(EXPERIMENTS["fixed"], 1)
        self._explained: Trial | None = None
        self._ahead = Job(self._page)
        """Plays the game that will be asked for next."""
        self._shown: tuple[object, ...] = ()
        self._prompt, self._complaint, self._verdict, self._explanation = Text(), Text(), Text(), Text()
        self._options = Choice(say("drift.experiment.guess"), {}, look="list")
        run = Button(say("drift.experiment.run"), self._guessed, "primary")
        self._guessing = Stack(self._options, Line(run), self._complaint)
        self._games = Choice(say("drift.experiment.game"), {}, self._show_game)
        self._progress, self._repeats = Progress(self._page), RepeatsView(self._page)
        self._results = Stack(self._verdict, self._explanation, self._games, self._run.layout)
        onward = Line(
            Button(say("marking.controls.next_step"), self._page.next_step, "primary"),
            self._repeats.button,
            Button(say("drift.experiment.again"), self._again),
            Button(say("drift.experiment.sandbox"), self._open_in_sandbox, "quiet"),
        )
        self._after_guess = Stack(self._results, self._progress.layout, onward, self._repeats.layout)
        self.layout = Stack(self._prompt, self._guessing, self._after_guess)

    def display(self, link: Link) -> None:
        experiment = EXPERIMENTS[link.settings["step"]]
        name, _, typed = link.settings.get("trial", "").partition(",")
        seed = read_whole(typed, Phrase("fields.seed"), 0, MAX_SEED) if name == experiment.id else 1
        if (experiment, seed) != (self._trial.experiment, self._trial.seed):
            self._trial = Trial(experiment, seed)
        self._refresh()

    def advance(self) -> bool:
        if self._guess is not None:
            return False
        self._commit(self._options.value or SHOW_SOLUTION)
        return True

    @property
    def _guess(self) -> str | None:
        typed = self._page.work[self._lesson.topic].typed(self._trial.experiment.question.id)
        return typed[0] if typed else None

    def _refresh(self) -> None:
        trial, guess = self._trial, self._guess
        experiment = trial.experiment
        showing = experiment.id, trial.seed, guess, self._page.work.edition(self._lesson.topic)
        if self._shown == showing:
            return
        if self._shown[:1] != (experiment.id,) or guess is None:
            self._results.visible, self._explained = False, None
            self._run.hide()
        self._shown = showing
        self._prompt.display(tag("div", html(experiment.say("question")), class_="prompt"))
        self._guessing.visible, self._after_guess.visible = guess is None, guess is not None
        if guess is None:
            self._progress.cancel()
            self._complaint.display()
            self._options.offer(experiment.guesses)
            self._options.choose()
            self._ahead.start(trial.work)
            return
        if self._games.value not in trial.runs:
            self._games.choose(next(iter(trial.runs)))
        self._offer_repeats()
        self._ahead.cancel()
        if trial.is_played:
            self._progress.cancel()
            self._explain(trial, guess)
        else:
            self._progress.start(trial.work, lambda: None, lambda: self._explain(trial, guess))

    def _explain(self, trial: Trial, guess: str) -> None:
        experiment, self._explained = trial.experiment, trial
        verdict, why = experiment.explanation(guess, list(trial.runs.values()))
        note = tag("p", html(Phrase("drift.experiment.seed", seed=str(trial.seed))), class_="note")
        self._verdict.display(tag("div", html(verdict), class_="feedback"))
        self._explanation.display(why, note)
        self._results.visible, self._games.visible = True, len(trial.runs) > 1
        if len(trial.runs) > 1:
            self._games.offer({name: experiment.say(f"games.{name}") for name in trial.runs})
        self._show_game()
        self._page.announce(verdict, why)
        self._ahead.start(trial.following.work)

    def _show_game(self) -> None:
        if (trial := self._explained) is None:
            return
        experiment, run = trial.experiment, trial.runs[self._games.value]
        strategy = trial.setups[self._games.value].strategy
        scene = Scene(run, len(run.rounds), trial.focus, trial.action, strategy)
        scene.close_up = experiment.close_up
        self._offer_repeats()
        self._run.display(scene, experiment.plots)

    def _offer_repeats(self) -> None:
        experiment = self._trial.experiment
        self._repeats.offer(
            self._trial.setups[self._games.value], experiment.names, score="score" in experiment.plots
        )

    def _guessed(self) -> None:
        if self._options.value:
            self._commit(self._options.value)
            self._page.focus(self._prompt)
        else:
            self._complaint.complain(Phrase("marking.choose_one"))

    def _commit(self, guess: str) -> None:
        self._page.work.add(self._lesson.topic, self._trial.experiment.question.id, guess)
        self._refresh()

    def _again(self) -> None:
        self._trial = trial = self._trial.following
        self._page.update_link(trial=f"{trial.experiment.id},{trial.seed}")
        self._refresh()

    def _open_in_sandbox(self) -> None:
        setup = self._trial.setups[self._games.value]
        # With no model at all, the link would show the learner's own.
        self._page.follow(Link("sandbox", {**(setup.settings or {"model": "usual"}), "step": "sandbox"}))
