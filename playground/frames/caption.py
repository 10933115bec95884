"""The settings behind a figure, in words."""

from collections.abc import Iterator

from playground.frames.frame import Frame
from playground.models.parameters import Settings
from playground.scene.samples import Kinship
from playground.scene.scene import Workspace
from playground.scene.tuning import in_words, walk
from playground.text import counted, number, subscript, tr

_DIGITS, _MOST_WEIGHTS = 4, 24


def _settings(settings: Settings, but: tuple[str, ...] = ()) -> Iterator[str]:
    for path, parameter, value in walk(settings):
        if value is not None and path[-1] not in but:
            name, written = in_words(parameter, value, _DIGITS)
            if written:
                yield f"{name}: {written}" if name else written


def _data(workspace: Workspace) -> list[str]:
    words = [counted("{n} point", "{n} points", len(workspace.points))]
    if held_out := int(workspace.points.held_out.sum()):
        words.append(tr("{n} held out", n=f"{held_out:,}"))
    # A sample's settings describe only points that it made.
    if workspace.kinship is Kinship.ALL:
        words += _settings(workspace.sample, but=("count", "outputs", "classes"))
    return words


def caption(frame: Frame) -> str:
    """The method with its settings, the data, and what the status line says of the fit."""
    workspace, solution = frame.request.workspace, frame.solution
    # What was left to the data is filled in, unless that is the answer which the panel hides.
    is_shown = solution and solution.ok and not (frame.sheet and frame.sheet.hides_fit)
    method = solution.settings if solution and is_shown else workspace.method
    model = [tr(method.title), *_settings(method, but=("strategy",) * (len(workspace.series) <= 2))]
    model += [tr("standardised")] * workspace.problem.scaling.standardizes
    groups = model, _data(workspace), frame.readout.facts
    return " ".join(", ".join(group) + "." for group in groups if group)


def weight_lines(frame: Frame) -> Iterator[str]:
    """One for each row of the strip under the canvas, if they are one output's and few."""
    weights = frame.readout.weights
    if weights is None or weights.values.size > _MOST_WEIGHTS or len(set(weights.colours)) > 1:
        return
    for values, name, digits in zip(weights.values, weights.captions, weights.digits, strict=True):
        each = (
            f"w{subscript(j)} = {number(w, digits or 3)}" for j, w in enumerate(values.tolist())
        )
        yield ", ".join(each) + (f" ({name})." if name else ".")
