"""Visits every page, in every state that has words of its own."""

import random
from contextlib import contextmanager
from unittest.mock import patch

from app.analysis.cache import WorkCache
from app.analysis.lab import crowd, limits, simulation
from app.analysis.solver.fixed_point import NotConvergedError
from app.evening.link import Link
from app.game import classroom
from app.game.messages import Message
from app.game.record import Record
from app.game.rules import Bust, Gain, Position
from app.game.strategies import COMPUTERS
from app.game.variants import VARIANTS, RuleChoice, Variant
from app.storage.letters import Letters
from app.storage.links import write_link
from app.storage.relay.store import Relay, UnreachableError
from app.web.pages.join import guesses
from app.work.cache import Cache
from app.work.line import BusyError, StillWorkingError
from tests.support.full import long_name, long_names
from tests.support.games import capped, casual, endless, game_of, humans, played, token_of
from tests.support.lesson import Pupil, Teacher
from tests.support.player import Page, Player

NAMES = "Άννα", "Βίων", "Γαία"
PEOPLE = {f"name{number}": name for number, name in enumerate(NAMES, 1)}
REVIEWS = "/review", "/history", "/review?move=0", "/review?move=1", "/review?move=2"


def every_page(player):
    for tour in (
        _menus,
        _classic,
        _two_dice,
        _house_rules,
        _real_dice,
        _last_round,
        _apart,
        _classroom,
        _joined,
        _lists,
        _reviews,
        _remarks,
        _practice,
        _evening,
        _comings_and_goings,
        _rivalries,
        _backups,
        _learn,
        _lab,
        _troubles,
    ):
        player.dice.queue.clear()
        yield from tour(player)


def _menus(player):
    yield player.open()
    yield from map(player.open, ["/rules", "/practice/game"])
    yield player.open("/?notice=lost")
    yield player.start(name1=" ", name2="ж" * 25, name3="\u200b", seat3="easy", goal="10,00,0")
    yield player.start(name1="ж\tж", name2=" ", seat2="empty", rules="?", coach="?", goal="7")
    yield player.from_the_menu("/setup/child", seat2="perfect")
    yield player.from_the_menu("/setup/even", goal="20", plays2="beginner", rules="doubles")
    yield player.start(name1="ж", name2="Ж", seat1="easy", seat2="easy")


def _classic(player):
    yield player.start(**PEOPLE, goal="50", coach="y")
    yield from map(player.open, ["/setup", "/history", "/review", "/?notice=over", "/"])
    yield player.hold()
    yield player.roll(1)
    yield player.score(2)
    yield player.roll(4, 1)
    yield player.roll(*[6] * 9)
    yield player.hold()
    yield from map(player.open, [*REVIEWS, "/review?move=4", "/review?move=15", "/?notice=stale"])

    for kind in COMPUTERS:
        yield player.start(**PEOPLE | {"name2": ""}, seat2=kind)
    computers = {"seat3": "perfect", "seat4": "easy", "seat5": "easy", "seat6": "steady"}
    player.start(**PEOPLE | {"name3": ""}, **computers, coach="y")
    yield player.hold()
    yield player.roll(*[6] * 8)
    player.dice.will_show(2, 1, 1, 1, 1)
    yield player.press_by_script("/hold")
    yield player.open("/history")


def _two_dice(player):
    for rules in ({"rules": "two-dice"}, {"rules": "doubles", "single1": "y"}):
        player.start(**PEOPLE, **rules, coach="y")
        for before in ([], [(2, 3)]):
            for bust in ((1, 2), (1, 1)):
                yield player.roll(*before, bust)
            player.score((4, 4))
            player.hold()
            yield player.roll(*before, (1, 1))
            yield player.score((2, 3))
            yield player.roll((2, 3), (1, 1))
            yield player.roll(*before)
        yield from map(player.open, ["/rules", "/history"])
    player.start(**PEOPLE, rules="big", seat2="easy")
    yield player.roll((2, 2))
    yield player.hold(then=[(5, 6)])
    for penalties in ("light", "strict", "custom"):
        yield player.start(**PEOPLE, rules="doubles", penalties=penalties)


