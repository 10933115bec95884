"""The panels of logistic regression, Platt's sigmoid, the RVM and the Gaussian process."""

import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.svm import SVC

import playground as pp
from playground.graphics.figures import Pointer
from playground.graphics.marks import Dots, Image, Line
from playground.methods import CSvm, GaussianProcess, Logistic, RvmClassifier, RvmRegression
from playground.models.validation import folds
from tests.scenes import frame_of, labelled, real_rows, regression, sampled, sheet_of, svm, value_in

BLOBS = sampled(svm(method=CSvm(pp.GaussianKernel(1), 1)), "overlapping", count=60)


def shading(marks):
    """The places of an image's cells, and their values."""
    (image,) = (mark for mark in marks if isinstance(mark, Image))
    box, (up, across) = image.box, image.values.shape
    xs = box.left + box.width * (np.arange(across) + 0.5) / across
    ys = box.bottom + box.height * (np.arange(up) + 0.5) / up
    return np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)[::97], image.values.ravel()[::97]


@pytest.mark.parametrize("method", [Logistic(), RvmClassifier()])
def test_the_shading_is_the_probability(method):
    frame = frame_of(BLOBS.but(method=method))
    places, values = shading(frame.layers.under)
    assert values == pytest.approx(frame.solution.fit.probability(places), abs=1e-3)
    levels = frame.solution.fit.probability(
        real_rows(labelled(frame.layers.under, "p = 0.1, 0.9").xy)
    )
    assert np.abs(levels - 0.5) == pytest.approx(0.4, abs=2e-3)


def test_platts_shading_is_scikit_learns():
    x, t = BLOBS.xy, BLOBS.points.classes.astype(int)
    splits = [(np.flatnonzero(~out), np.flatnonzero(out)) for out in folds(t)]
    peer = CalibratedClassifierCV(SVC(gamma=0.5, tol=1e-9), cv=splits, ensemble=False).fit(x, t)
    places, values = shading(sheet_of(BLOBS, "platt").underlay)
    assert values == pytest.approx(peer.predict_proba(places)[:, 1], abs=1e-3)


def test_every_point_pulls_where_the_svm_has_few():
    sheet = sheet_of(BLOBS.but(method=Logistic(pp.GaussianKernel(1), 0.5)), "pulls")
    supports = len(SVC(gamma=0.5, tol=1e-9).fit(BLOBS.xy, BLOBS.points.classes).support_)
    assert dict(sheet.values)["pulling in the SVM"] == f"{supports} of 60"
    assert len(labelled(sheet.overlay, "pull").xy) == 60
    assert value_in(sheet, "weakest pull") > 0


def test_separable_points_without_a_penalty_get_a_verdict_and_a_remedy():
    space = sampled(svm(method=Logistic(pp.LinearKernel(), 0)), "separable")
    notice = frame_of(space).notice
    assert notice.name == "separable"
    assert frame_of(notice.remedies[0].edit(space)).solution.ok


def test_each_step_puts_its_alpha_on_the_peak_of_figure_7_11():
    space = regression(method=RvmRegression())
    for step in range(1, 7):
        sheet = sheet_of(space, "relevance", step=step)
        marks = sheet.figures[0].marks
        (line,), (dot,) = ([m for m in marks if isinstance(m, kind)] for kind in (Line, Dots))
        s, squared = value_in(sheet, "sᵢ"), value_in(sheet, "qᵢ²")
        alphas = np.exp(line.xy[:, 0])
        expected = (np.log(alphas / (alphas + s)) + squared / (alphas + s)) / 2
        assert line.xy[:, 1] == pytest.approx(expected, rel=0.02, abs=0.02)
        assert dot.xy[0, 1] >= line.xy[:, 1].max() - 1e-9
        assert ("qᵢ² > sᵢ" in sheet.lesson) == (squared > s)


@pytest.mark.parametrize(
    "space", [regression(method=RvmRegression()), BLOBS.but(method=RvmClassifier())]
)
def test_the_steps_end_at_the_canvass_fit_which_is_called_local(space):
    first, frame = sheet_of(space, "relevance", step=0), frame_of(space)
    assert (value_in(first, "relevance vectors"), first.hides_fit) == (0, True)
    ended = first.actions[0].edit(space)
    last, fit = sheet_of(ended, "relevance"), frame.solution.fit
    assert (value_in(last, "relevance vectors"), last.hides_fit) == (len(fit.relevant), False)
    assert "local" in last.lesson
    assert "a local optimum" in frame.readout.facts
    assert labelled(frame.layers.over, "relevance vector").xy == pytest.approx(
        space.xy[fit.relevant]
    )
    idle = int(np.setdiff1d(np.arange(20), fit.relevant)[0])
    assert sheet_of(ended, "relevance", Pointer(row=idle)).figures[0].title == f"point {idle + 1}"


def test_draws_have_the_posteriors_covariance():
    fit, xs = frame_of(regression(method=GaussianProcess())).solution.fit, np.linspace(-1, 2, 90)
    departures = fit.draw(xs, np.eye(90)) - fit.predict(xs)[:, None]
    assert departures @ departures.T == pytest.approx(fit.covariance(xs), abs=1e-7)


def test_the_evidence_sets_the_width():
    space = regression(method=GaussianProcess(pp.GaussianKernel(0.03), amplitude=9, beta=2))
    best = frame_of(sheet_of(space, "process").actions[0].edit(space)).solution.fit
    for sigma in np.geomspace(0.02, 2, 30):
        other = pp.fit_gp(*space.xy.T, pp.GaussianKernel(sigma))
        assert other.log_evidence < best.log_evidence + 1e-3


@pytest.mark.parametrize("basis", [pp.GaussianBasis(9), pp.CustomBasis("x; sin(2*pi*x)")])
def test_the_kernel_of_the_basis_is_the_bayesian_method(basis):
    space = regression(method=GaussianProcess(from_basis=True, basis=basis))
    sheet = sheet_of(space, "process")
    assert value_in(sheet, "largest difference") < 1e-9
    linear, process = (frame_of(w).solution.fit for w in (sheet.actions[0].edit(space), space))
    assert linear.values == pytest.approx(process.values)
