"""Whose turn it is to start. It is a queue of players, so no change of seats can skip one."""

from collections.abc import Sequence

LONGEST = 12
"""The queue holds this many. Those who left stay in it, in case their game is carried on."""

Queue = tuple[str, ...]
"""Player ids. The first who is seated is the next to start."""


def next_to_start(queue: Queue, seated: Sequence[str]) -> int:
    return next((seated.index(each) for each in queue if each in seated), 0)


def reseated(queue: Queue, old: Sequence[str], new: Sequence[str], promised: str) -> Queue:
    """A newcomer queues where the player who left that seat did, or else in the order of seats.

    Nobody goes ahead of the `promised` player, whom the board has already shown as the starter.
    """
    order = list(queue) if any(each in queue for each in new) else [*new, *queue]
    for seat, player in enumerate(new):
        if player in order:
            continue
        if seat < len(old) and old[seat] in order and old[seat] not in new:
            order.insert(order.index(old[seat]), player)
        else:
            following = next(each for each in (*new[seat:], *new) if each in order)
            order.insert(len(order) if following == promised else order.index(following), player)
    if promised in order:
        # Someone who comes back may have moved up the queue while they were away.
        turn = order.index(promised)
        returning = [each for each in order[:turn] if each in new and each not in old]
        ahead = [each for each in order[: turn + 1] if each not in returning]
        order = [*ahead, *returning, *order[turn + 1 :]]
    forgotten = [each for each in order if each not in new][LONGEST - len(new) :]
    return tuple(each for each in order if each not in forgotten)


def after_start(queue: Queue, seated: Sequence[str], starter: str, is_rotating: bool) -> Queue:
    """The starter goes to the back. Under another way of starting, the seats set the order."""
    if starter in seated and not is_rotating:
        seat = seated.index(starter)
        queue = led_by((*seated[seat:], *seated[:seat]), queue)
    return (*(each for each in queue if each != starter), starter)[-LONGEST:]


def led_by(first: Queue, queue: Queue) -> Queue:
    return (*first, *(each for each in queue if each not in first))[:LONGEST]
