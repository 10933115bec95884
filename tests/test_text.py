from xml.etree import ElementTree

import pytest

from playground.text import one_line, shortened


def test_every_letter_comes_out_fit_for_xml_and_on_one_line():
    line = one_line("".join(map(chr, range(0x110000))))
    element = ElementTree.Element("text")
    element.text = line
    assert ElementTree.fromstring(ElementTree.tostring(element, "utf-8")).text == line
    assert line.splitlines() == [line]


@pytest.mark.parametrize("letters", ["\r\n", "\x1b", "\x9b", "\u202e", "\u2066", "\udc80"])
def test_what_would_command_a_terminal_becomes_one_space(letters):
    assert one_line(f"a{letters}b") == "a b"


@pytest.mark.parametrize("text", ["می\u200cخواهم", "👩\u200d🔬", "1\u202f000\u00a0kg", "  펭귄 "])
def test_spelling_and_spacing_stay(text):
    assert one_line(text) == text


@pytest.mark.parametrize(
    ("text", "quoted"),
    [("abcde", "abcde"), ("abcdef", "abcd…"), (" a\n\x00 b ", "a b"), ("a" + " " * 99 + "b", "a…")],
)
def test_a_quote_shows_where_it_was_cut(text, quoted):
    assert shortened(text, 5) == quoted
