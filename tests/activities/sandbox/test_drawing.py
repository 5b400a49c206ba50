from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nextmove import InputError, opponents, race
from nextmove.activities.drift.drawing import Drawing
from nextmove.activities.drift.setup import Setup
from nextmove.activities.links import MAX_LENGTH, Link

RPS = ("rock", "paper", "scissors")
TWICE = "7/10,1/5,1/10|jump,101,1/10,1/5,7/10|slide,201,1/2,1/2,0"
LOW, HIGH = {"a": "1/5", "b": "4/5"}, {"a": "4/5", "b": "1/5"}
ROUNDS = 30

EDITS = st.one_of(
    st.tuples(st.just("drag"), st.integers(-5, ROUNDS + 5), st.integers(0, 100)),
    st.tuples(st.just("click"), st.integers(1, ROUNDS), st.integers(0, 100)),
    st.tuples(st.just("type"), st.fractions(0, 1, max_denominator=12)),
    st.tuples(st.sampled_from(["remove", "jump", "slide"])),
)


def edited(drawing, at, action, edit):
    at, action = at % len(drawing.handles), action % len(drawing.actions)
    match edit:
        case "drag", number, steps:
            drawing = drawing.dragged(at, action, number, steps)
            assert abs(drawing.handles[at].rates[action] - Fraction(steps, 100)) <= Fraction(1, 200)
            return drawing
        case "click", number, steps:
            drawing = drawing.dragged(None, action, number, steps)
            assert number in [handle.round for handle in drawing.handles]
            return drawing
        case "type", rate:
            drawing = drawing.with_rate(at, action, str(rate))
            assert drawing.handles[at].rates[action] == rate
            return drawing
    return drawing.removed(at) if edit == ("remove",) else drawing.with_way(at, *edit)


def by_definition(handles, number):
    before = [handle for handle in handles if handle.round <= number][-1]
    after = next((handle for handle in handles if handle.round > number), None)
    if after is None or after.way == "jump":
        return list(before.rates)
    gone = Fraction(number - before.round, after.round - before.round)
    return [old + gone * (new - old) for old, new in zip(before.rates, after.rates, strict=True)]


@given(st.integers(2, 8), st.lists(st.tuples(st.integers(0, 9), st.integers(0, 7), EDITS), max_size=12))
def test_any_edits_give_an_opponent_who_travels_in_a_link_and_plays_the_line(count, edits):
    setup = Setup({"actions": " ".join("abcdefgh"[:count]), "rounds": str(ROUNDS)})
    for edit in edits:
        setup = setup.redrawn(lambda drawing, edit=edit: edited(drawing, *edit))
    arrived = Setup(Link.read(str(Link("sandbox", setup.settings))).settings)
    assert arrived.drawing == setup.drawing
    for number, played in enumerate(race({}, arrived.opponent, ROUNDS).rounds, 1):
        truth = [Fraction(odds, sum(played.truth.values())) for odds in played.truth.values()]
        assert truth == by_definition(setup.drawing.handles, number)


@pytest.mark.parametrize("kind", ["fixed", "switch", "gradual"])
def test_a_handle_added_to_a_preset_changes_no_move(kind):
    preset = Setup({"opponent": kind})
    drawn = preset.redrawn(Drawing.added).redrawn(lambda drawing: drawing.added(7))
    assert (drawn.kind, len(drawn.drawing.handles)) == ("drawn", len(preset.drawing.handles) + 2)
    first, second = ([one.theirs for one in race({}, setup.opponent).rounds] for setup in (preset, drawn))
    assert first == second


def test_the_luck_stays_when_the_truth_changes():
    before = Setup({})
    after = before.redrawn(lambda drawing: drawing.dragged(0, 0, 1, 80))
    old, new = ([one.theirs for one in race({}, setup.opponent).rounds] for setup in (before, after))
    assert old[150:] == new[150:]
    assert old != new
    assert all(now == "rock" for then, now in zip(old, new, strict=True) if then == "rock")


