"""Slow, failing and overtaken fits."""

import threading

import pytest
from PySide6.QtTest import QTest

from playground.files import documents
from playground.frames import frame as frames
from playground.models.runtime import checkpoint
from playground.panels import panels_of
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from tests.scenes import regression
from tests.user import LEFT, wait_until


class Gate:
    """Holds work that has begun, at a checkpoint, until it is opened."""

    def __init__(self):
        self.opened, self.entered = threading.Event(), threading.Event()
        self.calls = []

    def hold(self, what):
        self.calls.append((what, threading.current_thread()))
        self.entered.set()
        while not self.opened.wait(0.001):
            checkpoint()


@pytest.fixture
def gate(monkeypatch, user):
    """Makes every fit of more than 20 regression points slow."""
    gate, solve = Gate(), frames.solve

    def slow_solve(problem, start=None):
        if hasattr(problem.method, "basis") and len(problem.points) > 20:
            gate.hold(problem)
        return solve(problem, start)

    monkeypatch.setattr(frames, "solve", slow_solve)
    return gate


def start_slow_fit(user, gate):
    user.press((0.5, 1.2))
    user.release((0.5, 1.2))
    wait_until(gate.entered.is_set)


def test_a_slow_fit_shows_progress_while_the_window_works_and_can_be_cancelled(user, gate):
    start_slow_fit(user, gate)
    wait_until(user.contents.banners.progress.isVisible)
    assert gate.calls[0][1] is not threading.main_thread()
    assert user.sees("series0", (0.5, 1.2))
    QTest.mouseClick(user.contents.banners.cancel, LEFT)
    assert user.settle().notice.name == "cancelled"
    assert not user.frame.layers.under
    user.scroll((0.5, 0), 1)
    assert len(gate.calls) == 1
    gate.opened.set()
    user.push("resume")
    assert len(user.fit.x) == 21


def test_in_a_drag_the_running_fit_is_drawn_and_then_only_the_newest(user, gate):
    drawn = []
    user.window.pipeline.updated.connect(
        lambda: drawn.append(user.frame.request.workspace.xy[-1, 1])
    )
    user.press((0.5, 1.2))
    wait_until(gate.entered.is_set)
    for t in (1.0, 0.8, 0.6):
        user.move((0.5, t))
    gate.opened.set()
    user.settle()
    assert [problem.points.values[-1, 1] for problem, _ in gate.calls] == pytest.approx([1.2, 0.6])
    assert drawn[-2:] == pytest.approx([1.2, 0.6])


@pytest.mark.parametrize("escape", ["switch", "open", "undo"])
def test_leaving_a_slow_fit_never_draws_its_result(user, gate, tmp_path, escape):
    path = tmp_path / "scene.json"
    path.write_bytes(documents.encode(user.store.scene.showing(regression([0, 1], [0, 1]))))
    start_slow_fit(user, gate)
    sizes = []
    pipeline = user.window.pipeline
    pipeline.updated.connect(
        lambda: user.frame and sizes.append(len(user.frame.request.workspace.points))
    )
    if escape == "open":
        user.window.open_save.open(path)
    else:
        user.keys("Ctrl+2" if escape == "switch" else "Ctrl+Z")
    assert user.fit.status == "ok"
    gate.opened.set()
    user.settle()
    assert sizes
    assert 21 not in sizes


def test_closing_during_a_slow_fit_stops_the_worker(user, gate):
    start_slow_fit(user, gate)
    user.close()
    assert not gate.calls[0][1].is_alive()


def test_an_exception_becomes_a_message_and_the_next_edit_works(user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(frames, "solve", lambda *_, **__: 1 / 0)
        user.click((0.5, 1.2))
    assert "division by zero" in user.contents.banners.verdict.label.text()
    user.click((0.6, 1.2))
    assert (user.frame.notice, len(user.fit.x)) == (None, 22)


def test_a_study_neither_delays_the_fit_nor_runs_when_its_panel_is_closed(user, monkeypatch):
    gate = Gate()

    def count(points):
        gate.hold(len(points))
        yield len(points)

    def sheet(context, options):
        return Sheet(values=[("N", str(context.study(count, context.workspace.points).complete))])

    monkeypatch.setitem(panels_of("regression"), "slow", Panel("slow", "Slow", "9", 1, sheet))
    user.store.edit(lambda workspace: workspace.but(panel="slow"))
    wait_until(gate.entered.is_set)
    user.press((0.5, 1.2))
    user.release((0.5, 1.2))
    wait_until(lambda: len(user.frame.solution.rows) == 21)
    assert user.frame.sheet.values == [("N", "None")]
    gate.opened.set()
    assert user.sheet.values == [("N", "21")]
    user.push(user.contents.toolbar.buttons["close_panel"])
    runs = len(gate.calls)
    user.click((0.7, 1.2))
    assert len(gate.calls) == runs
