"""One strategy in words: as a pupil or a teacher types it, and as we say it back.

The words may be in English or in the page's language.
"""

import math
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from app.analysis.lab.formula import Formula
from app.analysis.lab.strategies import HOLD_TARGETS, ROLL_TARGETS, Limit, Strategy
from app.game import formula
from app.game.formula import FormulaError
from app.game.messages import Message
from app.game.strategies import STRATEGIES
from app.web.pages.lab.earnings import title_of
from app.web.text import language, typed
from app.web.text.words import _, ngettext, plain, say, sentences

# Translators: other words that a teacher may write beside the number in "Hold at 20".
_HOLD_WORDS = Message("hold, holds, stop, bank, stick, sit, down, at, on, after, when, I, points")
# Translators: other words that a teacher may write beside the number in "Roll 5 times".
_ROLL_WORDS = Message("roll, rolls, throw, throws, time, times, x")
# Translators: the numbers from 1 to 30 in words. A slash parts other forms of the same number.
_NUMBER_WORDS = Message(
    "one/once, two/twice, three, four, five, six, seven, eight, nine, ten, eleven, twelve, "
    "thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, "
    "twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, "
    "twenty-nine, thirty"
)

LONGEST = formula.MAX_LENGTH + 40
"""What is cut off here was too long for a strategy anyway."""

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
"""Chinese has no spaces, so each of its characters counts as a word."""
_NUMBER = re.compile(r"((?<!\w)[-−])?\d+(?:[.,\u066b]\d+)?")
_SAYS_NOTHING = re.compile(r">=|[-\s.,:!\"'“”=≥。]|\+$")
_OPERATOR = re.compile(r"[-+*/%()<>=×÷−^]|\d ?x ?\d")


class UnreadableError(ValueError):
    """The message says why."""


def strategy_in(text: str, goal: int | None = None) -> Strategy:
    """With a `goal`, a formula must also have a value at all of its totals."""
    text = typed.tidy(unicodedata.normalize("NFKC", text))[:LONGEST]
    if not any(each.isalnum() for each in text):
        raise UnreadableError(_("Add a strategy after the name, such as 20."))
    if strategy := (not _NUMBER.search(text) and _named(words_in(text))) or _limit_in(text):
        return strategy
    if has_formula_words(text) or (_OPERATOR.search(text) and _NUMBER.search(text)):
        return formula_in(_after_hold_words(text), goal)
    raise UnreadableError(
        _(
            "“%(words)s” is not a strategy. Try 20, “%(rolls)s” or “%(perfect)s”.",
            words=text[:40],
            rolls=name_of_strategy(Strategy("rolls", 5)),
            perfect=name_of_strategy(Strategy("perfect")),
        )
    )


def any_strategy_in(text: str) -> Strategy | None:
    return _any_strategy_in(text[:LONGEST], language.current.get().translations)


@lru_cache(maxsize=4096)
def _any_strategy_in(text: str, _words: object) -> Strategy | None:
    """Each cell of a list is asked about several times."""
    with suppress(UnreadableError):
        return strategy_in(text)
    return None


def formula_in(text: str, goal: int | None) -> Strategy:
    """The message of a mistake shows the formula, with the place marked."""
    rule = Formula(typed.tidy(unicodedata.normalize("NFKC", text)))
    try:
        rule.check(goal) if goal else formula.parse(rule.text)
    except FormulaError as error:
        start, end = error.token.start, error.token.start + len(error.token.text)
        parts = rule.text[:start], error.token.text or "…", rule.text[end:]
        marked = _as_code(Markup("%s<mark>%s</mark>%s") % parts)
        place = _("See character %(number)s: %(formula)s", number=start + 1, formula=marked)
        raise UnreadableError(sentences([say(error.problem), place])) from error
    return Strategy("formula", rule=rule)


def has_formula_words(text: str) -> bool:
    return not words_in(text).isdisjoint(formula.TOTALS)


def name_of_strategy(strategy: Strategy) -> str:
    if strategy.formula:
        return _as_code(strategy.formula)
    if strategy.key == "rolls":
        return title_of(Limit(strategy.target, counts_rolls=True))
    return say(strategy.title)


def text_of(strategy: Strategy) -> str:
    """It reads as the same strategy on a page in any language."""
    if strategy.formula:
        return strategy.formula
    words = {"hold": f"{strategy.target}", "rolls": f"{strategy.target} rolls"}
    return words.get(strategy.key, strategy.key)


