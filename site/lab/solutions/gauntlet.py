ACTIONS = ["rock", "paper", "scissors"]
DOUBT = 0.002  # Nobody's weight falls below this.


class Expert:
    """Counts that fade, kept apart by context."""

    def __init__(self, keep, context):
        self.keep, self.context = keep, context
        self.ledgers, self.weight = {}, 1

    def predict(self, seen, yours):
        context = self.context(seen, yours)
        self.counts = self.ledgers.setdefault(context, [0, 0, 0])
        total = sum(self.counts) + 3
        self.chances = [(n + 1) / total for n in self.counts]

    def learn(self, came):
        # Bayes' rule: predict well, and gain weight.
        self.weight *= self.chances[came]
        self.counts[:] = [n * self.keep for n in self.counts]
        self.counts[came] += 1


def predict(seen, yours, memory):
    if not seen:
        memory["experts"] = [
            Expert(1, lambda seen, yours: None),
            Expert(0.9, lambda seen, yours: None),
            Expert(1, lambda seen, yours: tuple(seen[-1:])),
            Expert(1, lambda seen, yours: tuple(yours[-1:])),
        ]
    experts = memory["experts"]
    for expert in experts:
        if seen:
            expert.learn(ACTIONS.index(seen[-1]))
        expert.predict(seen, yours)

    total = sum([expert.weight for expert in experts])
    mix = [0, 0, 0]
    for expert in experts:
        expert.weight = expert.weight / total + DOUBT
        for i in range(3):
            mix[i] += expert.weight * expert.chances[i]
    return mix
