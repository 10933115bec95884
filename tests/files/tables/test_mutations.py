from tests.stress.table_mutations import case, outcome


def test_damaged_tables_are_read_or_refused():
    assert {outcome(case(seed), seed) for seed in range(200)} == {"read", "refused"}
