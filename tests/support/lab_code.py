"""For each challenge, code that nearly passes, and what it must be told."""

from nextmove.activities.lab.drafts import solution


def changed(step, old, new):
    assert old in solution(step)
    return solution(step).replace(old, new)


NEAR_MISSES = {
    "count": (
        changed("count", "sum(counts.values())", "len(seen) or 3"),
        "The prior is left out of the total",
    ),
    "switch": (changed("forget", "WINDOW = 25", "WINDOW = 30"), "already lets go of the past"),
    "forget": (changed("forget", "WINDOW = 25", "WINDOW = 300"), "To pass, lose less than"),
    "react": (changed("react", "yours[i - 1] == yours[-1]", "yours[i] == yours[-1]"), "To pass, get below"),
    "fool": (changed("fool", "min(odds)", "max(odds)"), "Decayed sees through your opponent"),
    "gauntlet": (
        changed("gauntlet", "self.weight *= self.chances[came]", "pass"),
        "To pass, beat “By both last",
    ),
}
