"""Predicting from an exported weights file, with nothing but what docs/guide.md says of it."""

import csv
import io

import numpy as np
from scipy.interpolate import BSpline


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def spline(x, *knots):
    return np.nan_to_num(BSpline.basis_element(knots, extrapolate=False)(x))


def predicted(data, inputs, w="w", phi="phi"):
    names = {"exp": np.exp, "tanh": np.tanh, "sin": np.sin, "pi": np.pi, "B": spline}
    names |= {"x": inputs} if inputs.ndim == 1 else {"x1": inputs[:, 0], "x2": inputs[:, 1]}
    rows = (row for row in rows_of(data) if row[phi])
    return sum(float(row[w]) * eval(row[phi].replace("^", "**"), names) for row in rows)
