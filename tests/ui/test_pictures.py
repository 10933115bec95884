"""Exported pictures, and vector files as renderers other than Qt's draw them."""

import io
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QGraphicsView
from shiboken6 import isValid

from playground import PolynomialBasis
from playground.methods import LeastSquares
from playground.ui.export.pictures import Picture
from playground.ui.look.theme import Theme
from tests.scenes import regression, sampled, svm
from tests.user import wait_until

LINE = LeastSquares(PolynomialBasis(1))
CASES = {
    "curve": (regression(), "canvas", (900, 600)),
    "regions": (svm(), "canvas", (900, 600)),
    "panel": (regression(panel="bases"), "panel", (420, 600)),
    "handles": (regression(panel="overfitting"), "panel", (420, 600)),
    "space": (
        regression([0.1, 0.5, 0.9], [-1, 1, 0], method=LINE, panel="geometry"),
        "panel",
        (420, 600),
    ),
    "crowd": (sampled(regression(), "sine", count=3000), "canvas", (900, 600)),
}


def rendered(program, data, suffix):
    command = (
        [program("rsvg-convert")] if suffix == ".svg" else [program("pdftoppm"), "-png", "-r", "96"]
    )
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def blurred(data, size):
    image = Image.open(io.BytesIO(data)).convert("RGB").crop((0, 0, *size))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(3)), float)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_vector_files_look_like_the_png_and_hold_no_bitmap(qapp, program, case, suffix):
    workspace, part, size = CASES[case]
    picture = Picture(workspace, part, size, Theme())
    frame = picture.frame()
    data = picture.encoded(frame, suffix)
    theirs = rendered(program, data, suffix)
    difference = np.abs(blurred(theirs, size) - blurred(picture.encoded(frame, ".png"), size))
    assert difference.mean() < 1.5
    assert np.percentile(difference, 99.9) < 40
    assert b"<image" not in data
    assert b"/Subtype /Image" not in data


def test_a_users_text_stays_text_in_an_svg(qapp):
    names = ('<b>a & "b"</b>', "</text><script>E_RMS</script>")
    picture = Picture(
        svm(columns=names, class_names=("<i>", "\x01&lt;")), "canvas", (900, 600), Theme()
    )
    root = ElementTree.fromstring(picture.encoded(picture.frame(), ".svg"))
    text = "".join(element.text or "" for element in root.iter() if element.tag.endswith("text"))
    assert all(name in text for name in (names[0], "</text><script>", "<i>", "&lt;"))
    assert not [element for element in root.iter() if element.tag.endswith("script")]
    families = {element.get("font-family") for element in root.iter()} - {None}
    assert families
    assert all(family.endswith(", sans-serif") for family in families)


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_a_heat_maps_cells_keep_their_edges_and_colours(qapp, program, suffix):
    picture = Picture(regression(panel="design"), "panel", (420, 600), Theme())
    frame = picture.frame()
    theirs = rendered(program, picture.encoded(frame, suffix), suffix)
    ours = picture.encoded(frame, ".png")
    cells = np.s_[170:450, 80:390]
    difference = np.abs(blurred(theirs, picture.size) - blurred(ours, picture.size))[cells]
    assert np.percentile(difference, 90) < 6
    assert b"DCTDecode" not in picture.encoded(frame, suffix)


def test_a_larger_png_is_the_same_picture_drawn_more_finely(qapp):
    small, large = (Picture(svm(), "canvas", (900 * n, 600 * n), Theme()) for n in (1, 3))
    frame, shrunk = small.frame(), io.BytesIO()
    Image.open(io.BytesIO(large.encoded(frame, ".png"))).reduce(3).save(shrunk, "PNG")
    expected = blurred(small.encoded(frame, ".png"), small.size)
    assert np.percentile(np.abs(blurred(shrunk.getvalue(), small.size) - expected), 99.9) < 25


@pytest.fixture
def painting(user, endless_batches):
    """A user whose copy of the canvas has been begun, and is being painted without end."""
    QGuiApplication.clipboard().setText("before")
    user.keys("Ctrl+Shift+C", settle=False)
    wait_until(lambda: endless_batches)
    return user


def test_the_window_works_while_a_picture_is_painted_and_can_cancel_it(painting):
    user, message = painting, painting.contents.banners.message
    user.press((0.5, 1))
    user.release((0.5, 1))
    wait_until(lambda: len(user.frame.request.workspace.points) == 21)
    wait_until(lambda: message.notice and message.notice.name == "exporting")
    assert not user.window.is_idle
    user.push("cancel_exporting")
    assert QGuiApplication.clipboard().text() == "before"


def test_quitting_anyway_drops_a_half_painted_picture(painting):
    views = [w for w in QApplication.topLevelWidgets() if isinstance(w, QGraphicsView)]
    painting.window.quitting.close_regardless()
    painting.close()
    assert views
    assert not any(map(isValid, views))
