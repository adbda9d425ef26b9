"""Whose turn it is to start. It is a queue of players, so no change of seats can skip one."""

from collections.abc import Mapping, Sequence

LONGEST = 12
"""The queue holds this many. Those who left stay in it, in case their game is carried on."""

Queue = tuple[str, ...]
"""Player ids. The first who is seated is the next to start."""


def next_to_start(queue: Queue, seated: Sequence[str]) -> int:
    return next(seated.index(each) for each in _with_all(queue, seated) if each in seated)


def reseated(queue: Queue, old: Sequence[str], new: Sequence[str], promised: str) -> Queue:
    """A newcomer queues where the player who left that seat did, or else in the order of seats.

    Nobody goes ahead of the `promised` player, whom the board has already shown as the starter.
    """
    order = list(_with_all(queue, old))
    order = order if any(each in order for each in new) else [*new, *order]
    has_stayers = any(each in old for each in new)
    for seat, player in enumerate(new):
        takes_a_place = seat < len(old) and old[seat] in order and old[seat] not in new
        # Someone who comes back has moved up the queue while they were away.
        if player in order and has_stayers and player not in old:
            order.remove(player)
        if player in order:
            continue
        if takes_a_place:
            order.insert(order.index(old[seat]), player)
        else:
            following = next(each for each in (*new[seat:], *new) if each in order)
            order.insert(len(order) if following == promised else order.index(following), player)
    return _shortened(order, new)


def after_start(queue: Queue, seated: Sequence[str], starter: str, is_rotating: bool) -> Queue:
    """The starter goes to the back. Under another way of starting, the seats set the order."""
    if starter in seated and not is_rotating:
        seat = seated.index(starter)
        queue = led_by((*seated[seat:], *seated[:seat]), queue)
    others = [each for each in _with_all(queue, seated) if each != starter]
    return _shortened([*others, starter], seated)


def with_ids(queue: Queue, changed: Mapping[str, str]) -> Queue:
    """A player who gets another's id keeps their own place."""
    stay = (each for each in queue if each in changed or each not in changed.values())
    return tuple(dict.fromkeys(changed.get(each, each) for each in stay))


def _with_all(queue: Queue, seated: Sequence[str]) -> Queue:
    """A game from a link or from long ago can seat players who are not in the queue."""
    return (*(each for each in seated if each not in queue), *queue)


def _shortened(order: Sequence[str], seated: Sequence[str]) -> Queue:
    forgotten = [each for each in order if each not in seated][LONGEST - len(seated) :]
    return tuple(each for each in order if each not in forgotten)


def led_by(first: Queue, queue: Queue) -> Queue:
    return (*first, *(each for each in queue if each not in first))[:LONGEST]
