import pytest

from tests.files.tables.reading import load

REGIONS = "a,b,region\n1.5,1,NA\n3.5,1,EU\n1.5,NA,EU\n0.5,0,NA\n4.5,4,AS\n5.5,4,AS\n"


def table(targets):
    return "x,t\n" + "".join(f"{x}.5,{t}\n" for x, t in enumerate(targets))


@pytest.mark.parametrize(
    ("values", "sentinels"),
    [
        ([302, 304, 308, 310], [-99.99, -99.99]),
        (range(-30, 40), [-99.9]),
        ([0, 0, 1, 2, 3, 5, 8, 40, 700], [-99]),
        ([1.5, 2.5, 99.5], [-999, 9999]),
        ([1, 2, 3, 5], [99, 99]),
    ],
)
def test_nines_that_stand_apart_are_left_out(values, sentinels):
    data = load(table([*sentinels, *values]))
    assert data.values[:, 1].tolist() == list(values)
    assert data.skipped_lines == tuple(range(2, 2 + len(sentinels)))
    assert set(data.markers) == set(map(str, sentinels))


@pytest.mark.parametrize(
    "values",
    [
        [-97, -99, -104, -90],
        [301, 201, 101, 1, -99],
        [-99, *range(-80, 80)],
        [199, 299, 499, 999],
        [9, 99, 999, 9999],
        [1, 2, 99, 3, 4],
        [1, 2, -1000, 3],
    ],
)
def test_nines_among_similar_values_and_other_outliers_stay(values):
    assert load(table(values)).values[:, 1].tolist() == values


def test_given_markers_replace_the_guess():
    text = table([302, -99.99, "-1.0", "n.d.", "NA", 308, 310])
    data = load(text, {"missing": ("−1", "N.D.")})
    assert (data.values[:, 1].tolist(), data.skipped_lines) == ([302, -99.99, 308, 310], (4, 5, 6))


def test_a_class_called_na_can_be_kept():
    dropped, kept = load(REGIONS), load(REGIONS, {"missing": ()})
    assert (dropped.class_names, dropped.markers) == (("AS", "EU"), ("NA",))
    assert (kept.class_names, kept.skipped_lines) == (("AS", "EU", "NA"), (4,))


def test_a_label_can_be_a_marker():
    assert load(REGIONS, {"missing": ("eu",)}).class_names == ("AS", "NA")


@pytest.mark.parametrize("marker", [-999.25, -32768, 9.96921e36, -99.989998])
def test_other_usual_markers_are_left_out(marker):
    assert load(table([3.5, marker, 4.5, 6, 5])).skipped_lines == (3,)


@pytest.mark.parametrize("values", [[199, 249, 999, 349, 299], [0, 9, 99, 999, 9999]])
def test_nines_that_may_be_meant_stay(values):
    assert load(table(values)).values[:, 1].tolist() == values
