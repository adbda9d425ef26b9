"""What a person can do at the board, in the menu and with the earlier games.

Each function takes an evening and gives the next one, or raises `RefusedError`.
"""

from dataclasses import replace
from functools import partial

from app.evening import changes, menu, rotation, turns
from app.evening.evening import Evening, Refusal, RefusedError
from app.evening.game import Game
from app.evening.link import Link, as_known
from app.evening.menu import Choices, Row, Seating
from app.evening.player import Player
from app.evening.stretch import Stretch, position_after_change
from app.evening.tally import NOBODY, Tally
from app.evening.world import World
from app.game.record import Record
from app.game.rules import Action, Roll, Rules, legal_actions, total_to_beat
from app.game.setup import First, Setup


def move(evening: Evening, world: World, action: Action, faces: Roll = ()) -> Evening:
    game = after_move(evening.running, world, action, faces)
    return changes.advanced(replace(changes.begun(evening), way_back=None), game)


def after_move(game: Game, world: World, action: Action, faces: Roll) -> Game:
    """Roll or Hold. The computers then reply. `faces` count only with the people's own dice."""
    if action not in legal_actions(game.position):
        raise RefusedError(Refusal.OVER)
    is_entered = game.setup.own_dice and action is Action.ROLL
    return world.played(game, action, checked_faces(game.setup.rules, faces) if is_entered else ())


def checked_faces(rules: Rules, faces: Roll) -> Roll:
    if faces not in rules.outcomes:
        raise RefusedError(Refusal.NO_FACE if len(faces) < rules.dice else Refusal.NO_SUCH_FACE)
    return faces


def take_back(evening: Evening, world: World) -> Evening:
    return changes.rewound(evening, taken_back(evening.running, world))


def taken_back(game: Game, world: World) -> Game:
    """The game before its last Hold or entry. If computers have replied, the dice are fresh.

    With the same dice, the person would know what their next roll is going to be. Real dice give
    nothing away, so there the computers keep theirs, and cannot be made to try again.
    """
    if not (moves := turns.moves_to_take_back(game.recent)):
        raise RefusedError(Refusal.NO_HOLD)
    earlier = game.before_last(len(moves))
    earlier = replace(earlier, reply_undone=game.reply_undone or len(moves) > 1)
    if len(moves) == 1 or game.setup.own_dice:
        return replace(earlier, revision=game.revision + 1)
    return world.reseeded(earlier, game.stamp)


def set_coach(evening: Evening, coach: bool, quiet: bool) -> Evening:
    return replace(evening, game=replace(evening.running, coach=coach, quiet=quiet))


def rematch(evening: Evening, world: World, first: First | None = None) -> Evening:
    """New game: the same players under the same rules, and the next in turn to start."""
    game = evening.running
    evening = changes.begun(evening)
    setup = replace(game.next_setup, first=first or game.setup.first)
    return _opened(evening, world, game.players, setup, game.coach, evening.tally)


def complete(evening: Evening, world: World, choices: Choices) -> Evening:
    """A new game from the menu."""
    evening, seating = _seated(evening, world, choices, renames=False)
    setup = menu.setup_of(evening, choices, seating.players)
    tally = evening.tally.reset() if choices.reset else evening.tally
    return _opened(evening, world, seating.players, setup, choices.coach, tally)


def save(evening: Evening, world: World, choices: Choices) -> Evening:
    """The menu's names, seats and settings, in the running game. Its rules cannot change."""
    evening, seating = _seated(evening, world, choices, renames=True)
    game = evening.running
    tally = evening.tally.reset() if choices.reset and evening.tally.wins else evening.tally
    if tuple(player.id for player in seating.players) == game.ids:
        return changes.edited(evening, _with_settings(evening, choices, seating), tally)
    if game.is_over or _would_skip_a_start(evening, choices, seating):
        return _next_game_with(evening, world, choices, seating, tally)
    if total_to_beat(game.setup.rules, game.position) is not None:
        raise RefusedError(Refusal.LAST_ROUND)
    # A new seed also outdates any open menu, whose rows stand for the old seats.
    reseated = world.reseeded(_with_new_seats(evening, choices, seating), game.stamp)
    return changes.advanced(changes.edited(evening, reseated, tally), world.played(reseated))


