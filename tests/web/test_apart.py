"""A game whose turns travel as links."""

import random
from dataclasses import replace
from statistics import median
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from app.storage import letters, mailbag, packing
from app.storage.relay.store import Relay
from tests.support.dice import ScriptedDice
from tests.support.frozen import FROZEN
from tests.support.games import endless
from tests.support.old_formats import full_old_shelf
from tests.support.player import Page, Player, speaking
from tests.support.relay import FrailStore
from tests.support.tab import SIX_LONG_NAMES


def sent_by(player):
    return urlsplit(player.page.select_one("a[data-send]")["href"]).path


def score(player, *rolls):
    for roll in rolls:
        player.roll(roll)
    player.hold()
    return sent_by(player)


def keep(player, link):
    """As the script does when a link is opened."""
    page = player.open(link)
    return player.press("/play/keep") if page.hidden_fields("/play/keep") else page


def play_a_turn(player, target=20):
    while player.page.select("[action='/roll']"):
        is_done = max(player.page.turn_totals) >= target and "lose" not in player.page.words(
            "#hold"
        )
        player.press("/hold" if is_done or "win" in player.page.words("#hold") else "/roll")
    return sent_by(player)


@pytest.fixture
def ada(player):
    player.start(apart="y", goal="20")
    return player


@pytest.fixture
def bo(app):
    return Player(app)


def test_when_the_turn_passes_the_buttons_give_way_to_a_link(ada):
    assert not ada.page.select("a[data-send]")
    score(ada, 5, 6)
    send = ada.page.select_one("a[data-send]")
    assert send.text == "Send to Bo"
    assert send["data-send"] == "Ada held 11 for a total of 11, and now it is Bo’s turn."
    assert ada.page.select_one("#link")["value"] == send["href"]
    assert ada.client.get(ada.page.select_one("img.qr")["src"]).text.count("<path") == 2
    assert not ada.page.select("[action='/roll'], [action='/hold']")


def test_a_move_reads_its_token_once_and_signs_once(ada):
    ada.roll(4)
    with (
        patch.object(letters, "_read_letter", wraps=letters._read_letter) as read,
        patch.object(letters, "_write_letter", wraps=letters._write_letter) as signed,
    ):
        assert ada.press_by_script("/hold").totals == [4, 0]
    assert (read.call_count, signed.call_count) == (1, 1)


def test_a_new_browser_is_shown_what_it_missed_in_its_own_language_and_rolls(ada, app):
    bo = speaking(app, "de")
    page = bo.open(score(ada, 5, 6))
    assert (page["lang"], page.totals, page.active) == ("de", [11, 0], 2)
    assert page.texts(".turns__rolls li") == ["5", "6"]
    assert bo.roll(4).turn_totals == [0, 4]


def test_a_preview_says_whose_turn_it_is_and_fetching_it_changes_nothing(ada, bo):
    link = score(ada, 5)
    answer = bo.client.get(link)
    card = {each.get("property"): each["content"] for each in Page.of(answer).select("[property]")}
    assert (card["og:title"], card["og:description"]) == ("Bo’s turn · Pig", "Ada: 5, Bo: 0")
    assert [each.partition("=")[0] for each in answer.headers.getlist("Set-Cookie")] == ["pig_form"]
    assert "Set-Cookie" not in ada.client.get(link).headers


def test_a_link_opened_twice_or_late_never_replays_a_turn(ada, bo):
    first = score(ada, 5)
    form = bo.open(first).hidden_fields("/roll")
    bo.roll(1)
    for page in bo.open(first), bo.send("/roll", form):
        assert (page.active, page.words("a[data-send]")) == (1, "Send to Ada")
    ada.open(sent_by(bo))
    third = score(ada, 3)
    keep(bo, third)
    assert bo.open(first).totals == [8, 0]


def test_the_same_link_gives_the_same_dice_in_any_browser_and_under_a_fallback_key(make_app):
    old = make_app(DICE=None, SECRET_KEY="old")
    new = make_app(DICE=None, SECRET_KEY="new", SECRET_KEY_FALLBACKS=["old"])
    ada = Player(old)
    ada.start(apart="y", rules="doubles")
    ada.press("/hold")
    link, seen = sent_by(ada), []
    for app in old, old, new:
        bo = Player(app)
        app.extensions["pig.relay"] = Relay(FrailStore())  # Otherwise only the first could play.
        bo.open(link)
        reply = play_a_turn(bo, 60)
        seen.append(bo.page.texts(".turns__rolls li"))
    assert seen[0] == seen[1] == seen[2] != []
    assert Player(make_app(SECRET_KEY="new")).open(reply).status == 200


