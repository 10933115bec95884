"""Users' tables: bytes → Grid of cells → Table of columns → Dataset of the chosen columns."""

from playground.files.tables.choice import Columns, choose_columns, has_choice
from playground.files.tables.dataset import Dataset, extract
from playground.files.tables.options import ReadOptions, Unclear
from playground.files.tables.source import parse_table
from playground.files.tables.table import Table

__all__ = [
    "Columns",
    "Dataset",
    "ReadOptions",
    "Table",
    "Unclear",
    "choose_columns",
    "extract",
    "has_choice",
    "parse_table",
]
