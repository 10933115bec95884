import pytest

from tests.files.tables.reading import CLEAN, load, refusal


def labelled(labels, name="kind"):
    return f"a,b,{name}\n" + "".join(f"{n}.5,{n}.25,{label}\n" for n, label in enumerate(labels))


@pytest.mark.parametrize(
    ("labels", "names", "classes"),
    [
        (["1", "0", "1.0", "-0"], ("0", "1"), [1, 0, 1, 0]),
        (["+1", "−1", "1", "'-1"], ("−1", "+1"), [1, 0, 1, 0]),
        (["10", "9", "10", "9"], ("9", "10"), [1, 0, 1, 0]),
        (["YES", " no", "Yes ", "Yes", "no."], ("no", "Yes"), [1, 0, 1, 1, 0]),
        (["Zebra", "ant", "Zebra"], ("ant", "Zebra"), [1, 0, 1]),
        (["Café", "Cafe\u0301", "tea", "ｔｅａ"], ("Café", "tea"), [0, 0, 1, 1]),
        (["TRUE", "FALSE", "true"], ("FALSE", "TRUE"), [1, 0, 1]),
        (["+", "-", "+"], ("-", "+"), [1, 0, 1]),
        (["none", "mild", "none"], ("mild", "none"), [1, 0, 1]),
        (["1", "2", "other", "1.0", "other"], ("1", "2", "other"), [0, 1, 2, 0, 2]),
        (["'=1+1", "'tis", "'=1+1"], ("'tis", "=1+1"), [1, 0, 1]),
        (["a\0", "\x1b[31mb\x1b[0m", "a", "b\u200b"], ("a", "b"), [0, 1, 0, 1]),
        ([">5", "<5", ">5"], ("<5", ">5"), [1, 0, 1]),
        (["1", "+1"], ("−1", "+1"), [1, 1]),
        (["-1", "-1"], ("−1", "+1"), [0, 0]),
        (["0", "0"], ("0", "1"), [0, 0]),
    ],
)
def test_labels(labels, names, classes):
    data = load(labelled(labels), preferred="svm")
    assert (data.task, data.class_names, data.classes.tolist()) == ("svm", names, classes)


def test_a_lone_class_gets_a_partner():
    data = load(labelled(["cat", "cat"], "class"))
    assert (data.class_names, data.classes.tolist()) == (("cat", "not cat"), [0, 0])


def test_a_missing_label_drops_its_row():
    data = load(labelled(["u", "", "v", "NA", "u"]))
    assert (data.classes.tolist(), data.skipped_lines) == ([0, 1, 0], (3, 5))


def test_a_dropped_row_brings_no_class():
    assert load(labelled("uvuv") + "1.5,,w\n").class_names == ("u", "v")


def test_a_slip_among_numeric_labels_is_not_a_class():
    assert refusal(labelled("01O101")).startswith("Line 4: “O” in column “kind” is not a number")


def test_six_classes_are_the_limit():
    assert len(load(labelled("abcdefab")).class_names) == 6
    assert refusal(labelled("abcdefga", "class")).startswith("Line 8: “g” in column “class”")
    assert "seventh class" in refusal(labelled("0123456789", "label"))


def test_one_input_lies_on_the_axis():
    data = load("size,kind\n1,u\n2,v\n3,u\n")
    assert data.values.tolist() == [[1, 0], [2, 0], [3, 0]]
    assert data.names == ("size", "x₂")


def test_held_out_rows():
    data = load("x,t,held_out\n1,2,0\n3,,1\n5,6,TRUE\n7,8,false\n9,1,1\n")
    assert data.held_out.tolist() == [False, True, False, True]
    assert not load(CLEAN).held_out.any()
    assert refusal("x,t,held_out\n1,2,0\n3,4,2\n").startswith("Line 3: “2” in column “held_out”")


def test_arrays_are_read_only():
    data = load(CLEAN)
    assert data.classes.tolist() == [0] * 4
    assert not any(array.flags.writeable for array in (data.values, data.classes, data.held_out))
