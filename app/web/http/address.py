"""Reads the fields of every address, as mail and chat apps deliver it.

Those add a query of their own after a second question mark, and take in the punctuation that
followed the link. Routes read `request.args` as usual, and see neither.
"""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl

from flask import Flask, Request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.routing import PathConverter
from werkzeug.utils import cached_property

from app.web.text.typed import without_tail

_ANOTHER_QUERY = re.compile(r"\?(?=[\w.-]+=)")
_QUOTING = re.compile(r"\s*>[>\s]*|[\r\n]+")
"""What a mail leaves where it has wrapped a long address, and perhaps quoted it."""
_FREE_TEXT = re.compile(r"(name|formula)\d|game|entries")
"""A name, a formula or a token may well end in punctuation of its own."""


def init_app(app: Flask) -> None:
    app.request_class = _Request
    app.url_map.converters["anything"] = _Anything


class _Anything(PathConverter):
    """A token and whatever came with it, down to the line break of a wrapped mail."""

    regex = r"[^/][\s\S]*?"
    part_isolating = False


class _Request(Request):
    @cached_property
    def args(self) -> ImmutableMultiDict[str, str]:
        query = self.query_string.decode(errors="replace").replace("&amp;", "&")
        return ImmutableMultiDict(list(_fields_in(query)))


def _unquoted(field: tuple[str, str]) -> tuple[str, str]:
    name = _QUOTING.sub("", field[0])
    return name, field[1] if _FREE_TEXT.fullmatch(name) else _QUOTING.sub("", field[1])


def _fields_in(query: str) -> Iterator[tuple[str, str]]:
    for part in _ANOTHER_QUERY.split(query):
        fields = [*map(_unquoted, parse_qsl(part, keep_blank_values=True))]
        yield from fields[:-1]
        for name, value in fields[-1:]:
            is_text = _FREE_TEXT.fullmatch(name)
            yield name, value if is_text else without_tail(value.partition("?")[0])
