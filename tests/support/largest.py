"""The largest input that each route accepts."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from app.evening.apart import Chair, Claim, Letter
from app.evening.game import Game
from app.evening.link import Link
from app.evening.mailbag import Kept
from app.game.class_game import MAX_ROLLS, ClassGame
from app.game.record import MAX_MOVES, Record
from app.game.variants import RuleChoice
from app.storage import games, packing
from app.storage.class_game import write_class_game
from app.storage.fields import to_text
from app.storage.letters import Letters
from app.storage.links import write_link
from app.storage.mailbag import write_mailbag
from tests.support.games import endless, game_of, humans
from tests.support.visitor import Visitor

KEY = "a key for tests"
Ask = Callable[[Visitor, int], int]
"""Sends one request for the visitor of that number, and gives the status of its answer."""


class Case(NamedTuple):
    name: str
    ask: Ask


def _busts(goal: int, number: int = 0) -> Game:
    """It takes next to no room in a cookie, and has a turn for every move."""
    setup = humans(RuleChoice(goal=goal, ending="round"), names=["Ada", "Bo"])
    return replace(game_of(Record(setup, setup.opening(), "1" * MAX_MOVES)), id=f"{number:x}")


def letter_of(game: Game) -> Letter:
    """Only its first seat is free, so that whoever opens it may play."""
    chairs = (*map(Chair, game.players[:1]), *(Chair(x, Claim(1, "a")) for x in game.players[1:]))
    return Letter(game.id, game.move_count, game, chairs, 0)


def hand_made_shelf() -> str:
    """Forty of the longest games, each of which needs a table of its own."""
    lines = (to_text(games.write_game(_busts(250 - each, each))) for each in range(40))
    packed = packing.to_base64(packing.deflate("\n".join(lines)))
    return f"2.{packed}.."


def _get(address: str, **cookies: str) -> Ask:
    def ask(visitor: Visitor, number: int) -> int:
        visitor.cookies |= cookies
        return visitor.request("GET", address.replace("NUMBER", str(221 + number))).status

    return ask


def _post(action: str, fields: dict[str, str], **cookies: str) -> Ask:
    def ask(visitor: Visitor, number: int) -> int:
        visitor.cookies |= cookies
        own = {name: value.replace("NUMBER", str(221 + number)) for name, value in fields.items()}
        return visitor.request("POST", action, visitor.hidden_fields | own).status

    return ask


def cases() -> Iterator[Case]:
    """Each visitor has a running game. NUMBER differs for each, so that no answer is cached."""
    crowd = humans(RuleChoice("big", 250), 6)
    long_game = game_of(endless(crowd, MAX_MOVES, random.Random(1)))
    token, busts = write_link(Link(long_game)), write_link(Link(_busts(250)))
    letters = [letter_of(_busts(250, each)) for each in range(30)]
    letter, bag = (
        Letters([KEY]).write(letters[0]),
        write_mailbag(tuple(map(Kept, letters)), Letters([KEY])),
    )
    full = {"pig_games": hand_made_shelf(), "pig_apart": bag}
    rolls = (((6, 5),) * (MAX_ROLLS // 10),) * 10
    lesson = ClassGame("a", RuleChoice("doubles"), 10, rolls=rolls, is_over=True)
    six = {f"seat{n}": "human" for n in range(1, 7)} | {f"plays{n}": "perfect" for n in (1, 2, 3)}
    rules = "rules=big&goal=NUMBER"
    entries = urlencode(
        {"entries": "\n".join(["perfect", "me / 9 + 20", *map(str, range(10, 48))])}
    )

    for end in "", "?move=2000", "/moves.csv", "/moves.xlsx":
        yield Case(f"/games/<token>{end}", _get(f"/games/{token}{end}"))
    yield Case("/games/<token> of busts", _get(f"/games/{busts}"))
    yield Case("/practice/mistakes", _get(f"/practice/mistakes?game={token}"))
    yield Case("/practice/more", _get(f"/practice/more?{rules}&ending=round"))
    for page in "/", "/setup", "/games", "/review", "/history", "/rules", "/practice/game":
        yield Case(page, _get(page, **full))
    for page in "/play", "/play/history", "/play/review":
        yield Case(f"{page}/<token>", _get(f"{page}/{letter}", **full))
    for action in "/new", "/resume", "/practice/play", "/games/delete":
        yield Case(
            action,
            _post(
                action,
                {"move": "2000", "game": "0"} | ({} if action == "/new" else {"token": token}),
                **full,
            ),
        )
    yield Case("/hold, played apart", _post("/hold", {"token": letter}, **full))
    yield Case("/setup/even", _post("/setup/even", six | {"rules": "big", "goal": "NUMBER"}))
    yield Case("/class", _get("/class", pig_class=write_class_game(lesson)))
    yield Case("/strategy", _get(f"/strategy?{rules}&ending=round"))
    yield Case("/strategy/turn", _get("/strategy/turn?rules=big&rolls=100&xlsx=1"))
    yield Case(
        "/strategy/experiment",
        _get("/strategy/experiment?rules=doubles&hold_at=250&throws=10000&seed=NUMBER"),
    )
    yield Case("/strategy/length", _get(f"/strategy/length?{rules}&rolls=100"))
    yield Case("/strategy/duel", _get(f"/strategy/duel?{rules}&strategy2=perfect"))
    yield Case("/strategy/tournament", _get(f"/strategy/tournament?{rules}&{entries}"))
