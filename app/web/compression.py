"""Gzip for the browsers that accept it, so that no proxy has to be set up for it."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header

MIN_BYTES = 300
_GZIP_CONTAINER = 16
# An ordinary board is so small that clearing zlib's default buffers takes longer than packing it.
_SMALL_BITS = 13


def compressed(app: WSGIApplication) -> WSGIApplication:
    """Wraps `app`."""

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        started: list[Any] = []
        pieces: list[bytes] = []

        def hold_back(*arguments: Any) -> Callable[[bytes], None]:
            started[:] = arguments
            return pieces.append

        stream = app(environ, hold_back)
        try:
            pieces.extend(stream)
        finally:
            if hasattr(stream, "close"):
                stream.close()
        status, headers = started[:2]
        body = b"".join(pieces)
        if len(body) >= MIN_BYTES:
            headers.append(("Vary", "Accept-Encoding"))
            if _accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
                body = _gzip(body)
                headers = [header for header in headers if header[0] != "Content-Length"]
                headers += ("Content-Encoding", "gzip"), ("Content-Length", str(len(body)))
        start_response(status, headers)
        return [body]

    return respond


def _gzip(body: bytes) -> bytes:
    if len(body) > 2**_SMALL_BITS:
        return zlib.compress(body, wbits=_GZIP_CONTAINER + zlib.MAX_WBITS)
    packer = zlib.compressobj(level=3, wbits=_GZIP_CONTAINER + _SMALL_BITS, memLevel=5)
    return packer.compress(body) + packer.flush()


@lru_cache(maxsize=16)
def _accepts_gzip(header: str) -> bool:
    return parse_accept_header(header).quality("gzip") > 0
