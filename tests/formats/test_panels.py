import pytest
from render.specimen import studio

from reportgen.document.text import Number
from reportgen.render.panels import _tail


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_thousands_mark_does_not_move_the_decimal_mark(code):
    language = studio(code=code).language
    assert {_tail((Number(value, 2),), language) for value in (7.25, 1234567.25)} == {(1, 2)}
