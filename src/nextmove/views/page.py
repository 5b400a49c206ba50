"""What an activity knows of the page around it, and what it may ask of it."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from fractions import Fraction
from typing import Any

import param
from panel.viewable import Viewable

from nextmove.activities.links import Link
from nextmove.activities.saved.places import Place
from nextmove.activities.saved.work import SavedWork, Scope
from nextmove.core.phrases import Phrase
from nextmove.questions.marking import Verdict
from nextmove.text.numerals import percent
from nextmove.text.plain import plain


class Page(param.Parameterized):
    dark = param.Boolean(default=False)
    presenting = param.Boolean(default=False)
    saves_work = param.Boolean(default=True, doc="False when storage is blocked or full.")
    address = param.String(doc="The page's address without its fragment, for making links.")
    course = param.Dict(default={}, doc="What the site was built with, such as an assignment.")
    packaged = param.Boolean(default=False, doc="True in the single file and in the SCORM package.")
    learner = param.String(
        default=None, allow_None=True, doc="The learner's ID, if a course system gave one."
    )
    delivery = param.String(doc="What has become of the work in a course system: see course_system.toml.")
    keeps_storage = param.Boolean(default=False, doc="Whether the browser has promised not to clear it.")
    lab_news = param.Dict(default={}, doc="The latest of a run in the lab: see site/js/lab/runner.js.")

    def __init__(self, send: Callable[..., None]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.send = send
        """`send(kind, **details)` runs `pageCommands[kind]` in site/js/page/commands.js."""
        self.saved = SavedWork()
        """That of the current scope."""
        self.beside: Callable[[Scope], SavedWork] | None = None
        """Opens another scope, for an import that names one."""
        self.score: Callable[[SavedWork], Fraction] | None = None
        """What a course system would be told of some work."""
        self.link = Link("home")
        self.place: Place | None = None
        """The learner's own, in the lesson that is shown."""
        self.shows_model = False
        """Whether the step that is shown depends on the link's settings."""
        self.link_is_untouched = False
        """Whether the learner has changed nothing since the link was opened."""
        self.wants_workshop: list[Callable[[Any, Any], object]] = []
        """Those who wait for the page's answer to `with_workshop`, in order."""
        self._scratch = SavedWork()
        self._tasks: set[asyncio.Task[None]] = set()
        self.param.watch(lambda event: setattr(self, "_scratch", SavedWork()), "presenting")

    @property
    def is_at_work(self) -> bool:
        return bool(self._tasks)

    @property
    def work(self) -> SavedWork:
        """Where answers go. What is revealed on a projector is not the presenter's own work."""
        return self._scratch if self.presenting else self.saved

    @property
    def shows_own_place(self) -> bool:
        """Rather than the model of a link that was opened."""
        return self.place is not None and self.place.settings == self.link.model

    def update_link(self, **changes: str | None) -> None:
        """The learner changed these settings, and None drops one. The activity is not shown again.

        Give all the settings that belong together, since they replace the learner's earlier ones as a whole.
        """
        self.link, self.link_is_untouched = self.link.changed(changes), False
        if self.place:
            self.place.keep(changes)
        self.show_address()

    def show_address(self) -> None:
        link, is_own = self.link, self.shows_own_place
        step = link.settings.get("step")
        facts = {
            "own": is_own,
            "kept": self.saves_work and not self.presenting,
            "modelled": self.shows_model,
            "differs": link.model != (self.place.opening if self.place else {}),
        }
        self.send("settings", activity=link.activity, settings=link.model, step=step, **facts)
        hides_own = self.shows_model and self.link_is_untouched and self.place and self.place.hidden_by(link)
        to_own = Link(link.activity).changed({"step": step}), Phrase("page.open_own")
        self.notify("own", Phrase("page.own_is_kept") if hides_own else None, calm=True, link=to_own)

    def follow(self, link: Link) -> None:
        """Go there, as if the learner had clicked it."""
        self.send("follow", link=str(link))

    def next_step(self) -> None:
        self.send("step", by=1)

    def report_answer(self, question: str, typed: str, verdict: Verdict | None) -> None:
        """Tell an embedding page of an attempt that counted. No verdict means the solution was shown."""
        answer = {
            "activity": self.link.activity,
            "question": question,
            "answer": typed,
            "outcome": verdict.outcome.name.lower() if verdict else "shown",
            "mistakes": verdict.mistakes if verdict else (),
        }
        self.send("answered", answer=answer)

    def report_completion(self, score: Fraction, *, passed: bool) -> None:
        """Tell an embedding page that every part of an assignment has an answer."""
        result = {"score": float(percent(score)), "passed": passed}
        self.send("completed", activity=self.link.activity, result=result)

    def notify(
        self, subject: str, message: object, *, calm: bool = False, link: tuple[Link, Phrase] | None = None
    ) -> None:
        """A notice above the lesson. It replaces the last on the same subject, and None withdraws it."""
        way_out = link and {"href": str(link[0]), "label": plain(link[1])}
        self.send("notice", subject=subject, message=plain(message), calm=calm, link=way_out)

    def announce(self, *phrases: object) -> None:
        """Have a screen reader say this."""
        self.send("announce", message=plain([phrase for phrase in phrases if phrase], "sentences"))

    def focus(self, component: Viewable) -> None:
        self.send("focus", component=component)

    def scroll_to(self, component: Viewable) -> None:
        self.send("scroll", component=component)

    def download(self, name: str, content: bytes, media_type: str) -> None:
        self.send("download", name=name, type=media_type, content=content)

    def with_workshop(self, use: Callable[[Any, Any], object]) -> None:
        """Have the page send its own text and payload, which are large, and then call `use` with them.

        The text is None if the lab's editor, which a page starts without, could not be fetched.
        """
        self.wants_workshop.append(use)
        self.send("workshop")

    def print(self, html: str) -> None:
        self.send("print", html=html)

    def run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """At each pause its changes are painted and input is answered. Meanwhile no screen is made ahead."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()):
            self.send("error", details="".join(traceback.format_exception(error)))
