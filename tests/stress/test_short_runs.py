"""A taste of each long check."""

from playground.ui.look.language import use_language
from tests.stress import document_mutations, killed_saves, random_user


def test_a_random_user_breaks_nothing(qapp):
    lines = []
    try:
        random_user.run(300, report=lines.append)
    finally:
        use_language("en")
    assert lines[-1].startswith("300 actions")


def test_damaged_scenes_and_lessons_open_or_are_explained():
    assert 20 < document_mutations.run(range(300)) < 280


def test_a_killed_save_leaves_a_whole_file():
    assert killed_saves.run(4).total() == 4
