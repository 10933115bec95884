"""Our SVMs beside the faster of scikit-learn and scikit-learn-intelex, stage by stage.

    python -m tests.benchmarks.svm [SIZE ...]

The peers run at their default tolerance and may use every core. They cannot start from an earlier
fit, so one cold fit and one field stand for their time after each edit. For them the hard margin
is C = 1e10, on data from which the points near a soft margin's boundary have been taken out.
Where every peer was stopped, the case's name says so, and the peer's time is a lower bound.
"""

import importlib.util
import math
import multiprocessing
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, product

import numpy as np

from playground.models.kernels import GaussianKernel, LinearKernel, PolynomialKernel
from playground.models.status import Status
from playground.models.svm import fit_multiclass, fit_nu_svm, fit_svm, fit_svr, largest_nu
from tests.benchmarks import datasets
from tests.benchmarks.timing import Result, median_seconds, table
from tests.models.svm.samples import grid_points, libsvm_settings

PEERS = [f"{name}.svm" for name in ("sklearnex", "sklearn") if importlib.util.find_spec(name)]
if sys.platform == "linux":
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload([*PEERS, datasets.__name__, grid_points.__module__])
else:
    PROCESSES = multiprocessing.get_context("spawn")

SIZES = (20, 200, 2_000, 20_000)
KERNELS = {
    "linear": LinearKernel(),
    "cubic": PolynomialKernel(3),
    "wide": GaussianKernel(0.7),
    "narrow": GaussianKernel(0.22),
}
AXIS = np.linspace(-3, 3, 256)
GRID = grid_points(AXIS, AXIS)
CAP = 3.0  # seconds, after which a peer's fit is stopped, unless ours takes about as long


@dataclass(frozen=True)
class PeerTimes:
    fit: float
    field: float
    capped: bool

    def result(self, work, size, case, ours, with_field):
        name = f"{case}, peer capped" if self.capped else case
        return Result(work, size, name, ours, self.fit + with_field * self.field)


def _time_peer(peer, estimator, settings, inputs, outputs, method, pipe):
    """In a process of its own, as nothing else stops these solvers: send the two times."""
    warnings.simplefilter("ignore")
    model = getattr(importlib.import_module(peer), estimator)(**settings)
    type(model)().fit(inputs[:2], [0, 1])  # loads what the peer loads late
    pipe.send(None)
    first = median_seconds(partial(model.fit, inputs, outputs), most=1)
    pipe.send(first)
    pipe.send(first if first > 0.1 else median_seconds(partial(model.fit, inputs, outputs), 0.1, 9))
    if method:
        field = getattr(model, method)
        # A slow field is timed on a sixteenth of the grid, as its time is linear in the points.
        estimate = 16 * median_seconds(partial(field, GRID[::16]), 0.01, 3)
        pipe.send(estimate if estimate > 1 else median_seconds(partial(field, GRID), 0.1, 5))


def _peer_stages(peer, cap, *task):
    """The peer's times for the fit and the field, or None if its fit outlasts the cap."""
    ours, theirs = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=_time_peer, args=(peer, *task, theirs))
    process.start()
    theirs.close()
    try:
        ours.recv()
        if not ours.poll(cap):
            return None
        ours.recv()
        return ours.recv(), ours.recv() if task[-1] else 0.0
    finally:
        process.kill()
        process.join()
        ours.close()


def peer_times(ours, estimator, kernel, inputs, outputs, method=None, **settings):
    longest = max(CAP, 1.5 * ours)  # long enough to tell who is faster
    task = estimator, libsvm_settings(kernel) | settings, inputs, outputs, method
    finished = []
    for peer in PEERS:
        cap = min([longest, *(fit + 0.5 for fit, _ in finished)])
        if stages := _peer_stages(peer, cap, *task):
            finished.append(stages)
    if not finished:  # there is no model to draw a field with
        return PeerTimes(longest, 0.0, capped=True)
    return PeerTimes(*np.min(finished, axis=0), capped=False)


def _solved(fit):
    assert fit.status is Status.OK, fit.status
    return fit


def _cold(work):
    """A fit, and the time that it takes."""
    fits = []
    seconds = median_seconds(lambda: fits.append(work()), 0.1)
    return _solved(fits[-1]), seconds


def _mean_seconds(steps, fit, draw):
    """The mean time of a run of edits, each starting from the last: the best of a few runs."""

    def run_through():
        latest = fit
        for step in steps:
            latest = _solved(step(start=latest))
            draw(latest)

    return median_seconds(run_through, 0.1, 5) / len(steps)


def _moves(points, support):
    """Three support vectors, each dragged twice by about three pixels."""
    for row in np.repeat(support[np.linspace(0, len(support) - 1, 3).astype(int)], 2):
        points = points.copy()
        points[row] += (0.025, -0.015)
        yield points


def _field(fit):
    return fit.decision_grid(AXIS, AXIS)