def _house_rules(player):
    """Bonuses and penalties of the kinds that only a new rule set would have."""

    def outcome(roll, _):
        return Bust(5) if 1 in roll else Gain(20 + sum(roll))

    for dice, good, bad in ((1, 2, 1), (2, (2, 3), (1, 2))):
        with patch.dict(VARIANTS, {f"house{dice}": Variant(Message("Classic"), "", dice, outcome)}):
            player.start(**PEOPLE, rules=f"house{dice}")
            yield player.roll(good)
            player.hold()
            player.score(good)
            yield player.roll(bad)
            yield player.roll(good, bad)
            yield player.open("/rules")
    long_shot = Variant("Ж", "", 1, lambda roll, _: Gain(25) if 6 in roll else Bust())
    with patch.dict(VARIANTS, long_shot=long_shot):
        yield player.open("/strategy", rules="long_shot", goal=50, games=1)


def _real_dice(player):
    yield player.start(**PEOPLE, dice="own", rules="sixes", friendly="y", coach="y")
    yield from (player.enter((2, 3)), player.enter(2), player.enter((2, 7)))
    yield from map(player.open, ["/review", "/rules", "/setup"])


def _last_round(player):
    player.start(**PEOPLE, ending="round", goal="20", start1="15", seat3="human")
    yield from (player.score(6), player.roll(2), player.open("/rules"))
    yield player.from_the_menu("/players", seat3="empty")
    yield player.from_the_menu("/setup", start1="30")
    yield player.from_the_menu("/setup/even", start1="0", plays1="perfect", rules="doubles")
    with patch.object(crowd, "_LONGEST_GAME", 0):
        yield player.from_the_menu("/setup/even", start1="0", goal="21")
    for codes in "6-6-", "6-5-":
        yield player.open(f"/games/{_link(codes, 15, 15, goal=20, ending='round')}", move=4)
    for codes, *totals in ("6-2-", 15, 15), ("2-", 19, 19):
        game = _link(codes, *totals, goal=20, ending="round")
        yield player.open("/practice/mistakes", game=game, seat=codes.count("-"))
        while player.page.select("[data-puzzle]"):
            yield player.answer("roll")
            yield player.follow("[rel=next]")
    for query in (
        "?goal=20",
        "?goal=20&starter=rival&opponent=25",
        "/duel?goal=20",
        "/start?goal=20",
    ):
        yield player.open(f"/strategy{query}&ending=round")


def _apart(player):
    app = player.client.application
    guest = Player(app)
    guest.client.environ_base = player.client.environ_base
    yield player.start(**PEOPLE, apart="y", seat2="easy")
    link = player.start(**PEOPLE, apart="y", goal="20", start1="15", seat3="human").link
    yield from (player.page, player.roll(2), player.open("/games"), player.open(link))
    yield from (player.roll(1), guest.open(link), guest.take_seat(2, name=NAMES[0]))
    yield from (guest.take_seat(9), guest.take_seat(2), guest.open(link))
    yield from (player.open("/games"), player.open("/setup"), guest.roll(1))
    player.open(link)
    yield from (player.take_seat(2), player.take_seat(3), guest.open(link))
    player.roll(2)
    yield player.hold()
    with patch.object(Relay, "_ask", side_effect=UnreachableError):
        yield from (player.score(6), player.open("/games"))
    for notice in "not-yours", "seat-taken", "overtaken":
        yield player.open(link, notice=notice)
    yield from map(player.open, [link[:-2], link[:-2] + "AAAA"])
    link = player.start(**PEOPLE, apart="y").link
    yield from (guest.open(link), player.press("/play/without", seat=2))
    other_key = Letters(["another key"]).write(Letters([app.secret_key]).read(link[6:]))
    player.client.set_cookie("pig_apart", f"1|:0::{other_key}")
    yield player.open("/games")
    player.client.delete_cookie("pig_apart")


