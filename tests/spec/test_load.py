import pickle
from pathlib import Path

import pytest
from pydantic import ValidationError
from spec.loading import load_spec

from reportgen.inputs import Inputs
from reportgen.problems import ReportError
from reportgen.spec.sources import DataSpec
from reportgen.study.load import read_spec

HEAD = "data: d.csv\nformula: y ~ x\n"


def test_two_lines_give_one_fit_named_fit(load):
    spec = load(HEAD)
    assert (list(spec.fits), spec.data.file, spec.lang, spec.report) == (
        ["fit"],
        ("d.csv",),
        ("en",),
        None,
    )


def test_prose_alone_has_no_fits(load):
    assert load("report: [{text: Hello}]").fits == {}


def test_short_forms_are_written_out(load, full_spec):
    spec = load(full_spec)
    fits = spec.fits
    assert fits["short"].formula == "phones ~ 0 + computers"
    assert fits["plain"].formula is None
    assert fits["europe"].predict == ("0", "20", {"computers": "40"})
    kinds = [fits[name].se.kind for name in ("plain", "europe", "areas", "typed")]
    assert kinds == ["classical", "hc1", "cluster", "newey_west"]
    assert (fits["north"].constrain, fits["north"].test) == (
        ("intercept = 0",),
        {"unit": ("slope = 1",)},
    )
    assert (spec.plots["normal"].kind, spec.plots["cloud"].show) == ("qq", ("labels",))
    assert (spec.accent, spec.data.columns["phones"].name.of("it")) == ("#aa0000", "Phones")
    assert [(claim.min, claim.printed) for claim in spec.expect["europe.n"]] == [
        ("10", None),
        (None, "15"),
    ]


def test_blocks_take_their_options_inside_or_beside_the_kind(load, full_spec):
    spec = load(full_spec)
    _, greeting, include, summary, worksheet, steps, cloud, normal, bias = spec.report
    assert (greeting.text.of("it"), include.text.of("it"), summary.fits) == ("Ciao", "notes.md", ())
    assert (worksheet.fits, worksheet.decimals, worksheet.columns) == (("europe",), 2, ("x", "y"))
    assert (steps.fits, steps.figures) == (("areas.groups.Nord",), ("slope",))
    assert (cloud.plot, normal.plot, normal.id) == ("cloud", "normal", "qq")
    assert (bias.fits, spec.appendix[0].kind) == (("short", "europe"), "errata")


def test_scalars_keep_their_text_as_typed(load, full_spec):
    spec = load(full_spec)
    assert spec.fits["north"].exclude.labels == ("NO",)
    assert spec.fits["typed"].data.values == {
        "x": ("1", "2.50", "", "010"),
        "y": ("3", "5", "4", ""),
    }
    assert spec.expect["europe.slope"][0].printed == "0.8260"


def test_keys_values_and_parts_keep_their_places_even_through_pickle(load):
    spec = pickle.loads(pickle.dumps(load(HEAD + "fits:\n  é: {by: g, predict: {x: 1}}\n")))
    [(name, fit)] = spec.fits.items()
    places = [name.place, fit.place, fit.by.place, next(iter(fit.predict[0])).place]
    assert [str(place) for place in places] == [
        f"spec.yaml:4:{column}" for column in (3, 6, 11, 24)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "one é😀 two ¤ three",
        "one\n    two\n\n    ¤ three",
        "'it''s ''\n    two ¤'",
        '"a\\"b\\n\\u00e9\\\\ \\\n    ¤"',
        "|  # note\n    one\n      two\n\n    three ¤\n",
        ">-\n    one\n    two ¤",
        "&name 'a ¤'",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_character_of_any_scalar_knows_its_line_and_column(load, typed, line_end):
    text = f"report:\n- text: {typed}\n"
    prose = load(text.replace("\n", line_end)).report[0].text.of("en")
    place = prose.place_at(prose.index("¤"))
    [(number, line)] = [(n, line) for n, line in enumerate(text.split("\n"), 1) if "¤" in line]
    assert (place.line, place.column, place.text) == (number, line.index("¤") + 1, line)


def test_the_end_of_a_scalar_is_just_past_its_last_character(load):
    formula = load("formula: y ~\n").formula
    assert formula.place_at(len(formula)).column == 13


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spec_reads_alike_however_it_was_saved(load, encoding):
    assert load(f"title: Età e città\n{HEAD}".encode(encoding)).title.of("en") == "Età e città"


def test_a_fit_may_be_named_null(load):
    assert load(HEAD + "fits: {a: , null: y ~ 1}\nreport: [steps: null]").report[0].fits == (
        "null",
    )


def test_own_keys_win_over_merged_ones(load):
    fit = load(HEAD + "fits:\n  a: &a {by: g, level: 0.9}\n  b: {level: 0.8, <<: *a}").fits["b"]
    assert (fit.by, fit.level) == ("g", 0.8)


def test_set_changes_a_param_and_the_data_file(load):
    spec = load(
        "params: {year: 2020}\ndata: d{{ params.year }}.csv\nformula: y ~ x", {"year": "07"}
    )
    assert (spec.params, spec.data.file) == ({"year": "07"}, ("d07.csv",))


def test_chapters_take_the_handouts_language_and_params_and_then_set(load):
    chapter = HEAD + "params: {a: own, b: own, c: own}"
    [one] = load(
        "lang: it\nparams: {a: top, b: top}\nchapters: one.yaml", {"b": "set"}, one=chapter
    ).chapters
    assert (one.path.name, one.lang) == ("one.yaml", ("it",))
    assert one.params == {"a": "top", "b": "set", "c": "own"}


def test_a_dict_gives_the_same_spec_and_names_its_mistakes_by_key():
    values = {"x": range(3), "y": [0.5, None, float("nan")]}
    spec = load_spec(
        {"data": {"values": values}, "fits": {"a": {"formula": "y ~ x", "on_means": True}}},
        Inputs([]),
    )
    assert spec.data.values == {"x": ("0", "1", "2"), "y": ("0.5", "", "")}
    assert (spec.fits["a"].on_means, spec.path) == (True, Path.cwd() / "report.yaml")
    with pytest.raises(ReportError, match=r'spec\.fits\.a\.level: "level" must be less than 1'):
        load_spec({"formula": "y ~ x", "fits": {"a": {"level": 95}}}, Inputs([]))


def test_models_are_frozen_and_take_keywords():
    data = DataSpec(file="d.csv")
    assert data.file[0].place is None
    with pytest.raises(ValidationError):
        data.file = "other.csv"


def test_the_sound_fits_of_a_spec_with_mistakes_are_kept_for_checking(tmp_path):
    path = tmp_path / "spec.yaml"
    path.write_text(HEAD + "fits: {a: {exlude: 1}, b: {by: g}}\nexpect: {a.slope: 1}")
    reading = read_spec(path, Inputs([tmp_path]))
    assert (len(reading.problems), list(reading.spec.fits), reading.spec.expect) == (1, ["b"], {})
