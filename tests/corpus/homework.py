"""A student's right answers to the ready homeworks, as they would be typed over the stubs."""

import ast
import json

from . import IMPORTS, PLAIN, restyled

ANSWERS = {
    **PLAIN,
    **restyled("qr_least_squares__augmented_gram_schmidt"),
    "fit_report": """def fit_report(X, y):
    beta = qr_least_squares(X, y)
    r = y - X @ beta
    return dict(df=X.shape[0] - X.shape[1], rss=r @ r, beta=list(beta))""",
    "count_solutions": """def count_solutions(A, b):
    rank = np.linalg.matrix_rank
    return "none" if rank(np.c_[A, b]) != rank(A) else "many" if rank(A) < len(A.T) else "one\"""",
    "mean_mpg": 'mean_mpg = {k: np.mean(cars[cars["origin"] == k]["mpg"]) for k in cars["origin"]}',
    "slope": 'fit = ls.ols("mpg ~ weight", cars)\nslope = fit.params["weight"] * 1000',
    "r2": 'r2 = np.corrcoef(cars["mpg"], cars["weight"])[0, 1] ** 2',
    "interval": """new = fit.get_prediction({"weight": [new_weight]}).summary_frame()
interval = new["obs_ci_lower"][0], new["obs_ci_upper"][0]""",
    "most_influential": 'most_influential = cars["name"]'
    '[ls.influence(fit)["cooks_distance"].argmax()]',
    "japan_gap": """both = {"weight": [3000, 3000], "origin": ["usa", "japan"]}
japan_gap = np.diff(ls.ols("mpg ~ weight + origin", cars).predict(both))""",
    "elasticity": 'elasticity = np.polyfit(np.log(cars["weight"]), np.log(cars["mpg"]), 1)[0]',
    "holdout_rmse": """def holdout_rmse(formula, train, test):
    return np.mean((ls.ols(formula, train).predict(test) - test["mpg"]) ** 2) ** 0.5""",
    "RidgeModel": """class RidgeModel:
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        self.seen, self.intercept = X.copy(), y.mean()
        self.coef = ridge(standardize(X, X), y - y.mean(), self.alpha)
        return self

    def predict(self, X):
        return standardize(self.seen, X) @ self.coef + self.intercept""",
    "errors": """def rmses(X, y):
    fits = [RidgeModel(alpha).fit(X_train, y_train) for alpha in alphas]
    return [np.sqrt(np.mean((y - fit.predict(X)) ** 2)) for fit in fits]
errors = rmses(X_test, y_test)""",
    "best_alpha": "best_alpha = alphas[np.argmin(errors)]",
    "error_plot": """error_plot, ax = plt.subplots()
ax.semilogx(alphas, rmses(X_train, y_train), label="training")
ax.semilogx(alphas, errors, label="test")
ax.set(xlabel="alpha", ylabel="RMSE (mpg)")
ax.legend()
plt.show()""",
}
WRITING = "A penalty trades <b>variance</b> for bias."


def _filled(code, answers):
    lines = code.split("\n")
    for node in reversed(ast.parse(code).body):
        first = next((n.id for n in ast.walk(node) if isinstance(n, ast.Name)), "")
        if (name := getattr(node, "name", first)) in answers:
            lines[node.lineno - 1 : node.end_lineno] = [answers[name]]
    return "\n".join(lines).replace("import numpy as np", IMPORTS)


def completed(starter, **changes):
    """The text of a starter script or notebook, with the answers typed in."""
    text = starter.read_text(encoding="utf-8").replace("Write your answer here.", WRITING)
    if starter.suffix == ".py":
        return _filled(text, ANSWERS | changes)
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["source"] = _filled(cell["source"], ANSWERS | changes)
    return json.dumps(notebook)
