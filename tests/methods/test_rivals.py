import numpy as np
import pytest

import playground as pp
from playground.files import exports
from tests.scenes import regression, svm

CURVE, CLOUD = regression(), svm()
LABELS = 2.0 * CLOUD.points.classes - 1


def test_rvm_serves_both_tasks(fit_command):
    kernel, flags = pp.GaussianKernel(0.3), ("--method", "rvm", "--sigma", "0.3")
    fits = pp.fit_rvm(*CURVE.xy.T, kernel), pp.fit_rvm_classifier(CLOUD.xy, LABELS, kernel)
    for workspace, fit in zip((CURVE, CLOUD), fits, strict=True):
        result = fit_command(exports.points_csv(workspace), *flags)
        assert (result["settings"]["task"], result["settings"]["method"]) == (workspace.task, "rvm")
        assert result["relevant"] == fit.relevant.tolist()


def test_logistic_regression(fit_command):
    flags = ("--method", "logistic", "--kernel", "linear", "--lambda", "0.2")
    result = fit_command(exports.points_csv(CLOUD), *flags)
    fit = pp.fit_logistic(CLOUD.xy, LABELS, pp.LinearKernel(), 0.2)
    assert result["probabilities"] == pytest.approx(fit.probability(CLOUD.xy))
    refused = fit_command(exports.points_csv(CLOUD), "--method", "logistic", "--lambda", "0")
    assert refused["status"] == "separable"
    assert refused["message"].endswith("Try --lambda 0.05.")


def test_a_gaussian_process_predicts_with_its_uncertainty(fit_command, tmp_path):
    (tmp_path / "places.csv").write_text("x\n0.5\n3\n")
    table, flags = (
        exports.points_csv(CURVE),
        ("--method", "gp", "--predict", tmp_path / "places.csv"),
    )
    result = fit_command(table, *map(str, flags), "--kernel", "exponential", "--sigma", "0.4")
    fit = pp.fit_gp(*CURVE.xy.T, pp.ExponentialKernel(0.4))
    assert result["predicted"] == pytest.approx(fit.predict([0.5, 3]))
    assert result["predicted_sd"] == pytest.approx(np.sqrt(fit.variance([0.5, 3])))
    linear = fit_command(table, "--method", "bayesian", "--degree", "4")
    process = fit_command(table, "--method", "gp", "--from-basis", "--degree", "4")
    assert process["log_evidence"] == pytest.approx(linear["log_evidence"])
    assert "kernel" not in process["settings"]
