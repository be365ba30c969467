"""What people call a row that sums up the others."""

import re

from reportgen.data.names import fold

SUM = (
    "totale (?:generale|complessivo)|(?:grand |sub-? ?)?tota(?:ls|le|li|ux|l)|t o t a l(?: e)?|tot"
    "|sum|somma|somme|summe|suma|gesamt|insgesamt|complessivo|(?:in|nel) complesso|σ|∑"
)
MEAN = (
    "means?|averages?|avg|medi[ae]|valor[ei] medio?|moyenne|mittelwert|promedio"
    "|(?:sum|somma|totale?|σ)/n"
)
ALL = "all|tutt[ie]|overall|ensemble|complesso"
STATISTIC = (
    r"(?:std?\.?|standard) ?(?:dev|deviation|error)|dev(?:\.|iazione)? ?(?:std?|standard)"
    r"|s\.?q\.?m|scarto quadratico(?: medio)?|errore standard|(?:co)?varian(?:ce|za)|co?devianza"
    r"|mediana?|correla(?:tion|zione)|pendenza|intercept|intercetta"
)
STATISTIC_OR_NAME = r"s\.?d|std|var|min|max|minimum|maximum|minimo|massimo|n|count|conteggio"
"""Max may be a person, and SD is South Dakota."""
SCALE = r"(?:\w+ )?(?:bass|alt|piccol|grand|scars|elevat|elementar|superior|laure|diplom)[aeio]"
"""Levels among which media means middling."""

_IN_PHRASE = rf"(?i)^[(*]*({SUM}|{MEAN}|{ALL})(?:[ .:,(*)-]|$)|[ (]({SUM}|{MEAN})[.:)]?$"
SUMMARY = rf"{_IN_PHRASE}|^(?:{STATISTIC}|{STATISTIC_OR_NAME})[.:]?$"


def is_word(words: str, label: str) -> bool:
    return bool(re.fullmatch(rf"[(*]*(?:{words})[.:*)]*", fold(label)))


def word_in(label: str) -> str:
    """The word for a total or a mean that starts or ends this label."""
    match = re.search(_IN_PHRASE, label)
    return fold(match[1] or match[2]) if match else ""


def beside_word(label: str) -> str:
    """The rest of such a label: Nord, of Totale Nord."""
    return re.sub(_IN_PHRASE, "", label, count=1).strip(" .:,()*-")
