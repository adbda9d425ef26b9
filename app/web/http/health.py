"""The address that a host polls."""

from flask import Flask, Response


def init_app(app: Flask) -> None:
    @app.get("/health")
    def health() -> Response:
        return Response("ok\n", mimetype="text/plain")
