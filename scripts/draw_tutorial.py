"""Draw the tutorial's pictures, each of the window as its step leaves it.

python -m scripts.draw_tutorial
"""

from playground.files.opening import bundled_lesson
from playground.scene.edits import first_scene, set_value
from playground.scene.pins import toggle_pin
from playground.ui.shell.headless import Studio
from scripts.pictures import IMAGES, WINDOW, shrink

PREDICTION_STEP = 6


def main() -> None:
    first = first_scene()
    wild = set_value(toggle_pin(first.regression), ("method", "basis", "degree"), 12)
    scenes = {
        "start": first,
        "overfitting": first.showing(wild.but(panel="overfitting")),
        "classification": first.showing(first.svm.but(panel="multipliers")),
    }
    with Studio(WINDOW, dark=False, language="en") as studio:
        for name, scene in scenes.items():
            studio.draw_window(scene, IMAGES / f"tutorial-{name}.png")
        studio.draw_window(first, gallery := IMAGES / "tutorial-gallery.png")
        studio.window(first).exploring.toggled.emit()
        studio.draw_window(first, gallery)
        lesson = bundled_lesson("regression")
        studio.draw_step(lesson, PREDICTION_STEP - 1, IMAGES / "tutorial-lesson.png", True)
    for path in IMAGES.glob("tutorial-*.png"):
        shrink(path)


if __name__ == "__main__":
    main()
