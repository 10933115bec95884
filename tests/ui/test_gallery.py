"""The gallery of lessons and ideas."""

import threading
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from playground.files.bundled import BUNDLED_LESSONS, RESOURCES
from playground.methods import TASKS, Bayesian
from playground.panels import panels_of
from playground.panels.catalogue import SECTIONS, SUMMARIES
from playground.ui.gallery import exploring
from playground.ui.gallery.cards import PICTURE, IdeaCard, picture_path
from playground.ui.look.language import has_korean_font
from tests.scenes import regression, sampled, svm
from tests.user import LEFT, wait_until

PANELS = [(task, panel) for task in TASKS for panel in panels_of(task).values()]


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)
    return QApplication.focusWidget()


def test_every_panel_has_its_line_and_its_sections_name():
    assert set(SUMMARIES) == {panel.key for _, panel in PANELS}
    assert set(SECTIONS) == {panel.section for _, panel in PANELS}


def test_every_panel_has_a_small_picture_in_each_theme(qapp):
    """`python -m scripts.draw_gallery` draws them."""
    paths = {picture_path(task, p.key, dark) for task, p in PANELS for dark in (False, True)}
    assert set((RESOURCES / "gallery").iterdir()) == paths
    for path in paths:
        image = QImage(path)
        assert image.size().toTuple() == (2 * PICTURE[0], 2 * PICTURE[1])
        assert image.colorCount() > 8, f"{path.name} is blank"
        assert path.stat().st_size < 6000


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_all_of_it_is_in_sight_and_nothing_is_cut(new_user, size, language):
    user = new_user(home=None, size=size)
    if language == "ko" and not has_korean_font():
        pytest.skip("there is no Korean font")
    user.menu(f"language_{language}")
    user.push("ideas")
    gallery = user.contents.gallery
    for task in TASKS:
        user.push(user.contents.toolbar.buttons[task])
        page = gallery.page
        assert [card.panel.key for card in page.ideas] == list(panels_of(task))
        headings = [label for label in page.findChildren(QLabel) if label.isVisible()]
        boxes = [widget.geometry() for widget in (*page.cards, *headings)]
        assert gallery.isVisible() and not gallery.verticalScrollBar().isVisible()
        assert all(gallery.rect().contains(box) for box in boxes)
        assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
        for label in headings:
            assert label.sizeHint().width() <= label.width(), label.text()
        for card in page.cards:
            title = card.accessibleName()
            assert card.fontMetrics().horizontalAdvance(title) <= card.title_room.width(), title
        for card in page.ideas:
            assert card.rect().contains(card.summary_rect), card.accessibleDescription()


@pytest.mark.parametrize("panel", ["", "classes"])
def test_the_toolbar_fits_with_six_classes(new_user, panel):
    user = new_user(home=None, size=(1024, 768))
    user.start_from(sampled(svm(), "several", classes=6).but(panel=panel))
    toolbar = user.contents.toolbar
    for button in filter(lambda button: button.isVisible(), toolbar.buttons.values()):
        assert toolbar.rect().contains(button.geometry())
        assert button.width() >= button.sizeHint().width(), button.text()
    assert panel or toolbar.ideas.toolButtonStyle() == Qt.ToolButtonTextBesideIcon


def test_a_lesson_is_two_clicks_from_the_first_screen(user):
    assert user.contents.gallery.page is None
    assert "Lessons" in user.contents.toolbar.ideas.text()
    for name, title in BUNDLED_LESSONS.items():
        user.push("ideas")
        user.push(f"lesson_{name}")
        assert user.window.course.lesson.title == title
        assert user.contents.gallery.isHidden()


def test_choosing_is_one_undo_step_and_says_what_changed(user):
    before = user.workspace
    assert user.open_panel("posterior").sheet.figures
    assert isinstance(user.workspace.method, Bayesian)
    assert "Use the Bayesian method" in user.message.text
    assert user.contents.toolbar.ideas.text() == "Prior and posterior"
    user.keys("Ctrl+Z")
    assert (user.workspace, user.store.history.can_undo, user.message) == (before, False, None)


def test_what_changed_can_be_read_on_a_narrow_canvas(new_user):
    user = new_user(home=None, size=(1024, 768))
    user.keys("Ctrl+Backspace")
    user.open_panel("evidence")
    label = user.contents.banners.message.label
    assert "“Use the Bayesian method”, “Use a sample”" in label.text()
    assert label.heightForWidth(label.width()) <= label.height() < user.canvas.height() / 4


