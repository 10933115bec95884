"""A fit as the JSON that the command line prints."""

import math
from typing import Any

import numpy as np
from msgspec.structs import asdict

from playground.frames.solution import Solution
from playground.frames.svm import training_predictions
from playground.frames.verdicts import verdict
from playground.models.parameters import Settings
from playground.models.regression import BayesianFit, LmsRun, RegressionFit
from playground.models.status import Status
from playground.models.svm import MulticlassFit, SvmFit, SvrFit
from playground.scene.scene import Workspace
from playground.text import number, tr

# Where a setting's public name is not its field's.
PUBLIC_NAMES = {"lam": "lambda"}

_RESULTS: dict[type, tuple[str, ...]] = {
    RegressionFit: (
        *("weights", "rms", "beta", "log_likelihood", "error", "objective"),
        *("rank", "underdetermined", "proved_global"),
    ),
    BayesianFit: ("weights", "rms", "log_evidence", "gamma", "covariance"),
    LmsRun: ("weights", "steps", "stable_eta"),
    SvrFit: ("coefficients", "bias", "support", "primal", "dual", "violation"),
    SvmFit: (
        *("multipliers", "bias", "margin", "primal", "dual", "violation", "support"),
        *("weights", "rho"),
    ),
    MulticlassFit: ("support",),
}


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
        is_nested = isinstance(value, Settings)
        flat |= _flat(field, value) if is_nested else {PUBLIC_NAMES.get(field, field): value}
    return flat


def _results(fit: Any) -> dict[str, Any]:
    solved = fit.status == Status.OK
    results = {name: getattr(fit, name) if solved else None for name in _RESULTS[type(fit)]}
    if results.get("weights") is not None:
        results["weights"] = fit.weights.T
    return results


def report(workspace: Workspace, solution: Solution) -> dict[str, Any]:
    fit, inputs = solution.fit, workspace.inputs
    settings = {"task": workspace.task, **_flat("method", workspace.method)}
    if hasattr(fit, "basis"):
        settings |= _flat("basis", fit.basis)
    if "C" in settings and workspace.task == "svm":
        settings["hard_margin"] = math.isinf(settings["C"])
    if not isinstance(fit, MulticlassFit):
        settings.pop("strategy", None)
    settings["inputs"] = workspace.columns[:inputs]
    if workspace.task == "regression":
        settings["targets"] = [workspace.series[k] for k in solution.outputs]
    settings["standardize"] = workspace.scaling is not None
    if workspace.scaling:
        settings |= {name: pair[:inputs] for name, pair in asdict(workspace.scaling).items()}

    result = {"status": str(fit.status), "points": len(solution.rows), "settings": settings}
    if notice := verdict(solution):
        result["message"] = notice.text
    result |= _results(fit)
    if workspace.task == "svm":
        names = np.array(workspace.series, object)
        result["classes"] = names[solution.classes]
        result["predictions"] = names[training_predictions(solution)] if solution.ok else None
        if len(fit.witnesses):
            result["witnesses"] = fit.witnesses
    if isinstance(fit, MulticlassFit):
        names = names[solution.classes]
        result["machines"] = [
            {
                "positive": names[machine.positive],
                "negative": None if machine.negative is None else names[machine.negative],
                "rows": machine.rows,
                "status": str(machine.fit.status),
                **_results(machine.fit),
            }
            for machine in fit.machines
        ]
    return dict(strict(result))


def with_lms(batch: dict[str, Any], run: LmsRun, settings: dict[str, Any]) -> dict[str, Any]:
    """The report of an LMS run, given the report of the batch fit that it approaches."""
    result = {"status": str(run.status), "points": batch["points"]}
    result["settings"] = batch["settings"] | {"method": "lms"} | settings
    result |= _results(run) | {"stable_eta": run.stable_eta, "batch_weights": batch["weights"]}
    if run.status == Status.DIVERGED:
        eta = number(run.stable_eta)
        result["message"] = tr("LMS diverged. It is stable with η = {eta}.", eta=eta)
    return dict(strict(result))
