"""Damaged tables must each give a result or a FileError, promptly and in bounded memory.

python -m tests.stress.table_mutations COUNT [FIRST_SEED]
"""

import faulthandler
import random
import re
import sys
import time
import traceback
from collections import Counter
from functools import cache

import numpy as np

from playground.files.errors import FileError
from playground.files.tables import ReadOptions, choose_columns, extract, has_choice, parse_table
from playground.limits import MAX_CLASSES, MAX_MAGNITUDE
from playground.methods import TASKS
from tests.files.tables.reading import unzipped, workbook, zipped

SECONDS_EACH = 5
SECONDS_OF_A_HANG = 60
MEMORY_BYTES = 2 * 2**30

TEXTS = [
    "x,t\n1.5,2000.25\n2.5,-3.5\n3.5,NA\n4,5\n",
    "sep=;\nMessung\n\nLänge;Höhe;Art\n1,5;1.234,5;groß\n2,5;−3;klein\n3;4;groß\nSumme;1;\n",
    '"a" "b" "kind"\n"1" 0.5 1e3 "New York"\n"2" 1.5 -2 "Seoul"\n"3" 2.5 7 "Seoul"\n',
    "# x t1 t2\n  1.0   2.5   3.5\n  2.0   4.5   5.5\n# gap\n  3.0   6.5   7.5\n",
    ',키,몸무게,t,held_out\n0,"1,200.5",3,-1,0\n1,2.5,4,+1,1\n2,3.5,5,1.0,0\n',
    "id\ta\tb\tlabel\n1\t$1\t2%\t'=1+1\n2\t$3\t4%\tno\n3\t$5\t6%\tNo\n",
    "+1 1:0.5 2:1.5\n-1 2:3 # remark\n+1\n-1 1:-2e-3\n",
    "@relation r\n@attribute 'a b' real\n@attribute k {u,'v w'}\n@data\n1.5,'v w'\n?,u\n2,u\n",
    "a\tb\tkind\nc\tc\td\n\t\tclass\n1\t2\tu\n3\t-999\tv\n4\t5\tNA\n5\t6\tu\n",
    "Study\n b1 = 5 2\n\nData:  y    x\n      3.0  1.0\n      5.0  2.0\n      7.0  3.0\n",
]
TEXT_PIECES = [
    *",;\t |\"'#%.-+:e09\n\r\0\\/()=\ufeff\u00a0\u2028−²٣１İ",
    *["\n\n", "NA", "inf", "1e999", "1,234", "1.234", "sep=,\n", "Total", "held_out", "3:"],
    *["-99.99", "2020-01-02", "@data\n", "{", "?"],
    "9" * 400,
]
XML_PIECES = [
    *['"', "<", ">", "/", "&", "&#0;", "0", "-1", "1e999", "NaN", "4294967296", "9" * 20, "XFD"],
    *[' t="s"', ' t="b"', ' t="e"', ' t="d"', ' s="1"', "<row>", "<c><v>1</v></c>", "</c>"],
    *['<c r="XFD1048576"><v>1</v></c>', '<row r="4000000000">', "<!--", "<!DOCTYPE a>"],
]


@cache
def workbooks():
    rows = [["a", "b", "kind"], [1.5, 2, "u"], [2.5, "1,5", "v"], [3, -4, "u"], [None, 5, True]]
    books = [workbook(Data=rows), workbook(Notes=[["Hello"]], Data=[[], ["Title"], *rows])]
    # Without the time of writing, a seed always gives the same file.
    return [{n: xml for n, xml in unzipped(b).items() if "docProps" not in n} for b in books]


def mutated(text, pieces, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 2, 10, 40])
        if rng.random() < 0.3 and (tokens := list(re.finditer(r"[\w.]+", text))):
            start, end = rng.choice(tokens).span()
        old, piece = text[start:end], rng.choice(pieces)
        new = rng.choice(["", piece, piece, piece + old, old * 2, old[:10] * 300, piece[:10] * 300])
        text = text[:start] + new + text[end:]
    return text


def case(seed):
    rng = random.Random(seed)
    if rng.random() < 0.7:
        text = mutated(rng.choice(TEXTS), TEXT_PIECES, rng)
        if rng.random() < 0.3:
            return text
        data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp949", "cp1252"]), "replace")
    else:
        parts = dict(rng.choice(workbooks()))
        name = rng.choice([name for name in parts if rng.random() < 0.1 or "sheets/" in name])
        parts[name] = mutated(parts[name].decode(), XML_PIECES, rng).encode()
        data = zipped(parts)
    if data and rng.random() < 0.2:
        at = rng.randrange(len(data))
        data = data[:at] + rng.randbytes(1) + rng.choice([data[at + 1 :]] * 4 + [b""])
    return data


def random_options(rng):
    header, first, last = (rng.choice([None, rng.randint(low, 9)]) for low in (0, 1, 1))
    missing = rng.choice([None, (), ("u", "2.5")])
    return ReadOptions(header, first, last, missing, rng.choice([None, ".", ","]))


def outcome(data, seed):
    """Whether it was read or refused. Anything else that happens is a fault, and raises."""
    rng = random.Random(-seed)
    try:
        table = parse_table(data)
        if rng.random() < 0.3:
            table = table.source.read(random_options(rng))
        has_choice(table)
        assert all(len(row) == len(table.names) for row in table.preview(5))
        points = extract(table, choose_columns(table, rng.choice([None, None, *TASKS])))
    except FileError as error:
        assert str(error) and str(error).isprintable(), "the message is not one line"
        return "refused"
    assert len(points.values) + len(points.skipped_lines) == table.rows
    assert points.values.shape == (len(points.classes), len(points.names))
    assert np.abs(points.values).max() <= MAX_MAGNITUDE
    assert 0 <= points.classes.min() <= points.classes.max() < max(1, len(points.class_names))
    assert len(set(points.class_names)) == len(points.class_names) <= MAX_CLASSES
    return "read"


def main(count, first_seed=0):
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    tally, slowest = Counter(), 0.0
    for seed in range(first_seed, first_seed + count):
        data = case(seed)
        faulthandler.dump_traceback_later(SECONDS_OF_A_HANG, exit=True)
        started = time.process_time()
        try:
            result = outcome(data, seed)
            slowest = max(slowest, seconds := time.process_time() - started)
            assert seconds < SECONDS_EACH, f"took {seconds:.1f} s"
        except Exception:
            result = "failed"
            print(f"Seed {seed}: {traceback.format_exc(limit=-2)}")
        tally[result] += 1
    faulthandler.cancel_dump_traceback_later()
    print(f"{dict(tally)}; the slowest took {slowest:.2f} s")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