def test_other_points_are_offered_and_not_imposed(user):
    own = regression([0, 0.3, 0.6, 0.8, 1], [0, 1, 0, 2, 1])
    user.start_from(own)
    user.open_panel("bias_variance")
    assert (user.workspace, user.message) == (own.but(panel="bias_variance"), None)
    assert user.push("use_sample").sheet.figures


def test_opening_a_scene_sets_nothing_up(user):
    scene = regression(panel="posterior")
    assert user.start_from(scene).sheet.notice.name == "other_method"
    assert user.workspace == scene


def test_by_keyboard(user):
    user.keys("I")
    page = user.contents.gallery.page
    assert press() is page.lessons[0]
    assert press(Qt.Key_Down, Qt.Key_Down, Qt.Key_Down) is page.ideas[1]
    beside = press(Qt.Key_Right)
    assert beside.x() > page.ideas[1].x() and abs(beside.y() - page.ideas[1].y()) < beside.height()
    assert press(Qt.Key_Left, Qt.Key_Left) is page.ideas[1]
    assert press(Qt.Key_End) is page.ideas[-1]
    assert [press(Qt.Key_Tab) for _ in page.cards] == page.cards
    assert press(Qt.Key_Return) is user.canvas
    assert user.settle().request.workspace.panel == page.ideas[-1].panel.key
    user.keys("I")
    assert press() is page.ideas[-1]
    assert press(Qt.Key_Escape) is user.canvas
    assert not (user.contents.gallery.isVisible() or user.contents.toolbar.ideas.isChecked())
    user.keys("Shift+I")
    assert not user.workspace.panel


def test_it_is_not_modal_and_makes_way_for_an_edit(user):
    user.push("ideas")
    assert QApplication.activeModalWidget() is QApplication.activePopupWidget() is None
    user.push(user.contents.toolbar.buttons["clear"])
    assert (len(user.workspace.points), user.contents.gallery.isVisible()) == (0, False)
    for is_open in (True, False):
        user.push("ideas")
        assert (
            user.contents.gallery.isVisible() == user.contents.toolbar.ideas.isChecked() == is_open
        )


def test_while_presenting_it_keeps_the_arrows_and_esc_but_not_the_page_keys(user):
    user.menu("lesson_regression")
    user.keys("F5", "I")
    press(Qt.Key_Right, Qt.Key_Escape)
    assert (user.window.course.index, user.window.appearance.is_presenting) == (0, True)
    user.keys("I")
    press(Qt.Key_PageDown)
    assert (user.window.course.index, user.contents.gallery.isVisible()) == (1, False)


def test_in_a_small_window_it_scrolls_to_the_focus(user):
    user.push("ideas")
    user.window.resize(900, 480)
    user.settle()
    last, gallery = press(Qt.Key_End), user.contents.gallery
    assert gallery.verticalScrollBar().value() > 0
    assert last.visibleRegion().boundingRect() == last.rect()


@pytest.fixture
def go_on(user, monkeypatch):
    """The user has chosen the posterior, and its set-up waits for this event."""
    event, set_up = threading.Event(), exploring.set_up
    monkeypatch.setattr(exploring, "set_up", lambda *args: event.wait(30) and set_up(*args))
    user.push("ideas")
    QTest.mouseClick(user.visible(IdeaCard, "idea_posterior"), LEFT)
    banner = user.contents.banners.message
    wait_until(lambda: banner.notice and "Setting up" in banner.notice.text)
    yield event
    event.set()


def test_an_edit_during_a_slow_set_up_is_kept(user, go_on):
    user.keys("R", settle=False)
    points = user.workspace.points
    go_on.set()
    assert user.sheet.figures
    assert user.workspace.points == points != regression().points


@pytest.mark.parametrize("key", ["Esc", "Ctrl+2"])
def test_a_slow_set_up_can_be_left(user, go_on, key):
    user.keys(key, settle=False)
    go_on.set()
    assert user.message is None
    assert user.store.scene.regression == regression()


def test_the_window_goes_on_while_the_gallery_waits_for_the_panels(new_user, monkeypatch):
    user, imported = new_user(home=None), threading.Event()
    monkeypatch.setattr(exploring, "_import_panels", lambda: imported.wait(30))
    user.window.exploring.is_prepared = False
    gallery = user.contents.gallery
    for key, is_open in (("I", True), ("Esc", False), ("I", True)):
        user.keys(key, settle=False)
        assert (gallery.isVisible(), gallery.page) == (is_open, None)
    imported.set()
    user.settle()
    assert QApplication.focusWidget() is gallery.page.cards[0]


def test_a_slow_set_up_has_a_button_that_cancels_it(user, go_on):
    QTest.mouseClick(user.visible(QPushButton, "cancel_setting_up"), LEFT)
    go_on.set()
    assert user.message is None
    assert user.workspace == regression()
