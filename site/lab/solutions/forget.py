PRIOR = {"rock": 1, "paper": 1, "scissors": 1}
WINDOW = 25


def predict(seen):
    counts = dict(PRIOR)
    # Only the latest actions have a say.
    for action in seen[-WINDOW:]:
        counts[action] += 1
    return counts
