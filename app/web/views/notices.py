"""Short messages to the player. A redirect names one in its URL: `flash` would set the cookie."""

RETRY_SECONDS = 3

NOTICES = {
    "stale": "That page was out of date, so nothing changed. This is the game as it stands.",
    "over": "This game is over. Press New game to play again.",
    "lost": "No saved game was found in this browser. Pig needs cookies to keep one.",
    "unreadable": (
        "No saved game can be opened just now. Yours is kept, so you can try again later. "
        "Starting a new game replaces it."
    ),
    "unverified": "That form had expired. Check that cookies are on, and press Complete again.",
    "superseded": (
        "That form had expired, and you have a game here already. "
        "Cancel goes back to it, and Complete starts a new one."
    ),
    "busy": "The coach is busy with other games. Play on, or reload in a few seconds.",
}
