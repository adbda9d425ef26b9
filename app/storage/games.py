"""A game, its players and a tally as named fields. Each reader raises `ValueError` on a misfit."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from app.evening.game import MAX_CAST, MAX_STRETCHES, Game
from app.evening.player import DEFAULT_NUMBERS, Player, computer, default_name, person
from app.evening.rotation import LONGEST, Queue
from app.evening.stretch import Sources, Stretch
from app.evening.tally import REMEMBERED, TRACE_BITS, Tally
from app.game.record import MAX_MOVES, Record
from app.game.rules import Position, still_to_play
from app.game.setup import HUMAN, First, Setup, checked_kind
from app.game.variants import Penalties, RuleChoice
from app.storage.fields import Fields, Json, as_id, as_number, without_empty

_DEFAULT_RULES = {
    "variant": "classic",
    "goal": 100,
    "penalties": "standard",
    "double1": 40,
    "double6": 20,
    "single1": False,
    "bust": 1,
    "friendly": False,
    "ending": "goal",
}
"""Stored games rely on these, so they stay as they are even if the menu's defaults change."""


def write_game(game: Game) -> Json:
    players = [*dict.fromkeys(each for stretch in game.stretches for each in stretch.players)]
    return without_empty(
        id=game.id,
        time=game.time,
        scored=game.scored,
        reply_undone=game.reply_undone,
        seed=game.seed,
        revision=game.revision,
        coach=game.coach,
        quiet=game.quiet,
        practice_from=game.practice_from and write_position(game.practice_from),
        folded=game.folded,
        rules=write_rules(game.setup.choice),
        own_dice=game.setup.own_dice,
        players=list(map(write_player, players)),
        stretches=[_write_stretch(stretch, players) for stretch in game.stretches],
    )


def read_game(fields: Fields) -> Game:
    """Its moves are not replayed."""
    choice, folded = read_rules(fields.group("rules")), fields.number("folded")
    players = read_players(fields.items("players"))
    stretches: list[Stretch] = []
    for values in map(Fields, fields.items("stretches")[: MAX_STRETCHES + 1]):
        stretch = _read_stretch(values, players, choice, fields.flag("own_dice"), folded)
        if stretches:
            stretch = replace(stretch, sources=_read_sources(values, stretches[-1], stretch))
        stretches.append(stretch)
        folded = as_number(stretch.record.move_count)
    if not (fields.id("id") and 0 < len(stretches) <= MAX_STRETCHES):
        raise ValueError("A game needs an id, and a few stretches.")
    practice, setup = fields.group("practice_from"), stretches[-1].record.setup
    game = Game(
        fields.id("id"),
        tuple(stretches),
        seed=fields.id("seed"),
        revision=fields.number("revision"),
        time=fields.number("time"),
        coach=fields.flag("coach"),
        quiet=fields.flag("quiet"),
        scored=fields.flag("scored"),
        reply_undone=fields.flag("reply_undone"),
        practice_from=read_position(practice, setup) if "practice_from" in fields else None,
    )
    if game.move_count - game.folded > MAX_MOVES or len(game.cast) > MAX_CAST:
        raise ValueError("The game has too many moves or players.")
    return game


def _write_stretch(stretch: Stretch, players: Sequence[Player]) -> Json:
    record, setup = stretch.record, stretch.record.setup
    return without_empty(
        seats=list(map(players.index, stretch.players)),
        sources=stretch.sources,
        first=setup.first is not First.PLAYER1 and setup.first,
        head_starts=setup.head_starts,
        next_head_starts=stretch.next_head_starts,
        starter=setup.starter,
        start=record.start != setup.opening() and write_position(record.start),
        moves=record.codes,
    )


def _read_stretch(
    fields: Fields, players: Sequence[Player], choice: RuleChoice, own_dice: bool, folded: int
) -> Stretch:
    seats = fields.numbers("seats")
    seated = tuple(players[index] for index in seats if index < len(players))
    if len({player.id for player in seated}) < len(seats):
        raise ValueError("Each seat needs a player of its own.")
    first = First(fields.text("first", First.PLAYER1))
    head_starts, starter = fields.numbers("head_starts"), fields.number("starter")
    setup = Setup(
        tuple(each.seat for each in seated), choice, first, head_starts, starter, own_dice
    )
    if next_head_starts := fields.numbers("next_head_starts"):
        next_head_starts = replace(setup, head_starts=next_head_starts).head_starts
    start = read_position(fields.group("start"), setup) if "start" in fields else setup.opening()
    return Stretch(seated, Record(setup, start, fields.text("moves"), folded), (), next_head_starts)


