"""The pictures in a review."""

from app.analysis.fairness import DiceCount
from app.analysis.review import Grade, Review
from app.record import Record
from app.rules import FACES
from app.web.pages.review.decision import GRADE_NAMES
from app.web.shared import narration
from app.web.shared.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.shared.numbers import decimal, percent, points, signed_points
from app.web.shared.words import _, say


def chances_chart(record: Record, review: Review) -> Chart:
    names = _names(record)
    plot = Plot(_moves_axis(record), chance_axis(_("Chance of winning")))
    steps = review.steps
    path = [(record.folded, review.start), *((s.number, s.first_seat_chance) for s in steps)]
    busts = [(s.number, s.first_seat_chance) for s in steps if s.move.bust]
    errors = [
        (s.number, s.first_seat_chance) for s in steps if s.grade in {Grade.MISTAKE, Grade.BLUNDER}
    ]
    rows = [
        (
            step.number,
            narration.sentence_for(record.setup, step.move),
            say(GRADE_NAMES[step.grade]) if step.grade else "",
            points(step.cost),
            signed_points(step.luck),
            percent(step.first_seat_chance),
        )
        for step in steps
    ]
    return plot.chart(
        _(
            "%(name)s’s chance of winning, move by move. The rest is %(other)s’s.",
            name=names[0],
            other=names[1],
        ),
        [
            plot.area("", "wash seat-1", [(record.folded, 0), *path, (record.move_count, 0)]),
            plot.line(names[0], "seat-1", path),
            plot.marks(_("Bust"), "cross", busts),
            plot.marks(_("Mistake or blunder"), "triangle", errors),
        ],
        Figures((_("Move"), _("What happened"), _("Grade"), _("Cost"), _("Luck"), names[0]), rows),
    )


def totals_chart(record: Record) -> Chart:
    names = _names(record)
    goal = record.setup.choice.goal
    numbered = list(enumerate(record.moves, record.folded + 1))
    ends = [(record.folded, record.start.totals)]
    ends += [(number, move.after.totals) for number, move in numbered if move.ends_turn]
    plot = Plot(_moves_axis(record), Axis(_("Total"), 0, max(goal, *record.position.totals)))
    history = [(record.folded, record.start), *((number, move.after) for number, move in numbered)]
    lines = [
        plot.line(name, f"seat-{seat + 1}", [(n, each.totals[seat]) for n, each in history])
        for seat, name in enumerate(names)
    ]
    return plot.chart(
        _("Each player’s total, move by move."),
        [
            plot.line(_("Goal"), "guide", [(plot.x.low, goal), (plot.x.high, goal)]),
            *lines,
            plot.marks(_("Bust"), "cross", [(n, move.total) for n, move in numbered if move.bust]),
        ],
        Figures((_("After move"), *names), [(number, *totals) for number, totals in ends]),
    )


def dice_chart(seat: int, name: str, count: DiceCount) -> Chart:
    plot = Plot(Axis(_("Face"), 0.51, 6.49), Axis(_("Times rolled"), 0, max(1, *count.faces)))
    seen, fair = list(zip(FACES, count.faces, strict=True)), count.expected_per_face
    return plot.chart(
        _("How often %(name)s rolled each face.", name=name),
        [
            plot.bars(_("Rolled"), f"seat-{seat + 1}", seen),
            plot.line(
                _("Fair dice, on average"), "guide", [(plot.x.low, fair), (plot.x.high, fair)]
            ),
        ],
        Figures(
            (_("Face"), _("Rolled"), _("Fair dice")), [(*each, decimal(fair)) for each in seen]
        ),
    )


def _moves_axis(record: Record) -> Axis:
    return Axis(_("Move"), record.folded, max(record.move_count, record.folded + 1))


def _names(record: Record) -> list[str]:
    return [narration.name_of(record.setup, seat) for seat in range(len(record.setup.seats))]
