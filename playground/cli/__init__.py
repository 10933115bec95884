"""The command line."""

import argparse
import gc
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from playground.text import one_line

SOLVED, NO_SOLUTION, BAD_INPUT = 0, 1, 2
# What a shell reports of any program whose reader, such as head, has had enough.
CLOSED_PIPE = 141
_COMMANDS = ("fit", "render", "lessons", "check")
_OTHER_COMMANDS = """commands, each with its own --help:
  fit FILE [SETTINGS]                   print the fit as JSON
  render FILE [SETTINGS] --output OUT   write a picture
  lessons [--output DIR]                list the lessons, or draw every step
  lessons LESSON --handout FILE.pdf     write a lesson for paper
  check LESSON HANDIN...                mark hand-ins, as CSV"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, allow_abbrev=False)
        # So that -1e3 is a number, not a flag.
        self._negative_number_matcher = re.compile(r"-(\.?\d|inf)")

    def error(self, message: str) -> NoReturn:
        raise ValueError(message)

    def print_help(self, file: object = None) -> None:
        # argparse would hide a failure to write.
        print(self.format_help(), end="", flush=True)


def _size(text: str) -> tuple[int, int]:
    try:
        width, height = map(int, text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise argparse.ArgumentTypeError("give it as WIDTHxHEIGHT, such as 1280x720") from None
    return width, height


def _parser(command: str | None) -> _Parser:
    parser = _Parser(f"prml-playground {command or ''}".strip())
    if command is None:
        parser.description, parser.epilog = "Open the PRML Playground window.", _OTHER_COMMANDS
        parser.formatter_class = argparse.RawDescriptionHelpFormatter
        parser.add_argument("file", nargs="?", type=Path, help="a table, a scene or a lesson")
    elif command == "check":
        from playground.cli.check import add_arguments

        add_arguments(parser)
    elif command == "lessons":
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            help="a lesson's file or built-in name; otherwise all built-in",
        )
        parser.add_argument("--output", type=Path, metavar="DIR", help="draw every step into DIR")
        parser.add_argument("--handout", type=Path, metavar="FILE.pdf", help="print the lesson")
    else:
        # Imported late, like all below, so that the window starts without it.
        from playground.cli.settings import add_flags

        parser.add_argument("file", type=Path, help="a table or a saved scene")
        add_flags(parser, with_lms=command == "fit")
    if command == "render":
        parser.add_argument("--output", type=Path, required=True, help="a .png, .pdf or .svg file")
        parser.add_argument("--panel", metavar="KEY", help="open this panel")
        part = parser.add_mutually_exclusive_group()
        part.add_argument("--window", action="store_true", help="draw the whole window")
        part.add_argument("--only-panel", action="store_true", help="draw the open panel alone")
        part.add_argument("--with-panel", action="store_true", help="draw canvas and panel")
        parser.add_argument("--title", metavar="TEXT", help="write this above the picture")
        parser.add_argument("--caption", action="store_true", help="write the settings below it")
        parser.add_argument("--formula", choices=("all", "model", "panel", "none"))
        parser.add_argument("--legend", choices=("below", "above", "none"))
    if command in ("render", "lessons"):
        parser.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
        parser.add_argument("--theme", choices=("light", "dark"), default="light")
    if command not in ("fit", "check"):
        parser.add_argument("--language", choices=("en", "ko"))
    return parser


def _fit(arguments: argparse.Namespace) -> int:
    from playground.cli import settings
    from playground.cli.loading import load
    from playground.files.report import lms_report, report
    from playground.solutions import solve

    scene, skipped_lines, notes = load(arguments)
    solution = solve(scene.workspace.problem)
    result = report(scene.workspace, solution)
    if lms := settings.lms_settings(arguments):
        from playground.models.regression import RegressionFit, run_lms

        fit = solution.fit
        assert isinstance(fit, RegressionFit)
        learn = partial(
            run_lms, fit.x, fit.t, fit.basis, lam=fit.lam, penalize_bias=fit.penalize_bias
        )
        lms["eta"] = lms["eta"] or learn(eta=1, steps=0).stable_eta
        result = lms_report(scene.workspace, solution, learn(**lms), lms)
    result |= {"skipped_lines": skipped_lines, "notes": notes}
    fields = (f" {json.dumps(k)}: {json.dumps(v, allow_nan=False)}" for k, v in result.items())
    print("{\n" + ",\n".join(fields) + "\n}")
    return SOLVED if result["status"] == "ok" else NO_SOLUTION


def _run(command: str | None, arguments: argparse.Namespace) -> int:
    if command == "fit":
        return _fit(arguments)
    if command == "check":
        from playground.cli.check import check

        check(arguments)
        return SOLVED
    if command is None:
        from playground.system import check_display

        check_display()
        # The window collects garbage by itself, and there is none to find during its imports.
        gc.disable()
        from playground.ui.shell.application import run_window

        return run_window(arguments.file, arguments.language)
    from playground.cli import pictures

    if command == "lessons":
        pictures.lessons(arguments)
        return SOLVED
    return SOLVED if pictures.render(arguments) else NO_SOLUTION


def _discard_output() -> None:
    """Python would try a stream that has failed once more on its way out."""
    sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As on stderr: a console in cp949 or cp1252 lacks some of the book's symbols.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    command = words.pop(0) if words and words[0] in _COMMANDS else None
    try:
        status = _run(command, _parser(command).parse_args(words))
        # Unlike sys.stdout.flush, this allows for pythonw, which has no such stream.
        print(end="", flush=True)
        return status
    except BrokenPipeError:
        _discard_output()
        return CLOSED_PIPE
    except (ValueError, OSError) as error:
        if isinstance(error, OSError):
            _discard_output()
        print("prml-playground:", *one_line(str(error)).split(), file=sys.stderr)
        return BAD_INPUT
