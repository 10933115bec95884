"""A damaged scene, lesson or hand-in must give a document that works, or a one-line message.

python -m tests.stress.document_mutations COUNT
"""

import copy
import json
import random
import sys
import time
from collections import defaultdict
from functools import cache, partial
from itertools import zip_longest

import numpy as np

from playground import CustomBasis, ExponentialKernel, TanhBasis
from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.errors import FileError
from playground.files.exports import points_csv, predictions_csv
from playground.files.opening import bundled_lesson, loaded, real_sample
from playground.files.report import report
from playground.files.tables import choose_columns, extract, parse_table
from playground.frames.caption import caption
from playground.frames.frame import FrameBuilder, Request, finished_frame
from playground.frames.slides import shown_numbers, shown_pictures
from playground.graphics.markup import parse
from playground.methods import GaussianProcess
from playground.models.runtime import watched
from playground.panels.sheet import Sheet
from playground.scene import choices, edits
from playground.scene.edits import first_scene
from playground.scene.exercise import Goal
from playground.scene.hand_in import Answer, HandIn
from playground.scene.labels import CanvasLabel
from playground.scene.lesson import Lesson, Step
from playground.scene.losses import has_made_points
from playground.scene.pins import toggle_pin
from playground.scene.places import set_places
from playground.scene.rules import freedom_names
from playground.scene.split import Split
from playground.solutions.goals import demand, judge, reading
from tests import exercises
from tests.stress.ledger import scenes_in

ODD_NUMBERS = 0, 1, -1, 2, 7, 99, 0.5, 1e-300, 1e-9, 1e9, 1e99, -1e99, 1e308, 10**30
ODD_VALUES = (
    *(None, True, "", "inf", "-inf", "nan", "<b>", "\x00", "x" * 5000),
    *([], {}, [[]], [0, 0], [1, 2, 3], *ODD_NUMBERS),
)
# Of expressions, markup, paths of settings and a step's lead and numbers.
PIECES = (
    *"x()^*/-+;,.$\\{}`_=|!\n\t 0é²\u202e",
    *("**", "pi", "e", "sin(", "log(", "exp(", "sqrt(", "abs(", "1e308", "1/0", "9^9^9", "x^-1"),
    *("exp(exp(x))", "log(x-1)", "(" * 400, r"\frac{", "$$", "<b>", "- ", " alone", ".99", "{0}"),
)
SECONDS = 20
MEMORY = 3 * 2**30


def labs():
    """Kept tables with edits, rows that wait, a test set, dates and places."""
    text = "day,a,b,sex,class\n" + "".join(
        f"2020-03-{n + 1:02},{n * n % 7},{n % 5 or ''},{'fm'[n % 2]},{'uvw'[n % 3]}\n"
        for n in range(12)
    )
    table = parse_table(text)
    for task, inputs, target in (("svm", "ab", "class"), ("regression", ["day"], "b")):
        dataset = extract(table, choose_columns(table, task, inputs, [target]))
        workspace = choices.hold_out(loaded(first_scene().of(task), dataset), Split(30))
        workspace = toggle_pin(edits.add_points(workspace, workspace.xy[:1], 0))
        # The places share their columns with the table.
        yield set_places(workspace, workspace.table.columns[:3])


def extras():
    """What no built-in step has."""
    curve, cloud = exercises.CURVE, exercises.CLOUD
    for scene, *settings in (
        (curve, ("sample.shape", "custom"), ("sample.curve", "exp(-x)*sin(2*pi*x)")),
        (curve, ("method.basis", CustomBasis), ("method.basis.terms", "x; sqrt(x); cos(3*x)")),
        (curve, ("method.basis", TanhBasis)),
        (curve, ("method", GaussianProcess), ("method.kernel", ExponentialKernel)),
        (cloud, ("method.class_weight", "balanced"), ("method.kernel", ExponentialKernel)),
        (cloud, ("sample.shape", "several"), ("method.class_weight", "balanced")),
    ):
        for path, value in settings:
            scene = exercises.setting(scene, path, value)
        workspace = toggle_pin(scene.workspace, follows=True)
        yield workspace.but(labels=(CanvasLabel("Look here", 0.5, 0.5),))
    penguins = loaded(cloud.workspace, real_sample("penguins"))
    yield choices.hold_out(edits.remove_points(penguins, np.arange(3)), Split(25, seed=3))


def choose_everything(workspace):
    """Whatever the sidebar would offer works, or is refused in words."""
    steps = [partial(choices.hold_out, split=Split(50))]
    steps += [
        partial(choices.choose_column, position=0, name=n)
        for n in choices.number_columns(workspace)
    ]
    steps += [partial(choices.choose_labels, name=n) for n in choices.label_columns(workspace)]
    if workspace.task == "svm":
        steps.append(partial(choices.choose_classes, names=choices.all_classes(workspace)[-2:]))
    has_made_points(workspace, first_scene())
    for step in steps:
        try:
            chosen = first_scene().showing(step(workspace))
        except ValueError as error:
            # Our own messages are sentences; numpy's are not.
            assert str(error)[0].isupper() and str(error).endswith("."), error
        else:
            assert documents.decode(documents.encode(chosen)) == chosen


