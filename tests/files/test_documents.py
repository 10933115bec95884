import errno
import itertools
import json
import math
import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from playground import GaussianBasis, PolynomialBasis, PolynomialKernel
from playground.files import marks
from playground.files.documents import decode, encode, is_document
from playground.files.errors import FileError
from playground.files.migrations import VERSION
from playground.files.saving import write_atomically
from playground.graphics.coordinates import Box, Scaling
from playground.methods import Bayesian, CSvm, LeastSquares
from playground.panels import panels_of
from playground.scene import choices, edits
from playground.scene.lesson import Lesson, Step
from playground.scene.pins import toggle_pin
from playground.scene.points import Points
from playground.scene.scene import Scene
from tests.scenes import frame_of, pin_lines, regression, svm

FORMATS = Path(__file__).parent / "formats"
SCENE = Scene(
    "svm",
    toggle_pin(
        regression(
            [0.1, 1 / 3, 7e-300],
            [[1, 2], [3, 4], [5, 6]],
            method=LeastSquares(GaussianBasis(4, 0.25, (0, 1)), 0.5, 1, False),
            active=1,
            panel="bases",
        )
    ).with_options("bases", terms=False),
    svm(
        [(0, 1), (2, 3), (4, 5)],
        [0, 1, 2],
        method=CSvm(PolynomialKernel(3, 0.5), math.inf, strategy="one_vs_rest"),
        columns=('키 "cm"', "=1+1"),
        scaling=Scaling((1, 2), (3, 4)),
        view=Box(-1, 5, 0, 6),
    ).but(points=Points([(0, 1), (2, 3), (4, 5)], [0, 1, 2], [False, True, False])),
)
LESSON = Lesson(
    "Two\nlines",
    (Step(title="<b>{one}", text="a", to_try="b", controls=("method.C",), scene=SCENE),),
)


@pytest.mark.parametrize("document", [edits.first_scene(), SCENE, LESSON, Lesson()])
def test_a_document_is_strict_json_and_comes_back_equal(document):
    data = encode(document)
    assert json.loads(data, parse_constant=pytest.fail)["version"] == VERSION
    assert decode(data) == document


@given(arrays(float, st.tuples(st.integers(0, 6), st.just(2)), elements=st.floats(-1e100, 1e100)))
def test_coordinates_come_back_to_the_last_bit(values):
    scene = SCENE.showing(regression(points=Points(values)))
    assert decode(encode(scene)).regression.points.values.tobytes() == values.tobytes()


def test_many_points_come_back():
    points = Points(np.random.default_rng(0).random((25_000, 2)))
    assert decode(encode(SCENE.showing(regression(points=points)))).regression.points == points


def test_a_file_with_tables_opens_whole():
    scene = decode((FORMATS / "table-2.json").read_bytes())
    workspace = choices.choose_labels(scene.svm, "sex")
    assert (workspace.class_names, workspace.points.classes[:3].tolist()) == (("f", "m"), [1, 0, 1])
    assert (len(scene.svm.points), len(workspace.points), workspace.table.waiting.sum()) == (
        10,
        9,
        4,
    )
    assert (workspace.split.percent, workspace.place_count) == (30, 12)
    assert scene.regression.is_date(0)
    assert scene.regression.xy[0].tolist() == [2020 + 61 / 366, 1]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_files_of_every_format_open_whole(version):
    assert decode((FORMATS / f"scene-{version}.json").read_bytes()) == SCENE
    assert decode((FORMATS / f"lesson-{version}.json").read_bytes()) == LESSON


def test_the_kept_exercises_and_their_hand_in_are_still_marked_right():
    lesson = decode((FORMATS / "exercises-2.json").read_bytes())
    assert marks.row(lesson, FORMATS / "hand-in-2.json")[1:] == ["Ada", "marked", 3, 1, 1, 1, ""]
    assert [step.markup for step in lesson.steps] == [True, False, False]


@pytest.mark.parametrize(
    ("step", "field", "value", "cause"),
    [
        (0, "answer", 3, "one of its choices"),
        (0, "answer", 0.5, "one of its choices"),
        (0, "key", "goal", "same key"),
        (0, "reason", "x" * 2001, "2000 letters"),
        (1, "tolerance", -1, "negative"),
        (1, "answer", "nan", "finite"),
        (2, "conditions", [], "1 to 4"),
        (2, "conditions", [{"measure": "luck", "is": "<", "value": 1}], "no measure “luck”"),
        (2, "may_change", ["method.c"], "“method.c”"),
    ],
)
def test_a_faulty_exercise_is_named(step, field, value, cause):
    saved = json.loads((FORMATS / "exercises-2.json").read_bytes())
    saved["lesson"]["steps"][step]["exercise"][field] = value
    with pytest.raises(FileError, match=cause):
        decode(json.dumps(saved).encode())


def test_a_step_that_uses_no_optional_field_is_written_without_any():
    (step, *_) = json.loads(encode(LESSON))["lesson"]["steps"]
    assert list(step) == ["title", "text", "try", "controls", "scene"]


def test_format_1_keeps_its_own_default_precisions():
    saved = json.loads((FORMATS / "lesson-1.json").read_bytes())
    workspace = saved["lesson"]["steps"][0]["scene"]["regression"]
    workspace["method"] = {"kind": "bayesian"}
    workspace["pinned"]["method"] = {"kind": "bayesian", "beta": 2}
    opened = decode(json.dumps(saved).encode()).steps[0].scene.regression
    assert opened.method == Bayesian(alpha=5e-3, beta=25)
    assert [pin.method for pin in opened.pins] == [Bayesian(alpha=5e-3, beta=2)]


