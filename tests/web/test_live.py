"""Seats, the relay, and phones that come to agree."""

import random

import pytest

from tests.support.frozen import FROZEN
from tests.support.player import Page, Player

THREE = {"seat3": "human", "name3": "Cy"}


@pytest.fixture
def app(make_app, store):
    return make_app(STORE=store)


def table(app, **fields):
    """The host, and the invitation."""
    host = Player(app)
    return host, host.start(**{"apart": "y", "goal": "20"} | fields).select_one("[data-invite]")[
        "href"
    ]


def guest_at(app, link, seat=None):
    guest = Player(app)
    guest.open(link)
    if seat:
        guest.take_seat(seat)
    return guest


def score(player, *rolls):
    for roll in rolls:
        player.roll(roll)
    return player.hold()


def news_for(player):
    facts = player.page.select_one("#moment")
    headers = {"Pig-Answer": "parts", "Pig-Wait": facts["data-wait"]}
    return Page.of(player.client.get(facts["data-news"], headers=headers))


def test_one_link_serves_a_whole_game_and_its_rematch(app):
    ada, link = table(app, first="rotate")
    bo = guest_at(app, link)
    assert (ada.page.can_roll, bo.page.can_roll, bo.page.mine) == (True, False, [])
    assert not score(ada, 5).can_roll
    assert bo.open(link).words("title").startswith("Your turn!")
    assert (score(bo, 6, 6, 6, 6).winner, bo.page.mine) == (2, [2])
    assert (ada.open(link).winner, ada.page.wins) == (2, [0, 1])
    ada.press("/new")
    assert (bo.open(link).can_roll, bo.page.totals, bo.page.wins) == (True, [0, 0], [0, 1])
    for player in ada, bo:
        assert player.open("/games").texts("a[data-game] > b") == ["Bo wins!"]


def test_a_waiting_page_hears_nothing_then_one_die_then_its_own_turn(app):
    ada, link = table(app)
    bo = guest_at(app, link, 2)
    assert news_for(bo).status == 204
    ada.roll(5)
    die = news_for(bo)
    assert (die.select_one("#stage")["data-last-roll"], die.select("#page")) == ("5", [])
    ada.hold()
    assert news_for(bo).can_roll


def test_a_watcher_is_shown_a_computers_turn_roll_by_roll(app):
    ada, link = table(app, seat2="easy", name2="", **THREE)
    cy = guest_at(app, link, 3)
    ada.hold(then=[4, 3, 5])
    assert len(news_for(cy).select("template[data-ms]")) == 4


def test_a_preview_takes_no_seat_and_with_more_free_a_guest_is_asked(app):
    ada, link = table(app, **THREE)
    score(ada, 2)
    for _ in range(2):
        page = guest_at(app, link).page
        assert (page.words(".apart h2"), page.can_roll) == ("Who are you?", False)
    cy = guest_at(app, link)
    assert cy.press("/play/seat", seat=3, name=" Cyril ").mine == [3]
    assert (cy.page.can_roll, guest_at(app, link).page.can_roll) == (False, True)
    assert ada.open(link).names == ["Ada", "Bo", "Cyril"]


@pytest.mark.parametrize(("name", "problem"), [("ADA", "has that name"), ("x" * 25, "at most 24")])
def test_a_name_that_cannot_be_used_is_kept_in_its_box(app, name, problem):
    page = guest_at(app, table(app)[1]).take_seat(2, name=name)
    assert (page.status, page.mine, page.select_one("[name=name]")["value"]) == (422, [], name)
    assert problem in page.words(".field__error")


@pytest.mark.parametrize("state", ["up", "down"])
def test_a_browser_with_no_seat_is_offered_no_move_and_can_force_none(app, store, state):
    ada, link = table(app)
    bo = guest_at(app, link, 2)
    store.state = state
    watcher = guest_at(app, bo.page.link)
    assert (watcher.page.can_roll, watcher.page.words(".apart__waiting")) == (
        False,
        "You are watching",
    )
    for player in watcher, bo:
        page = player.send("/roll", player.page.hidden_fields("/coach"))
        assert "does not have that seat" in page.words("#notice")
    assert ada.open(link).turn_totals == [0, 0]