def _classroom(player):
    menu = player.open("/class").hidden_fields("/class")
    yield player.page
    yield player.send("/class", menu | {"rules": "doubles", "single1": "y", "rounds": 4})
    for rolls in [(2, 3)], [(1, 1)], [(6, 6)], [(1, 2)]:
        player.dice.will_show(*rolls)
        yield from (player.press("/class/roll"), player.press("/class/next"))
    yield player.send("/class", menu | {"rules": "classic", "dice": "own", "rounds": 1})
    for face in 6, 6, 6, 6, 6, 1:
        player.press("/class/roll", die1=face)
    yield player.press("/class/next")
    yield player.open("/class/sheet")
    yield from (player.open(f"/lesson/{n}/{step}") for n in range(1, 5) for step in range(1, 5))
    yield from map(player.open, ["/lesson/2/5", "/lesson/3/5"])
    for entries in "ж\nж, ж 5\nж, 2, 3", "ж, 5\n" * 41, "ж, 5\nж, 6\n" * 5:
        yield player.send("/strategy/tournament", {"entries": entries, "goal": 20})
    yield player.open("/strategy/tournament?packed=cut")
    with _failing(StillWorkingError):
        yield player.open("/strategy/tournament?csv=1")
    with _failing(NotConvergedError):
        yield player.open("/strategy/duel")


def _joined(player):
    app, environ = player.client.application, player.client.environ_base
    teacher = Teacher(app)
    teacher.client.environ_base = environ
    yield teacher.open("/class/pupils")
    yield teacher.open_class().page
    ada, bo, cy = pupils = [Pupil(app, teacher.code) for _ in NAMES]
    for pupil in pupils:
        pupil.client.environ_base = environ
    yield from (ada.open("/join", code="ж"), ada.join(""), ada.join(NAMES[0]), ada.open("/join"))
    yield from (teacher.begin(rounds=1), bo.join(NAMES[1]), bo.sit(), teacher.throw(6))
    yield from (bo.look(), ada.look(), ada.sit(), teacher.throw(1), bo.sit())
    yield from (cy.open(cy.home), cy.join(NAMES[2]), teacher.press("/class/next"), cy.look())
    yield from map(ada.enter, ["", "20", "5 rolls", "perfect", "2 * 9"])
    yield from map(teacher.open, ["/class/entries", "/class/experiment"])
    yield from (
        teacher.press("/class/experiment"),
        ada.throw(100),
        teacher.open("/class/experiment"),
    )
    assert teacher.client.get("/class/results.xlsx").status_code == 200
    yield from (bo.enter("9"), teacher.open("/class/tournament", goal=20))
    with patch("app.web.pages.classroom.routes.has_room_for_a_game", return_value=False):
        yield teacher.manage("rename", NAMES[2], name="ж")
    yield from (teacher.manage("remove", NAMES[2]), cy.look())
    cy.client.delete_cookie("pig_pupil", path="/join")
    with patch.object(classroom, "MOST_PUPILS", 1):
        yield cy.join("ж")
    yield from (teacher.press("/class/door", closed="y"), cy.look())
    with patch.object(guesses, "MOST_WRONG", -1):
        yield cy.look()
    with patch.object(Relay, "_ask", side_effect=UnreachableError):
        yield from (cy.look(), ada.look(), teacher.open("/class"))
    teacher.client.set_cookie("pig_headcount", f"1.{teacher.code}.9", path="/class")
    yield teacher.open("/class/pupils")
    yield from (teacher.press("/class/end"), ada.look())


def _lists(player):
    mistakes = "1+ж*2", "2^3", "2(3)", "1,5*2", "(1+2", "1+2)", "1*", "min(2)*2", "1/0", "1+" * 101
    for entries in (
        "\n".join(f"ж\t{each}" for each in ["5", "2*9", *mistakes]),
        "Name\tж\nж\t5\nж\t6\n\t7\nTotal\t8\nЖя 2\nж\t1\t2",
        "ж,5,6\nж,7,8",
    ):
        yield player.send("/strategy/tournament", {"entries": entries, "goal": 20})
    with patch("app.storage.entries.MAX_LENGTH", 1):
        yield player.open("/strategy/tournament")
    yield player.open("/strategy/duel", strategy1="formula", formula1="2 * 9", goal=30, games=9)


