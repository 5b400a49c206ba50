PRIOR = {"rock": 1, "paper": 1, "scissors": 1}


def predict(seen, yours):
    counts = dict(PRIOR)
    # They played seen[i] just after your yours[i - 1].
    for i in range(1, len(seen)):
        counts[seen[i]] += 1
    return counts
