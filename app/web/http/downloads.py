"""Answers that a browser saves as a file.

Their links have no `download` attribute, with which a browser would also save a page of apology.
"""

from flask import Response

_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(name: str, contents: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(contents, mimetype=_TYPES[name.rpartition(".")[2]], headers=headers)
