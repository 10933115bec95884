"""A step's text."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from playground.graphics.markup import Paragraph, Span, escaped, formulas_in, parse, spoken

SIGNS = st.lists(st.sampled_from([*"*$\\-. \n1x", "**", "- ", "1. ", "$x$"])).map("".join)


def test_bold_lists_and_formulas():
    assert parse("A **b $c^2$** d\n- e\n12. f") == [
        Paragraph((Span("A "), Span("b ", True), Span("c^2", True, True), Span(" d"))),
        Paragraph((Span("e"),), "•"),
        Paragraph((Span("f"),), "12."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("$5 or $6", "2 ** 3", "a * b * c", "-1 and 1.5", "$ x $", "$$", "C:\\data"),
        *("<b>x</b>", "[a](https://example.org)", "![a](b.png)", "&amp;"),
    ],
)
def test_everything_else_is_as_typed(text):
    assert parse(text) == [Paragraph((Span(text),))]


@settings(max_examples=2000)
@given(SIGNS)
@example("***\\$x$\\\n- a\n* b\n1. c\\-")
def test_a_plain_text_reads_as_it_did(text):
    paragraphs = parse(escaped(text))
    assert spoken(escaped(text)) == text
    assert not any(each.marker for each in paragraphs)
    assert not any(span.is_bold or span.is_formula for each in paragraphs for span in each.spans)


@pytest.mark.parametrize(
    "latex",
    [
        *(r"\href{a}{b}", r"\color{red}x", r"\hspace{9999em}", r"\def\a{\a\a}\a", "{x", "x}{"),
        *("x" * 241, "{" * 5 + "x" + "}" * 5, r"\left(" * 5 + r"\right)" * 5, "x^2" * 25),
        *(r"a\\b", r"\text{</mtext><mspace/><mtext>}", "a%b", "한"),
    ],
)
def test_a_wild_formula_is_its_text(latex):
    assert parse(f"${latex}$") == [Paragraph((Span(f"${latex}$"),))]


def test_a_text_has_a_limited_number_of_formulas():
    assert len(formulas_in("$x$\n" * 40)) == 30
