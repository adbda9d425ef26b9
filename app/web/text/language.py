"""The languages on offer, and the one in which the current page is written."""

import io
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.core import get_global, parse_locale
from babel.localedata import locale_identifiers
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).parents[2] / "locale"


class Language(NamedTuple):
    locale: Locale
    translations: NullTranslations
    region: Locale | None = None
    """The reader's own locale, such as es-MX, if it says more than the language does."""

    @property
    def formats(self) -> Locale:
        """The locale in which numbers and dates are written and read."""
        return self.region or self.locale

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


@lru_cache(maxsize=256)
def find(tag: str) -> Language | None:
    """The language on offer for a tag such as "es-MX", if it is in that tag's script."""
    try:
        wanted, territory, script, *_ = parse_locale(tag.replace("_", "-").partition("-u-")[0], "-")
    except ValueError:
        return None
    for offer in offers():
        offered, _, offered_script, *_ = parse_locale(offer.tag, "-")
        if wanted == offered and (script or _script_of(wanted, territory)) == (
            offered_script or _script_of(offered)
        ):
            names = f"{wanted}_{territory}", f"{wanted}_{_script_of(wanted, territory)}_{territory}"
            region = next(filter(_regions().__contains__, names), None)
            return _load(offer.tag)._replace(region=_locale(region) if region else None)
    return None


def best_for(tags: Sequence[str]) -> Language:
    """The words are those of the first tag on offer, and the region the first given for them.

    A language in another script is better than none that the reader asked for. A browser adds the
    bare language after a region by itself, so "zh" after "zh-TW" asks for no other script.
    """
    asked, unmet = [], set()
    for tag in tags:
        if not find(tag):
            unmet.add(tag.partition("-")[0].lower())
        elif tag.lower() not in unmet:
            asked.append(tag)
    in_any_script = (tag.partition("-")[0] for tag in tags)
    found = [*filter(None, map(find, [*asked, *in_any_script])), ENGLISH]
    return next((x for x in found if x.region and x.locale == found[0].locale), found[0])


def _script_of(language: str, territory: str | None = None) -> str | None:
    likely = get_global("likely_subtags")
    return parse_locale(likely.get(f"{language}_{territory}") or likely[language])[2]


@cache
def _regions() -> frozenset[str]:
    return frozenset(locale_identifiers())


_locale = cache(Locale.parse)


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
