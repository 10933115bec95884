"""What goes around an exported figure, and what stays on the screen."""

import ast
import re
import threading
import time
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox

import playground.panels
from playground import GaussianBasis, GaussianKernel
from playground.cli import main
from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.frames.caption import caption
from playground.frames.frame import Request, finished_frame
from playground.frames.printed import printed
from playground.graphics.marks import Handle
from playground.methods import CSvm, LeastSquares
from playground.models.runtime import checkpoint
from playground.scene.edits import first_scene
from playground.text import hint, reworded, without_hint
from playground.ui.export.picture_dialog import PictureDialog
from playground.ui.export.pictures import Lettering, Picture
from playground.ui.look.theme import Theme
from tests.scenes import regression, svm
from tests.user import wait_until

INSTRUCTION = re.compile(
    r"\b(click|drag|hover|press|point (at|anywhere)|move over)\b", re.IGNORECASE
)
PANEL_SOURCES = [
    ast.parse(path.read_text("utf-8"))
    for path in Path(playground.panels.__file__).parent.rglob("*.py")
]


def words_in(svg):
    root = ElementTree.fromstring(svg)
    pieces = (each.text or "" for each in root.iter() if each.tag.endswith("}text"))
    return " ".join(" ".join(pieces).split())


def words(workspace, part, **lettering):
    picture = Picture(workspace, part, (1200, 640), Theme(), lettering=Lettering(**lettering))
    return words_in(picture.encoded(picture.frame(), ".svg"))


def pixels(image):
    image = image.convertToFormat(QImage.Format_RGB32)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def test_a_hint_reads_whole_on_the_screen_and_leaves_its_statements_on_paper():
    text = hint("Drag β.", after="It is wide.", before="It fits.")
    assert text == "It is wide. Drag β. It fits."
    assert without_hint(text) == "It is wide. It fits."
    assert without_hint(reworded(text, str.upper)) == "IT IS WIDE. IT FITS."
    assert without_hint("Click here") == "Click here"


def panels_calls(name):
    for tree in PANEL_SOURCES:
        found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        yield from (call for call in found if getattr(call.func, "id", "") == name)


def test_every_instruction_in_a_panel_is_a_hint():
    """`tr` gives what a sheet shows. A control's help, which no export has, is `translatable`."""
    hints = [call.args[0] for call in panels_calls("hint")]
    found = [call for call in panels_calls("tr") if INSTRUCTION.search(ast.unparse(call.args[0]))]
    assert found
    assert [ast.unparse(call) for call in found if call not in hints] == []


@pytest.mark.parametrize("name", BUNDLED_LESSONS)
def test_no_steps_figure_has_a_handle_or_an_instruction(qapp, name):
    one_of_each = {step.scene.workspace.panel: step for step in bundled_lesson(name).steps[::-1]}
    hints = [call.args[0].args[0].value for call in panels_calls("hint")]
    for panel, step in one_of_each.items():
        picture = Picture(step.scene.workspace, "both", (1200, 640), Theme())
        frame = picture.frame()
        text = words_in(picture.encoded(frame, ".svg"))
        assert not INSTRUCTION.search(text), panel
        assert not [each for each in hints if " " in each and each in text]
        paper = printed(frame)
        figures = paper.sheet.figures if panel else ()
        marks = [*paper.layers.under, *paper.layers.over]
        marks += [mark for figure in figures for mark in getattr(figure, "marks", ())]
        assert not any(isinstance(mark, Handle) for mark in marks), panel


def test_the_statement_stays_where_its_instruction_goes(qapp):
    assert "New points are predicted best" in words(regression(panel="overfitting"), "panel")


def test_a_probe_is_printed_only_beside_the_panel_that_is_about_it(qapp):
    def canvas(workspace):
        picture = Picture(workspace, "canvas", (900, 600), Theme())
        return picture.image(picture.frame())

    assert canvas(svm(panel="sparsity")) == canvas(svm())
    assert re.search(r"y\(x\) = −?0\.\d", words(svm(panel="sparsity"), "both"))


def test_what_the_mouse_is_over_is_not_exported(user):
    user.open_panel("likelihood")
    copies = []
    for place in ((0.2, 1), (0.8, -1)):
        user.hover(place)
        user.keys("Ctrl+Shift+C")
        copies.append(QGuiApplication.clipboard().image())
    assert not copies[0].isNull()
    assert copies[0] == copies[1]


@pytest.mark.parametrize("place", ["below", "above"])
def test_the_legend_lies_outside_the_plot(qapp, place):
    """Every row of the tinted plot is as it is in a picture just tall enough for no legend."""

    def plot(height, legend):
        lettering = Lettering(formulas="none", legend=legend)
        picture = Picture(svm(), "canvas", (500, height), Theme(), lettering=lettering)
        image = pixels(picture.image(picture.frame()))
        return image[(image < 255).any(axis=2).mean(axis=1) > 0.8]

    with_legend = plot(500, place)
    room = len(plot(500, "none")) - len(with_legend)
    assert room >= 18
    assert np.abs(with_legend.astype(int) - plot(500 - room, "none")).mean() < 0.1


