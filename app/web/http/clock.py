"""The time where the player is.

The script reports the zone in a cookie: the version, a dot and a name such as `Asia/Tokyo`.
"""

from datetime import datetime

from app.storage.streaks import zone_called
from app.web.http.cookies import ZONE

VERSION = "1"


def now() -> datetime:
    """In UTC if no zone has been reported, or none that exists."""
    version, _, name = ZONE.read().partition(".")
    return datetime.now(zone_called(name if version == VERSION else ""))
