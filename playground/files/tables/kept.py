"""A table that was read, as the columns that stay in a workspace."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from playground.files.errors import FileError
from playground.files.tables.grid import batches
from playground.files.tables.table import Column, commonest_spellings, label_key
from playground.limits import MAX_WORDS
from playground.models.arrays import Indices
from playground.scene import table as scene
from playground.text import shortened, tr

_LONGEST_WORD = 200


def word_key(word: str) -> float | str:
    """What two spellings of one class have in common, be it a number or a word."""
    try:
        number = float(word.replace("−", "-"))
    except ValueError:
        return label_key(word)
    return number if math.isfinite(number) else label_key(word)


def classes_named(words: Sequence[str], names: Sequence[str]) -> list[str]:
    """The words that these names stand for."""
    known = {word_key(word): word for word in words}
    for name in names:
        if word_key(name) not in known:
            raise FileError(
                tr(
                    "“{text}” is not a class. The classes are {names}.",
                    text=shortened(name),
                    names=", ".join(map(shortened, words)),
                )
            )
    return [name if name in words else known[word_key(name)] for name in names]


def worded(column: Column) -> scene.Column | None:
    """Each word goes by its commonest spelling. None if it has too many."""
    counts: Counter[str] = Counter()
    key_of: dict[str, float | str] = {}
    for batch in batches(column.cells):
        counts.update(batch)
        key_of |= {cell: word_key(cell) for cell in set(batch) - column.gaps - key_of.keys()}
        if len(set(key_of.values())) > MAX_WORDS:
            return None
    spelling = commonest_spellings(counts, key_of)
    keys = list(spelling)
    code = {cell: keys.index(key) for cell, key in key_of.items()}
    values = [code.get(cell, math.nan) for batch in batches(column.cells) for cell in batch]
    return scene.Column(column.name, values, list(spelling.values()))


def kept_column(column: Column) -> scene.Column | None:
    """None for what could be neither a coordinate nor a class: free text, or faulty numbers."""
    if column.is_numeric:
        return None if column.numbers.fault else scene.Column(column.name, column.numbers.values)
    words = worded(column)
    is_usable = words is not None and 0 < max(map(len, words.words), default=0) <= _LONGEST_WORD
    return words if is_usable else None


def label_column(column: Column) -> scene.Column | None:
    """The column as classes, however many it has up to the limit on words."""
    if not column.is_measured or column.numbers.fault:
        return worded(column)
    labels = scene.Column(column.name, column.numbers.values).as_words()
    return labels if labels.words else None


def named_as(
    labels: scene.Column | None, name: str, classes: Indices, names: tuple[str, ...]
) -> scene.Column:
    """`labels`, with the spelling and order of the classes that were read, which are −1 in gaps."""
    rows = np.flatnonzero(classes >= 0)
    if labels is None:
        labels = scene.Column(name, np.full(len(classes), np.nan))
    words = list(labels.words)
    for k, first in zip(*np.unique(classes[rows], return_index=True), strict=True):
        if words and (code := labels.codes[rows[first]]) >= 0:
            words[code] = names[k]
    # The classes that were read take each other's places; a lone one's partner comes last.
    order, ahead = list(dict.fromkeys([*words, *names])), iter(names)
    order = [next(ahead) if word in names else word for word in order]
    values = labels.looked_up([order.index(word) for word in words])
    return scene.Column(name, values, order).with_words(rows, classes[rows], names)
