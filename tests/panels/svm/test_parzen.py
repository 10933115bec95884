import math

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import log_ndtr, logsumexp
from scipy.stats import norm

from playground.graphics.marks import Area, Line
from playground.models.svm.teaching.polygons import area
from tests.scenes import labelled, real_rows, sampled, sheet_of, svm, value_in

POINTS, LABELS = np.array([(-1, -1), (1, -1), (-1, 1), (2, 0)]), np.array([-1, 1, 1, 1])
# The maximum-margin line is x₁ + x₂ = −1.
FOUR = svm(POINTS, LABELS)


def test_the_line_its_error_and_its_gap_match_a_general_optimiser():
    def distances(line, points=POINTS):
        return points @ [math.cos(line[0]), math.sin(line[0])] + line[1]

    def log_error(line):
        return logsumexp(log_ndtr(-LABELS * distances(line) / 0.6)) - math.log(4)

    best = minimize(log_error, [0.8, 0.7], tol=1e-10)
    sheet = sheet_of(FOUR, "parzen", sigma=0.6)
    drawn = real_rows(labelled(sheet.underlay, "Parzen line").xy)
    assert distances(best.x, drawn) == pytest.approx(0, abs=1e-5)
    assert value_in(sheet, "ln E") == pytest.approx(best.fun, rel=5e-3)
    gap = np.abs(distances(best.x) - (POINTS.sum(axis=1) + 1) / math.sqrt(2)).max()
    assert value_in(sheet, "gap") == pytest.approx(gap, rel=0.05)
    spills = [mark.xy for mark in sheet.figures[0].marks if getattr(mark, "label", "") == "error E"]
    assert sum(map(area, spills)) == pytest.approx(math.exp(best.fun), rel=0.02)


@pytest.mark.parametrize("sigma", [1e-2, 1e-4, 1e-8, 1e-100])
def test_the_gap_falls_as_sigma_squared_where_the_error_underflows(sigma):
    sheet = sheet_of(FOUR, "parzen", sigma=sigma)
    assert value_in(sheet, "gap") < 3 * sigma**2 + 1e-12
    assert value_in(sheet, "ln E") == pytest.approx(-0.25 / sigma**2, rel=0.01)
    (sweep,) = (mark.xy for mark in sheet.figures[1].marks if isinstance(mark, Line))
    assert np.polyfit(*sweep[:10].T, 1)[0] == pytest.approx(2, abs=0.01)


def test_the_shading_follows_each_classs_density():
    regions = [m.xy for m in sheet_of(FOUR, "parzen", sigma=0.3).underlay if isinstance(m, Area)]
    for outline, sign in ((regions[1], -1), (regions[4], 1)):
        offsets = real_rows(outline)[:, None] - POINTS[sign == LABELS]
        density = norm.pdf(offsets, scale=0.3).prod(axis=2).sum(axis=1)
        assert density * 2 * math.pi * 0.09 == pytest.approx(0.2, abs=0.01)


def test_many_points_give_the_same_sheet_through_studies():
    many = svm(np.tile(POINTS, (300, 1)), np.tile(LABELS, 300))
    assert sheet_of(many, "parzen").values == sheet_of(FOUR, "parzen").values


def test_sigma_is_set_by_the_slider_or_the_plot(user):
    user.start_from(sampled(svm(), "moons", count=20).but(panel="parzen"))
    assert user.sheet.notice.name == "not_separable"
    user.push("separable")
    wide = value_in(user.sheet, "gap")
    user.click((-1, -3), user.panel.views[1])
    assert user.workspace.options["parzen"]["sigma"] == pytest.approx(0.1, rel=0.05)
    user.slide("parzen.sigma", 0)
    assert value_in(user.sheet, "gap") < wide / 100
