import re
from collections import Counter
from pathlib import Path

import pytest

from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.methods import TASKS
from playground.panels import panels_of
from playground.scene.exercise import Goal, Prediction

ROOT = Path(__file__).resolve().parents[1]
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]


def read(name):
    return (ROOT / name).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    table = read("README.md").split("## Pages")[1]
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in table] == []


def test_the_readme_counts_the_panels_and_steps():
    panels = {key for task in TASKS for key in panels_of(task)}
    steps = sum(len(bundled_lesson(name).steps) for name in BUNDLED_LESSONS)
    assert f"{len(panels)} panels" in read("README.md")
    assert f"{steps} steps" in read("README.md")


@pytest.mark.parametrize("name", BUNDLED_LESSONS)
def test_lecturers_are_told_what_each_lesson_holds(name):
    steps = bundled_lesson(name).steps
    kinds = Counter(type(step.exercise) for step in steps)
    cells = BUNDLED_LESSONS[name], f"`{name}`", len(steps), kinds[Prediction], kinds[Goal]
    assert " | ".join(map(str, cells)) in read("docs/lecturers.md")


def test_the_glossary_names_modules_that_exist():
    cells = re.findall(r"\| ([^|]*) \|$", read("docs/glossary.md"), re.M)
    paths = re.findall(r"`(.+?)`", " ".join(cells))
    assert paths
    assert [path for path in paths if not (ROOT / "playground" / path).exists()] == []


@pytest.mark.parametrize("task", TASKS)
def test_every_panel_has_a_picture_and_its_options_are_listed(task):
    page = read(f"docs/{task}-panels.md")
    for key, panel in panels_of(task).items():
        (section,) = (part for part in page.split("\n## ") if f"images/panel-{key}.png" in part)
        assert [
            name for name in (key, *panel.options.__struct_fields__) if f"`{name}`" not in section
        ] == []


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", read("docs/python.md"), re.S)
    exec(example, {})
    assert capsys.readouterr().out.count("ok [") == 2