def _reviews(player):
    player.start(**PEOPLE)
    player.roll(2)
    yield from map(player.open, [*REVIEWS[:2], "/"])
    player.roll(6, 6, 6)
    player.hold()
    yield from map(player.open, ["/review", "/review?move=5"])
    player.start(**PEOPLE)
    player.roll(*[2] * 30)
    yield player.open("/review")

    player.start(**PEOPLE, seat3="human", goal="50")
    for play in (player.hold, lambda: player.score(2), player.win):
        play()
        yield player.open("/review")
        player.open()

    setup = humans(RuleChoice(), names=NAMES[:2])
    yield player.open(f"/games/{token_of(capped(endless(setup, 2300, random.Random(1))))}")


def _link(codes, *totals, **rules):
    setup = humans(RuleChoice(**rules), names=NAMES[: len(totals)])
    return write_link(Link(game_of(Record(setup, Position(totals), codes))))


def _remarks(player):
    for codes, *totals in [
        ("-1-1", 0, 0),
        ("6666-6666-3-", 0, 0),
        ("6161", 0, 0),
        ("666661", 0, 90),
        ("6553-", 60, 35),
        ("65552-", 0, 0),
        ("6666-6666--", 0, 0, 0),
        ("5-1", 0, 0, 0),
        ("66661666615-", 0, 0, 0),
        ("6666-6666-5-", 0, 0, 0),
        ("6161-", 0, 0, 0),
        ("--", 0, 0),
        ("6-", 95, 0),
        ("16-", 99, 94),
        ("-1666661", 0, 90),
        ("-1666662", 0, 90),
        ("-16553-", 60, 35),
        ("64-13-", 0, 0),
        ("611621", 95, 80),
        ("6666-16666-1", 0, 90),
    ]:
        yield player.open(f"/games/{_link(codes, *totals)}")
    player.start(**PEOPLE, rules="doubles")
    player.roll((2, 3))
    yield player.open("/review")
    # In this game, accuracy and cost disagree about who chose better.
    setup, dice = humans(RuleChoice(), names=NAMES[:2]), random.Random(6)
    yield player.open(f"/games/{token_of(played(setup, casual(setup, dice), dice))}")
    for move in range(7, 18):
        yield player.open(f"/games/{_link('2' * 17, 0, 20, 20)}", move=move)
        yield player.open(f"/games/{_link('2' * 17, 30, 0, 0)}", move=move)


def _practice(player):
    player.start(**PEOPLE, coach="y")
    player.press("/coach/quiet")
    yield from (player.roll(2), player.hold(), player.open("/review", move=1, before="y"))
    yield player.open("/review", move=1)
    yield player.press("/practice/play")
    player.press("/practice/game/hold")
    yield from map(player.open, ["/practice/game?notice=practised", "/games"])
    with _failing(BusyError):
        yield player.open("/games")
    for path in (
        "/practice",
        "/practice?day=2026-03-14",
        "/practice/more?rules=doubles&goal=50",
        *(
            f"/practice/mistakes?game={_link(*game)}"
            for game in [
                ("-166666-", 0, 40),
                ("66666-", 0, 90),
                ("65532-", 60, 35),
                ("6644-", 0, 60),
                ("1", 0, 0),
                ("6666-", 74, 60),
            ]
        ),
    ):
        yield player.open(path)
        while player.page.select("[data-puzzle]"):
            yield player.answer("roll")
            yield player.follow("[rel=next]")
    for query in (
        "?day=x",
        "?answers=x",
        "/more?goal=1",
        f"/mistakes?game={_link('', 0, 0)}&seat=3",
    ):
        yield player.open(f"/practice{query}")


def _evening(player):
    yield player.start(**PEOPLE, bust="6", start2="10")
    player.score(2)
    yield player.press("/new")
    yield player.open(player.open("/games").select_one("a[data-game]")["href"])
    player.open()
    player.roll(2)
    yield player.send("/undo", player.page.hidden_fields("/roll"))
    yield player.open(player.open("/games").select_one("a[data-game]")["href"])
    for action, fields in [
        ("/players", {"goal": "60"}),
        ("/setup/even", {"seat3": "human"}),
        ("/setup/even", {"plays1": "beginner", "start2": "0"}),
        ("/setup/even", {"first": "rotate"}),
        ("/players", {"seat3": "human"}),
    ]:
        yield player.from_the_menu(action, **fields)
    yield from map(player.open, ["/review", "/?notice=finished", "/games", "/forget?only=earlier"])
    yield player.press("/forget")
    player.start(**PEOPLE, goal="50")
    player.roll(*[5] * 10)
    link = player.open("/review").select_one("a[data-share]")["href"]
    player.open()
    player.hold()
    player.open(link)
    yield player.press("/resume")