def carry_on(evening: Evening, world: World, link: Link) -> Evening:
    """Puts the link's game on the board with fresh dice, as far on as this browser knows it."""
    link = as_known(evening, link)
    if not (evening.versions_of(link.game.id) or link.is_believable):
        raise RefusedError(Refusal.IMPOSSIBLE)
    if link.game.is_over:
        return _with_the_result(evening, world, link)
    game = furthest(evening, link.game)
    if game is evening.game:
        return evening
    if game is evening.replaced_game:
        return go_back(evening, world)
    return _resumed(
        _told_by(evening, link), world, game, _with_wins_of(link, evening, evening.tally)
    )


def _with_the_result(evening: Evening, world: World, link: Link) -> Evening:
    """A game that was won elsewhere counts here too. Another game that is under way stays."""
    if not _is_news(evening, link):
        return evening
    game, running = replace(link.game, time=world.time), evening.game
    others = link._replace(tally=link.tally.without_win(game.id))
    with_its_wins, evening = partial(_with_wins_of, others, evening), _told_by(evening, link)
    if running is None or running.id == game.id:
        return _resumed(evening, world, game, with_its_wins(evening.tally))
    evening = changes.with_tallies(evening, with_its_wins)
    evening = changes.filed(*changes.counted(evening, game))
    return changes.with_absent(evening, evening.players().values())


def _told_by(evening: Evening, link: Link) -> Evening:
    """With the link's names, and its order of starting."""
    if _is_news(evening, link):
        evening = replace(evening, rotation=rotation.led_by(link.rotation, evening.rotation))
    return changes.renamed(evening, link.game.cast)


def _is_news(evening: Evening, link: Link) -> bool:
    """A link with no new moves is an old one of our own."""
    return not any(map(link.game.leads_to, evening.versions_of(link.game.id)))


def _with_wins_of(link: Link, evening: Evening, ours: Tally) -> Tally:
    """Our wins and the link's. If its game may have been counted already, it will add no win."""
    # An old link's tally may be from before a reset, so only the wins that are known by id count.
    tally = ours.merged(link.tally if _is_news(evening, link) else link.tally.remembered())
    return tally.with_win(link.game.id, NOBODY) if _may_have_been_won(evening, link) else tally


def _may_have_been_won(evening: Evening, link: Link) -> bool:
    if versions := evening.versions_of(link.game.id):
        return any(each.is_over for each in versions)
    tally, cast = evening.tally, [each.id for each in link.game.cast]
    return tally.knows(link.game.id) or tally.may_hold_a_win_since(link.tally, cast)


def furthest(evening: Evening, game: Game) -> Game:
    """The unfinished version of `game` that has gone on furthest from it. It may be `game`."""
    later = [x for x in evening.versions_of(game.id) if game.leads_to(x) and not x.is_over]
    return max([*later, game], key=lambda each: (each.move_count, each is not game))


def go_back(evening: Evening, world: World) -> Evening:
    """Restores what the last change replaced. If that leaves a game behind, it is offered next."""
    way_back = evening.open_way_back
    if way_back is None:
        raise RefusedError(Refusal.GONE)
    if replaced := evening.replaced_game:
        return _back_to_the_game(evening, world, replaced)
    known = evening.players()
    if way_back.seats:
        game = evening.running
        as_it_was = world.reseeded(game.with_stretches(*game.stretches[:-1]), game.stamp)
        evening = changes.rewound(evening, as_it_was)
    game = replace(evening.running, revision=evening.running.revision + 1)
    back = replace(evening, game=game, tally=_tally_from_before(evening, game), way_back=None)
    return changes.with_absent(back, (evening.players() | known).values())


