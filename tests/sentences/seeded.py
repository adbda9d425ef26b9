"""Games of every shape, played by people of every skill."""

from dataclasses import replace

from app.analysis.solver.round_table import under
from app.evening.game import Game
from app.evening.player import Player
from app.evening.stretch import Stretch, position_after_change
from app.game import rules
from app.game.record import Record
from app.game.setup import Setup

NAMES = "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"
STYLES = "best", "best", "timid", "casual", "casual", "bold", "careless"


def any_game(draw, choice, table):
    """Some have head starts, a change of players or a folded start, and some are unfinished."""
    waiting = [Player(name.lower(), name) for name in NAMES]
    players = [waiting.pop(0) for _ in range(draw.choice([2] * 8 + [3, 3, 4, 5, 6]))]
    starts = [draw.choice([0] * 6 + [3, 30]) for _ in players]
    setup = Setup(tuple(each.seat for each in players), choice, head_starts=tuple(starts))
    starter = draw.randrange(len(players))
    stretch = Stretch(
        tuple(players), Record(replace(setup, starter=starter), setup.opening(starter))
    )
    game, styles = Game("id", (stretch,)), {name: draw.choice(STYLES) for name in NAMES}
    for _ in range(draw.choice([0, 0, 0, 0, 1, 2])):
        game = _played(draw, game, table, styles, draw.choice([0, 3, 9]))
        if max(game.position.totals) < choice.goal:
            game = _reseated(draw, game, waiting.pop(0))
    game = _played(draw, game, table, styles, draw.choice([2, 9, 20, 150, 150, 150]))
    return game.shortened() if game.move_count > 12 and draw.random() < 0.05 else game


def _played(draw, game, table, styles, most):
    position, moves, setup = game.position, [], game.setup
    table = under(setup.rules, table)
    while not position.is_over and len(moves) < most:
        if _holds(draw, styles[setup.names[position.active]], table, position):
            moves.append(rules.hold(setup.rules, position))
        else:
            moves.append(rules.roll(setup.rules, position, draw.choice([*setup.rules.outcomes])))
        position = moves[-1].after
    return game.after(moves) if moves else game


def _holds(draw, style, table, position):
    if style == "best":
        return position.turn_total and table.outlook(position).chances.best == "hold"
    if style == "careless":
        return draw.random() < 0.3
    target = {"timid": 2, "casual": draw.uniform(10, 30), "bold": 36}[style]
    return position.turn_total >= min(target, table.odds.goal - position.total)


def _reseated(draw, game, newcomer):
    seats = list(zip(game.players, range(6), strict=False))
    seat, change = draw.randrange(len(seats)), draw.choice(["join", "leave", "take over"])
    if change == "join" and len(seats) < 6:
        seats.insert(seat, (newcomer, None))
    elif change == "leave" and len(seats) > 2:
        del seats[seat]
    else:
        seats[seat] = newcomer, seat
    players, sources = zip(*seats, strict=True)
    seats = tuple(each.seat for each in players)
    setup = replace(game.setup, seats=seats, head_starts=(), starter=0)
    start = position_after_change(game.position, sources, [draw.choice([0, 25])] * 6)
    record = Record(setup, start, folded=game.move_count)
    return game.with_stretches(*game.stretches, Stretch(players, record, sources))
