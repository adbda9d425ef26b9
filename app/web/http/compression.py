"""Gzip for the browsers that accept it, so that no proxy has to be set up for it.

Flask-Compress would bring two compiled packages for this, and passes over a refused form.
"""

import gzip

from flask import Flask, Response, request

MIN_BYTES = 300
LARGE_BYTES = 200_000
"""Below this the best compression is quick, and it keeps the heaviest move under 6 KB."""


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    body = response.get_data()
    if len(body) >= MIN_BYTES and response.mimetype != "image/png":
        response.vary.add("Accept-Encoding")
        if request.accept_encodings.quality("gzip") > 0:
            level = 9 if len(body) < LARGE_BYTES else 6
            response.set_data(gzip.compress(body, compresslevel=level, mtime=0))
            response.content_encoding = "gzip"
    return response
