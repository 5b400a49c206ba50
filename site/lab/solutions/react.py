PRIOR = {"rock": 1, "paper": 1, "scissors": 1}


def predict(seen, yours):
    counts = dict(PRIOR)
    for i in range(1, len(seen)):
        # Only rounds that began as this one does.
        if yours[i - 1] == yours[-1]:
            counts[seen[i]] += 1
    return counts
