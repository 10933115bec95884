"""Installed outside the checkout, the program starts and finds its resources."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works(program, tmp_path, source):
    copy, site = tmp_path / "copy", tmp_path / "site"
    for name in ("playground", "resources"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)
    pip, offline = (
        (sys.executable, "-m", "pip"),
        ("--no-deps", "--no-build-isolation", "--no-index"),
    )
    if source == "wheel":
        call(*pip, "wheel", *offline, "--wheel-dir", tmp_path, copy)
        (package,) = tmp_path.glob("*.whl")
    else:
        author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
        for words in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "test")):
            call(program("git"), *words, cwd=copy)
        package = f"git+{copy.as_uri()}"
    call(*pip, "install", *offline, "--target", site, package)
    shutil.rmtree(copy / "resources")

    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "from playground.files.bundled import RESOURCES; print(RESOURCES)"
    resources = Path(call(sys.executable, "-c", where, **elsewhere).strip())
    assert resources == site / "playground" / "resources"
    assert (resources / "translations" / "playground_ko.qm").is_file()
    real = (
        "from playground.files.opening import *; print([*map(real_sample, REAL_SAMPLES)][-1].task)"
    )
    assert call(sys.executable, "-c", real, **elsewhere).strip() == "svm"
    script = shutil.which("prml-playground", path=site / "bin")
    assert "regression" in call(script, "lessons", **elsewhere)
    (tmp_path / "t.csv").write_text("0,1\n1,3\n2,2\n")
    call(script, "render", "t.csv", "--window", "--output", "window.png", **elsewhere)
    assert (tmp_path / "window.png").stat().st_size > 20_000
