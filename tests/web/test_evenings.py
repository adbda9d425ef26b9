"""Random evenings of moves, take-backs, edits and resumes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.player import Player

seat = st.integers(1, 4)
steps = st.one_of(
    st.sampled_from(["/roll", "/roll", "/hold", "/undo", "/new", "/coach", "/resume", "carry on"]),
    st.sampled_from(["/roll", "/hold", "/undo"]),
    st.tuples(
        st.sampled_from(["/players", "/players", "/setup"]),
        seat,
        st.sampled_from(["human", "human", "easy", "empty"]),
        st.sampled_from(["", "Di", "Ed", "Flo"]),
        st.sampled_from(["0", "30", "48"]),
    ),
)


def state(page):
    return page.names, page.totals, page.turn_totals, page.active, page.wins


@settings(max_examples=15)
@given(st.lists(steps, min_size=12, max_size=25))
def test_an_evening_loses_nothing_and_invents_nothing(app, evening):
    player = Player(app)
    player.start(goal="50", start1="42", start2="40")
    before_holds, stamps = [], set()
    for step in evening:
        before = player.page if player.page.select("main.board") else player.open()
        stamps.add(before.stamp)
        if not (after := take(player, step)):
            continue
        assert after.status == 200
        assert step == "/coach" or after.stamp not in stamps
        if step == "/undo" and before_holds:
            assert state(after) == before_holds.pop()
        elif step == "/hold":
            before_holds.append(state(before))
        elif step != "/coach":
            before_holds = []
        if step in {"/roll", "/hold"}:
            assert 0 <= sum(after.wins) - sum(before.wins) <= bool(after.winner)
        if step[0] == "/players" and not before.winner:
            assert_untouched_people_keep_their_figures(before, after, step[1])
        if (step == "/new" or step[0] == "/setup") and before.select(".turns"):
            assert_can_be_found_again(player, before)
    assert player.open("/review").status == 200


def take(player, step):
    """The board after the step, or None if it was not on offer."""
    if step == "carry on":
        links = player.open("/games").select("a[data-game]")
        step = "/resume" if links and player.open(links[-1]["href"]) else None
    if isinstance(step, tuple):
        action, n, kind, name, start = step
        fields = {f"seat{n}": kind, f"name{n}": name, f"start{n}": start}
        page = player.from_the_menu(action, **fields)
        return None if page.status == 422 else page
    return player.press(step) if step and player.page.hidden_fields(step) else None


def assert_untouched_people_keep_their_figures(before, after, edited):
    now = dict(zip(after.names, zip(after.totals, after.wins, strict=True), strict=True))
    for number, box in enumerate(before.select("[data-seat]"), 1):
        if number != edited and "Computer" not in box.text:
            figures = before.totals[number - 1], before.wins[number - 1]
            assert now[before.names[number - 1]] == figures


def assert_can_be_found_again(player, board):
    if any("Computer" in box.text for box in board.select("[data-seat]")):
        return  # Its turns may all be a computer's, and such a game is not kept.
    scores = ", ".join(
        f"{name}: {total:.0f}" for name, total in zip(board.names, board.totals, strict=True)
    )
    assert player.open("/games").words("a[data-game] > span") == scores
