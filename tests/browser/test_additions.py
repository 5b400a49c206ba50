"""A toy lesson and a toy belief, added as the manual says, are found everywhere."""

import json
import re

import pytest
from playwright.sync_api import expect

from nextmove.site_files import SITE
from tests.support.browsers import serving
from tests.support.copies import Copy
from tests.support.learner import Learner

COURSE = """
activities = ["coins", "drift", "practice", "teach"]
[models.sandbox]
head_start = 3
"""


def examples(heading):
    """The code blocks under a heading of the manual's page."""
    page = (SITE / "docs/extending.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## Adding")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("project"))
    code, lesson, words = examples("Adding a lesson")
    copy.replace("src/nextmove/activities/catalogue.py", '"counts", "drift")', '"counts", "drift", "coins")')
    copy.write("src/nextmove/activities/coins/__init__.py", "")
    copy.write("src/nextmove/activities/coins/lesson.py", code)
    copy.write("site/languages/en/lessons/coins.md", lesson)
    copy.write("site/languages/en/text/coins.toml", words)

    (declaration,) = examples("Adding a belief")
    copy.replace("src/nextmove/activities/drift/roster.py", '    "kinds": C', f'{declaration}    "kinds": C')
    for file, table, line in (
        ("drift", "beliefs", 'eager = "Eager"'),
        ("sandbox", "fields", 'head_start = "Eager: head start"'),
    ):
        copy.replace(f"site/languages/en/text/{file}.toml", f"[{table}]\n", f"[{table}]\n{line}\n")
    copy.replace("site/languages/en/text/fields.toml", "\nseed", '\nhead_start = "The head start"\nseed')

    copy.write("course.toml", COURSE)
    copy.nextmove("build", "course.toml")
    return copy


@pytest.fixture
def learner(project, new_profile):
    with serving(project.folder / "dist") as address:
        page = new_profile(address).new_page()
        page.goto(address)
        yield Learner(page).wait()


def test_a_lesson_is_offered_ticked_saved_and_embedded(learner):
    assert learner.visible("header nav a").all_inner_texts() == [
        "Coins",
        "Drift",
        "Sandbox",
        "Practice",
        "Teach",
    ]
    assert "Two heads running." in learner.visible(".lessons").inner_text()
    assert "Right." in learner.follow("Coins").answer("1/4")
    assert learner.go("#home").reload().visible(".lessons [data-complete] b").all_inner_texts() == ["Coins"]
    assert "Coins 1" in learner.go("#saved").screen
    learner.go("#teach?step=embed")
    assert "Coins" in learner.control("combobox", "Activity").locator("option").all_inner_texts()


def test_a_lesson_counts_in_the_score_of_its_package(project):
    score = """
from nextmove.activities.saved.storage import Storage
from nextmove.activities.saved.work import Topic
from nextmove.activities.scorm.launch import Handover, Launch
from nextmove.documents.packages import Workshop

course = Workshop(open("dist/index.html").read(), {}).settings["course"]
launch = Launch(Storage({}, lambda *entry: None), course, Handover("/", "s1001"))
launch.work.add(Topic("coins"), "twice", "1/4")
print(launch.coursework.grade(launch.work).score * len(launch.coursework.items))
"""
    assert project.python(score) == "1\n"


def test_a_belief_is_raced_drawn_set_and_explained(learner):
    box = learner.go("#sandbox").control("textbox", "Eager: head start")
    assert box.input_value() == "3"
    learner.fill("Eager: head start, typed", "-1").choose("Settings")
    assert "The head start must be" in learner.feedback
    learner.fill("Rounds (up to 1,000)", "2").control("slider", "Eager: head start").press("End")
    assert "head_start=20" in learner.wait().fragment
    expect(learner.page.get_by_text("In round 2, Eager gave")).to_be_attached()
    expect(learner.visible(".end-label.colour-5")).to_have_text("Eager")
    assert re.search(
        r"Eager, before round 1 .* rock 21 0 21/23", learner.press("Step back").choose("Ledger").screen
    )
    expect(learner.visible(".bead.colour-5")).to_be_visible()


def test_a_belief_is_raced_on_logs(project):
    project.write("log.txt", "rock paper rock")
    (game,) = json.loads(project.nextmove("analyse", "log.txt", "--json"))
    assert game["beliefs"]["eager"]["next_exact"] == {"paper": "7/10", "rock": "3/10"}
    assert "Eager" in project.nextmove("analyse", "log.txt")
