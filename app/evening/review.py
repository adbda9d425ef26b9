"""One review of a whole game, in which each "seat" is one player of its cast."""

from collections.abc import Sequence

from app.analysis.review.books import Review, Step, review
from app.analysis.review.fairness import DiceCount, count_dice
from app.analysis.solver.table import Shares, Table
from app.evening.game import Game


def review_of(game: Game, table: Table) -> Review:
    """A player who is not seated has no chance of winning."""
    steps: list[Step] = []
    movers: list[int] = []
    shares: list[Shares] = []
    expected: list[Shares] = []
    afters: list[Shares] = []
    for stretch in game.stretches:
        part, seats = review(stretch.record, table), game.in_cast(stretch)
        spread = [_by_player(each, seats, len(game.cast)) for each in part.shares]
        steps += part.steps
        movers += (seats[step.move.seat] for step in part.steps)
        # This stretch's opening chances replace those from before the players changed.
        shares[-1:] = spread
        afters += spread[1:]
        expected += (_by_player(each, seats, len(game.cast)) for each in part.expected)
    return Review(tuple(steps), tuple(shares), tuple(expected), tuple(movers), tuple(afters))


def gain_from_changes(judged: Review, player: int) -> float:
    """What joins, leaves and takeovers added to this player's chance of winning."""
    changes = zip(judged.afters, judged.shares[1:], strict=True)
    return sum(new[player] - old[player] for old, new in changes)


def dice_of(game: Game, player: int) -> DiceCount:
    player_id = game.cast[player].id
    counts = [
        count_dice(stretch.record, stretch.ids.index(player_id))
        for stretch in game.stretches
        if player_id in stretch.ids
    ]
    faces, rolls, busts, expected = zip(*counts, strict=True)
    by_face = tuple(map(sum, zip(*faces, strict=True)))
    return DiceCount(by_face, sum(rolls), sum(busts), sum(expected))


def _by_player(by_seat: Shares, players: Sequence[int], cast: int) -> Shares:
    spread = [0.0] * cast
    for player, share in zip(players, by_seat, strict=True):
        spread[player] = share
    return tuple(spread)
