"""Damaged scenes and lessons must give a document that can be drawn, or a one-line message.

python -m tests.stress.document_mutations COUNT
"""

import json
import random
import sys
import time

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.errors import FileError
from playground.files.opening import bundled_lesson
from playground.frames.frame import FrameBuilder, Request
from playground.models.runtime import watched
from playground.scene.lesson import Lesson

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


def originals():
    """Each built-in step, which between them use every panel, as a scene and as a lesson."""
    steps = [step for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    return [documents.encode(d) for step in steps for d in (step.scene, Lesson("A", (step,)))]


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

    for scene in (
        [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]
    ):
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
