"""Draw the guide's picture of each panel, from the first built-in step that opens it.

python -m scripts.draw_panels
"""

from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.ui.shell.headless import Studio
from scripts.pictures import IMAGES, WINDOW, shrink

# The canvas and the panel, without the menus and the sidebar.
CROP = 263, 60, 1280, 693


def main() -> None:
    scenes = [step.scene for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    first = {scene.workspace.panel: scene for scene in reversed(scenes) if scene.workspace.panel}
    with Studio(WINDOW, dark=False, language="en") as studio:
        for key, scene in first.items():
            path = IMAGES / f"panel-{key}.png"
            studio.draw_window(scene, path)
            shrink(path, CROP)


if __name__ == "__main__":
    main()
