"""The lab: a learner's own Python, raced and checked. None of it needs NumPy."""
