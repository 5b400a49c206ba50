"""What is saved in this browser, in words."""

import re
from collections import Counter
from collections.abc import Mapping

from markupsafe import Markup

from nextmove.activities.catalogue import ACTIVITIES, label
from nextmove.activities.saved.backups import Imported
from nextmove.activities.saved.places import holds_a_model
from nextmove.activities.saved.record import Record
from nextmove.activities.saved.work import ASSIGNMENT, CODE, MYSTERIES, Topic, Unreadable
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import join, tag
from nextmove.documents.pictures import draw
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.text.plain import plain, say


def activity_of(topic: Topic) -> str:
    """The label under which a topic is listed. A lesson's place and its other models go with it."""
    if topic.is_assignment:
        return say("saved.assignment", id=topic.name.removeprefix(ASSIGNMENT), learner=topic.learner)
    name = "sandbox" if topic == MYSTERIES else re.split(r"\W", topic.name)[0]
    return plain(label(name)) if name in ACTIVITIES else topic.name


def listing(work: Mapping[Topic, Record], *, is_saved: bool) -> Markup:
    sizes: Counter[str] = Counter()
    places = {}
    for topic, record in work.items():
        sizes[activity_of(topic)] += 0 if topic.is_place else record.size
        if topic.is_place and topic != CODE:
            places[activity_of(topic)] = Phrase(f"saved.{'model' if holds_a_model(record) else 'place'}")
    if CODE in work:
        places[activity_of(CODE)] = Phrase("saved.code")
    header = (Phrase("saved.activity"), Phrase("saved.answers"), Phrase("saved.also"))
    rows = tuple((name, size, places.get(name, "–")) for name, size in sorted(sizes.items()))
    return join(
        None if is_saved else tag("p", say("saved.not_saving"), class_="feedback wrong"),
        draw(Table(Phrase("saved.caption"), header, rows)) if work else tag("p", say("saved.nothing")),
    )


def outcome_of(imported: Imported) -> list[Phrase]:
    said = [
        Phrase(f"saved.{'imported_for' if learner else 'imported'}", count=count, learner=learner)
        for learner, count in sorted(imported.answers.items())
    ]
    said += [Phrase("saved.imported_places")] * imported.places
    said += [Phrase("saved.left_out", count=imported.left_out)] * bool(imported.left_out)
    return said or [Phrase("saved.nothing_new")]


def unreadable(entries: Mapping[str, Unreadable]) -> Markup:
    causes = [tag("li", tag("code", key), " ", html(entry.cause)) for key, entry in entries.items()]
    return join(tag("p", html(Phrase("saved.unreadable"))), tag("ul", causes))
