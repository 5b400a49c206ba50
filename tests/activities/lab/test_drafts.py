import time
from functools import partial
from itertools import count

import pytest

from nextmove import InputError
from nextmove.activities.lab.drafts import Drafts
from nextmove.activities.lab.limits import MAX_LENGTH
from nextmove.activities.saved import backups
from nextmove.activities.saved.work import CODE, MAX_VERSIONS, SavedWork


@pytest.fixture(autouse=True)
def ticking_clock(monkeypatch):
    monkeypatch.setattr(time, "time_ns", partial(next, count(10**15, 10**9)))


def typed(work, step, code):
    drafts = Drafts(work, step)
    for length in range(len(code) + 1):
        drafts.save(code[:length])
    return drafts


def test_a_sitting_keeps_one_version_and_an_import_loses_none():
    laptop, phone = SavedWork(), SavedWork()
    mine = typed(laptop, "count", "on the laptop")
    typed(phone, "count", "on the phone")
    for _ in range(2):
        backups.restore(laptop, backups.export(phone))
    assert mine.versions == ["on the phone", "on the laptop"]


def test_the_versions_of_each_step_are_bounded_and_two_tabs_agree_on_which_stay():
    tabs = SavedWork(), SavedWork()
    typed(tabs[0], "free", "old")
    for number in range(2 * MAX_VERSIONS):
        typed(tabs[number % 2], "count", str(number))
    for one, other in (tabs, tabs[::-1]):
        one.merge(CODE, other[CODE])
    assert tabs[0][CODE] == tabs[1][CODE]
    assert Drafts(tabs[0], "count").versions == [str(2 * MAX_VERSIONS - 1 - at) for at in range(MAX_VERSIONS)]
    assert Drafts(tabs[1], "free").latest == "old"


def test_copies_of_the_same_code_crowd_nothing_out():
    work = SavedWork()
    for code in ("mine", *["solution", "starter"] * MAX_VERSIONS):
        Drafts(work, "react").save(code)
    assert Drafts(work, "react").versions == ["starter", "solution", "mine"]


def test_code_is_carried_on_until_a_step_has_its_own_even_if_that_is_empty():
    work = SavedWork()
    typed(work, "count", "mine")
    assert Drafts(work, "forget").latest == "mine"
    typed(work, "switch", "")
    assert (Drafts(work, "forget").latest, Drafts(work, "count").latest) == ("", "mine")


def test_code_that_is_too_long_leaves_the_last_version():
    drafts = typed(SavedWork(), "free", "short")
    with pytest.raises(InputError, match="limit is 20,000"):
        drafts.save("#" * (MAX_LENGTH + 1))
    assert drafts.latest == "short"
