"""The text in `pig_class`: the version, a dot, and the class game's fields, packed."""

from contextlib import suppress

from app.game.class_game import MAX_ROLLS, ClassGame
from app.game.record import ROLL_CODES
from app.storage import games, packing
from app.storage.fields import Fields, to_text, without_empty

VERSION = "1"
_MAX_UNPACKED = MAX_ROLLS + 400


def write_class_game(game: ClassGame) -> str:
    codes = {roll: code for code, roll in ROLL_CODES[game.choice.rules.dice].items()}
    fields = without_empty(
        seed=game.seed,
        revision=game.revision,
        rules=games.write_rules(game.choice),
        length=game.length,
        own_dice=game.own_dice,
        over=game.is_over,
        guess=game.guess_first,
        moves="-".join("".join(codes[each] for each in rolls) for rolls in game.rolls),
    )
    return f"{VERSION}.{packing.to_base64(packing.deflate(to_text(fields)))}"


def read_class_game(text: str) -> ClassGame | None:
    """One that is damaged counts as none."""
    version, _, body = text.partition(".")
    with suppress(ValueError):
        fields = Fields.parse(packing.inflate(packing.from_base64(body), _MAX_UNPACKED))
        choice = games.read_rules(fields.group("rules"))
        faces, rounds = ROLL_CODES[choice.rules.dice], fields.text("moves").split("-")
        game = ClassGame(
            fields.id("seed"),
            choice,
            fields.number("length"),
            fields.flag("own_dice"),
            tuple(tuple(faces.get(code, ()) for code in codes) for codes in rounds),
            fields.flag("over"),
            fields.number("revision"),
            fields.flag("guess"),
        )
        return game if version == VERSION else None
    return None
