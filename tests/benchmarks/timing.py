"""Timing and reporting that all benchmarks share."""

import statistics
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """One case: our time beside the faster peer's, in seconds."""

    work: str
    size: int
    case: str
    ours: float
    peer: float

    @property
    def speedup(self):
        return self.peer / self.ours


def median_seconds(work, budget=0.3, most=25):
    """The median of repeated calls of `work`: at least one, and more while the budget lasts."""
    times = []
    while len(times) < most and sum(times) < budget:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def _times(ratio):
    return f"{ratio:.{2 if ratio < 0.3 else 1 if ratio < 100 else 0}f}×"


def table(results):
    """Markdown: a row for each kind of work and size, with geometric means over its cases."""
    groups = {}
    for result in results:
        groups.setdefault((result.work, result.size), []).append(result)
    lines = [
        "| Work | N | Cases | Ours (ms) | Peer (ms) | Speed-up | Worst case |",
        "|---|--:|--:|--:|--:|--:|---|",
    ]
    for (work, size), cases in sorted(groups.items()):
        ours = statistics.geometric_mean(case.ours for case in cases)
        peer = statistics.geometric_mean(case.peer for case in cases)
        worst = min(cases, key=lambda case: case.speedup)
        lines.append(
            f"| {work} | {size:,} | {len(cases)} | {ours * 1e3:,.2f} | {peer * 1e3:,.2f} "
            f"| {_times(peer / ours)} | {_times(worst.speedup)} ({worst.case}) |"
        )
    return "\n".join(lines)
