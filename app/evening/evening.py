"""The evening itself, and what can be read from it. Only the actions change it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from app.evening.game import Game
from app.evening.player import Player
from app.evening.rivalry import Rivalries
from app.evening.rotation import Queue
from app.evening.tally import Tally


class Refusal(StrEnum):
    """Why an action cannot be taken. Each value is the key of the notice that tells the player."""

    NO_GAME = "lost"
    STALE = "stale"
    OVER = "over"
    PRACTICE_OVER = "practised"
    NO_HOLD = "thrown"
    FINISHED = "finished"
    GONE = "gone"
    IMPOSSIBLE = "impossible"
    NO_FACE = "faceless"
    NO_SUCH_FACE = "face"
    LAST_ROUND = "last-round"
    NOT_YOURS = "not-yours"
    NO_SEAT = "no-seat"
    SEAT_TAKEN = "seat-taken"
    NAME_TAKEN = "name-taken"
    OVERTAKEN = "overtaken"


class RefusedError(Exception):
    """The action cannot be taken, and the evening is as it was."""

    def __init__(self, reason: Refusal) -> None:
        self.reason = reason


class WayBack(NamedTuple):
    """What one press would restore. It is on offer until a person moves."""

    game: str = ""
    """The id of the earlier game that was replaced."""
    seats: bool = False
    """Whether to undo the running game's last change of players."""
    tally: Tally | None = None
    rotation: Queue = ()
    """The order of starting when that game was replaced."""


class Entry(NamedTuple):
    """One game in the list of earlier games."""

    game: Game
    others: tuple[Game, ...] = ()
    """Its other versions. Carrying a game on from a link can make it go two ways."""


@dataclass(frozen=True)
class Evening:
    game: Game | None = None
    tally: Tally = field(default_factory=Tally)
    absent: tuple[Player, ...] = ()
    """Those with wins or a rivalry who are not in the running game, the latest to play first."""
    rotation: Queue = ()
    way_back: WayBack | None = None
    earlier: Sequence[Game] = ()
    """Newest first. A game comes here when it is won, or when it is replaced unfinished."""
    deleted: str = ""
    """The id of an earlier game that is hidden, and goes for good when the list next changes."""
    practice: Sequence[Game] = ()
    """Newest first. The first is on the practice board."""
    rivalries: Rivalries = ()

    @property
    def running(self) -> Game:
        if self.game is None:
            raise RefusedError(Refusal.NO_GAME)
        return self.game

    @property
    def practising(self) -> Game:
        """The game on the practice board."""
        if not (games := self.kept_practice()):
            raise RefusedError(Refusal.NO_GAME)
        return games[0]

    @property
    def replaced_game(self) -> Game | None:
        """The game that the way back leads to. It may be another version of the running one."""
        if not (self.way_back and self.way_back.game and self.game):
            return None
        versions = (each for each in self.kept() if each.id == self.way_back.game)
        running = self.game.id, self.game.stretches
        return next((each for each in versions if (each.id, each.stretches) != running), None)

    @property
    def open_way_back(self) -> WayBack | None:
        """The way back, without any part of it that has since been deleted or folded away."""
        if not (self.way_back and self.game):
            return None
        game, seats, tally, _ = self.way_back
        still = WayBack(
            game if self.replaced_game else "", seats and len(self.game.stretches) > 1, tally
        )
        return still if any(still) else None

    @property
    def seated(self) -> tuple[Player, ...]:
        return self.game.players if self.game else ()

    def wins_in(self, game: Game) -> tuple[int, ...]:
        return tuple(self.tally.of(player.id) for player in game.players)

    def adds_no_win(self, game: Game) -> bool:
        return game.id in self.tally.decided and not game.scored

    def players(self) -> dict[str, Player]:
        """Everyone whom this browser knows, by id, starting with those who are seated."""
        known: dict[str, Player] = {}
        earlier = (player for game in self.kept() for player in game.cast)
        for player in (*(self.game.cast if self.game else ()), *self.absent, *earlier):
            known.setdefault(player.id, player)
        return known

    def head_start_of(self, player_id: str) -> int:
        """The one that the player last had, even if they have left the table since."""
        stretches = (each for game in self.games() for each in reversed(game.stretches))
        last = next((each for each in stretches if player_id in each.ids), None)
        if last and last.next_head_starts:
            return last.next_head_starts[last.ids.index(player_id)]
        return 0

    def kept(self) -> list[Game]:
        """The earlier games, without the deleted one."""
        return [game for game in self.earlier if game.id != self.deleted]

    def kept_practice(self) -> list[Game]:
        return [game for game in self.practice if game.id != self.deleted]

    def games(self) -> list[Game]:
        """Every version of every real game, the running one first."""
        return [self.game, *self.kept()] if self.game else self.kept()

    def versions_of(self, game_id: str) -> list[Game]:
        return [game for game in self.games() if game.id == game_id]

    def entries(self) -> list[Entry]:
        """One for each earlier game and each practice game, newest first."""
        practice = (Entry(game) for game in self.kept_practice() if not game.is_untouched)
        entries = [*self._real_entries(), *practice]
        return sorted(entries, key=lambda entry: entry.game.time, reverse=True)

    def _real_entries(self) -> Iterator[Entry]:
        by_id: dict[str, list[Game]] = {}
        for game in self.kept():
            versions = self.versions_of(game.id)
            is_outrun = any(game.leads_to(each) and not each.leads_to(game) for each in versions)
            is_running = self.game and not game.is_over and game.leads_to(self.game)
            if not (game.is_untouched or is_outrun or is_running):
                by_id.setdefault(game.id, []).append(game)
        for versions in by_id.values():
            first, *others = sorted(versions, key=lambda each: (not each.scored, not each.is_over))
            yield Entry(first, tuple(others))
