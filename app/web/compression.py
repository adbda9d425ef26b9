"""Gzip for the browsers that accept it, so that no proxy has to be set up for it."""

import zlib
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

MIN_BYTES = 300
_GZIP_CONTAINER = 16 + zlib.MAX_WBITS


def compress(response: Response) -> Response:
    body = response.get_data()
    if len(body) >= MIN_BYTES:
        response.headers.add("Vary", "Accept-Encoding")
        if _accepts_gzip(request.headers.get("Accept-Encoding", "")):
            response.set_data(zlib.compress(body, 6, _GZIP_CONTAINER))
            response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(maxsize=16)
def _accepts_gzip(header: str) -> bool:
    return parse_accept_header(header).quality("gzip") > 0
