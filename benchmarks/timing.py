"""Timing and tables shared by the benchmarks."""

import time

from linreg_scratch.data.display import text_grid


def best_time(function, budget=0.6, least=3):
    """The shortest of at least three runs, in seconds."""
    time.sleep(0.15)  # Let the previous library's BLAS threads go to sleep.
    times = []
    while len(times) < least or (sum(times) < budget and len(times) < 2000):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def ms(seconds):
    return f"{seconds * 1e3:.3g}" if seconds < 0.1 else f"{seconds * 1e3:.0f}"


def verdict(ratio, target):
    """The speed-up, the target and whether it was met."""
    return [f"{ratio:.2f}", f"{target:.2g}", "met" if ratio >= target else "MISSED"]


def show(title, rows):
    print(f"\n{title}\n\n{text_grid(rows)}", flush=True)
