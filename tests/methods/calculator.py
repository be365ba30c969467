"""Redoes printed steps as a reader would: from their digits alone, with none of our arithmetic."""

import math
import re
from decimal import Decimal

_KEYS = {"sqrt": math.sqrt, "ln": math.log, "exp": math.exp, "abs": abs, "choose": math.comb}


def calculate(expression):
    assert re.fullmatch(r"([-+*/^(), .\de]|sqrt|ln|exp|abs|choose)+", expression), expression
    return eval(expression.replace("^", "**"), {"__builtins__": {}}, _KEYS)


def assert_steps_hold(figures):
    """Each of a result's `steps` rounds to what it prints. Returns the steps' names."""
    for step in figures["steps"]:
        printed = Decimal(step["result"])
        half_a_digit = Decimal(5).scaleb(printed.as_tuple().exponent - 1)
        assert abs(Decimal(calculate(step["expression"])) - printed) <= half_a_digit, step
    return [step["name"] for step in figures["steps"]]
