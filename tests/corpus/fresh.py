"""Wrong functions written by a model that had seen only the starter file, after the diagnoses.

They are for measuring, in benchmarks/diagnosis.py. Their bugs are model-labelled.
"""

import itertools
import math

import numpy as np


# BUG: multiplies elementwise where the formula has dot products
def project__elementwise(y, x):
    top = x * y
    bottom = x * x
    proj = top / bottom * x
    return proj


# BUG: divides by the length of x instead of its squared length
def project__length_once(y, x):
    dot = sum(a * b for a, b in zip(x, y))
    length = math.sqrt(sum(a**2 for a in x))
    return np.array([dot / length * a for a in x])


# BUG: gets the cosine back from the sine, so an obtuse angle loses its sign
def project__pythagoras(y, x):
    u = x / np.linalg.norm(x)
    ny = np.linalg.norm(y)
    if ny == 0:
        return np.zeros(len(y))
    sin2 = 1 - (u @ y / ny) ** 2
    adjacent = np.sqrt(max(ny**2 - ny**2 * sin2, 0.0))
    return adjacent * u


# BUG: multiplies A[i][k] by B[k][j] but overwrites the entry; ALSO: result has the shape of A
def matmul__overwrite_shape(A, B):
    C = np.zeros(A.shape)
    for i in range(len(A)):
        for j in range(len(B[0])):
            for k in range(len(B)):
                C[i][j] = A[i][k] * B[k][j]
    return C


# BUG: the running total is reset once per row rather than once per entry
def matmul__total_per_row(A, B):
    rows = []
    for i in range(A.shape[0]):
        row = []
        total = 0.0
        for j in range(B.shape[1]):
            for k in range(A.shape[1]):
                total += A[i, k] * B[k, j]
            row.append(total)
        rows.append(row)
    return np.array(rows)


# BUG: the sparsity shortcut skips negative entries of A as well as zeros
def matmul__sparse_shortcut(A, B):
    out = np.zeros((A.shape[0], B.shape[1]))
    B = B.astype(float)
    for i, k in np.argwhere(A > 0):  # zeros contribute nothing
        out[i] += A[i, k] * B[k]
    return out


# BUG: subtracts only the next unknown, generalising from the 2 by 2 example
def back_substitute__next_only(R, b):
    n = len(b)
    x = [0] * n
    x[n - 1] = b[n - 1] / R[n - 1][n - 1]
    i = n - 2
    while i >= 0:
        x[i] = (b[i] - R[i][i + 1] * x[i + 1]) / R[i][i]
        i = i - 1
    return np.array(x)


# BUG: zeros_like(b) is an integer array for integer b, so the solution is truncated
def back_substitute__zeros_like(R, b):
    x = np.zeros_like(b)
    for i in reversed(range(b.size)):
        x[i] = (b[i] - np.dot(R[i, i + 1 :], x[i + 1 :])) / R[i, i]
    return x


# BUG: scales to a unit diagonal by columns instead of rows (broadcasting)
def back_substitute__unit_diagonal(R, b):
    d = np.diag(R)
    U = R / d
    x = b / d
    for j in range(len(x) - 1, 0, -1):
        x[:j] -= x[j] * U[:j, j]
    return x


# BUG: row operations are not applied to b; ALSO: no pivoting
def solve__only_matrix(A, b):
    M = np.array(A, dtype=float)
    n = len(M)
    for c in range(n):
        for r in range(c + 1, n):
            M[r] = M[r] - M[r][c] / M[c][c] * M[c]
    # print(M)
    return back_substitute(M, b)


# BUG: argmax is relative to the slice, and the offset k is never added
def solve__pivot_offset(A, b):
    n = len(b)
    M = np.column_stack((A, b)).astype(float)
    for k in range(n - 1):
        p = np.argmax(np.abs(M[k:, k]))
        if p > k:
            M[[k, p]] = M[[p, k]]
        for i in range(k + 1, n):
            M[i, k:] -= M[i, k] / M[k, k] * M[k, k:]
    return back_substitute(np.triu(M[:, :n]), M[:, n])


# BUG: keeps an index vector for the row swaps, then wrongly permutes the solution with it too
def solve__unpermute_solution(A, b):
    W, c = A.astype(float), b.astype(float)
    n = c.size
    order = list(range(n))
    for k in range(n):
        best = max(range(k, n), key=lambda t: abs(W[order[t], k]))
        order[k], order[best] = order[best], order[k]
        top, rest = order[k], order[k + 1 :]
        m = W[rest, k] / W[top, k]
        W[rest] -= np.outer(m, W[top])
        c[rest] -= m * c[top]
    z = back_substitute(np.triu(W[order]), c[order])
    x = np.empty(n)
    x[order] = z
    return x


