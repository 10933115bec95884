"""The commands that draw. They need Qt, but no display."""

import argparse
import sys
from pathlib import Path

from playground.cli.loading import load
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson, is_bundled, read_lesson
from playground.files.report import explanation
from playground.files.saving import write_atomically
from playground.frames.predicted import positions
from playground.methods.base.verdict import Verdict
from playground.panels import check_panels
from playground.scene.edits import fit_view
from playground.scene.lesson import Lesson
from playground.scene.places import place_inputs
from playground.solutions import solve
from playground.solutions.predictions import predict
from playground.system import check_libraries
from playground.text import one_line, tr


def render(arguments: argparse.Namespace) -> bool:
    """Returns whether the fit has a solution. The picture is written either way."""
    scene, _, notes = load(arguments)
    if arguments.predict is not None:
        workspace = scene.workspace
        places = positions(predict(solve(workspace.problem), place_inputs(workspace)))
        if not workspace.view.holds(places):
            scene = scene.showing(fit_view(workspace, also=places))
    if arguments.panel is not None:
        scene = scene.showing(scene.workspace.but(panel=arguments.panel))
        check_panels(scene.workspace)
    needs_panel = arguments.only_panel or arguments.with_panel or arguments.formula == "panel"
    if needs_panel and not scene.workspace.panel:
        raise ValueError("No panel is open. Name one with --panel.")
    words = arguments.title, arguments.caption, arguments.formula, arguments.legend
    if arguments.window and any(words):
        raise ValueError("--title, --caption, --formula and --legend do not go with --window.")
    check_libraries(for_display=False)
    from playground.ui.export.pictures import Lettering, Part
    from playground.ui.shell.headless import Studio

    with Studio(arguments.size, arguments.theme == "dark", arguments.language) as studio:
        if arguments.window:
            frame = studio.draw_window(scene, arguments.output)
        else:
            part: Part = "panel" if arguments.only_panel else "canvas"
            lettering = Lettering(
                arguments.title or "",
                arguments.caption,
                arguments.formula or "all",
                arguments.legend or "below",
            )
            frame = studio.draw_part(
                scene, "both" if arguments.with_panel else part, arguments.output, lettering
            )
    if notes:
        print("prml-playground:", *notes, file=sys.stderr)
    verdict = (
        frame.solution.verdict if frame.solution else frame.notice and Verdict(frame.notice.text)
    )
    if verdict:
        print("prml-playground:", explanation(scene.workspace, verdict), file=sys.stderr)
    return verdict is None


def _write_handout(arguments: argparse.Namespace, lesson: Lesson) -> None:
    if arguments.file is None:
        names = ", ".join(BUNDLED_LESSONS)
        raise ValueError(f"--handout needs a lesson: a file, or one of {names}.")
    if arguments.handout.suffix.lower() != ".pdf":
        raise ValueError("A handout's name must end in .pdf.")
    check_libraries(for_display=False)
    from playground.ui.export.handout.writer import paint_handout
    from playground.ui.export.painting import at_once
    from playground.ui.shell.headless import Studio

    with Studio(arguments.size, False, arguments.language):
        lesson = lesson.worded(tr) if is_bundled(arguments.file) else lesson
        write_atomically(arguments.handout, at_once(paint_handout(lesson)))


def lessons(arguments: argparse.Namespace) -> None:
    file: Path | None = arguments.file
    if file is None:
        found = {name: bundled_lesson(name) for name in BUNDLED_LESSONS}
    else:
        found = {file.stem: read_lesson(file)}
    if arguments.handout is not None:
        _write_handout(arguments, next(iter(found.values())))
        if arguments.output is None:
            return
    if arguments.output is None:
        for name, lesson in found.items():
            print(one_line(f"{name}: {lesson.title}"))
            for number, step in enumerate(lesson.steps, 1):
                print(one_line(f"{number:4}  {step.title}"))
        return
    check_libraries(for_display=False)
    from playground.ui.shell.headless import Studio

    try:
        arguments.output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"The output folder cannot be made: {error.strerror}.") from None
    with Studio(arguments.size, arguments.theme == "dark", arguments.language) as studio:
        for name, lesson in found.items():
            for index in range(len(lesson.steps)):
                path = arguments.output / f"{name}-{index + 1:02}.png"
                studio.draw_step(lesson, index, path, file is None or is_bundled(file))
                print(one_line(str(path)))
