"""Handouts, as a reader other than Qt's finds them."""

import io
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from playground import PolynomialBasis
from playground.cli import main
from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.graphics.markup import parse
from playground.methods import LeastSquares
from playground.panels.regression.derivations import CHAPTER as REGRESSION
from playground.panels.svm.derivations import CHAPTER as SVM
from playground.scene.edits import first_scene
from playground.scene.exercise import Condition, Goal, Prediction
from playground.scene.lesson import Lesson, Step
from playground.ui.export.handout.writer import paint_handout
from playground.ui.export.painting import at_once
from tests.scenes import regression, sampled, svm
from tests.user import wait_until

HANGUL = re.compile("[가-힣]")


def step(title="Step", workspace=None, **fields):
    return Step(title=title, scene=first_scene().showing(workspace or regression()), **fields)


def at_line(workspace, line):
    key = f"{workspace.task}_derivations"
    return workspace.but(panel=key).with_options(key, line=line)


def handout(*steps, title="A lesson"):
    return at_once(paint_handout(Lesson(title, steps)))


def squeezed(text):
    return "".join(text.split())


@pytest.fixture
def read(qapp, program):
    """The text of each page, with single spaces."""

    def pages(pdf, *flags):
        command = [program("pdftotext"), *(flags or ["-layout"]), "-", "-"]
        text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages


@pytest.fixture
def first_page(program):
    def pixels(pdf):
        command = [program("pdftoppm"), "-png", "-r", "60", "-l", "1"]
        png = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)

    return pixels


@pytest.mark.parametrize("name", BUNDLED_LESSONS)
def test_a_built_in_lesson_is_printed_whole_on_numbered_pages(read, tmp_path, name):
    path, lesson = tmp_path / "a.pdf", bundled_lesson(name)
    assert main(["lessons", name, "--handout", str(path)]) == 0
    pages = read(path.read_bytes())
    for number, page in enumerate(pages, 1):
        assert page.startswith(lesson.title)
        assert page.endswith(f" {number}")
    whole = squeezed("".join(pages))
    for n, each in enumerate(lesson.steps, 1):
        assert squeezed(f"{n} {each.title}") in whole
        assert f"Figure{n}." in whole
        spans = (span for part in parse(each.as_markup(each.text)) for span in part.spans)
        plain = " ".join(span.text for span in spans if not span.is_formula)
        assert all(word in whole for word in re.findall(r"[a-z]{4,}", plain))


def test_korean_is_text_and_the_paper_is_white_in_any_theme(read, first_page, tmp_path):
    path = tmp_path / "a.pdf"
    flags = ["--language", "ko", "--theme", "dark"]
    assert main(["lessons", "lagrange", "--handout", str(path), *flags]) == 0
    assert all(len(HANGUL.findall(page)) > 40 for page in read(path.read_bytes()))
    assert np.median(first_page(path.read_bytes())) == 255


@pytest.mark.parametrize(("chapter", "workspace"), [(REGRESSION, regression()), (SVM, svm())])
def test_every_derivation_is_printed_whole_and_once(read, chapter, workspace):
    ends = [each.statements[k].number for each in chapter.derivations for k in (0, -1)]
    pdf = handout(*(step(workspace=at_line(workspace, line)) for line in ends))
    whole = " ".join(read(pdf))
    for each in chapter.derivations:
        assert squeezed(whole).count(squeezed(f"Derivation: {each.title}")) == 1
    assert whole.count("The whole derivation") == len(chapter.derivations)
    assert all(f"({number})" in whole for number in chapter.statements)
    assert "Point at" not in whole
    assert b"/Subtype /Image" not in pdf


def test_answers_and_all_that_gives_them_away_are_at_the_end(read):
    choice = Prediction(
        key="a", question="Which way?", choices=("Falls", "Rises"), answer=1, reason="Because."
    )
    number = Prediction(key="b", question="How many?", answer=41.75, tolerance=0.5)
    conditions = (Condition("support_vectors", "<=", 3),)
    goal = Goal(key="c", conditions=conditions, may_change=("method.C",), hint="Think big.")
    *body, answers = read(
        handout(
            step("One", regression(panel="overfitting"), to_try="See it rise.", exercise=choice),
            step("Two", exercise=number),
            step("Three", svm(), to_try="Rest on few.", exercise=goal),
        )
    )
    body = " ".join(body)
    asked = "Which way? (a) Falls (b) Rises", "How many?", "Rest on few.", "Support vectors ≤ 3"
    assert all(words in body for words in (*asked, "You may change “Penalty C”"))
    for secret in ("See it rise.", "Answer. (b)", "Because.", "41.75 ± 0.5", "Think big.", "(1.3)"):
        assert secret not in body
        assert secret in answers


