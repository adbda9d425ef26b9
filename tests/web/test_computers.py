import pytest

from app.analysis.cache import WorkCache
from app.game.variants import RuleChoice
from app.work.line import BusyError
from tests.support.player import Page, Player


def rolls_listed(page):
    return [[roll.text for roll in turn.select("li")] for turn in page.select(".turns > li")]


def test_the_board_shows_every_computer_roll_and_the_humans_own_result(player):
    player.start(seat2="easy", seat3="steady")
    page = player.roll(5, 1, then=[6, 4, 3, 3, 1])
    assert (page.totals, page.active) == ([0, 10, 0], 1)
    assert rolls_listed(page) == [["3", "3", "1"], ["6", "4"], ["5", "1"]]
    assert "Rolled a 1: Ada loses 5 from this turn." in page.words(".stage")
    assert "Bo rolls a 6, a 4. Bo holds 10, for a total of 10." in page.words("#announcer")
    assert player.open().words() == page.words()


def test_five_computer_turns_and_the_humans_all_stay_on_the_board(player):
    player.start(**{f"seat{n}": "easy" for n in range(2, 7)})
    for _ in range(2):
        page = player.hold(then=[1] * 5)
    assert rolls_listed(page) == [["1"]] * 5 + [[]]
    assert "Ada passes" in page.words(".turns")


def test_a_computer_can_start_and_win(player, dice):
    dice.will_show(6, 6, 6, 6)
    page = player.start(seat1="steady", goal="50")
    assert (page.totals, page.active) == ([24, 0], 2)
    player.hold(then=[6, 6, 6, 6])
    page = player.hold(then=[2])
    assert (page.totals, page.winner, page.numbers("data-wins")) == ([50, 0], 1, [1])


def test_a_computer_can_win_before_anyone_else_moves(player, dice):
    dice.will_show(*[(5, 5)] * 5)
    assert player.start(seat1="perfect", rules="doubles", goal="50").winner == 1


def test_a_computer_rolls_the_dice_that_a_human_would_have(player):
    player.start()
    cookie = player.cookie
    player.start(seat2="easy")
    computers_first = rolls_listed(player.hold())[0][0]
    player.cookie = cookie
    player.start()
    player.hold()
    assert player.press("/roll").select_one(".stage")["data-last-roll"] == computers_first


def test_with_three_players_perfect_is_not_called_proven(player):
    assert "not proven perfect" not in player.start(seat2="perfect").words()
    assert "not proven perfect" in player.start(seat3="perfect").words()


def test_the_coach_can_be_switched_during_a_game(player):
    player.start()
    assert not player.roll(6, 6).select(".coach")
    page = player.press("/coach")
    assert page.turn_totals == [12, 0]
    assert page.words(".coach h2") == "Coach: roll"
    assert "Rolling a 1 would lose this turn’s 12. The chance is 1 in 6." in page.words(".coach")
    assert player.roll(6, 6).words(".coach h2") == "Coach: hold"
    assert not player.press("/coach").select(".coach")


def test_the_coach_gives_both_chances_and_the_cost_of_a_costly_choice(player):
    page = player.start(coach="y")
    assert page.numbers("data-win-roll") + page.numbers("data-win-hold") == [0.53059273, 0.46940727]
    assert (
        page.words(".coach header p")
        == "Chance of winning against a perfect rival: Roll 53.1%, Hold 46.9%"
    )
    assert "Ada: at 0 it was better to roll." in player.hold().words(".coach__regret")
    assert not player.roll(3, 1).select(".coach__regret")


def test_the_coach_counts_penalties_at_what_they_would_take(player):
    player.start(coach="y", rules="doubles")
    player.score(*[(5, 5)] * 5)
    risk = player.hold().words(".coach .hint")
    assert "double 6 would take 40 from your total" in risk
    assert "double 1 would take 50 from your total" in risk


def test_with_three_players_the_coach_gives_estimates(player):
    player.start(coach="y", seat3="human")
    page = player.hold()
    assert page.words(".coach h2") == "Coach: roll"
    assert page.words(".coach__regret").startswith("One for next time, ")
    assert (
        page.words("[data-win-roll]")
        == "Estimated chance against perfect rivals: Roll 37%, Hold 30%"
    )


def test_a_quiet_coach_speaks_only_after_a_mistake_and_stays_quiet_in_the_next_game(player):
    silent = "The coach is watching quietly Advise on every move"
    player.start(coach="y")
    assert player.press("/coach/quiet").words(".coach") == silent
    page = player.roll(4)
    assert (page.words(".coach"), page.select(".moves__advised")) == (silent, [])
    assert "Ada: at 4 it was better to roll." in player.hold().words(".coach")
    assert player.press("/new").words(".coach") == silent
    assert player.start(coach="y").words(".coach") == silent
    assert player.press("/coach/quiet").words(".coach h2") == "Coach: roll"


class Swamped(WorkCache):
    def __init__(self):
        super().__init__()
        self.busy, self.prepared = True, []

    def table(self, *arguments):
        if self.busy:
            raise BusyError
        return super().table(*arguments)

    def prepare_table(self, odds):
        self.prepared.append(odds)


@pytest.fixture
def swamped():
    return Swamped()


@pytest.fixture
def waiting(make_app, swamped):
    return Player(make_app(WORK_CACHE=swamped))


def test_solving_starts_at_setup_and_only_for_games_that_need_it(waiting, swamped):
    waiting.start(seat2="steady")
    assert (waiting.hold().status, swamped.prepared) == (200, [])
    waiting.start(seat2="perfect", goal="60")
    assert swamped.prepared == [RuleChoice(goal=60).rules.odds]


def test_a_busy_solver_leaves_the_game_unchanged_and_the_move_can_be_sent_again(waiting, swamped):
    waiting.start(seat2="perfect")
    form, cookie = waiting.roll(4).hidden_fields("/hold"), waiting.cookie
    waiting.dice.will_show(6)
    response = waiting.client.post("/hold", data=form)
    assert (response.status_code, response.headers["Retry-After"]) == (503, "3")
    assert waiting.cookie == cookie
    swamped.busy, waiting.page = False, Page.of(response)
    assert waiting.hold(then=[6, 1]).totals == [4, 0]


def test_a_busy_coach_leaves_the_board_playable(waiting):
    assert waiting.start(coach="y").status == 503
    assert waiting.roll(4).turn_totals == [4, 0]
    assert waiting.press("/coach").status == 200


@pytest.mark.parametrize("path", ["/strategy", "/review"])
def test_busy_pages_say_when_to_come_back(waiting, path):
    waiting.start()
    response = waiting.client.get(path)
    assert (response.status_code, response.headers["Retry-After"]) == (503, "3")
    assert "The pig is thinking" in response.text
