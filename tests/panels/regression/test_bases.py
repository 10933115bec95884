import numpy as np
import pytest

from playground import GaussianBasis, SigmoidBasis, SplineBasis, TanhBasis
from playground.graphics.figures import Pointer
from playground.graphics.marks import Area, Line
from playground.methods import LeastSquares
from playground.ui.look.theme import Theme
from tests.scenes import frame_of, labelled, real_rows, regression, sheet_of, value_in

GAUSSIANS = regression(method=LeastSquares(GaussianBasis(5, 0.2, (0, 1))))


def test_the_functions_are_the_books_gaussians():
    lines = [
        mark for mark in sheet_of(GAUSSIANS, "bases").figures[0].marks if isinstance(mark, Line)
    ]
    assert len(lines) == 6
    for line, centre in zip(lines[1:], np.linspace(0, 1, 5), strict=True):
        x, y = line.xy.T
        assert y == pytest.approx(np.exp(-((x - centre) ** 2) / 0.08))


def test_the_terms_add_up_to_the_curve():
    total = sum(term.xy[:, 1] for term in sheet_of(GAUSSIANS, "bases").underlay)
    assert total == pytest.approx(labelled(frame_of(GAUSSIANS).layers.under, "y(x)").xy[:, 1])


def test_knots_are_drawn_on_the_canvas():
    spline = regression(method=LeastSquares(SplineBasis(7, 3, (0, 1))))
    knots = real_rows(labelled(sheet_of(spline, "bases").underlay, "knot").xy)[:, 0]
    assert np.unique(knots) == pytest.approx(np.linspace(0, 1, 6))


def test_tanh_of_twice_the_width_gives_the_same_curve_until_it_is_penalised(user):
    user.start_from(regression(method=LeastSquares(SigmoidBasis(6, 0.1, (0, 1)))))
    user.open_panel("bases")
    before = user.fit
    assert value_in(user.sheet, "largest gap") < 1e-9
    user.push("twin")
    assert user.workspace.method.basis == TanhBasis(6, 0.2, (0, 1))
    assert user.fit.values == pytest.approx(before.values)
    assert user.fit.weights[1:] == pytest.approx(before.weights[1:] / 2)
    user.type_into("method.lam", 0)
    assert value_in(user.sheet, "largest gap") > 0.01


def test_hovering_a_weight_highlights_its_function(user):
    user.start_from(GAUSSIANS)
    user.open_panel("bases")
    shapes, sizes = user.panel.views
    assert not user.sees("accent", (0.5, 1), shapes)
    user.hover((3, 0), sizes)
    assert user.store.pointer == Pointer(weight=3)
    assert user.sees("accent", (0.5, 1), shapes)
    term = labelled(user.frame.layers.under, "w₃ φ₃(x)").xy
    assert np.abs(term[:, 1]).max() == pytest.approx(abs(user.fit.weights[3]), rel=1e-3)


def test_the_terms_can_be_switched_off(user):
    user.open_panel("bases")
    user.push(user.field("bases.terms").box)
    assert not user.sheet.underlay


@pytest.mark.parametrize("count", [3, 7, 14])
def test_each_term_has_a_look_of_its_own_which_its_function_and_its_bar_share(count):
    sheet = sheet_of(regression(method=LeastSquares(GaussianBasis(count, span=(0, 1)))), "bases")
    looks = [(mark.colour, mark.dash) for mark in sheet.underlay]
    assert len(set(looks)) == count + 1
    colours = [colour for colour, _ in looks]
    assert len(set(colours)) == min(count + 1, 8)
    assert not {Theme().colour(each).name() for each in colours} & {Theme().colour("fit").name()}
    functions, bars = (figure.marks for figure in sheet.figures)
    assert [(m.colour, m.dash) for m in functions if isinstance(m, Line)] == looks
    assert [m.colour for m in bars if isinstance(m, Area)] == colours
