"""The table that the points were chosen from, which stays in the workspace."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from playground.limits import MAX_MAGNITUDE, MAX_WORDS
from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.text import tr

# Most columns show within this many rows that they are no labels.
_GLANCE = 500


def _as_number(word: str) -> float | None:
    try:
        value = float(word.replace("−", "-"))
    except ValueError:
        return None
    return value if abs(value) <= MAX_MAGNITUDE else None


def _levels(values: Floats) -> Floats:
    return np.unique(values[~np.isnan(values)])


class Column:
    """Immutable, with NaN for a gap. If it has `words`, its values are places among them."""

    def __init__(self, name: str, values: ArrayLike, words: Sequence[str] = ()) -> None:
        self.name, self.words = name, tuple(words)
        self.values: Floats = frozen(np.array(values, float))
        if (np.abs(self.values) > MAX_MAGNITUDE).any():
            raise ValueError(tr("Coordinates must lie between −1e100 and 1e100."))
        if self.words:
            codes = self.values[~np.isnan(self.values)]
            is_coded = ((codes >= 0) & (codes < len(words)) & (codes == np.floor(codes))).all()
            if not is_coded or len(set(words)) < len(words):
                raise ValueError(tr("A column's values do not match its words."))

    def __len__(self) -> int:
        return len(self.values)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Column)
            and (self.name, self.words) == (other.name, other.words)
            and np.array_equal(self.values, other.values, equal_nan=True)
        )

    def __repr__(self) -> str:
        return f"Column({self.name!r}, {self.values!r}, {self.words!r})"

    @property
    def codes(self) -> Indices:
        """Each row's place among the words. A gap is −1."""
        return np.where(np.isnan(self.values), -1, self.values).astype(np.intp)

    def looked_up(self, meanings: Sequence[float]) -> Floats:
        """One number in place of each word."""
        return np.array([*meanings, np.nan])[self.codes]

    @cached_property
    def numbers(self) -> Floats | None:
        """None if it has a word that is not a number, and so can be no input or target."""
        if not self.words:
            return self.values
        meanings = [value for value in map(_as_number, self.words) if value is not None]
        return frozen(self.looked_up(meanings)) if len(meanings) == len(self.words) else None

    @cached_property
    def _few_levels(self) -> Floats | None:
        if len(_levels(self.values[:_GLANCE])) > MAX_WORDS:
            return None
        levels = _levels(self.values)
        return levels if len(levels) <= MAX_WORDS else None

    @property
    def could_be_labels(self) -> bool:
        """Whether it holds words, or a few whole numbers that repeat."""
        if self.words:
            return len(self.words) > 1
        levels = self._few_levels
        return levels is not None and 1 < len(levels) <= len(self) / 2 and not (levels % 1).any()

    def as_words(self) -> "Column":
        """Numbers become their own names. Past the limit on words they stay as they are."""
        if self.words or (levels := self._few_levels) is None:
            return self
        words = [repr(level + 0.0).removesuffix(".0") for level in levels.tolist()]
        words = ["-1", "+1"] if words == ["-1", "1"] else words
        codes = np.where(np.isnan(self.values), np.nan, levels.searchsorted(self.values))
        return Column(self.name, codes, [word.replace("-", "−") for word in words])

    def resized(self, kept: Mask, added: int) -> "Column":
        if kept.all() and not added:
            return self
        return Column(self.name, np.append(self.values[kept], np.full(added, np.nan)), self.words)

    def with_gaps(self, rows: Sequence[int]) -> "Column":
        if not rows:
            return self
        changed = self.values.copy()
        changed[rows] = np.nan
        return Column(self.name, changed, self.words)

    def with_numbers(self, rows: Indices, values: ArrayLike) -> "Column":
        assert self.numbers is not None
        if np.array_equal(self.numbers[rows], values):
            return self
        changed = self.numbers.copy()
        changed[rows] = values
        return Column(self.name, changed)

    def with_words(self, rows: Indices, codes: Indices, names: Sequence[str]) -> "Column":
        """Each of the rows gets the one of `names` that its code gives."""
        words = tuple(dict.fromkeys([*self.words, *names]))
        changed = self.values.copy()
        changed[rows] = np.array([words.index(name) for name in names])[codes]
        column = Column(self.name, changed, words)
        return self if column == self else column

    def says_the_same(self, other: "Column") -> bool:
        """Whether numbers are held as words, and in which order, makes no difference."""
        if self.numbers is not None and other.numbers is not None:
            ours, theirs = self.numbers, other.numbers
        elif self.words and other.words:
            places = [other.words.index(w) if w in other.words else -1 for w in self.words]
            ours, theirs = self.looked_up(places), other.values
        else:
            return False
        return ours is theirs or np.array_equal(ours, theirs, equal_nan=True)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """A name that has been taken gets its position added."""
    found: list[str] = []
    for name in names:
        while name in found:
            name = f"{name} ({len(found) + 1})"
        found.append(name)
    return tuple(found)


def check_columns(columns: Sequence[Column], rows: int) -> None:
    if len({column.name for column in columns}) < len(columns) or set(map(len, columns)) - {rows}:
        raise ValueError(tr("A table's columns need different names and the same length."))


class KeptTable:
    """Immutable, as it was when its columns or classes were last chosen.

    Later edits are in the points: a row that neither waits nor has a point has been erased since.
    """

    def __init__(
        self,
        columns: Iterable[Column],
        waiting: Mask,
        held_out: Mask,
        labels: str = "",
        sample: str = "",
        is_edited: bool = False,
    ) -> None:
        self.columns = tuple(columns)
        self.named = {column.name: column for column in self.columns}
        # Rows that have no point, as they lack a chosen value or their class is set aside.
        self.waiting = frozen(waiting)
        self.held_out = frozen(held_out)
        # The name of the column of classes; empty in regression.
        self.labels = labels
        # The key of the real sample that it was opened from, and whether it has changed since.
        self.sample, self.is_edited = sample, is_edited
        check_columns(self.columns, len(waiting))

    def but(self, **changes: Any) -> "KeptTable":
        fields = {name: value for name, value in vars(self).items() if name != "named"}
        return KeptTable(**fields | changes)

    def __len__(self) -> int:
        return len(self.waiting)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, KeptTable)
            and (self.labels, self.sample) == (other.labels, other.sample)
            and (self.is_edited, self.columns) == (other.is_edited, other.columns)
            and np.array_equal(self.waiting, other.waiting)
            and np.array_equal(self.held_out, other.held_out)
        )

    def can_give(self, names: Sequence[str], class_names: Sequence[str]) -> bool:
        """Whether points with these columns and classes can be written back into it."""
        words = self.named[self.labels].words if self.labels in self.named else ()
        return (
            all(len(set(group)) == len(group) for group in (names, class_names))
            and all(self.named[name].numbers is not None for name in names if name in self.named)
            and (not class_names or (bool(words) and self.labels not in names))
        )
