"""Every row of published.csv."""

import csv
import re
from collections import Counter

import numpy as np
import published
import pytest

from linreg_scratch.checks import EPS
from linreg_scratch.course.helpers import agrees


@pytest.fixture(scope="module")
def rows(shared):
    with open(shared / "data" / "published.csv", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def holds(row, found):
    quantity, note = re.fullmatch(
        r"(.*?)(?: \((to the .*|lower bound|truncated|rows .*)\))?", row["quantity"]
    ).groups("")
    value, printed = found[quantity], row["printed"].replace(",", "").rstrip("%")
    if row["status"] == "match":
        if note.startswith("to the nearest"):
            return abs(value - float(printed)) <= int(note.split()[-1]) / 2
        return value >= float(printed) if note == "lower bound" else agrees(value, printed)
    # The reference is itself good to 1e-9. The one zero is a sum of 398 residuals of size 10 or so.
    right = value == pytest.approx(float(row["recomputed"]), rel=1e-9, abs=3980 * EPS)
    if row["status"] == "random_split":
        low, high = np.percentile([split[quantity] for split in found["splits"]], [2.5, 97.5])
        return right and low < float(printed) < high
    return right and not (row["status"] == "erratum" and agrees(value, printed))


@pytest.mark.parametrize("example", ["used_cars", "boston", "auto_mpg", "fuel", "sf_housing"])
def test_every_figure_is_recomputed(all_data, rows, example):
    found = getattr(published, example)()
    chosen = [row for row in rows if row["example"] == example and row["status"] != "no_data"]
    assert chosen and [row for row in chosen if not holds(row, found[row["model"]])] == []


def test_no_row_is_unaccounted_for(rows):
    assert Counter(row["status"] for row in rows) == {
        "match": 676,
        "rounding_noise": 12,
        "erratum": 6,
        "random_split": 10,
        "no_data": 15,
    }
    assert all("lsqft" in row["quantity"] for row in rows if row["status"] == "no_data")


@pytest.mark.xfail(
    run=False, reason="NOT CHECKED: 15 correlations with lot size need the raw housing file"
)
def test_the_correlations_with_lot_size(all_data, rows):
    found = published.sf_housing()["correlation"]
    assert all(
        agrees(found[row["quantity"]], row["printed"]) for row in rows if row["status"] == "no_data"
    )
