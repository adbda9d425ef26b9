"""Reads numbers and addresses as people really send them."""

import re
import unicodedata

_WHOLE_NUMBER = re.compile(
    r"""
    \+?\ ?
    (?P<digits> \d{1,9} | \d{1,3} (?: [,\ '’\u066c] \d{3} ){1,2} )
    # Zeros after the point, but not three: in much of the world 10.000 is ten thousand.
    (?: [.,\u066b] (?! \d{3}$ ) (?P<fraction> \d{0,9} ) )?
    """,
    re.VERBOSE,
)
_FULL_WIDTH = str.maketrans("\uff0b\uff0c\uff0e", "+,.")


def whole_number(typed: str) -> int | None:
    """Takes "100.0", "10,000" and the digits of any script, but not "1_0", "1e2" or "99.5"."""
    match = _WHOLE_NUMBER.fullmatch(tidy(typed).translate(_FULL_WIDTH))
    if match is None or int(match["fraction"] or 0):
        return None
    return int(re.sub(r"\D", "", match["digits"]))


def tidy(typed: str) -> str:
    """Without unseen characters, trimmed, and with one plain space for any run of spaces."""
    return " ".join("".join(each for each in typed if unicodedata.category(each) != "Cf").split())


def without_tail(text: str) -> str:
    """Without the punctuation and spaces that follow a link in a sentence."""
    end = len(text)
    while end and not text[end - 1].isalnum():
        end -= 1
    return text[:end] or text


def leading_number(text: str) -> int | None:
    """The number at the end of a link, whatever words have followed it."""
    return whole_number(without_tail(re.split(r"/| (?!\d)", tidy(text))[0]))


def is_dotted(typed: str) -> bool:
    """Whether this is like "10.000", which `whole_number` does not guess at."""
    return bool(re.fullmatch(r"\d{1,3}(\.\d{3})+", tidy(typed)))
