"""Vector files, as renderers other than Qt's draw them."""

import io
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

from playground.ui.pictures import Picture
from playground.ui.theme import Theme
from tests.scenes import regression, svm

CASES = {
    "curve": (regression(), "canvas", (900, 600)),
    "regions": (svm(), "canvas", (900, 600)),
    "panel": (regression(panel="bases"), "panel", (420, 600)),
}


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
    command = (
        [program("rsvg-convert")] if suffix == ".svg" else [program("pdftoppm"), "-png", "-r", "96"]
    )
    theirs = subprocess.run(command, input=data, capture_output=True, check=True).stdout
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
