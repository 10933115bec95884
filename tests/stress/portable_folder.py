"""Use a built folder, far from the checkout and with no Python on the path.

python -m tests.stress.portable_folder dist/prml-playground
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from playground.files.bundled import BUNDLED_LESSONS, RESOURCES
from playground.methods import METHODS

ARFF = "@relation r\n@attribute x numeric\n@attribute t numeric\n@data\n0,1\n1,3\n2,2\n"


def run(folder, home):
    program = shutil.which("prml-playground", path=shutil.copytree(folder, home / "한 폴더", True))
    kept = {name: os.environ[name] for name in os.environ if not name.startswith(("PYTHON", "QT"))}

    def call(*words):
        environment = kept | {"PATH": str(home)}
        done = subprocess.run([program, *words], cwd=home, env=environment, capture_output=True)
        assert done.returncode == 0 and b"Traceback" not in done.stderr, (words, done.stderr)
        return done.stdout

    book = openpyxl.Workbook()
    for row in (("x", "t"), (0, 1), (1, 3), (2, 2)):
        book.active.append(row)
    book.save(home / "t.xlsx")
    (home / "t.arff").write_text(ARFF)
    (home / "t.csv").write_text("온도,길이\n0,1\n1,3\n2,2\n", "cp949")
    for name in ("t.xlsx", "t.arff", "t.csv"):
        assert json.loads(call("fit", name))["status"] == "ok"
    tables = {"regression": "mcycle.csv", "svm": "ripley.csv"}
    for method in METHODS:
        table = RESOURCES / "data" / tables[method.task]
        assert json.loads(call("fit", table, "--method", method.kind()))["status"] == "ok"
    for suffix, mark in ((".png", b"PNG"), (".pdf", b"%PDF"), (".svg", b"<svg")):
        call("render", "t.csv", "--output", f"t{suffix}")
        assert mark in (home / f"t{suffix}").read_bytes()[:400]
    # Between them the lessons open every panel.
    steps = call("lessons", "--language", "ko", "--output", "steps").splitlines()
    assert len(steps) == len(list((home / "steps").iterdir())) > len(BUNDLED_LESSONS)
    notices = (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    assert all(name in notices for name in ("LESSER GENERAL PUBLIC", "numpy", "pyqtgraph"))
    print(f"3 tables, {len(METHODS)} methods, 3 kinds of picture and {len(steps)} steps")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(sys.argv[1]).resolve(), Path(scratch))
