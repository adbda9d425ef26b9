"""Text for players, from code that does not know their language."""

from typing import Self


class Message(str):
    """The English text, which remembers how to be said in another language.

    Babel extracts the first argument of every `Message(...)`. The web layer translates it.
    """

    template: str
    places: dict[str, object]

    def __new__(cls, template: str, /, **places: object) -> Self:
        message = super().__new__(cls, template % places if places else template)
        message.template, message.places = template, places
        return message
