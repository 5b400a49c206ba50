"""What a lesson's question depends on is in full view on a phone, and can be touched."""

PHONE = {"width": 360, "height": 700}
SMALLEST_TARGET = 24


def hidden_width(learner):
    return learner.visible(".table").evaluate("(table) => table.scrollWidth - table.clientWidth")


def smallest_side(targets):
    return targets.evaluate_all("(all) => Math.min(...all.flatMap((t) => [t.offsetWidth, t.offsetHeight]))")


def test_tables_fit_and_targets_can_be_touched(visit):
    learner = visit("#counts?counts=40,13,7", viewport=PHONE)
    assert "Raw frequency" in learner.screen
    assert hidden_width(learner) == 0

    learner.go("#drift?step=acting")
    for answer in ("1/4", "1/20"):
        learner.answer(answer)
        assert hidden_width(learner.press("Next question")) == 0
    assert smallest_side(learner.visible(".steps a")) >= SMALLEST_TARGET

    learner.go("#slots?step=two")
    assert smallest_side(learner.visible(".grid button")) >= SMALLEST_TARGET
