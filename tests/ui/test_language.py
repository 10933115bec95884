import ast
import re
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel

from playground.text import tr
from playground.ui.look import language
from scripts.translations import CATALOGUE, marked_arguments, source_texts

HANGUL = re.compile("[가-힣]")


@pytest.fixture
def korean(qapp, monkeypatch):
    monkeypatch.setattr(language, "has_korean_font", lambda: True)
    yield
    language.use_language("en")


def catalogue():
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {
        message.findtext("source"): message.findtext("translation")
        for message in messages
        if message.find("translation").get("type") is None
    }


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_text_is_translated_with_the_same_fields():
    translated = catalogue()
    assert [text for text in source_texts() if not translated.get(text)] == []
    assert translated.keys() == source_texts().keys()
    for source, translation in translated.items():
        assert fields(source) == fields(translation), source
        assert HANGUL.search(translation) or len(re.findall("[a-z]{4,}", source)) < 2, source


def test_no_text_is_put_together_before_it_is_translated():
    glued = (ast.JoinedStr, ast.BinOp)
    assert [
        f"{path.name}:{node.lineno}" for path, node in marked_arguments() if isinstance(node, glued)
    ] == []


def test_the_compiled_catalogue_is_current(korean):
    language.use_language("ko")
    assert {source: tr(source) for source in catalogue()} == catalogue()


def test_the_menu_changes_the_language_and_keeps_the_work(korean, new_user):
    user = new_user()
    user.click((0.5, 1))
    user.open_panel("bases")
    scene = user.store.scene
    user.menu("language_ko")
    assert user.store.scene == scene
    assert HANGUL.search(user.sheet.lesson)
    assert HANGUL.search(user.contents.status.facts)
    for kind in (QLabel, QAbstractButton, QAction):
        for item in user.window.findChildren(kind):
            words = re.findall("[A-Za-z]{5,}", re.sub("<[^>]*>", "", item.text()))
            assert set(words) <= {"English", "Korean", "Python", "LIBSVM"}, item.text()
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert len(user.workspace.points) == 20
    user.close()
    assert HANGUL.search(new_user().contents.status.facts)


@pytest.mark.parametrize(
    ("locale", "expected"), [("ko_KR", "ko"), ("en_GB", "en"), ("de_DE", "en")]
)
def test_the_system_language_is_followed(monkeypatch, locale, expected):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale(locale))
    assert language.system_language() == expected


def test_without_a_korean_font_it_says_how_to_get_one(user, monkeypatch):
    monkeypatch.setattr(language, "has_korean_font", lambda: False)
    user.menu("language_ko")
    assert "apt-get install fonts-noto-cjk" in user.message.text
    assert not HANGUL.search(user.contents.status.facts)