def _comings_and_goings(player):
    player.start(**PEOPLE, seat3="human", goal="50")
    player.roll(2)
    link = player.open("/review").select_one("a[data-share]")["href"]
    player.open()
    player.score(2)
    player.open(link)
    yield player.press("/resume")
    player.roll(2)
    yield player.from_the_menu("/players", name1=NAMES[1], name2=NAMES[0], seat3="easy")
    yield player.from_the_menu("/players", seat3="empty")
    yield from map(player.open, ["/review", "/review?move=4", "/"])
    player.from_the_menu("/players", seat3="human")
    player.win()
    assert player.client.get("/review/moves.xlsx").status_code == 200
    player.press("/undo")
    player.from_the_menu("/players", seat3="empty")
    player.roll(1)
    player.win()
    yield player.from_the_menu("/players", reset="y")
    player.open(link)
    player.press("/resume")
    player.score(3)
    player.press("/new")
    yield player.open("/games")
    yield player.press("/games/delete")
    yield from map(player.open, ["/games?notice=gone", "/?notice=impossible", "/forget"])
    yield player.press("/forget")
    player.start(**PEOPLE)
    player.roll(2)
    player.cookie = player.cookie.rpartition(".")[0] + ".x"
    yield player.open()


def _rivalries(player):
    player.start(**PEOPLE, seat2="easy", goal="50", start1="45", start2="45")
    player.roll(1, then=[5])
    yield player.open("/games")
    for _ in range(3):
        player.open()
        player.press("/new")
        player.score(5)
    yield from map(player.open, ["/games", "/review"])
    for _ in range(2):
        player.start(**PEOPLE, seat2="steady", goal="50", start1="49")
        player.score(5)
    yield player.open("/games")


def _backups(player):
    def load(text):
        player.open("/games")
        return player.press("/games/backup", backup=text)

    def stranger(number):
        name = long_name(random.Random(number))
        return PEOPLE | {"name1": name, "goal": "20", "start1": "19"}

    other = Player(player.client.application)
    for number in range(22):
        other.start(**stranger(number))
        other.score(2)
    yield from (player.open(other.link()), player.press("/resume"))
    whole = other.client.get("/games/backup").text
    yield from map(load, ["", "ж", whole[:99], '{"pig_backup": 9}', "ж" * 70_000, whole])
    yield from (player.press("/games/backup"), player.open("/forget?only=earlier"))
    for number in range(3):
        yield player.start(**long_names(random.Random(number)), apart="y")
        player.press("/hold") if player.page.can_roll else player.press("/play/away")
    yield player.open("/games")
    player.open("/forget")
    player.press("/forget")


def _learn(player):
    for query in "step=9", "ending=round", *(f"step={step}" for step in range(1, 5)):
        yield player.open(f"/learn?{query}")
    yield from (player.open("/learn", rules="doubles", goal=50, step=step) for step in (1, 2))
    for error in StillWorkingError, NotConvergedError:
        with _failing(error):
            yield player.open("/learn")
    with patch.object(WorkCache, "thumb", return_value=None):
        yield player.open(f"/games/{_link('2-', 0, 0)}")
        for rival in 50, 90:
            player.start(**PEOPLE, coach="y", start2=rival)
            yield player.score(6, 6, 6, 2)
        player.start(**PEOPLE, coach="y")
        yield player.roll(*[6] * 7)
    for cookie in "1.1000fff.1fff000.1555555", "1.d.1.1":
        player.client.set_cookie("pig_learning", cookie)
        yield player.open("/learn/progress")
    player.start(**PEOPLE)
    player.score(2)
    player.press("/new")
    yield player.open("/learn/progress")
    for game in ("666-", 0, 24), ("666666", 24, 0), ("6666-", 0, 80), ("66-", 0, 0, 0):
        yield player.open(f"/games/{_link(*game)}")
    for totals, rolls in (
        ((0, 24), (6, 6)),
        ((0, 24), [6] * 4),
        ((24, 0), [6]),
        ((79, 60), [6, 6, 6]),
    ):
        for third in "empty", "human":
            player.start(**PEOPLE, coach="y", start1=totals[0], start2=totals[1], seat3=third)
            yield player.roll(*rolls)
    player.start(**PEOPLE, coach="y", goal="20")
    player.client.get("/learn?goal=20")
    yield player.roll(2)


