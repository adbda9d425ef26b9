"""The one line in which all heavy work waits: solving a game, running a duel, a long review.

Work takes a place with an estimate of its seconds. It is admitted or refused there and then. The
places are served one at a time, games first, so only one piece of heavy work is in memory at once.
Light work, such as an ordinary move, never comes here.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum

MOST_SECONDS = 20.0
"""The estimated work that a newcomer may wait behind, its own included."""
MOST_PLACES = 40
"""A game is admitted until twice as many are taken.

A place may hold one of the server's threads. The server has more, so a move always finds one.
"""
PATIENCE_SECONDS = 25.0
"""How long one request waits in all. Hosts' routers give up on it after 30 seconds."""
_BENEFIT_OF_THE_DOUBT = 3.0
"""Each busy spell starts as though this many seconds of work had gone just as estimated."""


class BusyError(Exception):
    """There is no room for more work just now. Asking again later is safe."""


class StillWorkingError(BusyError):
    """The work was admitted, but has outlasted the patience of whoever asked."""

    def __init__(self, done: float = 0) -> None:
        self.done = done


class Rank(IntEnum):
    """Who is waiting. The lowest is served first."""

    GAME = 0
    PAGE = 1
    STUDY = 2


@dataclass
class Visit:
    """One request, which may need several places in a row."""

    seconds: float = 0
    """Stands for the games that it has unpacked, which stay in memory while it waits."""
    is_admitted: bool = False
    """Once it has had a place it is never refused, as that would come after a wait."""
    deadline: float = field(default_factory=lambda: time.monotonic() + PATIENCE_SECONDS)

    @property
    def patience(self) -> float:
        return max(0, self.deadline - time.monotonic())


@dataclass(eq=False)
class Place:
    rank: Rank
    seconds: float
    wants_a_turn: bool
    """False for a request that only waits for the result of another place's work."""
    done: float = 0
    """The share of its work that is done, if the work reports that."""


current_visit: ContextVar[Visit | None] = ContextVar("current_visit", default=None)
own_place: ContextVar[Place | None] = ContextVar("own_place", default=None)
"""The place whose turn the calling code has, if it has one."""


def this_visit() -> Visit:
    """Outside a request, each call is a visit of its own."""
    return current_visit.get() or Visit()


class Line:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._places: list[Place] = []
        self._serving: Place | None = None
        self._estimated = self._taken = _BENEFIT_OF_THE_DOUBT

    def __len__(self) -> int:
        return len(self._places)

    def join(self, rank: Rank, seconds: float, wants_a_turn: bool = True) -> Place:
        """Raises `BusyError` at once if there is no room. Every place must be left again."""
        visit = this_visit()
        place = Place(rank, seconds + visit.seconds, wants_a_turn)
        with self._changed:
            if not (visit.is_admitted or self.has_room(rank, place.seconds)):
                raise BusyError
            self._places.append(place)
        visit.is_admitted = True
        return place

    def has_room(self, rank: Rank, seconds: float) -> bool:
        with self._changed:
            if len(self._places) >= MOST_PLACES * (2 if rank is Rank.GAME else 1):
                return False
            ahead = sum(each.seconds for each in self._places if each.rank <= rank)
            # In a flood the work shares the processor with the refusals, and so runs slower.
            pace = max(1, self._taken / self._estimated)
        return not (ahead and seconds) or (ahead + seconds) * pace <= MOST_SECONDS

    def promote(self, place: Place, rank: Rank) -> None:
        """Someone of this rank is now waiting for the place's work too."""
        with self._changed:
            place.rank = min(place.rank, rank)
            self._changed.notify_all()

    def leave(self, place: Place, seconds_taken: float | None = None) -> None:
        with self._changed:
            self._places.remove(place)
            if self._serving is place:
                self._serving = None
            if not self._places:  # How one busy spell went says nothing about the next.
                self._estimated = self._taken = _BENEFIT_OF_THE_DOUBT
            elif seconds_taken is not None:
                self._estimated += place.seconds
                self._taken += seconds_taken
            self._changed.notify_all()

    @contextmanager
    def served(self, place: Place, patience: float | None = None) -> Iterator[None]:
        """Waits for the place's turn, which lasts for the block, and then leaves the line."""
        if not self._wait_for_turn(place, patience):
            self.leave(place)
            raise StillWorkingError
        began = time.monotonic()
        own_place.set(place)
        try:
            yield
        finally:
            own_place.set(None)
            self.leave(place, time.monotonic() - began)

    @contextmanager
    def turn(self, rank: Rank, seconds: float) -> Iterator[None]:
        """For work that is done by the request itself. Code that has a turn already keeps it."""
        if own_place.get():
            yield
        else:
            with self.served(self.join(rank, seconds), this_visit().patience):
                yield

    def give_way(self, place: Place) -> None:
        """Long work calls this now and then, to let anyone of a lower rank go first."""
        with self._changed:
            if self._next().rank < place.rank:
                self._serving = None
                self._changed.notify_all()
                self._wait_for_turn(place, None)

    def _wait_for_turn(self, place: Place, patience: float | None) -> bool:
        with self._changed:
            if self._changed.wait_for(
                lambda: not self._serving and self._next() is place, patience
            ):
                self._serving = place
            return self._serving is place

    def _next(self) -> Place:
        """Of those with the lowest rank, the one that came first."""
        return min((each for each in self._places if each.wants_a_turn), key=lambda each: each.rank)
