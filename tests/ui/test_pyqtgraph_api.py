"""Only pyqtgraph's public names are used, and none of its private ones is overwritten."""

import ast
import inspect
from pathlib import Path

import pyqtgraph as pg
import pytest

import playground

SOURCES = {path: path.read_text("utf-8") for path in Path(playground.__file__).parent.rglob("*.py")}


def private_names(tree):
    fields = {ast.Attribute: "attr", ast.FunctionDef: "name"}
    names = {getattr(node, fields[type(node)]) for node in ast.walk(tree) if type(node) in fields}
    return {name for name in names if name.startswith("_") and not name.endswith("__")}


def inherited_private_names(kind):
    sources = (inspect.getsource(base) for base in kind.__mro__ if "pyqtgraph" in base.__module__)
    return {name for source in sources for name in private_names(ast.parse(source))}


def subclasses(kind):
    for subclass in kind.__subclasses__():
        yield subclass
        yield from subclasses(subclass)


def faults(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module=module) if "pyqtgraph" in (module or ""):
                yield module
            case ast.Import(names=names):
                for name in names:
                    if "pyqtgraph" in name.name and (name.name, name.asname) != ("pyqtgraph", "pg"):
                        yield name.name
            case ast.Attribute(value=ast.Name("pg"), attr=name):
                if inspect.ismodule(getattr(pg, name)) and name != "colormap":
                    yield name
        if isinstance(node, ast.Attribute) and node.attr in private_names(node):
            is_own = isinstance(node.value, ast.Name) and node.value.id == "self"
            if not (is_own or node.attr == "_asdict"):
                yield node.attr


@pytest.mark.parametrize(
    "source",
    [
        "from pyqtgraph.Qt.internals import PrimitiveArray",
        "import pyqtgraph.functions",
        "pg.Qt.internals.PrimitiveArray",
        "pg.functions.ndarray_from_qimage",
        "self.curve._lineSegments",
    ],
)
def test_the_check_finds(source):
    assert list(faults(source))


def test_drawing_code_reaches_only_for_top_level_and_public_names():
    users = [
        path for path, source in SOURCES.items() if "pyqtgraph" in source or "ui.drawing" in source
    ]
    assert users
    assert {path.name: found for path in users if (found := list(faults(SOURCES[path])))} == {}


def test_subclasses_share_no_private_name_with_pyqtgraph():
    import playground.ui.shell.window  # noqa: F401

    kinds = {*subclasses(pg.GraphicsItem), *subclasses(pg.GraphicsView)}
    ours = [kind for kind in kinds if kind.__module__.startswith("playground")]
    assert ours
    for kind in ours:
        own = private_names(ast.parse(inspect.getsource(kind)))
        assert not own & inherited_private_names(kind), kind
