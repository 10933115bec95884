import json

import pytest

from playground.cli import main
from playground.methods import METHODS
from tests.toys import TOYS


@pytest.fixture
def registered():
    """The one edit that a new method needs."""
    METHODS.extend(TOYS)
    yield
    del METHODS[-len(TOYS) :]


@pytest.fixture
def fit_command(tmp_path, capsys):
    def run(content, *flags):
        (tmp_path / "input").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        main(["fit", str(tmp_path / "input"), *flags])
        out, err = capsys.readouterr()
        assert out, err
        return json.loads(out)

    return run