# BUG: stores the negated multipliers (the elimination matrix's entries) in L
def lu__negative_multipliers(A):
    n = len(A)
    U = A * 1.0
    L = np.zeros((n, n))
    P = np.eye(n)
    for j in range(n):
        big = j
        for i in range(j, n):
            if abs(U[i][j]) > abs(U[big][j]):
                big = i
        for M in (U, L, P):
            temp = M[j].copy()
            M[j] = M[big]
            M[big] = temp
        for i in range(j + 1, n):
            m = -U[i][j] / U[j][j]
            U[i] = U[i] + m * U[j]
            U[i][j] = 0
            L[i][j] = m
    return P.T, L + np.eye(n), U


# BUG: earlier multipliers in L are not swapped; ALSO: returns the P of PA = LU
def lu__no_l_swap_pa(A):
    n = A.shape[0]
    P, L, U = np.eye(n), np.eye(n), A.astype(float)
    for k in range(n - 1):
        p = k + np.argmax(abs(U[k:, k]))
        U[[k, p]] = U[[p, k]]
        P[[k, p]] = P[[p, k]]
        for i in range(k + 1, n):
            L[i, k] = U[i, k] / U[k, k]
            U[i] -= L[i, k] * U[k]
    return P, L, np.triu(U)


# BUG: picks pivots from the original entries of A rather than the partly eliminated ones
def lu__stale_pivots(A):
    n = len(A)
    packed = np.array(A, dtype=float)
    perm = np.arange(n)
    for k in range(n - 1):
        p = k + np.abs(A[perm[k:], k]).argmax()
        perm[[k, p]] = perm[[p, k]]
        packed[[k, p]] = packed[[p, k]]
        packed[k + 1 :, k] /= packed[k, k]
        packed[k + 1 :, k + 1 :] -= np.outer(packed[k + 1 :, k], packed[k, k + 1 :])
    return np.eye(n)[:, perm], np.tril(packed, -1) + np.eye(n), np.triu(packed)


# BUG: looks for pivots only on the diagonal, so a free column also uses up a row
def rref__diagonal_pivots(A):
    M = A.astype(float)
    rows, cols = M.shape
    small = 1e-10 * np.max(np.abs(M))
    for i in range(min(rows, cols)):
        p = i + np.argmax(np.abs(M[i:, i]))
        if abs(M[p, i]) <= small:
            continue
        M[[i, p]] = M[[p, i]]
        M[i] = M[i] / M[i, i]
        for j in range(rows):
            if j != i:
                M[j] = M[j] - M[j, i] * M[i]
    return M


# BUG: divides the pivot row in a loop, and the pivot is already 1 for the later entries
def rref__pivot_overwritten(A):
    M = [[float(v) for v in row] for row in A]
    m, n = len(M), len(M[0])
    tol = 1e-10 * max(abs(v) for row in M for v in row)
    r = c = 0
    while r < m and c < n:
        p = max(range(r, m), key=lambda i: abs(M[i][c]))
        if abs(M[p][c]) > tol:
            M[r], M[p] = M[p], M[r]
            for j in range(c, n):
                M[r][j] /= M[r][c]
            for i in range(m):
                if i != r:
                    f = M[i][c]
                    M[i] = [a - f * b for a, b in zip(M[i], M[r])]
            r += 1
        c += 1
    return np.array(M)


# BUG: the final clean-up uses A's tolerance on normalised rows, wiping them when A is large
def rref__cleanup_scale(A):
    R = np.array(A, dtype=float)
    tol = 1e-10 * np.abs(R).max()
    r = 0
    for c in range(R.shape[1]):
        if r == len(R):
            break
        p = r + np.abs(R[r:, c]).argmax()
        if abs(R[p, c]) <= tol:
            R[r:, c] = 0
            continue
        R[[r, p]] = R[[p, r]]
        pivot_row = R[r] / R[r, c]
        R -= np.outer(R[:, c], pivot_row)
        R[r] = pivot_row
        r += 1
    R[np.abs(R) <= tol] = 0.0
    return R


# BUG: assumes that the pivot columns are the first k columns
def null_space__pivots_first(A):
    R = rref(A)
    n = A.shape[1]
    rank = 0
    for row in R:
        if not np.allclose(row, 0):
            rank += 1
    F = R[:rank, rank:]
    return np.vstack([-F, np.eye(n - rank)])


