"""Whole messages in the reader's language. Their places are named, as in `%(name)s`.

A whole number in a place is written by the locale, and a `Message` is translated. The result is
plain text, unless a place holds markup, as a list or a player's name does.

Views and templates call `_`, `ngettext`, or `rich` for a message with tags. The core and constants
make a `Message`, which is the English string until `say` translates it. A player's name goes into
a sentence through `narration.name_of`, and other numbers through `numbers`.
"""

from collections.abc import Iterable, Mapping
from typing import Literal

from babel.lists import format_list
from markupsafe import Markup, escape

from app.game.messages import Message
from app.web.text import language
from app.web.text.numbers import whole


def gettext(template: str, /, **places: object) -> str:
    return _fill(language.current.get().translations.gettext(template), places)


_ = gettext


def ngettext(singular: str, plural: str, count: int, /, **places: object) -> str:
    """`count` chooses the form, and fills the place of that name."""
    template = language.current.get().translations.ngettext(singular, plural, count)
    return _fill(template, {"count": count, **places})


def rich(template: str, /, **places: object) -> str:
    """For a message with tags of its own, such as `<b>`. What fills its places is escaped."""
    return _fill(Markup(language.current.get().translations.gettext(template)), places)


def say(text: str, /, **places: object) -> str:
    """A `Message` is translated. Any other text, such as a player's name, is left as it is."""
    return gettext(text.template, **text.places | places) if isinstance(text, Message) else text


def bold(value: object) -> Markup:
    return Markup("<b>%s</b>") % _written(value)


def sentences(parts: Iterable[str]) -> str:
    """Whole sentences, one after another."""
    return Markup(" " * language.current.get().has_spaces).join(parts)


def plain(text: str) -> str:
    """Without its tags, for a title, an attribute or a drawing."""
    return text.striptags() if isinstance(text, Markup) else text


def listed(items: Iterable[object], style: Literal["or", "standard", "unit"] = "unit") -> str:
    """Such as "4, 9, 2", "a 1 or a 6" or "Ada and Bo"."""
    written = [escape(_written(each)) for each in items]
    reader = language.current.get()
    # Elsewhere the "unit" style may run numbers together, read as a decimal, or be incomplete.
    style = "standard" if style == "unit" and reader.locale != language.ENGLISH.locale else style
    return Markup(format_list(written, style, reader.locale))


def _fill(template: str, places: Mapping[str, object]) -> str:
    written = {name: _written(value) for name, value in places.items()}
    if Markup in map(type, places.values()):
        template = escape(template)
    return template % written


def _written(value: object) -> object:
    if isinstance(value, int):
        return whole(value)
    return say(value) if isinstance(value, str) else value
