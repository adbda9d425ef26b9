"""Short messages to the player. A redirect names one in its URL: `flash` would set the cookie."""

from app.game.messages import Message

RETRY_SECONDS = 3

NOTICES = {
    "stale": Message(
        "That page was out of date, so the last press was ignored. This is the game as it stands."
    ),
    "over": Message("This game is over. Press New game to play again."),
    "practised": Message("This practice game is over."),
    "thrown": Message("There is no Hold to take back now."),
    "faceless": Message("A die was missing, so nothing has changed. Press the face of each die."),
    "face": Message("These dice cannot show that, so nothing has changed. Each shows 1 to 6."),
    "last-round": Message(
        "The players cannot change during the last round. Finish it first, "
        "or press Complete to start a new game."
    ),
    "finished": Message("That game is over, so it cannot be carried on."),
    "lost": Message("No saved game was found in this browser. Pig needs cookies to keep one."),
    "gone": Message("That game is no longer kept in this browser."),
    "impossible": Message("No real game reaches the numbers in that link, so it cannot be played."),
    "further": Message(
        "This game has gone further here than in that link, so it goes on from here."
    ),
    "not-yours": Message("This phone does not have that seat, so nothing has changed."),
    "no-seat": Message("That cannot be done for this seat, so nothing has changed."),
    "seat-taken": Message("Someone else has just taken that seat."),
    "name-taken": Message("Another player has that name. Choose another."),
    "overtaken": Message("Another phone was first. This is the game as it stands."),
    "kept": Message("The result is now among your earlier games."),
    "loaded": Message("The backup is loaded, and all that was here before is still here."),
    "forgotten": Message("Pig has forgotten every name, game, win and streak in this browser."),
    "foreign": Message(
        "Your last game was saved by another copy of Pig. "
        "It is kept under Earlier games, where you can carry it on."
    ),
    "unreadable": Message(
        "No saved game can be opened here. Starting a new game replaces the one in this browser."
    ),
    "unverified": Message(
        "That form had expired. Check that cookies are on, and press Complete again."
    ),
    "superseded": Message(
        "That form had expired, and you have a game here already. "
        "Cancel goes back to it, and Complete starts a new one."
    ),
    "busy": Message("The coach is busy with other games. Play on, or reload in a few seconds."),
}
