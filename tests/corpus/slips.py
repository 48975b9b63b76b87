"""Wrong functions in other styles. Each docstring holds words from the name of each mistake."""

import math

import numpy as np


def matmul__total_not_reset(A, B):
    """afresh"""
    m, n = A.shape
    p = B.shape[1]
    C = np.zeros((m, p))
    for i in range(m):
        total = 0.0
        for j in range(p):
            for k in range(n):
                total += float(A[i, k]) * B[k, j]
            C[i, j] = total
    return C


def matmul__shared_rows(A, B):
    """same list"""
    rows, inner, cols = (len(A), len(B), len(B[0]))
    result = [[0.0] * cols] * rows
    for r in range(rows):
        for c in range(cols):
            result[r][c] = sum(float(A[r][k]) * B[k][c] for k in range(inner))
    return np.array(result)


def back_substitute__only_neighbour(R, b):
    """but not two"""
    last = len(b) - 1
    x = [0.0] * (last + 1)
    x[last] = b[last] / R[last][last]
    for row in reversed(range(last)):
        x[row] = (b[row] - R[row][row + 1] * x[row + 1]) / R[row][row]
    return np.array(x)


def solve__b_not_swapped(A, b):
    """swapped"""
    U = A.astype(float)
    c = b.astype(float)
    n = len(c)
    for k in range(n - 1):
        p = k + np.argmax(np.abs(U[k:, k]))
        U[[k, p]] = U[[p, k]]
        for i in range(k + 1, n):
            m = U[i, k] / U[k, k]
            U[i] -= m * U[k]
            c[i] -= m * c[k]
    return back_substitute(np.triu(U), c)


def lu__pivot_from_original(A):
    """rows of U"""
    size = len(A)
    work = A.astype(float)
    perm = np.arange(size)
    for col in range(size - 1):
        biggest = col
        for row in range(col + 1, size):
            if abs(A[row, col]) > abs(A[biggest, col]):
                biggest = row
        work[[col, biggest]] = work[[biggest, col]]
        perm[[col, biggest]] = perm[[biggest, col]]
        for row in range(col + 1, size):
            work[row, col] /= work[col, col]
            work[row, col + 1 :] -= work[row, col] * work[col, col + 1 :]
    return (np.eye(size)[:, perm], np.tril(work, -1) + np.eye(size), np.triu(work))


def rmse__n_minus_one_and_no_root(y, y_hat):
    """n - 1 | square root"""
    n = len(y)
    squares = [float(y[i] - y_hat[i]) ** 2 for i in range(n)]
    return sum(squares) / (n - 1)


def cholesky__a_diagonal_and_upper(A):
    """should be `R` | upper factor"""
    n = len(A)
    R = np.zeros((n, n))
    for i in range(n):
        for j in range(i, n):
            s = A[i, j] - R[:i, i] @ R[:i, j]
            if i == j:
                R[i, j] = np.sqrt(s)
            else:
                R[i, j] = s / A[i, i]
    return R


def householder_qr__v_is_view(A):
    """a copy"""
    R = A.astype(float)
    Q = np.eye(len(A))
    for j in range(A.shape[1]):
        v = R[j:, j]
        alpha = np.linalg.norm(v)
        if alpha == 0:
            continue
        if v[0] < 0:
            alpha = -alpha
        v[0] = v[0] + alpha
        u = v / np.linalg.norm(v)
        R[j:, j:] = R[j:, j:] - 2 * np.outer(u, u @ R[j:, j:])
        Q[:, j:] = Q[:, j:] - 2 * np.outer(Q[:, j:] @ u, u)
    return (Q, np.triu(R))


def standardize__new_means(X_train, X_new):
    """its own mean"""
    sd = X_train.std(axis=0)
    sd[np.ptp(X_train, axis=0) == 0] = 1
    return (X_new - X_new.mean(axis=0)) / sd


def standardize__sample_and_no_guard(X_train, X_new):
    """n - 1 | constant column"""
    n = X_train.shape[0]
    mu = sum(X_train) / n
    sigma = np.sqrt(sum((row - mu) ** 2 for row in X_train) / (n - 1))
    return np.array([(row - mu) / sigma for row in X_new])


