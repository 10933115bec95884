"""A damaged scene, lesson or hand-in must give a document that works, or a one-line message.

python -m tests.stress.document_mutations COUNT
"""

import json
import random
import sys
import time
from functools import cache, partial

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.errors import FileError
from playground.files.opening import bundled_lesson, loaded
from playground.files.tables import choose_columns, extract, parse_table
from playground.frames.frame import FrameBuilder, Request
from playground.graphics.markup import parse
from playground.models.runtime import watched
from playground.scene import choices, edits
from playground.scene.edits import first_scene
from playground.scene.exercise import Goal
from playground.scene.hand_in import Answer, HandIn
from playground.scene.lesson import Lesson, Step
from playground.scene.losses import has_made_points
from playground.scene.pins import toggle_pin
from playground.scene.places import set_places
from playground.scene.rules import freedom_names
from playground.scene.split import Split
from playground.solutions.goals import demand, judge, reading
from tests import exercises
from tests.stress.ledger import scenes_in

ODD_VALUES = (
    *(
        None,
        True,
        "",
        "inf",
        "-inf",
        "nan",
        "<b>",
        "\x00",
        "x" * 5000,
        [],
        {},
        [[]],
        [0, 0],
        [1, 2, 3],
    ),
    *(0, 1, -1, 2, 7, 99, 0.5, 1e-300, 1e-9, 1e9, 1e99, -1e99, 1e308, 10**30),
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
    steps += [Step(title="A", scene=first_scene().showing(each)) for each in labs()] * 6
    found = [d for step in steps for d in (step.scene, Lesson("A", (step,)))]
    found += [Lesson("A", (step,)) for step in exercises.LESSON.steps[:3]] * 8
    found += [HandIn("A", "B", (Answer(key, scene=step.scene),)) for key, step in goals().items()]
    return list(map(documents.encode, found + [exercises.hand_in()] * 20))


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


def places(value):
    """Every (container, key) in some JSON, with few from any one long list."""
    keys = value if isinstance(value, dict) else range(min(len(value), 2))
    for key in list(keys):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutated(data, rng):
    if rng.random() < 0.2:
        at, length = rng.randrange(len(data)), rng.randrange(20)
        return rng.choice((data[:at], data[:at] + rng.randbytes(length) + data[at + length :]))
    tree = json.loads(data)
    for _ in range(rng.choice((1, 1, 2, 3))):
        everywhere = list(places(tree))
        numbers = [(c, k) for c, k in everywhere if isinstance(c[k], int | float)]
        container, key = rng.choice(rng.choice((everywhere, numbers or everywhere)))
        kind = rng.random()
        if kind < 0.1:
            del container[key]
        else:
            other, its_key = rng.choice(everywhere)
            value = other[its_key] if kind < 0.2 else rng.choice(ODD_VALUES)
            container[key] = json.loads(json.dumps(value))
    return json.dumps(tree).encode()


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
    for scene in scenes_in(document):
        choose_everything(scene.workspace)
        with watched(watch):
            sheet = FrameBuilder().build(Request(scene.workspace, (200, 150))).sheet
        assert not (sheet and sheet.notice and sheet.notice.name == "failure"), sheet.notice.text
    return True


def run(seeds):
    sources, opened = originals(), 0
    for seed in seeds:
        rng = random.Random(seed)
        try:
            opened += check(mutated(rng.choice(sources), rng))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    return opened


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    count = int(sys.argv[1])
    print(f"{run(range(count))} of {count} opened; the rest were refused with a message")
