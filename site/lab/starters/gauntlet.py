PRIOR = {"rock": 1, "paper": 1, "scissors": 1}


def predict(seen, yours, memory):
    # `memory` is a dict that lasts for one game.
    counts = memory.setdefault("counts", dict(PRIOR))
    if seen:
        counts[seen[-1]] += 1
    return counts
