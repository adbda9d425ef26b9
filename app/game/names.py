"""What may be a player's name, and when two names count as the same."""

import re
import unicodedata
from itertools import takewhile

from app.game.messages import Message

MAX_LENGTH = 24

# Control codes, surrogates, line breaks and noncharacters, and the direction overrides that would
# reorder the text around a name. Joiners and direction marks stay: emoji and Persian need them.
_CONTROL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufdd0-\ufdef\ufff9-\ufffb\ufffe\uffff]"
)
# Characters that draw nothing, although their Unicode category says that they should.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
# Tag characters are unseen, but they are what tells the flag of Wales from Scotland's.
_FLAG = re.compile(r"(\U0001f3f4[\U000e0020-\U000e007f]+)")
_SPACES = re.compile(r"[ \xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")


class BadNameError(ValueError):
    """The name cannot be used. The message tells a player why."""


def tidy_name(typed: str) -> str:
    """`typed` in NFC, trimmed, with single spaces."""
    return _SPACES.sub(" ", unicodedata.normalize("NFC", typed)).strip(" \t\r\n")


def clean_name(typed: str) -> str:
    """The tidied name, or `BadNameError`."""
    name = tidy_name(typed)
    if not name:
        raise BadNameError(Message("Enter a name."))
    if len(name) > MAX_LENGTH:
        raise BadNameError(
            Message(
                "Use at most %(most)s characters. This name has %(length)s.",
                most=MAX_LENGTH,
                length=len(name),
            )
        )
    if _CONTROL.search(name):
        raise BadNameError(Message("Remove the control characters, such as tabs and line breaks."))
    if all(unicodedata.category(each).startswith("M") for each in _visible(name)):
        raise BadNameError(Message("This name is invisible. Use a letter, a digit or an emoji."))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing or unseen characters."""
    parts = _FLAG.split(unicodedata.normalize("NFKC", name))
    seen = "".join(part if _FLAG.fullmatch(part) else _visible(part) for part in parts)
    return unicodedata.normalize("NFKC", seen.casefold())


def is_a_slip(typed: str, meant: str) -> bool:
    """Whether the names differ by one character, or by two that were swapped or are among many."""
    one, other = name_key(typed), name_key(meant)
    longest = max(len(one), len(other))
    for _ in "front", "back":
        shared = len([*takewhile(bool, map(str.__eq__, one, other))])
        one, other = one[shared:][::-1], other[shared:][::-1]
    wrong = max(len(one), len(other))
    is_swap = wrong == 2 and one == other[::-1]
    return is_swap or (wrong < longest and wrong <= 1 + longest // 6)


def _visible(text: str) -> str:
    drawn = _BLANK.sub("", text)
    return "".join(each for each in drawn if unicodedata.category(each) not in {"Zs", "Cf"})
