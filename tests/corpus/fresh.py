"""Wrong functions written by a model that had seen only the starter file, after the diagnoses.

They are for measuring, in benchmarks/diagnosis.py. Do not tune to them. Bugs are model-labelled.
"""

import itertools
import math

import numpy as np


# BUG: returns the scalar projection times y's own direction instead of x's direction
def project__along_y(y, x):
    length_x = math.sqrt(sum(a * a for a in x))
    length_y = math.sqrt(sum(a * a for a in y))
    shadow = sum(a * b for a, b in zip(x, y)) / length_x
    return np.array([shadow * a / length_y for a in y])


# BUG: divides by the length of x instead of its squared length
def project__norm_once(y, x):
    top = np.dot(x, y)
    bottom = np.linalg.norm(x)
    return (top / bottom) * x


# BUG: gets the length by Pythagoras, losing the sign when the angle is obtuse
def project__unsigned_length(y, x):
    u = x / np.linalg.norm(x)
    perp = y - (u @ y) * u
    length = np.sqrt(max(np.linalg.norm(y) ** 2 - np.linalg.norm(perp) ** 2, 0.0))
    return length * u


# BUG: multiplies the sum of A's row by the sum of B's column instead of summing the products
def matmul__product_of_sums(A, B):
    answer = []
    for row in A:
        line = []
        for j in range(len(B[0])):
            line.append(float(sum(row) * sum(B[:, j])))
        answer.append(line)
    return np.array(answer)


# BUG: the running total is reset once per row, not once per entry
def matmul__total_per_row(A, B):
    m, n = A.shape
    p = B.shape[1]
    C = np.zeros((m, p))
    for i in range(m):
        total = 0.0
        for j in range(p):
            for k in range(n):
                total += A[i, k] * B[k, j]
            C[i, j] = total
    return C


# BUG: the sparsity shortcut skips entries of A that are not positive, not only zeros
def matmul__skips_negatives(A, B):
    C = np.zeros((A.shape[0], B.shape[1]))
    # only visit the entries of A that contribute
    for i, k in np.argwhere(A > 0):
        C[i] += float(A[i, k]) * B[k]
    return C


# BUG: substitutes b instead of the solved x; ALSO: adds the terms instead of subtracting them
def back_substitute__b_and_plus(R, b):
    n = len(b)
    x = [0.0] * n
    i = n - 1
    while i >= 0:
        value = b[i]
        for j in range(i + 1, n):
            value = value + R[i][j] * b[j]
        x[i] = value / R[i][i]
        i = i - 1
    return np.array(x)


# BUG: missing brackets, so only the sum is divided by the diagonal (last entry done separately)
def back_substitute__brackets(R, b):
    n = R.shape[0]
    x = np.zeros(n)
    x[-1] = b[-1] / R[-1, -1]
    for i in range(n - 2, -1, -1):
        x[i] = b[i] - R[i, i + 1 :] @ x[i + 1 :] / R[i, i]
    return x


# BUG: scales to a unit diagonal by dividing R's columns instead of its rows
def back_substitute__unit_diagonal(R, b):
    d = np.diag(R)
    U = R / d
    x = b / d
    for j in reversed(range(1, len(x))):
        x[:j] -= U[:j, j] * x[j]
    return x


# BUG: sorts the rows once by the first column and calls that pivoting; later pivots can be zero
def solve__sort_once(A, b):
    n = len(b)
    rows = [[float(a) for a in A[i]] + [float(b[i])] for i in range(n)]
    rows.sort(key=lambda r: abs(r[0]), reverse=True)
    M = np.array(rows)
    for i in range(n):
        for j in range(i + 1, n):
            M[j] = M[j] - M[j][i] / M[i][i] * M[i]
    return back_substitute(M[:, :n], M[:, n])


# BUG: the multiplier for b is recomputed after the entry of A has been zeroed
def solve__multiplier_gone(A, b):
    A = A.astype(float)
    b = b.astype(float)
    n = len(b)
    for k in range(n - 1):
        p = k + np.argmax(np.abs(A[k:, k]))
        A[[k, p]] = A[[p, k]]
        b[[k, p]] = b[[p, k]]
        for i in range(k + 1, n):
            A[i] -= A[i, k] / A[k, k] * A[k]
            b[i] -= A[i, k] / A[k, k] * b[k]
    return back_substitute(A, b)


