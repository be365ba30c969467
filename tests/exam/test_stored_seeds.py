"""Papers that are handed out must come back the same from their seed, in every release.

`stored_seeds.json` is what release 0.1.0 dealt. Never regenerate it: add to it.
"""

import json
from pathlib import Path

import pytest

STORED = json.loads(Path(__file__).with_name("stored_seeds.json").read_bytes())


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: str(stored["exam"]))
def test_a_stored_seed_deals_the_data_that_it_always_did(exam, project, stored):
    project.save("d.csv", "x,y\n" + "".join(f"{i % 9},{i * i % 23}\n" for i in range(40)))
    top = {"data": "d.csv"} if "sample" in stored["exam"] else {}
    run = exam(options="--copies 3 --seed june --to json", top=top, **stored["exam"])
    assert [copy["data"] for copy in run.copies] == stored["data"]