def gradient_descent__aliased_update(X, y, step, iterations):
    """a copy"""
    beta = np.zeros(X.shape[1])
    for t in range(iterations):
        new_beta = beta
        for j in range(len(beta)):
            partial = np.mean((X @ beta - y) * X[:, j])
            new_beta[j] = beta[j] - step * partial
        beta = new_beta
    return beta


def gradient_descent__times_n_and_short(X, y, step, iterations):
    """brackets | one step too few"""
    n = len(y)
    theta = np.zeros(X.shape[1])
    for it in range(1, iterations):
        g = 2 * X.T.dot(X.dot(theta) - y) / 2 * n
        theta = theta - step * g
    return theta


def cooks_distance__times_variance(X, y):
    """brackets"""
    Q, R = np.linalg.qr(X)
    hat = (Q**2).sum(axis=1)
    res = y - Q @ (Q.T @ y)
    k = X.shape[1]
    s2 = res.dot(res) / (len(y) - k)
    return res**2 / k * s2 * hat / (1 - hat) ** 2


def lasso__never_reset(X, y, alpha, sweeps):
    """`else`"""
    X = X.astype(float)
    n = len(y)
    coefs = [0.0] * X.shape[1]
    done = 0
    while done < sweeps:
        for j in range(len(coefs)):
            rest = sum(coefs[k] * X[:, k] for k in range(len(coefs)) if k != j)
            rho = np.dot(X[:, j], y - rest) / n
            z = np.dot(X[:, j], X[:, j]) / n
            if rho > alpha:
                coefs[j] = (rho - alpha) / z
            elif rho < -alpha:
                coefs[j] = (rho + alpha) / z
        done += 1
    return np.array(coefs)


def lu__crout(A):
    """Crout"""
    W = A.astype(float)
    n = W.shape[0]
    idx = np.arange(n)
    for k in range(n):
        p = k + np.argmax(np.abs(W[k:, k]))
        W[[k, p]] = W[[p, k]]
        idx[[k, p]] = idx[[p, k]]
        W[k, k + 1 :] /= W[k, k]
        W[k + 1 :, k + 1 :] -= np.outer(W[k + 1 :, k], W[k, k + 1 :])
    return (np.eye(n)[:, idx], np.tril(W), np.triu(W, 1) + np.eye(n))


def rref__runs_out_of_rows(A):
    """run out of rows"""
    B = A.astype(float)
    cutoff = 1e-10 * np.max(np.abs(B))
    i = 0
    for j in range(B.shape[1]):
        k = np.argmax(np.abs(B[i:, j])) + i
        if np.abs(B[k, j]) > cutoff:
            pivot_row = B[k] / B[k, j]
            B[k] = B[i]
            B -= np.outer(B[:, j], pivot_row)
            B[i] = pivot_row
            i += 1
        else:
            B[i:, j] = 0
    return B


def null_space__reused_vector(A):
    """a copy"""
    reduced = rref(A)
    nCols = A.shape[1]
    pivotOf = {}
    for i, row in enumerate(reduced):
        nz = np.flatnonzero(np.abs(row) > 1e-10)
        if nz.size:
            pivotOf[nz[0]] = i
    basis = []
    vec = np.zeros(nCols)
    for j in range(nCols):
        if j not in pivotOf:
            vec[:] = 0
            vec[j] = 1.0
            for col, i in pivotOf.items():
                vec[col] = -reduced[i, j]
            basis.append(vec)
    return np.array(basis).reshape(-1, nCols).T


def forward_substitute__inclusive_bound(L, b):
    """off by one"""
    n = len(b)
    x = np.zeros(n)
    for i in range(n):
        s = 0
        for j in range(i - 1):
            s = s + L[i, j] * x[j]
        x[i] = (b[i] - s) / L[i, i]
    return x


def qr_least_squares__drops_small_pivots(X, y):
    """coefficient to 0"""
    tol = 1e-07
    p = X.shape[1]
    Q, R = householder_qr(X)
    effects = Q.T @ y
    beta = np.zeros(p)
    for i in range(p - 1, -1, -1):
        if abs(R[i, i]) >= tol * abs(R[0, 0]):
            beta[i] = (effects[i] - R[i, i + 1 :] @ beta[i + 1 :]) / R[i, i]
    return beta


def gradient_descent__early_stop(X, y, step, iterations):
    """early exit"""
    b = np.zeros(X.shape[1])
    previous_cost = math.inf
    for i in range(iterations):
        err = X @ b - y
        cost = np.mean(err**2) / 2
        if abs(previous_cost - cost) < 1e-06:
            break
        previous_cost = cost
        b = b - step * (X.T @ err) / len(y)
    return b


