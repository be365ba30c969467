from pathlib import Path

import pytest
from spec.loading import load_spec

from reportgen.inputs import Inputs
from reportgen.problems import ReportError


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Saves a spec as spec.yaml, beside any other files, and loads it."""
    monkeypatch.chdir(tmp_path)

    def load(text, settings=None, **others):
        for stem, other in others.items():
            Path(f"{stem}.yaml").write_text(other, "utf-8")
        Path("spec.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_spec(Path("spec.yaml"), Inputs([tmp_path]), settings or {})

    return load


@pytest.fixture
def problems(load):
    def problems(text, **others):
        with pytest.raises(ReportError) as caught:
            load(text, **others)
        return caught.value.problems

    return problems


@pytest.fixture
def full_spec():
    return """\
title: {en: Computers and phones, it: Computer e cellulari}  # by language
lang: [en, it]
accent: '#a00'
params: {area: Nord}
data:
  file: phones.csv
  label: country
  missing: -99
  columns:
    computers: {name: Computers, unit: per 100 inhabitants}
    phones: Phones
    area: {levels: [Nord, Sud], names: {Nord: {en: North}}}
formula: phones ~ computers
fits:
  europe:
    predict: [0, 20, {computers: 40}]
    se: hc1
  plain:
  short: phones ~ 0 + computers
  areas: {by: area, se: {cluster: country}, exclude: {cook: 1}}
  north:
    where: area == params.area
    exclude: NO
    constrain: intercept = 0
    test: {unit: slope = 1}
    level: 0.90
  typed:
    data: {values: {x: [1, 2.50, null, 010], y: [3, 5, 4, ~]}}
    se: {newey_west: 2}
  given:
    data: {moments: {mean_x: 1, mean_y: 2, var_x: 3, cov: -1e-3}}
plots:
  cloud: {fits: [europe, areas], show: labels}
  normal: qq
report:
  - text: |
      ## The whole continent
      One more computer goes with {{ europe.slope }} more phones.
  - text: {en: Hello, it: Ciao}
  - include: notes.md
  - summary
  - worksheet: {fit: europe, decimals: 2, columns: [x, y]}
  - steps: areas.groups.Nord
    figures: slope
  - plot: cloud
  - plot: {plot: normal, id: qq}
  - bias: [short, europe]
appendix: errata
expect:
  europe.slope: 0.8260
  europe.n: [{min: 10}, 15]
  europe.predict(40): {printed: 34.33, rounding: 1.287 + 0.8262 * 40}
"""
