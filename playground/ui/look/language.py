"""English or Korean."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase

from playground.files.bundled import RESOURCES
from playground.text import install_translator

CONTEXT = "playground"
NO_KOREAN_FONT = (
    "No Korean font is installed, so the window stays in English. On Debian or Ubuntu, run "
    "“sudo apt-get install fonts-noto-cjk”; elsewhere install Noto Sans KR. Then start again."
)


def system_language() -> str:
    known = (name[:2] for name in QLocale.system().uiLanguages() if name[:2] in ("en", "ko"))
    return next(known, "en")


def has_korean_font() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.Korean))


@cache
def _korean() -> tuple[QTranslator, QTranslator]:
    ours, qts = QTranslator(), QTranslator()
    ours.load(str(RESOURCES / "translations" / "playground_ko.qm"))
    qts.load("qtbase_ko", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qts


@cache
def _in_korean(source: str) -> str:
    return _korean()[0].translate(CONTEXT, source) or source


def use_language(code: str) -> bool:
    """Returns False if Korean was asked for but could only be drawn as boxes."""
    is_korean = code == "ko" and has_korean_font()
    install_translator(_in_korean if is_korean else str)
    if is_korean:
        QCoreApplication.installTranslator(_korean()[1])
    elif _korean.cache_info().currsize:
        QCoreApplication.removeTranslator(_korean()[1])
    return is_korean or code != "ko"
