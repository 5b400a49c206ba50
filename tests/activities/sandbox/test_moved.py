"""What was stored while the sandbox was part of Drift."""

import time
from functools import partial
from itertools import count

from nextmove.activities.saved import backups
from nextmove.activities.saved.places import Place
from nextmove.activities.saved.work import SavedWork, Topic


def test_a_place_of_release_1_opens_in_the_sandbox():
    work = SavedWork()
    Place(work, "drift", "size=5").inherit("step=mirror&keep=1/2&size=5&moves=rrp")
    place = Place(work, "sandbox", "size=5")
    assert (place.step, place.settings) == ("mirror", {"keep": "1/2", "size": "5", "moves": "rrp"})


def test_an_old_export_arrives_later_changes_win_and_a_reset_clears_both(monkeypatch):
    monkeypatch.setattr(time, "time_ns", partial(next, count(10**15, 10**9)))
    old, work = SavedWork(), SavedWork()
    drift = Place(old, "drift")
    for changes in ({"keep": "1/2", "seed": "3"}, {"moves": "rs"}, {"trial": "fixed,2"}):
        drift.keep(changes)
    drift.move_to("alarm")
    backups.restore(work, backups.export(old))
    place = Place(work, "sandbox")
    assert (place.step, place.settings) == (None, {"keep": "1/2", "seed": "3", "moves": "rs"})
    place.keep({"keep": None, "seed": "4"})
    assert place.settings == {"seed": "4", "moves": "rs"}
    work.reset(Topic("sandbox/place"))
    assert (place.settings, Place(work, "drift").step) == ({}, "alarm")
