"""How far predictions are from the truth. The truth always comes first."""

from typing import Any

import numpy as np

from ..checks import Array, real_array, require_aligned, require_finite
from ..errors import LinregError
from ..features.scaling import mean_and_deviation
from ..linalg.norms import column_norms


def _truth_and_errors(y_true: Any, y_pred: Any) -> tuple[Array, Array]:
    """Both as n by k, so that (n,) against (n, 1) cannot broadcast to n by n."""
    require_aligned(y_true=y_true, y_pred=y_pred)
    y, y_hat = real_array(y_true, "y_true"), real_array(y_pred, "y_pred")
    if not (
        y.size
        and 1 <= y.ndim <= 2
        and 1 <= y_hat.ndim <= 2
        and (len(y), y.size) == (len(y_hat), y_hat.size)
    ):
        raise LinregError(
            f"y_true has shape {y.shape} and y_pred {y_hat.shape}. Give one prediction for "
            "each value."
        )
    require_finite(y, "y_true")
    require_finite(y_hat, "y_pred")
    y = y.astype(float, copy=False).reshape(len(y), -1)
    return y, y - y_hat.reshape(y.shape)


def _rms(errors: Array) -> Array:
    return np.asarray(column_norms(errors) / np.sqrt(len(errors)))


def mean_absolute_error(y_true: Any, y_pred: Any) -> float:
    """The mean of |y - ŷ|."""
    return float(abs(_truth_and_errors(y_true, y_pred)[1]).mean())


def mean_squared_error(y_true: Any, y_pred: Any) -> float:
    """The mean of (y - ŷ)².

    >>> mean_squared_error([0, 1], [[0], [3]])
    2.0
    """
    return float(np.mean(_truth_and_errors(y_true, y_pred)[1] ** 2))


def root_mean_squared_error(y_true: Any, y_pred: Any) -> float:
    """The square root of the mean of (y - ŷ)², in the units of y. Several outputs are averaged."""
    return float(_rms(_truth_and_errors(y_true, y_pred)[1]).mean())


def r2_score(y_true: Any, y_pred: Any) -> float:
    """R² = 1 - RSS/TSS. Negative when worse than the mean, and NaN when y is constant.

    >>> round(r2_score([0, 1], [0, 2]), 12)
    -1.0
    """
    y, errors = _truth_and_errors(y_true, y_pred)
    _, deviation = mean_and_deviation(y)
    return float(np.mean(1 - (_rms(errors) / np.where(deviation > 0, deviation, np.nan)) ** 2))
