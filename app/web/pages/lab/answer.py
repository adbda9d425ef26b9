"""What each of the lab's questions gets."""

from typing import NamedTuple

from app.web.shared.charts import Chart


class Answer(NamedTuple):
    conclusion: str
    charts: list[Chart]