def _back_to_the_game(evening: Evening, world: World, replaced: Game) -> Evening:
    left, tally = evening.running, _tally_from_before(evening, replaced)
    back = _resumed(replace(evening, way_back=None), world, replaced, tally)
    if evening.way_back and left.is_untouched:  # The games that it replaced cost nobody a start.
        back = replace(back, rotation=rotation.led_by(evening.way_back.rotation, back.rotation))
    leaves_nothing = left.is_over or left.is_untouched or left.leads_to(replaced)
    return replace(back, way_back=None) if leaves_nothing else back


def _tally_from_before(evening: Evening, game: Game) -> Tally:
    """Players who are not in `game`, as they came with a link, keep the wins that they brought."""
    if not (evening.way_back and evening.way_back.tally):
        return evening.tally
    others = {NOBODY, *evening.tally.wins} - {player.id for player in game.cast}
    return evening.way_back.tally.merged(evening.tally.among(others))


def delete(evening: Evening, game_id: str) -> Evening:
    """Hides one earlier game. Its win stays in the tally."""
    if game_id == evening.deleted:
        return evening
    if not any(game.id == game_id for game in (*evening.earlier, *evening.practice)):
        raise RefusedError(Refusal.GONE)
    return replace(changes.purged(evening), deleted=game_id)


def restore(evening: Evening, game_id: str) -> Evening:
    """Brings back the game that was last deleted."""
    if not any(game.id == game_id for game in (*evening.earlier, *evening.practice)):
        raise RefusedError(Refusal.GONE)
    return replace(evening, deleted="") if game_id == evening.deleted else evening


def forget_earlier_games(evening: Evening) -> Evening:
    """The running game and the tally stay."""
    return replace(evening, earlier=(), practice=(), deleted="")


def put_aside(evening: Evening) -> Evening:
    """The running game becomes an earlier one, as when it came from a server with another key."""
    game, known = evening.running, evening.players()
    evening = replace(evening, game=None, way_back=None)
    if not (game.is_untouched or game.id == evening.deleted):
        evening = changes.filed(evening, game)
    return changes.with_absent(evening, known.values())


def _seated(
    evening: Evening, world: World, choices: Choices, renames: bool
) -> tuple[Evening, Seating]:
    """The menu's players, in an evening that knows their names and their turns to start."""
    if corrected := menu.corrections(evening, choices.rows, renames):
        evening = changes.with_people(evening, corrected)
    source, game = _source(evening, world), evening.game
    seating = menu.seating(evening, choices.rows, lambda n: world.new_id(f"{source} {n}"), renames)
    promised = game.starter.id if game and game.is_untouched else ""
    ids = [player.id for player in seating.players]
    queue = rotation.reseated(evening.rotation, game.ids if game else (), ids, promised)
    return changes.renamed(replace(evening, rotation=queue), seating.players), seating


def _would_skip_a_start(evening: Evening, choices: Choices, seating: Seating) -> bool:
    """Whether the starter leaves before any move, and the next seat is not the next in turn."""
    game, ids = evening.running, [player.id for player in seating.players]
    if game.move_count or choices.first is not First.ROTATE or game.starter.id in ids:
        return False
    heir = position_after_change(game.position, seating.sources, [0] * len(ids)).active
    return heir != rotation.next_to_start(evening.rotation, ids)


def _with_settings(evening: Evening, choices: Choices, seating: Seating) -> Game:
    """The same players stay in the same seats, perhaps under new names."""
    game = evening.running
    stretch = game.stretches[-1].with_players(seating.players)
    record = replace(stretch.record, setup=replace(stretch.record.setup, first=choices.first))
    head_starts = _next_head_starts(evening, choices, seating)
    stretch = replace(stretch, record=record, next_head_starts=head_starts)
    edited = game.with_stretches(*game.stretches[:-1], stretch)
    return replace(edited, coach=choices.coach, revision=game.revision + 1)


