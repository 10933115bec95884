"""A lesson with each kind of exercise, and answers to it."""

from playground.scene import edits
from playground.scene.edits import first_scene
from playground.scene.exercise import Condition, Goal, Prediction
from playground.scene.hand_in import Answer, HandIn
from playground.scene.lesson import Lesson, Step

CURVE = first_scene()
CLOUD = CURVE.showing(CURVE.svm)


def setting(scene, path, value):
    return scene.showing(edits.choose(scene.workspace, tuple(path.split(".")), value))


CHOICE = Step(
    title="More freedom",
    text=r"A **cubic** fits these points by minimising $\frac{1}{2}\sum_n (y_n-t_n)^2$.",
    to_try="Raise the degree to 15, and watch both errors.",
    controls=("method.basis.degree",),
    markup=True,
    exercise=Prediction(
        key="choice",
        question="What will the test error do at $M=15$?",
        choices=("It falls, as the training error does", "It stays", "It rises"),
        answer=2,
        reason="With so many weights the curve follows the noise.",
    ),
    scene=CURVE.showing(CURVE.workspace.but(panel="overfitting")),
)
NUMBER = Step(
    title="How many?",
    text="It costs $5 * 2 or **$6**.",
    exercise=Prediction(key="number", question="How wide?", answer=0.3, tolerance=0.1),
    scene=CLOUD,
)
GOAL = Step(
    title="Few support vectors",
    text="Only the support vectors decide the boundary.",
    to_try="Make the boundary rest on fewer points, without spoiling it.",
    exercise=Goal(
        key="goal",
        conditions=(Condition("support_vectors", "<=", 12), Condition("test_error", "<", 5)),
        may_change=("method.C", "points.add"),
        hint="What does a large C do to the margin?",
        reason="A narrow margin holds fewer points.",
    ),
    scene=setting(CLOUD, "method.C", 0.1),
)
LESSON = Lesson("Week 1", (CHOICE, NUMBER, GOAL, Step(title="The end", scene=first_scene())))
SOLVED = setting(GOAL.scene, "method.C", 1000.0)


def hand_in(name="Ada", choice=2, number=0.4, scene=SOLVED):
    answers = Answer("choice", choice), Answer("number", number), Answer("goal", scene=scene)
    return HandIn(LESSON.title, name, answers)