def test_an_earlier_link_in_a_new_browser_cannot_undo_a_bust(app):
    ada, _ = table(app)
    before = ada.roll(6).link
    ada.roll(1)
    assert guest_at(app, before, 1).page.totals == [0, 0]
    assert guest_at(app, before).page.active == 2


def test_a_seat_is_taken_again_on_a_new_phone_and_the_others_see_it(app):
    ada, link = table(app)
    old, new = guest_at(app, link, 2), guest_at(app, link, 2)
    score(ada, 2)
    assert (old.open(link).can_roll, new.open(link).can_roll) == (False, True)
    assert "Bo has changed to another phone." in ada.page.texts(".notice")
    for mover in [new, ada] * 3:
        mover.open(link)
        score(mover, 2)
    assert "Bo has changed to another phone." not in ada.page.texts(".notice")


def test_two_guests_cannot_take_one_free_seat(app):
    link = table(app, **THREE)[1]
    first, second = guest_at(app, link), guest_at(app, link)
    first.press("/play/seat", seat=2)
    assert "has just taken" in second.press("/play/seat", seat=2).words("#notice")
    assert first.open(link).mine == [2]


def while_saving(store, other_press):
    """The other press reaches the store between this one's look and its change."""
    swap = store.swap

    def late_swap(*entry):
        store.swap = swap
        other_press()
        return swap(*entry)

    store.swap = late_swap


def test_of_two_moves_from_one_state_the_first_stands(app, store):
    ada, link = table(app)
    score(ada, 5)
    bo = guest_at(app, link, 2)
    ada.open(link)
    while_saving(store, lambda: bo.roll(4))
    page = ada.press("/undo")
    assert (page.totals, page.turn_totals) == ([5, 0], [0, 4])
    assert "Another phone was first" in page.words("#notice")


def test_taking_a_seat_and_a_move_at_the_same_moment_both_count(app, store):
    ada, link = table(app)
    bo = guest_at(app, link)
    while_saving(store, lambda: bo.take_seat(2, name="Bob"))
    assert (ada.roll(4).turn_totals, ada.page.names) == ([4, 0], ["Ada", "Bob"])
    assert bo.open(link).mine == [2]


@pytest.mark.parametrize("state", ["down", "full"])
def test_without_the_relay_the_turn_travels_as_a_link_and_later_goes_live_again(app, store, state):
    ada, link = table(app)
    bo = guest_at(app, link, 2)
    store.state = state
    page = score(ada, 5)
    assert "Send the link when your turn is over" in page.words()
    assert bo.open(page.select_one(".moves a[data-send]")["href"]).can_roll
    bo.roll(3)
    store.state, store.entries = "up", {}
    news_for(bo)
    assert ada.open(link).turn_totals == [0, 3]


def test_two_endings_of_one_game_come_to_one_and_count_once(app, store):
    ada, link = table(app, start1="15", start2="15")
    bo = guest_at(app, link, 2)
    ada.open(link)
    store.state = "down"
    twin = guest_at(app, bo.page.link, 1)
    assert score(ada, 5).winner == 1
    bo.open(twin.hold().link)
    assert score(bo, 3, 3).winner == 2
    store.state = "up"
    for player in bo, ada:
        player.open(link)
        assert player.press("/play/keep").wins == [0, 1]
        assert player.open("/games").texts("a[data-game] > b") == ["Bo wins!"]


def test_no_win_passes_between_a_game_apart_and_the_table(app):
    ada = Player(app)
    ada.start(goal="20", start1="19")
    ada.score(2)
    assert ada.start(apart="y", goal="20", start1="19").wins == [0, 0]
    assert score(ada, 2).wins == [1, 0]
    assert ada.open().wins == [1, 0]


def test_a_game_that_nobody_played_or_joined_is_not_listed(app):
    ada, link = table(app)
    assert not ada.open("/games").select(".apart__list li")
    guest_at(app, link, 2)
    assert ada.open("/games").texts(".apart__list b") == ["Ada’s turn"]