def test_nobody_can_write_a_link_with_dice_of_their_choosing(ada, bo):
    data = packing.from_base64(packing.unspelled(score(ada, 2, 3).rpartition("/")[2])[2:])
    packed = next(data[:-n] for n in (10, 11, 12) if unpacks(data[:-n]))
    text = packing.inflate(packed, 9999, packing.RAW_DEFLATE).decode()
    assert '"23-"' in text
    forged = packing.deflate(text.replace('"23-"', '"66-"'), packing.RAW_DEFLATE)
    page = bo.open(f"/play/1.{packing.to_base64(forged + data[len(packed) :] + bytes(2))}")
    assert (page.status, "was altered" in page.words(), page.can_roll) == (400, True, False)


def unpacks(packed):
    try:
        return packing.inflate(packed, 9999, packing.RAW_DEFLATE)
    except ValueError:
        return None


def test_a_link_that_was_cut_anywhere_says_so_and_what_to_do(ada, bo):
    link = score(ada, 5)
    for length in range(len("/play/"), len(link)):
        page = bo.open(link[:length])
        assert page.status == 400
        assert "cut short, so its game cannot be read. Ask for the whole link" in page.words()


@pytest.mark.parametrize(
    "tail", [".", ")!", "。", "?utm_source=chat", "&fbclid=1", "/", "%20see%20you", "thanks", "%0A"]
)
def test_a_link_opens_whatever_has_stuck_to_it(ada, bo, tail):
    assert bo.open(score(ada, 5) + tail).totals == [5, 0]


def test_a_rotating_start_goes_round_and_the_starter_is_sent_the_link(player):
    player.start(apart="y", goal="20", first="rotate", start1="19")
    score(player, 2)
    assert player.press("/new").words("a[data-send]") == "Send to Bo"


def test_a_hold_is_taken_back_only_where_it_was_made_and_a_win_goes_with_it(ada, bo):
    assert not bo.open(score(ada, 5, 5, 5)).select("[action='/undo']")
    assert "no Hold to take back" in bo.send("/undo", bo.page.hidden_fields("/roll")).text
    assert ada.press("/undo").turn_totals == [15, 0]
    score(ada, 6)
    assert ada.press("/undo").wins == [0, 0]
    assert not ada.open("/games").select("a[data-game]")
    assert ada.start().wins == [0, 0]


def test_a_computers_reply_cannot_be_taken_back_as_it_would_show_the_dice(player):
    player.start(apart="y", seat2="easy", seat3="human", name3="Cy")
    page = player.hold(then=[6, 6])
    assert (page.totals, page.words("a[data-send]")) == ([0, 12, 0], "Send to Cy")
    assert not page.select("[action='/undo']")


def test_two_who_share_a_phone_play_the_next_turn_here(ada):
    score(ada, 5)
    ada.send("/play/here", ada.page.hidden_fields("/coach"))
    ada.roll(3)
    ada.hold()
    assert (ada.page.totals, ada.page.mine, ada.page.can_roll) == ([5, 3], [1, 2], True)


def test_several_games_and_the_one_at_the_table_leave_each_other_alone(player, bo):
    player.start()
    player.roll(4)
    links = {}
    for name in "Gran", "Opa", "Tía":
        player.start(apart="y", name2=name)
        links[name] = score(player, 5)
    bo.open(links["Opa"])
    keep(player, score(bo, 2))
    assert player.open().turn_totals == [4, 0]
    page = player.open("/games")
    assert page.texts(".apart__list b") == ["Ada’s turn", "Tía’s turn", "Gran’s turn"]
    again = [urlsplit(each["href"]).path for each in page.select("a[data-send]")]
    assert again == [links["Tía"], links["Gran"]]


def test_a_game_that_is_put_away_goes_on_from_where_it_stood(ada):
    ada.roll(4)
    assert "Go to your games played apart" in ada.open().words()
    ada.open("/games")
    assert not ada.press("/play/away").select(".apart__list li")
    assert ada.follow("details .games__game").turn_totals == [4, 0]


def test_forgetting_everything_forgets_them_too(ada):
    ada.open("/forget")
    ada.press("/forget")
    assert ada.client.get_cookie("pig_apart") is None


