import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from playground.graphics.coordinates import Box
from playground.scene import edits, history
from playground.scene.history import History


def with_point(scene, x):
    return scene.showing(edits.add_points(scene.workspace, np.array([[x, 0.0]]), 0))


@given(st.lists(st.sampled_from(["edit", "drag", "undo", "redo"]), max_size=30))
def test_it_agrees_with_a_plain_list_of_scenes(moves):
    kept = History(edits.first_scene())
    scenes, position, last = [kept.scene], 0, None
    for n, move in enumerate(moves):
        if move == "undo":
            kept.undo()
            position = max(position - 1, 0)
        elif move == "redo":
            kept.redo()
            if position + 1 == len(scenes):
                continue
            position += 1
        else:
            scene = with_point(kept.scene, n)
            kept.record(scene, "one drag" if move == "drag" else None)
            position += not (move == last == "drag")
            scenes[position:] = [scene]
        last = move
        assert kept.scene == scenes[position]
        assert (kept.can_undo, kept.can_redo) == (position > 0, position + 1 < len(scenes))


def test_a_drag_that_ends_where_it_began_is_no_step():
    start = edits.first_scene()
    kept = History(start)
    kept.record(with_point(start, 1), "drag")
    kept.record(start, "drag")
    assert not kept.can_undo


def test_undo_moves_the_view_only_if_the_step_did():
    start = edits.first_scene()
    kept, elsewhere = History(start), Box(5, 6, 7, 8)
    kept.record(start.showing(start.workspace.but(view=elsewhere)))
    kept.record(with_point(kept.scene, 1))
    kept.scene = kept.scene.showing(kept.scene.workspace.but(view=elsewhere.shifted(1, 1)))
    kept.undo()
    assert kept.scene.workspace.view == elsewhere.shifted(1, 1)
    kept.undo()
    assert kept.scene == start


def test_the_oldest_steps_go_when_memory_runs_out(monkeypatch):
    monkeypatch.setattr(history, "_BUDGET_BYTES", 15_000)
    kept = History(edits.first_scene())
    for x in range(10):
        kept.record(with_point(kept.scene, x))
    while kept.can_undo:
        kept.undo()
    assert len(kept.scene.workspace.points) == 20 + 7
