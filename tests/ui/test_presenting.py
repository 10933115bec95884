"""Slides, filling the window, the dividers, text size and ink."""

import json

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from playground import GaussianBasis
from playground.files import documents
from playground.frames.slides import slide_choices
from playground.graphics.figures import Listing, Plot
from playground.methods import LeastSquares
from playground.panels import panels_of
from playground.scene.edits import first_scene
from playground.scene.exercise import Prediction
from playground.scene.lesson import Lesson, Step
from playground.ui.controls.fields import Field
from playground.ui.drawing.formulas import row_share
from playground.ui.slides.steps import StepList
from tests.slides import SCREENS, faults, present
from tests.user import LEFT

FIRST = first_scene()
SENTENCE = "The margin is the distance from the boundary to the nearest point. "


def scene(task="regression", **changes):
    return FIRST.showing(FIRST.of(task).but(**changes))


def give(user, *steps, size=SCREENS[0]):
    user.window.course.begin(Lesson("Lesson", steps))
    present(user, size)


def step(task="regression", panel="", **fields):
    return Step(**{"title": "Title", "scene": scene(task, panel=panel), **fields})


def in_sight(user):
    """Each picture as "canvas", or as its place in the panel from 1."""
    views = user.settle() and user.contents.pictures.views
    return ["canvas" if view is user.canvas else user.panel.place_of(view) + 1 for view in views]


def fields(user):
    return {field.objectName() for field in user.window.findChildren(Field) if field.isVisible()}


def point_at(user, view):
    QCursor.setPos(view.mapToGlobal(view.rect().center()))
    QTest.mouseMove(user.window.windowHandle(), view.mapTo(user.window, view.rect().center()))


# Slides.


@pytest.mark.parametrize(
    ("lead", "pictures", "canvas_is_largest"),
    [
        ("", ["canvas", 1], False),
        ("canvas", ["canvas", 1], True),
        ("canvas alone", ["canvas"], True),
        ("panel.2", ["canvas", 2], False),
        ("panel.2 alone", [2], False),
        ("panel alone", [1, 2], False),
        ("panel.9 alone", ["canvas", 1], False),
    ],
)
def test_a_step_says_which_picture_leads(user, lead, pictures, canvas_is_largest):
    give(user, step(panel="overfitting", lead=lead))
    assert in_sight(user) == pictures
    largest = max(user.contents.pictures.views, key=lambda view: view.width() * view.height())
    assert (largest is user.canvas) == canvas_is_largest
    assert not faults(user)


def test_a_table_leads_only_when_asked_and_the_pictures_take_turns(user):
    give(user, step("svm", "multipliers"))
    assert isinstance(user.panel.views[0].figure, Plot)
    user.keys("V")
    assert isinstance(user.panel.views[0].figure, Listing)
    user.keys("V")
    assert in_sight(user) == ["canvas", 1]


def test_a_step_says_which_numbers_it_needs_and_they_follow_a_drag(user):
    give(user, step(panel="overfitting", numbers=("panel.2", "fit.1", "points", "panel.40")))
    numbers = user.contents.slide.desk.numbers
    before, frame = numbers.values, user.drag(user.workspace.xy[3], (0.5, 1.2))
    assert numbers.values == [
        frame.sheet.values[1],
        ("", frame.readout.facts[0]),
        ("", "20 points"),
    ]
    assert numbers.values != before
    assert not user.contents.slide.equations.isVisible()


def test_a_step_that_names_some_of_its_panels_controls_shows_only_those(user):
    named = "method.lam", "weights.snap"
    give(user, step(panel="weights"), step(panel="weights", controls=named))
    assert fields(user)
    user.keys("PgDown")
    assert fields(user) == {"method.lam"}
    user.keys("K")
    assert {"method.lam", "sample.noise"} < fields(user)


def test_many_weights_wrap_and_all_stay_in_sight(user):
    wide = scene(method=LeastSquares(GaussianBasis(20, span=(0, 1))))
    give(user, step(scene=wide, numbers=("weights",)), size=SCREENS[1])
    weights = user.contents.slide.desk.weights
    assert weights.count >= 20
    assert not faults(user)
    user.hover(weights.cell(17).center(), weights)
    assert user.store.pointer.weight == 17


