"""Judging a goal from a scene alone."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import NamedTuple

from playground.models.runtime import Cancelled, checkpoint, watched
from playground.scene.exercise import RELATIONS, Condition, Goal
from playground.scene.rules import breach, check_freedoms, with_chosen_data
from playground.scene.scene import Scene
from playground.solutions import solve
from playground.solutions.measures import MEASURES, Attempt
from playground.text import number, shortened, tr

SECONDS_A_GOAL = 10


class Judgement(NamedTuple):
    is_met: bool
    # One for each condition; NaN where the fit has no such number.
    values: tuple[float, ...]
    # Why nothing was measured: a broken rule, or no fit.
    obstacle: str = ""


def check_goal(goal: Goal) -> None:
    check_freedoms(goal.may_change)
    for condition in goal.conditions:
        if condition.measure not in MEASURES:
            raise ValueError(tr("There is no measure “{key}”.", key=shortened(condition.measure)))


def judge(goal: Goal, start: Scene, scene: Scene) -> Judgement:
    """`start` is the step's scene. The fit starts cold, so the way to `scene` does not matter."""
    given, now = start.workspace, scene.of(start.task)
    unknown = (math.nan,) * len(goal.conditions)
    if fault := breach(given, now, goal.may_change):
        return Judgement(False, unknown, fault)
    solution = solve(now.but(active=given.active).problem)
    if verdict := solution.verdict:
        return Judgement(False, unknown, verdict.text)
    attempt = Attempt(with_chosen_data(given, now, goal.may_change), solution)
    values = []
    for condition in goal.conditions:
        checkpoint()
        measure = MEASURES[condition.measure]
        applies = start.task in measure.tasks
        values.append(float(measure.value(attempt, condition.of)) if applies else math.nan)
    return Judgement(all(map(Condition.holds_at, goal.conditions, values)), tuple(values))


@contextmanager
def time_limit(seconds: float, is_wanted: Callable[[], bool] = lambda: True) -> Iterator[None]:
    """Past this much of the processor's time, which a busy machine counts alike, `Cancelled`."""
    deadline, caller = time.thread_time() + seconds, copy_context()

    def watch() -> None:
        caller.run(checkpoint)
        if time.thread_time() > deadline or not is_wanted():
            raise Cancelled

    with watched(watch):
        checkpoint()
        yield


def judge_in_time(
    goal: Goal, start: Scene, scene: Scene, is_wanted: Callable[[], bool] = lambda: True
) -> Judgement:
    """As `judge`, for a scene from anyone: a fit that is too slow, or fails, is an obstacle."""
    try:
        with time_limit(SECONDS_A_GOAL, is_wanted):
            return judge(goal, start, scene)
    except Cancelled:
        # If the caller has been cancelled too, that goes first.
        checkpoint()
        obstacle = tr("Judging this fit takes more than {n} seconds.", n=SECONDS_A_GOAL)
    except (ValueError, ArithmeticError, MemoryError) as error:
        obstacle = str(error) or type(error).__name__
    return Judgement(False, (math.nan,) * len(goal.conditions), obstacle)


def demand(condition: Condition) -> str:
    """Such as "Test error < 10%"."""
    measure, sign = MEASURES[condition.measure], RELATIONS[condition.relation][0]
    name = tr(measure.label, name=shortened(condition.of))
    return f"{name} {sign} {number(condition.value, 12)}{measure.unit}"


def reading(condition: Condition, value: float) -> str:
    """A measured value, with the digits that it takes to show its side of the bound."""
    if math.isnan(value):
        return number(value)
    holds = condition.holds_at(value)
    enough = (n for n in range(3, 12) if condition.holds_at(float(f"{value:.{n}g}")) == holds)
    return number(value, next(enough, 12)) + MEASURES[condition.measure].unit