def test_no_legend_means_none_in_the_panel_either(qapp):
    workspace, entries = regression(panel="overfitting"), ("true curve", "test (fresh points)")
    assert all(entry in words(workspace, "both") for entry in entries)
    assert not any(entry in words(workspace, "both", legend="none") for entry in entries)


@pytest.mark.parametrize(
    ("part", "formulas", "numbers"),
    [
        ("both", "all", {"3.3", "1.3", "3.27"}),
        ("both", "model", {"3.3"}),
        ("both", "panel", {"1.3", "3.27"}),
        ("both", "none", set()),
        ("canvas", "all", {"3.3"}),
        ("canvas", "panel", {"1.3", "3.27"}),
        ("panel", "all", {"1.3", "3.27"}),
        ("panel", "model", {"3.3"}),
    ],
)
def test_the_formulas_are_those_chosen(qapp, part, formulas, numbers):
    text = words(regression(panel="overfitting"), part, formulas=formulas)
    assert set(re.findall(r"\((\d\.\d+)\)", text)) == numbers


def test_the_caption_has_the_settings_and_names_only_a_sample_that_made_the_points():
    def of(workspace):
        return caption(finished_frame(Request(workspace)))

    text = of(svm(method=CSvm(GaussianKernel(0.25), 12.5)))
    assert all(part in text for part in ("σ = 0.25", "C = 12.5", "60 points", "Moons", "support"))
    own = of(regression([0, 1, 2], [1, 0, 1], method=LeastSquares(GaussianBasis(2), 0.5)))
    assert all(part in own for part in ("Gaussian", "λ = 0.5", "3 points"))
    assert "Seed" not in own


def test_a_title_stays_text_and_one_that_cannot_fit_is_refused(qapp):
    title = "<b>a</b> &amp; </title><script>"
    assert title in words(svm(), "canvas", title=f"{title}\x01")
    small = Picture(svm(), "canvas", (200, 200), Theme(), lettering=Lettering("Long words " * 18))
    with pytest.raises(ValueError, match="too small"):
        small.image(small.frame())
    assert not replace(small, lettering=Lettering()).image(small.frame()).isNull()


def test_the_preview_follows_the_choices_and_is_the_picture_that_is_saved(user, tmp_path):
    user.open_panel("bases")
    user.keys("Ctrl+E")
    dialog = user.visible(PictureDialog, None)
    previews = [dialog.preview.image]
    for choose in (
        lambda: user.pick(dialog.part, "Canvas and panel"),
        lambda: QTest.keyClicks(dialog.title, "Bumps"),
        lambda: QTest.keyClick(dialog.caption, Qt.Key_Space),
        lambda: user.pick(dialog.formulas, "The model's"),
        lambda: user.pick(dialog.legend, "No legend"),
    ):
        choose()
        user.settle()
        assert dialog.preview.image not in previews
        previews.append(dialog.preview.image)
    user.push(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.Save))
    user.name_file(tmp_path / "a")
    saved = Image.open(tmp_path / "a.png").convert("RGB")
    assert saved.size == (2400, 1280)
    shown = Image.fromarray(pixels(previews[-1])[..., ::-1]).reduce(8)
    assert np.abs(np.asarray(saved.reduce(16), int) - shown).mean() < 1.5

    user.keys("Ctrl+E")
    again = user.visible(PictureDialog, None)
    assert again.picture.lettering == Lettering("Bumps", True, "model", "none")
    assert again.part.currentText() == "Canvas and panel"


def test_a_slow_preview_holds_up_no_typing_and_ends_with_its_dialog(user, monkeypatch):
    threads = set()

    def endless(picture):
        while not time.sleep(0.001):
            threads.add(threading.current_thread())
            checkpoint()

    monkeypatch.setattr(Picture, "frame", endless)
    user.keys("Ctrl+E", settle=False)
    wait_until(lambda: threads)
    dialog = user.visible(PictureDialog, None)
    QTest.keyClicks(dialog.title, "ab")
    assert (dialog.title.text(), dialog.preview.image) == ("ab", None)
    QTest.keyClick(dialog, Qt.Key_Escape)
    user.settle()
    assert threading.main_thread() not in threads


@pytest.fixture
def render(qapp, tmp_path):
    scene = tmp_path / "a.json"
    scene.write_bytes(documents.encode(first_scene()))
    return lambda *flags: main(["render", str(scene), "--output", str(tmp_path / "a.svg"), *flags])


def test_render_takes_the_same_choices(render, tmp_path):
    flags = "--panel overfitting --with-panel --caption --formula panel --legend none --title Mine"
    assert render(*flags.split()) == 0
    text = words_in((tmp_path / "a.svg").read_bytes())
    assert all(part in text for part in ("Mine", "Over-fitting", "Degree = 3", "(1.3)"))
    assert not any(part in text for part in ("(3.3)", "true curve"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--with-panel"], "No panel is open"),
        (["--formula", "panel"], "No panel is open"),
        (["--window", "--caption"], "do not go with --window"),
        (["--title", "x" * 201], "at most 200 letters"),
    ],
)
def test_render_refuses_choices_that_cannot_be_met(render, tmp_path, capsys, flags, cause):
    assert render(*flags) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "a.svg").exists()
