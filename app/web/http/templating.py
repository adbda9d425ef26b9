"""What every template can use."""

import re

from flask import Flask, request
from jinja2.ext import Extension

from app.web.components.home import MAIN
from app.web.components.qr import qr_code
from app.web.http import session
from app.web.http.origin import is_on_this_computer, public_origin
from app.web.http.places import places
from app.web.text import language, numbers, words


class _Unindented(Extension):
    """Templates are indented for their readers. Sent out, that would only add weight."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def is_for_script() -> bool:
    """Whether the board's script sent this request, and will put the answer into its open page."""
    return request.headers.get("Pig-Answer") in {"page", "parts"}


def takes_parts() -> bool:
    """Whether the answer may hold only the elements that have changed."""
    return request.headers.get("Pig-Answer") == "parts"


def init_app(app: Flask) -> None:
    app.jinja_env.add_extension(_Unindented)
    app.jinja_env.trim_blocks = True
    app.jinja_env.globals.update(
        _=words.gettext,
        ngettext=words.ngettext,
        rich=words.rich,
        language=language.current.get,
        is_for_script=is_for_script,
        public_origin=public_origin,
        is_on_this_computer=is_on_this_computer,
        mark=session.mark,
        home=MAIN,
        places=places,
    )
    app.jinja_env.filters.update(
        numbers.FILTERS,
        qr_code=qr_code,
        say=words.say,
        bold=words.bold,
        listed=words.listed,
        plain=words.plain,
        sentences=words.sentences,
    )
