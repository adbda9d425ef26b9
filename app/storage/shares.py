"""How many characters each of the large cookies may take. None ever gives way to another.

With the class game and the small cookies they make 6,500 bytes, and proxies refuse about 8,000.
"""

from typing import NamedTuple


class Share(NamedTuple):
    usual: int
    largest: int
    """What a browser can hold from a release that had no shares."""

    def room_after(self, stored: int) -> int:
        """A cookie that is already over its share may stay so, as cutting it would lose games."""
        return self.usual if stored <= self.usual else self.largest


RUNNING = Share(2000, 3350)
EARLIER = Share(2250, 3000)
APART = Share(1500, 2500)