def test_every_choice_offered_for_a_scene_can_be_saved():
    choices = slide_choices(scene(panel="overfitting"))
    assert {"", "canvas", "panel.2", "panel alone"} < set(choices.leads)
    assert choices.numbers["panel.2"] == "test E_RMS"
    steps = (step(lead=lead, numbers=tuple(choices.numbers)) for lead in choices.leads)
    lesson = Lesson("All", tuple(steps))
    assert documents.decode(documents.encode(lesson)) == lesson


@pytest.mark.parametrize(
    ("name", "value"),
    [("lead", "plot"), ("lead", "panel.0"), ("lead", "canvas\n"), ("numbers", ["fit.x"])],
)
def test_a_misspelt_lead_or_number_is_refused_by_name(name, value):
    written = json.loads(documents.encode(Lesson("One", (step(),))))
    written["lesson"]["steps"][0][name] = value
    with pytest.raises(ValueError, match="".join(value).strip()):
        documents.decode(json.dumps(written).encode())


@pytest.mark.parametrize("size", SCREENS)
def test_without_a_lesson_every_panel_makes_a_slide(user, size):
    present(user, size)
    found = faults(user)
    for task in ("regression", "svm"):
        for key in panels_of(task):
            user.store.open(scene(task, panel=key))
            user.settle()
            # A notice that the scene does not suit the panel stands in for its picture.
            excused = "pictures take" if user.sheet.notice else "nothing"
            found += [f"{key}: {fault}" for fault in faults(user) if excused not in fault]
    assert not found, "\n".join(found)


def test_long_words_come_in_parts_which_the_clicker_passes_through(user):
    give(
        user, step(panel="overfitting", text=SENTENCE * 5, to_try=SENTENCE * 2, numbers=()), step()
    )
    card, course = user.contents.card, user.window.course
    user.window.resize(*SCREENS[1])
    user.store.open(course.step.scene)
    seen = lambda: [not each.visibleRegion().isEmpty() for each in (card.text, card.to_try)]  # noqa: E731
    user.settle()
    assert seen() == [True, False]
    user.keys("Space")
    assert (course.index, seen()) == (0, [False, True])
    user.keys("Left")
    assert seen() == [True, False]
    user.keys("PgDown", "PgDown")
    assert course.index == 1


def test_a_text_longer_than_a_slide_is_split_between_its_lines(user):
    give(user, step(text=SENTENCE * 29), size=SCREENS[1])
    pager = user.contents.slide.pager
    words = user.pixels(pager.words)
    assert len(pager.parts) > 2
    for (top, bottom), (following, _) in zip(pager.parts, pager.parts[1:], strict=False):
        assert bottom - top <= pager.height()
        assert (words[bottom - 1 : following + 1] == words[bottom, 0]).all()


def test_the_layout_check_notices_small_type_clipping_and_small_pictures(user):
    give(user, step(text=SENTENCE, controls=("method.lam",)))
    user.contents.card.text.setFont(user.window.theme.font())
    user.contents.divider.setSizes([700, 580])
    user.contents.tabs.resize(300, 30)
    found = "\n".join(faults(user))
    for fault in ("has type of 18 px", "pictures take", "scrolls by", "is clipped"):
        assert fault in found


def test_space_steps_through_a_derivation_and_then_on(user):
    begun = FIRST.svm.but(panel="svm_derivations").with_options("svm_derivations", line="7.5")
    give(user, step(), step(scene=FIRST.showing(begun)), step())
    course = user.window.course
    place = lambda: (course.index, user.workspace.options.get("svm_derivations", {}).get("line"))  # noqa: E731
    visited = [user.keys(key) and place() for key in ["Space"] * 3 + ["Left"] * 3]
    assert visited == [(1, "7.5"), (1, "7.6"), (2, None), (1, "7.6"), (1, "7.5"), (0, None)]