def test_on_localhost_the_page_says_that_the_link_will_not_open_elsewhere(ada):
    link = score(ada, 5)
    assert "opens only on this computer" in ada.page.words()
    elsewhere = Player(ada.client.application)
    cookie = ada.client.get_cookie("pig_form").value
    elsewhere.client.set_cookie("pig_form", cookie, domain="pig.example")
    page = Page.of(elsewhere.client.get(link, base_url="http://pig.example"))
    assert page.select("a[data-send]")
    assert "opens only on this computer" not in page.words()


def test_the_menu_says_when_a_game_cannot_be_played_apart(player):
    assert "needs at least two people" in player.start(apart="y", seat2="easy").words()
    player.start()
    assert "needs a new game" in player.from_the_menu("/players", apart="y").words()


@pytest.mark.parametrize(
    "fields",
    [
        {"rules": "sixes", "ending": "round", "seat3": "perfect", "seat4": "human"},
        {"rules": "big", "seat1": "gentle", "seat3": "human", "first": "random"},
        {"rules": "doubles", "ending": "round"} | {f"seat{n}": "human" for n in range(3, 7)},
    ],
)
def test_any_table_plays_to_the_end_with_a_browser_each(app, fields):
    first = Player(app)
    seats = {2 if "seat1" in fields else 1: first}
    player, page = first, first.start(apart="y", goal="30", **fields)
    while not page.winner:
        link = play_a_turn(player, 12)
        if not (page := player.page).winner:
            player = seats.setdefault(page.active, Player(app))
            player.open(link)
            assert player.take_seat(page.active).can_roll
    assert {keep(each, link).winner for each in seats.values()} == {page.winner}


def test_real_dice_are_entered_and_taken_back_but_not_into_the_rivals_turn(player, bo):
    player.start(apart="y", dice="own")
    player.enter(4, 1)
    assert player.press("/undo").turn_totals == [4, 0]
    player.enter(1)
    assert bo.open(sent_by(player)).select("#take-back[disabled]")


class SeededDice(ScriptedDice):
    def __init__(self):
        super().__init__()
        self.draw = random.Random(1)

    def roll(self, _game, _move, dice):
        return tuple(self.draw.choices(range(1, 7), k=dice))


def test_a_link_stays_under_300_characters_through_an_ordinary_game(make_app):
    app, lengths = make_app(DICE=SeededDice()), []
    for rules in "classic", "classic", "classic", "two-dice", "big":
        players = [Player(app), Player(app)]
        players[0].start(apart="y", rules=rules, name2="Grandma")
        while not players[0].page.winner:
            link = play_a_turn(players[0], 15)
            players.reverse()
            players[0].open(link)
        lengths.append(len(f"https://pig-game.onrender.com{link}"))
    print(f"Last links: {lengths}, median {median(lengths)}")
    assert max(lengths) < 300


def test_a_very_long_game_with_long_names_still_opens_and_the_cookies_fit(make_app):
    app = make_app(DICE=SeededDice())
    player, signer = Player(app), letters.Letters([app.config["SECRET_KEY"]])
    player.client.set_cookie("pig_games", full_old_shelf("classic", 2, 100)[1])
    player.start(**SIX_LONG_NAMES)
    for goal in range(247, 251):
        player.start(apart="y", goal=goal, **SIX_LONG_NAMES)
    (kept, *_) = mailbag.read_mailbag(player.client.get_cookie("pig_apart").value, signer)
    record = endless(kept.game.setup, 2100, random.Random(1))
    game = kept.game.with_stretches(replace(kept.game.stretches[0], record=record))
    token = signer.write(kept.letter._replace(game=game, serial=game.move_count))
    assert len(token) <= letters.MAX_LENGTH

    guest = Player(app)
    assert guest.open(f"/play/{token}").totals == list(record.position.totals)
    guest.take_seat(record.position.active + 1)
    guest.press("/hold")
    assert guest.follow("a[data-send]").active != record.position.active + 1
    names = "pig_game", "pig_games", "pig_apart"
    assert sum(len(player.client.get_cookie(name).value) for name in names) < 6400


def test_a_stored_mailbag_and_its_link_still_open(make_app):
    player, sample = Player(make_app(SECRET_KEY="frozen sample")), FROZEN["apart"]
    assert player.open(f"/play/{sample['token']}").totals == [0, 11]
    assert player.page.wins == [1, 0]
    player.client.set_cookie("pig_apart", sample["cookie"])
    assert player.open("/games").texts(".apart__list a") == [
        "Ada’s turn Ada: 0, Bo: 11 Classic to 20",
        "Play your turn",
    ]
    player.load(sample["game"])
    assert player.start().wins == [1, 0]