def meaning_of(strategy: Strategy, goal: int) -> str:
    """How it was understood. A formula is shown by what it does at a few totals."""
    if strategy.key == "hold":
        return _("It holds once the turn total reaches %(target)s.", target=strategy.target)
    if strategy.key == "rolls":
        return ngettext(
            "It holds after %(count)s roll.", "It holds after %(count)s rolls.", strategy.target
        )
    if not isinstance(strategy.rule, Formula):
        return say(STRATEGIES[strategy.key].summary, title=STRATEGIES[strategy.key].title)
    gap = 3 * goal // 10
    totals = np.array([0, 0, gap]), np.array([0, gap, 0])
    level, behind, ahead = strategy.rule.target(goal, *totals).tolist()
    return _(
        "At the start it holds at %(level)s. When only the rival has scored %(gap)s it holds at "
        "%(behind)s, and when only you have, at %(ahead)s.",
        level=level,
        gap=gap,
        behind=behind,
        ahead=ahead,
    )


def words_in(text: str) -> set[str]:
    """In any letter case, and with or without accents."""
    return set(_WORD.findall(_folded(text)))


def words_of(message: Message) -> frozenset[str]:
    return _vocabulary(f"{message} {say(message)}")


def hold_words() -> frozenset[str]:
    return words_of(_HOLD_WORDS) | _vocabulary(_("Hold at %(target)s", target=1))


def roll_words() -> frozenset[str]:
    """Those that tell a number of rolls from a turn total."""
    titles = (title_of(Limit(count, counts_rolls=True)) for count in (3, 11))
    return (words_of(_ROLL_WORDS) | _vocabulary(" ".join(titles))) - hold_words()


@lru_cache(maxsize=256)
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def _as_code(text: str) -> Markup:
    return Markup('<code class="formula" dir="ltr" translate="no">%s</code>') % text


def _named(words: set[str]) -> Strategy | None:
    """A strategy without a number. Some languages write one roll or two in words."""
    keys = (key for key, entry in STRATEGIES.items() if not entry.takes_target and key != "formula")
    for each in (*map(Strategy, keys), Strategy("rolls", 1), Strategy("rolls", 2)):
        titles = [plain(name_of_strategy(each))] + [each.key, each.title] * (not each.target)
        if any(words == _vocabulary(title) and not _NUMBER.search(title) for title in titles):
            return each
    return None


def _limit_in(text: str) -> Strategy | None:
    text = _folded(text) if _NUMBER.search(text) else _in_digits(_folded(text))
    rest, numbers = _NUMBER.subn(" ", text)
    words, number = words_in(rest), _NUMBER.search(text)
    if not number or numbers > 1 or _SAYS_NOTHING.sub("", _WORD.sub("", rest).strip()):
        return None
    if not words <= hold_words() | roll_words():
        return None
    key, allowed = ("rolls", ROLL_TARGETS) if words & roll_words() else ("hold", HOLD_TARGETS)
    target = typed.whole_number(number[0])
    if re.fullmatch(r"\d{1,3}\D\d\d?", number[0]):  # Whichever sign it has, that is a decimal.
        value = float(re.sub(r"\D", ".", number[0]))
        target = math.ceil(value) if key == "hold" or value.is_integer() else None
    if target is None or target not in allowed:
        raise UnreadableError(
            _("Use a whole number from %(low)s to %(high)s.", low=allowed[0], high=allowed[-1])
        )
    return Strategy(key, target)


def _in_digits(text: str) -> str:
    numbers, pattern = _number_words(str(_NUMBER_WORDS), say(_NUMBER_WORDS))
    return pattern.sub(lambda found: f" {numbers[found[0]]} ", text.replace("-", " "))


@lru_cache(maxsize=16)
def _number_words(*lists: str) -> tuple[dict[str, int], re.Pattern[str]]:
    numbers = {
        form.strip(): number
        for each in lists
        for number, forms in enumerate(_folded(each).replace("-", " ").split(","), 1)
        for form in forms.split("/")
    }
    longest_first = "|".join(sorted(map(re.escape, numbers), key=len, reverse=True))
    return numbers, re.compile(rf"(?<![a-z])(?:{longest_first})")


def _after_hold_words(text: str) -> str:
    """Such as "Hold at 20 + me / 10"."""
    first, _gap, rest = text.partition(" ")
    is_lead_in = rest and first.isalpha() and words_in(first) <= hold_words()
    return _after_hold_words(rest) if is_lead_in else text
