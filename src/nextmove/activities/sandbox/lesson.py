"""What a course file may set in #sandbox. It asks nothing that counts towards a score."""

from nextmove.activities.catalogue import LessonPlan
from nextmove.activities.drift.setup import Setup

LESSON = LessonPlan(dict, Setup({}).typed, lambda link: Setup(link.settings))
