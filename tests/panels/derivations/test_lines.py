"""What holds for every line: it is shown true, or it says why not and how to get there."""

import math
import re
import tracemalloc
from itertools import product

import numpy as np
import pytest

from playground import CustomBasis, GaussianBasis, GaussianKernel, LinearKernel, PolynomialBasis
from playground.graphics.coordinates import Box
from playground.graphics.figures import Cell
from playground.graphics.marks import Handle
from playground.methods import Bayesian, CSvm, LeastSquares, NuSvm
from playground.panels import check_panels
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.numerals import abridged, matrix, series_of
from playground.scene import edits
from tests.panels.derivations.lines import LINES, PANELS, shown
from tests.panels.test_every_panel import HARD_LINE, SCENES, YEARS, edits_offered
from tests.scenes import regression, sampled, svm

FIRST = {"regression": regression(), "svm": svm()}
SEPARABLE = sampled(svm(method=HARD_LINE), "separable", count=12)
every_line = pytest.mark.parametrize(("task", "line"), LINES)


def remedied(workspace, line, clicks=3):
    for _ in range(clicks):
        if not (notice := shown(workspace, line).notice):
            break
        workspace = notice.remedies[0].edit(workspace)
    assert shown(workspace, line).notice is None
    return workspace


def board_of(workspace, line, term=None, **options):
    return shown(workspace, line, term, **options).figures[0]


def text_of(rows):
    cells = (cell.content for row in rows for cell in row)
    return " ".join(c if isinstance(c, str) else " ".join(map(" ".join, c)) for c in cells)


def test_the_lines_cover_the_book_in_its_order():
    wanted = [f"3.{n}" for n in (*range(1, 36), 53, 54, 58, 59)] + [f"7.{n}" for n in range(1, 23)]
    listed = [
        statement.number
        for panel in PANELS.values()
        for derivation in panel.CHAPTER.derivations
        for statement in derivation.statements
    ]
    assert listed == wanted


@pytest.mark.parametrize("task", PANELS)
def test_every_term_is_in_some_formula(task):
    chapter = PANELS[task].CHAPTER
    latex = " ".join(chapter.equation(line).latex for line in chapter.statements.values())
    assert set(re.findall(r"\\class\{(\w+)\}", latex)) == set(chapter.terms)


@every_line
def test_one_click_from_the_first_scene_a_line_holds_and_its_terms_light_up(task, line):
    workspace = remedied(FIRST[task], line, clicks=1)
    sheet = shown(workspace, line)
    board = sheet.figures[0]
    assert board.sides and board.written and not board.is_broken
    assert not re.search(r"\. \S", board.why), "one sentence"
    assert sheet.underlay or sheet.overlay
    in_formula = re.findall(r"\\class\{(\w+)\}", board.equations[board.current].latex)
    in_numbers = [cell.term for row in (*board.sides, *board.written) for cell in row if cell.term]
    for term in {*in_formula, *in_numbers}:
        lit = shown(workspace, line, term)
        assert lit.figures[0].lit == term
        assert lit.figures[0].note != board.note
        marks = [*lit.underlay, *lit.overlay]
        assert any(mark.colour not in ("faint", "muted") for mark in marks), term


@every_line
def test_on_awkward_scenes_a_line_holds_or_says_why_not(task, line):
    datasets, corners = SCENES[task]
    for case in product(datasets, corners):
        workspace = datasets[case[0]].but(method=corners[case[1]])
        sheet = shown(workspace, line)
        board = sheet.figures[0]
        assert bool(board.sides) != bool(sheet.notice), case
        assert not re.search("[≠≱≰<>–]", text_of([*board.sides, *board.written])), case
        if sheet.notice and sheet.notice.name not in ("empty", "one_class"):
            assert sheet.notice.remedies or "needs a fit" in sheet.notice.text, case
        for edit in edits_offered(sheet):
            check_panels(edit(workspace.but(panel=PANELS[task].PANEL.key)))


FEW = regression([0, 0.4, 1], [1, 0, 2])
TINY = regression(1e-90 * np.arange(9), YEARS[:9] % 3, method=LeastSquares(PolynomialBasis(5), 1))
RIDGE = LeastSquares(lam=0.1)


