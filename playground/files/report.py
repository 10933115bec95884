"""A fit as the JSON that the command line prints."""

import dataclasses
import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from msgspec.structs import asdict

from playground.dates import date_texts
from playground.graphics.coordinates import UNSCALED, Scaling
from playground.methods import Method
from playground.methods.base.features import in_data_units
from playground.methods.base.verdict import Remedy, Verdict
from playground.models.arrays import Floats
from playground.models.evaluation import confusion
from playground.models.fits import Fit, Probabilistic, witnesses_of
from playground.models.multiclass import MulticlassFit
from playground.models.parameters import Settings
from playground.models.regression import LmsRun
from playground.models.status import Status
from playground.scene.edits import set_value
from playground.scene.places import input_names, place_inputs
from playground.scene.scene import Workspace
from playground.solutions import ClassSolution, CurveSolution, Solution, solve
from playground.solutions.predictions import predict
from playground.text import number

# Where a setting's public name is not its field's.
_PUBLIC_NAMES = {"lam": "lambda", "scaling": "standardize"}


def flag(name: str) -> str:
    return "--" + _PUBLIC_NAMES.get(name, name).replace("_", "-")


def _as_flag(remedy: Remedy) -> str:
    name, value = flag(remedy.path[-1]), remedy.value
    if value is None:
        return f"leaving out {name}"
    if isinstance(value, bool):
        return name if value else name.replace("--", "--no-")
    return f"{name} {f'{value:g}' if isinstance(value, float) else _word(value)}"


def _word(value: Any) -> str:
    return value.kind() if isinstance(value, type) and issubclass(value, Settings) else str(value)


def _far_enough(workspace: Workspace, remedy: Remedy) -> Remedy:
    """A button that raises a number can be pressed again; a flag should work the first time."""
    while isinstance(remedy.value, float):
        verdict = solve(set_value(workspace, remedy.path, remedy.value).problem).verdict
        again = [one for one in verdict.remedies if one.name == remedy.name] if verdict else []
        if again in ([], [remedy]):
            break
        (remedy,) = again
    return remedy


def explanation(workspace: Workspace, verdict: Verdict) -> str:
    """Why there is no fit, and the flags that help."""
    flags = " or ".join(_as_flag(_far_enough(workspace, each)) for each in verdict.remedies)
    return f"{verdict.text} Try {flags}." if flags else verdict.text


