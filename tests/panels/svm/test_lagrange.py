import math

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize

from playground.panels import check_panels
from tests.scenes import arrows, handle_in, labelled, sheet_of, svm, value_in

SCENE = svm([], [], panel="lagrange")


def greatest(angle, level, relation):
    normal = math.sqrt(2) * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    kind = "eq" if relation == "equality" else "ineq"
    constraint = {"type": kind, "fun": lambda x: normal @ x - level}
    found = minimize(lambda x: x @ x - 1, [0.3, 0.2], constraints=constraint, tol=1e-13)
    return found.x, -found.fun


def test_it_starts_from_the_books_example():
    sheet = sheet_of(SCENE, "lagrange", place=None)
    values = dict(sheet.values)
    assert (values["g ="], values["x"], values["λ"]) == ("x₁ + x₂ − 1", "(0.5, 0.5)", "1")


@pytest.mark.parametrize("relation", ["equality", "inequality"])
@pytest.mark.parametrize(("angle", "level"), [(45, 1), (-120, 0.35), (90, -0.8), (170, -1.4)])
def test_the_optimum_is_scipys_and_lambda_is_the_rate_at_which_it_falls(angle, level, relation):
    sheet = sheet_of(SCENE, "lagrange", angle=angle, level=level, relation=relation, place=None)
    x, f = greatest(angle, level, relation)
    assert handle_in(sheet.figures[0].marks, "x").at == approx(x, abs=1e-5)
    assert value_in(sheet, "f(x)") == approx(f, abs=1e-3)
    lower, higher = (greatest(angle, level + step, relation)[1] for step in (-0.01, 0.01))
    assert value_in(sheet, "λ") == approx((lower - higher) / 0.02, abs=1e-4)
    assert value_in(sheet, "‖∇f + λ∇g‖") == 0
    ((run, rise),) = np.diff(labelled(sheet.figures[1].marks, "slope −λ").xy, axis=0)
    assert rise / run == approx(-value_in(sheet, "λ"))
    assert ("inactive" in sheet.lesson) == (relation == "inequality" and level < 0)


@pytest.mark.parametrize(
    ("angle", "level", "text"), [(90, 0, "1.41 x₂"), (-135, -0.5, "−x₁ − x₂ + 0.5")]
)
def test_g_is_written_out(angle, level, text):
    assert dict(sheet_of(SCENE, "lagrange", angle=angle, level=level).values)["g ="] == text


def test_sliding_the_point_and_dragging_the_constraint(user):
    user.start_from(SCENE)
    view = user.panel.views[0]
    user.drag_handle("x", (0.3, 1.1), view)
    assert handle_in(view.figure.marks, "x").at == approx((0.1, 0.9), abs=0.03)
    (of_f,) = arrows(view.figure.marks, "highlight")
    assert of_f / np.linalg.norm(of_f) == approx(-np.array([0.1, 0.9]) / 0.906, abs=0.04)
    assert user.sees("truth", (0.9, 0.1), view)
    user.push("optimum")
    user.drag_handle("shift", (0.6, -1.2), view)
    assert value_in(user.sheet, "λ") == approx(-0.6, abs=0.04)
    user.pick("lagrange.relation", "Inequality")
    assert (value_in(user.sheet, "λ"), value_in(user.sheet, "f(x)")) == (0, 1)
    user.click((0.5, 0.8), view)
    assert value_in(user.sheet, "g(x)") == approx(1.9, abs=0.06)
    user.drag_handle("turn", (0, -1.3), view)
    grip = handle_in(view.figure.marks, "turn").at
    assert math.atan2(grip[1], grip[0]) == approx(-math.pi / 2, abs=0.03)
    user.keys("Ctrl+Z")
    assert dict(user.sheet.values)["g ="].startswith("x₁ + x₂")


@pytest.mark.parametrize("options", [{"place": [1e300, 0]}, {"level": 9}, {"relation": "less"}])
def test_a_file_cannot_hold_a_picture_that_cannot_be_drawn(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        check_panels(SCENE.with_options("lagrange", **options))


def test_the_panel_has_the_canvass_room_until_it_is_closed(user):
    user.keys("Ctrl+2")
    user.open_panel("lagrange")
    assert not user.canvas.isVisible() and user.panel.views[0].mapping.rect.height() > 250
    user.keys("Shift+I")
    assert user.canvas.isVisible()
