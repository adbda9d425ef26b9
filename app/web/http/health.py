"""The address that a host polls."""

from flask import Blueprint, Response

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def show() -> Response:
    return Response("ok\n", mimetype="text/plain")