# BUG: copies the free column's entries without negating; ALSO: flat empty result at full rank
def null_space__sign_and_empty(A):
    R = rref(A)
    n = R.shape[1]
    pivots = [int(np.argmax(abs(row) > 1e-9)) for row in R if (abs(row) > 1e-9).any()]
    basis = []
    for f in range(n):
        if f in pivots:
            continue
        v = np.zeros(n)
        v[f] = 1
        for i, p in enumerate(pivots):
            v[p] = R[i, f]
        basis.append(v)
    return np.array(basis).T


# BUG: takes each row's largest entry to be its pivot, though free entries can exceed 1
def null_space__argmax_pivot(A):
    R = rref(A)
    R = R[np.abs(R).max(axis=1) > 0.5]
    n = A.shape[1]
    pivots = np.abs(R).argmax(axis=1)
    free = np.setdiff1d(np.arange(n), pivots)
    N = np.eye(n)[:, free]
    N[pivots] = -R[:, free]
    return N


# BUG: overwrites the first column with ones instead of adding a column
def add_intercept__overwrites(X):
    new = np.array(X, dtype=float)
    for i in range(len(new)):
        new[i][0] = 1
    return new


# BUG: np.insert's index and value are swapped, putting zeros in the second column
def add_intercept__insert_swapped(X):
    return np.insert(X.astype(float), 1, 0, axis=1)


# BUG: np.pad with a single pair pads the rows too, adding a row of ones on top
def add_intercept__pad_both_axes(X):
    return np.pad(np.asarray(X, dtype=float), (1, 0), constant_values=1.0)


# BUG: squares the sum of the errors instead of summing their squares
def rmse__square_of_sum(y, y_hat):
    total = 0
    for i in range(len(y)):
        total = total + (y[i] - y_hat[i])
    mse = total**2 / len(y)
    return math.sqrt(mse)


# BUG: divides by n outside the square root
def rmse__n_outside(y, y_hat):
    return np.sqrt(np.sum((y - y_hat) ** 2)) / len(y)


# BUG: rescales by the largest error against overflow, giving 0/0 for perfect predictions
def rmse__rescaled_nan(y, y_hat):
    e = np.asarray(y, dtype=float) - y_hat
    biggest = np.abs(e).max()
    return float(biggest * np.sqrt(np.mean((e / biggest) ** 2)))


# BUG: takes ** -1 of an array, an elementwise reciprocal, for the matrix inverse
def normal_equations__reciprocal(X, y):
    X = X.astype(float)
    XtX = np.dot(np.transpose(X), X)
    inverse = XtX**-1
    return np.dot(np.dot(inverse, np.transpose(X)), y)


# BUG: adds an intercept although X is to be used as given; ALSO: returns a column np.matrix
def normal_equations__matrix_intercept(X, y):
    M = np.matrix(X, dtype=float)
    if not np.all(X[:, 0] == 1):
        M = np.matrix(add_intercept(X))
    Y = np.matrix(y).T
    return np.linalg.inv(M.T * M) * M.T * Y


# BUG: equilibrates the columns, then multiplies by the scales instead of dividing
def normal_equations__unscale(X, y):
    scale = np.linalg.norm(X, axis=0)
    Z = X / scale
    L = np.linalg.cholesky(Z.T @ Z)
    gamma = np.linalg.solve(L.T, np.linalg.solve(L, Z.T @ y))
    return gamma * scale


# BUG: subtracts multiples of b's entries instead of the unknowns already found
def forward_substitute__uses_b(L, b):
    x = []
    for i in range(len(b)):
        s = b[i]
        for j in range(i):
            s = s - L[i][j] * b[j]
        x.append(s / L[i][i])
    return np.array(x)


# BUG: missing brackets, so only the sum is divided by the diagonal after the first row
def forward_substitute__brackets(L, b):
    n = L.shape[0]
    x = np.zeros(n)
    x[0] = b[0] / L[0, 0]
    for i in range(1, n):
        x[i] = b[i] - L[i, :i] @ x[:i] / L[i, i]
    return x


# BUG: np.asarray does not copy a float b, so the column sweep overwrites the caller's array
def forward_substitute__asarray(L, b):
    x = np.asarray(b, dtype=float)
    for j, column in enumerate(L.T):
        x[j] /= column[j]
        x[j + 1 :] -= x[j] * column[j + 1 :]
    return x