@pytest.mark.parametrize(
    ("workspace", "line", "reason"),
    [
        (FEW, "3.15", "rank_deficient"),
        (regression([0.5] * 3, [1, 1, -1]), "3.17", "rank_deficient"),
        (regression(method=LeastSquares(GaussianBasis(60, span=(0, 1)))), "3.15", "rank_deficient"),
        (FEW, "3.11", "no_noise"),
        (regression([0, 0.3, 0.6, 1], [0] * 4), "3.21", "no_noise"),
        (regression(method=RIDGE), "3.19", "penalised_bias"),
        (regression(method=RIDGE), "3.14", "penalised"),
        (regression(method=LeastSquares(lam=0.1, penalize_bias=False)), "3.28", "exempt_bias"),
        (regression(method=LeastSquares(lam=0.1, q=1)), "3.28", "other_q"),
        (regression(), "3.34", "one_output"),
        (regression(), "3.59", "other_method"),
        (
            regression(YEARS, np.sin(YEARS), method=LeastSquares(PolynomialBasis(8))),
            "3.15",
            "beyond_precision",
        ),
        (TINY, "3.17", "beyond_precision"),
        (svm(method=HARD_LINE), "7.8", "not_separable"),
        (svm(), "7.8", "no_features"),
        (svm(method=CSvm(GaussianKernel(0.8), 0.1)), "7.16", "soft_margin"),
        (svm(method=NuSvm()), "7.5", "soft_margin"),
        (svm(method=HARD_LINE), "7.6", "not_separable"),
        (SEPARABLE, "7.21", "hard_margin"),
    ],
)
def test_a_line_that_does_not_hold_names_the_cause_and_one_click_mends_it(workspace, line, reason):
    sheet = shown(workspace, line)
    assert sheet.notice.name == reason
    assert not sheet.figures[0].sides
    remedied(workspace, line, clicks=1)


def test_a_variance_that_overflows_far_from_the_points_is_not_shown():
    workspace = regression(method=Bayesian(PolynomialBasis(20)), view=Box(1e6, 1e9, -1, 1))
    assert shown(workspace, "3.58").notice.name == "beyond_precision"


def test_a_step_that_brings_the_weights_back_to_zero_still_holds():
    workspace = regression([0.5], [1], method=LeastSquares(GaussianBasis(9)))
    assert board_of(workspace, "3.23", rate=2.0, steps=1).sides


def test_an_exempt_bias_still_makes_up_the_difference():
    workspace = regression(method=LeastSquares(lam=0.1, q=1, penalize_bias=False))
    assert board_of(workspace, "3.19").sides


DEPARTURES = {"nudge": 0.02, "precision": 1.1, "scale": 0.9, "shift": 0.05, "slack": 0.9}
CONDITIONS = [(task, line) for task, line in LINES if PANELS[task].CHAPTER.statements[line].broken]


@pytest.mark.parametrize(("task", "line"), CONDITIONS)
def test_a_condition_can_be_broken_and_there_is_a_way_back(task, line):
    panel = PANELS[task]
    start = SEPARABLE if line in ("7.8", "7.10") else FIRST[task]
    workspace, statement = remedied(start, line), panel.CHAPTER.statements[line]
    moves = {name: DEPARTURES.get(name, -1.2) for name in panel.CHAPTER.options.departures}
    # w₁ is positive, so raising it also overruns the budget of (3.30).
    moves |= {"weight": 1} if task == "regression" else {}
    sheet = shown(workspace, line, **moves)
    board = sheet.figures[0]
    assert board.is_broken and board.note == statement.broken
    assert re.search("[≠≱≰<>]", text_of(board.sides))
    back = sheet.actions[0].edit(workspace.with_options(panel.PANEL.key, **moves))
    assert not board_of(back, line).is_broken
    assert not shown(back, line).actions[0].enabled


def test_a_departure_does_not_act_on_a_line_that_has_no_control_for_it():
    assert board_of(SEPARABLE, "7.9", shift=1.0).sides == board_of(SEPARABLE, "7.9").sides


