"""How often perfect play would beat a computer."""

from app.analysis.duel import chances_from_any_totals
from app.analysis.strategies import Listed, Perfect
from app.analysis.table import Tables
from app.rules import Odds


def par(tables: Tables, odds: Odds, level: str, totals: tuple[int, int]) -> tuple[float, float]:
    """Its chance from these totals when it starts, and when the computer does."""
    table = tables(odds)
    holds = Perfect().holds(table), Listed(level).holds(table)
    starting, second = chances_from_any_totals(odds, *holds)
    return float(starting[totals]), float(second[totals])
