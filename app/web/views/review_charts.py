"""The pictures in a review."""

from app.analysis.fairness import DiceCount
from app.analysis.review import Grade, Review
from app.record import Record
from app.rules import FACES
from app.web.views import narration
from app.web.views.charts import Axis, Chart, Figures, Plot, chance_axis
from app.web.views.numbers import percent, points, signed_points


def chances_chart(record: Record, review: Review) -> Chart:
    names = narration.spoken_names(record.setup)
    plot = Plot(_moves_axis(record), chance_axis("Chance of winning"))
    steps = review.steps
    path = [(record.folded, review.start), *((s.number, s.first_seat_chance) for s in steps)]
    busts = [(s.number, s.first_seat_chance) for s in steps if s.move.bust]
    errors = [
        (s.number, s.first_seat_chance) for s in steps if s.grade in {Grade.MISTAKE, Grade.BLUNDER}
    ]
    rows = [
        (
            step.number,
            narration.sentence_for(step.move, names[step.move.seat]),
            step.grade.name.title() if step.grade else "",
            points(step.cost),
            signed_points(step.luck),
            percent(step.first_seat_chance),
        )
        for step in steps
    ]
    return plot.chart(
        f"{names[0]}’s chance of winning, move by move. The rest is {names[1]}’s.",
        [
            plot.area("", "wash seat-1", [(record.folded, 0), *path, (record.move_count, 0)]),
            plot.line(names[0], "seat-1", path),
            plot.marks("Bust", "cross", busts),
            plot.marks("Mistake or blunder", "triangle", errors),
        ],
        Figures(("Move", "What happened", "Grade", "Cost", "Luck", names[0]), rows),
    )


def totals_chart(record: Record) -> Chart:
    names = narration.spoken_names(record.setup)
    goal = record.setup.choice.goal
    numbered = list(enumerate(record.moves, record.folded + 1))
    ends = [(record.folded, record.start.totals)]
    ends += [(number, move.after.totals) for number, move in numbered if move.ends_turn]
    plot = Plot(_moves_axis(record), Axis("Total", 0, max(goal, *record.position.totals)))
    history = [(record.folded, record.start), *((number, move.after) for number, move in numbered)]
    lines = [
        plot.line(name, f"seat-{seat + 1}", [(n, each.totals[seat]) for n, each in history])
        for seat, name in enumerate(names)
    ]
    return plot.chart(
        "Each player’s total, move by move.",
        [
            plot.line("Goal", "guide", [(plot.x.low, goal), (plot.x.high, goal)]),
            *lines,
            plot.marks("Bust", "cross", [(n, move.total) for n, move in numbered if move.bust]),
        ],
        Figures(("After move", *names), [(number, *totals) for number, totals in ends]),
    )


def dice_chart(seat: int, name: str, count: DiceCount) -> Chart:
    plot = Plot(Axis("Face", 0.51, 6.49), Axis("Times rolled", 0, max(1, *count.faces)))
    seen, fair = list(zip(FACES, count.faces, strict=True)), count.expected_per_face
    return plot.chart(
        f"How often {name} rolled each face.",
        [
            plot.bars("Rolled", f"seat-{seat + 1}", seen),
            plot.line("Fair dice, on average", "guide", [(plot.x.low, fair), (plot.x.high, fair)]),
        ],
        Figures(("Face", "Rolled", "Fair dice"), [(*each, f"{fair:.1f}") for each in seen]),
    )


def _moves_axis(record: Record) -> Axis:
    return Axis("Move", record.folded, max(record.move_count, record.folded + 1))