def test_a_control_reached_by_the_tab_key_keeps_the_arrows(user):
    give(user, step(controls=("method.basis.degree",)), step())
    slider, window = user.field("method.basis.degree").slider, user.window.windowHandle()
    for _ in range(30):
        if not slider.hasFocus():
            QTest.keyClick(window, Qt.Key_Tab)
    assert slider.hasFocus(), user.window.focusWidget()
    QTest.keyClick(window, Qt.Key_Right)
    assert (user.window.course.index, user.workspace.method.basis.degree) == (0, 4)


@pytest.mark.parametrize("is_presenting", [False, True])
def test_the_list_of_steps_jumps_by_key_or_click(user, is_presenting):
    user.menu("lesson_regression")
    if is_presenting:
        present(user, SCREENS[1])
    user.keys("G")
    steps = user.visible(StepList, None)
    assert not (steps.horizontalScrollBar().maximum() or steps.verticalScrollBar().maximum())
    QTest.keyClicks(steps, "12")
    QTest.keyClick(steps, Qt.Key_Return)
    assert user.window.course.index == 11
    user.keys("G")
    steps = user.visible(StepList, None)
    QTest.mouseClick(steps.viewport(), LEFT, pos=steps.visualItemRect(steps.item(2)).center())
    assert user.settle() and user.window.course.index == 2


def test_presenting_needs_no_function_key_and_ends_with_full_screen(user):
    user.keys("Ctrl+Shift+Return")
    assert user.window.isFullScreen() and user.contents.slide
    user.window.showNormal()
    user.settle()
    assert user.contents.slide is None and user.window.menuBar().isVisible()


# The room that things get.


@pytest.mark.parametrize("is_presenting", [False, True])
def test_any_picture_fills_the_window_and_returns(user, is_presenting):
    user.start_from(FIRST.regression.but(panel="overfitting"))
    if is_presenting:
        present(user, SCREENS[0])
    views = user.contents.pictures.views
    sizes = [view.size() for view in views]
    for view in views:
        for back in ("Z", "Esc"):
            point_at(user, view)
            user.keys("Z")
            assert user.contents.pictures.views == [view]
            assert view.width() >= 1250 and view.height() >= 670
            user.keys(back)
            assert [each.size() for each in user.contents.pictures.views] == sizes
    assert user.window.appearance.is_presenting == is_presenting


def test_a_plots_button_fills_the_window_and_the_plot_stays_live(user):
    point_at(user, user.canvas)
    assert not user.contents.pictures.button.isVisible()
    user.start_from(FIRST.regression.but(panel="overfitting"))
    plot = user.panel.views[0]
    point_at(user, plot)
    user.push("fill")
    assert in_sight(user) == [1]
    user.click((7, 0.5), plot)
    assert user.workspace.method.basis.degree == 7
    user.push("fill")
    assert in_sight(user) == ["canvas", 1, 2]


@pytest.mark.parametrize("is_presenting", [False, True])
def test_the_dividers_drag_and_stay(user, is_presenting):
    user.start_from(FIRST.regression.but(panel="overfitting"))
    if is_presenting:
        present(user, SCREENS[0])
    for divider, shift in ((user.contents.divider, 50), (user.contents.pictures.divider, -40)):
        handle, first = divider.handle(1), divider.sizes()[0]
        grip, way = QPointF(handle.rect().center()), QPointF(shift, shift)
        user.drag(grip, grip + way, handle, steps=1)
        user.store.edit(lambda workspace: workspace.but(method=LeastSquares(lam=1.0)))
        user.settle()
        assert divider.sizes()[0] == pytest.approx(first + shift, abs=2)


def test_a_small_window_keeps_a_usable_canvas_and_legible_formulas(new_user):
    user = new_user(size=(1024, 768))
    user.start_from(FIRST.svm.but(panel="multipliers"))
    view = user.contents.equations
    assert user.canvas.width() >= 400
    assert min(row_share(row, view.width(), user.window.theme) for row in view.rows) >= 0.7