# BUG: tracks row swaps in an index list, then wrongly permutes the unknowns by it too
def solve__unpermutes_x(A, b):
    n = A.shape[0]
    M = np.column_stack([A, b]).astype(float)
    order = list(range(n))
    for k in range(n):
        best = max(range(k, n), key=lambda r: abs(M[order[r], k]))
        order[k], order[best] = order[best], order[k]
        top = M[order[k]]
        for r in order[k + 1 :]:
            M[r] -= M[r, k] / top[k] * top
    z = back_substitute(np.triu(M[order, :n]), M[order, n])
    x = np.empty(n)
    x[order] = z
    return x


# BUG: stores the negated multipliers in L; ALSO: returns P with PA = LU rather than A = PLU
def lu__negated_and_pa(A):
    n = len(A)
    U = np.array(A, dtype=float)
    L = np.zeros((n, n))
    P = np.identity(n)
    for c in range(n):
        big = c
        for r in range(c, n):
            if abs(U[r][c]) > abs(U[big][c]):
                big = r
        for M in (U, L, P):
            temp = M[c].copy()
            M[c] = M[big]
            M[big] = temp
        for r in range(c + 1, n):
            m = -U[r][c] / U[c][c]
            U[r] = U[r] + m * U[c]
            L[r][c] = m
    return P, L + np.identity(n), U


# BUG: swaps whole rows of an L that started as the identity, moving its diagonal ones
def lu__swaps_identity(A):
    n = A.shape[0]
    P, L, U = np.eye(n), np.eye(n), A.astype(float)
    for k in range(n - 1):
        p = np.argmax(abs(U[k:, k])) + k
        if p != k:
            U[[k, p]] = U[[p, k]]
            L[[k, p]] = L[[p, k]]
            P[:, [k, p]] = P[:, [p, k]]
        for i in range(k + 1, n):
            L[i, k] = U[i, k] / U[k, k]
            U[i, :] -= L[i, k] * U[k, :]
    return P, L, U


# BUG: picks all pivots from the original A up front, not from the partly eliminated matrix
def lu__pivots_up_front(A):
    n = len(A)
    left, order = list(range(n)), []
    for j in range(n):
        order.append(max(left, key=lambda i: abs(A[i, j])))
        left.remove(order[-1])
    B = A[order].astype(float)
    L, U = np.eye(n), np.zeros((n, n))
    for k in range(n):  # Doolittle
        U[k, k:] = B[k, k:] - L[k, :k] @ U[:k, k:]
        L[k + 1 :, k] = (B[k + 1 :, k] - L[k + 1 :, :k] @ U[:k, k]) / U[k, k]
    return np.eye(n)[:, order], L, U


# BUG: looks for pivots only on the diagonal, so a free column also uses up a row
def rref__diagonal_only(A):
    M = np.array(A, dtype=float)
    tol = 1e-10 * abs(M).max()
    for d in range(min(M.shape)):
        for r in range(d + 1, len(M)):
            if abs(M[r, d]) > abs(M[d, d]):
                M[[d, r]] = M[[r, d]]
        if abs(M[d, d]) > tol:
            M[d] = M[d] / M[d, d]
            for r in range(len(M)):
                if r != d:
                    M[r] = M[r] - M[r, d] * M[d]
    return M


# BUG: breaks out at the first column without a pivot instead of moving to the next column
def rref__break_on_free(A):
    R = A.astype(float)
    m, n = R.shape
    tol = 1e-10 * np.max(np.abs(R))
    row = col = 0
    while row < m and col < n:
        p = row + np.argmax(np.abs(R[row:, col]))
        if abs(R[p, col]) <= tol:
            break
        R[[row, p]] = R[[p, row]]
        R[row] /= R[row, col]
        for i in range(m):
            if i != row:
                R[i] -= R[i, col] * R[row]
        row += 1
        col += 1
    return R


# BUG: the final clean-up applies A's tolerance to the rescaled result, wiping it for large A
def rref__cleanup_scale(A):
    R = np.array(A, dtype=float)
    tol = 1e-10 * np.abs(R).max()
    r = 0
    for c in range(R.shape[1]):
        if r == R.shape[0]:
            break
        p = r + np.abs(R[r:, c]).argmax()
        if abs(R[p, c]) <= tol:
            continue
        R[[r, p]] = R[[p, r]]
        pivot_row = R[r] / R[r, c]
        R -= np.outer(R[:, c], pivot_row)
        R[r] = pivot_row
        r += 1
    return np.where(np.abs(R) <= tol, 0.0, R)


