"""The program in a real X window, driven from outside, killed, and started again."""

import os
import subprocess
import sys
import time

import pytest

from playground.files import documents
from tests.display import virtual_display


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="needs X11")
def test_a_clicked_point_comes_back_after_a_kill(program, tmp_path):
    program("Xvfb")
    autosave = tmp_path / "autosave" / "window-1.scene"

    def points():
        return (
            len(documents.decode(autosave.read_bytes()).regression.points)
            if autosave.exists()
            else 0
        )

    with virtual_display() as display:
        env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        env["PRML_PLAYGROUND_HOME"] = str(tmp_path)

        def xdotool(words):
            done = subprocess.run(
                [program("xdotool"), *words.split()], env=env, capture_output=True
            )
            return done.stdout.decode()

        for x, expected, is_killed in ((900, 21, True), (1000, 22, False)):
            command = [sys.executable, "-m", "playground"]
            with subprocess.Popen(command, env=env, stderr=subprocess.PIPE) as app:
                try:
                    search = f"search --onlyvisible --all --pid {app.pid} --name Playground"
                    window = eventually(lambda search=search: xdotool(search)).split()[0]
                    xdotool(f"windowfocus --sync {window} sleep 0.5")
                    xdotool(f"mousemove --window {window} {x} 260 click 1")
                    eventually(lambda expected=expected: points() == expected)
                    if not is_killed:
                        xdotool("key ctrl+q")
                        assert app.wait(30) == 0
                        assert b"Traceback" not in app.stderr.read()
                finally:
                    app.kill()
