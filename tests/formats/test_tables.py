import pytest
from render.specimen import context, row

from reportgen.document.nodes import TableNode
from reportgen.document.text import Number
from reportgen.render.tables.breaks import column_runs, page_starts
from reportgen.render.tables.estimate import _tail, measure


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_thousands_mark_does_not_move_the_decimal_mark(code):
    language = context(code=code).language
    assert {_tail((Number(value, 2),), language) for value in (7.25, 1234567.25)} == {(1, 2)}


def test_a_sentence_that_quotes_a_number_is_not_set_as_one():
    table = TableNode((), (row("a", ("< ", Number(0.001, 3)), ("More than ", Number(3))),))
    assert [column.numeric for column in measure(table, context().language)] == [False, True, False]


def test_a_page_starts_at_a_subhead_or_three_rows_from_a_groups_ends():
    group = [row("g", kind="subhead"), *[row("a")] * 7]
    assert page_starts([*group, *group, row("Sum", kind="total")]) == {0, 4, 5, 8, 12, 13}


def test_runs_of_columns_are_even_and_repeat_a_stub_that_leaves_them_room():
    assert column_runs([1] * 7, 1, 6) == [[0, 1, 2, 3], [0, 4, 5, 6]]
    assert column_runs([5, 2, 2], 1, 6) == [[0], [1, 2]]
