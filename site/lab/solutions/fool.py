from nextmove import Decayed, Dirichlet

victim = "decayed"
PRIOR = Dirichlet({"rock": 1, "paper": 1, "scissors": 1})


def play(seen, memory):
    # Keep a copy of the victim, and play what it expects least.
    copy = memory.get("copy", Decayed(PRIOR, "19/20"))
    memory["copy"] = copy = copy.observe(*seen[-1:])
    odds = copy.odds()
    return copy.actions[odds.index(min(odds))]
