"""What every registered method gets with no other edit, shown on two toys as well."""

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import NearestCentroid

from playground.files import documents, exports
from playground.files.errors import FileError
from playground.files.script import python_script
from playground.graphics.marks import Image, Line
from playground.methods import METHODS, ClassifierMethod, LeastSquares
from playground.models.validation import folds
from playground.scene import edits
from playground.scene.pins import toggle_pin
from playground.solutions import solve
from playground.solutions.validation import CrossValidation
from tests.methods.formulas import predicted, rows_of
from tests.scenes import frame_of, labelled, pin_lines, real_rows, regression, sampled, svm
from tests.toys import TOYS, Level

pytestmark = pytest.mark.usefixtures("registered")
NearestMean = TOYS[0]
SEVERAL = sampled(svm(), "several", count=30, noise=0.4)


def using(kind, workspace=None):
    usual = regression() if kind.task == "regression" else sampled(svm(), "overlapping", count=30)
    return edits.set_value(workspace or usual, ("method",), kind)


KINDS = [*METHODS, *TOYS]
CASES = {kind.__name__: using(kind) for kind in KINDS}
CASES |= {f"{name}, standardised": edits.standardize(each, True) for name, each in CASES.items()}
CASES |= {
    f"{kind.__name__}, three classes": using(kind, SEVERAL)
    for kind in KINDS
    if issubclass(kind, ClassifierMethod)
}
every_case = pytest.mark.parametrize("workspace", CASES.values(), ids=CASES)


def answers(solution, inputs):
    return solution.curves(inputs)[:, 0] if inputs.ndim == 1 else solution.classify(inputs)


@every_case
def test_it_is_drawn_and_its_pin_lies_on_it(workspace):
    frame = frame_of(toggle_pin(workspace))
    own = labelled(frame.layers.under, "y(x)" if workspace.inputs == 1 else "y(x) = 0")
    ghost = pin_lines(frame)[0].xy @ (1, 1j)
    assert len(real_rows(own.xy)) > 50
    # Where borders meet, a vertex lies between two of the pin's.
    offsets, strides = (real_rows(own.xy) @ (1, 1j))[:, None] - ghost[:-1], np.diff(ghost)
    is_real = np.abs(strides) > 0
    offsets, strides = offsets[:, is_real], strides[is_real]
    gaps = np.abs(offsets - strides * np.clip((offsets / strides).real, 0, 1))
    assert gaps.min(axis=1).max() < 1e-9
    assert frame.readout.equations and frame.readout.facts


@every_case
def test_it_is_saved_with_its_pin(workspace):
    scene = edits.first_scene().showing(toggle_pin(workspace))
    assert documents.decode(documents.encode(scene)) == scene


@every_case
def test_it_is_cross_validated(workspace):
    points, losses = workspace.points, []
    for out in folds(points.classes.astype(int)):
        solution = solve(workspace.but(points=points.only(~out)).problem)
        inputs = workspace.units.to_model(points.values[out, : workspace.inputs])
        if workspace.inputs == 1:
            losses += list((answers(solution, inputs[:, 0]) - points.values[out, 1]) ** 2)
        else:
            losses += list(answers(solution, inputs) != points.classes[out])
    error = CrossValidation(workspace.problem).error(workspace.method)
    assert error == pytest.approx(np.mean(losses))


@every_case
def test_it_is_reported(workspace, fit_command):
    result = fit_command(documents.encode(edits.first_scene().showing(workspace)))
    assert (result["status"], result["settings"]["method"]) == ("ok", workspace.method.kind())
    solution, first = solve(workspace.problem), workspace.method.reported[0]
    parts = zip(result["machines"], solution.machines, strict=True) if "machines" in result else []
    for fields, fit in list(parts) or [(result, solution.fit)]:
        assert fields[first] == pytest.approx(getattr(fit, first))


@every_case
def test_its_script_gives_the_same_fit(workspace, capsys):
    solution, names = solve(workspace.problem), {}
    exec(python_script(solution), names)
    field = "predictions" if len(workspace.series) > 2 else "values"
    assert getattr(names["fit"], field) == pytest.approx(getattr(solution.fit, field), abs=1e-9)
    assert capsys.readouterr().out.startswith("ok")


