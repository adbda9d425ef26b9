"""Each player's wins, and the memory that keeps one game from being counted twice."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

REMEMBERED = 24
"""How many decided games a tally knows by id. A cookie has no room for all of them."""
NOBODY = ""
"""Stands for the winner of a game that is decided but adds no win, as after a reset."""


@dataclass(frozen=True)
class Tally:
    wins: Mapping[str, int] = field(default_factory=dict)
    """By player id. A player with no win is left out."""
    decided: Mapping[str, str] = field(default_factory=dict)
    """The winner's id for each of the latest games' ids, oldest first."""

    def of(self, player_id: str) -> int:
        return self.wins.get(player_id, 0)

    def with_win(self, game_id: str, winner: str) -> "Tally":
        """A game's first result stands."""
        if game_id in self.decided:
            return self
        wins = {**self.wins, winner: self.of(winner) + 1}
        return _tidy(wins, {**self.decided, game_id: winner})

    def without_win(self, game_id: str) -> "Tally":
        decided = dict(self.decided)
        winner = decided.pop(game_id, NOBODY)
        return _tidy({**self.wins, winner: self.of(winner) - 1}, decided)

    def reset(self) -> "Tally":
        """The games stay decided, so that an old link cannot bring their wins back."""
        return Tally({}, dict.fromkeys(self.decided, NOBODY))

    def among(self, player_ids: Collection[str]) -> "Tally":
        return Tally(
            {player: count for player, count in self.wins.items() if player in player_ids},
            {game: winner for game, winner in self.decided.items() if winner in player_ids},
        )

    def with_ids(self, changed: Mapping[str, str]) -> "Tally":
        return Tally(
            {changed.get(player, player): count for player, count in self.wins.items()},
            {game: changed.get(winner, winner) for game, winner in self.decided.items()},
        )

    def remembered(self) -> "Tally":
        """Only the wins whose games are known by id."""
        return _tidy(Counter(self.decided.values()), self.decided)

    def merged(self, other: "Tally") -> "Tally":
        """The wins of both, with each game counted once, and as this tally has it.

        Wins that are no longer known by id could be the same ones on both sides, so they are
        never added together: the larger count stands.
        """
        news = {game: winner for game, winner in other.decided.items() if game not in self.decided}
        decided = {**self.decided, **news}
        disputed = Counter(won for game, won in other.decided.items() if decided[game] != won)
        theirs = Counter(other.wins) - disputed
        return _tidy(Counter(self.wins) | theirs | Counter(decided.values()), decided)

    def may_hold_a_win_since(self, earlier: "Tally", player_ids: Collection[str]) -> bool:
        """Whether one of these players has a win that came after `earlier` and is not remembered.

        That win could be the very game with which `earlier` arrived.
        """
        remembered = self.remembered()
        return any(self.of(each) - remembered.of(each) > earlier.of(each) for each in player_ids)


def _tidy(wins: Mapping[str, int], decided: Mapping[str, str]) -> Tally:
    return Tally(
        {player: count for player, count in wins.items() if count > 0 and player != NOBODY},
        dict(list(decided.items())[-REMEMBERED:]),
    )
