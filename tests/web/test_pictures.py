"""What the board tells a player who cannot read."""

import struct

import pytest

from tests.support.player import Page


def pictures(page, selector):
    return [each["href"].partition("#")[2] for each in page.select(f"{selector} use")]


def dice(page, selector):
    found = page.select(f"{selector} .die")
    return [each.get("alt") or each["class"].split()[1].removeprefix("die--") for each in found]


def test_the_dice_pile_up_to_the_number_that_hold_would_bank(player):
    assert dice(player.start(rules="two-dice"), ".stake") == ["ready", "ready"]
    page = player.roll((2, 3), (4, 4), (6, 5))
    assert (dice(page, ".stake__pile"), dice(page, "label[for=roll]")) == ([*"2344"], [*"65"])
    assert page.texts(".stake__points b, [action='/hold']") == ["24", "Hold"]
    assert pictures(page, ".moves") == ["roll", "hold"]
    assert dice(player.hold(), ".stake") == ["ready", "ready"]


def test_a_computers_dice_pile_up_too(player):
    player.start(seat2="easy")
    player.dice.will_show(2, 3, 6)
    last = player.press_by_script("/hold").select("template[data-ms]")[-1]
    assert (dice(last, ".stake"), last.select_one(".stake__points b").text) == ([*"623"], "11")


def test_the_pig_grows_nervous_as_the_stake_grows_and_weeps_at_a_bust(player):
    moods = pictures(player.start(), ".stage")
    for roll in (5, 5, 5, 5, 1):
        moods += pictures(player.roll(roll), ".stage")
    assert moods == ["hopeful", "hopeful", "nervous", "nervous", "frantic", "bust"]


def test_a_hold_that_would_win_wears_a_crown_and_the_pig_is_glad(player):
    player.start(goal="50", start1="45")
    assert pictures(player.roll(5), ".scene__tray") == ["happy", "roll", "crown"]


def test_a_bust_is_in_its_own_players_colour_and_comes_before_the_next_turn(player):
    player.start()
    bust, status = player.roll(4, 1).select(".bust, h1")
    assert ("seat-1" in bust["class"], "Ada loses 4" in bust.text) == (True, True)
    assert ("seat-2" in status["class"], status.text.strip()) == (True, "Bo’s turn")


def test_a_bust_shows_its_dice_and_all_the_points_that_it_took(player):
    player.start(rules="two-dice", start1="30")
    page = player.roll((4, 5), (1, 1))
    assert (dice(page, ".bust"), page.words(".bust__headline")) == (["1", "1"], "Bust! −39")
    assert player.roll((1, 3)).words(".bust__headline") == "Bust!"


def test_mid_turn_each_fact_is_drawn_in_its_own_place_and_the_tools_are_folded(player):
    player.start()
    page = player.roll(6, 5, 6)
    page.clear(".unseen, details > :not(summary)")
    assert page.words("main") == "Ada 0 +17 Bo 0 17 Turn total Roll Hold New game Settings More"


def test_each_computer_has_a_face_of_its_own(player):
    page = player.start(seat2="easy", seat3="steady", seat4="perfect")
    assert pictures(page, ".seat") == ["person", "easy", "steady", "perfect"]


def test_a_win_shows_the_standings_with_confetti(player):
    player.start(goal="50", seat3="human", name3="Cy")
    player.score(4)
    player.score(6)
    page = player.win()
    assert page.texts(".podium li") == ["Cy 50", "Bo 6", "Ada 4"]
    assert (pictures(page, ".podium")[0], len(page.select(".confetti"))) == ("triumphant", 1)


def test_there_is_no_confetti_and_no_fanfare_when_a_computer_wins(player):
    player.start(goal="50", seat2="steady", start2="45")
    page = player.hold(then=[5])
    assert (page.texts(".podium li"), page.select(".confetti")) == (["Bo 50", "Ada 0"], [])
    assert page.select_one(".stage")["data-cue"] == "loss"


def test_the_coach_marks_the_better_button(player):
    assert pictures(player.start(coach="y"), "[action='/roll']") == ["roll", "coach"]
    assert pictures(player.roll(*[6] * 5), ".moves") == ["roll", "hold", "coach"]


@pytest.mark.parametrize(
    ("fields", "drawn", "points"),
    [({}, "451", "9"), ({"bust": "6"}, "346", "7"), ({"rules": "big"}, "636412", "19")],
)
def test_how_to_play_opens_with_pictures_of_the_rules_in_use(player, fields, drawn, points):
    player.start(**fields)
    page = player.open("/rules")
    assert page.texts("h1 + .steps h2") == ["Roll", "Hold", "Bust!", "Win"]
    assert dice(page, ".steps") == [*drawn]
    assert page.texts(".steps__points") == [points] * 3 + ["100"]


def size_of(response):
    assert response.mimetype == "image/png"
    return "{}x{}".format(*struct.unpack(">II", response.data[16:24]))


def test_the_game_can_go_on_a_home_screen_and_its_link_has_a_card(player):
    page = Page.of(player.client.get("/", base_url="https://pig.example"))
    manifest = player.client.get(page.select_one("[rel=manifest]")["href"]).json
    assert (manifest["name"], manifest["start_url"]) == ("Pig", "/")
    sizes = {icon["sizes"]: size_of(player.client.get(icon["src"])) for icon in manifest["icons"]}
    assert sizes == {"192x192": "192x192", "512x512": "512x512"}
    card = page.select_one("[property='og:image']")["content"]
    assert card.startswith("https://pig.example/")
    assert size_of(player.client.get(card)) == "1200x630"
