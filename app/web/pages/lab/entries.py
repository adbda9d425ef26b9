"""Reads a tournament's entries as a teacher pastes them. Each line is a name and a strategy."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from app.analysis.lab.strategies import HOLD_TARGETS, ROLL_TARGETS, Strategy
from app.game.messages import Message
from app.game.names import BadNameError, clean_name
from app.game.strategies import STRATEGIES
from app.storage.entries import unpack
from app.storage.fields import FormatError
from app.web.pages.lab.duel import name_of_strategy
from app.web.pages.lab.tournament import Entrant
from app.web.text import typed
from app.web.text.words import _, ngettext, plain, say

MOST = 40

_SEPARATORS = ",;:|\u060c\u061b\u3001\uff0c\uff1b\uff1a"
_BETWEEN_CELLS = re.compile(rf"[{_SEPARATORS}]| [-–—] ")
_QUOTED_NAME = re.compile(r'^(?:"[^"]*")+')
_NUMBER = re.compile(r"[-−]?\d+(?:[.\u066b]\d+)?")
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
"""Chinese has no spaces, so each of its characters counts as a word."""

# Translators: other words that a teacher may write beside the number in "Hold at 20".
_HOLD_WORDS = Message("hold, holds, stop, sit, down, at, on, points")
# Translators: other words that a teacher may write beside the number in "Roll 5 times".
_ROLL_WORDS = Message("roll, rolls, throw, throws, times, hold, after")
# Translators: words that a heading row of names and strategies is made of.
_HEADINGS = Message("name, names, first, last, pupil, student, team, strategy, number")


class _UnreadableError(ValueError):
    """The message says why."""


class Reading(NamedTuple):
    entrants: list[Entrant]
    problems: list[str]


def read_entries(text: str) -> Reading:
    """In English or in the reader's language."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if _trimmed(line)]
    if lines and _is_a_heading(lines[0][1]):
        del lines[0]
    if len(lines) > MOST:
        problem = _(
            "Enter at most %(most)s lines. There are %(lines)s.", most=MOST, lines=len(lines)
        )
        return Reading([], [problem])
    reading = Reading([], [])
    for number, line in lines:
        try:
            reading.entrants.append(_entrant_in(line))
        except (_UnreadableError, BadNameError) as error:
            places = {"number": number, "line": typed.tidy(line)[:60], "problem": error.args[0]}
            reading.problems.append(_("Line %(number)s, “%(line)s”: %(problem)s", **places))
    return reading


def write_entries(entrants: list[Entrant]) -> str:
    lines = ((_quoted(each.name), plain(name_of_strategy(each.strategy))) for each in entrants)
    return "\n".join(", ".join(filter(None, line)) for line in lines)


def entries_in(packed: str) -> str | None:
    """The entries of an address as text, or None if it was cut short."""
    with suppress(FormatError):
        return write_entries([Entrant(*each) for each in unpack(packed)])
    return None


def _entrant_in(line: str) -> Entrant:
    splits = list(_splits_of(line))
    for cells, rest in splits:
        if strategy := _strategy_in(rest):
            if _has_another_strategy(cells, by_tabs="\t" in line.strip(), rest=rest):
                raise _UnreadableError(_("It has more than one number or strategy. Keep just one."))
            name = _name_in(cells)
            return Entrant(name and clean_name(name), strategy)
    if not _name_in(splits[-1][0]):
        raise _UnreadableError(_("Add a strategy after the name, such as 20."))
    raise _UnreadableError(
        _(
            "“%(words)s” is not a strategy. Try 20, “%(rolls)s” or “%(perfect)s”.",
            words=splits[-1][1][:40],
            rolls=name_of_strategy(Strategy("rolls", 5)),
            perfect=name_of_strategy(Strategy("perfect")),
        )
    )


def _splits_of(line: str) -> Iterator[tuple[str, str]]:
    """Each way to split a line into its name's cells and the rest, with the shortest name first.

    A spreadsheet's tabs count before commas, which may be within a name, and commas before spaces.
    """
    line = unicodedata.normalize("NFC", line).replace("\ufeff", "")
    line = line.lstrip(" \t,;").rstrip(f" \t{_SEPARATORS}")
    if "\t" not in line and not _BETWEEN_CELLS.search(line):
        yield "", _trimmed(line)
    for gap in r"\t", _BETWEEN_CELLS, r"\s", r"(?<=[\u3400-\u9fff])(?=\d)":
        if gaps := list(re.finditer(gap, line))[-4:]:
            yield from ((line[: x.start()], _trimmed(line[x.end() :])) for x in gaps)
            return


