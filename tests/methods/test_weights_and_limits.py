import numpy as np
import pytest
from sklearn.svm import SVC

from playground import ExponentialKernel, GaussianKernel
from playground.files.script import python_script
from playground.methods import CSvm, NuSvm
from playground.methods.svr import SupportVectorRegression
from playground.solutions import solve
from tests.models.svm.samples import moons
from tests.models.svm.test_class_weights import several
from tests.scenes import regression, svm


def test_several_weighted_classes_agree_in_the_window_the_script_and_scikit_learn():
    points, labels = several()
    method = CSvm(GaussianKernel(0.5), 0.4, "balanced")
    solution, names = solve(svm(points, labels, method=method).problem), {}
    exec(python_script(solution), names)
    peer = SVC(C=0.4, gamma=2, class_weight="balanced", tol=1e-9, decision_function_shape="ovo")
    expected = -peer.fit(points, labels).decision_function(points).T
    for fit in (solution.fit, names["fit"]):
        fields = np.array([machine.fit.decision(points) for machine in fit.machines])
        assert fields == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize("kind", [CSvm, NuSvm, SupportVectorRegression])
def test_too_many_points_for_the_exponential_kernel_offer_the_gaussian(kind):
    points, labels = moons(5001)
    workspace = svm(points, labels) if kind.task == "svm" else regression(*points.T)
    method = kind(ExponentialKernel(1), *[100.0] * (kind is CSvm))
    workspace = workspace.but(method=method)
    notice = solve(workspace.problem).notice
    assert notice.text == "With this kernel the method takes at most 5,000 points."
    assert isinstance(notice.remedies[0].edit(workspace).method.kernel, GaussianKernel)
