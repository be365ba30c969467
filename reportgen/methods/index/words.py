"""An `index` in words, and its steps."""

from collections.abc import Iterator

from reportgen.blocks.kinds import NoteKind, view
from reportgen.blocks.maths import chosen_steps, equation
from reportgen.blocks.names import MOST_NAMED, Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Number, Text
from reportgen.methods.index.computing import MOST_WORKED, PRODUCTS, Basket, Index, Series
from reportgen.methods.index.tables import HEADS, by_period, compared, in_sentence, period
from reportgen.result import Note
from reportgen.spec.layout import ResultBlock, StepsBlock

SYMBOLS = {
    "fixed": "I_{t/0}",
    "chain": "I_{t/t-1}",
    "mean_chain": r"\bar I",
    "laspeyres": "L",
    "paasche": "P",
    "fisher": "F",
}
_VALUES = {"fixed": ("x_t", "x_0"), "chain": ("x_t", "x_{t-1}"), "mean_chain": ("x_T", "x_1")}


def subject(index: Index, names: Names) -> str:
    return names.word("index.subject", x=in_sentence(index, names))


def _change(change: float, names: Names) -> Text:
    """Such as "12.5% higher". It never seems to be none, nor a fall to nothing."""
    size, decimals = abs(change), 1
    if size < 1e-10:
        return names.say("index.same")
    while round(size, decimals) == 0 or (change > -100 and round(change, decimals) == -100):
        decimals += 1
    key = "index.higher" if change > 0 else "index.lower"
    return names.say(key, change=(Number(size, decimals), "%"))


def _latest(index: Index, name: str) -> int | None:
    """The last period, but for the base, that has this figure."""
    known = (t for t, own in enumerate(index.entries) if t != index.base and own[name] is not None)
    return max(known, default=None)


@Opening
def opening(index: Index, names: Names) -> Text:
    choices = ("fisher", "laspeyres", "paasche") if isinstance(index, Basket) else ("fixed",)
    x, base = in_sentence(index, names), period(index, index.base, names)
    for name in choices:
        if (t := _latest(index, name)) is not None:
            value = index.entries[t][name]
            change, said = _change(index.change(name, t), names), compared(index, t, names)
            return names.say(f"index.by_{name}", index=Number(value, 2), x=x, change=change, **said)
    return names.say("index.alone", base=base)


@view(ResultBlock)
def summary(index: Index, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(index, names))
    if isinstance(index, Series):
        yield from paragraphs(sentences(_moves(index, names)))
    elif (t := _latest(index, "fisher")) is not None:
        changes = {key: _change(index.change(key, t), names) for key in ("laspeyres", "paasche")}
        yield Paragraph(names.say("index.two_baskets", **changes, **compared(index, t, names)))
    if isinstance(index, Basket):
        yield by_period(index, names)


def _moves(series: Series, names: Names) -> Iterator[Text]:
    if series.entries[-1]["chain"] is not None:
        last, before = period(series, -1, names), period(series, -2, names)
        change = _change(series.change("chain", -1), names)
        yield names.say("index.last_move", period=last, before=before, change=change)
    if series.mean_chain is not None and len(series.periods) > 2:
        yield names.say("index.mean_move", index=Number(series.mean_chain, 2))


@view(StepsBlock)
def steps(index: Index, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    for step in chosen_steps(index, block):
        name, joint, t = step.name.partition("__")
        symbols = {key + joint + t: tex for key, tex in SYMBOLS.items()}
        symbols |= {key: rf"\sum {HEADS[key]}" for key in PRODUCTS}
        symbols |= zip(("now", "then"), _VALUES.get(name, ()), strict=False)
        label = names.say(f"index.{name}")
        if t:
            label = names.say("index.step", figure=label, period=period(index, int(t), names))
        yield equation(step, symbols, label, names.language)
    if len(index.periods) > MOST_WORKED:
        yield Paragraph(names.say("index.and_so_on"))


def _undefined(note: Note, names: Names) -> Text:
    assert isinstance(note.result, Index)
    gaps = note.facts["periods"]
    periods = names.some([period(note.result, t, names) for t in gaps[:MOST_NAMED]], len(gaps))
    return names.say(f"note.{note.code.replace('-', '_')}", periods=periods)


NOTES = (
    NoteKind("no-index", _undefined),
    NoteKind("no-basket-index", _undefined),
    NoteKind("uneven-periods"),
)
