"""How often perfect play would beat a computer."""

from app.analysis._pair import chances_under
from app.analysis.strategies import Listed, Perfect
from app.analysis.table import RoundOdds, Tables
from app.rules import Odds


def par(
    tables: Tables, odds: Odds | RoundOdds, level: str, totals: tuple[int, int]
) -> tuple[float, float]:
    """Its chance from these totals when it starts, and when the computer does."""
    starting, second = chances_under(tables(odds), Perfect(), Listed(level))
    return float(starting[totals]), float(second[totals])
