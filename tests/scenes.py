"""Workspaces and frames for tests, without a window."""

import re
from dataclasses import replace
from operator import attrgetter

import numpy as np

from playground.frames.frame import Request, finished_frame
from playground.graphics.figures import Pointer
from playground.graphics.marks import Arrow, Handle
from playground.scene import edits
from playground.scene.points import Points


def regression(x=None, t=None, **fields):
    """The first scene's workspace, or the same with these points as the user's own."""
    workspace = edits.first_scene().regression
    if x is not None:
        values = np.column_stack([x, t])
        names = ("x", "t") if values.shape[1] == 2 else ("x", *"abcd"[: values.shape[1] - 1])
        workspace = edits.clear(workspace).but(points=Points(values), columns=names)
    return workspace.but(**fields)


def svm(points=None, labels=None, **fields):
    """Labels are ±1, or class indices from 0."""
    workspace = edits.first_scene().svm
    if points is not None:
        classes = np.maximum(np.asarray(labels, int), 0)
        count = classes.max(initial=0) + 1
        names = tuple("ABCDEF"[:count]) if count > 2 else workspace.class_names
        own = Points(np.reshape(points, (-1, 2)), classes)
        workspace = edits.clear(workspace).but(points=own, class_names=names)
    return workspace.but(**fields)


def sampled(workspace, shape, **settings):
    for name, value in {"shape": shape, **settings}.items():
        workspace = edits.set_value(workspace, ("sample", name), value)
    return workspace


def frame_of(workspace, pointer=Pointer(), size=(600, 500)):
    return finished_frame(Request(workspace, size, pointer))


def sheet_of(workspace, panel, pointer=Pointer(), **options):
    sheet = frame_of(workspace.but(panel=panel).with_options(panel, **options), pointer).sheet
    assert sheet.notice is None or sheet.notice.name != "failure", sheet.notice.text
    return sheet


def value_in(sheet, name):
    """A sheet's printed value, as a number."""
    return float(dict(sheet.values)[name].replace("−", "-").replace("∞", "inf"))


def labelled(marks, label):
    (mark,) = (mark for mark in marks if getattr(mark, "label", "") == label)
    return mark


def real_rows(xy):
    """Coordinates without the breaks between strokes."""
    return xy[np.isfinite(xy).all(axis=1)]


def pin_lines(frame):
    """The pinned fits on the canvas, in their order."""
    lines = (mark for mark in frame.layers.under if re.match(r"\d: ", getattr(mark, "label", "")))
    return [replace(each, xy=real_rows(each.xy)) for each in sorted(lines, key=attrgetter("label"))]


def handle_in(marks, key):
    (mark,) = (mark for mark in marks if isinstance(mark, Handle) and mark.key == key)
    return mark


def arrows(marks, colour):
    """From tail to tip, for each arrow of this colour."""
    own = (mark for mark in marks if isinstance(mark, Arrow) and mark.colour == colour)
    return np.array([mark.xy[1] - mark.xy[0] for mark in own])
