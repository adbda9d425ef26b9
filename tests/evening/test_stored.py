"""What we write, we can read. What anyone else writes is read whole or refused by name."""

import json
import random
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.evening.evening import Evening, WayBack
from app.evening.game import Game
from app.evening.link import link_to
from app.evening.player import person
from app.evening.stretch import Stretch
from app.evening.tally import Tally
from app.game.rules import IllegalMoveError, Position
from app.game.variants import RuleChoice
from app.storage import earlier, links, packing, running, shares
from app.storage.evening import read_evening
from app.storage.fields import FormatError
from app.storage.streaks import read_streak, write_streak
from tests.support.frozen import FROZEN
from tests.support.games import endless, humans
from tests.support.old_formats import full_old_shelf, old_game, old_shelf, old_token
from tests.support.player import Player

LINK = next(each["token"] for each in FROZEN["links"] if each["version"] == "3")
SHELF = next(each["cookie"] for each in FROZEN["shelves"] if each["version"] == "2")


def unpacked(text, cut=0, wbits=15):
    data = packing.from_base64(text)
    return packing.inflate(data[: len(data) - cut], 10**6, wbits).decode()


def packed(text):
    return packing.to_base64(packing.deflate(text))


@pytest.fixture(scope="module")
def game_texts(make_app):
    app = make_app(SECRET_KEY="frozen sample")
    signer = app.session_interface.get_signing_serializer(app)
    return {each["version"]: signer.loads(each["cookie"])["game"] for each in FROZEN["cookies"]}


odd_values = st.one_of(
    st.integers(-1, 7),
    st.sampled_from(
        [None, True, 49, 50, 10**9, 10**14, 1.5, "", "easy", "easy-1", "Bo", "Player 2"]
    ),
    st.text("ab12-6 \ud800\n", max_size=4),
    st.lists(st.integers(0, 3) | st.none(), max_size=4),
    st.dictionaries(st.sampled_from(["id", "name", "totals", "wins"]), st.integers(0, 2)),
)


def places_in(value):
    keys = list(value) if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from places_in(value[key])


def edited(text, data):
    """JSON has a few of its values removed or replaced. Any other text has a few characters."""
    if not text.startswith("{"):
        at, removed = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 2))
        return text[:at] + data.draw(st.text("0129 -\n\tz", max_size=2)) + text[at + removed :]
    values = json.loads(text)
    for _ in range(data.draw(st.integers(1, 2))):
        if places := list(places_in(values)):
            holder, key = places[data.draw(st.integers(0, len(places) - 1))]
            holder[key] = data.draw(odd_values)
            if data.draw(st.booleans()):
                del holder[key]
    return json.dumps(values)


def on_the_board(evening):
    return replace(evening, earlier=(), practice=(), deleted="")


@settings(max_examples=400)
@given(st.sampled_from("123444444"), st.data())
def test_any_running_game_is_refused_or_can_be_written_and_read_again(game_texts, version, data):
    text = game_texts[version]
    text = f"4\n{edited(text[2:], data)}" if version == "4" else edited(text, data)
    try:
        evening = read_evening(text, FROZEN["shelves"][0]["cookie"], 0)
        evening.running.replayed()
    except (FormatError, IllegalMoveError):
        return
    assert running.read_running(running.write_running(evening)) == on_the_board(evening)


def an_edited_link(data):
    sample = data.draw(st.sampled_from([*FROZEN["links"], *FROZEN["links"][-1:] * 5]))
    text = edited(unpacked(packing.unspelled(sample["token"])[2:], 4, packing.RAW_DEFLATE), data)
    return links.seal(packing.deflate(text, packing.RAW_DEFLATE), sample["version"][0])


@settings(max_examples=400)
@given(st.data())
def test_any_link_is_refused_or_can_be_written_and_read_again(data):
    try:
        link = links.read_link(an_edited_link(data))
    except FormatError:
        return
    assert links.read_link(links.write_link(link)) == link._replace(is_anonymous=False)


@settings(max_examples=60)
@given(st.data())
def test_any_link_that_opens_can_be_played_and_filed(app, data):
    player = Player(app)
    page = player.open(f"/games/{an_edited_link(data)}")
    assert page.status in {200, 400}
    if page.hidden_fields("/resume") and player.press("/resume").hidden_fields("/roll"):
        player.press("/roll")
        player.press("/new")
        assert len(player.open("/games").select("a[data-game]")) == 1


@settings(max_examples=300)
@given(st.data())
def test_one_edited_earlier_game_costs_no_other_and_what_is_read_can_be_written(data):
    first, *others = unpacked(SHELF.split(".")[1]).split("\n")
    games = earlier.read_shelf(
        f"2.{packed(chr(10).join([edited(first, data), *others]))}.."
    ).earlier
    assert list(games)[-len(others) :] == list(earlier.read_shelf(SHELF).earlier)[1:]
    again = earlier.read_shelf(earlier.write_shelf(earlier.Shelf(tuple(games), ())))
    assert list(again.earlier) == [replace(game, seed="", revision=0) for game in games]


