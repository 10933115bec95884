"""The measures, against scikit-learn, and what is made of them."""

import math

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn import metrics
from sklearn.linear_model import Lasso
from sklearn.svm import SVC

from playground.methods import Bayesian
from playground.models.kernels import LinearKernel
from playground.models.validation import folds
from playground.scene import choices, edits
from playground.scene.exercise import Condition, Goal, Prediction
from playground.scene.split import Split
from playground.solutions import goals, solve
from playground.solutions.goals import demand, judge, judge_in_time, reading
from playground.solutions.measures import MEASURES
from tests.exercises import CLOUD, CURVE, GOAL, SOLVED, setting


def measured(start, scene=None, of="+1"):
    def value(key):
        goal = Goal(key="a", conditions=(Condition(key, "<", 0, of),), may_change=("points",))
        return judge(goal, start, scene or start).values[0]

    return {key: found for key in MEASURES if not math.isnan(found := value(key))}


def test_the_measures_of_a_classifier():
    scene = setting(setting(CLOUD, "method.kernel", LinearKernel), "method.C", 1.0)
    scene = scene.showing(choices.hold_out(scene.workspace, Split(40)))
    points = scene.workspace.points
    (x, t), (new_x, new_t) = (
        (points.values[rows], points.classes[rows]) for rows in (~points.held_out, points.held_out)
    )

    def fitted(rows=slice(None)):
        return SVC(kernel="linear", tol=1e-9).fit(x[rows], t[rows])

    svc = fitted()
    missed = sum((fitted(~out).predict(x[out]) != t[out]).sum() for out in folds(t.astype(int)))
    expected = {
        "mistakes": (svc.predict(x) != t).sum(),
        "training_error": 100 * (1 - svc.score(x, t)),
        "test_error": 100 * (1 - svc.score(new_x, new_t)),
        "validated_error": 100 * missed / len(t),
        "recall": 100 * metrics.recall_score(new_t, svc.predict(new_x)),
        "precision": 100 * metrics.precision_score(new_t, svc.predict(new_x)),
        "roc_area": metrics.roc_auc_score(new_t, svc.decision_function(new_x)),
        "margin": 1 / np.linalg.norm(svc.coef_),
        "support_vectors": len(svc.support_),
        "kept_vectors": len(svc.support_),
        "bounded_vectors": (np.abs(svc.dual_coef_) == 1).sum(),
        "weights": 3,
        "nonzero_weights": 3,
        "largest_weight": np.abs([*svc.coef_[0], *svc.intercept_]).max(),
        "points": 36,
        "changed_points": 0,
    }
    assert measured(scene) == pytest.approx(expected, rel=1e-5)
    other = 100 * metrics.recall_score(new_t, svc.predict(new_x), pos_label=0)
    assert measured(scene, of="−1")["recall"] == pytest.approx(other)
    assert "recall" not in measured(scene, of="nobody")


def test_the_measures_of_a_curve():
    x, t = CURVE.workspace.xy.T
    fresh = CURVE.workspace.sample.draw_more(500, 1).values

    def misses(rows, x_new, t_new):
        return np.polyval(np.polyfit(x[rows], t[rows], 3), x_new) - t_new

    left_out = [misses(~out, x[out], t[out]) for out in folds(np.zeros(20, int))]
    errors = misses(slice(None), x, t), misses(slice(None), *fresh.T), np.concatenate(left_out)
    found = measured(CURVE)
    assert [found[f"{name}_rms"] for name in ("training", "test", "validated")] == pytest.approx(
        [np.sqrt(np.mean(each**2)) for each in errors]
    )
    lasso = Lasso(1 / 2 / 20, fit_intercept=False, tol=1e-12, max_iter=10**6)
    kept = np.count_nonzero(lasso.fit(np.vander(x, 4), t).coef_)
    sparse = measured(setting(setting(CURVE, "method.lam", 1.0), "method.q", 1.0))
    assert sparse["nonzero_weights"] == kept < sparse["weights"] == 4
    bayesian = setting(CURVE, "method", Bayesian)
    assert measured(bayesian)["log_evidence"] == solve(bayesian.workspace.problem).fit.log_evidence


def test_the_test_points_outlast_the_students_edits():
    moved = edits.move_points(CLOUD.workspace, np.array([0]), CLOUD.workspace.xy[:1] + 1e-6)
    found = measured(CLOUD, CLOUD.showing(moved))
    assert (found["changed_points"], found["test_error"]) == (1, measured(CLOUD)["test_error"])


def test_every_condition_must_hold_and_the_task_on_the_canvas_does_not_matter():
    goal = GOAL.exercise
    assert not judge(goal, GOAL.scene, GOAL.scene).is_met
    assert judge(goal, GOAL.scene, replace(SOLVED, task="regression")).is_met
    for extra in (Condition("margin", ">", 5), Condition("log_evidence", "<", 1e9)):
        harder = replace(goal, conditions=(*goal.conditions, extra))
        assert not judge(harder, GOAL.scene, SOLVED).is_met


def test_no_fit_meets_no_goal():
    goal = Goal(key="a", conditions=(Condition("points", "<", 3),), may_change=("points",))
    judgement = judge(goal, CLOUD, CLOUD.showing(edits.clear(CLOUD.workspace)))
    assert (judgement.is_met, judgement.obstacle) == (False, "There are no points.")


def test_a_slow_fit_is_given_up(monkeypatch):
    monkeypatch.setattr(goals, "SECONDS_A_GOAL", -1)
    judgement = judge_in_time(GOAL.exercise, GOAL.scene, SOLVED)
    assert not judgement.is_met
    assert "seconds" in judgement.obstacle


def test_a_value_is_shown_on_its_own_side_of_the_bound():
    under = Condition("test_error", "<", 10)
    assert demand(under) == "Test error < 10%"
    assert [reading(under, value) for value in (9.9996, 10.0004, 3.14159)] == [
        *("9.9996%", "10%", "3.14%")
    ]
    assert not under.holds_at(10 - 1e-12)
    assert Condition("margin", ">=", 0.5).holds_at(0.5 - 1e-12)


def test_a_tolerance_includes_its_ends():
    prediction = Prediction(key="a", answer=0.3, tolerance=0.1)
    assert [prediction.is_right(x) for x in (0.2, 0.4, 0.401, -1e308)] == [True, True, False, False]