# BUG: returns the free columns of the rref themselves, not the special solutions
def null_space__free_columns(A):
    R = rref(A)
    pivots = []
    for row in R:
        for j in range(len(row)):
            if abs(row[j]) > 1e-10:
                pivots.append(j)
                break
    free = [j for j in range(R.shape[1]) if j not in pivots]
    print("free variables:", free)
    return R[:, free]


# BUG: writes pivot variables at the row number instead of at the pivot's column
def null_space__row_index(A):
    R = rref(A)
    n = R.shape[1]
    pivots = [int(np.argmax(abs(r) > 1e-9)) for r in R if (abs(r) > 1e-9).any()]
    free = sorted(set(range(n)) - set(pivots))
    N = np.zeros((n, len(free)))
    for k, f in enumerate(free):
        N[f, k] = 1
        for i in range(len(pivots)):
            N[i, k] = -R[i, f]
    return N


# BUG: builds [-F; I] and reorders it by the permutation instead of by its inverse
def null_space__permutation_direction(A):
    R = rref(A)
    n = A.shape[1]
    nonzero = np.abs(R) > 1e-10
    pivots = nonzero[nonzero.any(axis=1)].argmax(axis=1)
    free = np.setdiff1d(np.arange(n), pivots)
    block = np.vstack([-R[: len(pivots), free], np.eye(len(free))])
    return block[np.concatenate([pivots, free])]


# BUG: adds X into a matrix of ones instead of assigning it, so the data are all 1 too large
def add_intercept__plus_one(X):
    n, p = X.shape
    out = np.ones((n, p + 1))
    for i in range(n):
        for j in range(p):
            out[i][j + 1] += X[i][j]
    return out


# BUG: prepends n ones to the flattened data and reshapes, which scrambles the rows
def add_intercept__append_reshape(X):
    n, p = X.shape
    return np.append(np.ones(n), X).reshape(n, p + 1)


# BUG: pads both sides of the column axis, so there is also a last column of ones
def add_intercept__pad_both(X):
    return np.pad(np.asarray(X, dtype=float), [(0, 0), (1, 1)], constant_values=1.0)


# BUG: takes the difference of squares, not the squared difference; ALSO: divides after the root
def rmse__squares_and_root(y, y_hat):
    total = 0
    for i in range(len(y)):
        total = total + abs(y[i] ** 2 - y_hat[i] ** 2)
    return math.sqrt(total) / len(y)


# BUG: y is made a column but y_hat is not, so the errors broadcast to n by n
def rmse__column_broadcast(y, y_hat):
    y = y.reshape(-1, 1)
    errors = y - y_hat
    return float(np.sqrt(np.mean(errors**2)))


# BUG: rescales by the largest signed error, so the result is negative if all errors are
def rmse__signed_scale(y, y_hat):
    e = np.asarray(y, dtype=float) - y_hat
    if not e.any():
        return 0.0
    s = e.max() or 1.0  # avoid overflow in the squares
    return float(s * np.sqrt(np.mean((e / s) ** 2)))


# BUG: uses the entrywise reciprocal of XtX as its inverse
def normal_equations__power_minus_one(X, y):
    XT = np.transpose(X).astype(float)
    inverse = (XT @ X) ** -1
    beta = inverse @ XT @ y
    return beta


# BUG: returns a p by 1 np.matrix instead of a flat array
def normal_equations__matrix_column(X, y):
    X = np.matrix(X, dtype=float)
    y = np.matrix(y, dtype=float).T
    return np.linalg.inv(X.T * X) * X.T * y


# BUG: does the two Cholesky solves in the wrong order, solving with LtL instead of LLt
def normal_equations__solves_reversed(X, y):
    X = X.astype(float)
    L = np.linalg.cholesky(X.T @ X)
    z = back_substitute(L.T, X.T @ y)
    return np.linalg.solve(L, z)


# BUG: thinks a lower system is solved by back substitution on its transpose
def forward_substitute__transposed(L, b):
    # lower triangular transposed is upper triangular, so reuse exercise 3
    upper = L.transpose()
    return back_substitute(upper, b)


# BUG: x copies b's dtype, so integer input truncates the solution
def forward_substitute__copy_of_b(L, b):
    x = b.copy()
    for i in range(len(b)):
        s = sum(L[i, j] * x[j] for j in range(i))
        x[i] = (b[i] - s) / L[i, i]
    return x


# BUG: the column sweep updates later rows with x[j] before dividing it by the diagonal
def forward_substitute__divides_late(L, b):
    x = np.array(b, dtype=float)
    for j, column in enumerate(L.T):
        x[j + 1 :] -= x[j] * column[j + 1 :]
        x[j] /= column[j]
    return x


