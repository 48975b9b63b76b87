# %% [markdown]
# # 2. Projection and the normal equations
#
# **There are infinitely many lines. How can we find the best one without searching?**
#
# Take just three observations. Then y is a single point in three-dimensional space, and so is
# each column of X. All the predictions Xβ that we could make fill a plane: the one that the two
# columns span. y is not in that plane, so we settle for the plane's nearest point.
#
# The way from a point to the nearest spot on a plane is straight down. So the residual y - Xβ
# must be at right angles to each column, and that gives one equation for each unknown:
#
# $$X^\mathsf{T}(y - X\beta) = 0, \quad\text{that is,}\quad X^\mathsf{T}X\beta = X^\mathsf{T}y$$
#
# "Normal" is an old word for perpendicular, and these are the *normal equations*.

# %%
import numpy as np

import linreg_scratch as ls
from linreg_scratch.course import panels, save, show
from linreg_scratch.plots import COLOURS

X = np.array([[1, 0], [1, 1], [1, 2]])
y = np.array([1, 4, 3])

beta = ls.linalg.solve(X.T @ X, X.T @ y)
fitted = X @ beta
r = y - fitted
print(f"β = {beta.round(4)}, r = {r.round(4)}, Xᵀr = {(X.T @ r).round(12) + 0}")
assert np.allclose(X.T @ r, 0)

# %% [markdown]
# Here is the same calculation as you would do it on paper.

# %%
show(ls.explain(X, y))

# %% [markdown]
# The two pictures below show the same thing. On the left each observation is a point. On the
# right each *variable* is an arrow, and we look along the plane, so that it appears as a line.

# %%
figure, (left, right) = panels(2)
left.plot(X[:, 1], fitted, color=COLOURS[0])
left.vlines(X[:, 1], fitted, y, color=COLOURS[1], linestyles="--")
left.scatter(X[:, 1], y, color="black", zorder=3)
left.set(xlabel="x", ylabel="y", title="Three points and their residuals")

along, across = np.sqrt(fitted @ fitted), np.sqrt(r @ r)
right.axhline(0, color="grey", linewidth=6, alpha=0.3)
for name, start, end, colour in [
    ("y", (0, 0), (along, across), "black"),
    ("Xβ", (0, 0), (along, 0), COLOURS[0]),
    ("r", (along, 0), (along, across), COLOURS[1]),
]:
    right.annotate("", end, start, arrowprops={"arrowstyle": "->", "color": colour, "lw": 2})
    right.text(*(np.add(start, end) / 2 + 0.15), name, color=colour, fontsize=13, va="bottom")
right.text(0, -0.45, "the plane of all Xβ, seen edge on", color="dimgrey")
right.set(xlim=(-0.3, along + 0.7), ylim=(-0.8, across + 1), aspect="equal")
right.set(title="One right-angled triangle")
right.axis("off")
save(figure, "projection")

# %% [markdown]
# **Predict:** one column of X is all ones, and r is perpendicular to it. What must the residuals
# add up to? And what does Pythagoras say about the three arrows?

# %%
print(f"Σr = {r.sum():.1g};  ‖y‖² = {y @ y:.4f} = {fitted @ fitted:.4f} + {r @ r:.4f}")
assert abs(r.sum()) < 1e-12 and np.isclose(y @ y, fitted @ fitted + r @ r)

# %% [markdown]
# ## A tempting mistake: admiring the residuals for summing to zero
#
# It feels like evidence that the model is right on average. It is only evidence that the
# arithmetic was done. Fit a line to a parabola, and both checks pass just as well.

# %%
x = np.arange(-3.0, 4)
hopeless = ls.ols("y ~ x", {"x": x, "y": x**2})
print(
    f"Σr = {hopeless.resid.sum():.1g}, xᵀr = {x @ hopeless.resid:.1g}, R² = {hopeless.rsquared:.3f}"
)
assert abs(hopeless.resid.sum()) < 1e-12 and hopeless.rsquared < 1e-12

# %% [markdown]
# To judge a model, compare its residuals with something that is *not* among its columns. That is
# the subject of lesson 4.
#
# **Read:** `linreg_scratch/linalg/elimination.py` and `triangular.py`. The steps printed above
# were observed from them.
#
# ## Exercises
#
# 1. Project the fitted values again, by calling `ls.lstsq(X, fitted)`. Explain the result.
# 2. Show that a line with an intercept always passes through (mean of x, mean of y).
# 3. Solve `linreg-scratch practice --seed 2` on paper, and then add `--solution`.
# 4. Write `back_substitute`, `solve` and `normal_equations`.
