"""Notes in words, and where on the page each belongs."""

from collections.abc import Iterator, Sequence

from reportgen.analysis.fit import Fit, Prediction
from reportgen.analysis.notes import Note
from reportgen.blocks.names import Voice
from reportgen.blocks.tables.predictions import point_text
from reportgen.document.nodes import Notice
from reportgen.document.text import Text
from reportgen.language.digits import as_typed, figure
from reportgen.language.words import Value
from reportgen.spec.models import Block

MOST_OF_A_KIND = 3
_RESULTS = {"summary", "compare", "groups", "coefficients", "steps", "decomposition"}
_OF_R2 = {"r2", "summary", "decomposition", *(f"whole {k}" for k in ("compare", "groups", "steps"))}
# An informative note appears only beside what it explains.
_BESIDE = {
    "extrapolation": {"whole predictions"},
    "sparse-means": {"eta2", "means"},
    "different-rows": {"compare"},
    "constrained-r2": _OF_R2,
}


def note_text(note: Note, voice: Voice) -> Text:
    variant = "_responses" if note.facts.get("responses") else ""
    if note.code == "perfect-fit" and not (note.fit.var_y and note.fit.df_residual):
        variant = "_saturated" if note.fit.var_y else "_constant"
    y = voice.stressed(voice.response(note.fit))
    return voice.say(f"note.{note.code.replace('-', '_')}{variant}", y=y, **_values(note, voice))


class Noticeboard:
    """Prints each note once, after the first block that it bears on."""

    def __init__(self, notes: Sequence[Note], voice: Voice) -> None:
        self.waiting, self.voice = list(notes), voice

    def after(self, block: Block, fits: Sequence[Fit]) -> Iterator[Notice]:
        topics = {block.kind, *(block.figures or [f"whole {block.kind}"])}
        groups = [group for fit in fits for group in fit.groups.values() if block.kind == "groups"]
        names = {fit.name for fit in (*fits, *groups)}
        own = (note for note in self.waiting if note.fit.name in names)
        return self._post([note for note in own if topics & _BESIDE.get(note.code, _RESULTS)])

    def remaining_warnings(self) -> Iterator[Notice]:
        return self._post([note for note in self.waiting if note.level == "warning"])

    def _post(self, due: list[Note]) -> Iterator[Notice]:
        posted = set(map(id, due))
        self.waiting = [note for note in self.waiting if id(note) not in posted]
        for code in dict.fromkeys(note.code for note in due):
            kind = [note for note in due if note.code == code]
            # Notes that say the same of several fits become one.
            alike: dict[Text, list[Note]] = {}
            for note in kind[: MOST_OF_A_KIND * 20]:
                alike.setdefault(note_text(note, self.voice), []).append(note)
            shown = list(alike.items())[:MOST_OF_A_KIND]
            more = len(kind) - sum(len(notes) for _, notes in shown)
            for at, (text, notes) in enumerate(shown, 1):
                rest = (
                    (" ", *self.voice.say("note.more", count=more))
                    if more and at == len(shown)
                    else ()
                )
                yield Notice(notes[0].level, self._title(notes), text + rest)

    def _title(self, notes: list[Note]) -> str:
        first, voice = notes[0], self.voice
        title = voice.say(f"note_title.{first.code.replace('-', '_')}")
        if first.code == "different-rows" or (voice.one_fit and first.fit.group is None):
            return voice.language.plain(title)
        return voice.word(
            "caption.of_fit", caption=title, fit=voice.some([voice.title(n.fit) for n in notes])
        )


def _values(note: Note, voice: Voice) -> dict[str, Value]:
    fit, facts = note.fit, note.facts
    match note.code:
        case "missing-rows":
            gone = fit.tally("dropped")
            return {
                "count": gone.count,
                "rows": voice.row_list(fit, gone.first.numbers.tolist(), gone.count),
            }
        case "extrapolation":
            return _points(fit, facts["points"], voice)
        case "narrow-x":
            x = voice.stressed(voice.variable(fit, fit.design.variables[0].name))
            return {"x": x, "low": as_typed(facts["low"]), "high": as_typed(facts["high"])}
        case "fragile":
            return {
                "row": voice.row_list(fit, [facts["row"]], 1),
                "x": voice.stressed(voice.term(fit, facts["term"])),
                "before": figure(fit.coefficients[facts["term"]].estimate),
                "after": figure(facts["estimate"]),
                "r2_before": figure(fit.r2),
                "r2_after": figure(facts["r2"]),
            }
        case "collinear":
            terms = [voice.stressed(voice.term(fit, term)) for term in facts["terms"]]
            return {"terms": voice.some(terms), "vif": figure(facts["vif"])}
        case "different-rows":
            sizes = [(*voice.quoted(one), " (", figure(one.n), ")") for one in facts["fits"]]
            return {"sizes": voice.some(sizes)}
        case "small-group":
            return {"count": fit.n or 0}
        case "sparse-means":
            return {"single": facts["single"], "distinct": facts["distinct"]}
    return {}


def _points(fit: Fit, outside: list[Prediction], voice: Voice) -> dict[str, Value]:
    """Such as "age = 0, 20 and 40"."""
    points = list(dict.fromkeys(point_text(fit, p, voice) for p in outside))
    if len(outside[0].at) == 1:
        points[1:] = [point[-1:] for point in points[1:]]
    return {"count": len(points), "points": voice.some(points)}