def _with_new_seats(evening: Evening, choices: Choices, seating: Seating) -> Game:
    """A newcomer starts on the total that was typed, or on the one that they left with."""
    game, rows = evening.running, zip(choices.rows, seating.players, strict=True)
    arriving = [row.start or game.total_of(player.id) for row, player in rows]
    start = position_after_change(game.position, seating.sources, arriving)
    # The rounds go on beginning with the same player, or with whoever would have followed them.
    at_the_starter = game.position._replace(active=game.setup.starter)
    starter = position_after_change(at_the_starter, seating.sources, arriving).active
    setup = replace(_setup_in(evening, choices, seating), head_starts=(), starter=starter)
    record = Record(setup, start, folded=game.move_count)
    head_starts = _next_head_starts(evening, choices, seating)
    stretch = Stretch(seating.players, record, seating.sources, head_starts)
    return replace(game.with_stretches(*game.stretches, stretch), coach=choices.coach)


def _next_game_with(
    evening: Evening, world: World, choices: Choices, seating: Seating, tally: Tally
) -> Evening:
    """A newcomer's typed total is for this one game, and is not kept as a head start."""
    head_starts = _next_head_starts(evening, choices, seating)
    kept = head_starts or (0,) * len(seating.players)
    seats = zip(choices.rows, seating.sources, kept, strict=True)
    opening = tuple((source is None and row.start) or start for row, source, start in seats)
    setup = replace(_setup_in(evening, choices, seating), head_starts=opening)
    return _opened(evening, world, seating.players, setup, choices.coach, tally, head_starts)


def _setup_in(evening: Evening, choices: Choices, seating: Seating) -> Setup:
    setup = evening.running.setup
    kept = choices._replace(rules=setup.choice, own_dice=setup.own_dice)
    return menu.setup_of(evening, kept, seating.players)


def _next_head_starts(evening: Evening, choices: Choices, seating: Seating) -> tuple[int, ...]:
    """What a newcomer's row holds is the total that they arrive on, and not a head start."""
    shown = dict(enumerate(evening.running.next_setup.opening().totals, 1))

    def as_meant(row: Row, source: int | None) -> Row:
        is_changed = row.start != (0 if row.added else shown.get(row.number, 0))
        return row._replace(start_was_typed=source is not None and is_changed)

    rows = tuple(map(as_meant, choices.rows, seating.sources))
    head_starts = menu.head_starts(evening, choices._replace(rows=rows), seating.players)
    return head_starts if any(head_starts) else ()


def _source(evening: Evening, world: World) -> str:
    """The text from which new ids and seeds are derived. It differs at every moment."""
    if evening.game:
        return evening.game.stamp
    return " ".join([world.form, *(game.id for game in evening.earlier)])


def _opened(
    evening: Evening,
    world: World,
    players: tuple[Player, ...],
    setup: Setup,
    coach: bool,
    tally: Tally,
    next_head_starts: tuple[int, ...] | None = None,
) -> Evening:
    source = _source(evening, world)
    starter = {
        First.PLAYER1: 0,
        First.RANDOM: world.dice.starter(world.dice.game_id(source), len(players)),
        First.ROTATE: rotation.next_to_start(evening.rotation, [each.id for each in players]),
    }[setup.first]
    head_starts = setup.head_starts if next_head_starts is None else next_head_starts
    record = Record(replace(setup, starter=starter), setup.opening(starter))
    stretch = Stretch(players, record, next_head_starts=head_starts)
    quiet = evening.game is not None and evening.game.quiet
    game = Game(world.new_id(source), (stretch,), coach=coach, quiet=quiet)
    return _resumed(evening, world, game, tally)


def _resumed(evening: Evening, world: World, game: Game, tally: Tally) -> Evening:
    reply_undone = any(each.reply_undone for each in (game, *evening.versions_of(game.id)))
    game = world.reseeded(replace(game, reply_undone=reply_undone), _source(evening, world))
    evening = changes.replaced(evening, game, tally)
    return changes.advanced(evening, game if game.is_over else world.played(game))
