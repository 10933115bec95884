"""Bring the Korean catalogue up to date with the source and the lessons, and compile it.

    python -m scripts.translations

Translate what is new with Qt Linguist (`pyside6-linguist`), then run this again.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playground.files.opening import bundled_lesson

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "resources" / "translations" / "playground_ko.ts"
# How many leading arguments of each function in playground.text are texts.
MARKERS = {"tr": 1, "translatable": 1, "counted": 2}


def marked_arguments() -> Iterator[tuple[Path, ast.expr]]:
    for path in sorted((ROOT / "playground").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                for argument in node.args[: MARKERS.get(node.func.id, 0)]:
                    yield path, argument


def source_texts() -> dict[str, str]:
    """Each text to translate, with where it is first used."""
    texts: dict[str, str] = {}
    for path, argument in marked_arguments():
        choices = (
            [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]
        )
        for choice in choices:
            if isinstance(choice, ast.Constant) and isinstance(choice.value, str):
                texts.setdefault(choice.value, path.relative_to(ROOT / "playground").as_posix())
    for path in sorted((ROOT / "resources" / "lessons").glob("*.json")):
        lesson = bundled_lesson(path.stem)
        words = (text for step in lesson.steps for text in step.texts)
        for text in filter(None, (lesson.title, *words)):
            texts.setdefault(text, f"lessons/{path.name}")
    return texts


def main() -> None:
    tools = Path(sys.executable).parent
    # lupdate reads neither our marker functions nor lessons, so it is given a plain list of both.
    calls = (
        f'#: {place}\nQT_TRANSLATE_NOOP("playground", {json.dumps(text, ensure_ascii=False)})\n'
        for text, place in source_texts().items()
    )
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "texts.py")
        listing.write_text("".join(calls), "utf-8")
        options = "-no-obsolete -locations none -source-language en -target-language ko -no-sort"
        update = [tools / "pyside6-lupdate", *options.split(), listing, "-ts", CATALOGUE]
        subprocess.run(update, check=True)
    subprocess.run([tools / "pyside6-lrelease", "-nounfinished", CATALOGUE], check=True)


if __name__ == "__main__":
    main()
