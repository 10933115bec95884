import pytest

from tests.files.tables.reading import load, refusal


def table(cells, separator="\t", other="7"):
    return f"x{separator}t\n" + "".join(f'{other}{separator}"{cell}"\n' for cell in cells)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["−1.5", "–2", "+3", ".5", "5.", "1E-3", "1e−2"], [-1.5, -2, 3, 0.5, 5, 0.001, 0.01]),
        (["１２.５"], [12.5]),
        (["1,234.5", "2,000", "12"], [1234.5, 2000, 12]),
        (["1,234,567", "2,000"], [1234567, 2000]),
        (["1.234,5", "2.000", "12"], [1234.5, 2000, 12]),
        (["1\u00a0234,5", "2\u202f000", "3 000"], [1234.5, 2000, 3000]),
        (["1'234.5", "2’000"], [1234.5, 2000]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1,234", "-2,5", "1,5e3"], [1.234, -2.5, 1500]),
        (["1234,567", "1,234"], [1234.567, 1.234]),
        (["1.234", "2.345"], [1.234, 2.345]),
        (["$1,200.50", "-$3"], [1200.5, -3]),
        (["12%", "7.5 %"], [12, 7.5]),
        (["1e100", "1e-400"], [1e100, 0]),
    ],
)
def test_numbers_as_people_write_them(cells, values):
    assert load(table(cells)).values[:, 1].tolist() == values


@pytest.mark.parametrize(
    ("cells", "separator", "other", "values"),
    [
        (["1,234", "2,000"], ",", "0.5", [1234, 2000]),
        (["1,234", "2,000"], "\t", "0,5", [1.234, 2]),
        (["1.234", "2.000"], ";", "0,5", [1234, 2000]),
        (["1.234", "2.000"], ";", "0.5", [1.234, 2]),
        (["1,234", "2,000"], ";", "7", [1.234, 2]),
        (["1.234", "987"], ",", "0.5", [1.234, 987]),
        (["1.234", "2.000"], ",", '"1,2"', [1.234, 2]),
    ],
)
def test_the_rest_of_the_table_settles_a_doubt(cells, separator, other, values):
    assert load(table(cells, separator, other)).values[:, 1].tolist() == values


@pytest.mark.parametrize(
    ("cells", "separator"),
    [
        (["1,234", "2,000"], ","),
        (["1,234", "12"], "\t"),
        (["1.234", "2.000"], ";"),
        (["1.234", "987"], "\t"),
        (["2.941", "987"], ","),
        (["1,234", "987"], ";"),
        (["1.234", "2.345", "1,5"], "\t"),  # one slip must not multiply the others by 1,000
        (["1,234", "2,345", "1.5"], "\t"),
    ],
)
def test_an_ambiguous_number_is_refused(cells, separator):
    message = refusal(table(cells, separator))
    assert message.startswith(f"Line 2: “{cells[0]}” in column “t” could be thousands or a decimal")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        *((cell, "not a number") for cell in ["1.2.3", "1_0", "10²", "½", "0x10", "1 2", "(3)"]),
        *((cell, "not a number") for cell in ["3-", "<5", "1e", "12,34.5", "1\x002", "5 kg"]),
        *((cell, "too large") for cell in ["inf", "-Infinity", "1.1e100", "1e999"]),
        ("2,5", "different decimal mark"),
        ("5%", "different unit"),
    ],
)
def test_a_faulty_number_is_named_with_its_line(cell, cause):
    message = refusal(table(["1.5", cell, "2.5"]))
    assert message.startswith(f"Line 3: “{cell.replace(chr(0), ' ')}” in column “t”")
    assert cause in message


@pytest.mark.parametrize(("mark", "values"), [(".", [2.941, 987]), (",", [2941, 987])])
def test_the_decimal_mark_can_be_given(mark, values):
    assert load(table(["2.941", "987"]), {"decimal": mark}).values[:, 1].tolist() == values


def test_a_typo_does_not_turn_a_column_into_text():
    text = "a,b,c,kind\n1.5,2,3,u\n2.S,3,4,v\n3.5,4,5,u\n4.5,5,6,v\n"
    assert refusal(text).startswith("Line 3: “2.S” in column “a”")


def test_a_fault_in_an_unused_column_blocks_nothing():
    text = 'a,b,c\n1,oops,2\n3,inf,4\n5,"1,234",6\n7,,8\n'
    data = load(text, inputs=["a"], targets=["c"])
    assert data.values.tolist() == [[1, 2], [3, 4], [5, 6], [7, 8]]
    assert data.skipped_lines == ()


def test_a_fault_far_down_is_found():
    assert refusal("1,2\n" * 9000 + "1,2x\n1,2\n").startswith("Line 9001: “2x”")