# BUG: generalises the 2 by 2 formulas, never subtracting earlier terms off the diagonal
def cholesky__two_by_two_rule(A):
    n = len(A)
    L = [[0.0] * n for _ in range(n)]
    for i in range(n):
        for j in range(i):
            L[i][j] = A[i][j] / L[j][j]
        L[i][i] = np.sqrt(A[i][i] - sum(a * a for a in L[i][:i]))
    return np.array(L)


# BUG: squares the sum instead of summing squares; ALSO: divides by A's diagonal, not L's
def cholesky__square_of_sum(A):
    n = A.shape[0]
    L = np.zeros((n, n))
    for j in range(n):
        L[j, j] = np.sqrt(A[j, j] - np.sum(L[j, :j]) ** 2)
        for i in range(j + 1, n):
            L[i, j] = (A[i, j] - np.dot(L[i, :j], L[j, :j])) / A[j, j]
    return L


# BUG: builds L from the pivoted LU and ignores P, so it fails whenever rows get swapped
def cholesky__from_pivoted_lu(A):
    # A = L D L^T, with D the diagonal of U
    _, L, U = lu(A)
    return L * np.sqrt(np.abs(np.diag(U)))


# BUG: orthogonalises each column only against the one just before it
def modified_gram_schmidt__previous_only(A):
    n, p = A.shape
    qs = []
    R = np.zeros((p, p))
    for j in range(p):
        v = A[:, j] * 1.0
        if j > 0:
            R[j - 1][j] = np.dot(qs[-1], v)
            v = v - R[j - 1][j] * qs[-1]
        R[j][j] = np.linalg.norm(v)
        qs.append(v / R[j][j])
    return np.array(qs).T, R


# BUG: R's diagonal is measured after the column is normalised, so it is always 1
def modified_gram_schmidt__norm_after(A):
    Q = A.astype(float)
    p = Q.shape[1]
    R = np.zeros((p, p))
    for i in range(p):
        v = Q[:, i]
        v /= np.linalg.norm(v)
        R[i, i] = np.linalg.norm(v)
        for j in range(i + 1, p):
            R[i, j] = v @ Q[:, j]
            Q[:, j] -= R[i, j] * v
    return Q, R


# BUG: the vectorised update takes coefficients from the original A, so it is classical GS
def modified_gram_schmidt__original_coefficients(A):
    W = np.array(A, dtype=float)
    p = W.shape[1]
    R = np.zeros((p, p))
    for k in range(p):
        R[k, k] = np.linalg.norm(W[:, k])
        W[:, k] /= R[k, k]
        R[k, k + 1 :] = W[:, k] @ A[:, k + 1 :]
        W[:, k + 1 :] -= W[:, [k]] * R[k, k + 1 :]
    return W, R


# BUG: v @ v.T on a flat array is a scalar, not the outer product
def householder_qr__inner_for_outer(A):
    m, n = A.shape
    R = np.array(A, dtype=float)
    Q = np.eye(m)
    for k in range(n):
        v = R[k:, k].copy()
        v[0] += math.copysign(np.linalg.norm(v), v[0])
        if np.linalg.norm(v) == 0:
            continue
        v = v / np.linalg.norm(v)
        H = np.eye(m)
        H[k:, k:] = np.eye(m - k) - 2 * v @ v.T
        R = H @ R
        Q = Q @ H
    return Q, R


# BUG: loops over n - 1 columns, missing a tall matrix's last; ALSO: no guard for zero columns
def householder_qr__short_loop_no_guard(A):
    m, n = A.shape
    Q, R = np.eye(m), A.astype(float)
    for k in range(n - 1):
        x = R[k:, k].reshape(-1, 1)
        e = np.zeros((m - k, 1))
        e[0] = 1 if x[0, 0] >= 0 else -1
        v = x + np.linalg.norm(x) * e
        H = np.eye(m)
        H[k:, k:] -= 2 * (v @ v.T) / (v.T @ v)
        R = H @ R
        Q = Q @ H
    return Q, R


