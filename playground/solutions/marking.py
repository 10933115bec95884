"""Marking a hand-in against its lesson, from the answers alone."""

from typing import NamedTuple

from playground.scene.exercise import Goal, Prediction
from playground.scene.hand_in import Answer, HandIn
from playground.scene.lesson import Lesson, Step
from playground.solutions.goals import judge_in_time


class Mark(NamedTuple):
    # None if there is no answer.
    is_right: bool | None
    # Why an answer could not count.
    note: str = ""


def is_for(hand_in: HandIn, lesson: Lesson) -> bool:
    """A lesson may have gained or lost exercises since, but another of its title shares none."""
    shared = hand_in.only(lesson.exercises).answers
    return hand_in.lesson == lesson.title and bool(shared or not hand_in.answers)


def mark(step: Step, answer: Answer) -> Mark:
    exercise = step.exercise
    if isinstance(exercise, Prediction) and answer.guess is not None:
        return Mark(exercise.is_right(answer.guess))
    if isinstance(exercise, Goal) and answer.scene is not None:
        judgement = judge_in_time(exercise, step.scene, answer.scene)
        return Mark(judgement.is_met, judgement.obstacle)
    return Mark(None)
