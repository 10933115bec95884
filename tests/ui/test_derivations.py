"""Stepping through a derivation in the real window."""

import math
from functools import reduce

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from playground import LinearKernel, PolynomialBasis
from playground.graphics.marks import Area
from playground.methods import CSvm, LeastSquares
from playground.ui.drawing.formulas import draw_formula, formula_size, term_boxes
from playground.ui.export.pictures import Picture
from playground.ui.look.theme import Theme
from tests.panels.derivations.lines import PANELS
from tests.panels.derivations.test_lines import remedied, text_of
from tests.scenes import regression, sampled, svm

TRIANGLE = svm([(-1, -1), (1, -1), (-1, 1)], [-1, 1, 1], method=CSvm(LinearKernel(), math.inf))


def at_line(workspace, line, **options):
    key = PANELS[workspace.task].PANEL.key
    return workspace.but(panel=key).with_options(key, line=line, **options)


def view_of(user):
    user.settle()
    return user.panel.views[0]


def current(user):
    board = view_of(user).figure
    return board.equations[board.current].number


def place_of(user, term):
    """Near the left end, clear of any term inside it."""
    lines = view_of(user).lines
    box = next(box for name, box in lines.arrangement.terms() if name == term)
    return QPointF(box.left() + 4, box.center().y() + lines.top)


def test_stepping_by_mouse(user):
    user.open_panel("regression_derivations")
    view = view_of(user)
    user.push("next_line")
    assert current(user) == "3.3"
    user.pick(view.chooser, "From noise to the normal equations")
    assert current(user) == "3.7"
    user.click(dict(view.lines.stops())["3.12"].center(), view.lines)
    assert current(user) == "3.12"
    earlier = view.lines.arrangement.earlier
    assert [line.equation.number for line in earlier][-3:] == ["3.9", "3.10", "3.11"]
    user.click(earlier[-2].box.center() + QPointF(0, view.lines.top), view.lines)
    assert current(user) == "3.10"
    user.push("previous_line")
    assert current(user) == "3.9"
    user.keys("Ctrl+Z")
    assert current(user) == "3.10"


def test_stepping_by_keyboard_loses_no_key_and_runs_on_into_the_next_derivation(user):
    user.start_from(at_line(TRIANGLE, "7.4"))
    user.keys(".", ".", ".", ".", ",")
    assert current(user) == "7.7"
    lines = view_of(user).lines
    for key, line in ((Qt.Key_End, "7.12"), (Qt.Key_Up, "7.11"), (Qt.Key_Home, "7.7")):
        QTest.keyClick(lines, key)
        assert current(user) == line
    user.keys(*"." * 20)
    assert current(user) == "7.22"
    assert not view_of(user).forward.isEnabled()


def test_the_keys_are_the_panels_own(user):
    user.start_from(at_line(regression(), "3.14"))
    box = user.field("regression_derivations.nudge").box
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "0.5\r")
    assert user.workspace.options["regression_derivations"] == {"line": "3.14", "nudge": 0.5}
    user.open_panel("likelihood")
    user.keys(".")
    assert user.workspace.options["regression_derivations"]["line"] == "3.14"


def test_pointing_at_a_term_lights_it_in_the_formula_and_on_the_canvas(user):
    user.start_from(at_line(regression(), "3.11"))
    lines = view_of(user).lines
    before, squares = user.pixels(lines), place_of(user, "error")
    assert not [m for m in user.sheet.underlay if isinstance(m, Area) and len(m.xy) == 6]
    user.hover(squares, lines)
    assert len([m for m in user.sheet.underlay if isinstance(m, Area) and len(m.xy) == 6]) == 20
    assert view_of(user).figure.note == "Half the total area of the squares: 0.38"
    x, y = round(squares.x()), round(squares.y())
    assert (user.pixels(lines) != before)[y - 4 : y + 4, x - 2 : x + 2].any()
    user.hover(place_of(user, "epsilon"), lines)
    assert view_of(user).figure.lit == "epsilon", "in an earlier line"
    user.hover(QPointF(lines.width() - 2, lines.top + 2), lines)
    assert view_of(user).figure.lit is None


