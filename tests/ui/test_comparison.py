"""Pins, in the window."""

import threading

import numpy as np
import pytest

from playground.frames import comparison
from playground.models.runtime import checkpoint
from tests.scenes import pin_lines
from tests.user import wait_until


def test_three_methods_are_compared_by_keys_and_clicks(user):
    user.keys("P")
    user.pick("method", "Relevance vector machine")
    user.open_panel("comparison")
    user.push("pin")
    user.pick("method", "Gaussian process")
    assert [line.label for line in pin_lines(user.frame)] == ["1: Least squares", "2: RVM"]
    before = [line.xy for line in pin_lines(user.frame)]
    user.drag(user.workspace.xy[0], (0.5, 1.5))
    stayed = [np.array_equal(a, b.xy) for a, b in zip(before, pin_lines(user.frame), strict=True)]
    assert stayed == [True, False]

    now, first, second, _ = user.window.contents.panel.views
    assert now.y() == first.y() < second.y()
    user.click((0.5, 0), second)
    user.push("swap")
    assert [line.label for line in pin_lines(user.frame)] == ["1: Least squares", "2: GP"]
    user.keys("Shift+P")
    assert not pin_lines(user.frame)


def test_the_main_fit_never_waits_for_a_pin(user, monkeypatch):
    user.open_panel("comparison")
    user.push("pin")
    released, solve = threading.Event(), comparison.solve

    def held(problem, start):
        while not released.wait(0.001):
            checkpoint()
        return solve(problem, start)

    monkeypatch.setattr(comparison, "solve", held)
    old, pipeline = pin_lines(user.frame)[0].xy, user.window.pipeline
    user.press((0.5, 1.5))
    user.release((0.5, 1.5))
    wait_until(lambda: pipeline.is_current)
    assert len(pipeline.frame.solution.rows) == 21
    assert np.array_equal(pin_lines(pipeline.frame)[0].xy, old)
    released.set()
    user.settle()
    xs, ys = pin_lines(user.frame)[0].xy.T
    assert ys == pytest.approx(user.fit.predict(xs))


def test_play_begins_a_finished_search_again(user):
    user.open_panel("relevance")
    last = user.sheet.playback.last
    assert not user.sheet.hides_fit
    user.push(user.panel.player.play)
    user.panel.player.pause()
    assert user.workspace.options["relevance"]["step"] < last and user.sheet.hides_fit