# BUG: stops at the first zero column instead of skipping it, and triu hides what is left
def householder_qr__stops_at_zero(A):
    m, n = A.shape
    R = np.array(A, dtype=float)
    reflectors = []
    for k in range(n):
        v = R[k:, k].copy()
        size = np.linalg.norm(v)
        if size == 0:
            break  # rank exhausted
        v[0] += np.copysign(size, v[0])
        v /= np.linalg.norm(v)
        R[k:] -= 2 * np.outer(v, v @ R[k:])
        reflectors.append((k, v))
    Q = np.eye(m, n)
    for k, v in reversed(reflectors):
        Q[k:] -= 2 * np.outer(v, v @ Q[k:])
    return Q, np.triu(R[:n])


# BUG: treats R as diagonal, dividing Qty by its diagonal instead of back substituting
def qr_least_squares__diagonal_divide(X, y):
    Q, R = modified_gram_schmidt(X)
    beta = []
    for j in range(X.shape[1]):
        beta.append(np.dot(Q[:, j], y) / R[j][j])
    return np.array(beta)


# BUG: forms Qty with the Gram-Schmidt Q, which loses accuracy on ill-conditioned X
def qr_least_squares__plain_qty(X, y):
    Q, R = modified_gram_schmidt(X)
    rhs = Q.T.dot(y)
    return back_substitute(R, rhs)


# BUG: scales the columns to unit length, then multiplies by the scales instead of dividing
def qr_least_squares__unscale_backwards(X, y):
    p = X.shape[1]
    scales = np.linalg.norm(X, axis=0)
    Q, R = householder_qr(X / scales)
    return back_substitute(R[:p, :p], (Q.T @ y)[:p]) * scales


# BUG: scales by the sum of absolute entries, not length; ALSO: returns v before the eigenvalue
def power_iteration__sum_and_order(S, v, iterations):
    v = v / sum(abs(v))
    count = 0
    while count < iterations:
        v = S.dot(v)
        v = v / sum(abs(v))
        count += 1
    return v, v.dot(S).dot(v)


# BUG: the eigenvalue is computed before the last update of v, so it is one step stale
def power_iteration__stale_estimate(S, v, iterations):
    v = v / np.linalg.norm(v)
    lam = v @ S @ v
    for _ in range(iterations):
        w = S @ v
        lam = v @ w
        v = w / np.linalg.norm(w)
    return lam, v


# BUG: repeated squaring once per iteration applies S 2^k - 1 times, not k times
def power_iteration__squares_each_time(S, v, iterations):
    def unit(a):
        return a / np.linalg.norm(a)

    M, v = unit(S), unit(v)
    for _ in range(iterations):
        v = unit(M @ v)
        M = unit(M @ M)
    return float(v @ S @ v), v


# BUG: uses one overall mean and deviation for the whole matrix instead of one per column
def standardize__no_axis(X_train, X_new):
    mean = np.mean(X_train)
    sd = np.std(X_train)
    if sd == 0:
        return X_new - mean
    return (X_new - mean) / sd


# BUG: skips constant columns entirely, so they are not centred
def standardize__constant_skipped(X_train, X_new):
    Z = X_new.astype(float)
    for j in range(Z.shape[1]):
        col = X_train[:, j]
        if len(set(col)) == 1:
            continue
        Z[:, j] = (Z[:, j] - col.mean()) / col.std()
    return Z


# BUG: isclose calls a column constant when it varies little beside its large offset
def standardize__close_to_first_row(X_train, X_new):
    constant = np.isclose(X_train, X_train[0], atol=0).all(axis=0)
    scale = np.where(constant, 1.0, X_train.std(axis=0))
    return (X_new - X_train.mean(axis=0)) / scale


# BUG: updates after every row (stochastic style) instead of using the full gradient
def gradient_descent__row_by_row(X, y, step, iterations):
    n = len(y)
    beta = np.zeros(len(X[0]))
    for it in range(iterations):
        for i in range(n):
            error = y[i] - np.dot(X[i], beta)
            beta = beta + step * error * X[i] / n
    return beta


# BUG: reads / 2n as / 2 * n, multiplying by n; ALSO: range(1, iterations) takes one step too few
def gradient_descent__times_n_short(X, y, step, iterations):
    n, p = X.shape
    beta = np.zeros(p)
    for t in range(1, iterations):
        grad = -2 * X.T @ (y - X @ beta) / 2 * n
        beta -= step * grad
    return beta


# BUG: keeps a running residual but updates it with the whole of beta instead of the change
def gradient_descent__running_residual(X, y, step, iterations):
    rate = step / X.shape[0]
    beta = np.zeros(X.shape[1])
    residual = y.astype(float)
    for _ in range(iterations):
        beta += rate * (residual @ X)
        residual -= X @ beta
    return beta


