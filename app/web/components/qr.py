"""QR codes."""

import io
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from segno import QRCode

_LOOK: dict[str, Any] = {"light": "#fff", "omitsize": True, "lineclass": None}


def qr_code(address: str) -> Markup:
    """An `<svg>` that takes its size from the styles. It is black on white even in the dark."""
    return Markup(_code_of(address).svg_inline(svgclass="qr", **_LOOK))


def qr_file(address: str) -> bytes:
    file = io.BytesIO()
    _code_of(address).save(file, "svg", **_LOOK)
    return file.getvalue()


def _code_of(address: str) -> "QRCode":
    import segno  # It is imported here so that a server which never draws one need not load it.

    # Looking for the best mask would take eight times as long, and any mask can be read.
    return segno.make_qr(address, error="l", mask=0)
