import math

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from playground import PolynomialBasis
from playground.methods import Bayesian
from tests.scenes import labelled, regression, sampled, sheet_of, value_in

CUBIC = regression(method=Bayesian(PolynomialBasis(3), 0.05, 10), panel="evidence")


def evidence(workspace, degree, alpha, beta):
    x, *targets = workspace.points.values.T
    design = np.vander(x, degree + 1)
    prior = multivariate_normal(cov=np.eye(len(x)) / beta + design @ design.T / alpha)
    return sum(prior.logpdf(t) for t in targets)


@pytest.mark.parametrize("outputs", [1, 2])
def test_the_curves_are_the_marginal_density_of_the_targets(outputs):
    workspace = sampled(CUBIC, "sine", outputs=outputs)
    sheet = sheet_of(workspace, "evidence")
    by_size, by_alpha = sheet.figures
    expected = [evidence(workspace, degree, 0.05, 10) for degree in range(21)]
    assert labelled(by_size.marks, "these α and β").xy[:, 1] == pytest.approx(expected)
    assert (labelled(by_size.marks, "tuned for each size").xy[:, 1] >= expected).all()
    assert value_in(sheet, "best size") == np.argmax(expected)
    for log, height in by_alpha.marks[0].xy[10::8]:
        assert height == pytest.approx(evidence(workspace, 3, math.exp(log), 10))
    eigenvalues = 10 * np.linalg.svd(np.vander(workspace.xy[:, 0], 4), compute_uv=False) ** 2
    assert dict(sheet.values)["γ"] == f"{(eigenvalues / (0.05 + eigenvalues)).sum():.3g} of 4"


def test_clicks_set_the_size_and_alpha_and_the_button_finds_the_peak(user):
    user.start_from(CUBIC)
    sizes, alphas = user.panel.views
    user.click((5, sizes.figure.y.low + 1), sizes)
    user.click((-8, alphas.figure.y.low + 1), alphas)
    assert user.workspace.method.basis.degree == 5
    assert math.log(user.workspace.method.alpha) == pytest.approx(-8, abs=0.1)
    user.push("maximise")
    alpha, beta = user.workspace.method.alpha, user.workspace.method.beta
    for a, b in ((1.02, 1), (0.98, 1), (1, 1.02), (1, 0.98)):
        assert evidence(CUBIC, 5, alpha * a, beta * b) < evidence(CUBIC, 5, alpha, beta)
    assert value_in(user.sheet, "α‖m_N‖²") == pytest.approx(user.fit.gamma, rel=5e-3)


def test_a_maximum_at_infinity_is_explained_and_not_offered():
    x = np.linspace(0, 1, 8)
    sheet = sheet_of(regression(x, 1 - x**2, method=CUBIC.method), "evidence")
    assert "β → ∞" in sheet.notice.text
    assert not sheet.actions[0].enabled
