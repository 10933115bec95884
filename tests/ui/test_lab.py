"""A lab on real data, with the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from playground.files.samples import REAL_SAMPLES
from playground.scene.edits import first_scene
from playground.ui.dialogs.preview import TablePreview
from tests.scenes import labelled, sampled, svm
from tests.user import LEFT


@pytest.fixture(autouse=True)
def _empty_clipboard(qapp):
    yield
    QGuiApplication.clipboard().clear()


def open_sample(user, key):
    user.keys("Ctrl+2" if REAL_SAMPLES[key].task == "svm" else "Ctrl+1")
    user.pick("sample.shape", REAL_SAMPLES[key].title)


def show_tab(user, index):
    tabs = user.contents.tabs.tabBar()
    assert tabs.isTabVisible(index)
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
    user.settle()


def type_on(user, *texts):
    """Wherever the keyboard is, each text and then Enter."""
    user.activate()
    for text in texts:
        for letter in text:
            QTest.keyClick(QApplication.focusWidget(), letter)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key_Return)
        user.settle()


def cells(table):
    model = table.lines
    return [[model.text(r, c) for c in range(len(model.headers))] for r in range(model.count - 1)]


def test_the_first_screen_gains_nothing(user):
    sidebar = user.contents.sidebar
    for keys in ("Ctrl+1", "Ctrl+2"):
        user.keys(keys)
        new = [sidebar.credit, sidebar.columns, sidebar.classes, sidebar.waiting]
        new += sidebar.findChildren(QWidget, "split.percent")
        assert not any(widget.isVisible() for widget in new)
        assert not user.contents.tabs.isTabVisible(2)


@pytest.mark.parametrize("key", REAL_SAMPLES)
def test_a_real_sample_shows_its_credit_and_fills_the_canvas(new_user, key):
    user = new_user(home=None, size=(1024, 768))
    open_sample(user, key)
    sidebar, box = user.contents.sidebar, user.canvas.mapping.box
    assert user.frame.solution.ok
    assert (sidebar.credit.isVisible(), sidebar.credit.text()) == (True, REAL_SAMPLES[key].credit)
    assert user.field("sample.shape").box.currentText() == REAL_SAMPLES[key].title
    shares = np.ptp(user.workspace.xy, axis=0) / (box.width, box.height)
    assert shares.max() > 0.7
    assert shares.min() > (0.6 if key == "penguins" else 0.35)
    assert not sidebar.verticalScrollBar().isVisible()
    user.keys("Ctrl+Z")
    assert user.workspace == first_scene().of(REAL_SAMPLES[key].task)


def test_penguins_from_the_columns_to_a_second_file(new_user, tmp_path):
    user = new_user()
    open_sample(user, "penguins")
    user.pick(user.visible(QComboBox, "columns.1"), "flipper_length_mm")
    assert user.workspace.columns == ("bill_length_mm", "flipper_length_mm")
    user.push("classes.1")
    assert user.workspace.class_names == ("Adelie", "Gentoo")
    assert user.contents.sidebar.waiting.text() == "70 rows wait in the table."
    user.push("classes.0")
    assert "two classes" in user.message.text
    assert user.visible(QWidget, "classes.0").isChecked()
    user.type_into("split.percent", "30%")
    assert "of 82 held out wrong" in user.contents.status.facts
    assert not user.window.open_save.autosave.earlier()

    fit, table = user.fit, user.contents.places.table
    user.menu("predict")
    type_on(user, "38", "185", "48", "220")
    assert [row[:3] for row in cells(table)] == [["38", "185", "Adelie"], ["48", "220", "Gentoo"]]
    headings = [table.lines.headerData(n, Qt.Horizontal) for n in range(2)]
    assert [heading.replace("\n", "") for heading in headings] == [*user.workspace.columns]
    for n, heading in enumerate(headings):
        assert table.fontMetrics().size(0, heading).width() <= table.columnWidth(n)
    assert user.fit is fit
    assert user.sees("series1", (48, 220))

    (tmp_path / "birds.csv").write_text("flipper_length_mm,bill_length_mm\n221,49\n,40\n180,37\n")
    user.push("places.open_places")
    user.name_file(tmp_path / "birds.csv")
    assert [row[2] for row in cells(table)] == ["Gentoo", "–", "Adelie"]
    assert "1 place lacks" in user.message.text
    user.push("places.predictions.csv")
    user.name_file(tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert [line.split(",")[2] for line in lines] == ["predicted class", "Gentoo", "", "Adelie"]

    scene = user.store.scene
    user.close()
    assert new_user().store.scene == scene


def test_the_forecast_for_a_typed_date(user):
    open_sample(user, "mauna-loa")
    user.type_into("method.basis.degree", 2)
    show_tab(user, 2)
    pane = user.contents.places
    QTest.mouseClick(
        pane.table.viewport(),
        LEFT,
        pos=pane.table.visualRect(pane.table.lines.index(0, 0)).center(),
    )
    type_on(user, "2025", "next year")
    assert "not a date" in user.message.text
    x, t = user.workspace.xy.T
    curve = np.polynomial.Polynomial.fit(x, t, 2)
    assert cells(pane.table) == [["2025-01", f"{curve(2025):.4g}", "2.29"]]
    assert pane.table.lines.headers[2] == "± noise"
    assert "leaves out the uncertainty" in pane.note.text()
    assert user.workspace.view.right < 2025
    user.push("places.fit")
    assert user.sees("ink", (2025, curve(2025)))

    show_tab(user, 0)
    user.pick("method", "Bayesian")
    show_tab(user, 2)
    assert pane.table.lines.headers[2] == "± σ(x)"
    assert float(cells(pane.table)[0][2]) > 2.3


def test_paste_and_delete_in_the_places_leave_the_points_alone(user):
    points, table = user.workspace.points, user.contents.places.table
    user.keys("Ctrl+A", "Ctrl+T")
    QGuiApplication.clipboard().setText("0.25\n0.75\n")
    for _ in range(2):
        QTest.keySequence(table, QKeySequence("Ctrl+V"))
        user.settle()
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.lines.index(1, 1)).center())
    QTest.keyClick(table, Qt.Key_Delete)
    stars = labelled(user.settle().layers.over, "predicted").xy
    assert stars[:, 0].tolist() == [0.25, 0.25, 0.75]
    assert stars[:, 1] == pytest.approx(user.fit.predict(stars[:, 0]))
    assert user.workspace.points is points
    user.keys("Ctrl+Z")
    assert len(cells(table)) == 4


def test_a_file_dropped_on_the_places_leaves_the_points_alone(user, tmp_path):
    (tmp_path / "more.csv").write_text("x,t\n0.25,1\n0.5,2\n")
    points, data = user.workspace.points, QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "more.csv")])
    user.keys("Ctrl+T")
    pane = user.contents.places
    at = pane.mapTo(user.window, pane.rect().center())
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            user.window, kind(QPointF(at), Qt.CopyAction, data, LEFT, Qt.NoModifier)
        )
    user.settle()
    assert (user.workspace.points, user.workspace.place_count) == (points, 2)


def test_hovering_anywhere_predicts(user):
    reading = user.canvas.attention.reading
    user.hover((0.5, 1.4))
    user.pixels()
    y, noise = user.fit.predict([0.5])[0], user.fit.beta**-0.5
    assert reading.isVisible()
    assert reading.line == f"x = 0.5  ·  y(x) = {y:.3f} ± {noise:.3f} (noise only)".replace(
        "-", "−"
    )
    open_sample(user, "mauna-loa")
    user.hover((2000.51, 340))
    user.pixels()
    assert reading.line.startswith("x = 2000-07  ·  y(x) = 370.2 ± 2.23")
    user.keys("Ctrl+2")
    user.hover((-2, -2))
    user.pixels()
    y = user.fit.decision([[-2, -2]])[0]
    assert reading.line == f"x₁ = −2, x₂ = −2  ·  −1  ·  y(x) = −{-y:.3g}"
    user.keys("Ctrl+Backspace")
    user.hover((-2, 2))
    user.pixels()
    assert not reading.isVisible()


def test_the_points_table_has_dates_fitted_values_and_residuals(new_user):
    user = new_user(home=None, size=(1024, 768))
    open_sample(user, "mauna-loa")
    user.menu("split")
    show_tab(user, 1)
    table, (x, t) = user.contents.points, user.workspace.xy.T
    y = user.fit.predict(user.workspace.units.to_model(x[:, None])[:, 0])
    shown = np.array([[cell.replace("−", "-") for cell in row[2:4]] for row in cells(table)], float)
    assert shown == pytest.approx(np.c_[y, t - y], abs=0.006)
    assert cells(table)[1][0] == "1975-02"
    assert not table.horizontalScrollBar().isVisible()
    table.setFocus()
    table.setCurrentIndex(table.lines.index(1, 0))
    type_on(user, "2000-07-02")
    assert user.workspace.xy[1, 0] == 2000.5


def test_the_share_is_one_undo_step_and_other_points_can_be_drawn(user):
    open_sample(user, "cars")
    before = user.workspace
    user.slide("split.percent", 0.3)
    held = user.workspace.points.held_out
    assert held.sum() == int(user.workspace.split.percent / 2 + 0.5) > 0
    user.keys("Shift+R")
    assert user.workspace.points.held_out.sum() == held.sum()
    assert (user.workspace.points.held_out != held).any()
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.workspace == before


def test_the_columns_that_are_not_kept_are_named(user):
    rows = (f"{n}.5,{n * n},bird {n}\n" for n in range(40))
    QGuiApplication.clipboard().setText("x,t,remark\n" + "".join(rows))
    user.keys("Ctrl+V")
    user.push(user.visible(TablePreview, None).open_button)
    assert "not kept: remark" in user.message.text


def test_the_points_table_has_y_for_two_classes(user):
    open_sample(user, "ripley")
    user.menu("split")
    show_tab(user, 1)
    shown = [float(row[3].replace("−", "-")) for row in cells(user.contents.points)]
    assert shown == pytest.approx(user.fit.decision(user.workspace.xy), rel=0.006)


def test_a_crowds_squares_are_spaced_out_until_the_view_comes_close(user):
    frame = user.start_from(sampled(svm(), "overlapping", count=4000, noise=0.3))
    bounded = frame.solution.fit.points[frame.solution.fit.bounded]
    assert (
        50 < len(labelled(frame.layers.over, "support vector at its bound").xy) < len(bounded) / 2
    )
    frame = user.scroll((0, 0), 10)
    near = bounded[[user.canvas.mapping.box.holds(xy[None]) for xy in bounded]]
    assert np.array_equal(labelled(frame.layers.over, "support vector at its bound").xy, near)
