import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.rules import Action, hold_wins
from app.game.variants import RuleChoice
from app.storage import earlier, shares
from tests.support.frozen import FROZEN
from tests.support.games import endless, game_of, humans, played, token_of
from tests.support.player import Player

SHELF = "pig_games"


def listed(player):
    return player.open("/games").texts("a[data-game] > :is(b, span):not(.hint)")


def test_finished_and_replaced_games_are_listed_newest_first_and_lead_to_their_reviews(player):
    player.start(goal="50")
    player.win()
    assert listed(player) == ["Ada wins!", "Ada: 50, Bo: 0"]
    for _ in range(3):  # A game in which nobody has moved is not worth keeping.
        player.start(rules="big")
    player.score((2, 3))
    player.press("/new")
    assert listed(player) == ["Not finished", "Ada: 5, Bo: 0", "Ada wins!", "Ada: 50, Bo: 0"]
    assert player.page.words(".games .hint").endswith(f"{date.today().year} · Big Pig to 100")
    review = player.open(player.page.select("a[data-game]")[1]["href"])
    assert (review.words("h1"), review.select("[action='/resume']")) == ("Game review", [])


@pytest.mark.parametrize("how", ["new game", "complete", "a stale tab"])
def test_the_board_offers_the_way_back_until_the_first_move(player, how):
    stale_menu = player.open("/setup").menu_fields()
    player.start(goal="50", coach="y")
    player.win()
    player.press("/new")
    player.score(6)
    before = player.roll(3).texts(".seat, .goal, .coach")
    if how == "complete":
        player.from_the_menu("/setup", name1="Cy", seat1="easy", reset="y")
    elif how == "a stale tab":
        player.send("/setup", stale_menu)
    assert player.press("/new").words("[action='/resume']") == "Go back to the last game"
    assert player.press("/resume").texts(".seat, .goal, .coach") == before
    assert listed(player) == ["Ada wins!", "Ada: 50, Bo: 0"]
    player.open()
    player.press("/new")
    assert not player.hold().select("[action='/resume']")


def test_a_link_carries_a_game_on_anywhere_with_fresh_dice_and_files_the_one_it_replaces(app):
    player, other = Player(app), Player(app)
    player.start(rules="doubles")
    player.score((2, 3))
    player.roll((1, 2))
    other.start(name1="Cy")
    other.roll(4)
    page = other.carry_on(player.link())
    assert (page.names, page.totals, page.turn_totals) == (["Ada", "Bo"], [5, 0], [0, 3])
    rolls = [[each.press("/roll").words(".stage") for _ in range(4)] for each in (player, other)]
    assert rolls[0] != rolls[1]
    assert listed(other) == ["Not finished", "Cy: 0, Bo: 0"]


def test_carrying_on_twice_by_a_slip_changes_nothing(player):
    link = f"/games/{token_of(endless(humans(RuleChoice()), 9, random.Random(1)))}"
    form = player.open(link).hidden_fields("/resume")
    player.send("/resume", form)
    after_a_roll = player.roll(2).words()
    assert player.send("/resume", form).words() == after_a_roll


def test_no_win_is_counted_twice(player):
    player.start(goal="50")
    player.roll(*[5] * 10)
    link = player.link()
    assert player.hold().wins == [1, 0]
    finished = player.link().rpartition("/")[2]
    for _ in range(2):
        player.carry_on(link)
        assert (player.hold().winner, player.page.wins) == (1, [1, 0])
    page = player.send("/resume", player.page.hidden_fields("/new") | {"token": finished})
    assert page.wins == [1, 0]
    player.press("/new")
    assert player.win().wins == [2, 0]


def test_a_reviews_links_stay_with_its_game(player):
    player.start()
    player.score(4)
    review = player.open("/review")
    player.start(name1="Cy")
    assert "Ada" in player.client.get(review.select_one("a[href*=csv]")["href"]).text
    assert player.open(review.select_one(".decision a")["href"]).turn_totals == [4, 0]


def test_one_button_forgets_them_all_and_leaves_the_board_alone(player):
    for _ in range(2):
        player.start(goal="50")
        player.win()
    player.open("/games")
    assert player.follow("[href^='/forget?']").words("h1") == "Forget all the earlier games?"
    assert "There are none yet" in player.press("/forget").words()
    assert (player.client.get_cookie(SHELF), player.open().winner) == (None, 1)
    player.press("/new")
    assert listed(player) == []


@settings(max_examples=25)
@given(st.integers(0, 150), st.text("AZaz09._-%", max_size=5))
def test_damage_to_the_list_never_touches_the_running_game(app, place, junk):
    player = Player(app)
    player.start()
    player.score(4)
    player.press("/new")
    packed = player.client.get_cookie(SHELF).value
    player.client.set_cookie(SHELF, packed[:place] + junk + packed[place + 1 :])
    assert player.open("/games").status == 200
    player.open()
    assert player.score(5).totals == [5, 0]


def kept_of(games):
    text = earlier.write_shelf(earlier.Shelf(games, ()))
    assert len(text) <= shares.EARLIER.usual
    return list(earlier.read_shelf(text).earlier)


@pytest.mark.parametrize(("variant", "seats"), [("classic", 2), ("classic", 6), ("two-dice", 4)])
def test_ten_ordinary_games_are_kept_whole_and_a_huge_one_keeps_its_position(variant, seats):
    setup, dice = humans(RuleChoice(variant), seats), random.Random(1)

    def choose(position):
        stop = position.turn_total >= 15 or hold_wins(setup.rules, position)
        return Action.HOLD if stop else Action.ROLL

    ordinary = [game_of(played(setup, choose, dice)) for _ in range(12)]
    assert kept_of(ordinary)[:10] == ordinary[:10]
    huge = [game_of(endless(humans(RuleChoice("two-dice")), 2200, dice)) for _ in range(3)]
    kept = kept_of(huge + ordinary)
    assert [each.position for each in kept] == [each.position for each in (huge + ordinary)[:10]]
    assert min(len(each.record.codes) for each in kept) == 1


@pytest.mark.parametrize("sample", FROZEN["shelves"], ids=lambda sample: sample["version"])
def test_a_list_from_every_release_still_opens(player, sample):
    player.client.set_cookie(SHELF, sample["cookie"])
    assert player.open("/games").texts("a[data-game]") == sample["games"]


def test_the_list_stays_within_its_room_whatever_the_names():
    draw, games = random.Random(1), []
    for _ in range(12):
        names = [
            "".join(chr(draw.randrange(0x30000, 0xDFFF0)) for _ in range(24)) for _ in range(6)
        ]
        record = endless(humans(RuleChoice("two-dice"), names=names), 2200, draw)
        games = kept_of([game_of(record), *games])
        assert games[0].position == record.position
