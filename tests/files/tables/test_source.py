import io
import os
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from playground.files.errors import FileError
from playground.files.opening import read_file
from playground.files.reading import MAX_BYTES, read_bytes
from playground.files.tables import parse_table
from playground.limits import MAX_POINTS
from playground.models.runtime import Cancelled, watched
from tests.files.tables.reading import BODY, CLEAN, POINTS, load, refusal


@pytest.mark.parametrize("repeats", [1, 500])
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ("x₁", "°C")),
        ("utf-8", ("키", "몸무게")),
        ("utf-8", ("été", "Muë Lätô-Liçbôlâ")),
        ("utf-8", ("σ", "−1 ✅")),
        ("utf-8", ("°C", "黎霖毙茬")),
        ("utf-8-sig", ("x", "t")),
        ("utf-16", ("키", "Größe")),
        ("cp949", ("키", "몸무게")),
        ("cp949", ("온도(℃)", "똠양꿍 판매량")),
        ("cp1252", ("Größe", "Länge")),
        ("cp1252", ("año", "Preis €")),
        ("cp1252", ("Temp °C", "t")),
        ("cp1252", ("µm", "t")),
        ("utf-16-le", ("x", "키")),
        ("utf-16-be", ("x", "t")),
        ("utf-16-be", ("x", "키")),
    ],
)
def test_encodings(encoding, names, repeats):
    data = load((",".join(names) + "\r\n" + BODY * repeats).encode(encoding))
    assert data.names == names
    assert data.values.tolist() == POINTS * repeats


def test_reading_a_file(tmp_path):
    path = tmp_path / "자료 (1).CSV"
    path.write_text(CLEAN)
    assert read_file(path).rows == 4


def test_paths_that_are_no_file(tmp_path):
    with pytest.raises(FileError, match="“gone” does not exist"):
        read_bytes(tmp_path / "gone")
    with pytest.raises(FileError, match="is a folder"):
        read_bytes(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="not a regular file"):
        read_bytes(tmp_path / "pipe")


def test_no_permission(tmp_path, monkeypatch):
    def deny(*arguments):
        raise PermissionError

    (tmp_path / "secret").touch()
    with monkeypatch.context() as patch, pytest.raises(FileError, match="permission"):
        patch.setattr(Path, "open", deny)
        read_bytes(tmp_path / "secret")


def test_the_size_limit(tmp_path):
    with (tmp_path / "large").open("wb") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(FileError, match="50 MB"):
        read_bytes(tmp_path / "large")


def test_the_row_limit_is_exact():
    text = "Title\nx,t\n" + "1,2\n" * MAX_POINTS
    assert parse_table(text + "The end\n").rows == MAX_POINTS
    assert "more than 100,000 rows" in refusal(text + "1,2\n")


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: "1,2\n" * 3_000_000, "more than 100,000 rows"),
        (lambda: "1 1:2\n" * 110_000, "more than 100,000 rows"),
        (lambda: ("1," * 300 + "1\n") * 3, "more than 256 columns"),
        (lambda: ("1," * 199 + "1\n") * 20_000, "more than 2,000,000 cells"),
        (lambda: "1,2\n" + "1," * 1_000_000, "Line 2 is too long"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls format"),
        (lambda: bytes(range(256)), "not text"),
        (lambda: b"%PDF-1.4\n1 0 obj\n2 0 obj\n\0\0\0\x01\x02\x03", "not text"),
    ],
)
def test_refusals(make, expected):
    assert expected in refusal(make())


@pytest.mark.parametrize(
    ("save", "name"),
    [(np.save, ".npy"), (np.savez, ".npz"), (lambda file, a: savemat(file, {"a": a}), ".mat")],
)
def test_other_formats_are_refused_by_name(save, name):
    stream = io.BytesIO()
    save(stream, np.array(POINTS))
    assert name in refusal(stream.getvalue())


def test_reading_can_be_cancelled():
    def cancel():
        raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        parse_table(CLEAN)
