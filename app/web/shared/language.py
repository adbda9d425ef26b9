"""The languages on offer, and the one in which the current page is written."""

import io
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).parents[2] / "locale"


class Language(NamedTuple):
    locale: Locale
    translations: NullTranslations

    @property
    def tag(self) -> str:
        """The language's tag as HTML writes it, such as zh-Hans."""
        return tag_of(self.locale)

    @property
    def name(self) -> str:
        return _name_of(self.locale)

    @property
    def has_spaces(self) -> bool:
        """Whether the language puts spaces between its words and sentences."""
        return self.locale.language not in {"ja", "zh"}


class Offer(NamedTuple):
    tag: str
    name: str
    """The language's name for itself."""


def tag_of(locale: Locale) -> str:
    return str(locale).replace("_", "-")


def _name_of(locale: Locale) -> str:
    name = str(locale.display_name)
    return name[:1].upper() + name[1:]


ENGLISH = Language(Locale("en"), NullTranslations())

current: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@cache
def offers() -> list[Offer]:
    """English, and a language for each catalogue."""
    locales = [ENGLISH.locale, *(Locale.parse(x.stem) for x in sorted(CATALOGUES.glob("*.po")))]
    return [Offer(tag_of(locale), _name_of(locale)) for locale in locales]


def find(tag: str) -> Language | None:
    """The language on offer for a tag such as "es-MX", whatever its region or script."""
    wanted = tag.replace("_", "-").lower()
    tags = sorted((offer.tag for offer in offers()), key=lambda each: each.lower() != wanted)
    alike = (each for each in tags if each.partition("-")[0] == wanted.partition("-")[0])
    return next(map(_load, alike), None)


@cache
def _load(tag: str) -> Language:
    """Compiled in memory when first asked for, so that no way of installing needs a build step."""
    if tag == ENGLISH.tag:
        return ENGLISH
    locale, compiled = Locale.parse(tag, sep="-"), io.BytesIO()
    with (CATALOGUES / f"{locale}.po").open("rb") as file:
        write_mo(compiled, read_po(file, locale))
    compiled.seek(0)
    return Language(locale, GNUTranslations(compiled))
