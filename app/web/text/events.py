"""A change of players in plain words."""

from app.evening.stretch import Change, Event
from app.game.messages import Message
from app.web.text.narration import marked_name
from app.web.text.words import bold, say

_SENTENCES = {
    Change.JOIN: Message("%(name)s joins with a total of %(total)s"),
    Change.LEAVE: Message("%(name)s leaves with a total of %(total)s"),
    Change.TAKE_OVER: Message("%(name)s takes over from %(other)s with a total of %(total)s"),
    Change.MOVE_SEAT: Message("%(name)s moves to seat %(number)s"),
}


def in_words(event: Event) -> str:
    return say(
        _SENTENCES[event.change],
        name=bold(marked_name(event.player.called)),
        other=marked_name(event.replaced.called) if event.replaced else "",
        total=event.total,
        number=event.seat + 1,
    )
