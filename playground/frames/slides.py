"""Which of a frame's pictures and numbers a slide shows."""

from collections.abc import Sequence
from typing import NamedTuple

from playground.frames.frame import Frame, Request, finished_frame
from playground.graphics.figures import Board, Figure, Listing, Plot, Space
from playground.panels.sheet import Sheet
from playground.scene.scene import Scene
from playground.scene.slides import Lead, read_lead
from playground.text import counted, tr

_USUAL_NUMBERS, _FEW_WEIGHTS = 4, 12


class Shown(NamedTuple):
    has_canvas: bool = True
    # Places among the sheet's pictures.
    pictures: tuple[int, ...] = ()
    canvas_leads: bool = False


def shown_pictures(lead: str, sheet: Sheet) -> Shown:
    """A lead that names a picture which the sheet lacks counts as none."""
    pictures = sheet.pictures
    asked = read_lead(lead) if lead else None
    if not pictures:
        return Shown()
    firsts = [sheet.figures[picture[0]] for picture in pictures]
    main = max(
        range(len(firsts)),
        key=lambda n: (
            isinstance(firsts[n], Board),
            not isinstance(firsts[n], Listing),
            firsts[n].height,
        ),
    )
    if asked is None or (asked.picture or 0) >= len(pictures):
        asked = Lead(picture=main, is_alone=sheet.hides_canvas)
    if asked.is_canvas:
        return Shown(True, () if asked.is_alone else (main,), canvas_leads=True)
    chosen = range(len(pictures)) if asked.picture is None else [asked.picture]
    return Shown(not asked.is_alone, tuple(chosen))


def frame_numbers(frame: Frame) -> dict[str, tuple[str, str]]:
    """Every single number by its name in a step, as a caption and a value."""
    values = frame.sheet.values if frame.sheet else ()
    count = len(frame.request.workspace.points)
    return {
        **{f"panel.{n}": pair for n, pair in enumerate(values, 1)},
        **{f"fit.{n}": ("", fact) for n, fact in enumerate(frame.readout.facts, 1)},
        "points": ("", counted("{n} point", "{n} points", count)),
    }


def usual_numbers(frame: Frame, words: str) -> list[str]:
    """For a step that names none: the panel's or else the fit's, first those in its `words`."""
    sheet, weights, found = frame.sheet, frame.readout.weights, frame_numbers(frame)
    source = "panel." if sheet and sheet.values else "fit."
    names = [name for name in found if name.startswith(source)]
    # A single letter would be found in any sentence.
    names.sort(key=lambda name: not (len(found[name][0]) > 1 and found[name][0] in words))
    has_weights = sheet is None and weights is not None and weights.values.size <= _FEW_WEIGHTS
    return [*names[:_USUAL_NUMBERS], *["weights"] * has_weights, "equations" if sheet else "model"]


def shown_numbers(names: Sequence[str], frame: Frame) -> list[tuple[str, str]]:
    found = frame_numbers(frame)
    keys = (key for name in names for key in found if name in (key, key.partition(".")[0]))
    return [found[key] for key in dict.fromkeys(keys)]


def figure_name(figure: Figure) -> str:
    match figure:
        case Plot():
            return figure.title or " / ".join(filter(None, (figure.y.label, figure.x.label)))
        case Space():
            return tr("3D picture")
        case Listing():
            return tr("Table")
        case Board():
            return tr("Derivation")


class SlideChoices(NamedTuple):
    """The values of a step's `lead`, and the entries of its `numbers`, each with its caption."""

    leads: dict[str, str]
    numbers: dict[str, str]


def slide_choices(scene: Scene) -> SlideChoices:
    """This fits the scene and runs its panel's studies, so keep it off the GUI thread."""
    return frame_choices(finished_frame(Request(scene.workspace)))


def frame_choices(frame: Frame) -> SlideChoices:
    sheet = frame.sheet or Sheet()
    pictures = {"canvas": tr("Canvas")} if sheet.pictures else {}
    for n, picture in enumerate(sheet.pictures, 1):
        pictures[f"panel.{n}"] = f"{n}. {figure_name(sheet.figures[picture[0]])}"
    if len(sheet.pictures) > 1:
        pictures["panel"] = tr("All the panel's pictures")
    alone = {f"{key} alone": tr("{picture}, alone", picture=name) for key, name in pictures.items()}
    numbers = {name: caption or value for name, (caption, value) in frame_numbers(frame).items()}
    if frame.readout.weights:
        numbers["weights"] = tr("Weights")
    numbers["model"] = tr("The model's equations")
    if sheet.equations:
        numbers["equations"] = tr("The panel's equations")
    return SlideChoices({"": tr("Automatic"), **pictures, **alone}, numbers)
