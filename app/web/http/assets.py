"""Static files, at URLs that change whenever any of them does.

The version is a folder in the URL, so relative imports in scripts and styles inherit it. Styles
can be asked for together, as `css/base+board.css`: on a slow link each request costs more than
its bytes.
"""

import hashlib
import re
from pathlib import Path
from urllib.parse import quote

from flask import Flask, Response, abort, request

# `mimetypes` would follow the registry on Windows, which can call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_COMMENTS_AND_INDENTS = re.compile(rb"(?ms)^ *(//[^\n]*|/\*.*?\*/)\n|^ +")
_SPACE_IN_STYLES = re.compile(rb"(?<=[{};,:])\s+|\s+(?={)|;\s+(?=})")


def init_app(app: Flask, folder: Path) -> None:
    """Serves `folder`. `url_for("static", filename=...)` fills in the version."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in CONTENT_TYPES)
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    current = hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()[:8]

    # The board's page lists its scripts, so that a browser can fetch them all at once.
    app.jinja_env.globals["modules"] = [name for name in files if re.fullmatch(r"js/\w+\.js", name)]

    @app.get("/static/<version>/<path:filename>")
    def static(version: str, filename: str) -> Response:
        wanted = [files.get(name) or abort(404) for name in _names_in(filename)]
        # A page from before a deploy gets today's file, but must not keep it under that name.
        lasting = version == current and not app.debug
        caching = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return Response(
            b"".join(map(_as_sent, wanted)),
            mimetype=CONTENT_TYPES[wanted[0].suffix],
            headers={"Cache-Control": caching},
        )

    @app.template_global()
    def image_url(name: str) -> str:
        """A board shows some twenty pictures, and `url_for` for each would slow every move."""
        return f"{quote(request.script_root)}/static/{current}/img/{name}"

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, str]) -> None:
        if endpoint == "static":
            values.setdefault("version", current)


def _as_sent(path: Path) -> bytes:
    """Comments and spacing are for whoever reads the source, and would only add weight."""
    data = path.read_bytes()
    if path.suffix in {".css", ".js"}:
        data = _COMMENTS_AND_INDENTS.sub(b"", data)
    return _SPACE_IN_STYLES.sub(b"", data) if path.suffix == ".css" else data


def _names_in(filename: str) -> list[str]:
    if match := re.fullmatch(r"css/(.+)\.css", filename):
        return [f"css/{name}.css" for name in dict.fromkeys(match[1].split("+"))]
    return [filename]
