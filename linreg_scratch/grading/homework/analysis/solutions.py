"""Each student's data, and the answers. Keep this file from students."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

import linreg_scratch as ls
from linreg_scratch.grading import exercise, personal, variable

ALL_CARS = ls.load_dataset("auto_mpg")[["mpg", "weight", "model_year", "origin", "name"]]


@personal
def cars(rng: np.random.RandomState) -> Any:
    return ALL_CARS[rng.choice(len(ALL_CARS), 200, replace=False)]


@personal
def new_weight(rng: np.random.RandomState) -> int:
    return int(rng.randint(2000, 4500))


def line(cars: Any) -> Any:
    return ls.ols("mpg ~ weight", cars)


@variable(hints=['cars["origin"] == "usa" picks rows.'], lesson="categories#labels-are-not-amounts")
def mean_mpg(cars: Any) -> dict[str, float]:
    """Set `mean_mpg` to a dict from each origin to the mean mpg of its cars."""
    return {str(k): cars["mpg"][cars["origin"] == k].mean() for k in sorted(set(cars["origin"]))}


@variable(hints=["The coefficient is for one pound."], lesson="r_squared#a-summary-line-by-line")
def slope(cars: Any) -> Any:
    """Set `slope` to the change in mpg that the line predicts for 1,000 more pounds."""
    return 1000 * line(cars).params["weight"]


slope.mistake("this is for one pound, not 1,000", lambda cars: slope(cars) / 1000)
slope.mistake("the sign is lost: heavier cars have lower mpg", lambda cars: -slope(cars))
slope.mistake(
    "your line has no intercept", lambda cars: 1000 * ls.ols("mpg ~ 0 + weight", cars).params[0]
)


@variable(lesson="r_squared#better-than-what")
def r2(cars: Any) -> Any:
    """Set `r2` to the line's R²."""
    return line(cars).rsquared


r2.mistake("this is the adjusted R²", lambda cars: line(cars).rsquared_adj)


def limits(cars: Any, weight: int, kind: str) -> Any:
    frame = line(cars).get_prediction({"weight": [weight]}).summary_frame()
    return np.array([frame[f"{kind}_ci_lower"][0], frame[f"{kind}_ci_upper"][0]])


@variable(
    hints=["One car scatters about the line, so this is wider than the line's own interval."],
    lesson="intervals#a-tempting-mistake-using-the-line-s-interval-for-a-new-observation",
)
def interval(cars: Any, new_weight: int) -> Any:
    """Set `interval` to the lower and upper limits of the line's 95% prediction interval for one
    new car that weighs `new_weight` pounds."""
    return limits(cars, new_weight, "obs")


interval.mistake(
    "this is the interval for the mean of such cars, not for one car",
    lambda cars, new_weight: limits(cars, new_weight, "mean"),
)


@variable(lesson="residuals#influence-does-this-row-change-the-answer")
def most_influential(cars: Any) -> str:
    """Set `most_influential` to the name of the car with the largest Cook's distance from the
    line."""
    return str(cars["name"][np.argmax(ls.influence(line(cars))["cooks_distance"])])


most_influential.mistake(
    "this car has the largest residual, but not the most influence",
    lambda cars: str(cars["name"][np.argmax(abs(line(cars).resid))]),
)


@variable(
    hints=["The baseline is the first level."], lesson="categories#a-category-beside-a-number"
)
def japan_gap(cars: Any) -> Any:
    """Fit mpg on weight and origin, with no interaction. Set `japan_gap` to the predicted mpg of a
    Japanese car less that of an American car of the same weight."""
    params = ls.ols("mpg ~ weight + C(origin)", cars).params
    return params["C(origin)[T.japan]"] - params["C(origin)[T.usa]"]


japan_gap.mistake(
    "this compares Japan with Europe, which is the baseline",
    lambda cars: ls.ols("mpg ~ weight + C(origin)", cars).params["C(origin)[T.japan]"],
)
japan_gap.mistake(
    "this is the gap between the means, which does not hold weight fixed",
    lambda cars: mean_mpg(cars)["japan"] - mean_mpg(cars)["usa"],
)


@variable(lesson="logs#the-cars-in-logs")
def elasticity(cars: Any) -> Any:
    """Set `elasticity` to the slope of log(mpg) on log(weight): about the percentage by which mpg
    changes when weight rises by 1%."""
    return ls.ols("log(mpg) ~ log(weight)", cars).params[1]


def split(formula: str, seed: int) -> tuple[str, Any, Any]:
    rows = np.random.RandomState(seed).permutation(len(ALL_CARS))
    numbers = ALL_CARS[["mpg", "weight", "model_year"]]
    return formula, numbers[rows[:8]], numbers[rows[8:12]]


FORMULAS = ["mpg ~ weight", "mpg ~ log(weight)", "mpg ~ weight + model_year"]


@exercise(
    st.builds(split, st.sampled_from(FORMULAS), st.integers(0, 10**6)),
    hints=["fit.predict(test) gives the predictions."],
    lesson="overfitting#a-better-fit-and-a-worse-model",
)
def holdout_rmse(formula: str, train: Any, test: Any) -> Any:
    """Fit the formula, whose response is mpg, to the table `train`. Return the root mean squared
    error of its predictions for the table `test`."""
    return ls.root_mean_squared_error(test["mpg"], ls.ols(formula, train).predict(test))


holdout_rmse.mistake(
    "you fit to the test rows", lambda formula, train, test: holdout_rmse(formula, test, test)
)
holdout_rmse.mistake(
    "this is the error on the training rows",
    lambda formula, train, test: holdout_rmse(formula, train, train),
)
