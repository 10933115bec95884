"""Kill a process while it saves: the file must be the old one or the new one.

python -m tests.stress.killed_saves COUNT
"""

import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

SIZE = 3_000_000
SAVER = f"""
import itertools, pathlib, sys
from playground.files.saving import write_atomically
for n, content in enumerate(itertools.cycle([b"a" * {SIZE}, b"b" * {SIZE}])):
    write_atomically(pathlib.Path(sys.argv[1]), content)
    if n == 0:
        print(flush=True)
"""


def run(count):
    rng, found = random.Random(0), Counter()
    for _ in range(count):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "scene.json")
            with subprocess.Popen(
                [sys.executable, "-c", SAVER, path], stdout=subprocess.PIPE
            ) as saver:
                saver.stdout.readline()
                time.sleep(rng.uniform(0, 0.03))
                saver.kill()
            data = path.read_bytes()
            assert data in (b"a" * SIZE, b"b" * SIZE)
            found[
                "killed in mid-save" if len([*Path(folder).iterdir()]) > 1 else "between saves"
            ] += 1
    return found


if __name__ == "__main__":
    print(dict(run(int(sys.argv[1]))))
