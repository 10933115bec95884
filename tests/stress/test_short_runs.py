"""A taste of each long check."""

import pytest

from playground.ui.look.language import use_language
from tests.stress import document_mutations, killed_saves, random_user, rival_problems


def test_a_random_user_breaks_nothing(qapp):
    lines = []
    try:
        random_user.run(300, report=lines.append)
    finally:
        use_language("en")
    assert lines[-2].startswith("300 actions")


def test_damaged_scenes_and_lessons_open_or_are_explained():
    assert 20 < document_mutations.run(range(300)) < 280


def test_a_killed_save_leaves_a_whole_file():
    assert killed_saves.run(4).total() == 4


@pytest.mark.parametrize("model", rival_problems.MODELS)
def test_the_rivals_solve_degenerate_problems_or_say_why_not(model):
    # Rounding once decided the last four.
    statuses = [rival_problems.check(model, seed) for seed in (*range(30), 144, 367, 883, 1663)]
    assert statuses.count("ok") > 17
