"""Every benchmark, as Markdown tables: ./run benchmark [PART ...]"""

import os
import shutil
import subprocess
import sys
from contextlib import nullcontext

from tests.display import virtual_display

PARTS = ("svm", "regression", "rivals", "evaluation", "dragging", "program", "marking")

needs_display = sys.platform == "linux" and not os.environ.get("DISPLAY") and shutil.which("Xvfb")
with virtual_display() if needs_display else nullcontext() as display:
    env = os.environ | ({"DISPLAY": display} if display else {})
    for part in sys.argv[1:] or PARTS:
        print(f"\n## {part}\n", flush=True)
        # A process each, so that the peers' threads and memory never weigh on the window.
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{part}"], env=env, check=True)