# BUG: off-diagonal entries omit the sum over earlier columns, as in the 2 by 2 case
def cholesky__no_cross_terms(A):
    n = len(A)
    L = np.zeros((n, n))
    for i in range(n):
        for j in range(n):
            if j < i:
                L[i][j] = A[i][j] / L[j][j]
            elif j == i:
                L[i][i] = np.sqrt(A[i][i] - sum(L[i] ** 2))
    return L


# BUG: the diagonal subtracts the square of the row's sum, not the sum of its squares
def cholesky__sum_squared(A):
    n = A.shape[0]
    L = np.zeros((n, n))
    for j in range(n):
        L[j, j] = np.sqrt(A[j, j] - np.sum(L[j, :j]) ** 2)
        for i in range(j + 1, n):
            L[i, j] = (A[i, j] - np.sum(L[i, :j] * L[j, :j])) / L[j, j]
    return L


# BUG: builds L from the pivoted LU factors, which is invalid whenever rows get swapped
def cholesky__from_pivoted_lu(A):
    # for symmetric A, U = D L^T, so the Cholesky factor is L sqrt(D)
    _, L, U = lu(A)
    return L * np.sqrt(np.abs(np.diag(U)))


# BUG: normalises the columns only at the end, so projections onto them are wrongly scaled
def modified_gram_schmidt__normalise_last(A):
    cols = [A[:, j].astype(float) for j in range(A.shape[1])]
    for i in range(len(cols)):
        for j in range(i + 1, len(cols)):
            cols[j] = cols[j] - np.dot(cols[i], cols[j]) * cols[i]
    Q = np.array([c / np.linalg.norm(c) for c in cols]).T
    R = np.triu(Q.T @ A)
    return Q, R


# BUG: classical Gram-Schmidt; ALSO: R's diagonal is measured after normalising, so it is 1
def modified_gram_schmidt__classical_unit(A):
    n, p = A.shape
    Q = np.zeros((n, p))
    R = np.zeros((p, p))
    for j in range(p):
        v = A[:, j].astype(float)
        for i in range(j):
            R[i, j] = Q[:, i] @ A[:, j]
            v -= R[i, j] * Q[:, i]
        v /= np.linalg.norm(v)
        R[j, j] = np.linalg.norm(v)
        Q[:, j] = v
    return Q, R


# BUG: reorthogonalises, but the second pass overwrites R's coefficients instead of adding
def modified_gram_schmidt__second_pass(A):
    Q = np.array(A, dtype=float)
    p = Q.shape[1]
    R = np.zeros((p, p))
    for j in range(p):
        for _ in range(2):  # twice is enough
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
        R[j, j] = np.linalg.norm(Q[:, j])
        Q[:, j] /= R[j, j]
    return Q, R


# BUG: v @ v.T of a flat array is a scalar, not the outer product
def householder_qr__inner_for_outer(A):
    m, n = A.shape
    R = A.astype(float)
    Q = np.identity(m)
    for k in range(n):
        v = R[k:, k].copy()
        if np.linalg.norm(v) == 0:
            continue
        v[0] += math.copysign(np.linalg.norm(v), v[0])
        v = v / np.linalg.norm(v)
        H = np.identity(m)
        H[k:, k:] = np.identity(m - k) - 2 * v @ v.T
        R = H @ R
        Q = Q @ H
    return Q, R


# BUG: accumulates Q transposed; ALSO: divides by zero on a zero column
def householder_qr__transposed_unguarded(A):
    def reflector(x):
        v = x.reshape(-1, 1).copy()
        v[0] += np.linalg.norm(x) * (1 if x[0] >= 0 else -1)
        return np.eye(len(x)) - 2 * (v @ v.T) / (v.T @ v)

    R = np.array(A, dtype=float)
    Q = np.eye(len(R))
    for k in range(R.shape[1]):
        H = reflector(R[k:, k])
        R[k:] = H @ R[k:]
        Q[k:] = H @ Q[k:]
    return Q, np.triu(R)


# BUG: np.sign(0) is 0, so a column with a zero leading entry is not reflected onto the axis
def householder_qr__sign_of_zero(A):
    R = A.astype(float)
    m, n = R.shape
    stored = []
    for k in range(n):
        v = R[k:, k].copy()
        size = np.linalg.norm(v)
        if size == 0:
            continue
        v[0] += np.sign(v[0]) * size
        v /= np.linalg.norm(v)
        R[k:, k:] -= 2 * np.outer(v, v @ R[k:, k:])
        stored.append((k, v))
    Q = np.eye(m, n)
    for k, v in reversed(stored):
        Q[k:] -= 2 * np.outer(v, v @ Q[k:])
    return Q, np.triu(R[:n])


