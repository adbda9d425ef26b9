"""Chooses the language of each request: the one that was picked, or else the browser's."""

from urllib.parse import quote, urlencode

from flask import Flask, Response, current_app, redirect, request
from flask.typing import ResponseReturnValue

from app.web.http.cookies import LANGUAGE, values_of
from app.web.text import language

VERSION = "1"
"""The cookie holds the version, a dot and a language tag. One that is not on offer is ignored."""
FIELD = "lang"
_LONGEST_TAG, _MOST_TAGS = 35, 20


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.after_request(_vary)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(languages=language.offers, address_in=address_in)


def address_in(tag: str, board: str, is_game: bool = False) -> str:
    """This page in another language. A game, or a page that no GET can fetch, leads to `board`."""
    if is_game or request.method != "GET" or request.routing_exception:
        return f"{board}?{urlencode({FIELD: tag})}"
    return f"?{urlencode([*_other_fields(), (FIELD, tag)])}"


def remember(chosen: language.Language) -> None:
    """It holds for the rest of this request too."""
    tag = language.tag_of(chosen.formats)
    language.current.set(_wanted(tag))
    LANGUAGE.write(f"{VERSION}.{tag}")


def _choose() -> ResponseReturnValue | None:
    """A test can set `LANGUAGE` to one of its own."""
    language.current.set(current_app.config.get("LANGUAGE") or _wanted())
    picked = language.find(request.args.get(FIELD, ""))
    if picked is None or request.method != "GET" or request.routing_exception:
        return None
    # The redirect drops `lang` from the address, so that Back cannot restore an earlier choice.
    address = f"{quote(request.root_path + request.path)}?{urlencode(_other_fields())}"
    remember(picked)
    return redirect(address.rstrip("?"), 303)


def _forget(_: BaseException | None) -> None:
    language.current.set(language.ENGLISH)


def _wanted(*picked: str) -> language.Language:
    stored = (value.partition(".") for value in values_of(LANGUAGE.name))
    tags = [tag for version, _, tag in stored if version == VERSION]
    accepted = sorted(request.accept_languages, key=lambda each: -each[1])
    tags += [tag for tag, quality in accepted if quality > 0]
    return language.best_for([tag[:_LONGEST_TAG] for tag in [*picked, *tags][:_MOST_TAGS]])


def _other_fields() -> list[tuple[str, str]]:
    return [(name, value) for name, value in request.args.items(multi=True) if name != FIELD]


def _vary(response: Response) -> Response:
    if request.endpoint not in {"static", "health.show"}:
        response.content_language = language.current.get().tag
        if request.method != "POST":  # Only Back reuses the answer to a form, whatever has changed.
            response.vary.update(["Accept-Language", "Cookie"])
    return response
