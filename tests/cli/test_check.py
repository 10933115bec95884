"""Marking hand-ins."""

import csv
import io
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from playground.cli import main
from playground.files import documents, marks
from playground.files.opening import bundled_lesson
from playground.scene import edits
from playground.scene.hand_in import Answer, HandIn
from tests.exercises import CURVE, GOAL, LESSON, SOLVED, hand_in, setting


@pytest.fixture
def check(tmp_path, capsys):
    def run(*contents, lesson=LESSON):
        """The rows for a folder of these documents or bytes, without the file's name."""
        folder = tmp_path / "in"
        for n, content in enumerate(contents):
            (folder / f"{n:02}").mkdir(parents=True)
            data = content if isinstance(content, bytes) else documents.encode(content)
            (folder / f"{n:02}" / "work.json").write_bytes(data)
        if not isinstance(lesson, str):
            (folder / "lesson.json").write_bytes(documents.encode(lesson))
            lesson = str(folder / "lesson.json")
        assert main(["check", lesson, str(folder)]) == 0
        header, *rows = csv.reader(io.StringIO(capsys.readouterr().out))
        assert [len(row) for row in rows] == [len(header)] * len(contents)
        return [row[1:] for row in (header, *rows)]

    return run


def test_a_row_for_each_hand_in_and_a_column_for_each_exercise(check):
    titles = ["Step 1: More freedom", "Step 2: How many?", "Step 3: Few support vectors"]
    assert check(hand_in(), hand_in("민지", 0, 0.41, GOAL.scene), HandIn("Week 1", "Bo")) == [
        ["name", "status", "score", *titles, "notes"],
        ["Ada", "marked", "3", "1", "1", "1", ""],
        ["민지", "marked", "0", "0", "0", "0", ""],
        ["Bo", "marked", "0", "", "", "", ""],
    ]


def test_answers_follow_their_exercises_when_the_lesson_is_revised(check):
    revised = replace(LESSON, steps=(replace(GOAL, title="New"), LESSON.steps[0]))
    assert check(hand_in(choice=0), lesson=revised)[1] == ["Ada", "marked", "1", "1", "0", ""]


def test_a_goal_reached_by_forbidden_means_does_not_pass(check):
    solved = SOLVED.workspace
    cheats = {
        "removed": SOLVED.showing(edits.remove_points(solved, np.array([5]))),
        "drawn again": SOLVED.showing(edits.draw_again(solved)),
        "held-out": SOLVED.showing(edits.toggle_held_out(solved, np.array([5]))),
        "σ": setting(SOLVED, "method.kernel.sigma", 0.9),
        "5,000": SOLVED.showing(edits.add_points(solved, np.zeros((90_000, 2)), 0)),
    }
    rows = check(*(hand_in(scene=scene) for scene in cheats.values()))[1:]
    for reason, (*_, mark, note) in zip(cheats, rows, strict=True):
        assert mark == "0"
        assert reason in note


def test_a_bad_file_is_one_row_and_the_rest_are_marked(check):
    good = documents.encode(hand_in())
    forged = json.loads(good)
    forged["hand_in"]["answers"][2]["met"] = True
    rows = check(
        *(good[:500], json.dumps(forged).encode(), b"{" + b" " * 21_000_000),
        *(b"", b"%PDF-1.4\xff", CURVE, LESSON),
        *(replace(hand_in(), lesson="Week 2"), HandIn("Week 1", "Bo", (Answer("other", 1),))),
        good,
    )
    assert [row[1] for row in rows[1:]] == [
        *["unreadable"] * 4,
        *["not a hand-in"] * 3,
        *["other lesson"] * 2,
        "marked",
    ]
    assert all(row[-1] and not any(row[2:-1]) for row in rows[1:-1])


@pytest.mark.skipif(sys.platform == "win32", reason="there are no named pipes in a folder")
def test_a_pipe_or_a_loop_of_links_does_not_hold_up_the_marking(tmp_path, capsys):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert main(["check", "svm", str(tmp_path), str(tmp_path / "absent")]) == 0
    printed = capsys.readouterr()
    assert printed.out.count(",unreadable,") == 2
    assert "2 of 2" in printed.err


def test_a_file_that_is_costly_to_read_is_given_up(check, monkeypatch):
    monkeypatch.setattr(marks, "SECONDS_TO_READ", 0.2)
    saved = json.loads(documents.encode(hand_in()))
    answer = saved["hand_in"]["answers"][2]
    answer["scene"]["regression"]["sample"] |= {"shape": "custom", "count": 100_000}
    saved["hand_in"]["answers"] = [answer | {"key": str(n)} for n in range(1000)]
    (_, status, *_, note) = check(json.dumps(saved).encode())[1]
    assert (status, note) == ("unreadable", "Reading it takes more than 0.2 seconds.")


def test_names_stay_text(check):
    names = {
        '=HYPERLINK("x")': '\'=HYPERLINK("x")',
        " @SUM(1)": "'@SUM(1)",
        "007": "'007",
        "a;=1+1": "a;'=1+1",
        'Kim, "J"\r\n\x1b[2J': 'Kim, "J" [2J',
    }
    assert [row[0] for row in check(*map(hand_in, names))[1:]] == list(names.values())


def test_a_built_in_lesson_goes_by_its_name(check):
    lesson = bundled_lesson("svm")
    key, n = next(iter(lesson.exercises.items()))
    answer = Answer(key, lesson.steps[n].exercise.answer)
    assert check(HandIn(lesson.title, "Ada", (answer,)), lesson="svm")[1][:4] == [
        *("Ada", "marked", "1", "1")
    ]


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        (hand_in(), "is not a lesson"),
        (replace(LESSON, steps=()), "no exercises"),
        (LESSON, "no hand-ins"),
    ],
)
def test_what_cannot_be_marked_at_all_is_bad_input(tmp_path, capsys, first, reason):
    (tmp_path / "a.json").write_bytes(documents.encode(first))
    assert main(["check", str(tmp_path / "a.json"), str(tmp_path)]) == 2
    assert reason in capsys.readouterr().err


def test_marking_needs_no_qt_and_keeps_names_in_any_locale(tmp_path):
    for name, document in (("lesson", LESSON), ("work", hand_in("민지"))):
        (tmp_path / name).write_bytes(documents.encode(document))
    code = (
        "import sys; sys.modules['PySide6'] = None; from playground.cli import main; "
        "sys.exit(main(sys.argv[1:]))"
    )
    words = [sys.executable, "-c", code, "check", tmp_path / "lesson", tmp_path / "work"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    table = subprocess.run(words, capture_output=True, check=True, env=env).stdout
    assert ",민지,marked,3," in table.decode()
