from playground.models.kernels import GaussianKernel
from playground.models.svm import fit_nu_svm
from playground.models.svm.solver import descent
from tests.models.svm.samples import moons


def test_a_larger_nu_shows_that_many_points_leave_no_margin():
    points, labels = moons(12_000)
    fit = fit_nu_svm(points, labels, GaussianKernel(0.7), 0.1)
    assert fit.status == "zero_margin"
    assert abs(fit._nearest.multipliers).sum() > 1.05 * 0.1 * len(points)
    assert fit_nu_svm(points, labels, GaussianKernel(0.7), 0.3, fit).status == "ok"


def test_trying_a_larger_nu_changes_no_verdict(monkeypatch):
    points, labels = moons(500)

    def verdicts():
        nus = (0.05, 0.12, 0.14, 0.16, 0.18, 0.3)
        return [fit_nu_svm(points, labels, GaussianKernel(0.7), nu).status for nu in nus]

    without = verdicts()
    monkeypatch.setattr(descent, "_MANY", 0)
    assert verdicts() == without
    assert set(without) == {"ok", "zero_margin"}
