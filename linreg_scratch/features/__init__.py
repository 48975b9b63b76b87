"""Making columns: the intercept, indicators, standardized values and polynomial terms."""

from .coding import add_intercept, one_hot
from .polynomial import PolynomialFeatures
from .scaling import StandardScaler
from .splitting import k_folds, train_test_split

__all__ = [
    "PolynomialFeatures",
    "StandardScaler",
    "add_intercept",
    "k_folds",
    "one_hot",
    "train_test_split",
]
