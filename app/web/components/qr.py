"""QR codes."""

from markupsafe import Markup


def qr_code(address: str) -> Markup:
    """An `<svg>` that takes its size from the styles. It is black on white even in the dark."""
    import segno  # It is imported here so that a server which never draws one need not load it.

    # Looking for the best mask would take eight times as long, and any mask can be read.
    code = segno.make_qr(address, error="l", mask=0)
    return Markup(code.svg_inline(light="#fff", omitsize=True, svgclass="qr", lineclass=None))
