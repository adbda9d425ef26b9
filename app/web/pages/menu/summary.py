"""The line that sums up the house rules while they are folded away."""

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


def summary_of(values: Mapping[str, object]) -> list[Part]:
    """Every part that the line could have. Among the `values`, `starts=y` means a head start."""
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
    texts |= {
        "ending=round": _("Finish the round"),
        "apart=y": _("Play apart"),
        "dice=own": _("Real dice"),
        f"first={First.PLAYER1}": _("Player %(number)s starts", number=1),
        f"first={First.RANDOM}": _("A random player starts"),
        f"first={First.ROTATE}": _("Take turns to start"),
        "starts=y": _("Head starts"),
        "coach=y": _("Coach"),
    }
    chosen = {f"{name}={'y' if value is True else value}" for name, value in values.items()}
    return [Part(text, when, chosen >= set(when.split())) for when, text in texts.items()]