def _lab(player):
    for query in (
        "goal=50&turn=2&hold_at=20",
        "guess=y",
        "score=41&opponent=49&turn=27",
        "score=41&opponent=49&turn=26",
        "score=41&opponent=49&turn=28",
        "goal=50&turn=22&hold_at=5&strategy1=hold&target1=20",
        "goal=101&turn=999",
        "goal=50&rules=doubles&strategy2=easy",
        "goal=50&rules=doubles&single1=y&strategy1=steady",
        "goal=50&turn=21",
        "goal=50&opponent=11&turn=20",
        "goal=50&opponent=8&turn=19",
        "rules=big&strategy1=pace",
    ):
        yield player.open(f"/strategy?{query}")
    for path in (
        "turn?rolls=3&csv=9",
        "turn?rolls=3&rules=doubles",
        "experiment?hold_at=6",
        "length",
        "length?rules=doubles&penalties=strict&single1=y&goal=250&hold_at=1",
        "experiment?throws=0&guess=ж",
        "duel?goal=50&duel=ж",
        "duel?goal=50&guess=y&run=y",
        "duel?goal=50&strategy2=perfect",
        "tournament?goal=50",
        "tournament?goal=50&plan1=perfect&plan2=hold&n2=25&plan3=hold&n3=3&plan4=hold&n4=4",
        "duel?goal=50&guess=y&run=y&strategy2=perfect",
        "turn?rules=doubles",
        *(f"{page}?guess=y" for page in ("turn", "experiment", "length", "tournament", "start")),
        f"tournament?goal=50&n1=20&name1={NAMES[0]}",
        "tournament?plan1=none&plan2=none&name1=ж&name2=Ж",
    ):
        yield player.open(f"/strategy/{path}")
    with _failing(StillWorkingError):
        yield player.open("/strategy/tournament")
    with patch.object(limits, "LONGEST_MEAN", 1):
        yield player.open("/strategy/length?goal=50")
    yield player.open("/teachers")
    for seed, limit in enumerate(("_ROLL_BUDGET", "_LONGEST_GAME"), 777):
        with patch.object(simulation, limit, 1):
            yield player.open("/strategy", goal=50, seed=seed)


@contextmanager
def _failing(error):
    with patch.object(Cache, "get", side_effect=error):
        yield


def _troubles(player):
    def post(path, fields, **request):
        return Page.of(player.client.post(path, data=fields, **request))

    form = player.start(**PEOPLE, seat2="perfect", coach="y").hidden_fields("/hold")
    tokens = "1.cut", "9.new", "x" * 4001
    yield from map(
        player.open, ["/nope", "/roll", "/review?move=9", *map("/games/".__add__, tokens)]
    )
    yield player.open(f"/games/{_link('2', 0, 0)}", move=9)
    yield post("/roll", {"stamp": ["1", "2"]})
    yield post("/roll", {"stamp": "x" * 70_000})
    yield post("/roll", {})
    yield post("/setup", PEOPLE)
    yield post("/roll", form, headers={"Sec-Fetch-Site": "cross-site"})
    for headers in ({}, {"Origin": "https://other.example"}):
        yield post("/roll", form, headers=headers, base_url="https://localhost")
    with _failing(BusyError):
        player.dice.will_show(2)
        yield from (post("/hold", form), player.open("/"), player.open("/review"))
    with _failing(StillWorkingError):
        yield player.open("/review")
    with _failing(KeyError):
        yield player.open("/review")
    player.cookie = "damaged"
    yield player.open()
    yield post("/setup", PEOPLE)