def _has_another_strategy(cells: str, by_tabs: bool, rest: str) -> bool:
    """Whether what would be the name runs on into a strategy, as a column of years would make it.

    A plain number may stand before a strategy that is written out, as that leaves no doubt.
    """
    unquoted = _QUOTED_NAME.sub("", cells)
    later = [*map(_trimmed, re.split(r"\t" if by_tabs else _BETWEEN_CELLS, unquoted)[1:])]
    if later and later[-1].isdecimal() and _words(rest):
        del later[-1]
    try:
        return any(map(_strategy_in, later))
    except _UnreadableError:
        return True


def _name_in(cells: str) -> str:
    name = " ".join(cells.split()).lstrip(",; ").rstrip(f" {_SEPARATORS}")
    is_quoted = len(name) > 1 and name[0] == name[-1] == '"'
    return name[1:-1].replace('""', '"').replace('","', " ") if is_quoted else name


def _quoted(name: str) -> str:
    """As in a CSV file, so that no part of the name is read as a strategy."""
    is_plain = name == _name_in(name) and not _BETWEEN_CELLS.search(name)
    return name if is_plain else '"{}"'.format(name.replace('"', '""'))


def _trimmed(text: str) -> str:
    return typed.tidy(text).strip(f" {_SEPARATORS}")


def _strategy_in(text: str) -> Strategy | None:
    """Raises `_UnreadableError` for a strategy whose number is wrong."""
    text = unicodedata.normalize("NFKC", text)
    text = text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text
    words, numbers = _words(text), _NUMBER.findall(text)
    if '"' in text or any(unicodedata.category(each) == "So" for each in text):
        return None  # A quoted name, or one that is an emoji, is no part of the strategy.
    if not numbers:
        return _named(words)
    if len(numbers) > 1 or not (words <= _hold_words() or words <= _roll_words()):
        return None
    key, allowed = ("hold", HOLD_TARGETS) if words <= _hold_words() else ("rolls", ROLL_TARGETS)
    if (target := typed.whole_number(numbers[0])) not in allowed or target is None:
        raise _UnreadableError(
            _("Use a whole number from %(low)s to %(high)s.", low=allowed[0], high=allowed[-1])
        )
    return Strategy(key, target)


def _named(words: set[str]) -> Strategy | None:
    """A strategy without a number. Some languages write one roll or two in words."""
    plain_ones = (Strategy(key) for key, entry in STRATEGIES.items() if not entry.takes_target)
    for each in (*plain_ones, Strategy("rolls", 1), Strategy("rolls", 2)):
        titles = [plain(name_of_strategy(each))] + [each.key, each.title] * (not each.target)
        if any(words == _words(title) and not _NUMBER.search(title) for title in titles):
            return each
    return None


def _is_a_heading(line: str) -> bool:
    known = _words(f"{_HEADINGS} {say(_HEADINGS)}")
    cells = (_words(cell) for cell in re.split(rf"\t|{_BETWEEN_CELLS.pattern}", line))
    has_a_heading = any(cell and cell <= known for cell in cells)
    with suppress(_UnreadableError, BadNameError):
        _entrant_in(line)
        return False
    return has_a_heading and not _NUMBER.search(line)


def _hold_words() -> set[str]:
    return _words(f"{_HOLD_WORDS} {say(_HOLD_WORDS)} {_('Hold at %(target)s', target=1)}")


def _roll_words() -> set[str]:
    titles = (ngettext("Roll %(count)s time", "Roll %(count)s times", n) for n in (1, 3, 11))
    return _words(" ".join([_ROLL_WORDS, "time", say(_ROLL_WORDS), *titles]))


def _words(text: str) -> set[str]:
    """In any letter case, and with or without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return set(_WORD.findall("".join(each for each in letters if not unicodedata.combining(each))))
