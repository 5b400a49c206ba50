from dataclasses import dataclass, replace

from nextmove import Belief


@dataclass(frozen=True)
class Sticky(Belief):
    """Expects the last action again."""

    actions = ("rock", "paper", "scissors")
    last: int | None = None

    def odds(self):
        return [3 if i == self.last else 1 for i in range(3)]

    def learn(self, index):
        return replace(self, last=index)


belief = Sticky()
print(belief.observe("rock").predict())