# BUG: takes TSS as RSS + explained sum of squares, which only holds for the fitted data
def r_squared__tss_as_sum(y, y_hat):
    ybar = sum(y) / len(y)
    rss = 0
    ess = 0
    for actual, predicted in zip(y, y_hat):
        rss += (actual - predicted) ** 2
        ess += (predicted - ybar) ** 2
    tss = rss + ess
    return 1 - rss / tss


# BUG: uses rmse over the standard deviation without squaring the ratio
def r_squared__unsquared_ratio(y, y_hat):
    return 1 - rmse(y, y_hat) / np.std(y)


# BUG: uses the variance of the residuals, which ignores any bias in the predictions
def r_squared__residual_variance(y, y_hat):
    # the 1/n factors cancel
    return float(1.0 - np.var(np.subtract(y, y_hat, dtype=float)) / np.var(y))


# BUG: uses the standard error of a mean for each column: its deviation over root n
def standard_errors__column_sem(X, y):
    n = len(y)
    errors = []
    for column in X.T:
        errors.append(np.std(column, ddof=1) / math.sqrt(n))
    return np.array(errors)


# BUG: always uses n - 2 degrees of freedom, as in simple regression
def standard_errors__n_minus_two(X, y):
    X = X.astype(float)
    C = np.linalg.inv(X.T @ X)
    resid = y - X @ C @ X.T @ y
    s2 = (resid**2).sum() / (len(y) - 2)
    return np.sqrt(s2 * C.diagonal())


# BUG: takes the column norms of R inverse instead of its row norms
def standard_errors__rinv_columns(X, y):
    n, p = X.shape
    Q, R = np.linalg.qr(X)
    sigma = np.linalg.norm(y - Q @ (Q.T @ y)) / np.sqrt(n - p)
    return sigma * np.linalg.norm(np.linalg.inv(R), axis=0)


# BUG: returns the ratio of the two models' residual variances, as in a two-sample F test
def f_statistic__variance_ratio(X_small, X_large, y):
    b1 = normal_equations(X_small, y)
    b2 = normal_equations(X_large, y)
    e1 = y - np.dot(X_small, b1)
    e2 = y - np.dot(X_large, b2)
    var1 = sum(e1**2) / (len(y) - len(b1))
    var2 = sum(e2**2) / (len(y) - len(b2))
    return var1 / var2


# BUG: uses residual norms, not their squares; ALSO: subtracts an extra 1 for an intercept
def f_statistic__norms_extra_df(X_small, X_large, y):
    def rss(X):
        beta = np.linalg.lstsq(X, y, rcond=None)[0]
        return np.linalg.norm(y - X @ beta)

    n, p = X_large.shape
    q = p - X_small.shape[1]
    return ((rss(X_small) - rss(X_large)) / q) / (rss(X_large) / (n - p - 1))


# BUG: the Wald test averages squared t statistics, ignoring covariance between added columns
def f_statistic__mean_t_squared(X_small, X_large, y):
    added = [
        j
        for j, col in enumerate(X_large.T)
        if not any(np.array_equal(col, old) for old in X_small.T)
    ]
    t = qr_least_squares(X_large, y) / standard_errors(X_large, y)
    return float(np.mean(t[added] ** 2))


# BUG: applies the simple-regression formula to each column, ignoring correlation between them
def leverage__simple_formula(X):
    n, p = X.shape
    h = np.ones(n) / n
    for j in range(p):
        d = X[:, j] - np.mean(X[:, j])
        if np.ptp(X[:, j]) > 0:
            h = h + d**2 / np.sum(d**2)
    return h


# BUG: returns the lengths of Q's rows without squaring them
def leverage__row_norms(X):
    Q, R = np.linalg.qr(X)
    return np.array([np.linalg.norm(Q[i]) for i in range(len(Q))])


# BUG: the einsum repeats one index, so it uses only the diagonal of the inverse Gram matrix
def leverage__einsum_diagonal(X):
    X = np.asarray(X, dtype=float)
    G_inv = np.linalg.inv(X.T @ X)
    return np.einsum("ij,jj,ij->i", X, G_inv, X)


# BUG: measures the change in coefficients, not fitted values, when each row is left out
def cooks_distance__coefficient_change(X, y):
    n, p = X.shape
    beta = normal_equations(X, y)
    mse = np.sum((y - X @ beta) ** 2) / (n - p)
    D = []
    for i in range(n):
        beta_i = normal_equations(np.delete(X, i, 0), np.delete(y, i))
        D.append(np.sum((beta - beta_i) ** 2) / (p * mse))
    return np.array(D)


