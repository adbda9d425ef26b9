"""A made-up language, in which any text that escaped translation stands out."""

import re
from gettext import NullTranslations
from pathlib import Path

from babel import Locale
from babel.messages.pofile import read_po

from app.web.text.language import Language

TEMPLATE = Path(__file__).parents[2] / "app" / "locale" / "messages.pot"
KEPT = r"(%\(\w+\)s|</?\w+>)"


def messages_in(path):
    with path.open("rb") as file:
        return {each.id if each.pluralizable else (each.id,) for each in read_po(file) if each.id}


class Pseudo(NullTranslations):
    """Turns each Latin letter of an extracted message into a Cyrillic one."""

    def __init__(self):
        super().__init__()
        self.known = {forms[0] for forms in messages_in(TEMPLATE)}
        self.used = set()

    def gettext(self, message):
        if message not in self.known:
            return message
        self.used.add(message)
        message = message.replace("0.0.0.0", "0")  # An address is no number to be localised.
        parts = re.split(KEPT, message)
        parts[::2] = [re.sub("[A-Za-z]", "ж", part) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


def pseudo_language():
    return Language(Locale("ru"), Pseudo())
