import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # There this platform has no fonts of its own.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def public_data():
    """The folder of public tables beside the checkout, which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public tables are absent")
    return folder


@pytest.fixture
def new_user(qtbot, tmp_path):
    """Opens windows that share one home folder. A leaked window or thread fails the test."""
    from PySide6.QtWidgets import QApplication
    from shiboken6 import isValid

    from playground.ui.look.language import use_language
    from tests.user import User

    threads, users = set(threading.enumerate()), []
    windows = set(QApplication.topLevelWidgets())

    def open_window(**options):
        users.append(User(**{"home": tmp_path / "home", **options}))
        return users[-1]

    yield open_window
    for user in users:
        if isValid(user.window):
            user.window.quitting.close_regardless()
            user.close()
    use_language("en")
    assert set(threading.enumerate()) <= threads
    assert set(QApplication.topLevelWidgets()) <= windows


@pytest.fixture
def user(new_user):
    return new_user(home=None)


@pytest.fixture
def program():
    """Finds a system program. Without it a test skips, except in CI."""

    def find(name):
        found = shutil.which(name)
        if not found and not os.environ.get("CI"):
            pytest.skip(f"{name} is not installed")
        assert found, f"{name} is not installed"
        return found

    return find