@settings(max_examples=200)
@given(st.data())
def test_one_edited_game_in_a_released_list_costs_no_other(data):
    sample = FROZEN["shelves"][0]["cookie"]
    first, second = unpacked(sample[2:]).split("\f")
    games = earlier.read_shelf(f"1.{packed(edited(first, data) + chr(12) + second)}")
    assert games.earlier[-1].stretches == earlier.read_shelf(sample).earlier[-1].stretches
    again = earlier.read_shelf(earlier.write_shelf(games))
    assert [each.stretches for each in again.earlier] == [each.stretches for each in games.earlier]


@given(st.from_regex(r"1\.2026-0[0-3]-[0-3][0-9]\.[rhx]{0,6}\.[0-9]{0,6}", fullmatch=True))
def test_any_streak_that_is_read_can_be_written(text):
    streak = read_streak(text)
    assert read_streak(write_streak(streak)).progress == streak.progress


@settings(max_examples=40)
@given(
    st.sampled_from(["pig_game", "pig_games", "pig_practice", "pig_form", "pig_language"]),
    st.from_regex(r"[.1-4]{0,2}[A-Za-z0-9_.-]{0,12}", fullmatch=True),
)
def test_no_cookie_of_any_content_stops_a_game(app, name, value):
    player = Player(app)
    player.client.set_cookie(name, value)
    assert player.open("/games").status == 200
    player.start()
    assert player.score(4).totals == [4, 0]


@pytest.mark.parametrize("text", ["[" * 30_000, '{"game":' + "9" * 5000 + "}", "\0" * 2_000_000])
def test_a_link_that_would_exhaust_the_reader_is_refused(text):
    with pytest.raises(FormatError):
        links.read_link(links.seal(packing.deflate(text, packing.RAW_DEFLATE), "3"))


def test_a_field_from_a_later_release_is_ignored():
    text = unpacked(LINK[2:], 4, packing.RAW_DEFLATE).replace('"rules":{', '"x":1,"rules":{"y":[],')
    token = links.seal(packing.deflate(text, packing.RAW_DEFLATE), "3")
    assert (
        links.read_link(token)
        == links.read_link(LINK)
        != links.read_link(FROZEN["links"][0]["token"])
    )


def link_with(**changes):
    """The example in docs/formats.md, in which every other field has its default."""
    text = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")
    game = json.loads(text.partition("```json")[2].partition("```")[0]) | changes
    data = packing.deflate(json.dumps({"game": game}), packing.RAW_DEFLATE)
    return f"/games/{links.seal(data, '3')}"


def test_a_missing_field_has_the_default_that_it_was_released_with(player):
    page = player.carry_on(link_with())
    assert (page.names, page.totals) == (["Ada", "Player 2", "Easy Pig"], [6, 0, 8])
    assert (page.turn_totals, page.words(".goal")) == ([0, 4, 0], "Classic · Goal 50")
    for rules, title in [
        ({"variant": "doubles"}, "Doubles (standard) · Goal 100"),
        ({"variant": "doubles", "penalties": "custom"}, "Doubles (custom) · Goal 100"),
    ]:
        link = link_with(id=str(len(rules)), rules=rules, stretches=[{"seats": [0, 1]}])
        assert player.carry_on(link).words(".goal") == title
    assert player.game.setup.choice.custom == (40, 20)


def test_a_change_of_players_in_a_link_cannot_change_a_total(player):
    second = {"seats": [0, 1], "sources": [0, 1], "start": {"totals": [49, 0], "active": 1}}
    page = player.open(link_with(stretches=[{"seats": [0, 1], "moves": "6-"}, second]))
    assert "cut off or altered" in page.words()


def test_a_game_goes_on_past_the_most_moves_and_is_cut_between_turns(player):
    player.carry_on(link_with(rules={}, stretches=[{"seats": [0, 1], "moves": "221" * 733 + "2"}]))
    assert player.roll(4).turn_totals == [0, 6]
    assert "record starts after move 198," in player.open("/history").words(".notice")


def test_a_very_long_game_gives_up_old_moves_before_anyones_wins():
    draw = random.Random(1)
    game, absent = freak_game(draw), tuple(strangers(draw, 3))
    evening = Evening(game, Tally({each.id: 2 for each in absent}), absent)
    kept = running.read_running(running.write_running(evening))
    assert (kept.absent, kept.tally, kept.game.folded > 0) == (absent, evening.tally, True)


def strangers(draw, count):
    """Nothing in them compresses."""
    names = (
        "".join(chr(draw.randrange(0x30000, 0xDFFF0)) for _ in range(24)) for _ in range(count)
    )
    return [person(f"{draw.getrandbits(32):08x}", name) for name in names]


