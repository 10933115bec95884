"""Our SVMs beside the faster of scikit-learn and scikit-learn-intelex, stage by stage.

    python -m tests.benchmarks.svm [PART ...] [SIZE ...] [-v]

PART is soft, hard, regression, variants, narrow or map; -v also prints each case as it ends.
C, σ and the degree are spread evenly over the whole ranges of their sliders.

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
from collections import deque
from dataclasses import dataclass
from functools import partial
from itertools import cycle, product

import numpy as np

from playground import (
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
    Status,
    fit_multiclass,
    fit_nu_svm,
    fit_svm,
    fit_svr,
)
from playground.methods import CSvm
from playground.models.parameters import declared
from playground.models.svm import C_PARAMETER, largest_nu
from playground.models.validation import folds
from playground.panels.parts.error_map import ErrorMap, SettingsGrid
from tests.benchmarks import datasets
from tests.benchmarks.timing import Result, median_seconds, table
from tests.models.svm.samples import grid_points, libsvm_settings
from tests.scenes import svm

PEERS = [f"{name}.svm" for name in ("sklearnex", "sklearn") if importlib.util.find_spec(name)]
if sys.platform == "linux":
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload([*PEERS, datasets.__name__, grid_points.__module__])
else:
    PROCESSES = multiprocessing.get_context("spawn")

SIZES = (200, 2_000, 20_000)
AXIS = np.linspace(-3, 3, 256)
GRID = grid_points(AXIS, AXIS)
CAP = 2.0  # seconds, after which a peer's fit is stopped, unless ours takes about as long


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
    longest = max(CAP, 1.2 * ours)  # long enough to tell who is faster
    task = estimator, libsvm_settings(kernel) | settings, inputs, outputs, method
    finished = []
    for peer in PEERS:
        cap = min([longest, *(fit + 0.5 for fit, _ in finished)])
        if stages := _peer_stages(peer, cap, *task):
            finished.append(stages)
    if not finished:  # there is no model to draw a field with
        return PeerTimes(longest, 0.0, capped=True)
    return PeerTimes(*np.min(finished, axis=0), capped=False)


def _cold(work):
    """A fit, and the time that it takes."""
    fits = []
    seconds = median_seconds(lambda: fits.append(work()), 0.1)
    assert fits[-1].status is not Status.NOT_CONVERGED
    return fits[-1], seconds


def _step_seconds(steps, fit, draw):
    """The mean time of a run of edits, each starting from the last. A slow run ends early."""
    times = []
    for step in steps:
        fits = []

        def work(step=step, start=fit, fits=fits):
            fits.append(step(start=start))
            draw(fits[-1])

        times.append(median_seconds(work, 0.02, 5))
        fit = fits[-1]
        if sum(times) > 1:
            break
    return np.mean(times)


def _moves(points, support):
    """Three support vectors, each dragged twice by about three pixels."""
    for row in np.repeat(support[np.linspace(0, len(support) - 1, 3).astype(int)], 2):
        points = points.copy()
        points[row] += (0.025, -0.015)
        yield points


def _field(fit):
    return fit.decision_grid(AXIS, AXIS)


def _along(slider, share):
    return float(f"{slider[0] * (slider[1] / slider[0]) ** share:.2g}")


def _unit(points):
    """What the window multiplies the range of the σ slider by."""
    return 2.0 ** round(math.log2(np.ptp(points, axis=0).max()))


def _settings(gaussians, others):
    """A kernel for given points, and C. Both sliders' ends are among them."""
    widths = declared(GaussianKernel)["sigma"].slider
    for index, share in enumerate(np.linspace(0, 1, gaussians)):
        stride = (index * (gaussians // 2 + 1) + 2) % (gaussians + 1) / gaussians
        yield (
            lambda points, share=share: GaussianKernel(_along(widths, share) * _unit(points)),
            _along(C_PARAMETER.slider, stride),
        )
    for index, share in enumerate(np.linspace(0, 1, others)):
        kernel = LinearKernel() if index % 2 else PolynomialKernel((3, 7, 2, 5)[index // 2 % 4])
        yield lambda points, kernel=kernel: kernel, _along(C_PARAMETER.slider, share)


def _name(shape, kernel, C):
    own = {
        GaussianKernel: lambda: f"σ = {kernel.sigma:.2g}",
        PolynomialKernel: lambda: f"degree {kernel.degree}",
        LinearKernel: lambda: "linear",
    }[type(kernel)]()
    return f"{shape}, {own}" + (f", C = {C:g}" if math.isfinite(C) else "")


def _two_classes(shape, size):
    points, labels = datasets.classes(shape, size)
    return points, 2.0 * labels - 1


def _edits(points, labels, kernel, C, fit):
    """For each kind of edit, a run of calls that lack only `start`."""
    refit = partial(fit_svm, points=points, labels=labels, kernel=kernel, C=C)
    moves = [partial(refit, points=each) for each in _moves(points, fit.support)]
    yield "move a support vector", moves
    rows = fit.support[np.linspace(0, len(fit.support) - 1, 3).astype(int)]
    more = np.vstack([points, points[rows] + 0.002]), np.append(labels, labels[rows])
    ends = range(len(points) + 1, len(points) + 4)
    yield "add a point", [partial(refit, points=more[0][:n], labels=more[1][:n]) for n in ends]
    nudges = 1.05 ** np.arange(1, 4)
    if math.isfinite(C):
        yield "drag C", [partial(refit, C=C * nudge) for nudge in nudges]
    if isinstance(kernel, GaussianKernel):
        yield "drag σ", [partial(refit, kernel=GaussianKernel(kernel.sigma / n)) for n in nudges]


def _classifier(work, shape, points, labels, kernel, C, edits=None):
    """A cold fit, and then each of these edits with the field. A refusal has no edits."""
    fit, cold = _cold(partial(fit_svm, points, labels, kernel, C))
    case = _name(shape, kernel, C) + ("" if fit.status is Status.OK else f", {fit.status}")
    peer = peer_times(cold, "SVC", kernel, points, labels, "decision_function", C=min(C, 1e10))
    yield peer.result(f"{work}: cold fit", len(points), case, cold, False)
    for edit, steps in _edits(points, labels, kernel, C, fit) if len(fit.support) else ():
        if edits is None or edit in edits:
            ours = _step_seconds(steps, fit, _field)
            yield peer.result(f"{work}: {edit}", len(points), case, ours, True)


def soft(size):
    settings = _settings(*((18, 6) if size < 10_000 else (8, 4)))
    for shape, (kernel_for, C) in zip(cycle(datasets.TWO_CLASSES), settings, strict=False):
        points, labels = _two_classes(shape, size)
        yield from _classifier("Finite C", shape, points, labels, kernel_for(points), C)


def hard(size):
    shapes = cycle(("moons", "cancer", "spirals", "blobs", "digits"))
    for shape, (kernel_for, _) in zip(shapes, _settings(5, 3), strict=False):
        points, labels = _two_classes(shape, 3 * size)
        kernel = kernel_for(points)
        heights = labels * fit_svm(points[:1000], labels[:1000], kernel, 10).decision(points)
        clear = np.flatnonzero(heights > 0.1)[:size]
        if len(clear) == size and np.ptp(labels[clear]):
            case = shape, points[clear], labels[clear], kernel, math.inf
            yield from _classifier("Hard margin", *case, ("move a support vector", "drag σ"))


def regression(size):
    for shape, (kernel_for, C) in zip(cycle(datasets.CURVES), _settings(6, 2), strict=False):
        x, t = datasets.curve(shape, size)
        kernel = kernel_for(x[:, None])
        _, cold = _cold(partial(fit_svr, x, t, kernel, C, 0.1))
        peer = peer_times(cold, "SVR", kernel, x[:, None], t, C=C, epsilon=0.1)
        yield peer.result("Regression: cold fit", size, _name(shape, kernel, C), cold, False)


def variants(size):
    kernels = LinearKernel(), PolynomialKernel(3), GaussianKernel(0.7), GaussianKernel(0.22)
    for shape, kernel in zip(("moons", "cancer", "blobs", "spirals"), kernels, strict=True):
        points, labels = _two_classes(shape, size)
        nu = 0.7 * largest_nu(labels)
        peer = peer_times(0, "NuSVC", kernel, points, labels, "decision_function", nu=nu)
        refit = partial(fit_nu_svm, labels=labels, kernel=kernel, nu=nu)
        case = _name(shape, kernel, math.inf)
        yield from _cold_and_moved("ν-SVM", case, peer, refit, points, _field)
    for shape, kernel in zip(cycle(datasets.SEVERAL_CLASSES), kernels, strict=False):
        points, labels = datasets.classes(shape, size)
        peer = peer_times(0, "SVC", kernel, points, labels, "predict")
        refit = partial(fit_multiclass, labels=labels, kernel=kernel)
        case, draw = _name(shape, kernel, 1), lambda fit: fit.regions(AXIS, AXIS)
        yield from _cold_and_moved("Several classes", case, peer, refit, points, draw)


def _cold_and_moved(work, case, peer, refit, points, draw):
    fit, cold = _cold(partial(refit, points))
    yield peer.result(f"{work}: cold fit", len(points), case, cold, False)
    moved = _step_seconds([partial(refit, each) for each in _moves(points, fit.support)], fit, draw)
    yield peer.result(f"{work}: move a support vector", len(points), case, moved, True)


def narrow(size):
    """The slow cases: overlapping classes about 6 across, and a table on which y is nearly flat."""
    if size == 2_000:
        groups = {"0.25 to 0.7": (0.25, 0.4, 0.7), "0.1": (0.1,), "0.03": (0.03,)}
        for name, sigmas in groups.items():
            for shape, sigma, C in product(("blobs", "moons"), sigmas, (1, 10, 100)):
                case = shape, *_two_classes(shape, size), GaussianKernel(sigma), C
                yield from _classifier(f"Overlap, σ = {name}", *case, ["drag σ"] * (C == 10))
        for C in (1, 10):
            case = "blobs", *_two_classes("blobs", 5_300), GaussianKernel(0.05), C
            yield from _classifier("Overlap, σ = 0.05", *case, ())
    if size == 2_000 and "diamonds" in datasets.PUBLIC:
        points, labels = datasets.whole_table("diamonds")
        case = "diamonds", points, 2.0 * labels - 1, GaussianKernel(1.7), 10
        yield from _classifier("Flat y", *case, ["move a support vector"])


def _searched(peer, grid, points, labels):
    from sklearn.model_selection import GridSearchCV

    splits = [(np.flatnonzero(~test), np.flatnonzero(test)) for test in folds(labels)]
    cells = {"C": grid.strengths, "gamma": [0.5 / kernel.sigma**2 for kernel in grid.kernels]}
    estimator = importlib.import_module(peer).SVC()
    GridSearchCV(estimator, cells, cv=splits, refit=False).fit(points, labels)


def error_map(size):
    """The map of C and σ, beside `GridSearchCV` on the same cells and folds."""
    size = {200: 200, 2_000: 1_000}.get(size)
    for shape in ("moons", "cancer") if size else ():
        points, labels = datasets.classes(shape, size)
        space, grid = svm(points, 2 * labels - 1), SettingsGrid.around(CSvm(), _unit(points))
        fill = partial(ErrorMap, space.points, space.units, grid)
        ours = median_seconds(lambda fill=fill: deque(fill().filling()), 1, 3)
        peer = min(median_seconds(partial(_searched, p, grid, points, labels), 1, 3) for p in PEERS)
        yield Result("The map of C and σ", size, shape, ours, peer)


PARTS = {part.__name__: part for part in (soft, hard, regression, variants, narrow)}
PARTS["map"] = error_map


def run(words):
    for module in ("scipy.linalg", "scipy.spatial"):  # the solver loads these late, and only once
        importlib.import_module(module)
    sizes = [int(word) for word in words if word.isdigit()] or SIZES
    parts = [PARTS[word] for word in words if word.isalpha()] or PARTS.values()
    for part, size in product(parts, sizes):
        for result in part(size):
            if "-v" in words:
                print(result, f"{result.speedup:.2f}×", file=sys.stderr, flush=True)
            yield result


if __name__ == "__main__":
    print(table(run(sys.argv[1:])))
