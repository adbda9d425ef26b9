"""Static files, at URLs that change whenever any of them does.

The version is a folder in the URL, so relative imports in scripts and styles inherit it.
"""

import hashlib
from pathlib import Path

from flask import Flask, Response, abort

# Not `mimetypes`: on Windows it follows the registry, which can call a script plain text.
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def init_app(app: Flask, folder: Path) -> None:
    """Serves `folder`. `url_for("static", filename=...)` fills in the version."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in CONTENT_TYPES)
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    current = hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()[:8]

    @app.get("/static/<version>/<path:filename>")
    def static(version: str, filename: str) -> Response:
        path = files.get(filename) or abort(404)
        # A page from before a deploy gets today's file, but must not keep it under that name.
        lasting = version == current and not app.debug
        caching = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return Response(
            path.read_bytes(),
            mimetype=CONTENT_TYPES[path.suffix],
            headers={"Cache-Control": caching},
        )

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, str]) -> None:
        if endpoint == "static":
            values.setdefault("version", current)
