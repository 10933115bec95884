import os
import subprocess
import sys

import pytest


def run(words, encoding="utf-8", stdout=subprocess.PIPE):
    command = [sys.executable, "-m", "playground", *words.split()]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment)


@pytest.mark.parametrize("encoding", ["cp949", "cp1252"])
@pytest.mark.parametrize(
    ("words", "ending"),
    [("fit --help", "--order"), ("render --help", "--theme"), ("lessons", "svm:")],
)
def test_output_survives_a_narrow_encoding(words, ending, encoding):
    done = run(words, encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert ending in done.stdout.decode(encoding)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize("words", ["lessons", "--help"])
def test_a_reader_that_has_left_is_no_error_to_report(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = run(words, stdout=pipe)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a full device")
def test_help_that_cannot_be_written_is_an_error():
    with os.fdopen(os.open("/dev/full", os.O_WRONLY), "wb") as full:
        done = run("--help", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
