"""Each player's wins, and the memory that keeps one game from being counted twice."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

REMEMBERED = 24
"""How many decided games a tally knows with their winners. A cookie has no room for more."""
TRACE_BITS = 2048
_BITS_A_GAME = 5
NOBODY = ""
"""Stands for the winner of a game that is decided but adds no win, as after a reset."""


@dataclass(frozen=True)
class Tally:
    wins: Mapping[str, int] = field(default_factory=dict)
    """By player id. A player with no win is left out."""
    decided: Mapping[str, str] = field(default_factory=dict)
    """The winner's id for each of the latest games' ids, oldest first."""
    traces: int = 0
    """A Bloom filter of the games before those. It misses none, and seldom claims another."""
    traced_wins: Mapping[str, int] = field(default_factory=dict)
    """How many of each player's wins are among the traces."""

    def of(self, player_id: str) -> int:
        return self.wins.get(player_id, 0)

    def knows(self, game_id: str) -> bool:
        return game_id in self.decided or (trace := _trace_of(game_id)) & self.traces == trace

    def with_win(self, game_id: str, winner: str) -> "Tally":
        """A game's first result stands."""
        if game_id in self.decided:
            return self
        wins = {**self.wins, winner: self.of(winner) + 1}
        return self._with(wins, {**self.decided, game_id: winner})

    def without_win(self, game_id: str) -> "Tally":
        decided = dict(self.decided)
        winner = decided.pop(game_id, NOBODY)
        return self._with({**self.wins, winner: self.of(winner) - 1}, decided)

    def reset(self) -> "Tally":
        """The games stay decided, so that an old link cannot bring their wins back."""
        return Tally({}, dict.fromkeys(self.decided, NOBODY), self.traces)

    def of_only(self, player_ids: Collection[str]) -> "Tally":
        """The others' wins are forgotten, and their games stay decided."""
        return self._with(self.among(player_ids).wins, self.decided)

    def among(self, player_ids: Collection[str]) -> "Tally":
        """As much as a link carries for these players."""
        return Tally(
            {player: count for player, count in self.wins.items() if player in player_ids},
            {game: winner for game, winner in self.decided.items() if winner in player_ids},
        )

    def with_ids(self, changed: Mapping[str, str]) -> "Tally":
        """Two players who get the same id have their wins added."""

        def added(wins: Mapping[str, int]) -> dict[str, int]:
            total: Counter[str] = Counter()
            for player, count in wins.items():
                total[changed.get(player, player)] += count
            return dict(total)

        decided = {game: changed.get(winner, winner) for game, winner in self.decided.items()}
        return Tally(added(self.wins), decided, self.traces, added(self.traced_wins))

    def remembered(self) -> "Tally":
        """Only the wins whose games are known by id."""
        return Tally()._with(Counter(self.decided.values()), self.decided)

    def merged(self, other: "Tally") -> "Tally":
        """The wins of both, with each game counted once, and as this tally has it.

        Wins that neither side knows by their games could be the same ones, so of those the larger
        count stands.
        """
        news = {game: won for game, won in other.decided.items() if not self.knows(game)}
        traced = dict(Counter(self.traced_wins) | Counter(other.traced_wins))
        wins = (
            (Counter(self.wins) + Counter(self._surely_new(other)))
            | (self._by_game() + Counter(news.values()))
            | self._undisputed(other)
        )
        both = replace(self, traces=self.traces | other.traces, traced_wins=traced)
        return both._with(wins, {**self.decided, **news})

    def may_hold_a_win_since(self, earlier: "Tally", player_ids: Collection[str]) -> bool:
        """Whether one of these players has a win that came after `earlier`, from no known game.

        That win could be the very game with which `earlier` arrived.
        """
        known = self._by_game()
        return any(self.of(each) - known[each] > earlier.of(each) for each in player_ids)

    def _by_game(self) -> Counter[str]:
        return Counter(self.decided.values()) + Counter(self.traced_wins)

    def _surely_new(self, other: "Tally") -> Iterator[str]:
        """The winners of the games that `other` counted after one that we still remember."""
        is_recent = False
        for game, winner in other.decided.items():
            is_recent |= game in self.decided
            if is_recent and not self.knows(game):
                yield winner

    def _undisputed(self, other: "Tally") -> Counter[str]:
        """Its wins, but for those that we have counted otherwise, as by a reset."""
        wins = Counter(other.wins)
        oldest: dict[str, str] = {}
        for game, winner in other.decided.items():
            oldest.setdefault(winner, game)
            wins[winner] -= self.knows(game) and self.decided.get(game) != winner
        # Whoever knows a player's oldest game by id has had the count of those before it too.
        return Counter(
            {p: n for p, n in wins.items() if not (p in oldest and self.knows(oldest[p]))}
        )

    def _with(self, wins: Mapping[str, int], decided: Mapping[str, str]) -> "Tally":
        kept = Counter({player: n for player, n in wins.items() if n > 0 and player != NOBODY})
        games, traces, traced = list(decided.items()), self.traces, Counter(self.traced_wins)
        for game, winner in games[:-REMEMBERED]:
            traces |= _trace_of(game)
            traced[winner] += 1
        latest = dict(games[-REMEMBERED:])
        return Tally(dict(kept), latest, traces, dict(traced & (kept - Counter(latest.values()))))


def _trace_of(game_id: str) -> int:
    """Stored tallies rely on this, so it must never change."""
    digest = hashlib.sha256(game_id.encode()).digest()
    places = (int.from_bytes(digest[2 * n : 2 * n + 2]) % TRACE_BITS for n in range(_BITS_A_GAME))
    return sum({1 << place for place in places})