# BUG: writes 1 - h**2 for (1 - h)**2; ALSO: estimates the variance over n instead of n - p
def cooks_distance__bracket_and_mse(X, y):
    p = X.shape[1]
    fitted = X @ qr_least_squares(X, y)
    h = leverage(X)
    mse = rmse(y, fitted) ** 2
    return (y - fitted) ** 2 / (p * mse) * h / (1 - h**2)


# BUG: uses externally studentized residuals (leave-one-out variance) instead of internal ones
def cooks_distance__external_variance(X, y):
    n, p = X.shape
    U = np.linalg.svd(X, full_matrices=False)[0]
    h = np.square(U).sum(axis=1)
    e = y - U @ (U.T @ y)
    s2 = (e @ e - e**2 / (1 - h)) / (n - p - 1)
    t2 = e**2 / (s2 * (1 - h))
    return t2 * h / (p * (1 - h))


# BUG: never removes duplicate labels, so a repeated level gets repeated columns
def one_hot__no_unique(labels):
    levels = sorted(labels)
    levels.pop(0)
    table = []
    for label in labels:
        table.append([1.0 if label == level else 0.0 for level in levels])
    return np.array(table)


# BUG: the first level gets index -1, so its rows put a one in the last column
def one_hot__index_wraps(labels):
    levels = list(np.unique(labels))
    out = np.zeros((len(labels), len(levels) - 1))
    for i, label in enumerate(labels):
        out[i, levels.index(label) - 1] = 1
    return out


# BUG: casts the labels to int for indexing, which merges fractional levels
def one_hot__labels_to_int(labels):
    codes = labels.astype(int)
    levels = np.unique(codes)
    return np.eye(len(levels))[np.searchsorted(levels, codes)][:, 1:]


# BUG: uses each column's largest pairwise correlation instead of regressing on all the others
def vif__pairwise(X):
    p = X.shape[1]
    result = []
    for i in range(p):
        best = 0
        for j in range(p):
            if i != j:
                r = np.corrcoef(X[:, i], X[:, j])[0, 1]
                best = max(best, r * r)
        result.append(1 / (1 - best))
    return np.array(result)


# BUG: deletes column j after adding the intercept, so the wrong column is removed
def vif__delete_shifted(X):
    D = add_intercept(X)
    out = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        others = np.delete(D, j, axis=1)
        beta = np.linalg.lstsq(others, X[:, j], rcond=None)[0]
        out[j] = 1 / (1 - np.float64(r_squared(X[:, j], others @ beta)))
    return out


# BUG: mixes a sample covariance (n - 1) with population variances (n), so all are a bit small
def vif__mixed_ddof(X):
    precision = np.linalg.inv(np.atleast_2d(np.cov(X, rowvar=False)))
    return np.diag(precision) * np.var(X, axis=0)


# BUG: only makes pure powers, with no cross terms; ALSO: groups them by column, not by degree
def polynomial_features__powers_by_column(X, degree):
    rows = []
    for row in X:
        new = []
        for value in row:
            for d in range(1, degree + 1):
                new.append(float(value) ** d)
        rows.append(new)
    return np.array(rows)


# BUG: multiplies in place into a view of X, corrupting the data and the caller's array
def polynomial_features__in_place_view(X, degree):
    X = np.asarray(X, dtype=float)
    columns = []
    for d in range(1, degree + 1):
        for combo in itertools.combinations_with_replacement(range(X.shape[1]), d):
            term = X[:, combo[0]]
            for j in combo[1:]:
                term *= X[:, j]
            columns.append(term.copy())
    return np.column_stack(columns)


# BUG: extends each block from position j, which is only the right start at degree 2
def polynomial_features__block_offset(X, degree):
    X = X.astype(float)
    blocks = [X]
    while len(blocks) < degree:
        last = blocks[-1]
        blocks.append(np.hstack([X[:, [j]] * last[:, j:] for j in range(X.shape[1])]))
    return np.hstack(blocks)


# BUG: uses consecutive blocks as folds; ALSO: averages the folds' RMSEs instead of pooling
def k_fold_rmse__blocks_averaged(X, y, k):
    scores = []
    for test in np.array_split(np.arange(len(y)), k):
        train = [i for i in range(len(y)) if i not in test]
        beta = normal_equations(X[train], y[train])
        scores.append(rmse(y[test], X[test] @ beta))
    return sum(scores) / k


