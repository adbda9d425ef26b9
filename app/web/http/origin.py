"""Whether a form was sent from one of our own pages. This backs up the CSRF token."""

import re
from urllib.parse import urlsplit

from flask import request
from werkzeug.exceptions import BadRequest

from app.web.text.words import _

_HOST = re.compile(r"[\w.-]+(:[0-9]{1,5})?", re.ASCII)
_OURS = {"same-origin", "none"}
_OTHERS = {"same-site", "cross-site"}


class ForeignFormError(BadRequest):
    """The description is for the player, and `advice` for whoever reads the log."""

    def __init__(self, description: str, advice: str) -> None:
        super().__init__(description)
        self.advice = advice


def check() -> None:
    """Sec-Fetch-Site decides: no page can forge it, and no proxy's `Host` can confuse it."""
    site = request.headers.get("Sec-Fetch-Site")
    if site in _OTHERS:
        raise ForeignFormError(
            _("That form came from another site, so nothing changed."), f"Sec-Fetch-Site is {site}"
        )
    # Over plain HTTP the token alone decides, as a proxy that we do not trust may have ended TLS.
    if site in _OURS or not request.is_secure:
        return
    sender, host = _sender(), _origin_of(_as_asked())
    if sender is None:
        raise ForeignFormError(
            _(
                "Your browser did not say which page sent this form, so nothing changed. "
                "Let it send the Referer header to this site."
            ),
            "no Sec-Fetch-Site, Origin or Referer header came with it",
        )
    if sender != host:
        raise ForeignFormError(
            _(
                "That form came from %(sender)s, but this server was told that its address is "
                "%(host)s. Nothing changed. Whoever runs this site should check the proxy’s "
                "Host header.",
                sender=sender,
                host=host,
            ),
            f"it came from {sender!a}, but the host is {host!a}. "
            "A proxy must pass on Host with its port",
        )


def may_be_ours() -> bool:
    """Whether nothing points to another site, whose forms arrive without our cookies."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in _OURS
    return request.origin is None or _origin_of(request.origin) == _origin_of(_as_asked())


def public_origin() -> str:
    """Our address as the browser knows it, which may have a port that a proxy left out."""
    from_our_page = request.headers.get("Sec-Fetch-Site") == "same-origin"
    asked, sender = _as_asked(), from_our_page and _sender()
    return sender if sender and re.sub(r":\d+$", "", sender) == asked else asked


def is_on_this_computer() -> bool:
    """Whether our links would lead another device to itself, and not to us."""
    host = urlsplit(public_origin()).hostname or ""
    is_named_so = host in {"localhost", "0.0.0.0", "::1"}
    return is_named_so or host.startswith("127.") or host.endswith(".localhost")


def _as_asked() -> str:
    """Werkzeug leaves out a host name with an underscore, such as Compose's `pig_game:8000`."""
    given = request.environ.get("HTTP_HOST", "")
    host = request.host or (given if _HOST.fullmatch(given) else "")
    return f"{'https' if request.is_secure else 'http'}://{host}"


def _sender() -> str | None:
    return _origin_of(request.origin or "") or _origin_of(request.referrer or "")


def _origin_of(address: str) -> str | None:
    try:
        parts = urlsplit(address.lower())
    except ValueError:
        return None
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
    if not (usual_port and parts.netloc):
        return None
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"[:300]
