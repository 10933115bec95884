import re
from pathlib import Path

import pytest

from playground.methods import TASKS
from playground.panels import panels_of

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("task", TASKS)
def test_every_panel_has_a_picture_and_its_options_are_listed(task):
    page = (ROOT / "docs" / f"{task}-panels.md").read_text("utf-8")
    for key, panel in panels_of(task).items():
        (section,) = (part for part in page.split("\n## ") if f"images/panel-{key}.png" in part)
        assert [
            name for name in (key, *panel.options.__struct_fields__) if f"`{name}`" not in section
        ] == []


def test_the_python_example_runs(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text("utf-8"), re.S
    )
    exec(example, {})
    assert capsys.readouterr().out.count("ok [") == 2
