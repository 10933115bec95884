"""The window, started from an icon. There is no console, so a failure is logged and shown."""

import faulthandler
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from playground import cli

_TITLE = "PRML Playground"
_ERROR_ICON = 0x10
_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def _show(message: str) -> None:
    """Without Qt, which may be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        commands = (
            ["osascript", "-e", _ALERT, _TITLE, message],
            ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={message}"],
            ["kdialog", "--title", _TITLE, "--error", message],
            ["xmessage", "-center", message],
        )
        if command := next((words for words in commands if shutil.which(words[0])), None):
            subprocess.run(command, check=False)
        print(message, file=sys.stderr)


def main() -> int:
    handle, name = tempfile.mkstemp(prefix="prml-playground-", suffix=".log")
    with (
        os.fdopen(handle, "w", buffering=1, encoding="utf-8", errors="backslashreplace") as stream,
        redirect_stdout(stream),
        redirect_stderr(stream),
    ):
        faulthandler.enable(stream)
        try:
            status = cli.main()
        except Exception:
            traceback.print_exc()
            status = cli.BAD_INPUT
        finally:
            faulthandler.disable()
    log = Path(name)
    lines = log.read_text("utf-8", "replace").splitlines()
    if not lines:
        log.unlink()
    elif status:
        _show(f"{_TITLE} could not start.\n\n{lines[-1]}\n\nThe details are in {log}")
    return status
