"""The spreadsheet's own chart of a calculation."""

from collections.abc import Mapping
from typing import Any

from reportgen.document.sheet import Sheet, SheetChart, SheetSeries
from reportgen.render.xlsx.book import HEAD_ROW, Book

WIDTH_IN_LETTERS = 62
_SIZE = {"width": 7 * WIDTH_IN_LETTERS + 10, "height": 300}
_TYPES = {"bars": "column", "path": "line"}
_SECOND_COLOUR, _GRID, _INK = "#d55e00", "#e5e5e5", "#404040"


def draw(
    book: Book, sheet: Sheet, spec: SheetChart, index_of: Mapping[str, int], last_row: int
) -> Any:
    page, first = book.page.get_name(), spec.series[0].shape
    columns = {column.key: column for column in sheet.columns}
    chart = book.workbook.add_chart({"type": _TYPES.get(first, "scatter")})

    def cells(*keys: str) -> list[object]:
        return [page, HEAD_ROW + 1, index_of[keys[0]], last_row, index_of[keys[-1]]]

    for series, colour in zip(spec.series, (book.style.accent, _SECOND_COLOUR), strict=False):
        name = _text(columns[series.key].head)
        where = {"name": name, "categories": cells(*spec.x), "values": cells(series.key)}
        chart.add_series(where | _look(series, colour, rows=last_row - HEAD_ROW))
    x_axis, y_axis = _axis(spec.x_title), _axis(spec.y_title)
    if first == "strips":
        x_axis |= {"min": 0, "max": len(set(columns[spec.x[0]].values)) + 1, "major_unit": 1}
    if first in ("bars", "stems"):
        y_axis["min"] = 0
        if set(columns[spec.series[0].key].values) <= set(range(6)):
            y_axis["major_unit"] = 1  # there are no halves of a count
    chart.set_x_axis(x_axis)
    chart.set_y_axis(y_axis | {"major_gridlines": {"visible": True, "line": {"color": _GRID}}})
    chart.set_title({"none": True})
    chart.set_legend({"position": "bottom"} if len(spec.series) > 1 else {"none": True})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size(_SIZE)
    return chart


def _look(series: SheetSeries, colour: str, rows: int) -> dict[str, Any]:
    paint = {"fill": {"color": colour}, "border": {"color": colour}}
    marker = {"type": "circle", "size": 6 if rows <= 200 else 3, **paint}
    line = {"color": colour, "width": 1.5}
    # A stem is an error bar that reaches down to 0.
    stem = {"type": "percentage", "value": 100, "direction": "minus", "end_style": 0, "line": line}
    looks: dict[str, dict[str, Any]] = {
        "points": {"marker": marker},
        "strips": {"marker": marker},
        "line": {"marker": {"type": "none"}, "line": line},
        "stems": {"marker": marker, "y_error_bars": stem},
        "bars": paint | {"gap": 60},
        "path": {"marker": marker if rows <= 40 else {"type": "none"}, "line": line},
    }
    return looks[series.shape]


def _axis(title: str) -> dict[str, Any]:
    return {
        "name": _text(title),
        "name_font": {"bold": False, "color": _INK},
        "num_font": {"color": _INK},
        "num_format": "General",
        "label_position": "low",
        "crossing": "min",
        "line": {"color": "#a6a6a6"},
    }


def _text(text: str) -> str:
    """XlsxWriter takes a name such as Sheet1!A1 for a reference to that cell."""
    return "".join(filter(str.isprintable, text)).replace("!", "!\u2060")
