"""How far a learner's code may go."""

MAX_LENGTH = 20_000
MAX_PRINTED = 10_000
MAX_SECONDS = 20
"""Without finishing a game."""
MAX_MEGABYTES = 256

FOR_THE_PAGE = {"printed": MAX_PRINTED, "seconds": MAX_SECONDS, "memory": MAX_MEGABYTES * 2**20}
