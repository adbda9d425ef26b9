"""The language of the request in hand."""

from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale


class Language(NamedTuple):
    locale: Locale
    translations: NullTranslations

    @property
    def tag(self) -> str:
        """For the `lang` attribute."""
        return str(self.locale).replace("_", "-")


ENGLISH = Language(Locale("en"), NullTranslations())

current = ContextVar("language", default=ENGLISH)