def test_text_size_is_remembered_for_the_window_and_the_slide_apart(new_user):
    user = new_user()
    user.keys("Ctrl+=", "Ctrl+=")
    assert user.contents.sidebar.font().pixelSize() == 16
    user.keys("F5", "Ctrl+-")
    assert user.contents.slide.pager.words.font().pixelSize() == 20
    user.close()
    user = new_user()
    assert user.window.theme.scale == 1.25
    user.keys("Ctrl+0")
    assert user.window.theme.scale == 1


def test_the_largest_text_costs_a_slide_only_room_for_its_picture(user):
    give(user, step(text=SENTENCE * 2, controls=("tools", "method.lam")), size=SCREENS[1])
    user.keys("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert user.contents.card.text.font().pixelSize() == 33
    (fault,) = faults(user)
    assert fault.startswith("pictures take 5")


# Ink.


def stroke(user, view, start, end):
    window = user.window.windowHandle()
    first, last = (view.mapTo(user.window, user.pixel(xy, view).toPoint()) for xy in (start, end))
    QTest.mousePress(window, LEFT, pos=first)
    QTest.mouseMove(window, last)
    QTest.mouseRelease(window, LEFT, pos=last)
    user.settle()


def colour_at(user, view, xy):
    at = view.mapTo(user.window, user.pixel(xy, view).toPoint())
    return tuple(user.pixels(user.window)[at.y(), at.x()])


def test_ink_lies_over_canvas_and_panel_edits_nothing_and_goes_with_one_key(user):
    give(user, step(panel="overfitting"))
    before, plot, white = user.store.scene, user.panel.views[0], (255, 255, 255)
    pen = user.window.theme.colour("warn").getRgb()[:3]
    height = plot.figure.y.high * 0.7
    user.keys("D")
    stroke(user, user.canvas, (0.6, 1), (0.9, 1))
    user.keys("M")
    stroke(user, plot, (4, height), (7, height))
    assert colour_at(user, user.canvas, (0.7, 1)) == pen
    red, green, blue = colour_at(user, plot, (5.5, height))
    assert min(red, green) > 230 and blue < 200
    assert user.store.scene == before
    user.keys("Esc", "-")
    point_at(user, user.canvas)
    user.keys("Z")
    assert colour_at(user, user.canvas, (0.7, 1)) == pen
    stroke(user, user.canvas, (0.7, 1), (0.7, 1))
    assert len(user.workspace.points) == 21
    user.keys("Z", "C")
    assert (
        colour_at(user, user.canvas, (0.85, 1)) == white != colour_at(user, user.canvas, (0.7, 1))
    )
    assert colour_at(user, plot, (5.5, height))[2] > 240


def test_the_large_pointer_follows_the_mouse_and_lets_it_drag(user):
    give(user, step())
    user.keys("O")
    stroke(user, user.canvas, user.workspace.xy[0], (0.5, 1.2))
    pointer = user.contents.ink.pointer
    assert user.workspace.xy[0] == pytest.approx((0.5, 1.2), abs=0.01)
    middle = user.canvas.mapTo(user.contents, user.pixel((0.5, 1.2)).toPoint())
    assert pointer.isVisible() and pointer.width() >= 60
    assert (pointer.geometry().center() - middle).manhattanLength() <= 2
    user.keys("C")
    assert not pointer.isVisible()


def test_the_clicker_passes_over_a_derivation_that_waits_for_a_prediction(user):
    asked = Prediction(key="k", question="How many?", shows_panel=True)
    give(user, step("svm", "svm_derivations", exercise=asked), step())
    for _ in range(len(user.contents.slide.pager.parts)):
        user.keys("Right")
    assert (user.window.course.index, user.message) == (1, None)


def test_a_banner_leaves_the_legend_in_sight(user):
    give(user, step())
    user.store.inform("News.")
    user.settle()
    legend = user.canvas.chart.legend.sceneBoundingRect()
    banner = user.contents.banners.message
    assert banner.mapTo(user.canvas, banner.rect().topLeft()).y() >= legend.bottom() > 10