# BUG: treats R as orthogonal too, multiplying by its transpose instead of solving
def qr_least_squares__r_transpose(X, y):
    Q, R = modified_gram_schmidt(X)
    # y = QRb so b = (QR)^-1 y = R^T Q^T y
    beta = R.T @ Q.T @ y
    return beta


# BUG: forms Q.T @ y from Gram-Schmidt's Q, which loses accuracy when X is ill-conditioned
def qr_least_squares__mgs_qty(X, y):
    q, r = modified_gram_schmidt(X)
    rhs = [float(np.dot(q[:, j], y)) for j in range(q.shape[1])]
    return back_substitute(r, np.array(rhs))


# BUG: sorts the columns by norm, then reapplies the permutation instead of inverting it
def qr_least_squares__sorted_columns(X, y):
    p = X.shape[1]
    order = np.argsort(-np.linalg.norm(X, axis=0))
    Q, R = householder_qr(X[:, order])
    beta = back_substitute(R[:p, :p], (Q.T @ y)[:p])
    return beta[order]


# BUG: multiplies the starting vector every time, so it never gets past one iteration
def power_iteration__never_updates(S, v, iterations):
    v = v / np.linalg.norm(v)
    new_v = v
    count = 0
    while count < iterations:
        new_v = np.dot(S, v)
        new_v = new_v / np.linalg.norm(new_v)
        count += 1
    eigenvalue = np.dot(new_v, np.dot(S, new_v))
    return eigenvalue, new_v


# BUG: the eigenvalue estimate belongs to the vector before the last update
def power_iteration__stale_estimate(S, v, iterations):
    v = v / np.linalg.norm(v)
    lam = v @ S @ v
    for _ in range(iterations):
        w = S @ v
        lam = v @ w
        v = w / np.linalg.norm(w)
    return lam, v


# BUG: rescales by the signed largest entry, which can flip the sign of the returned vector
def power_iteration__signed_rescale(S, v, iterations):
    u = v.astype(float)
    for _ in range(iterations):
        u = S @ u
        u /= u[np.argmax(np.abs(u))]  # cheap guard against overflow
    u /= np.linalg.norm(u)
    return float(u @ S @ u), u


# BUG: uses one mean and deviation for the whole matrix instead of one per column
def standardize__whole_matrix(X_train, X_new):
    mean = np.mean(X_train)
    sd = np.std(X_train)
    if sd == 0:
        return X_new - mean
    else:
        return (X_new - mean) / sd


# BUG: divides the variance by n - 1; ALSO: leaves constant columns as zeros
def standardize__sample_sd_zeros(X_train, X_new):
    out = np.zeros(X_new.shape)
    for j in range(X_train.shape[1]):
        col = X_train[:, j]
        if col.max() != col.min():
            out[:, j] = (X_new[:, j] - col.mean()) / col.std(ddof=1)
    return out


# BUG: the one-pass variance E[x^2] - E[x]^2 cancels badly when the mean dwarfs the spread
def standardize__one_pass(X_train, X_new):
    T = X_train.astype(float)
    mu = T.mean(axis=0)
    var = np.maximum((T * T).mean(axis=0) - mu * mu, 0.0)
    constant = (T == T[0]).all(axis=0)
    return (X_new - mu) / np.where(constant, 1.0, np.sqrt(var))


# BUG: updates after every row (stochastic descent) rather than using the full gradient
def gradient_descent__row_by_row(X, y, step, iterations):
    n, p = X.shape
    beta = [0.0] * p
    for it in range(iterations):
        for i in range(n):
            error = sum(X[i][j] * beta[j] for j in range(p)) - y[i]
            for j in range(p):
                beta[j] = beta[j] - step * error * X[i][j] / n
    return np.array(beta)


# BUG: the gradient accumulator is never reset between iterations
def gradient_descent__no_reset(X, y, step, iterations):
    beta = np.zeros(X.shape[1])
    grad = np.zeros(X.shape[1])
    for t in range(iterations):
        for row, target in zip(X, y):
            grad += (row @ beta - target) * row / len(y)
        beta = beta - step * grad
    return beta


# BUG: precomputes the affine update, but writes 1 for the identity matrix
def gradient_descent__one_for_identity(X, y, step, iterations):
    X = X.astype(float)
    n, p = X.shape
    M = 1 - step * (X.T @ X) / n
    c = step * (X.T @ y) / n
    beta = np.zeros(p)
    for _ in range(iterations):
        beta = M @ beta + c
    return beta


