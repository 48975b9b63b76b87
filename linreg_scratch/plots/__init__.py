"""Plots on matplotlib. Each takes `ax`, returns a `Drawing`, and changes no global setting."""

from .canvas import COLOURS, Drawing
from .model import coefficients, contours, fit_line, lines_by_group, surface
from .residual import diagnostics, residuals, residuals_by_group
from .tables import correlations, validation_curve

__all__ = [
    "COLOURS", "Drawing", "coefficients", "contours", "correlations", "diagnostics", "fit_line",
    "lines_by_group", "residuals", "residuals_by_group", "surface", "validation_curve",
]  # fmt: skip
