import json
import math
import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from playground import GaussianBasis, PolynomialKernel
from playground.files.documents import VERSION, decode, encode, is_document
from playground.files.errors import FileError
from playground.files.saving import write_atomically
from playground.frames.panels import panels_of
from playground.scene import edits
from playground.scene.lesson import Lesson, Step
from playground.scene.methods import CSvm, LeastSquares
from playground.scene.points import Points
from playground.scene.scene import Scene
from playground.scene.view import Box, Scaling
from tests.scenes import regression, svm

FORMATS = Path(__file__).parent / "formats"
SCENE = Scene(
    "svm",
    edits.toggle_pin(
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
        method=CSvm(PolynomialKernel(3, 0.5), math.inf, "one_vs_rest"),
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


def test_files_of_format_1_open_whole():
    assert decode((FORMATS / "scene-1.json").read_bytes()) == SCENE
    assert decode((FORMATS / "lesson-1.json").read_bytes()) == LESSON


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
        ('"version": 1', '"version": 2', "newer"),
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
