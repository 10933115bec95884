"""LIBSVM's sparse text: "label index:value …", where a feature that is left out is zero."""

import re
from itertools import islice

from playground.files.errors import FileError, excerpt
from playground.files.tables.grid import batches, tidy
from playground.files.tables.limits import check_size
from playground.files.tables.table import Table, make_columns
from playground.text import tr

_START = re.compile(r"\s*[^\s,;:#]+\s+(?:qid:\d+\s+)?(?:\d|[1-9]\d+):[-+.\d][^\s:,;]*(?:\s|$)")
_CLOCK = re.compile(r"\S+\s+(\d\d?):[0-5]\d(?:\s+[^\s:]+)*\s*")
_INDICES = {"0": 0, "1": 1, "2": 2}


def is_libsvm(lines: list[str]) -> bool:
    content = (line.partition("#")[0].strip() for line in islice(lines, 2_000))
    # A label alone is a point at the origin, and tells nothing.
    telling = list(islice((line for line in content if len(line.split(None, 1)) > 1), 50))
    sparse = [line for line in telling if _START.match(line)]
    hours = [clock[1] for line in sparse if (clock := _CLOCK.fullmatch(line))]
    if len(hours) == len(sparse) and not _INDICES.keys() >= set(hours):
        return False
    return 2 * len(sparse) > len(telling)


def read_libsvm(lines: list[str]) -> Table:
    labels: list[str] = []
    numbers: list[int] = []
    features: dict[int, dict[int, str]] = {}
    for batch in batches(range(len(lines))):
        for position in batch:
            if words := tidy(lines[position].partition("#")[0]).split():
                _add_features(features, words, len(labels), position + 1)
                labels.append(words[0])
                numbers.append(position + 1)
        check_size(len(labels), 0)
    # LIBSVM counts features from 1, and scikit-learn's writer from 0.
    indices = range(0 if 0 in features else 1, max(features, default=1) + 1)
    cells = [
        tuple(values.get(row, "0") for row in range(len(labels)))
        for values in (features.get(index, {}) for index in indices)
    ]
    names = ["x"] if len(cells) == 1 else ["x₁", "x₂"]
    return Table(make_columns([*names, "label"], [*cells, tuple(labels)], ","), tuple(numbers))


def _add_features(
    features: dict[int, dict[int, str]], words: list[str], row: int, line: int
) -> None:
    if ":" in words[0]:
        raise FileError(tr("Line {line} does not begin with a label.", line=line))
    for word in words[1:]:
        name, _, value = word.partition(":")
        index = _INDICES.get(name)
        if index is not None and value:
            values = features.setdefault(index, {})
            if row in values:
                raise FileError(
                    tr("Line {line} gives feature {index} twice.", line=line, index=index)
                )
            values[row] = value
        elif not (value and (name.isdigit() or name == "qid")):
            raise FileError(
                tr(
                    "Line {line}: “{value}” is not of the form index:value.",
                    line=line,
                    value=excerpt(word),
                )
            )
        if name != "qid" and (index is None or (0 in features and 2 in features)):
            raise FileError(
                tr("Line {line}: LIBSVM text can be read with one or two features only.", line=line)
            )
