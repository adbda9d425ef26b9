"""What every template can use."""

from flask import Flask

from app.web.http.origin import public_origin
from app.web.http.redirects import is_for_script
from app.web.shared import language, numbers, words


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        _=words.gettext,
        ngettext=words.ngettext,
        rich=words.rich,
        language=language.current.get,
        is_for_script=is_for_script,
        public_origin=public_origin,
    )
    app.jinja_env.filters.update(
        numbers.FILTERS,
        say=words.say,
        bold=words.bold,
        listed=words.listed,
        plain=words.plain,
        sentences=words.sentences,
    )
