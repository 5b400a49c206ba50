"""Which saved work a link belongs to, and what the page shows of it around the activity."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from nextmove.activities.catalogue import WITH_PLACES, ticks
from nextmove.activities.links import Link
from nextmove.activities.saved.places import Place
from nextmove.activities.saved.record import Record
from nextmove.activities.saved.storage import Storage
from nextmove.activities.saved.work import Scope, Topic
from nextmove.core.phrases import Phrase
from nextmove.views.page import Page


class Visit:
    def __init__(self, page: Page, storage: Storage, site: str) -> None:
        self._page, self._storage, self._site = page, storage, site
        self._ticked: dict[str, Record] = {}
        self._unreadable: set[str] = set()
        page.beside = storage.open

    def inherit_places(self, openings: Mapping[str, str], bookmark: str) -> None:
        """In a course system, the place is its bookmark, which may come from another device."""
        if self._page.learner:
            lesson, _, query = bookmark.removeprefix("#").partition("?")
            work, places = self._page.saved, {lesson: query}
        else:
            work, places = self._storage.open(Scope(self._site)), self._storage.places_of_version_1
        for lesson in places.keys() & openings.keys():
            Place(work, lesson, openings[lesson]).inherit(places[lesson])

    @contextmanager
    def taking_input(self) -> Iterator[None]:
        """A step where the learner does something is their place, even if a link led there."""
        page = self._page
        before = dict(page.work.records)
        yield
        if page.place and page.work.records != before:
            page.place.move_to(page.link.settings["step"])

    def turn_to(self, link: Link, step: str | None, opening: str, is_own: bool, chooser: str) -> None:
        """With `is_own`, the learner's saved settings stand in for the link's.

        `chooser` says who chose the step: the "link", the "learner", or a "guess" at the saved one.
        """
        page, lesson = self._page, link.activity
        page.presenting = link.settings.get("present") == "1"
        if not page.learner:
            embed = link.settings.get("id", "")
            inherits = [embed, link.settings.get("was", embed)]
            page.saved = self._storage.open(Scope(self._site, embed=embed), inherits)
        page.place = place = Place(page.work, lesson, opening) if lesson in WITH_PLACES else None
        if place and step:
            if chooser == "learner":
                place.move_to(step)
            elif chooser == "guess" and place.step in dict(page.course["outline"][lesson]["steps"]):
                step = place.step
            if is_own:
                link = Link(lesson, {**place.settings, **link.flags})
        # `model=usual` has done its job by keeping the learner's own settings out.
        link = link.changed({"step": step, "model": None})
        page.link_is_untouched |= (lesson, link.model) != (page.link.activity, page.link.model)
        page.link = link

    def catch_up(self) -> None:
        """Bring the ticks, and any word of damage, into line with the saved work."""
        page = self._page
        for lesson in page.course["with_places"]:
            record = page.work[Topic(lesson)]
            if self._ticked.get(lesson) != record:
                done, complete = ticks(lesson, record)
                self._ticked[lesson] = record
                page.send("steps", activity=lesson, done=done, complete=complete)
        for key in page.saved.unreadable.keys() - self._unreadable:
            self._unreadable.add(key)
            cause = page.saved.unreadable[key].cause
            page.notify("unreadable", Phrase("page.unreadable_work", cause=cause))
