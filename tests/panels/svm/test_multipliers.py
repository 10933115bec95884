import numpy as np
import pytest
from PySide6.QtCore import QPointF

from playground.graphics.marks import Dots
from playground.scene import edits
from tests.panels.svm.duals import HARD_LINE, MOONS, A, Z, cell_of, columns_of
from tests.scenes import sampled, sheet_of, svm, value_in


def test_the_table_agrees_with_libsvm():
    sheet = sheet_of(MOONS, "multipliers")
    table = columns_of(sheet)
    assert table["aₙ"] == pytest.approx(A, abs=1e-3)
    assert table["tₙy(xₙ)"] == pytest.approx(Z, abs=1e-4)
    assert table["ξₙ"] == pytest.approx(np.maximum(1 - Z, 0), abs=1e-4)
    assert not table["product"].any()
    roles = np.select([Z < 0, A == 5, A > 0], ["wrong", "inside", "margin"], "clear")
    assert table["role"] == roles.tolist()
    assert len(set(roles)) == 4
    assert value_in(sheet, "Σ aₙtₙ") == 0


def test_a_point_may_touch_the_margin_without_supporting_it():
    scene = svm([(0, 0), (2, 0), (2, 1), (2.0001, -1)], [-1, 1, 1, 1], method=HARD_LINE)
    scene = edits.toggle_held_out(scene, np.array([3]))
    assert columns_of(sheet_of(scene, "multipliers"))["role"] == ["margin", "margin", "touches"]


def test_a_small_real_slack_is_not_taken_for_noise():
    scene = svm([(0, 0), (1, 0)], [-1, 1], method=type(HARD_LINE)(HARD_LINE.kernel, 2 - 2e-5))
    assert columns_of(sheet_of(scene, "multipliers"))["ξₙ"] == pytest.approx([1e-5, 1e-5])


def test_many_rows_are_all_listed_but_dots_do_not_pile_up():
    sheet = sheet_of(sampled(MOONS, "moons", count=3000), "multipliers")
    assert len(columns_of(sheet)["n"]) == 3000
    assert 50 < sum(len(m.xy) for m in sheet.figures[0].marks if isinstance(m, Dots)) < 400


def test_the_sorted_table_the_plot_and_the_canvas_share_their_points(user):
    user.start_from(edits.toggle_held_out(MOONS, np.array([0, 1])).but(panel="multipliers"))
    plot, table = user.panel.views
    header, fit = table.horizontalHeader(), user.fit
    user.click(QPointF(header.sectionPosition(3) + 20, 8), header.viewport())
    heights = fit.labels * fit.values
    worst = heights.argmin()
    user.click(cell_of(table, 0), table.viewport())
    assert user.store.selection.tolist() == [worst + 2]
    ring = user.sheet.figures[0].marks[3]
    assert ring.xy == pytest.approx(np.array([(heights[worst], 5)]))
    user.hover((heights.max(), 0), plot)
    assert user.store.pointer.row == heights.argmax() + 2
    assert user.sees("accent", (heights.max(), 0), plot)
