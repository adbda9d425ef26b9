"""Short messages to the player. A redirect names one in its URL: `flash` would set the cookie."""

RETRY_SECONDS = 3

NOTICES = {
    "stale": "That page was out of date, so nothing changed. This is the game as it stands.",
    "over": "This game is over. Press New game to play again.",
    "lost": "No saved game was found in this browser. Pig needs cookies to keep one.",
    "unreadable": (
        "No saved game can be opened just now. "
        "The one in this browser is kept until you start another."
    ),
    "unverified": "That form had expired. Check that cookies are on, and press Complete again.",
    "busy": "The coach is busy with other games. Play on, or reload in a few seconds.",
}