# BUG: returns explained over total variation, which equals R squared only for in-sample fits
def r_squared__explained(y, y_hat):
    ybar = sum(y) / len(y)
    RSS = 0  # regression sum of squares
    TSS = 0
    for i in range(len(y)):
        RSS += (y_hat[i] - ybar) ** 2
        TSS += (y[i] - ybar) ** 2
    return RSS / TSS


# BUG: centres TSS on the mean of the predictions instead of the mean of y
def r_squared__prediction_mean(y, y_hat):
    rss = ((y - y_hat) ** 2).sum()
    tss = ((y - y_hat.mean()) ** 2).sum()
    return 1 - rss / tss


# BUG: uses the variance of the residuals, which ignores any bias in the predictions
def r_squared__residual_variance(y, y_hat):
    # the 1/n factors cancel
    return float(1.0 - np.var(y - y_hat) / np.var(y))


# BUG: inverts only the diagonal of XtX; ALSO: divides RSS by n instead of n - p
def standard_errors__diagonal_rmse(X, y):
    b = normal_equations(X, y)
    sigma = rmse(y, X @ b)
    XtX = X.T @ X
    se = []
    for j in range(len(b)):
        se.append(sigma / math.sqrt(XtX[j][j]))
    return np.array(se)


# BUG: subtracts an extra degree of freedom for an intercept that X already includes
def standard_errors__extra_df(X, y):
    n, k = X.shape
    C = np.linalg.inv(X.T @ X)
    e = y - X @ (C @ X.T @ y)
    s2 = e @ e / (n - k - 1)
    return np.sqrt(s2 * C.diagonal())


# BUG: takes the column norms of R's inverse where the row norms are needed
def standard_errors__column_norms(X, y):
    Q, R = np.linalg.qr(X)
    s = np.linalg.norm(y - Q @ (Q.T @ y)) / math.sqrt(X.shape[0] - X.shape[1])
    return s * np.linalg.norm(np.linalg.inv(R), axis=0)


# BUG: returns the ratio of the two residual variances, as in a two-sample F test
def f_statistic__variance_ratio(X_small, X_large, y):
    b1 = np.linalg.lstsq(X_small, y, rcond=None)[0]
    b2 = np.linalg.lstsq(X_large, y, rcond=None)[0]
    var1 = sum((y - X_small @ b1) ** 2) / (len(y) - len(b1))
    var2 = sum((y - X_large @ b2) ** 2) / (len(y) - len(b2))
    print("variances:", var1, var2)
    return var1 / var2


# BUG: missing brackets divide by the residual degrees of freedom instead of multiplying
def f_statistic__chained_division(X_small, X_large, y):
    def rss(X):
        r = y - X @ qr_least_squares(X, y)
        return r @ r

    df1 = X_large.shape[1] - X_small.shape[1]
    df2 = len(y) - X_large.shape[1]
    return (rss(X_small) - rss(X_large)) / df1 / rss(X_large) / df2


# BUG: a single QR of X_large assumes that X_small's columns come first
def f_statistic__single_qr(X_small, X_large, y):
    n, p = X_large.shape
    k = X_small.shape[1]
    Q, _ = np.linalg.qr(X_large)
    effects = Q.T @ y
    resid = y - Q @ effects
    return float(np.mean(effects[k:] ** 2) / (resid @ resid / (n - p)))


# BUG: uses the simple-regression formula column by column, ignoring correlation between them
def leverage__simple_formula(X):
    n, p = X.shape
    h = np.ones(n) / n
    for j in range(p):
        d = X[:, j] - np.mean(X[:, j])
        if np.sum(d**2) > 0:
            h = h + d**2 / np.sum(d**2)
    return h


# BUG: returns the lengths of Q's rows without squaring them
def leverage__unsquared(X):
    Q, R = np.linalg.qr(X)
    return np.array([np.linalg.norm(q) for q in Q])


# BUG: svd defaults to the full U, so an n by n array is made before slicing
def leverage__full_svd(X):
    U, s, _ = np.linalg.svd(X)
    U = U[:, : len(s)]
    return np.einsum("ij,ij->i", U, U)


# BUG: forms the n by n hat matrix; ALSO: does not square 1 - h
def cooks_distance__hat_unsquared(X, y):
    M = np.matrix(X, dtype=float)
    H = M * (M.T * M).I * M.T
    e = y - np.array(H * np.matrix(y).T).flatten()
    n, p = X.shape
    mse = sum(e**2) / (n - p)
    D = np.zeros(n)
    for i in range(n):
        D[i] = e[i] ** 2 / (p * mse) * H[i, i] / (1 - H[i, i])
    return D


