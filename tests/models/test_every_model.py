"""The checks that every public fitting function and registered method must pass."""

import dataclasses
import math

import numpy as np
import pytest

import playground as pp
from playground.methods import METHODS

CUBIC, BUMP, NARROW = pp.PolynomialBasis(3), pp.GaussianKernel(0.5), pp.GaussianKernel(1e-9)
# For each model: ordinary settings, and then extreme ones.
CURVES = {
    "least_squares": (pp.fit_regression, (CUBIC,), (pp.PolynomialBasis(20),)),
    "lasso": (pp.fit_regression, (CUBIC, 0.1, 1), (pp.TanhBasis(100), math.exp(-30), 1)),
    "q below 1": (pp.fit_regression, (CUBIC, 0.1, 0.5), (pp.SplineBasis(40), 1e9, 0.3)),
    "lms": (pp.run_lms, (CUBIC, 0.1, 50), (CUBIC, 1e3, 100_000)),
    "bayesian": (pp.fit_bayesian, (CUBIC, 2, 25), (pp.GaussianBasis(100), 1e-12, 1e12)),
    "gp": (pp.fit_gp, (BUMP, 1, 25), (pp.GaussianKernel(1e6), 1e20, 1e20)),
    "rvm": (pp.fit_rvm, (BUMP,), (pp.PolynomialKernel(12, 1e12),)),
    "svr": (pp.fit_svr, (BUMP, 10, 0.1), (NARROW, 1e12, 0)),
}
CLASSIFIERS = {
    "c_svm": (pp.fit_svm, (BUMP, 10), (pp.PolynomialKernel(7, 0), 1e12)),
    "hard margin": (pp.fit_svm, (pp.LinearKernel(), math.inf), (NARROW, math.inf)),
    "nu_svm": (pp.fit_nu_svm, (BUMP, 0.4), (pp.GaussianKernel(1e6), 1e-6)),
    "several classes": (pp.fit_multiclass, (BUMP, 10), (NARROW, 1e-12)),
    "logistic": (pp.fit_logistic, (BUMP, 0.05), (pp.PolynomialKernel(7, 0), 1e-20)),
    "rvm_classifier": (pp.fit_rvm_classifier, (BUMP,), (NARROW,)),
    "parzen": (pp.fit_parzen, (0.3,), (1e-9,)),
}
for kind in METHODS:
    group = CURVES if kind.task == "regression" else CLASSIFIERS
    group.setdefault(kind.__struct_config__.tag, (kind().fit, (), ()))
MODELS = CURVES | CLASSIFIERS
every_model = pytest.mark.parametrize("name", MODELS)


def data(name, count=12):
    rng = np.random.default_rng(0)
    if name in CURVES:
        x = rng.random(count)
        return x, np.sin(6 * x)
    labels = np.resize([-1.0, 1.0, 2.0] if name == "several classes" else [-1.0, 1.0], count)
    return rng.normal(0, 0.3, (count, 2)) + labels[:, None], labels


def fitted(name, inputs, outputs, extreme=False):
    function, *settings = MODELS[name]
    return function(inputs, outputs, *settings[extreme])


def answers(fit, inputs):
    if hasattr(fit, "decision"):
        return fit.decision(inputs)
    return fit.predict(inputs) if hasattr(fit, "predict") else inputs @ fit.weights + fit.bias


@every_model
def test_no_points(name):
    # Without points the posterior is the prior, which is a true answer.
    assert fitted(name, *data(name, 0)).status == ("ok" if name in ("bayesian", "gp") else "empty")


@every_model
def test_one_point(name):
    inputs, outputs = data(name, 1)
    fit = fitted(name, inputs, outputs)
    assert fit.status == ("ok" if name in CURVES else "one_class")
    assert name not in CURVES or np.isfinite(fit.predict(inputs)).all()


@every_model
def test_duplicates(name):
    inputs, outputs = (np.repeat(part, 3, axis=0) for part in data(name))
    fit = fitted(name, inputs, outputs)
    assert fit.status == "ok"
    if name in CLASSIFIERS:
        assert np.array_equal(np.sign(answers(fit, inputs)), np.sign(outputs))
    else:
        assert np.std(answers(fit, inputs) - outputs) < np.std(outputs)


@every_model
@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_extreme_settings_give_numbers_or_a_reason(name, scale):
    inputs, outputs = data(name)
    fit = fitted(name, inputs * scale, outputs, extreme=True)
    assert fit.status != "not_converged"
    assert fit.status != "ok" or np.isfinite(answers(fit, inputs * scale)).all()


@every_model
def test_invalid_arguments_raise(name):
    inputs, outputs = data(name)
    with pytest.raises(ValueError, match="NaN"):
        fitted(name, inputs * np.nan, outputs)
    with pytest.raises(ValueError, match="each"):
        fitted(name, inputs, outputs[1:])


@every_model
def test_a_result_is_frozen_and_owns_its_data(name):
    inputs, outputs = data(name)
    places = inputs.copy()
    read_only = places.copy()
    read_only.flags.writeable = False
    expected = answers(fitted(name, read_only, outputs), places)
    fit = fitted(name, inputs, outputs)
    inputs[:], outputs[:] = 7, -1
    assert np.array_equal(answers(fit, places), expected)
    with pytest.raises(dataclasses.FrozenInstanceError):
        fit.status = None
    arrays = [
        value for key, value in vars(fit).items() if isinstance(value, np.ndarray) and key[0] != "_"
    ]
    assert arrays
    assert not any(array.flags.writeable for array in arrays)