def test_a_row_can_be_typed_from_left_to_right():
    drawing = Setup({"actions": "a b c d"}).drawing
    for action, rate in enumerate(["1/7", "0,25", "1/3"]):
        drawing = drawing.with_rate(1, action, rate)
    assert list(map(str, drawing.handles[1].rates)) == ["1/7", "1/4", "1/3", "23/84"]


def test_a_handle_moved_sideways_keeps_its_rates_and_stays_between_its_neighbours():
    drawing = Drawing.read("1,0,0|jump,9,1/3,1/3,1/3|jump,20,0,0,1", RPS, 30)
    assert drawing.dragged(1, 0, 99, 33).text == "1,0,0|jump,19,1/3,1/3,1/3|jump,20,0,0,1"
    assert drawing.dragged(0, 0, 5, 50).text.startswith("1/2,1/4,1/4|jump,9,")


def test_a_drawing_outlasts_other_opponents_actions_and_lengths():
    setup = Setup({"path": TWICE, "keep": "1/2"})
    assert setup.changed(opponent="reactive").changed(opponent="drawn").drawing.text == TWICE
    assert setup.changed(actions="a, b").drawing.text == "7/10,3/10|jump,101,1/10,9/10|slide,201,1/2,1/2"
    assert [handle.round for handle in setup.changed(rounds="900").drawing.handles] == [1, 301, 601]
    assert [handle.round for handle in setup.changed(rounds="3").drawing.handles] == [1, 2, 3]
    with pytest.raises(InputError, match="has 3 handles"):
        setup.changed(rounds="2")


@pytest.mark.parametrize("actions", ["a b", "a b c d e f g h"])
def test_a_drawing_grows_only_as_far_as_its_link_can_be_opened(actions):
    def add_handles(setup):
        while True:
            try:
                setup = setup.redrawn(Drawing.added)
            except InputError as cause:
                return setup, str(cause)

    setup, message = add_handles(Setup({"actions": actions}))
    assert "no longer fit in a link" in message
    assert len(setup.drawing.handles) >= 40
    assert len(str(Link("sandbox", {**setup.settings, "moves": "r" * 300, "played": "r" * 100}))) < MAX_LENGTH


@pytest.mark.parametrize(
    "typed",
    [
        "0.7 0.2 0.1 | Jump 101 10% 20% 70% | SLIDE 201 .5 .5 0 |",
        "0,7; 0,2; 0,1|jump; 101; 0,1; 0,2; 0,7|slide;201;1/2;1/2;0",
    ],
)
def test_a_path_as_people_type_it(typed):
    assert Setup({"path": typed}).drawing.text == TWICE


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("|", "begins with a rate for each"),
        ("1/2,1/2", "begins with a rate for each of rock, paper, scissors"),
        ("1,0,0|hop,9,1,0,0", "“jump” or “slide”"),
        ("1,0,0|jump,9,1,0,0|jump,9,1,0,0", "from 10 to 300"),
        ("1,0,0|jump,301,1,0,0", "from 2 to 300"),
        ("1,0,0|jump,9,1,1,0", "sum to 2"),
        ("2,0,0", "The rate of rock must"),
    ],
)
def test_a_bad_path_names_its_cause(path, cause):
    for opponent in ("drawn", "fixed"):
        with pytest.raises(InputError, match=cause):
            Setup({"path": path, "opponent": opponent})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ([(9, HIGH)], "a way, a round and rates"),
        (("jump", 9, HIGH), "a way, a round and rates"),
        ([("jump", 9, HIGH), ("slide", 9, LOW)], "round of a change"),
        ([("jump", 9, {"a": 1})], "same actions"),
        ([("jump", 9, {"a": 0.5, "b": 0.5})], "0.5"),
    ],
)
def test_the_library_refuses_changes_of_the_wrong_shape(changes, cause):
    with pytest.raises(InputError, match=cause):
        opponents.Drawn(LOW, changes)


def test_a_switch_before_the_first_round():
    assert opponents.Switch(LOW, HIGH, at=0).rates_in(1)["a"] == Fraction(4, 5)