def strict(value: Any) -> Any:
    """Plain values, with None for NaN and infinity."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _flat(name: str, settings: Settings) -> dict[str, Any]:
    flat: dict[str, Any] = {name: settings.kind()}
    for field, value in asdict(settings).items():
        if not isinstance(value, Settings):
            flat[_PUBLIC_NAMES.get(field, field)] = value
        elif settings.applies(field):
            flat |= _flat(field, value)
    return flat


def _results(
    fit: Fit, names: Iterable[str], method: Method[Any], scaling: Scaling, is_solved: bool
) -> dict[str, Any]:
    results = {name: getattr(fit, name) if is_solved else None for name in names}
    if (weights := results.get("weights")) is not None:
        results["weights"] = weights.T
        if expanded := in_data_units(method.features(), method.weights(fit), scaling):
            terms, values = expanded
            results["unscaled_terms"] = [term.written(UNSCALED, method.inputs) for term in terms]
            results["unscaled_weights"] = values.T if weights.ndim > 1 else values[:, 0]
    return results


def _settings(workspace: Workspace, solution: Solution) -> dict[str, Any]:
    method, inputs = solution.settings, workspace.inputs
    settings = {"task": workspace.task, **_flat("method", method), **method.settings_report()}
    if not isinstance(solution.fit, MulticlassFit):
        settings.pop("strategy", None)
    settings["inputs"] = workspace.columns[:inputs]
    if isinstance(solution, CurveSolution):
        settings["targets"] = [workspace.series[k] for k in solution.outputs]
    if dates := [name for name in workspace.columns if name in workspace.dates]:
        settings["dates"] = dates
    settings["standardize"] = workspace.scaling is not None
    if workspace.scaling:
        settings |= {name: pair[:inputs] for name, pair in asdict(workspace.scaling).items()}
    return settings


def _classes(workspace: Workspace, solution: ClassSolution) -> dict[str, Any]:
    fit, method, names = solution.fit, solution.settings, np.array(workspace.series, object)
    result: dict[str, Any] = {"classes": names[solution.classes]}
    result["predictions"] = names[solution.predictions] if solution.ok else None
    if solution.ok and isinstance(fit, Probabilistic):
        result["probabilities"] = fit.probability(solution.inputs[solution.rows])
    if len(witnesses := witnesses_of(fit)):
        result["witnesses"] = witnesses
    if isinstance(fit, MulticlassFit):
        names = result["classes"]
        result["machines"] = [
            {
                "positive": names[each.positive],
                "negative": None if each.negative is None else names[each.negative],
                "rows": each.rows,
                "status": str(each.fit.status),
                **_results(
                    each.fit, method.reported, method, workspace.units, each.fit.status == Status.OK
                ),
            }
            for each in fit.machines
        ]
    return result


def _test(workspace: Workspace, solution: Solution) -> dict[str, Any]:
    """How the fit does on the held-out rows, if there are any."""
    points = workspace.points
    if not len(rows := np.flatnonzero(points.held_out)):
        return {}
    test: dict[str, Any] = {"rows": rows}
    if isinstance(solution, CurveSolution):
        test["rms"] = solution.error_on(points.only(rows)) if solution.ok else None
    elif isinstance(solution, ClassSolution):
        present = np.unique(points.classes)
        test |= {
            "classes": [workspace.series[k] for k in present],
            "error": None,
            "confusion": None,
        }
        if solution.ok:
            truth, said = points.classes[rows].astype(np.intp), solution.assigned[rows]
            test["error"] = np.mean(truth != said)
            counts = confusion(truth, said, len(workspace.series))
            test["confusion"] = counts[np.ix_(present, present)]
    return {"test": test}


def _written(workspace: Workspace, column: int, values: Floats) -> Floats | list[str | None]:
    return [text or None for text in date_texts(values)] if workspace.is_date(column) else values


def _predicted(workspace: Workspace, solution: Solution) -> dict[str, Any]:
    """An entry for each place, which is None where it cannot be predicted."""
    if not workspace.places:
        return {}
    predictions = predict(solution, place_inputs(workspace))
    inputs = zip(input_names(workspace), predictions.inputs.T, strict=True)
    result: dict[str, Any] = {
        "places": {name: _written(workspace, n, x) for n, (name, x) in enumerate(inputs)}
    }
    if not solution.ok:
        return result | {"predicted": None}
    if isinstance(solution, CurveSolution):
        outputs = zip(solution.outputs, predictions.values.T, strict=True)
        curves = [_written(workspace, 1 + k, y) for k, y in outputs]
        result["predicted"] = curves if len(curves) > 1 else curves[0]
    elif predictions.classes is not None:
        result["predicted"] = np.array([*workspace.series, None], object)[predictions.classes]
        if predictions.values.shape[1]:
            result["predicted_y"] = predictions.values[:, 0]
    if predictions.deviations is not None:
        result |= {"predicted_sd": predictions.deviations, "predicted_sd_kind": predictions.spread}
    if predictions.probabilities is not None:
        result["predicted_probabilities"] = predictions.probabilities
    return result


def report(workspace: Workspace, solution: Solution) -> dict[str, Any]:
    fit, method = solution.fit, solution.settings
    result: dict[str, Any] = {"status": str(solution.status), "points": len(solution.rows)}
    result["settings"] = _settings(workspace, solution)
    if solution.verdict:
        result["message"] = explanation(workspace, solution.verdict)
    is_combined = isinstance(fit, MulticlassFit)
    names = [name for name in method.reported if name == "support" or not is_combined]
    result |= _results(fit, names, method, workspace.units, solution.ok)
    if isinstance(solution, ClassSolution):
        result |= _classes(workspace, solution)
    result |= _test(workspace, solution) | _predicted(workspace, solution)
    return dict(strict(result))


def lms_report(
    workspace: Workspace, batch: Solution, run: LmsRun, settings: dict[str, Any]
) -> dict[str, Any]:
    """`batch` is the fit that the run approaches."""
    goal, is_solved = report(workspace, batch), run.status == Status.OK
    result = {"status": str(run.status), "points": goal["points"]}
    result["settings"] = goal["settings"] | {"method": "lms"} | settings
    result |= _results(run, ("weights", "steps"), batch.settings, workspace.units, is_solved)
    result |= {"stable_eta": run.stable_eta, "batch_weights": goal["weights"]}
    learnt = dataclasses.replace(batch, fit=run, status=run.status)
    result |= _test(workspace, learnt) | _predicted(workspace, learnt)
    if run.status == Status.DIVERGED:
        eta = number(run.stable_eta).replace("−", "-")
        result["message"] = f"LMS diverged. It is stable with --eta {eta}."
    return dict(strict(result))
