"""python -m scripts.portable [OUTPUT]: build OUTPUT/prml-playground, by default in dist."""

import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
output = Path(sys.argv[1]) if sys.argv[1:] else HERE.parents[1] / "dist"
with tempfile.TemporaryDirectory() as scratch:
    places = ["--distpath", str(output), "--workpath", scratch]
    PyInstaller.__main__.run(
        [str(HERE / "folder.spec"), "--noconfirm", "--log-level=WARN", *places]
    )
folder = output / "prml-playground"
files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
print(f"{folder}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB")
