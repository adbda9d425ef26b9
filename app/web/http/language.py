"""Puts each request in the language that the `LANGUAGE` setting holds, or else in English."""

from flask import Flask

from app.web.shared import language


def init_app(app: Flask) -> None:
    @app.before_request
    def choose() -> None:
        language.current.set(app.config.get("LANGUAGE") or language.ENGLISH)

    @app.teardown_request
    def forget(_: BaseException | None) -> None:
        language.current.set(language.ENGLISH)
