"""Korean beside mathematics: which font draws each letter, and where a line may end."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QTextDocument, QTextLayout
from PySide6.QtWidgets import QGraphicsTextItem, QGraphicsView, QToolTip, QWidget

from playground.ui.drawing.text import as_html
from playground.ui.look.language import has_korean_font
from playground.ui.look.theme import Theme
from scripts.translations import ROOT
from tests.scenes import svm

SYMBOLS = "‖√−≥≤±×→∞²₀ₙⱼᵀ†′λΦ“”(1"
SENTENCE = "정밀도는 β_ML이고, “정규화”를 높이면 ‖w‖가 줄어 식 (3.28)의 y(x)는 평평해집니다."


@pytest.fixture(autouse=True)
def korean_font(qapp):
    if not has_korean_font():
        pytest.skip("no Korean font is installed")


def family_of_last_letter(text, font):
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    (run,) = layout.glyphRuns(len(text) - 1, 1)
    return run.rawFont().familyName()


def changed_by_hangul(font):
    return [
        symbol
        for symbol in SYMBOLS
        if family_of_last_letter(f"가 {symbol}", font) != family_of_last_letter(f"w {symbol}", font)
    ]


def test_a_symbol_keeps_its_font_after_hangul_throughout_the_window(user):
    user.start_from(svm(panel="distance"))
    items = [item for view in user.window.findChildren(QGraphicsView) for item in view.items()]
    texts = [item for item in items if isinstance(item, QGraphicsTextItem)]
    assert texts
    owners = [QToolTip, *texts, *user.window.findChildren(QWidget)]
    fonts = {owner.font().key(): owner.font() for owner in owners}
    assert {key: changed_by_hangul(font) for key, font in fonts.items()} == {k: [] for k in fonts}


def test_korean_wraps_between_words():
    """Unicode's own rule would break between any two syllables."""
    document = QTextDocument()
    document.setDefaultFont(Theme().font())
    document.setHtml(as_html(SENTENCE))
    for width in range(120, 300, 7):
        document.setTextWidth(width)
        document.size()
        layout, text = document.firstBlock().layout(), document.toPlainText()
        starts = [layout.lineAt(n).textStart() for n in range(1, layout.lineCount())]
        assert {text[start - 1] for start in starts} == {" "}


def test_the_command_line_draws_every_symbol_in_one_font(tmp_path):
    """In a process of its own, where no window has set the application's font."""
    table, picture = tmp_path / "table.csv", tmp_path / "picture.svg"
    table.write_text("x,y,t\n0,0,가 ‖w‖\n1,1,나\n", "utf-8")
    flags = ["--task", "svm", "--output", picture]
    subprocess.run([sys.executable, ROOT / "main.py", "render", table, *flags], check=True)
    texts = [text for text in ElementTree.parse(picture).iter() if "‖" in (text.text or "")]
    assert sum(text.text.count("‖") for text in texts) == 2
    assert {text.get("font-family") for text in texts} == {f"{Theme().font().family()}, sans-serif"}
