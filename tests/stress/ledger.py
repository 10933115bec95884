"""Judges by itself, with sets of rows, that nothing a user made is lost over a restart.

It shares no code with the program's own rule, which docs/guide.md states.
"""

from collections import Counter
from functools import cache

from playground.files import documents
from playground.files.opening import real_sample
from playground.methods import TASKS
from playground.scene.hand_in import HandIn
from playground.scene.lesson import Lesson


def rows_of(points):
    values = map(tuple, points.values.round(9).tolist())
    return Counter(zip(values, points.classes.tolist(), points.held_out.tolist(), strict=True))


def _unflagged(rows):
    return Counter(row[:2] for row in rows.elements())


def _cell(value):
    """A class named 2007 is that number."""
    try:
        return round(float(str(value).replace("−", "-")), 9)
    except ValueError:
        return value


def _records(columns):
    words = ([c.words[int(v)] if c.words and v == v else v for v in c.values] for c in columns)
    names = [column.name for column in columns]
    return [dict(zip(names, row, strict=True)) for row in zip(*words, strict=True)]


def _counted(records):
    return Counter(frozenset((k, _cell(v)) for k, v in row.items() if v == v) for row in records)


def records_of(workspace):
    """Every row by its named values, be it on the canvas or waiting in the table."""
    table, points = workspace.table, workspace.points
    stored = [] if table is None else _records(table.columns)
    records = [row for n, row in enumerate(stored) if table.waiting[n]]
    for values, k, origin in zip(points.values, points.classes, points.origins, strict=True):
        row = stored[origin] if stored and origin >= 0 else {}
        records.append(row | dict(zip(workspace.columns, values, strict=True)))
        if workspace.task == "svm":
            records[-1]["class" if table is None else table.labels] = workspace.class_names[k]
    return _counted(records)


def places_of(workspace):
    return _counted(_records(workspace.places))


def _besides_rows(workspace):
    return {*places_of(workspace), *(label.text for label in workspace.labels)}


@cache
def _real_records(key):
    return _counted(_records(real_sample(key).table.columns))


def guesses_in(hand_in):
    return {
        (hand_in.lesson, one.key, one.guess) for one in hand_in.answers if one.guess is not None
    }


def scenes_in(document):
    if isinstance(document, HandIn):
        return [answer.scene for answer in document.answers if answer.scene]
    return [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]


class Ledger:
    def __init__(self):
        # Sets of rows, and titles of steps, that must be found after the next restart.
        self.owed, self.titles, self.checked = [], set(), 0
        self.guesses = set()

    def follow(self, window):
        self._window = window
        # For each history its latest scene, and the rows that came with a lesson's step.
        self._latest, self._given = {}, {}
        # The places and the labels' texts that came with it.
        self._given_besides = {}
        window.store.changed.connect(self._note_change)
        window.course.progress.changed.connect(self._note_answers)
        self._note_change()

    def _note_answers(self):
        self.guesses.update(*map(guesses_in, self._window.course.progress.lessons.values()))

    def _note_change(self):
        store, course = self._window.store, self._window.course
        history, scene = store.history, store.scene
        if history not in self._latest:
            is_given = course.lesson and course.lesson is not course.outline
            self._given[history] = [
                rows_of(course.step.scene.of(t).points) for t in TASKS if is_given
            ]
            starts = [course.step.scene.of(t) for t in TASKS if is_given]
            self._given_besides[history] = set().union(*map(_besides_rows, starts))
        before, self._latest[history] = self._latest.get(history, scene), scene
        for task in TASKS:
            old, new = before.of(task), scene.of(task)
            if (gone := places_of(old) - places_of(new)).total() > 2:
                self.owed.append((set(gone), "places went"))
            if old.table is not new.table or old.split is not new.split:
                if records_of(old) == records_of(new):
                    continue
                if old.table is not None:
                    self._owe(old, history, "lost their table", set(records_of(old)))
            if old.points is not new.points and self._is_loss(old, new, store.gesture):
                gone = set(rows_of(old.points) - rows_of(new.points))
                self._owe(old, history, f"became {len(new.points)} of {new.sample}", gone)

    @staticmethod
    def _is_loss(old, new, gesture):
        if len(new.columns) > len(old.columns) and len(new.points) == len(old.points):
            return False
        gone = (rows_of(old.points) - rows_of(new.points)).total()
        if old.sample is not new.sample:
            return gone > 0
        # Within a drag, points only move or are erased by hand.
        return gesture is None and (gone > 2 or gone == len(old.points))

    def _owe(self, workspace, history, fate, rows=None):
        present = rows_of(workspace.points)
        drawn = [rows_of(workspace.sample.draw())] if workspace.sample.shape != "own" else []
        key = "" if workspace.table is None else workspace.table.sample
        if key and records_of(workspace) == _real_records(key):
            return
        if workspace.split.percent and drawn and _unflagged(present) == _unflagged(drawn[0]):
            return
        if (present or rows) and present not in drawn + self._given[history]:
            story = f"{len(workspace.points)} points of {workspace.sample} {fate}"
            self.owed.append((set(present) if rows is None else rows, story))

    def note_draft(self):
        """Before a button of the editor is pressed. A title only ever grows."""
        self.titles |= {step.title for step in self._window.course.draft.steps}

    def close(self):
        """The last state of everything that the window has shown is owed too."""
        for history, scene in self._latest.items():
            for task in TASKS:
                self._owe(scene.of(task), history, "were left")
                self._owe(scene.of(task), history, "were left", set(records_of(scene.of(task))))
                made = _besides_rows(scene.of(task)) - self._given_besides[history]
                self.owed.append((made, f"{made} were left"))

    def check(self, window, files, home):
        """`window` is the new one, and `files` are those that the user saved."""
        paths = [*files, *(entry.source for entry in window.open_save.autosave.earlier())]
        paths += home.glob("autosave/answers-*.json")
        found = [window.store.scene, window.course.draft]
        found += [documents.decode(path.read_bytes()) for path in paths]
        workspaces = [scene.of(task) for one in found for scene in scenes_in(one) for task in TASKS]
        kept = [{*rows_of(w.points), *records_of(w), *_besides_rows(w)} for w in workspaces]
        for rows, story in self.owed:
            assert any(rows <= one for one in kept), f"{len(rows)} rows are lost: {story}"
        titles = [step.title for one in found if isinstance(one, Lesson) for step in one.steps]
        for title in self.titles:
            assert any(one.startswith(title) for one in titles), f"“{title}” is lost"
        guesses = set().union(*(guesses_in(one) for one in found if isinstance(one, HandIn)))
        assert self.guesses <= guesses, f"{self.guesses - guesses} are lost"
        self.checked += len(self.owed) + len(self.titles) + len(self.guesses)
        self.owed, self.titles, self.guesses = [], set(), set()
