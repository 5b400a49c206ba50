"""A course file: a site's title, activities, models, assignment and pass mark."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from nextmove.activities import moved
from nextmove.activities.assignments.assignment import MAX_TITLE, Assignment, read_questions
from nextmove.activities.catalogue import ACTIVITIES, LESSONS, WITH_PLACES, lesson
from nextmove.activities.links import Link
from nextmove.core.errors import InputError, quoted
from nextmove.core.numbers import read_whole
from nextmove.core.phrases import Phrase
from nextmove.text.language import SPOKEN
from nextmove.text.plain import plain

VERSION = 1

_ALWAYS_THERE = "saved"
_KINDS = {str: "text in quotes", bool: "true or false", list: "a list in [ ]", dict: "a table"}

Kind = TypeVar("Kind", str, bool, list[Any], dict[str, Any])


@dataclass(frozen=True)
class Course:
    """With nothing given, this is the whole workshop."""

    title: str = SPOKEN["page.title"]
    activities: tuple[str, ...] = tuple(ACTIVITIES)
    models: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By activity, the link settings that it opens with."""
    assignment: Assignment | None = None
    pass_mark: int | None = None

    @property
    def for_page(self) -> dict[str, object]:
        """What Python in the page knows as `page.course`. It never holds the assignment's key."""
        lessons = [name for name in self.activities if name in LESSONS]
        facts: dict[str, object] = {"lessons": lessons, "models": self.models, "pass_mark": self.pass_mark}
        facts["with_places"] = [name for name in self.activities if name in WITH_PLACES]
        return facts | ({"assignment": self.assignment.learners_link.settings} if self.assignment else {})


def read_course(path: Path) -> Course:
    with _blaming(str(path)):
        try:
            # A decimal stays text, so 0.1 is exactly 1/10.
            table = tomllib.loads(path.read_text(encoding="utf-8-sig"), parse_float=str)
        except UnicodeDecodeError:
            raise InputError("Expected UTF-8 text. Save the file again, with that encoding.") from None
        except tomllib.TOMLDecodeError as cause:
            raise InputError(
                f'{cause}. Expected TOML, where text and fractions take straight quotes, as in "1/4".'
            ) from None
        return _course(table)


def _course(table: dict[str, Any]) -> Course:
    with _blaming("version"):
        if read_whole(_text(table.get("version", VERSION)), Phrase("fields.version"), 1) > VERSION:
            raise InputError(f"This copy of Next Move reads course files up to version {VERSION}.")
    _require_known(table, ("version", "title", "activities", "pass_mark", "models", "assignment"))
    with _blaming("title"):
        title = " ".join(_expect(str, table.get("title", Course.title)).split())
        if not 1 <= len(title) <= MAX_TITLE:
            raise InputError(f"Expected 1 to {MAX_TITLE} characters.")
    with _blaming("pass_mark"):
        pass_mark = _pass_mark(table["pass_mark"]) if "pass_mark" in table else None
    assignment = _assignment(table["assignment"], pass_mark) if "assignment" in table else None
    with _blaming("activities"):
        activities = _activities(table.get("activities", list(Course.activities)))
        if "practice" not in activities and (assignment or "teach" in activities):
            raise InputError('Expected "practice" in the list, because assignments open there.')
    return Course(title, activities, _models(table.get("models", {}), activities), assignment, pass_mark)


def _pass_mark(given: object) -> int:
    return read_whole(_text(given).rstrip("% "), "The pass mark is a percentage, so it", 0, 100)


def _activities(given: object) -> tuple[str, ...]:
    names = [_expect(str, name).strip().lstrip("#").lower() for name in _expect(list, given)]
    for name in names:
        if name not in Course.activities:
            raise InputError(
                f"{plain(quoted(name))} is not an activity. {_expected(name, Course.activities)}"
            )
    if not set(names) - {_ALWAYS_THERE}:
        raise InputError(f"The list is empty. {_expected('', Course.activities)}")
    if moved.FROM in names and moved.TO not in names:
        names.insert(names.index(moved.FROM) + 1, moved.TO)
    return tuple(dict.fromkeys([*names, _ALWAYS_THERE]))


def _models(given: object, activities: Collection[str]) -> dict[str, dict[str, str]]:
    with _blaming("models"):
        tables = _expect(dict, given)
    _require_known(tables, WITH_PLACES, "models.")
    for name in tables.keys() - activities:
        raise InputError(f'models.{name}: Expected "{name}" in the list of activities too.')
    if {moved.FROM, moved.TO} <= tables.keys():
        raise InputError(
            f"models.{moved.FROM}: Expected these settings in models.{moved.TO}, which they belong to."
        )
    models = {name: _model(name, table) for name, table in tables.items()}
    # Drift keeps the model too, since the places that learners saved there go by it.
    return models | ({moved.TO: models[moved.FROM]} if moved.FROM in models else {})


