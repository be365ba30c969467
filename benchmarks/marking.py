"""Marking a class's papers of three parts."""

import csv
import json
import shutil
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.timing import REPORTGEN, command, in_turns, show_alone

PARTS = ("regression.yaml", "outlier.yaml", "two-way.yaml")
KEY = Path("marked/paper-key.json")


def marking(copies: int = 200) -> None:
    for name in PARTS:
        shutil.copy(Path(__file__).parents[1] / "specs/exams" / name, name)
    Path("paper.yaml").write_text(f"exam: {{parts: [{', '.join(PARTS)}]}}\n")
    exam = (REPORTGEN, "exam", "paper.yaml", "--copies", str(copies), "--to", "json")
    command(*exam, "-o", KEY.parent)()
    write_answers(KEY, Path("answers.csv"))
    mark = command(REPORTGEN, "mark", "paper.yaml", "answers.csv", "--key", KEY, "-o", KEY.parent)
    cost = in_turns({"mark": mark}, 3, warm_up=False)["mark"]
    show_alone(f"Marking {copies} papers of three parts, with feedback", cost, "10 s")


def write_answers(key: Path, sheet: Path) -> None:
    """Invented. A third are wrong, most for no reason, so that every way to carry them is tried."""
    random = Random(1)

    def answer(question: dict[str, Any]) -> str:
        lot, value = random.random(), question["answer"]
        if value is None:
            return str(random.randint(0, int(question["points"])))
        if lot < 0.1 and question["mistakes"]:
            value = random.choice(question["mistakes"])["value"]
        elif lot < 0.3:
            value = "A" if isinstance(value, str) else value * random.uniform(0.5, 1.5)
        return "-" if lot > 0.95 else value if isinstance(value, str) else f"{value:.3f}"

    copies = json.loads(key.read_bytes())["copies"]
    with sheet.open("w", newline="") as file:
        csv.writer(file).writerows([c["id"], *map(answer, c["questions"])] for c in copies)