# BUG: combines standardised residuals with the raw-residual formula, so 1 - h is cubed
def cooks_distance__cubed(X, y):
    n, p = X.shape
    h = leverage(X)
    e = y - X @ np.linalg.lstsq(X, y, rcond=None)[0]
    s = np.sqrt(e @ e / (n - p))
    r = e / (s * np.sqrt(1 - h))
    return r**2 / p * h / (1 - h) ** 2


# BUG: refits without each row, but measures the change in fit on the remaining rows only
def cooks_distance__remaining_rows(X, y):
    n, p = X.shape
    beta = np.linalg.lstsq(X, y, rcond=None)[0]
    scale = p * np.sum((y - X @ beta) ** 2) / (n - p)

    def influence(i):
        Xi, yi = np.delete(X, i, axis=0), np.delete(y, i)
        shift = Xi @ (beta - np.linalg.lstsq(Xi, yi, rcond=None)[0])
        return shift @ shift / scale

    return np.fromiter(map(influence, range(n)), dtype=float)


# BUG: orders the levels by first appearance rather than sorting them
def one_hot__first_seen(labels):
    seen = []
    for x in labels:
        if x not in seen:
            seen.append(x)
    table = []
    for x in labels:
        table.append([1.0 if x == level else 0.0 for level in seen[1:]])
    return np.array(table)


# BUG: the baseline level gets index -1, so it lights up the last column
def one_hot__wraps_around(labels):
    levels = sorted(set(labels))
    out = np.zeros((len(labels), len(levels) - 1))
    for i, label in enumerate(labels):
        out[i, levels.index(label) - 1] = 1
    return out


# BUG: compares with np.isclose, which confuses large neighbouring labels or tiny ones
def one_hot__isclose(labels):
    levels = np.unique(labels)[1:]
    return np.isclose(labels[:, None], levels[None, :]).astype(float)


# BUG: uses the largest pairwise correlation rather than regressing on all other columns
def vif__pairwise(X):
    p = X.shape[1]
    answer = []
    for i in range(p):
        best = 0
        for j in range(p):
            if i != j:
                r = np.corrcoef(X[:, i], X[:, j])[0, 1]
                if r**2 > best:
                    best = r**2
        answer.append(1 / (1 - best))
    return np.array(answer)


# BUG: squares R squared a second time; ALSO: leaves the intercept out of the regressions
def vif__squared_no_intercept(X):
    out = np.empty(X.shape[1])
    for j in range(X.shape[1]):
        others = np.delete(X, j, axis=1)
        coef = np.linalg.lstsq(others, X[:, j], rcond=None)[0]
        r = r_squared(X[:, j], others @ coef)
        out[j] = 1 / (1 - r**2)
    return out


# BUG: multiplies the inverse sample covariance (n - 1) by population variances (n)
def vif__mixed_ddof(X):
    precision = np.linalg.inv(np.atleast_2d(np.cov(X, rowvar=False)))
    return np.diag(precision) * np.var(X, axis=0)


# BUG: builds only the pure powers of each column, with no cross terms
def polynomial_features__powers_only(X, degree):
    result = X * 1.0
    d = 2
    while d <= degree:
        result = np.concatenate((result, X ** float(d)), axis=1)
        d += 1
    return result


# BUG: the running product is not reset between monomials of the same degree
def polynomial_features__running_product(X, degree):
    n, p = X.shape
    columns = []
    for d in range(1, degree + 1):
        term = np.ones(n)
        for combo in itertools.combinations_with_replacement(range(p), d):
            for j in combo:
                term = term * X[:, j]
            columns.append(term)
    return np.column_stack(columns)


# BUG: slices the previous degree from position j, which repeats monomials from degree 3 on
def polynomial_features__layer_offset(X, degree):
    X = X.astype(float)
    layers = [X]
    for _ in range(degree - 1):
        prev = layers[-1]
        layers.append(np.hstack([X[:, [j]] * prev[:, j:] for j in range(X.shape[1])]))
    return np.hstack(layers)


# BUG: uses contiguous blocks as folds; ALSO: averages the folds' RMSEs
def k_fold_rmse__blocks_averaged(X, y, k):
    scores = []
    for test in np.array_split(np.arange(len(y)), k):
        train = [i for i in range(len(y)) if i not in test]
        b = np.linalg.lstsq(X[train], y[train], rcond=None)[0]
        scores.append(rmse(y[test], X[test] @ b))
    return sum(scores) / k


