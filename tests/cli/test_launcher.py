"""Starting without a console."""

import re
import sys
import tempfile
from pathlib import Path

import pytest

from playground import cli
from playground.cli import launcher


@pytest.fixture
def shown(monkeypatch, tmp_path):
    """The messages of a program that has no streams, as under pythonw."""
    messages = []
    monkeypatch.setattr(launcher, "_show", messages.append)
    monkeypatch.setattr(launcher, "faulthandler", NoHandler())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return messages


class NoHandler:
    """pytest has its own."""

    enable = disable = staticmethod(lambda *_: None)


def start(monkeypatch, main, *words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["prml-playground", *words])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return main()


def test_a_command_needs_no_streams(monkeypatch):
    assert start(monkeypatch, cli.main, "lessons") == 0
    assert start(monkeypatch, cli.main, "fit", "absent.csv") == 2


def test_a_failure_is_shown_with_the_place_of_its_log(monkeypatch, shown):
    monkeypatch.setattr("playground.system.check_display", lambda: __import__("Qt_설치"))
    assert start(monkeypatch, launcher.main) == 2
    (message,) = shown
    assert "No module named 'Qt_설치'" in message
    log = Path(re.search("The details are in (.*)", message)[1])
    assert log.read_text("utf-8").startswith("Traceback")


def test_a_refusal_is_shown_too(monkeypatch, shown):
    assert start(monkeypatch, launcher.main, "--colour") == 2
    assert "unrecognized arguments: --colour" in shown[0]


def test_a_good_run_leaves_no_log(monkeypatch, shown, tmp_path):
    monkeypatch.setattr(cli, "_run", lambda *_: 0)
    assert start(monkeypatch, launcher.main) == 0
    assert not shown and not list(tmp_path.iterdir())
