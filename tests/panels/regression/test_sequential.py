from collections import deque

import numpy as np
import pytest

from playground import IdentityBasis
from playground.frames.frame import FrameBuilder, Request
from playground.graphics.marks import Line
from playground.methods import LeastSquares
from playground.scene import edits
from tests.scenes import frame_of, labelled, real_rows, regression, sheet_of, value_in
from tests.user import wait_until

X, T = np.array([0.1, 0.9, 0.5, 0.3]), np.array([-0.8, 1.1, 0.4, -0.6])
LINE = regression(X, T, method=LeastSquares(IdentityBasis()), panel="sequential").with_options(
    "sequential", order="given", eta=0.3
)


def by_hand(steps, xy=LINE.xy, eta=0.3, lam=0.0):
    w = np.zeros(2)
    for step in range(steps):
        x, t = xy[step % len(xy)]
        w = w + eta * (t - w @ (1, x)) * np.array([1, x]) - eta * lam / len(xy) * w
    return w


def drawn_weights(sheet):
    return np.polyfit(*labelled(sheet.underlay, "LMS").xy.T, 1)[::-1]


def position(user):
    return user.workspace.options["sequential"].get("steps", 0)


@pytest.mark.parametrize("steps", [1, 7, 9001])
@pytest.mark.parametrize("lam", [0, 0.5])
def test_the_curve_follows_the_rule(steps, lam):
    workspace = LINE.but(method=LeastSquares(IdentityBasis(), lam))
    sheet, w = sheet_of(workspace, "sequential", steps=steps), by_hand(steps, lam=lam)
    assert drawn_weights(sheet) == pytest.approx(w)
    rms = np.sqrt(np.mean((T - w[0] - w[1] * X) ** 2))
    assert labelled(sheet.figures[0].marks, "LMS").xy[-1] == pytest.approx([steps, rms])
    assert labelled(sheet.overlay, "current point").xy[0] == pytest.approx(LINE.xy[(steps - 1) % 4])


def test_the_path_runs_over_the_contours_to_the_batch_solution():
    marks = sheet_of(LINE, "sequential", steps=20, view="path", across=1, up=0).figures[0].marks
    assert labelled(marks, "LMS").xy == pytest.approx(
        np.array([by_hand(n)[::-1] for n in range(21)])
    )
    assert labelled(marks, "batch solution").xy[0] == pytest.approx(np.polyfit(X, T, 1))
    places = real_rows(next(mark for mark in marks if isinstance(mark, Line)).xy)
    errors = np.sum((T - places @ [X, np.ones(4)]) ** 2, axis=1)
    assert 3 < len(np.unique(errors.round(7))) <= 9


def test_a_long_run_waits_beside_the_frame_and_then_steps_at_once():
    builder = FrameBuilder()

    def at(steps):
        return builder.build(Request(LINE.with_options("sequential", steps=steps)))

    waiting = at(20_000)
    assert labelled(waiting.layers.under, "y(x)") and value_in(waiting.sheet, "batch E_RMS") > 0
    (job,) = waiting.jobs
    deque(job.steps())
    for steps in (20_000, 20_001, 20_500):
        frame = at(steps)
        assert not frame.jobs
        assert drawn_weights(frame.sheet) == pytest.approx(by_hand(steps))


def test_what_is_shown_does_not_depend_on_the_way_there():
    builder, wild = FrameBuilder(), LINE.with_options("sequential", eta=3.0)
    last = sheet_of(wild, "sequential", steps=500).playback.last
    for steps in (500, last - 1, last, 3, last + 1, last - 2):
        workspace = wild.with_options("sequential", steps=steps)
        sheet = builder.build(Request(workspace)).sheet
        assert sheet.values == frame_of(workspace).sheet.values
        assert (sheet.notice is not None) == (steps >= last)


def test_the_first_rate_is_stable_in_any_units():
    years = edits.fit_view(regression(2000 + 10 * X, T))
    assert sheet_of(years, "sequential", steps=500).notice is None


def test_step_back_scrub_and_reset(user):
    user.start_from(LINE)
    player = user.panel.player
    for button in (player.forward, player.forward, player.forward, player.back):
        user.push(button)
    assert drawn_weights(user.sheet) == pytest.approx(by_hand(2))
    user.click((17, 0.5), user.panel.views[0])
    assert drawn_weights(user.sheet) == pytest.approx(by_hand(17))
    user.pick("sequential.order", "Left to right")
    assert drawn_weights(user.sheet) == pytest.approx(by_hand(17, LINE.xy[X.argsort()]))
    user.push(player.reset)
    assert drawn_weights(user.sheet) == pytest.approx([0, 0])


def test_a_point_added_while_it_plays_joins_in(user):
    user.start_from(LINE)
    user.type_into("sequential.speed", 20)
    user.push(user.panel.player.play)
    user.click((0.7, -1.2))
    added_at = position(user)
    wait_until(lambda: position(user) > added_at + 5)
    user.push(user.panel.player.play)
    assert len(user.workspace.xy) == 5
    assert drawn_weights(user.sheet) == pytest.approx(by_hand(position(user), user.workspace.xy))


def test_a_rate_far_too_large_stops_and_offers_a_stable_one(user):
    user.start_from(LINE)
    user.type_into("sequential.eta", 1000)
    user.push(user.panel.player.play)
    wait_until(lambda: not user.panel.player.is_playing)
    assert user.sheet.notice.name == "diverged"
    assert np.isfinite(labelled(user.sheet.underlay, "LMS").xy).all()
    assert np.isfinite(value_in(user.sheet, "E_RMS"))
    user.push("stable_eta")
    assert user.sheet.notice is None
    assert value_in(user.sheet, "η") * (1 + 0.9**2) < 2


def test_weight_decay_heads_for_ridge_whatever_q_is():
    sheet = sheet_of(LINE.but(method=LeastSquares(IdentityBasis(), 0.5, 1)), "sequential")
    design = np.vander(X, 2)
    ridge = np.linalg.solve(0.5 * np.eye(2) + design.T @ design, design.T @ T)
    assert np.polyfit(*labelled(sheet.underlay, "q = 2").xy.T, 1) == pytest.approx(ridge)
    assert sheet.notice.name == "other_penalty"


def test_the_path_offers_a_choice_of_weights_only_when_there_is_one():
    assert set(sheet_of(LINE, "sequential", view="path").idle_options) == {"across", "up"}
    assert not sheet_of(regression(), "sequential", view="path").idle_options
