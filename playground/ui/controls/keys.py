"""Shortcuts that work, and are named, in each platform's way."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QKeySequence

# The standard two-set layout. While it is on, macOS reports a letter's key as its Hangul.
_HANGUL = str.maketrans(
    "QWERTYUIOPASDFGHJKLZXCVBNM", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"
)
_LETTER = re.compile(r"(Shift\+)?[A-Z]")
_CHORD = re.compile(r"(?<![A-Za-z])((Ctrl|Shift|Alt)\+)+(Return|Backspace|[A-Z0-9])(?![A-Za-z])")


def shortcuts(keys: Sequence[str]) -> list[QKeySequence]:
    in_hangul = [key[:-1] + key[-1].translate(_HANGUL) for key in keys if _LETTER.fullmatch(key)]
    return [QKeySequence(key) for key in (*keys, *in_hangul)]


def key_name(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def with_native_keys(text: str) -> str:
    """On a Mac, the Ctrl+A in a text is ⌘A."""
    return _CHORD.sub(lambda chord: key_name(QKeySequence(chord[0])), text)
