import numpy as np

from reportgen.formula.classes import Classes

VALUES = np.array([-1, 0, 5, 10, 20, 21, np.nan])


def test_classes_hold_their_lower_end_and_the_last_holds_both():
    classes = Classes((0, 10, 20))
    assert classes.names() == ["[0, 10)", "[10, 20]"]
    np.testing.assert_equal(classes.index(VALUES), [np.nan, 0, 0, 1, 1, np.nan, np.nan])


def test_closed_on_the_right_mirrors_that():
    classes = Classes((0, 10, 20), "right")
    assert classes.names() == ["[0, 10]", "(10, 20]"]
    np.testing.assert_equal(classes.index(VALUES), [np.nan, 0, 0, 0, 1, np.nan, np.nan])
