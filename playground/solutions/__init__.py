"""A problem with its fit. The window and the command line both solve through here."""

from playground.methods import ClassifierMethod
from playground.scene.scene import Problem
from playground.solutions.classification import ClassSolution
from playground.solutions.regression import CurveSolution
from playground.solutions.solution import Solution


def solve(problem: Problem, start: Solution | None = None) -> Solution:
    kind = ClassSolution if isinstance(problem.method, ClassifierMethod) else CurveSolution
    return kind.of(problem, start)


__all__ = ["ClassSolution", "CurveSolution", "Solution", "solve"]