def test_a_derivation_that_may_answer_a_prediction_waits_for_the_answers(read):
    asked = Prediction(key="a", question="What is w?", shows_panel=True)
    body, answers = read(handout(step(workspace=at_line(svm(), "7.7"), exercise=asked)))
    assert "(7.7)" in body
    assert "(7.8)" not in body
    assert all(f"(7.{n})" in answers for n in range(7, 13))


def test_a_panel_that_is_not_about_the_points_is_printed_without_them(read):
    (page,) = read(handout(step(workspace=svm(panel="lagrange"))))
    assert "contours of f" in page
    assert "60 points" not in page


def test_a_users_text_stays_text_and_only_markup_is_formatted(read):
    plain = '<b>x</b> <img src="a.png"> **stars** $\\alpha$ {n}'
    pdf = handout(
        step("**$a$** <i>", text=plain),
        step(text="**Bold** and $\\frac{\\lambda}{2}$\n- item", markup=True),
        title="<h1>{t} &amp;",
    )
    (page,) = read(pdf)
    assert all(text in page for text in (plain, "**$a$** <i>", "<h1>{t} &amp;", "Bold and"))
    assert "• item" in page
    assert "frac" not in page
    assert b"/Subtype /Image" not in pdf


def test_a_text_longer_than_a_page_loses_and_repeats_no_line(read):
    lines = [f"line{n}" for n in range(200)]
    wrapped = step(text=" ".join(lines), to_try="\n".join(lines))
    pages = read(handout(wrapped), "-raw")
    assert len(pages) > 3
    assert re.findall(r"line\d+", " ".join(pages)) == 2 * lines


def test_no_line_of_a_paragraph_is_inked_twice(qapp, program):
    """A reader's text leaves out a word that lies on its own copy, so this counts glyphs."""
    command = [program("pdftocairo"), "-svg", "-l", "1", "-", "-"]

    def glyphs(words):
        pdf = handout(step(text="word " * words))
        return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.count(
            b"<use"
        )

    assert 4 * 200 <= glyphs(201) - glyphs(1) <= 5 * 200 + 20


def test_a_step_stays_on_one_page_with_its_figure(read):
    steps = [step(f"Heading{n}", text="Some words. " * 25 * n) for n in range(1, 6)]
    pages = read(handout(*steps))
    assert 1 < len(pages) < 5
    for n in range(1, 6):
        assert [f"Heading{n}" in page for page in pages] == [
            f"Figure {n}." in page for page in pages
        ]


def test_a_step_without_a_fit_says_why(read):
    (page,) = read(handout(step(workspace=regression([], []))))
    assert "There are no points." in page
    assert "Click" not in page


def test_a_crowd_is_drawn_and_keeps_the_file_small(qapp, first_page):
    crowd = sampled(regression(method=LeastSquares(PolynomialBasis(1))), "sine", count=100_000)
    pdf = handout(step(workspace=crowd))
    assert len(pdf) < 500_000
    is_blue = np.abs(first_page(pdf) - (0, 0x72, 0xB2)).sum(axis=2) < 90
    assert is_blue.sum() > 5000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--handout", "a.pdf"], "needs a lesson"),
        (["svm", "--handout", "a.png"], "must end in .pdf"),
        (["empty.json", "--handout", "a.pdf"], "no steps"),
        (["one.json", "--handout", "nowhere/a.pdf"], "could not be saved"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_file(qapp, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.json").write_bytes(documents.encode(Lesson()))
    (tmp_path / "one.json").write_bytes(documents.encode(Lesson("", (step(),))))
    assert main(["lessons", *words]) == 2
    assert cause in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty.json", "one.json"]


def test_the_menu_prints_my_lesson_with_its_edits_and_shows_progress(user, read, tmp_path):
    user.keys("Ctrl+L", "Ctrl+L")
    user.window.course.begin(user.window.course.outline)
    user.click((0.5, 1))
    told = []
    user.store.announced.connect(lambda notice: told.append(notice and notice.text))
    user.menu("handout")
    user.name_file(tmp_path / "mine")
    (page,) = read((tmp_path / "mine.pdf").read_bytes())
    assert re.findall(r"(\d+) points", page) == ["21", "20"]
    assert told[-3:] == [*(f"Writing the handout: {n}%" for n in (0, 50)), "Saved “mine.pdf”."]


def test_the_window_works_during_a_handout_and_cancelling_leaves_no_file(
    user, tmp_path, endless_batches
):

    folder = tmp_path / "out"
    folder.mkdir()
    user.menu("handout_svm")
    name = user.visible(QFileDialog, None).findChild(QLineEdit, "fileNameEdit")
    name.setText(str(folder / "a.pdf"))
    QTest.keyClick(name, "\r")
    wait_until(lambda: endless_batches)
    user.press((0.5, 1))
    user.release((0.5, 1))
    wait_until(lambda: len(user.frame.request.workspace.points) == 21)
    user.push("cancel_exporting")
    assert user.window.is_idle
    assert not list(folder.iterdir())
