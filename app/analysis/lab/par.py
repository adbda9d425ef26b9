"""How often perfect play would beat a computer."""

from app.analysis.lab.pair import chances_under
from app.analysis.lab.strategies import Strategy
from app.analysis.solver.table import RoundOdds, Tables
from app.game.rules import Odds


def par(
    tables: Tables, odds: Odds | RoundOdds, level: str, totals: tuple[int, int]
) -> tuple[float, float]:
    """Its chance from these totals when it starts, and when the computer does."""
    starting, second = chances_under(tables(odds), Strategy("perfect"), Strategy(level))
    return float(starting[totals]), float(second[totals])