@every_case
def test_it_exports_what_it_has_and_says_so_of_the_rest(workspace):
    solution, method = solve(workspace.problem), workspace.method
    if method.weight_count and len(workspace.series) <= 2:
        inputs = workspace.points.values[:, : workspace.inputs].squeeze()
        data = exports.weights_csv(workspace, solution)
        assert predicted(data, inputs) == pytest.approx(solution.fit.values)
    else:
        with pytest.raises(FileError, match="no weights"):
            exports.weights_csv(workspace, solution)
    if method.multiplier_columns:
        assert len(rows_of(exports.multipliers_csv(workspace, solution))) == len(workspace.points)
    else:
        with pytest.raises(FileError, match="no multipliers"):
            exports.multipliers_csv(workspace, solution)


def test_the_worked_example_is_scikit_learns_nearest_centroid(fit_command):
    x, classes = SEVERAL.points.values, SEVERAL.points.classes.astype(int)
    result = fit_command(exports.points_csv(SEVERAL), "--spread", "0.5")
    assert result["predictions"] == ["ABC"[k] for k in NearestCentroid().fit(x, classes).predict(x)]
    splits = [(np.flatnonzero(~out), np.flatnonzero(out)) for out in folds(classes)]
    guesses = cross_val_predict(NearestCentroid(), x, classes, cv=splits)
    error = CrossValidation(SEVERAL.problem).error(NearestMean())
    assert error == pytest.approx(np.mean(guesses != classes))


def test_a_fit_gets_what_its_capabilities_allow_and_no_other_models(fit_command):
    level = frame_of(using(Level))
    band = labelled(level.layers.under, "± σ(x)").xy
    assert np.abs(band[:, 1] - level.solution.fit.level) == pytest.approx(np.hypot(1, band[:, 0]))
    assert "ln evidence = −7" in level.readout.facts
    workspace = using(NearestMean)
    means = frame_of(workspace)
    drawn = [mark.label for mark in means.layers.under if not isinstance(mark, Image)]
    assert drawn == ["p = 0.1, 0.9", "y(x) = 0", "class mean"]
    assert [mark.label for mark in means.layers.over] == ["misclassified"]
    assert means.readout.details(0)[1].startswith("p(t = +1 | x) = 0.")
    result = fit_command(documents.encode(edits.first_scene().showing(workspace)))
    assert result["probabilities"] == pytest.approx(1 / (1 + np.exp(-means.solution.fit.values)))


def test_too_many_points_are_refused_with_a_remedy(fit_command):
    crowd = using(Level, sampled(regression(), "sine", count=51))
    frame = frame_of(crowd.but(shown=replace(crowd.shown, truth=False)))
    assert (frame.notice.name, "at most 50" in frame.notice.text) == ("too_many_points", True)
    assert not [mark for mark in frame.layers.under if isinstance(mark, Line)]
    assert isinstance(frame.notice.remedies[0].edit(crowd).method, LeastSquares)
    result = fit_command(exports.points_csv(crowd), "--method", "level")
    assert (result["level"], result["message"][-28:]) == (None, " Try --method least_squares.")


def test_a_new_method_changes_what_no_flag_implies(fit_command):
    curve = exports.points_csv(regression())
    assert fit_command(curve, "--lambda", "1")["settings"]["method"] == "least_squares"
    for method in ("lms", "level"):
        settings = fit_command(curve, "--method", method, "--steps", "7")["settings"]
        assert (settings["method"], settings["steps"]) == (method, 7)
    assert fit_command(curve, "--steps", "7")["settings"]["method"] == "lms"
    assert fit_command(exports.points_csv(svm()), "--C", "1")["settings"]["method"] == "c_svm"


def test_a_new_method_works_in_the_window(user, tmp_path):
    user.keys("Ctrl+2")
    user.pick("method", "Nearest mean")
    user.type_into("method.spread", "0.5")
    user.keys("P")
    user.drag(user.workspace.xy[0], (2, 2))
    assert user.sees("ink", user.fit.means[0])
    assert not user.window.findChild(type(user.field("shown.regions")), "shown.margins").isVisible()
    user.start_from(user.workspace.but(panel="multipliers"))
    assert user.sheet.notice.name == "other_method"
    user.menu("weights.csv")
    user.name_file(tmp_path / "w.csv")
    weights = [float(row["w"]) for row in rows_of((tmp_path / "w.csv").read_bytes())]
    assert weights == user.fit.weights.tolist()
    user.keys("Ctrl+S")
    user.name_file(tmp_path / "scene.json")
    saved = documents.decode((tmp_path / "scene.json").read_bytes()).svm
    assert saved.method == saved.pinned.method == NearestMean(0.5)
