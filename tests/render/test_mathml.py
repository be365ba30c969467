from xml.etree import ElementTree

import pytest
from render.test_maths import FORMULAS

from reportgen.render.fonts import advances
from reportgen.render.maths.mathml import mathml

TWO_CHILDREN = {"msub", "msup", "mfrac", "mroot", "mover", "munder"}


def tree(formula, display=True):
    return ElementTree.fromstring(mathml(formula, display).html)


@pytest.mark.parametrize("display", [False, True])
def test_every_allowed_command_is_well_formed_and_in_our_font(display):
    for formula in [*FORMULAS, "^2", "x^{}", r"\frac{}{}", r"\left. x \right|_0", "x'_i"]:
        root = tree(formula, display)
        assert set("".join(root.itertext())) <= advances("math").keys(), formula
        assert all(len(node) == 2 for node in root.iter() if node.tag in TWO_CHILDREN), formula


def test_a_power_is_of_the_whole_number():
    assert [node.text for node in tree("19{,}6^2").find("msup")] == ["19,6", "2"]


def test_limits_go_below_only_in_a_displayed_formula():
    assert [tree(r"\sum_i", display)[0].tag for display in (True, False)] == ["munder", "msub"]


def test_signs_of_markup_stay_text():
    assert "".join(tree(r"a<b\text{ 'c' }").itertext()) == "a<b\xa0'c'\xa0"
