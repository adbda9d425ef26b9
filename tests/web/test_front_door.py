"""What a stranger can find, and what the board tells them."""

import pytest

from app.game.rules import Position
from app.game.variants import RuleChoice
from app.web.components.scene import stake_of

PLACES = ["Play", "Puzzles", "Learn", "Teach"]


@pytest.mark.parametrize(
    ("path", "current"),
    [
        *(
            (path, "Play")
            for path in ("/", "/setup", "/games", "/review", "/review?move=0", "/nope")
        ),
        *((path, "Puzzles") for path in ("/practice", "/practice/more")),
        *((path, "Learn") for path in ("/strategy", "/strategy/turn")),
        *((path, "Teach") for path in ("/teachers", "/class", "/lesson/1")),
    ],
)
def test_every_page_leads_to_the_four_places_and_marks_its_own(player, path, current):
    player.start()
    player.roll(4)
    page = player.open(path)
    assert (page.texts(".places a"), page.texts(".places [aria-current]")) == (PLACES, [current])
    for place in "#puzzles", "#learn", "#teach":
        assert player.follow(place).status == 200
    assert player.follow("#play").turn_totals == [4, 0]


def test_house_rules_holds_only_rules(player):
    names = {each["name"] for each in player.open().select_one(".house").select("[name]")}
    rules = {"rules", "ending", "bust", "penalties", "double1", "double6", "single1", "friendly"}
    assert names == rules


@pytest.mark.parametrize("rival", ["human", "perfect"])
def test_one_press_sets_up_a_game_for_a_small_child_and_says_so(player, rival):
    harsh = {"rules": "two-dice", "goal": "250", "start2": "200", "name1": "Ada", "seat2": rival}
    page = player.from_the_menu("/setup/child", **harsh)
    said = page.words("#evened")
    assert "The goal is only 30." in said
    assert "Ada is the child" in said
    assert ("The computer is gentle." in said) == (rival != "human")
    board = player.send("/setup", page.menu_fields())
    assert board.words(".goal") == "Classic · Goal 30"
    assert board.names[1] == ("Player 2" if rival == "human" else "Gentle Pig")
    assert (0 < board.totals[0] <= 15) == (rival == "human")
    assert page.menu_fields()["first"] == "rotate"


@pytest.mark.parametrize("third", ["empty", "perfect"])
def test_a_head_start_is_at_most_half_the_goal_and_says_if_that_is_too_little(player, third):
    fields = {"rules": "doubles", "goal": "60", "plays2": "beginner", "seat3": third}
    page = player.from_the_menu("/setup/even", **fields)
    assert page.menu_fields()["start2"] == "30"
    assert "This is still not even" in page.words("#evened")


def test_after_three_starts_by_one_player_the_board_offers_to_take_turns(player):
    player.start(goal="20", start1="19")
    for _ in range(2):
        assert not player.score(2).hidden_fields("/new/rotate")
        player.press("/new")
    assert "Ada has started the last 3 games." in player.score(2).words()
    assert player.press("/new/rotate").active == 2
    assert player.press("/new").active == 1


def test_the_pigs_nerves_follow_the_chance_that_a_bust_would_cost(work):
    """Whenever the exact loss is twice as large, in whichever game, the pig is no calmer."""
    seen = []
    for goal in 20, 50, 100, 250:
        rules = RuleChoice(goal=goal).rules
        table = work.table(rules.odds)
        for total in 0, goal // 2:
            for points in range(2, min(40, goal - total), 3):
                loss = table.starts[total, total] - table.starts[total, total + points]
                seen.append(
                    (loss, stake_of(rules, Position((total, total), 0, points), (), "").heat)
                )
    assert all(heat >= other for loss, heat in seen for less, other in seen if loss > 2 * less)
    assert {heat for _, heat in seen} == {0, 1, 2, 3, 4}


def test_a_last_round_says_where_it_stands_and_why_the_winner_won(player):
    third = {"seat3": "human", "name3": "Cy"}
    player.start(goal="20", ending="round", start1="15", start2="15", **third)
    assert player.score(6).words("#story") == (
        "Ada has reached the goal. The total to beat is 21. Still to play: Bo and Cy."
    )
    assert player.score(6).words("#story") == (
        "Ada and Bo have reached the goal. The total to beat is 21. Still to play: Cy."
    )
    page = player.hold()
    assert page.words("#story") == "Ada and Bo tied on 21, and Ada wins for getting there first."
    assert page.texts(".podium__name") == ["Ada", "Bo", "Cy"]


def test_a_computers_turn_shows_its_dice_and_its_bust_has_no_cry(player):
    player.start(seat2="easy", name2="")
    own, computers = player.roll(5, 1, then=[4, 3, 1]).select(".bust")
    assert ("Bust!" in own.text, "Bust!" in computers.text) == (True, False)
    assert "Easy Pig loses 7" in computers.text
    assert [x["class"] for x in computers.select(".stage__rolled i")] == [
        "die die--4",
        "die die--3",
    ]
