"""A model's terms as a sheet's columns: the data, and formulas for what is made of them."""

from collections.abc import Mapping, Sequence

from reportgen.blocks.names import Names
from reportgen.data.names import fold
from reportgen.document.sheet import SheetColumn
from reportgen.formula.expressions import Product, Quantity
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import Chunk

Pieces = Sequence[Quantity | Indicator]
Terms = Mapping[str, tuple[str, Pieces]]
"""The head and the pieces of each column, by its key."""
_FUNCTIONS = {
    "log": "LN({})",
    "log10": "LOG10({})",
    "log2": "LOG({},2)",
    "sqrt": "SQRT({})",
    "exp": "EXP({})",
    "abs": "ABS({})",
    "I": "({})",
}


def term_columns(terms: Terms, rows: Chunk, dataset: Dataset, names: Names) -> list[SheetColumn]:
    """A column for each term, after the further data that they need."""
    key_of = {variable_of(pieces): key for key, (_, pieces) in terms.items()}
    further: list[SheetColumn] = []

    def column(key: str, head: str, pieces: Pieces, formula: str = "") -> SheetColumn:
        values = tuple(Product(tuple(pieces)).floats(rows.values).tolist())
        return SheetColumn(key, head, values, formula, "" if formula else variable_of(pieces))

    def cell(datum: Quantity | Indicator) -> str:
        if (variable := variable_of([datum])) not in key_of:
            key_of[variable] = f"datum{len(further)}"
            head = names.variable(dataset, datum.requests[0].name)
            level = f" = {datum.level}" if isinstance(datum, Indicator) else ""
            further.append(column(key_of[variable], head + level, [datum]))
        return f"{{{key_of[variable]}}}"

    def written(piece: Quantity | Indicator) -> str:
        if isinstance(piece, Indicator):
            return cell(piece)
        cells = {str(r.name): cell(Quantity(Name(r.name), (r,))) for r in piece.requests}
        return _arithmetic(piece.tree, cells, is_operand=True)

    own = [
        column(key, head, pieces, "" if variable_of(pieces) else "*".join(map(written, pieces)))
        for key, (head, pieces) in terms.items()
    ]
    return [*further, *own]


def variable_of(pieces: Pieces) -> str:
    """Empty unless it is one column of the data, or one of its levels."""
    match pieces:
        case [Indicator() as level]:
            return f"{fold(level.request.name)}\0{level.level}"
        case [Quantity(Name(name) | Call(Name("I"), (Name(name),)))]:
            return fold(name)
    return ""


def _arithmetic(tree: Tree, cells: Mapping[str, str], is_operand: bool = False) -> str:
    """Every operand is in brackets, since a spreadsheet takes -x^2 for (-x)^2."""
    match tree:
        case Name(name):
            return cells[name]
        case Constant(value):
            return f"({value})" if value < 0 else str(value)
        case Call(Name(function), (argument,)):
            return _FUNCTIONS[function].format(_arithmetic(argument, cells))
        case Apply(operator, operands):
            parts = [_arithmetic(operand, cells, is_operand=True) for operand in operands]
            text = operator + parts[0] if len(parts) == 1 else operator.join(parts)
            return f"({text})" if is_operand else text
    raise ValueError(f"{tree} is no arithmetic")
