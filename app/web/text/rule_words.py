"""Words for the rule data, which the menu, the coach and How to play have in common."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from app.game.rules import FACES, Bust, Roll, Rules
from app.game.strategies import COMPUTERS, STRATEGIES
from app.game.variants import CUSTOM, PRESETS, WHOLE_TOTAL, Penalties
from app.web.text.narration import faces_in_words
from app.web.text.words import _, bold, listed, say


def singles_of(face: int) -> set[Roll]:
    """The rolls of two dice in which just one shows this face."""
    return {roll for other in FACES if other != face for roll in ((face, other), (other, face))}


class BustGroup(NamedTuple):
    """The rolls that bust with one penalty."""

    rolls: set[Roll]
    chance: Fraction
    penalty: int

    @property
    def places(self) -> dict[str, object]:
        """What a message needs to say that the chance of `faces` is `ways` in `rolls`."""
        names, others = [], self.rolls
        if face := next((each for each in FACES if others >= singles_of(each)), None):
            names, others = [_("a single %(face)s", face=face)], others - singles_of(face)
            if others == {(face, face)}:
                names, others = [faces_in_words((face,))], set()
        names += map(faces_in_words, sorted({tuple(sorted(roll)) for roll in others}))
        ways, rolls = self.chance.as_integer_ratio()
        return {"faces": listed(names, "or"), "ways": ways, "rolls": rolls}


def bust_groups(rules: Rules) -> list[BustGroup]:
    """The group with the least penalty comes first."""
    by_penalty: defaultdict[int, set[Roll]] = defaultdict(set)
    for roll, outcome in rules.outcomes.items():
        if isinstance(outcome, Bust):
            by_penalty[outcome.penalty].add(roll)
    return [
        BustGroup(rolls, Fraction(len(rolls), len(rules.outcomes)), penalty)
        for penalty, rolls in sorted(by_penalty.items())
    ]


def penalty_titles() -> dict[str, str]:
    return {
        "light": _("Light"),
        "standard": _("Standard"),
        "strict": _("Strict"),
        CUSTOM: _("Custom"),
    }


def preset_summaries() -> dict[str, str]:
    return {key: _costs(penalties) for key, penalties in PRESETS.items()}


def strategy_summaries(keys: Iterable[str] = COMPUTERS) -> list[str]:
    return [say(STRATEGIES[key].summary, title=bold(STRATEGIES[key].title)) for key in keys]


def _costs(penalties: Penalties) -> str:
    places = penalties._asdict()
    match penalties.double1 >= WHOLE_TOTAL, penalties.double6 >= WHOLE_TOTAL:
        case True, True:
            return _("Double 1 costs the whole total, double 6 costs the whole total.")
        case True, False:
            return _("Double 1 costs the whole total, double 6 costs %(double6)s.", **places)
        case _:
            return _("Double 1 costs %(double1)s, double 6 costs %(double6)s.", **places)