def ridge__augmented_without_root(X, y, alpha):
    """α²"""
    p = X.shape[1]
    X_aug = np.r_[X, alpha * np.eye(p)]
    y_aug = np.r_[y, np.zeros(p)]
    return np.linalg.lstsq(X_aug, y_aug, rcond=None)[0]


def null_space__free_columns(A):
    """each row of A"""
    R = rref(A)
    pivots = []
    for row in R:
        for j in range(len(row)):
            if abs(row[j]) > 1e-10:
                pivots.append(j)
                break
    free = [j for j in range(A.shape[1]) if j not in pivots]
    return R[:, free]


def normal_equations__cholesky_order(X, y):
    """wrong order"""
    X = X.astype(float)
    L = np.linalg.cholesky(X.T @ X)
    z = back_substitute(L.T, X.T @ y)
    return np.linalg.solve(L, z)


def modified_gram_schmidt__twice_overwrites(A):
    """second pass"""
    p = A.shape[1]
    qs, R = ([], np.zeros((p, p)))
    for j, a in enumerate(A.T):
        v = a.astype(float)
        for _ in range(2):
            for i, q in enumerate(qs):
                R[i, j] = q @ v
                v = v - R[i, j] * q
        R[j, j] = np.linalg.norm(v)
        qs.append(v / R[j, j])
    return (np.column_stack(qs), R)


def leverage__simple_regression(X):
    """first column of X"""
    x = X[:, -1]
    n = len(x)
    xbar = np.mean(x)
    Sxx = np.sum((x - xbar) ** 2)
    h = np.zeros(n)
    for i in range(n):
        h[i] = 1 / n + (x[i] - xbar) ** 2 / Sxx
    return h


def cooks_distance__coefficient_shift(X, y):
    """doubling X"""
    full = np.linalg.lstsq(X, y, rcond=None)[0]
    distances = []
    for i in range(len(y)):
        X2 = np.delete(X, i, 0)
        y2 = np.delete(y, i)
        without = np.linalg.lstsq(X2, y2, rcond=None)[0]
        distances.append(np.sum((full - without) ** 2))
    return np.array(distances)


def polynomial_features__powers_short(X, degree):
    """products | degree - 1"""
    result = X.astype(float)
    for d in range(2, degree):
        result = np.concatenate((result, X.astype(float) ** d), axis=1)
    return result


def weighted_least_squares__centred(X, y, w):
    """centre the data"""
    share = w / w.sum()
    root = np.sqrt(share)
    varying = np.ptp(X, axis=0) > 0
    x_bar, y_bar = (share @ X, share @ y)
    Xc = (X - x_bar)[:, varying] * root[:, None]
    beta = np.zeros(X.shape[1])
    beta[varying] = np.linalg.lstsq(Xc, (y - y_bar) * root, rcond=None)[0]
    if not varying.all():
        j = np.argmin(varying)
        beta[j] = (y_bar - x_bar @ beta) / X[0, j]
    return beta


def solve__unswaps_unknowns(A, b):
    """a step is wrong"""
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    order = np.arange(n)
    for k in range(n):
        p = k + np.argmax(np.abs(M[k:, k]))
        M[[k, p]] = M[[p, k]]
        order[[k, p]] = order[[p, k]]
        for i in range(k + 1, n):
            M[i] -= M[i, k] / M[k, k] * M[k]
    x = np.empty(n)
    x[order] = back_substitute(np.triu(M[:, :n]), M[:, n])
    return x


def householder_qr__break_on_zero(A):
    """`continue`"""
    R = A.astype(float)
    m, n = R.shape
    Q = np.eye(m)
    for k in range(n):
        v = R[k:, k].copy()
        length = np.linalg.norm(v)
        if length == 0:
            break
        v[0] += length if v[0] >= 0 else -length
        v /= np.linalg.norm(v)
        R[k:] -= 2 * np.outer(v, v @ R[k:])
        Q[:, k:] -= 2 * np.outer(Q[:, k:] @ v, v)
    return (Q, np.triu(R))