@pytest.mark.parametrize("line", ["3.4", "3.11", "7.2", "7.3", "7.18"])
def test_a_term_is_found_where_its_glyphs_are_drawn(qapp, line):
    """In fractions, scripts, brackets and second rows."""
    chapter = PANELS["svm" if line[0] == "7" else "regression"].CHAPTER
    equation = chapter.equation(chapter.statements[line])
    area = QRectF(QPointF(), formula_size(equation, Theme(), 1e9))
    boxes = term_boxes(equation, area)
    for term in dict(boxes):
        image = QImage(area.size().toSize(), QImage.Format_RGBX8888)
        image.fill(Qt.white)
        latex = equation.latex.replace(f"\\class{{{term}}}", r"\textcolor{#ff0000}")
        with QPainter(image) as painter:
            draw_formula(painter, latex, area, QColor(Qt.black))
        rgbx = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)
        ys, xs = np.nonzero(rgbx[..., 0] - rgbx[..., 1] > 40)
        found = reduce(QRectF.united, (box for name, box in boxes if name == term))
        drawn = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
        assert found.getCoords() == pytest.approx(drawn, abs=4), term


def test_tab_goes_from_the_lines_to_their_controls(user):
    user.start_from(at_line(TRIANGLE, "7.9"))
    view = view_of(user)
    view.chooser.setFocus()
    for widget in (view.back, view.forward, view.lines, user.field("svm_derivations.numbers").box):
        QTest.keyClick(user.window.focusWidget(), Qt.Key_Tab)
        assert widget.hasFocus()


def test_space_goes_through_the_terms(user):
    user.start_from(at_line(TRIANGLE, "7.1"))
    lit = []
    for _ in range(5):
        QTest.keyClick(view_of(user).lines, Qt.Key_Space)
        lit.append(view_of(user).figure.lit)
    assert lit == ["y", "w", "phi", "b", None]


def test_a_drag_keeps_the_line_true_and_typesets_nothing(user):
    user.start_from(at_line(TRIANGLE, "7.10"))
    typeset = []
    user.window.typesetter.progressed.connect(lambda: typeset.append(1))
    view, seen = view_of(user), set()
    user.press((1, -1))
    for x in np.linspace(1.2, 2, 5):
        user.move((x, -1))
        left, sign, *_, right = view_of(user).figure.sides[0]
        assert (sign.content, left.content) == ("=", right.content)
        seen.add(left.content)
    user.release((2, -1))
    assert len(seen) == 5
    assert not typeset
    assert "(7.10)" in view.lines.accessibleDescription()


def test_raising_a_multiplier_and_coming_back(user):
    user.start_from(at_line(TRIANGLE, "7.9"))
    tag = user.pixel((1, -1)) + QPointF(-26, -26)
    user.drag_handle("point", tag)
    user.type_into("svm_derivations.raised", 0.5)
    assert text_of(view_of(user).figure.sides) == "0 ≠ 1.5 − 1 = 0.5"
    user.push("undo_departure")
    assert text_of(view_of(user).figure.sides) == "0 = 1 − 1 = 0"


def test_dragging_a_weight_off_the_optimum_shows_the_gradient(user):
    user.start_from(at_line(regression(), "3.14"))
    assert not view_of(user).figure.is_broken
    user.drag_handle("nudge", (0.87, -0.3))
    assert view_of(user).figure.is_broken
    assert user.item("with wⱼ moved")
    user.keys("Ctrl+Z")
    assert not view_of(user).figure.is_broken


def test_dragging_the_place(user):
    user.start_from(at_line(TRIANGLE, "7.1"))
    user.drag_handle("at", (1, 1))
    assert float(view_of(user).figure.sides[0][0].content) == pytest.approx(3, abs=0.03)


def test_a_remedy_is_one_click(user):
    user.start_from(at_line(regression(), "3.28"))
    user.push("weight_decay")
    assert view_of(user).figure.sides


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_line_fits_the_smallest_window(new_user, language):
    user = new_user(home=None, size=(1024, 768))
    user.window.appearance.set_language(language)
    # The most points and weights that are written out in full.
    curve = sampled(regression(method=LeastSquares(PolynomialBasis(7))), "sine", count=9)
    scenes = {"regression": curve, "svm": sampled(svm(), "xor", count=8)}
    for task, panel in PANELS.items():
        for line in panel.CHAPTER.statements:
            user.start_from(at_line(remedied(scenes[task], line), line))
            lines = view_of(user).lines
            assert user.panel.verticalScrollBar().maximum() == 0, line
            card = lines.arrangement.card
            assert lines.top + card.bottom() <= lines.height(), line
            for name, box in lines.arrangement.terms():
                assert 0 <= box.left() < box.right() <= lines.width(), (line, name)
            assert lines.arrangement.earlier or not view_of(user).figure.current, line


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_an_exported_panel_has_the_line_and_its_numbers(qapp, suffix):
    def exported(**options):
        picture = Picture(at_line(TRIANGLE, "7.9", **options), "panel", (420, 600), Theme())
        return picture.encoded(picture.frame(), suffix)

    assert exported() != exported(raised=0.5)
    assert suffix == ".png" or b"(7.8)" in exported()
