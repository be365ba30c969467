"""A spec that must have no problems."""

from reportgen.problems import ReportError
from reportgen.study.load import read_spec


def load_spec(source, inputs, settings=None):
    reading = read_spec(source, inputs, settings or {})
    if reading.problems or reading.spec is None:
        raise ReportError(*reading.problems)
    return reading.spec
