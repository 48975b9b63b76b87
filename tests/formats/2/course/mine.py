from pathlib import Path

from hypothesis import strategies as st

from linreg_scratch.grading import exercise, personal, variable


@exercise(st.integers(1, 10**6))
def halves(n, parts=2):
    """Return a dict of the "share" and the "rest"."""
    return {"share": n // parts, "rest": n % parts}


@personal
def k(rng):
    return rng.randint(1000)


@variable(within=0.01)
def answer(k):
    """Set answer to k plus the offset."""
    return k + float(Path(__file__).with_name("offset.txt").read_text())
