"""LIBSVM's sparse text: "label index:value …", where a feature that is left out is zero."""

import re
from itertools import islice

from playground.files.errors import FileError
from playground.files.tables.grid import batches, tidy
from playground.files.tables.limits import check_size
from playground.files.tables.options import ReadOptions
from playground.files.tables.table import Role, Table, make_columns
from playground.limits import MAX_CLASSES
from playground.models.runtime import checkpoint
from playground.text import shortened, subscript, tr

# No label is a date.
_START = re.compile(
    r"(?!\S*\d[-/]\d)(?:[^\s,;:#]+|\d+(?:,\d+)+)\s+(?:qid:\d+\s+)?\d+:[-+.\d][^\s:,;]*(?:\s|$)"
)
_CLOCK = re.compile(r"\S+\s+(\d\d?):[0-5]\d(?:\s+[^\s:]+)*\s*")


def is_libsvm(lines: list[str]) -> bool:
    content = (line.partition("#")[0].strip() for line in islice(lines, 2_000))
    # A label alone is a point at the origin, and tells nothing.
    telling = list(islice((line for line in content if len(line.split(None, 1)) > 1), 50))
    sparse = [line for line in telling if _START.match(line)]
    hours = [clock[1] for line in sparse if (clock := _CLOCK.fullmatch(line))]
    if len(hours) == len(sparse) and not set(hours) <= {"0", "1", "2"}:
        return False
    return 2 * len(sparse) > len(telling)


def read_libsvm(lines: list[str], options: ReadOptions) -> Table:
    labels: list[str] = []
    numbers: list[int] = []
    features: dict[int, dict[int, str]] = {}
    for position, line in enumerate(lines, start=1):
        checkpoint()
        if words := tidy(line.partition("#")[0]).split():
            _add_features(features, words, len(labels), position)
            labels.append(words[0])
            numbers.append(position)
            check_size(len(labels), max(features, default=0) + 1)
    # LIBSVM counts features from 1, and scikit-learn's writer from 0.
    indices = range(0 if 0 in features else 1, max(features, default=1) + 1)
    cells = [
        tuple(values.get(row, "0") for rows in batches(range(len(labels))) for row in rows)
        for values in (features.get(index, {}) for index in indices)
    ]
    names = ["x"] if len(cells) == 1 else [f"x{subscript(n + 1)}" for n in range(len(cells))]
    are_classes = _are_classes(labels, len(cells))
    names.append("label" if are_classes else "t")
    roles: list[Role] = ["" for _ in cells]
    roles.append("labels" if are_classes else "target")
    options = ReadOptions(missing=options.missing, decimal=".")
    columns = make_columns(names, [*cells, tuple(labels)], ",", options, roles)
    return Table(columns, tuple(numbers))


def _are_classes(labels: list[str], features: int) -> bool:
    """A regression is exported with one feature, and with a point even in whole targets."""
    different = set(labels)
    if len(different) > MAX_CLASSES:
        return False
    if features > 1:
        return not any(re.search(r"\.\d*[1-9]", label) for label in different)
    repeats = 2 * len(different) <= len(labels) or different <= {"-1", "0", "1", "+1"}
    return repeats and not any("." in label for label in different)


def _add_features(
    features: dict[int, dict[int, str]], words: list[str], row: int, line: int
) -> None:
    if ":" in words[0]:
        raise FileError(tr("Line {line} does not begin with a label.", line=line))
    if "," in words[0]:
        raise FileError(
            tr(
                "Line {line} has several labels, “{value}”. Give each point one label.",
                line=line,
                value=shortened(words[0]),
            )
        )
    for word in words[1:]:
        name, _, value = word.partition(":")
        if value and name.isdecimal() and len(name) < 20:
            values = features.setdefault(int(name), {})
            if row in values:
                raise FileError(
                    tr("Line {line} gives feature {index} twice.", line=line, index=int(name))
                )
            values[row] = value
        elif not (value and name == "qid"):
            raise FileError(
                tr(
                    "Line {line}: “{value}” is not of the form index:value.",
                    line=line,
                    value=shortened(word),
                )
            )