@pytest.mark.parametrize("ending", ["goal", "round"])
def test_the_others_go_on_without_someone_who_may_come_back(app, ending):
    ada, link = table(app, ending=ending, goal="50", **THREE)
    bo, cy = guest_at(app, link, 2), guest_at(app, link, 3)
    score(ada, 5)
    ada.dice.will_show(6, 1)
    page = ada.press("/play/without", seat=2)
    assert (page.names, page.active) == (["Ada", "Steady Pig", "Cy"], 3)
    assert cy.open(link).can_roll
    bo.open(link)
    assert bo.take_seat(2).names == ["Ada", "Bo", "Cy"]


def test_after_the_key_is_lost_the_page_says_so_and_offers_the_game(app, make_app):
    ada, _ = table(app)
    link = score(ada, 5).link
    later = Player(make_app(SECRET_KEY="new"))
    later.client.set_cookie("pig_apart", ada.client.get_cookie("pig_apart").value)
    assert "lost or changed its secret key" in later.open("/games").words(".notice")
    assert "lost or changed the secret key" in later.open(link).words(".lead")
    later.follow(".button--primary")
    assert later.press("/resume").totals == [5, 0]


def test_a_released_game_keeps_its_seats_and_goes_live(make_app):
    app, sample = make_app(SECRET_KEY="frozen sample"), FROZEN["full"]
    ada = Player(app)
    ada.client.set_cookie("pig_apart", sample["cookies"]["pig_apart"])
    link = ada.open("/games").select_one(".apart__list a")["href"]
    assert (ada.open(link).mine, ada.page.can_roll) == ([1], False)
    score(guest_at(app, link), 3)
    assert (ada.open(link).totals, ada.page.can_roll) == ([2, 3], True)


def test_a_frozen_live_link_opens_with_its_seats_and_wins(make_app):
    page = Player(make_app(SECRET_KEY="frozen sample")).open(FROZEN["apart"]["live"])
    assert (page.names, page.wins) == (["Ada", "Steady Pig", "Cyril"], [1, 0, 0])
    assert (page.can_roll, "Bo has gone" in page.words()) == (False, True)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_pressed_and_lost_the_phones_come_to_agree(make_app, store, seed):
    draw, app = random.Random(seed), make_app(STORE=store, DICE=None)
    host, link = table(app, **THREE, ending=draw.choice(["goal", "round"]))
    phones, links = [host, *(guest_at(app, link) for _ in range(3))], [link]
    buttons = [
        "/roll",
        "/roll",
        "/roll",
        "/hold",
        "/hold",
        "/undo",
        "/new",
        "/play/seat",
        "/play/without",
    ]
    for _ in range(120):
        phone, step = draw.choice(phones), draw.random()
        if step < 0.1:
            store.state = draw.choice(["up", "up", "down", "full"])
            store.entries = draw.choice([store.entries, {}])
        elif step < 0.4:
            phone.open(draw.choice([*links, *links[-1:] * len(links)]))
        elif offered := [each for each in buttons if phone.page.hidden_fields(each)]:
            action = draw.choice(offered)
            seat = {"seat": draw.randint(1, 3)} if action.startswith("/play") else {}
            links.append(phone.press(action, **seat).link)
        page = phone.page
        assert page.status == 200
        assert not page.can_roll or page.active in page.mine or "Join the game" in page.words()
    store.state = "up"
    for _ in range(2):
        boards = [phone.open(phone.page.link) for phone in phones]
    assert len({(*x.names, *x.totals, *x.turn_totals, *x.wins, x.active) for x in boards}) == 1
    seats = [seat for board in boards for seat in board.mine]
    assert len(seats) == len(set(seats))


def test_the_coach_advises_only_this_phones_seats(app):
    ada, link = table(app, coach="y", goal="100")
    bo = guest_at(app, link, 2)
    assert "One for next time, Ada" in score(ada, 2).words("#coach")
    assert not ada.page.select("[data-win-roll]")
    bo.open(link)
    score(bo, 2)
    words = ada.open(link).words("#coach")
    assert ("Coach: roll" in words, "Bo" in words) == (True, False)
