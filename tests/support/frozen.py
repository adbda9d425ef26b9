"""What earlier releases stored in browsers. Samples are added, and never edited."""

import json
from pathlib import Path

FROZEN = json.loads((Path(__file__).parents[1] / "data" / "frozen.json").read_text("utf-8"))