def _model(activity: str, given: object) -> dict[str, str]:
    plan = lesson(moved.TO if activity == moved.FROM else activity)
    known, read = plan.settings, plan.read
    with _blaming(f"models.{activity}"):
        table = _expect(dict, given)
    _require_known(table, known, f"models.{activity}.")
    settings: dict[str, str] = {}
    faults: dict[str, str | None] = {}
    for key in [key for key in known if key in table]:
        with _blaming(f"models.{activity}.{key}"):
            settings[key] = _setting(table[key])
        try:
            read(Link.read(str(Link(activity, settings))))
            faults[key] = None
        except InputError as cause:
            faults[key] = str(cause)
    # Settings depend on each other, so the one to blame is the first that brings the final fault about.
    if faults and (fault := list(faults.values())[-1]):
        raise InputError(f"models.{activity}.{next(key for key in faults if faults[key] == fault)}: {fault}")
    return settings


def _setting(given: object) -> str:
    """As a link writes it: commas between items, and bars between rows."""
    if not isinstance(given, list):
        return _text(given)
    if given and all(isinstance(row, list) for row in given):
        return "|".join(map(_setting, given))
    items = [_text(item) for item in given]
    for item in items:
        if "," in item:
            raise InputError(
                f"{plain(quoted(item))} has a comma. Expected one item in each pair of quotes, such as 0.25."
            )
    return ",".join(items)


def _assignment(given: object, pass_mark: int | None) -> Assignment:
    with _blaming("assignment"):
        table = _expect(dict, given)
    if "pass_mark" in table:
        raise InputError("assignment.pass_mark: Expected it at the top of the file, above the first [table].")
    _require_known(table, ("link", "key", "questions", "title", "attempts", "solutions"), "assignment.")
    if "link" in table:
        with _blaming("assignment.link"):
            return _linked_assignment(table, pass_mark)
    with _blaming("assignment.key"):
        if not (key := _expect(str, table.get("key", ""))).strip():
            raise InputError("Expected a phrase that learners cannot guess. It opens the worked solutions.")
    with _blaming("assignment.questions"):
        counts = _expect(dict, table.get("questions", {}))
    for family, count in counts.items():
        with _blaming(f"assignment.questions.{family}"):
            read_questions({family: 1 if count == 0 else _text(count)})
    with _blaming("assignment.questions"):
        read_questions(counts)
    terms: dict[str, Any] = {"key": key} | ({} if pass_mark is None else {"pass_mark": pass_mark})
    with _blaming("assignment.solutions"):
        terms["solutions"] = _expect(bool, table.get("solutions", False))
    with _blaming("assignment.title"):
        terms["title"] = _expect(str, table.get("title", ""))
        Assignment.compose(counts, attempts=1, **terms)
    with _blaming("assignment.attempts"):
        attempts: dict[str, Any] = {"attempts": _text(table["attempts"])} if "attempts" in table else {}
        return Assignment.compose(counts, **terms, **attempts)


def _linked_assignment(table: dict[str, Any], pass_mark: int | None) -> Assignment:
    if others := table.keys() - {"link"}:
        raise InputError(f"Expected it alone, since it holds the whole assignment. Remove {min(others)}.")
    link = Link.read(_expect(str, table["link"]))
    return Assignment.from_link(link if pass_mark is None else link.changed({"pass": str(pass_mark)}))


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    try:
        yield
    except InputError as cause:
        raise InputError(f"{key}: {cause}") from None


def _expect(kind: type[Kind], given: object) -> Kind:
    if not isinstance(given, kind):
        raise InputError(f"Expected {_KINDS[kind]}, not {plain(quoted(given))}.")
    return given


def _text(given: object) -> str:
    if isinstance(given, bool) or not isinstance(given, int | str):
        raise InputError(f"Expected a number, or text in quotes, not {plain(quoted(given))}.")
    return str(given)


def _require_known(table: Mapping[str, object], known: Collection[str], prefix: str = "") -> None:
    for key in table:
        if key not in known:
            raise InputError(f"{prefix}{key}: There is no such key. {_expected(key, known)}")


def _expected(given: str, known: Collection[str]) -> str:
    guess = "".join(f" Did you mean {close}?" for close in get_close_matches(given.lower(), list(known), n=1))
    return f"Expected one of: {', '.join(known)}.{guess}"
