"""An analyst's models, on a long panel."""

import sys
from pathlib import Path

from benchmarks.timing import REPORTGEN, command, in_turns, show, succeeds

HERE = Path(__file__).parent
MODELS = {
    "absorbed": (
        "Two absorbed effects, clustered",
        "{formula: y ~ x1 + x2, absorb: [firm, year], se: {cluster: firm}}",
        "pyfixest",
        "0.6, half its memory",
    ),
    "logit": ("A logit", "{formula: won ~ x1 + x2, family: logit}", "statsmodels", "0.6, 500 MB"),
}


def panel(rows: int = 5_000_000) -> None:
    command(sys.executable, HERE / "simulate_panel.py", "panel.csv", str(rows))()
    for name, (work, fit, peer, target) in MODELS.items():
        Path(f"{name}.yaml").write_text(f"data: panel.csv\nfits: {{{name}: {fit}}}\n")
        tasks = {"ours": command(REPORTGEN, "build", f"{name}.yaml", "--to", "html", "--force")}
        if succeeds(sys.executable, "-c", f"import {peer}"):
            tasks[peer] = command(sys.executable, HERE / f"peers/{name}.py", "panel.csv")
        costs = in_turns(tasks, 3)
        show(f"{work}, {rows:,} rows", costs["ours"], peer, costs.get(peer), target)
    Path("panel.csv").unlink()
