import re
from pathlib import Path

import pytest

from nextmove.activities.assignments.assignment import Assignment
from nextmove.commands.main import main
from nextmove.core.errors import InputError
from nextmove.publish.course import Course, read_course
from nextmove.site_files import SITE

FIXTURE = Path(__file__).parents[1] / "fixtures/formats/course-1.toml"
HOMEWORK = Assignment.compose(
    {"weights": 2, "ledger": 1}, key="a phrase only I know", attempts=2, pass_mark=70, title="Homework 3"
)
SET = '[assignment]\nkey = "k"\n'


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "course.toml").write_bytes(text.encode(encoding))
        return read_course(tmp_path / "course.toml")

    return read_text


def test_version_1_opens_whole():
    assert read_course(FIXTURE) == Course(
        "Games, week 3",
        ("worlds", "counts", "practice", "saved"),
        {
            "worlds": {"rates": "1/6,2/3", "prior": "2,1", "names": "Cautious,Bold", "seen": "S"},
            "counts": {"actions": "left,right", "prior": "0.5,0.5"},
        },
        HOMEWORK,
        70,
    )


def test_drift_brings_the_sandbox_and_its_model_is_the_sandboxs(read):
    course = read("activities = ['drift', 'practice']\nmodels.drift.keep = '1/2'")
    assert course.activities == ("drift", "sandbox", "practice", "saved")
    assert (course.models["sandbox"], course.for_page["lessons"]) == ({"keep": "1/2"}, ["drift"])
    course = read("activities = ['sandbox']\nmodels.sandbox.path = [[1, 0, 0], ['jump', 9, 0, 0.5, '1/2']]")
    assert (course.activities[0], course.models) == (
        "sandbox",
        {"sandbox": {"path": "1,0,0|jump,9,0,0.5,1/2"}},
    )


def test_a_file_saved_on_windows(read):
    text = FIXTURE.read_text(encoding="utf-8").replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig"):
        assert read(text.replace("Games", "拂颤蓖澳"), encoding).title == "拂颤蓖澳, week 3"
    for encoding in ("utf-16", "cp1252"):
        with pytest.raises(InputError, match="Expected UTF-8"):
            read(text.replace("Games", "Théorie"), encoding)


def test_an_empty_file_is_the_whole_workshop_and_a_link_is_an_assignment(read):
    assert read("# Nothing yet.") == Course()
    course = read(f'pass_mark = "80%"\nassignment.link = "https://example.org/{HOMEWORK.learners_link}"')
    assert (course.assignment.id, course.assignment.pass_mark) == (HOMEWORK.id, 80)


def test_the_manuals_examples_are_valid(read):
    examples = re.findall(r"```toml\n([^`]*)", (SITE / "docs/course-file.md").read_text(encoding="utf-8"))
    assert [read(example) != Course() for example in examples] == [True, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title = “Games”", "line 1.*straight quotes"),
        ("[models.worlds]\nrates = [1/4, 3/4]", "line 2.*straight quotes"),
        ("version = 2", "version: .* up to version 1"),
        ("titel = 'Games'", "titel: .*Did you mean title"),
        ("title = 3", "title: Expected text"),
        ("pass_mark = 0.6", "pass_mark: .*percentage.* from 0 to 100"),
        ("pass_mark = true", "pass_mark: Expected a number"),
        ("activities = 'worlds'", r"activities: Expected a list"),
        ("activities = []", "activities: The list is empty"),
        ("activities = ['world']", "activities: .*Did you mean worlds"),
        (f"activities = ['worlds']\n{SET}questions.weights = 1", 'activities: Expected "practice"'),
        ("activities = ['worlds']\nmodels.slots.seen = 'S'", 'models.slots: Expected "slots"'),
        ("models.practice.seen = 'S'", "models.practice: There is no such key"),
        ("models.worlds.rate = 1", "models.worlds.rate: .*Did you mean rates"),
        ("models.worlds.rates = ['1/4', '5/4']", "models.worlds.rates: .*between 0 and 1"),
        ("models.worlds.rates = ['0,25', '0,75']", "models.worlds.rates: .*has a comma"),
        (
            "models.slots = { prior = [1, 2, 3], rates = [0.1, 0.2], seen = 'S' }",
            "models.slots.prior: .*2 rates but 3",
        ),
        ("models.drift.size = 2\nmodels.sandbox.size = 3", "Expected these settings in models.sandbox"),
        ("models.counts.prior = [0, 1, 1]", "models.counts.prior: "),
        ("models.drift = { keep = 2, rounds = 50 }", "models.drift.keep: .*between 0 and 1"),
        ("assignment.questions.weights = 1", "assignment.key: Expected a phrase"),
        (SET, "assignment.questions: Choose at least one"),
        (f"{SET}questions.wieghts = 1", "assignment.questions.wieghts: .*They are: prior_prediction"),
        (f"{SET}questions.weights = 99", "assignment.questions.weights: .*from 0 to 30"),
        (f"{SET}questions.weights = 1\nattempts = 9", "assignment.attempts: .*from 1 to 5"),
        (f"{SET}questions.redrawn_type = 30", "assignment.attempts: .*Allow 2 attempts"),
        (f"{SET}questions.weights = 1\nsolutions = 'yes'", "assignment.solutions: Expected true or false"),
        (f"{SET}questions.weights = 1\npass_mark = 50", "assignment.pass_mark: Expected it at the top"),
        (f"{SET}link = '#practice'", "assignment.link: Expected it alone"),
        ("assignment.link = '#practice?v=1'", "assignment.link: .*incomplete"),
    ],
)
def test_a_mistake_is_reported_by_key(read, text, message):
    with pytest.raises(InputError, match=f"course.toml: .*{message}"):
        read(text)


def test_the_command_builds_a_course_without_its_key_and_a_mistake_loses_nothing(tmp_path, capsys):
    out, mistaken = tmp_path / "site", tmp_path / "course.toml"
    assert main(["build", str(FIXTURE), "--out", str(out)]) == 0
    assert str(HOMEWORK.instructors_link) in capsys.readouterr().out
    for name in ("index.html", "downloads/nextmove.html", "downloads/nextmove-scorm.zip"):
        content = (out / name).read_bytes()
        assert HOMEWORK.seal.encode() in content
        assert b"phrase" not in content.partition(b'"course": ')[2][:1000]
        assert b"<title>Games, week 3</title>" in content

    mistaken.write_text("titel = 'x'", encoding="utf-8")
    assert main(["build", str(mistaken), "--out", str(out)]) == 1
    assert "titel" in capsys.readouterr().err
    assert (out / "index.html").exists()
