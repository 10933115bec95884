"""The ways of fitting, one module each. docs/adding-a-method.md shows how to write one."""

from functools import cache
from typing import Any

from playground.methods.base.classifier import ClassifierMethod
from playground.methods.base.method import TASKS, Method, Task
from playground.methods.base.regression import BasisMethod, RegressionMethod
from playground.methods.bayesian import Bayesian
from playground.methods.c_svm import CSvm
from playground.methods.gaussian_process import GaussianProcess
from playground.methods.least_squares import LeastSquares
from playground.methods.logistic import Logistic
from playground.methods.nu_svm import NuSvm
from playground.methods.rvm import RvmClassifier, RvmRegression
from playground.methods.svr import SupportVectorRegression
from playground.models.parameters import Variant
from playground.text import translatable

# The registry. The method list, the flags, the file format and the tests all follow it.
# Flags imply the first method that has a use for them all, so a new one goes last.
METHODS: list[type[Method[Any]]] = [
    LeastSquares,
    Bayesian,
    CSvm,
    NuSvm,
    SupportVectorRegression,
    Logistic,
    RvmClassifier,
    GaussianProcess,
    RvmRegression,
]


@cache
def _choice(kinds: tuple[type[Method[Any]], ...]) -> Variant:
    return Variant(translatable("Method"), translatable("How the points are fitted."), kinds)


def method_choice(task: Task) -> Variant:
    """The parameter that chooses among a task's methods."""
    return _choice(tuple(kind for kind in METHODS if kind.task == task))


__all__ = [
    "METHODS",
    "TASKS",
    "BasisMethod",
    "Bayesian",
    "CSvm",
    "ClassifierMethod",
    "GaussianProcess",
    "LeastSquares",
    "Logistic",
    "Method",
    "NuSvm",
    "RegressionMethod",
    "RvmClassifier",
    "RvmRegression",
    "SupportVectorRegression",
    "Task",
    "method_choice",
]
