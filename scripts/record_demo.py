"""Record the README's animation from the real window. Needs Xvfb and xdotool.

python -m scripts.record_demo
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageGrab

from playground import GaussianBasis
from playground.files import documents
from playground.methods import LeastSquares
from playground.scene import edits
from scripts.pictures import IMAGES
from tests.display import virtual_display

POINTER = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
FRAMES_IN_A_DRAG = 36


def record(display: str, folder: Path) -> list[Image.Image]:
    scene = edits.first_scene()
    bumps = LeastSquares(GaussianBasis(7, 0.1, (0, 1)), lam=0.02)
    scene = scene.showing(scene.regression.but(method=bumps, panel="bases"))
    scene = scene.showing(scene.svm.but(panel="multipliers"))
    (folder / "demo.json").write_bytes(documents.encode(scene))
    env = os.environ | {"DISPLAY": display, "PRML_PLAYGROUND_HOME": str(folder)}
    frames = []

    def xdotool(words: str) -> None:
        subprocess.run(["xdotool", *words.split()], env=env, check=True, capture_output=True)

    def drag_in_a_loop(x: int, y: int, across: int, down: int) -> None:
        xdotool(f"mousemove {x} {y} mousedown 1")
        for n in range(FRAMES_IN_A_DRAG):
            turn = 2 * math.pi * n / FRAMES_IN_A_DRAG
            at = round(x + across * math.sin(turn)), round(y + down * (1 - math.cos(turn)) / 2)
            xdotool(f"mousemove {at[0]} {at[1]} sleep 0.1")
            frames.append(ImageGrab.grab(xdisplay=display).convert("RGB"))
            arrow = [(at[0] + dx, at[1] + dy) for dx, dy in POINTER]
            ImageDraw.Draw(frames[-1]).polygon(arrow, fill="black", outline="white")
        xdotool("mouseup 1")

    command = [sys.executable, "-m", "playground", folder / "demo.json", "--language", "en"]
    with subprocess.Popen(command, env=env) as app:
        xdotool("search --sync --onlyvisible --name demo.json windowmove 0 0 windowfocus")
        time.sleep(3)
        drag_in_a_loop(596, 341, 45, 125)
        xdotool("key ctrl+1 sleep 2")
        drag_in_a_loop(608, 443, 50, -280)
        app.terminate()
    return frames


def main() -> None:
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        frames = [
            frame.resize((960, 540), Image.LANCZOS) for frame in record(display, Path(folder))
        ]
    # One palette for all, so that what stands still costs nothing.
    both = Image.new("RGB", (960, 1080))
    both.paste(frames[0])
    both.paste(frames[-1], (0, 540))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / "drag.gif", save_all=True, append_images=rest, duration=70, loop=0)


if __name__ == "__main__":
    main()
