"""The lines that sum up the parts of the menu that are folded away."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.rules import FACES
from app.game.setup import First
from app.game.variants import VARIANTS
from app.web.text.rule_words import penalty_titles
from app.web.text.words import _, say


class Part(NamedTuple):
    text: str
    when: str
    """The values that it is true of, such as "rules=classic bust=6". The script reads them too."""
    shown: bool


def rules_summary(values: Mapping[str, object]) -> list[Part]:
    """Every part that the line could have."""
    texts: dict[str, str] = {}
    for key, variant in VARIANTS.items():
        texts[f"rules={key}"] = say(variant.title)
        for face in FACES[1:] if variant.has_bust_face else ():
            texts[f"rules={key} bust={face}"] = _("A %(face)s busts", face=face)
        if variant.has_friendly:
            texts[f"rules={key} friendly=y"] = _("Friendly double")
        if variant.has_options:
            for preset, title in penalty_titles().items():
                texts[f"rules={key} penalties={preset}"] = _("Penalties: %(title)s", title=title)
            texts[f"rules={key} single1=y"] = _("A single 1 busts too")
    return _parts(texts | {"ending=round": _("Finish the round")}, values)


def start_summary(values: Mapping[str, object]) -> list[Part]:
    """Among the `values`, `starts=y` means that there is a head start."""
    texts = {
        f"first={First.PLAYER1}": _("Player %(number)s starts", number=1),
        f"first={First.RANDOM}": _("A random player starts"),
        f"first={First.ROTATE}": _("Take turns to start"),
        "starts=y": _("Head starts"),
    }
    return _parts(texts, values)


def _parts(texts: Mapping[str, str], values: Mapping[str, object]) -> list[Part]:
    chosen = {f"{name}={'y' if value is True else value}" for name, value in values.items()}
    return [Part(text, when, chosen >= set(when.split())) for when, text in texts.items()]
