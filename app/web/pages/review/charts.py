"""The pictures in a review."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from markupsafe import Markup

from app.analysis.review.books import Grade, Review
from app.analysis.review.fairness import DiceCount
from app.analysis.review.skill import Skill
from app.evening.game import Game
from app.game.rules import FACES
from app.web.components.charts import Axis, Chart, Figures, Layer, Plot, Point, chance_axis
from app.web.components.turns import colour_of
from app.web.pages.review.decision import GRADE_NAMES, setup_at
from app.web.pages.review.story import key_move
from app.web.text import narration
from app.web.text.chances import Wording
from app.web.text.numbers import decimal, signed_points, whole
from app.web.text.words import _, say


def luck_and_skill_chart(game: Game, review: Review, skills: Sequence[Skill]) -> Chart | None:
    """None until somebody has had a choice to make."""
    players = [
        (seat, name, review.account(seat).luck, accuracy)
        for seat, name in enumerate(narration.names_in(game))
        if (accuracy := skills[seat].points) is not None
    ]
    if not players:
        return None
    widest = max(0.2, *(1.15 * abs(luck) for *_who, luck, _accuracy in players))
    luck_axis = Axis(
        _("From bad luck to good luck"), -widest, widest, partial(signed_points, decimals=0), 0.01
    )
    plot, signed = Plot(luck_axis, Axis(_("Accuracy"), 0, 100)), Wording.throughout(game).signed
    return plot.chart(
        _("Luck against skill. Higher is better play, and further right is better luck."),
        [
            plot.line("", "guide", [(0, 0), (0, 100)]),
            *(
                plot.marks(name, f"seat-{colour_of(seat)}", [(x, y)])
                for seat, name, x, y in players
            ),
        ],
        Figures(
            (_("Player"), _("Luck, in percentage points"), _("Accuracy")),
            [(name, signed(luck), whole(accuracy)) for seat, name, luck, accuracy in players],
        ),
    )


def chances_chart(game: Game, review: Review) -> Chart:
    moves = Axis(_("Move"), game.folded, max(game.move_count, game.folded + 1))
    plot = Plot(moves, chance_axis(_("Chance of winning")))
    lines = [
        plot.line(name, f"seat-{colour_of(player)}", _chances_of(player, game, review))
        for player, name in enumerate(narration.names_in(game))
    ]
    if Wording.throughout(game).is_exact:
        description = _("Each player’s chance of winning, move by move.")
    else:
        description = _("An estimate of each player’s chance of winning, move by move.")
    marks = _marks(plot, game, review)
    return plot.chart(description, [*lines, *marks], _moves_table(game, review))


def _chances_of(player: int, game: Game, review: Review) -> list[Point]:
    """From the player's arrival to their leaving. A change of players is a vertical step."""
    seated = [each.record for each in game.stretches if game.cast[player].id in each.ids]
    first, last = seated[0].folded - game.folded, seated[-1].move_count - game.folded
    points: list[Point] = []
    for index in range(first, last):
        number = game.folded + index
        points += [
            (number, review.shares[index][player]),
            (number + 1, review.afters[index][player]),
        ]
    if player < len(game.players):
        points.append((game.move_count, review.shares[-1][player]))
    return [point for point, _same in groupby(points)]


def _marks(plot: Plot, game: Game, review: Review) -> list[Layer]:
    """Each mark is drawn on the line of the player who made the move."""
    at = {
        step.number: (step.number, after[mover])
        for step, mover, after in zip(review.steps, review.movers, review.afters, strict=True)
    }
    serious = {Grade.MISTAKE, Grade.BLUNDER}
    marks = [
        plot.marks(_("Bust"), "cross", [at[s.number] for s in review.steps if s.move.bust]),
        plot.marks(
            _("A better choice here"),
            "triangle",
            [at[s.number] for s in review.steps if s.grade in serious],
        ),
    ]
    if key := key_move(game, review):
        label = _("The deciding move") if game.is_over else _("The biggest swing")
        marks.append(plot.marks(label, "halo", [at[key.number]]))
    return marks


def _moves_table(game: Game, review: Review) -> Figures:
    wording = Wording.throughout(game)
    headings = (
        _("Move"),
        _("What happened"),
        _("Grade"),
        _("Cost to whoever moved"),
        _("Luck of whoever moved"),
        *(_("%(name)s’s chance after it", name=name) for name in narration.names_in(game)),
    )
    rows = [
        (
            # The link is relative, as a long game's token would be repeated thousands of times.
            Markup('<a class="link" href="?move=%d">%d</a>') % (step.number, step.number),
            narration.sentence_for(setup_at(game, step), step.move),
            say(GRADE_NAMES[step.grade]) if step.grade else "",
            wording.points(step.cost),
            wording.signed(step.luck),
            *map(wording.chance, after),
        )
        for step, after in zip(review.steps, review.afters, strict=True)
    ]
    return Figures(headings, rows)


def dice_chart(seat: int, name: str, count: DiceCount) -> Chart:
    plot = Plot(Axis(_("Face"), 0.51, 6.49), Axis(_("Times rolled"), 0, max(1, *count.faces)))
    seen, fair = list(zip(FACES, count.faces, strict=True)), count.expected_per_face
    return plot.chart(
        _("How often %(name)s rolled each face.", name=name),
        [
            plot.bars(_("Rolled"), f"seat-{colour_of(seat)}", seen),
            plot.line(
                _("Fair dice, on average"), "guide", [(plot.x.low, fair), (plot.x.high, fair)]
            ),
        ],
        Figures(
            (_("Face"), _("Rolled"), _("Fair dice")), [(*each, decimal(fair)) for each in seen]
        ),
    )