# BUG: joins the predictions in fold order but compares them with y in its original order
def k_fold_rmse__fold_order(X, y, k):
    fold = np.arange(len(y)) % k
    predictions = []
    for f in range(k):
        beta = np.linalg.lstsq(X[fold != f], y[fold != f], rcond=None)[0]
        predictions.extend(X[fold == f] @ beta)
    return rmse(y, np.array(predictions))


# BUG: downdates XtX for each fold but leaves the held-out rows in Xty
def k_fold_rmse__half_downdate(X, y, k):
    X = X.astype(float)
    G, c = X.T @ X, X.T @ y
    sse = 0.0
    for f in range(k):
        Xf, yf = X[f::k], y[f::k]
        beta = np.linalg.solve(G - Xf.T @ Xf, c)
        sse += np.sum((yf - Xf @ beta) ** 2)
    return math.sqrt(sse / len(y))


# BUG: shrinks the least-squares answer by 1 + alpha, true only for orthonormal columns
def ridge__shrunk_ols(X, y, alpha):
    ols = np.linalg.pinv(X) @ y
    # the penalty shrinks the coefficients
    return ols / (1 + alpha)


# BUG: adds alpha into an integer Gram matrix, which truncates a fractional alpha
def ridge__integer_diagonal(X, y, alpha):
    G = X.T @ X
    for j in range(len(G)):
        G[j, j] = G[j, j] + alpha
    return np.linalg.solve(G, X.T @ y)


# BUG: applies the shrinkage factors for fitted values, s^2/(s^2 + alpha), to the coefficients
def ridge__fit_filter(X, y, alpha):
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    shrink = s**2 / (s**2 + alpha)
    return Vt.T @ (shrink * (U.T @ y))


# BUG: uses the full residual without adding back column j; ALSO: hard threshold, no shrinking
def lasso__full_residual_hard(X, y, alpha, sweeps):
    n, p = X.shape
    beta = [0.0] * p
    for s in range(sweeps):
        for j in range(p):
            r = y - np.dot(X, beta)
            rho = np.dot(X[:, j], r) / n
            if abs(rho) <= alpha:
                beta[j] = 0.0
            else:
                beta[j] = rho / np.mean(X[:, j] ** 2)
    return np.array(beta)


# BUG: has no else branch, so a coefficient that should return to zero keeps its old value
def lasso__never_back_to_zero(X, y, alpha, sweeps):
    n, p = X.shape
    X = X.astype(float)
    beta = np.zeros(p)
    for _ in range(sweeps):
        for j in range(p):
            xj = X[:, j]
            rho = xj @ (y - X @ beta + xj * beta[j]) / n
            z = xj @ xj / n
            if rho > alpha:
                beta[j] = (rho - alpha) / z
            elif rho < -alpha:
                beta[j] = (rho + alpha) / z
    return beta


# BUG: screens out columns uncorrelated with y at the start, though they may enter later
def lasso__screens_once(X, y, alpha, sweeps):
    X = np.asarray(X, dtype=float)
    G, c = X.T @ X / len(y), X.T @ y / len(y)
    active = np.flatnonzero(np.abs(c) > alpha)  # also drops the zero columns
    beta = np.zeros(len(c))
    for _, j in itertools.product(range(sweeps), active):
        rho = c[j] - G[j] @ beta + G[j, j] * beta[j]
        beta[j] = np.sign(rho) * max(abs(rho) - alpha, 0.0) / G[j, j]
    return beta


# BUG: weights only y (by w over its mean) and then runs ordinary least squares
def weighted_least_squares__only_y(X, y, w):
    average = sum(w) / len(w)
    new_y = np.array([y[i] * w[i] / average for i in range(len(y))])
    print(new_y.shape)
    return normal_equations(X, new_y)


# BUG: scales rows by w instead of its root; ALSO: does so in place on the caller's float arrays
def weighted_least_squares__w_in_place(X, y, w):
    X = np.asarray(X, dtype=float)
    y = np.asarray(y, dtype=float)
    for i in range(len(w)):
        X[i] *= w[i]
        y[i] *= w[i]
    return np.linalg.lstsq(X, y, rcond=None)[0]


# BUG: factors the root-weighted X but gives y the full weights, as in the normal equations
def weighted_least_squares__mixed_weights(X, y, w):
    keep = w > 0
    X, y, w = X[keep], y[keep], w[keep]
    Q, R = np.linalg.qr(np.sqrt(w)[:, None] * X)
    return back_substitute(R, Q.T @ (w * y))