def two_classes(shape, size, kernel, C):
    points, labels = datasets.classes(shape, size if math.isfinite(C) else 3 * size)
    labels = 2.0 * labels - 1
    if math.isfinite(C):
        return points, labels
    values = labels * _solved(fit_svm(points[:2000], labels[:2000], kernel, 10)).decision(points)
    clear = np.resize(np.flatnonzero(values > 0.1), size)
    return points[clear], labels[clear]


def classifier_cases(size):
    shapes = cycle(datasets.TWO_CLASSES)
    for (name, kernel), C, _ in product(KERNELS.items(), (1, 100, math.inf), range(2)):
        for shape in shapes:
            points, labels = two_classes(shape, size, kernel, C)
            if abs(labels.mean()) < 0.9:  # no line has two classes on its sides in the circles
                break
        yield f"{shape}, {name}, C = {C}", points, labels, kernel, C


def classifier_edits(points, labels, kernel, C, fit):
    """For each kind of edit, a run of calls that lack only `start`."""
    refit = partial(fit_svm, points=points, labels=labels, kernel=kernel, C=C)
    moves = list(_moves(points, fit.support))
    if math.isinf(C):  # moves that keep the classes apart
        moves = [each for each in moves if refit(points=each, start=fit).status is Status.OK]
    if moves:
        yield "move", [partial(refit, points=each) for each in moves]
    rows = fit.support[np.linspace(0, len(fit.support) - 1, 3).astype(int)]
    more = np.vstack([points, points[rows] + 0.002]), np.append(labels, labels[rows])
    ends = range(len(points) + 1, len(points) + 4)
    yield "add", [partial(refit, points=more[0][:end], labels=more[1][:end]) for end in ends]
    nudges = 1.05 ** np.arange(1, 4)
    if math.isfinite(C):
        yield "nudge C", [partial(refit, C=C * nudge) for nudge in nudges]
    if isinstance(kernel, GaussianKernel):
        yield "nudge σ", [partial(refit, kernel=GaussianKernel(kernel.sigma / n)) for n in nudges]


def _classifiers(size):
    for case, points, labels, kernel, C in classifier_cases(size):
        fit, cold = _cold(partial(fit_svm, points, labels, kernel, C))
        peer = peer_times(cold, "SVC", kernel, points, labels, "decision_function", C=min(C, 1e10))
        yield peer.result("Cold SVM", size, case, cold, False)
        for edit, steps in classifier_edits(points, labels, kernel, C, fit):
            ours = _mean_seconds(steps, fit, _field)
            if edit == "move":
                yield peer.result("Move a support vector, and the field", size, case, ours, True)
            else:
                work = "Add a point or nudge C or σ, and the field"
                yield peer.result(work, size, f"{edit}: {case}", ours, True)


def regression_cases(size):
    shapes = cycle(datasets.CURVES)
    for (name, kernel), C in product(KERNELS.items(), (1, 100)):
        shape = next(shapes)
        yield f"{shape}, {name}, C = {C}", *datasets.curve(shape, size), kernel, C


def _regressions(size):
    for case, x, t, kernel, C in regression_cases(size):
        _, cold = _cold(partial(fit_svr, x, t, kernel, C, 0.1))
        peer = peer_times(cold, "SVR", kernel, x[:, None], t, C=C, epsilon=0.1)
        yield peer.result("Cold SVR", size, case, cold, False)


def _variants(size):
    names = ("moons", "cancer", "blobs", "spirals")
    for shape, (name, kernel) in zip(names, KERNELS.items(), strict=True):
        points, labels = two_classes(shape, size, kernel, 1)
        nu = 0.7 * largest_nu(labels)
        peer = peer_times(0, "NuSVC", kernel, points, labels, "decision_function", nu=nu)
        refit = partial(fit_nu_svm, labels=labels, kernel=kernel, nu=nu)
        yield from _cold_and_moved("ν-SVM", f"{shape}, {name}", peer, refit, points, _field)
    for shape, (name, kernel) in zip(cycle(datasets.SEVERAL_CLASSES), KERNELS.items()):
        points, labels = datasets.classes(shape, size)
        peer = peer_times(0, "SVC", kernel, points, labels, "predict")
        refit = partial(fit_multiclass, labels=labels, kernel=kernel)
        yield from _cold_and_moved(
            "several classes",
            f"{shape}, {name}",
            peer,
            refit,
            points,
            lambda f: f.regions(AXIS, AXIS),
        )


def _cold_and_moved(kind, case, peer, refit, points, draw):
    fit, cold = _cold(partial(refit, points))
    yield peer.result(f"Cold {kind}", len(points), case, cold, False)
    moved = _mean_seconds([partial(refit, each) for each in _moves(points, fit.support)], fit, draw)
    yield peer.result(f"Move and field, {kind}", len(points), case, moved, True)


def run(sizes=SIZES) -> Iterator[Result]:
    importlib.import_module("scipy.linalg")  # the solver loads it late, and only once
    for size in sizes:
        yield from _classifiers(size)
        yield from _regressions(size)
        yield from _variants(size)


if __name__ == "__main__":
    print(table(run([int(size) for size in sys.argv[1:]] or SIZES)))