def freak_game(draw, **more):
    players = strangers(draw, 6)
    setup = humans(RuleChoice("two-dice", 250), names=[each.name for each in players])
    stretch = Stretch(tuple(players), endless(setup, 2199, draw))
    return Game(f"{draw.getrandbits(32):08x}", (stretch,), f"{draw.getrandbits(64):016x}", **more)


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_evening_fits_the_cookies_and_a_link_and_keeps_its_positions(player, seed):
    draw = random.Random(seed)
    game, absent = freak_game(draw), strangers(draw, 20)
    ids = [each.id for each in (*game.players, *absent)]
    decided = {f"{draw.getrandbits(32):08x}": draw.choice(ids[:6]) for _ in range(24)}
    tally = Tally({each: draw.randrange(99_999) + 1 for each in ids}, decided)
    filed = [freak_game(draw) for _ in range(3)]
    practice = freak_game(draw, practice_from=game.position)
    evening = Evening(
        game, tally, tuple(absent), tuple(ids[:12]), WayBack(filed[0].id, tally=tally)
    )
    player.load(running.write_running(evening))
    text = earlier.write_shelf(earlier.Shelf(filed, [practice], "f" * 8))
    player.client.set_cookie("pig_games", text)
    player.client.set_cookie("pig_practice", f"1.{date.max}.rrrrr.99999")
    page = player.open("/?lang=zh-Hans")
    assert (page.totals, page.numbers("data-wins")) == (
        list(game.position.totals),
        [tally.of(each) for each in game.ids],
    )
    assert player.open("/practice/game").totals == list(practice.position.totals)
    assert earlier.read_shelf(text).earlier[0].position == filed[0].position
    header = "; ".join(f"{each.key}={each.value}" for each in player.client._cookies.values())
    print(f"The cookies take {len(header)} bytes, and the largest {len(player.cookie)}.")
    assert 3500 < len(header) <= 6500 - shares.APART.usual - 600  # That is for the class game.
    assert len(player.cookie) <= shares.RUNNING.usual
    assert links.read_link(links.write_link(link_to(evening, game))).game.position == game.position


@pytest.mark.parametrize("table", [("classic", 2, 100), ("classic", 6, 100), ("two-dice", 2, 250)])
def test_a_full_list_from_the_release_stays_whole_however_much_is_practised(player, table):
    records, cookie = full_old_shelf(*table)
    player.client.set_cookie("pig_games", cookie)
    link = player.open("/games").select_one("a[data-game]")["href"]
    for _ in range(5):
        player.open(link, move=1)
        player.press("/practice/play")
        player.press("/practice/game/hold")
    kept = earlier.read_shelf(player.client.get_cookie("pig_games").value)
    assert [each.record for each in kept.earlier] == records
    assert any(each.practice_from for each in kept.practice)


def test_only_the_oldest_game_leaves_a_full_list(player):
    for goal in range(50, 72):
        player.start(goal=goal)
        player.hold()
    rules = player.open("/games").texts("a[data-game] .hint")
    assert [int(each.split()[-1]) for each in rules] == list(range(70, 50, -1))


def record_of(codes, names=("Ada", "Bo")):
    return replace(
        endless(humans(RuleChoice(goal=50), names=names), 0, random.Random()), codes=codes
    )


def test_a_released_evening_keeps_its_way_back_and_the_wins_of_those_who_left(player):
    filed = record_of("66-", ("Cy", "Di"))
    player.client.set_cookie("pig_games", old_shelf([old_game(filed, (2, 1), "1" * 16)]))
    page = player.load(old_game(record_of(""), (0, 0), replaced="1" * 16))
    assert page.words("[action='/resume']") == "Go back to the last game"
    # As the release's own page would send it.
    page = player.send("/resume", page.hidden_fields("/roll") | {"token": old_token(filed)})
    assert (page.names, page.totals, page.wins) == (["Cy", "Di"], [12, 0], [2, 1])
    assert player.win().wins == [2, 2]


@pytest.mark.parametrize("forgotten", [False, True])
def test_a_released_game_that_was_just_won_is_listed_once_and_can_be_taken_back(player, forgotten):
    player.load(old_game(record_of("5" * 10 + "-"), (3, 1), forgotten=forgotten))
    player.press("/coach")
    assert len(player.open("/games").select("a[data-game]")) == 1 - forgotten
    player.open()
    assert player.press("/undo").wins == [2, 1]
    assert player.open("/games").select("a[data-game]") == []


@pytest.mark.parametrize("switch", ["quiet", "chosen"])
def test_a_quiet_coach_and_a_practice_game_from_version_3_are_not_confused(player, switch):
    words = player.load(old_game(record_of("6"), (0, 0), coach=True, **{switch: True})).words()
    assert ("The coach is watching quietly" in words) == (switch == "quiet")
    assert ("This is a practice game." in words) == (switch == "chosen")


def test_a_released_list_with_one_overgrown_game_opens_whole(player):
    huge = replace(record_of(""), start=Position((0, 0), 0, 1_000_000_004))
    games = [old_game(huge, (0, 0)), old_game(record_of("6-"), (0, 0), "2" * 16)]
    player.client.set_cookie("pig_games", old_shelf(games))
    assert len(player.open("/games").select("a[data-game]")) == 2
