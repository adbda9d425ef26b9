"""Reads numbers and addresses as people really send them."""

import re
import unicodedata

from app.web.text import language

_NUMBER = re.compile(
    r"""
    \+?\ ?
    (?P<digits> \d{1,9} | \d{1,3} (?: [,\ '’\u066c] \d{3} ){1,2} )
    # Not three digits after the point: in much of the world 10.000 is ten thousand.
    (?: ,$ | [.\u066b] (?! \d{3}$ ) (?P<fraction> \d{0,9} ) )?
    """,
    re.VERBOSE,
)
_FULL_WIDTH = str.maketrans("\uff0b\uff0c\uff0e", "+,.")
_SWAPPED = str.maketrans(".,", ",.")


def whole_number(typed: str) -> int | None:
    """Takes "100.0" and "10,000", with the signs of the reader's locale and in any digits."""
    match = _NUMBER.fullmatch(_with_english_signs(typed))
    if match is None or int(match["fraction"] or 0):
        return None
    return int(re.sub(r"\D", "", match["digits"]))


def is_ambiguous(typed: str) -> bool:
    """Whether its dots and commas are not where the reader's locale has them, as in "10,00"."""
    number = _with_english_signs(typed)
    return bool(re.fullmatch(r"\d+([.,]\d+)+", number)) and not _NUMBER.fullmatch(number)


def _with_english_signs(typed: str) -> str:
    number = tidy(typed).translate(_FULL_WIDTH)
    has_decimal_comma = language.current.get().formats.number_symbols["latn"]["decimal"] == ","
    return number.translate(_SWAPPED) if has_decimal_comma else number


def tidy(typed: str) -> str:
    """Without unseen characters, trimmed, and with one plain space for any run of spaces."""
    return " ".join("".join(each for each in typed if unicodedata.category(each) != "Cf").split())


def unwrapped(text: str) -> str:
    """A token without the line breaks and the quoting marks that a mail has put into it."""
    return re.sub("[ >]", "", tidy(text))


def without_tail(text: str) -> str:
    """Without the punctuation and spaces that follow a link in a sentence."""
    end = len(text)
    while end and not text[end - 1].isalnum():
        end -= 1
    return text[:end] or text


def leading_number(text: str) -> int | None:
    """The number at the end of a link, whatever words have followed it."""
    return whole_number(without_tail(re.split(r"/| (?!\d)", tidy(text))[0]))
