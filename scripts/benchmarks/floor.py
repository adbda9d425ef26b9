"""The barest Flask-WTF app that does what a move must: CSRF check, session write, 303, page."""

import os

from flask import Flask, redirect, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect, generate_csrf

from app import config
from app.server import cli


def create_app() -> Flask:
    app = Flask(__name__)
    app.secret_key = os.environ["SECRET_KEY"]
    CSRFProtect(app)

    @app.get("/")
    def page() -> str:
        return f'<input type="hidden" name="csrf_token" value="{generate_csrf()}">'

    @app.post("/roll")
    def roll() -> ResponseReturnValue:
        session["moves"] = session.get("moves", 0) + 1
        return redirect("/", 303)

    app.extensions["pig.relay"] = None  # No request asks it for news.
    return app


if __name__ == "__main__":
    listener = cli.listen("127.0.0.1", config.port())
    cli.serve("scripts.benchmarks.floor:create_app", listener, workers=1)
