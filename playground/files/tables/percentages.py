"""A workbook stores 12.5% as 0.125. It is read as 12.5, as it is seen and as it is pasted."""

import re
from decimal import Decimal

_FORMAT = re.compile(rb"<numFmt\s[^<>]*>")
_STYLE = re.compile(rb"<xf\b[^<>]*>")
_FORMAT_ID = re.compile(rb'numFmtId="(\d+)"')
# A sign that is quoted or escaped is only a decoration.
_LITERAL = re.compile(rb"&quot;.*?&quot;|[\\_*].")
_BUILT_IN = (b"9", b"10")
_NUMBER_CELL = re.compile(
    rb'(<c (?:r="\w+" )?s="(\d{1,9})"(?: t="n")?>(?:<f[^<>]*>(?:[^<]*</f>)?)?<v>)'
    rb"(-?\d+\.?\d*(?:[eE][-+]?\d{1,3})?)(?=</v>)"
)


def percent_styles(styles: bytes) -> set[int]:
    """The numbers of the cell styles that show a percentage."""
    shown = [tag for tag in _FORMAT.findall(styles) if b"%" in _LITERAL.sub(b"", tag[:500])]
    formats = {*_BUILT_IN, *_FORMAT_ID.findall(b"".join(shown))}
    tags = _STYLE.findall(styles.partition(b"<cellXfs")[2].partition(b"</cellXfs")[0])
    return {n for n, tag in enumerate(tags) if formats.intersection(_FORMAT_ID.findall(tag))}


def as_shown(xml: bytes, styles: set[int]) -> bytes:
    def scaled(cell: re.Match[bytes]) -> bytes:
        if int(cell[2]) not in styles:
            return cell[0]
        # Through the shortest decimal, so that 0.07 gives 7 and not 7.000000000000001.
        return cell[1] + repr(float(Decimal(repr(float(cell[3]))).scaleb(2))).encode()

    return _NUMBER_CELL.sub(scaled, xml)
