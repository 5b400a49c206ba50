victim = "decayed"


def play(seen):
    # `seen` holds this opponent's own actions so far.
    return "rock"
