"""What the menu shows besides its form."""

from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.player import free_default
from app.game.setup import SEAT_COUNTS
from app.game.strategies import COMPUTERS, STRATEGIES
from app.web.components.scene import Scene, moment_of, scene_of
from app.web.components.seats import face_of
from app.web.text.rule_words import strategy_summaries
from app.web.text.words import say


class Opponent(NamedTuple):
    kind: str
    title: str
    face: str
    summary: str
    suits: str


class Menu(NamedTuple):
    backdrop: Scene | None
    """The running game, if there is one."""
    saves: bool
    """Whether the menu can change the running game."""
    has_wins: bool
    moment: str
    opponents: list[Opponent]
    default_names: list[str]
    """What each row's player is called if its box is left empty."""
    newcomers_name: str
    """The default for someone who is added where a player has just been removed."""
    plays_apart: bool

    @property
    def running(self) -> bool:
        return self.backdrop is not None

    @property
    def seated(self) -> int:
        """How many rows have a head start. The others ask what total a late arrival starts on."""
        return len(self.backdrop.seats) if self.backdrop and self.saves else SEAT_COUNTS[-1]


def menu_of(evening: Evening, saves: bool, plays_apart: bool) -> Menu:
    game = evening.game
    opponents = [
        Opponent(
            kind, say(STRATEGIES[kind].title), face_of(kind), summary, say(STRATEGIES[kind].suits)
        )
        for kind, summary in zip(COMPUTERS, strategy_summaries(), strict=True)
    ]
    taken = [player.called for player in game.cast] if game else []
    return Menu(
        backdrop=scene_of(game.setup, game.position, wins=evening.wins_in(game)) if game else None,
        saves=saves,
        has_wins=bool(evening.tally.wins),
        moment=moment_of(game),
        opponents=opponents,
        default_names=_default_names(evening, taken),
        newcomers_name=free_default(1, taken),
        plays_apart=plays_apart,
    )


def _default_names(evening: Evening, taken: list[str]) -> list[str]:
    unnamed = {
        number: player.called
        for number, player in enumerate(evening.seated, 1)
        if player.is_human and not player.name
    }
    names: list[str] = []
    for number in range(1, SEAT_COUNTS[-1] + 1):
        later = names[len(evening.seated) :]
        names.append(unnamed.get(number) or free_default(number, [*taken, *later]))
    return names
