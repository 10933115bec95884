"""Draw the guide's picture of each panel, from the first built-in step that opens it.

python -m scripts.draw_panels
"""

from pathlib import Path

from PIL import Image

from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.ui.shell.headless import Studio

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
# The canvas and the panel, without the menus and the sidebar.
CROP = 263, 60, 1280, 693


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    scenes = [step.scene for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    first = {scene.workspace.panel: scene for scene in reversed(scenes) if scene.workspace.panel}
    with Studio((1280, 720), dark=False, language="en") as studio:
        for key, scene in first.items():
            path = IMAGES / f"panel-{key}.png"
            studio.draw_window(scene, path)
            with Image.open(path) as image:
                small = (
                    image.convert("RGB")
                    .crop(CROP)
                    .quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
                )
            small.save(path, optimize=True)


if __name__ == "__main__":
    main()