def test_three_points_written_out():
    workspace = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], method=HARD_LINE)
    assert text_of(board_of(workspace, "7.9").written) == "1·(−1) + 0.5·1 + 0.5·1"
    assert text_of(board_of(workspace, "7.10").sides) == "1 = 2 − 1 = 1"
    assert text_of(board_of(workspace, "7.18").sides) == "−3 = −3"
    raised = board_of(workspace, "7.9", point=2, raised=0.25)
    assert text_of(raised.sides) == "0 ≠ 1.25 − 1 = 0.25"


def test_the_primal_is_shown_with_its_constraint():
    board = board_of(SEPARABLE, "7.6")
    assert r"\geqslant 1" in board.equations[board.current].latex
    assert text_of(board.sides[1:]) == "1 ≥ 1"


def test_the_predictive_variance_shows_both_parts_without_being_written_out():
    method = Bayesian(PolynomialBasis(0), alpha=2, beta=4)
    sheet = shown(regression([0, 1], [1, 2], method=method), "3.59", numbers=False)
    assert text_of(sheet.figures[0].sides) == "0.35 = 0.25 + 0.1 = 0.35"
    assert [mark.label for mark in sheet.underlay] == ["noise, 1/β", "doubt about w"]


def test_class_weights_give_each_point_its_own_price():
    method = CSvm(LinearKernel(), 1, class_weight="balanced")
    workspace = svm([(0, 0), (1, 0), (2, 1)], [-1, 1, 1], method=method)
    for line in ("7.21", "7.22"):
        weighted, plain = board_of(workspace, line), board_of(svm(), line)
        assert "C_n" in weighted.equations[weighted.current].latex
        assert "C_n" not in plain.equations[plain.current].latex


def test_where_a_typed_function_has_no_value_the_place_moves_to_a_point():
    method = LeastSquares(CustomBasis("log(x)"))
    workspace = regression([0.5, 1, 2], [1, 2, 3], method=method, view=Box(-2, 3, 0, 4))
    assert text_of(board_of(workspace, "3.3", at=(-1, 1)).sides) == "1 = 1"


def test_a_standardised_input_is_called_u():
    board = board_of(edits.standardize(regression(), True), "3.3")
    assert "y(u," in board.equations[board.current].latex
    assert board.sides[0][0].caption == "y(u, w)"


def test_the_tag_counts_points_as_the_table_does_when_some_are_held_out():
    workspace = edits.toggle_held_out(regression([0, 0.3, 0.6, 1], [5, 6, 8, 7]), np.array([0]))
    assert board_of(workspace, "3.7", point=3).sides[0][0].content == "8"
    for gone in (1, 40):
        assert any(isinstance(m, Handle) for m in shown(workspace, "3.7", point=gone).overlay)


def test_a_long_vector_keeps_the_entry_that_breaks_the_line():
    values = np.where(np.arange(50) == 20, -1.0, 2.0)
    assert text_of([Comparison("", values, "≥", "", 0.0).row()]) == "2 ⋮ −1 ⋮ 2 ≱ 0"


def test_a_likelihood_beyond_float64_is_still_written():
    tiny = math.log(2.5) - 4000 * math.log(10)
    assert Comparison("", tiny, "=", "", tiny, in_logs=True).row()[0] == Cell("2.5e−4000")


@pytest.mark.parametrize("count", [1, 8, 9, 10, 500])
def test_the_abridged_rows_are_written_as_all_would_be(count):
    values = np.arange(count, dtype=float)
    assert matrix(values[abridged(count)]) == matrix(values)
    assert series_of("{}", values[abridged(count)]) == series_of("{}", values)


@pytest.mark.parametrize("task", PANELS)
def test_no_line_holds_a_matrix_over_pairs_of_points(task):
    count = 6000
    shape = "sine" if task == "regression" else "overlapping"
    workspace = sampled(FIRST[task], shape, count=count)
    # Nearly every point is then a support vector.
    workspace = workspace.but(method=CSvm(LinearKernel(), 1e-4)) if task == "svm" else workspace
    tracemalloc.start()
    try:
        for line in PANELS[task].CHAPTER.statements:
            shown(workspace, line)
        assert tracemalloc.get_traced_memory()[1] < count**2
    finally:
        tracemalloc.stop()
