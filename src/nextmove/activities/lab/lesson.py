"""#lab has no questions and no score. A step is ticked once its code has passed."""

from nextmove.activities.catalogue import LessonPlan

STEPS = ("count", "switch", "forget", "react", "fool", "gauntlet")
PASSED = "passed"

LESSON = LessonPlan(dict, played=lambda record: [step for step in STEPS if record.typed(step)], to_play=STEPS)
