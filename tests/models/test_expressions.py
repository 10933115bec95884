import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy import cos, e, exp, log, pi, sin, sqrt
from numpy.testing import assert_allclose
from PySide6.QtSvg import QSvgRenderer

from playground.models.expressions import read_curve, read_terms
from playground.models.expressions.tree import CONSTANTS, FUNCTIONS, OF_TWO, poles_between
from playground.models.expressions.writing import arithmetic, latex
from playground.ui.drawing.formulas import typeset

x = np.linspace(0.1, 0.9, 7)
MEANINGS = {
    "2x": 2 * x,
    "X**2": x**2,
    "x²": x**2,
    "3x⁻¹": 3 / x,
    "x²sin x": x**2 * sin(x),
    "x^2 sin(x)": x**2 * sin(x),
    "1 − x": 1 - x,
    "2×x·x÷4": x * x / 2,
    "sin 2πx": sin(2 * pi * x),
    "SIN(2 Pi X)": sin(2 * pi * x),
    "xsinx": x * sin(x),
    "sin x cos x": sin(x) * cos(x),
    "sin x / cos x": np.tan(x),
    "sin x + 1": sin(x) + 1,
    "sin x^2": sin(x**2),
    "sin(x)^2": sin(x) ** 2,
    "sin²x": sin(x) ** 2,
    "cos^2(x)": cos(x) ** 2,
    "-x^2": -(x**2),
    "2^-x": 2**-x,
    "2^x^2": 2 ** (x**2),
    "1-x-x": 1 - 2 * x,
    "1/x/2": 0.5 / x,
    "x*-x": -x * x,
    "(x+1)(x-1)": x**2 - 1,
    "e^{-x}": exp(-x),
    "2e-x": 2 * e - x,
    "2e-3x": 0.002 * x,
    ".5x": x / 2,
    "√x": sqrt(x),
    "2|x - |x-1||": 2 * abs(x - abs(x - 1)),
    "ln x": log(x),
    "log(x)": log(x),
    "log10(x)": np.log10(x),
    "log2 x": np.log2(x),
    "log 2x": log(2 * x),
    "atan(x)": np.arctan(x),
    "max(0,1-2x)": np.maximum(0, 1 - 2 * x),
    "step(x-0.4)": x > 0.4,
    "ｘ＾２": x**2,
}


@pytest.mark.parametrize("text", MEANINGS)
def test_what_people_type(text):
    assert_allclose(read_curve(text)(x), MEANINGS[text], rtol=1e-13, atol=1e-15)


@pytest.mark.parametrize(
    "text", ["x; x^2;max(x,0)", "x, x^2, max(x,0)", "x,x^2,max(x,0);", "x\r\nx^2\n\nmax(x,0)"]
)
def test_separators(text):
    assert [term.text for term in read_terms(text).used] == ["x", "x^2", "max(x,0)"]


@pytest.mark.parametrize(
    ("term", "cause"),
    [
        ("1/2x", "two ways"),
        ("e^2x", "two ways"),
        ("sin x/2", "two ways"),
        ("sin 2*x", "two ways"),
        ("sin^-1 x", "two ways"),
        ("√2x", "two ways"),
        ("log2x", "two ways"),
        ("x2", "missing before 2"),
        ("0,5x", "decimals with a point"),
        ("sin(0,5x)", "decimals with a point"),
        ("½x", "out of place"),
        ("sin(x", "not closed"),
        ("x)", "“)” is out of place"),
        ("x^", "missing at its end"),
        ("sin", "missing at its end"),
        ("sine(t)", "“t” is not known"),
        ("sinc(x)", "“sinc” is not known"),
        ("max(x)", "two values"),
        ("9^9^9", "too large"),
        ("x^9^9^9^9", "too large"),
        ("1e999x", "too large"),
        ("x*(1/0)", "undefined"),
        ("__import__('os')", "not known"),
        ("x.real", "not known"),
        ("<b>x</b>", "not known"),
        ("(" * 13 + "x" + ")" * 13, "nested"),
        ("x^" * 15 + "x", "nested"),
    ],
)
def test_a_slip_names_its_term_and_the_cause(term, cause):
    with pytest.raises(ValueError, match=f"^“{re.escape(term)}”: .*{re.escape(cause)}"):
        read_terms(f"x; {term}; x^2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ; ", "Type a"), ("x;" * 41, "40 terms"), ("x" * 121, "120 letters"), ("(" * 10**6, "1500")],
    ids=range(4),
)
def test_limits(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_terms(text)


def test_the_limits_themselves_are_allowed():
    deepest, longest = "sin(" * 12 + "x" + ")" * 12, "x" * 120
    terms = read_terms(f"{deepest}; {longest}" + ";x" * 38).used
    assert_allclose(terms[1](x), x**120)
    assert typeset(latex(terms[0].tree))


@pytest.mark.parametrize("text", ["1/x", "log x", "x^-1", "exp(-1/x^2)", "sqrt(x-1)^0", "1/(1/x)"])
def test_no_later_step_hides_that_a_value_is_undefined(text):
    fault = read_curve(text).fault(np.array([2.0, 0.0]))
    assert fault == f"“{text}” is undefined at x = 0 (point 2)."


def test_overflow_is_told_apart_and_may_be_passed_through():
    years = np.array([1975.5])
    assert "larger than 1e100 at x = 1975.5" in read_curve("exp x").fault(years)
    assert read_curve("1/(1 + exp x)")(years) == 0


@pytest.mark.parametrize(
    ("text", "places"),
    [("1/(x-0.55)", [5]), ("(x-0.25)^-3", [2]), ("tan(5x)", [3, 9]), ("x^3/(2+x)", [])],
)
def test_poles_between_samples_are_found(text, places):
    assert (
        np.flatnonzero(poles_between(read_curve(text).tree, np.arange(11) / 10)).tolist() == places
    )


EXPRESSIONS = st.recursive(
    st.sampled_from(["x", "x", "2", "0.5", "1e-7", *CONSTANTS]),
    lambda inner: (
        st.builds("({}){}({})".format, inner, st.sampled_from("+-*/^"), inner)
        | st.builds(
            "{}({})".format, st.sampled_from(["-", *sorted({*FUNCTIONS} - {*OF_TWO})]), inner
        )
        | st.builds("{}({},{})".format, st.sampled_from(OF_TWO), inner, inner)
    ),
    max_leaves=5,
)


@settings(max_examples=150)
@given(EXPRESSIONS)
def test_what_is_written_reads_back_and_can_be_typeset(qapp, text):
    try:
        tree = read_curve(f"x+({text})").tree
    except ValueError as error:
        assert re.search("whatever x is|too large|longer|nested", str(error))
        return
    assert read_curve(arithmetic(tree).format("x")).tree == tree
    assert QSvgRenderer(typeset(latex(tree))).isValid()


@settings(max_examples=2000)
@given(st.lists(st.sampled_from([*"x2.e^*/-+()|,;# ²⁻√π\0٣한", "sin", "max", "log"]), max_size=9))
def test_any_text_is_read_or_refused_in_words(pieces):
    try:
        terms = read_terms("".join(pieces)).used
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert all(term(x).shape == x.shape for term in terms)
