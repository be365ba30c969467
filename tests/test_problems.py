from reportgen.problems import did_you_mean

COLUMNS = [f"question {number}" for number in range(500)]


def test_a_list_of_choices_is_whole():
    hint = did_you_mean("pay", [*COLUMNS[:40], "salary"])
    assert hint.endswith('"question 39", "salary"')


def test_a_very_long_list_starts_with_the_likeliest_and_says_how_many_it_omits():
    meant = "Gross domestic product (GDP) per head"
    hint = did_you_mean("gdp", [*COLUMNS, meant])
    assert hint.startswith(f'the choices are "{meant}", ')
    assert hint.endswith(" and 441 more")
