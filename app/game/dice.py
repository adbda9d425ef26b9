"""Where rolls come from.

Two requests can carry the same cookie, so a roll must not depend on when it is asked for. Each one
is a keyed hash of the game and the move number: fixed for that move, unknowable without the key.
"""

import hmac
from itertools import count

from app.game.rules import FACES, Roll


class Dice:
    def __init__(self, secret: str | bytes) -> None:
        key = secret.encode() if isinstance(secret, str) else secret
        self._key = hmac.digest(key, b"pig dice", "sha256")

    def roll(self, game_id: str, move_number: int, dice: int) -> Roll:
        """What `dice` dice show if this move of this game is a roll."""
        return tuple(
            FACES[self._below(len(FACES), f"roll {game_id} {move_number} {die}")]
            for die in range(dice)
        )

    def starter(self, game_id: str, seats: int) -> int:
        """The seat that opens this game, when that is left to chance."""
        return self._below(seats, f"starter {game_id}")

    def game_id(self, origin: str) -> str:
        """The id of the game that follows from `origin`, the same however often it is asked."""
        return self._digest(f"game {origin}")[:8].hex()

    def _below(self, limit: int, label: str) -> int:
        # Bytes past the last whole multiple of `limit` would favour the low numbers.
        stream = (byte for block in count() for byte in self._digest(f"{label} {block}"))
        return next(byte for byte in stream if byte < 256 - 256 % limit) % limit

    def _digest(self, label: str) -> bytes:
        return hmac.digest(self._key, label.encode(), "sha256")