# BUG: ~ on an index array gives negative indices, not the other rows
def k_fold_rmse__tilde_indices(X, y, k):
    n = len(y)
    errors = []
    for fold in range(k):
        test = np.arange(fold, n, k)
        beta, *_ = np.linalg.lstsq(X[~test], y[~test], rcond=None)
        errors.extend(y[test] - X[test] @ beta)
    return np.sqrt(np.mean(np.square(errors)))


# BUG: averages the folds' mean squared errors equally even when their sizes differ
def k_fold_rmse__equal_fold_weights(X, y, k):
    fold = np.arange(y.size) % k

    def mse(held):
        beta = np.linalg.pinv(X[~held]) @ y[~held]
        return np.mean((y[held] - X[held] @ beta) ** 2)

    return math.sqrt(np.mean([mse(fold == f) for f in range(k)]))


# BUG: adds alpha to every entry of XtX instead of to the diagonal
def ridge__alpha_everywhere(X, y, alpha):
    left = X.T.dot(X) + alpha
    right = X.T.dot(y)
    return np.linalg.pinv(left).dot(right)


# BUG: adds alpha in place to an integer Gram matrix, which truncates a fractional alpha
def ridge__integer_gram(X, y, alpha):
    G = X.T @ X
    for i in range(len(G)):
        G[i, i] = G[i, i] + alpha
    return np.linalg.solve(G, X.T @ y)


# BUG: applies the shrinkage factors for the fitted values, without dividing by s
def ridge__shrinkage_factors(X, y, alpha):
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    shrink = s**2 / (s**2 + alpha)
    return Vt.T @ (shrink * (U.T @ y))


# BUG: uses the full residual, without adding column j's own contribution back
def lasso__full_residual(X, y, alpha, sweeps):
    n = len(X)
    p = len(X[0])
    b = np.zeros(p)
    for s in range(sweeps):
        for j in range(p):
            rho = np.dot(X[:, j], y - np.dot(X, b)) / n
            z = np.dot(X[:, j], X[:, j]) / n
            if rho > alpha:
                b[j] = (rho - alpha) / z
            elif rho < -alpha:
                b[j] = (rho + alpha) / z
            else:
                b[j] = 0
    return b


# BUG: thresholds after dividing by the column's mean square, without rescaling alpha
def lasso__threshold_after(X, y, alpha, sweeps):
    def soft(a, t):
        return np.sign(a) * max(abs(a) - t, 0)

    beta = np.zeros(X.shape[1])
    for _ in range(sweeps):
        for j, xj in enumerate(X.T):
            if xj.any():
                partial = y - X @ beta + xj * beta[j]
                beta[j] = soft(xj @ partial / (xj @ xj), alpha)
    return beta


# BUG: skips coordinates inside the threshold, so a nonzero coefficient never returns to 0
def lasso__never_rezeroed(X, y, alpha, sweeps):
    X = X.astype(float)
    n, p = X.shape
    G, corr = X.T @ X / n, X.T @ y / n
    beta = np.zeros(p)
    for _, j in itertools.product(range(sweeps), range(p)):
        rho = corr[j] + G[j, j] * beta[j]
        if abs(rho) <= alpha:
            continue  # inactive, which also covers zero columns
        new = (rho - math.copysign(alpha, rho)) / G[j, j]
        corr -= G[:, j] * (new - beta[j])
        beta[j] = new
    return beta


# BUG: weights only y and leaves the rows of X unweighted
def weighted_least_squares__only_y(X, y, w):
    weighted_y = []
    for i in range(len(y)):
        weighted_y.append(w[i] * y[i] / np.mean(w))
    return normal_equations(X, np.array(weighted_y))


# BUG: scales the rows by w instead of its square root; ALSO: np.diag(w) is n by n
def weighted_least_squares__diag_squared(X, y, w):
    W = np.diag(w)
    beta = np.linalg.lstsq(W @ X, W @ y.reshape(-1, 1), rcond=None)[0]
    return beta.ravel()


# BUG: drops rows whose weight is under an absolute cutoff, so tiny-scale weights are lost
def weighted_least_squares__weight_cutoff(X, y, w):
    keep = ~np.isclose(w, 0)
    root = np.sqrt(w[keep])
    return np.linalg.lstsq(X[keep] * root[:, None], y[keep] * root, rcond=None)[0]