def _read_sources(fields: Fields, before: Stretch, after: Stretch) -> Sources:
    sources = tuple(None if each is None else as_number(each) for each in fields.items("sources"))
    stayed = [each for each in sources if each is not None]
    are_distinct = len(stayed) == len({*stayed} & {*range(len(before.players))})
    if len(sources) != len(after.players) or not are_distinct:
        raise ValueError("The seats do not follow from those before.")
    return sources


def write_position(position: Position) -> Json:
    totals, active, turn_total, _ = position
    return without_empty(totals=totals, active=active, turn_total=turn_total)


def read_position(fields: Fields, setup: Setup) -> Position:
    totals, active = fields.numbers("totals"), fields.number("active")
    position = Position(totals, active, fields.number("turn_total"))
    if not (active < len(totals) == len(setup.seats)):
        raise ValueError("The position does not fit the setup.")
    # Only a seat that has had its turn in the last round can be on the goal.
    waiting = (
        still_to_play(setup.rules, position)
        if setup.choice.finishes_the_round
        else range(len(totals))
    )
    if any(totals[seat] >= setup.choice.goal for seat in (active, *waiting)):
        raise ValueError("The game would be over.")
    return position


def write_rules(choice: RuleChoice) -> Json:
    values = vars(choice) | choice.custom._asdict()
    return {name: values[name] for name, usual in _DEFAULT_RULES.items() if values[name] != usual}


def read_rules(stored: Fields) -> RuleChoice:
    fields = stored.over(_DEFAULT_RULES)
    return RuleChoice(
        fields.text("variant"),
        fields.number("goal"),
        fields.text("penalties"),
        Penalties(fields.number("double1"), fields.number("double6")),
        fields.flag("single1"),
        fields.number("bust"),
        fields.flag("friendly"),
        fields.text("ending"),
    )


def id_from(text: str) -> str:
    """For a player or a game that was stored before there were ids."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def write_player(player: Player) -> Json:
    return without_empty(
        id=player.is_human and player.id != id_from(player.called) and player.id,
        name=player.name,
        kind=not player.is_human and player.kind,
        number=player.number > 1 and player.number,
        renames=player.renames,
        skill=player.skill,
    )


def read_players(items: Sequence[object]) -> tuple[Player, ...]:
    return tuple(read_player(Fields(each)) for each in items)


def read_player(fields: Fields) -> Player:
    kind, number = checked_kind(fields.text("kind", HUMAN)), fields.number("number", 1)
    # Only a computer's id has a hyphen, so no person can pass for one.
    if not 1 <= number <= len(DEFAULT_NUMBERS) or "-" in fields.id("id"):
        raise ValueError("There is no such player.")
    if kind == HUMAN:
        name = fields.text("name") or default_name(number)
        player = person(fields.id("id") or id_from(name), name, fields.number("renames"))
        player = replace(player, skill=fields.id("skill"))
    else:
        player = computer(kind, number, fields.text("name"))
    _ = player.seat  # Making a `Seat` checks the name.
    return player


def write_tally(tally: Tally) -> Json:
    return without_empty(
        wins=tally.wins,
        decided=tally.decided,
        traces=tally.traces and f"{tally.traces:x}",
        traced_wins=tally.traced_wins,
    )


def read_tally(fields: Fields) -> Tally:
    decided = fields.group("decided")
    return Tally(
        _read_wins(fields.group("wins")),
        {as_id(game): decided.id(game) for game in [*decided][-REMEMBERED:]},
        int(fields.text("traces", "0"), 16) % 2**TRACE_BITS,
        _read_wins(fields.group("traced_wins")),
    )


def _read_wins(wins: Fields) -> dict[str, int]:
    return {as_id(player): count for player in wins if (count := wins.number(player))}


def read_rotation(items: Sequence[object]) -> Queue:
    return tuple(dict.fromkeys(map(as_id, items)))[:LONGEST]