def qr_least_squares__equilibrates_rows(X, y):
    """fitted exactly"""
    p = X.shape[1]
    size = np.abs(X).max(axis=1).astype(float)
    size[size == 0] = 1
    Q, R = householder_qr(X / size[:, None])
    return back_substitute(R[:p], (Q.T @ (y / size))[:p])


def qr_least_squares__givens_in_sequence(X, y):
    """overwritten"""
    M = np.column_stack([X, y]).astype(float)
    n, p = X.shape
    for j in range(p):
        for i in range(j + 1, n):
            r = math.hypot(M[j, j], M[i, j])
            if r == 0:
                continue
            c, s = (M[j, j] / r, M[i, j] / r)
            M[j] = c * M[j] + s * M[i]
            M[i] = -s * M[j] + c * M[i]
    return back_substitute(np.triu(M[:p, :p]), M[:p, p])


def power_iteration__bits_reversed(S, v, iterations):
    """direction"""
    M = S / np.linalg.norm(S)
    u = v / np.linalg.norm(v)
    for bit in format(iterations, "b"):
        if bit == "1":
            u = M @ u
            u /= np.linalg.norm(u)
        M = M @ M
        M /= np.linalg.norm(M)
    return (float(u @ S @ u), u)


def weighted_least_squares__weights_not_filtered(X, y, w):
    """`>=`"""
    keep = w > 0
    X, y = (X[keep], y[keep])
    root = np.sqrt(w[: len(y)])
    return np.linalg.lstsq(X * root[:, None], y * root, rcond=None)[0]


def weighted_least_squares__loose_index(X, y, w):
    """einsum"""
    X = X.astype(float)
    G = np.einsum("ij,l,ik->jk", X, w, X, optimize=True)
    c = np.einsum("ij,i,i->j", X, w, y)
    return np.linalg.solve(G, c)


def back_substitute__b_and_plus(R, b):
    """should be `-` | entries of b"""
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


def solve__sort_once(A, b):
    """elimination"""
    n = len(b)
    rows = [[float(a) for a in A[i]] + [float(b[i])] for i in range(n)]
    rows.sort(key=lambda r: abs(r[0]), reverse=True)
    M = np.array(rows)
    for i in range(n):
        for j in range(i + 1, n):
            M[j] = M[j] - M[j][i] / M[i][i] * M[i]
    return back_substitute(M[:, :n], M[:, n])


def power_iteration__sum_and_order(S, v, iterations):
    """wrong order | length 1"""
    v = v / sum(abs(v))
    count = 0
    while count < iterations:
        v = S.dot(v)
        v = v / sum(abs(v))
        count += 1
    return (v, v.dot(S).dot(v))


def standardize__close_to_first_row(X_train, X_new):
    """for constant"""
    constant = np.isclose(X_train, X_train[0], atol=0).all(axis=0)
    scale = np.where(constant, 1.0, X_train.std(axis=0))
    return (X_new - X_train.mean(axis=0)) / scale


def r_squared__tss_as_sum(y, y_hat):
    """least-squares fit"""
    ybar = sum(y) / len(y)
    rss = 0
    ess = 0
    for actual, predicted in zip(y, y_hat):
        rss += (actual - predicted) ** 2
        ess += (predicted - ybar) ** 2
    tss = rss + ess
    return 1 - rss / tss


def vif__pairwise(X):
    """two columns"""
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


def weighted_least_squares__w_in_place(X, y, w):
    """square root | overwrite"""
    X = np.asarray(X, dtype=float)
    y = np.asarray(y, dtype=float)
    for i in range(len(w)):
        X[i] *= w[i]
        y[i] *= w[i]
    return np.linalg.lstsq(X, y, rcond=None)[0]


def rmse__square_of_sum(y, y_hat):
    """add the errors"""
    total = 0
    for i in range(len(y)):
        total = total + (y[i] - y_hat[i])
    mse = total**2 / len(y)
    return math.sqrt(mse)


def rmse__rescaled_nan(y, y_hat):
    """NaN"""
    e = np.asarray(y, dtype=float) - y_hat
    biggest = np.abs(e).max()
    return float(biggest * np.sqrt(np.mean((e / biggest) ** 2)))


def weighted_least_squares__weight_cutoff(X, y, w):
    """small weight"""
    keep = ~np.isclose(w, 0)
    root = np.sqrt(w[keep])
    return np.linalg.lstsq(X[keep] * root[:, None], y[keep] * root, rcond=None)[0]
