from fractions import Fraction

PRIOR = {"rock": 1, "paper": 1, "scissors": 1}


def predict(seen):
    counts = dict(PRIOR)
    for action in seen:
        counts[action] += 1
    total = sum(counts.values())
    return {a: Fraction(counts[a]) / total for a in counts}