def originals():
    """Each built-in step, which between them use every panel, and labs: as scenes and lessons."""
    steps = [step for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    steps += [Step(title="A", scene=first_scene().showing(w)) for w in (*labs(), *extras())]
    found = [d for step in steps for d in (step.scene, Lesson("A", (step,)))]
    found += [Lesson("A", (step,)) for step in exercises.LESSON.steps[:3]]
    found += [HandIn("A", "B", (Answer(key, scene=step.scene),)) for key, step in goals().items()]
    found.append(exercises.hand_in().with_answer(Answer("choice", 2, revealed=True)))
    return list(map(documents.encode, found))


@cache
def sources_by_field():
    """So that a field which few files have is damaged as often as any other."""
    found = defaultdict(list)
    for data in originals():
        for field in {field for field, _, _ in places(json.loads(data))}:
            found[field].append(data)
    return dict(sorted(found.items()))


@cache
def goals():
    steps = [step for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    steps.append(exercises.GOAL)
    return {step.exercise.key: step for step in steps if isinstance(step.exercise, Goal)}


def judge_aloud(step, scene):
    """Unlike the marking, this lets any failure through."""
    goal = step.exercise
    judgement = judge(goal, step.scene, scene)
    assert all(map(demand, goal.conditions)) and all(
        map(reading, goal.conditions, judgement.values)
    )
    assert not (judgement.is_met and judgement.obstacle)
    assert all(freedom_names(step.scene.workspace, goal.may_change))


def check_exercises(document):
    if isinstance(document, HandIn):
        for answer in document.answers:
            if answer.scene and answer.key in goals():
                judge_aloud(goals()[answer.key], answer.scene)
    for step in document.steps if isinstance(document, Lesson) else ():
        assert all(parse(step.as_markup(text)) for text in step.texts)
        if isinstance(step.exercise, Goal):
            judge_aloud(step, step.scene)
        elif step.exercise:
            assert step.exercise.is_right(step.exercise.answer)


def places(value, above=("", "")):
    """Every (field, container, key) in some JSON, with few from any one long list.

    A field goes by its name and its holder's, such as "method.lam".
    """
    is_object = isinstance(value, dict)
    for key in list(value if is_object else range(min(len(value), 3))):
        field = (above[1], key) if is_object else above
        yield ".".join(field), value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], field)


def misspelt(text, rng):
    at = rng.randint(0, len(text))
    return (
        text[:at] + "".join(rng.choices(PIECES, k=rng.randrange(3))) + text[at + rng.randrange(3) :]
    )


def mutated(data, field, rng):
    if rng.random() < 0.05:
        at, length = rng.randrange(len(data)), rng.randrange(20)
        return rng.choice((data[:at], data[:at] + rng.randbytes(length) + data[at + length :]))
    tree = json.loads(data)
    for turn in range(rng.choice((1, 1, 1, 2, 3))):
        everywhere = list(places(tree))
        _, container, key = rng.choice([each for each in everywhere if turn or each[0] == field])
        kind, old = rng.random(), container[key]
        if kind < 0.1:
            del container[key]
        elif kind < 0.2:
            _, other, its_key = rng.choice(everywhere)
            container[key] = json.loads(json.dumps(other[its_key]))
        elif kind < 0.7 and isinstance(old, str):
            container[key] = misspelt(old, rng)
        else:
            is_number = kind < 0.7 and isinstance(old, int | float)
            container[key] = copy.deepcopy(rng.choice(ODD_NUMBERS if is_number else ODD_VALUES))
    return json.dumps(tree).encode()


def show_and_export(workspace, step):
    # The pins are fitted beside the frames.
    build = finished_frame if workspace.pins and not workspace.panel else FrameBuilder().build
    frame = build(Request(workspace, (200, 150)))
    sheet = frame.sheet or Sheet()
    assert not (sheet.notice and sheet.notice.name == "failure"), sheet.notice.text
    if step:
        assert set(shown_pictures(step.lead, sheet).pictures) <= set(range(len(sheet.pictures)))
        shown_numbers(step.numbers or (), frame)
    assert caption(frame)
    json.dumps(report(workspace, frame.solution), allow_nan=False)
    assert points_csv(workspace)
    if frame.solution.ok:
        assert predictions_csv(workspace, frame.solution)


def check(data):
    """Returns whether the file opened."""
    try:
        document = documents.decode(data)
    except FileError as error:
        assert 0 < len(str(error)) < 700
        assert "\n" not in str(error)
        return False
    assert documents.decode(documents.encode(document)) == document
    deadline = time.thread_time() + SECONDS

    def watch():
        assert time.thread_time() < deadline

    with watched(watch):
        check_exercises(document)
    steps = document.steps if isinstance(document, Lesson) else ()
    for scene, step in zip_longest(scenes_in(document), steps):
        choose_everything(scene.workspace)
        with watched(watch):
            show_and_export(scene.workspace, step)
    return True


def run(seeds):
    """Each field takes its turn."""
    sources, opened = list(sources_by_field().items()), 0
    for seed in seeds:
        rng, (field, files) = random.Random(seed), sources[seed % len(sources)]
        try:
            opened += check(mutated(rng.choice(files), field, rng))
        except Exception as error:
            error.add_note(f"seed {seed}, {field}")
            raise
    return opened


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    count = int(sys.argv[1])
    print(f"{run(range(count))} of {count} opened; the rest were refused with a message")