@pytest.mark.parametrize("field", ["pinned", "method", "points"])
@pytest.mark.parametrize("value", [7, "x", [[]], {}, [{"method": 1}]])
def test_damage_in_format_1_gets_past_the_migration_to_be_named(field, value):
    saved = json.loads((FORMATS / "scene-1.json").read_bytes())
    saved["scene"]["regression"][field] = value
    with pytest.raises(FileError, match="damaged"):
        decode(json.dumps(saved).encode())


def test_up_to_four_pins_come_back_and_are_all_drawn():
    pins = tuple(regression(method=LeastSquares(PolynomialBasis(d))).problem for d in range(4))
    scene = decode(encode(SCENE.showing(regression(pins=pins))))
    assert scene.regression.pins == pins
    labels = [line.label for line in pin_lines(frame_of(scene.regression))]
    assert labels == [f"{d + 1}: Degree = {d}" for d in range(4)]
    with pytest.raises(ValueError, match="at most 4"):
        regression(pins=pins * 2)
    with pytest.raises(ValueError, match="other task"):
        svm(pins=pins)


def test_points_that_steps_share_are_stored_once():
    values = np.random.default_rng(0).random((30_000, 2))
    scenes = (SCENE.showing(regression(points=Points(values))) for _ in range(40))
    lesson = Lesson("", tuple(Step(title="", scene=scene) for scene in scenes))
    data = encode(lesson)
    assert len(data) < 1.1 * len(encode(lesson.steps[0].scene))
    assert decode(data) == lesson


def test_there_is_a_kept_file_for_each_format_version():
    assert {int(path.stem[6:]) for path in FORMATS.glob("scene-*")} == set(range(1, VERSION + 1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_scene_saved_again_by_a_windows_editor_opens(encoding):
    data = ("\r\n" + encode(SCENE).decode().replace("\n", "\r\n")).encode(encoding)
    assert is_document(data)
    assert decode(data) == SCENE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f'"version": {VERSION}', f'"version": {VERSION + 1}', "newer"),
        ('"points": 0', '"points": 1', "no shared points of number 1"),
        ('"points": 0', '"points": -1', "no shared points"),
        ('"kind": "c_svm"', '"kind": "other"', "other"),
        ('"c_svm",', '"svr",', "svm.method"),
        ('"prml-playground"', '"other"', "not a PRML Playground"),
        ('"degree": 3', '"degree": 300', "degree must be"),
        ('"C": "inf"', '"C": "nan"', "C must be"),
        ('"panel": "bases"', '"panel": "gone"', "no panel “gone”"),
        ('"terms": false', '"terms": 3', "terms"),
        ('"terms": false', '"terms": ' + "[" * 100_000 + "]" * 100_000, "nested too deeply"),
        ('"terms": false', '"terms": [' + "[]," * 600_000 + "[]]", "at most 500,000"),
        ('"held_out": [1]', '"held_out": [3]', "do not match"),
        ('"classes": [0, 1, 2]', '"classes": [0, 1, 4]', "name for each"),
        ('"classes": [0, 1, 2]', f'"classes": [0, 1, {10**30}]', "damaged"),
        ("[2.0, 3.0]", "[2.0]", "number of coordinates"),
        ('"right": 5', '"right": -1', "view"),
        ('"active": 1', '"active": 2', "does not exist"),
        ('"task"', '"tusk"', "tusk"),
    ],
    ids=lambda value: value[:24],
)
def test_damage_is_named(old, new, cause):
    text = encode(SCENE).decode()
    assert old in text
    with pytest.raises(FileError, match=cause):
        decode(text.replace(old, new).encode())


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_saving_keeps_a_files_mode_and_the_link_to_it(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


@pytest.mark.parametrize("name", ["missing/scene.json", "."])
def test_a_save_that_cannot_work_says_why(tmp_path, name):
    with pytest.raises(FileError, match=r"could not be saved: \w"):
        write_atomically(tmp_path / name, b"new")
    assert not [*tmp_path.iterdir()]


def test_format_1_keeps_its_panels_options_and_defaults():
    kept = decode((FORMATS / "panels-1.json").read_bytes())
    for workspace in (kept.regression, kept.svm):
        assert len(workspace.options) >= 14
        for key in workspace.options:
            panel = panels_of(workspace.task)[key]
            assert panel.options_in(workspace) == panel.options()


def test_a_scene_pasted_from_a_message_opens():
    data = b"Try this one:\n```json\n" + encode(SCENE) + b"```\n"
    assert is_document(data)
    assert decode(data) == SCENE


@pytest.mark.parametrize("refusals", [3, 100])
def test_a_save_waits_for_a_program_that_holds_the_file(tmp_path, monkeypatch, refusals):
    path, rename, tries = tmp_path / "scene.json", Path.replace, itertools.count()
    path.write_bytes(b"old")

    def held(draft, target):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        rename(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    if refusals == 3:
        write_atomically(path, b"new")
    else:
        with pytest.raises(FileError, match="another program has it open"):
            write_atomically(path, b"new")
    assert path.read_bytes() == (b"new" if refusals == 3 else b"old")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("measured", [{"span": ["-inf", 1]}, {"width": "nan"}])
def test_a_measured_value_that_could_not_be_saved_again_is_refused(measured):
    saved = json.loads(encode(edits.first_scene()))
    saved["scene"]["regression"]["measured"] = measured
    with pytest.raises(FileError, match="must be finite"):
        decode(json.dumps(saved).encode())
