"""Scenes for the panels about the dual, and scikit-learn's answers to them."""

import math

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from playground import GaussianKernel, LinearKernel
from playground.graphics.coordinates import Box
from playground.graphics.figures import Listing
from playground.methods import CSvm
from tests.scenes import sampled, svm

HARD_LINE = CSvm(LinearKernel(), math.inf)
# a = (1, ½, ½), w = (1, 1), b = −3.
THREE = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], method=HARD_LINE, view=Box(0, 4, 0, 4))
MOONS = sampled(svm(method=CSvm(GaussianKernel(1.0), 5)), "moons", count=40, noise=0.4)
X, T = MOONS.points.values, 2.0 * MOONS.points.classes - 1
GRAM = rbf_kernel(X, gamma=0.5)
ORACLE = SVC(C=5, gamma=0.5, tol=1e-10).fit(X, T)
A = np.zeros(len(X))
A[ORACLE.support_] = np.abs(ORACLE.dual_coef_[0])
Z = T * ORACLE.decision_function(X)
OPTIMUM = A.sum() - (A * T) @ GRAM @ (A * T) / 2


def columns_of(sheet):
    (table,) = (figure for figure in sheet.figures if isinstance(figure, Listing))
    return {
        column.name: [column.words[k] for k in column.values] if column.words else column.values
        for column in table.columns
    }


def cell_of(table, line, column=0):
    return table.visualRect(table.model().index(line, column)).center().toPointF()
