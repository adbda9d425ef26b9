"""Two browsers do anything in any order, and the invariants of docs/evening.md hold throughout."""

import random
import re
from collections import Counter
from functools import cache
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.evening import post
from tests.evening.chairs import edits
from tests.evening.family import STRANGER, TWO_DICE, Family
from tests.evening.oracle import COMPUTER, HOLDS_AT, House, short_name
from tests.support.dice import ScriptedDice
from tests.support.full import fill_with_games, long_name
from tests.support.player import Player

STEPS = 25
SCORES = "a:not([data-send]) > span:not(.hint)"
picks = st.integers(0, 11)
regrets = st.sampled_from([0, 0, 0, 1, 2])
"""How often the way back is pressed straight after a step."""
seldom = st.sampled_from([False, False, False, True])
turns = st.sampled_from([[], [5, None], [1], [6, 6, 6, 6, None], [None, 6, None]])
houses = st.builds(
    House,
    goal=st.sampled_from([50, 20]),
    rules=st.sampled_from(["classic", "sixes"]),
    friendly=st.booleans(),
    ending=st.sampled_from(["goal", "round"]),
    dice=st.sampled_from(["app", "own"]),
)


class LoadedDice(ScriptedDice):
    """Where no roll is queued, they show one face, so that the oracle can follow a computer."""

    otherwise = 1

    def roll(self, _seed, _move, dice):
        if self.queue:
            return self.queue.popleft()
        return TWO_DICE[self.otherwise] if dice == 2 else (self.otherwise,)


def playing(machine):
    return machine.here.sheet is not None


def unfinished(machine):
    return playing(machine) and not machine.here.sheet.winner


def within_the_limits(machine):
    """Past 12 players or 20 seatings, the start of a game's record is folded away."""
    sheet = machine.here.sheet
    return sheet and len(sheet.totals) <= 9 and len(sheet.trail) - len(sheet.moves) < 20


class Evenings(RuleBasedStateMachine):
    def __init__(self, app):
        super().__init__()
        self.app, self.links, self.dice = app, [], app.config["DICE"]
        self.tables = []
        self.dice.queue.clear()
        self.dice.otherwise = 1

    @initialize(
        level=st.sampled_from([*HOLDS_AT]),
        house=houses,
        rotates=st.sampled_from([True, True, False]),
        changes=st.lists(edits, max_size=2),
        then=st.lists(edits, min_size=1, max_size=3),
    )
    def sit_down(self, level, house, rotates, changes, then):
        """Hypothesis leaves some rules out of each evening, so all begin with a turn and a Save."""
        self.here, self.there = self.family(level), self.family(level)
        self.here.use_the_menu(False, changes, False, rotates, house)
        self.play([6, None], "once", 1)
        self.all_is_well()
        self.here.use_the_menu(True, then, False, rotates)

    def family(self, level):
        return Family(self.app, level, short_name)

    @precondition(lambda self: not playing(self) or self.there.sheet)
    @rule()
    def go_to_the_other_browser(self):
        self.here, self.there = self.there, self.here

    @precondition(playing)
    @rule(
        faces=st.lists(st.sampled_from([6, 5, None, 1]), min_size=1, max_size=3),
        repeat=st.sampled_from(["once", "twice", "at once"]),
        computers_face=st.sampled_from([1, 6]),
    )
    def play(self, faces, repeat, computers_face):
        """The way of pressing, and the computer's luck, also hold for the steps that follow."""
        self.here.repeat, self.dice.otherwise = repeat, computers_face
        for face in faces:
            if self.here.sheet.winner:
                self.here.new_game()
            if not self.here.sheet.winner:
                self.here.move(face)
        self.links.append(self.here.copy_link(0))

    @precondition(unfinished)
    @rule(again=st.booleans())
    def play_to_win(self, again):
        """Somebody may carry the game on from just before the win, and win it again."""
        sheet = self.here.sheet
        while sheet.totals[sheet.up] + sheet.at_stake < sheet.house.goal:
            self.here.move(6)
        self.links.append(self.here.copy_link(0))
        while not sheet.winner:
            self.here.move(None)
        if again:
            self.all_is_well()
            self.here.carry_on(self.links[-1])
            self.play_to_win(again=False)

    @precondition(lambda self: unfinished(self) and self.here.sheet.house.ending == "round")
    @rule(changes=st.lists(edits, max_size=1))
    def reach_the_goal_and_try_to_change_seats(self, changes):
        sheet = self.here.sheet
        while sheet.totals[sheet.up] + sheet.at_stake < sheet.house.goal:
            self.here.move(6)
        self.here.move(None)
        self.links.append(self.here.copy_link(0))
        if within_the_limits(self):
            self.here.use_the_menu(True, changes, False, sheet.rotates)

    @precondition(lambda self: len(self.here.book.drawer) < 15)
    @precondition(lambda self: playing(self) and len(self.here.sheet.seats) <= 3)
    @rule(computers_face=st.sampled_from([1, 6]))
    def take_on_the_computer(self, computers_face):
        """The other rules seldom leave one person alone with it."""
        seats, self.dice.otherwise = self.here.sheet.seats, computers_face
        people = [seat for seat, player in enumerate(seats) if player != COMPUTER]
        changes = [("remove", people[-1], "new", 0), ("computer", 0, "new", 0)]
        self.here.use_the_menu(False, changes, False, False)
        if not self.here.sheet.winner:
            self.here.move(None)
        if not self.here.sheet.winner:
            self.play_to_win(again=False)

    @precondition(lambda self: playing(self) and self.here.sheet.before_hold)
    @rule()
    def take_back(self):
        self.here.take_back()

    @precondition(playing)
    @rule(takes_turns=st.booleans(), regrets=regrets)
    def new_game(self, takes_turns, regrets):
        self.here.new_game(takes_turns)
        self.go_back(regrets)

    @precondition(playing)
    @rule(button=st.sampled_from(["/coach", "/coach/quiet"]), is_on=st.sampled_from(["", "y"]))
    def switch_the_coach(self, button, is_on):
        fields = self.here.open().hidden_fields("/coach")
        self.here.submit(button, fields | {"coach": is_on, "quiet": is_on})

    @rule(
        changes=st.lists(edits, max_size=2),
        resets=seldom,
        switches=seldom,
        regrets=regrets,
        house=st.none() | houses,
    )
    def complete(self, changes, resets, switches, regrets, house):
        rotates = not playing(self) or self.here.sheet.rotates
        self.here.use_the_menu(False, changes, resets, rotates != switches, house)
        self.go_back(regrets)

    @precondition(within_the_limits)
    @rule(changes=st.lists(edits, max_size=3), resets=seldom, switches=seldom, regrets=regrets)
    def save(self, changes, resets, switches, regrets):
        self.here.use_the_menu(True, changes, resets, self.here.sheet.rotates != switches)
        self.go_back(regrets)

    @rule(number=picks, is_listed=seldom, regrets=regrets)
    def carry_on(self, number, is_listed, regrets):
        """From a link that either browser has copied, or from the list of earlier games."""
        self.links += filter(None, [self.here.copy_link(number + 1)] if is_listed else [])
        if links := [link for link in reversed(self.links) if not link.sheet.winner]:
            self.here.carry_on(links[0 if is_listed else number % len(links)])
            self.go_back(regrets)

    @precondition(unfinished)
    @rule()
    def move_to_the_other_device(self):
        self.links.append(self.here.copy_link(0))
        self.go_to_the_other_browser()
        self.here.carry_on(self.links[-1])

    @precondition(unfinished)
    @rule(starts_another=seldom)
    def win_on_the_other_device_and_bring_the_result_home(self, starts_another):
        self.move_to_the_other_device()
        if unfinished(self):
            self.play_to_win(again=False)
        result = self.here.copy_link(0)
        self.go_to_the_other_browser()
        if starts_another:
            self.here.new_game()
        self.here.keep_result(result)

    @precondition(lambda self: self.here.before)
    @rule(times=st.just(1))
    def go_back(self, times):
        for _ in range(times):
            if self.here.before:
                self.all_is_well()
                self.here.go_back()

    @precondition(lambda self: playing(self) and len(self.tables) < 3)
    @rule(house=houses, faces=turns)
    def start_a_game_apart(self, house, faces):
        self.tables.append(table := post.start(self.here, house))
        self.play_apart(table, 0, faces)

    @precondition(lambda self: self.tables)
    @rule(number=picks, faces=turns)
    def join_a_game_apart_on_the_other_device(self, number, faces):
        self.go_to_the_other_browser()
        table = self.tables[number % len(self.tables)]
        self.play_apart(table, post.join(self.here, table, self.there), faces)

    @precondition(lambda self: self.tables)
    @rule(number=picks, age=st.sampled_from([0, 0, 1, 2, 5]), is_sent=st.booleans(), faces=turns)
    def open_a_link_to_play_apart(self, number, age, is_sent, faces):
        """It may be an old one, and may be opened in either browser."""
        if is_sent:
            self.go_to_the_other_browser()
        table = self.tables[number % len(self.tables)]
        at = post.read(self.here, table, max(0, len(table.links) - 1 - age))
        self.play_apart(table, at, faces)

    @precondition(lambda self: self.tables)
    @rule()
    def lose_the_relay(self):
        self.app.config["STORE"].entries.clear()
        for table in self.tables:
            table.in_the_relay = 0

    def play_apart(self, table, at, faces):
        for face in faces:
            at = post.move(self.here, table, at, face)

    @rule(
        number=picks, presses=st.lists(st.sampled_from(["roll", "hold", "undo", "new"]), max_size=3)
    )
    def practise(self, number, presses):
        self.here.practise(self.links[number % len(self.links)], presses)

    @precondition(lambda self: self.here.book.earlier_games())
    @rule(number=picks)
    def delete(self, number):
        self.here.delete(number)

    @precondition(lambda self: self.here.book.bin)
    @rule()
    def restore(self):
        self.here.restore()

    @precondition(lambda self: len(self.here.book.drawer) > 1)
    @rule(everything=st.booleans())
    def forget(self, everything):
        self.here.open("/practice")
        self.here.answer("roll")
        self.here.forget(everything)

    @precondition(playing)
    @rule(on_a_new_phone=st.booleans())
    def load_a_backup(self, on_a_new_phone):
        """Where it was made, or for a second time, it changes nothing."""
        backup = self.here.backup()
        if on_a_new_phone:
            self.here.change_phones(backup)
            self.all_is_well()
        assert "The backup is loaded" in self.here.load_backup(backup).words(".notice")

    @rule(number=picks)
    def send_an_old_form(self, number):
        self.here.send_an_old_form(number)

    @invariant()
    def all_is_well(self):
        self.totals_turns_and_wins_are_with_their_players()
        self.a_game_has_one_record_of_all_that_happened()
        self.each_earlier_game_has_one_entry_whatever_was_practised()
        self.each_fair_game_against_the_computer_is_counted_once()
        self.each_game_played_apart_is_listed_as_far_as_it_is_known()
        self.the_cookies_fit_and_hold_nothing_that_was_forgotten()

    def totals_turns_and_wins_are_with_their_players(self):
        if sheet := self.here.sheet:
            page, book = self.here.open(), self.here.book
            assert page.names == [book.names[player] for player in sheet.seats]
            assert page.totals == [sheet.totals[player] for player in sheet.seats]
            assert page.turn_totals == [sheet.at_stake * (p == sheet.up) for p in sheet.seats]
            assert (page.active or page.winner) == sheet.seats.index(sheet.up) + 1
            assert bool(page.winner) == bool(sheet.winner)
            assert ("Last round!" in page.words("#stage")) == sheet.is_in_the_last_round
            assert bool(page.select(".pad")) == (sheet.house.dice == "own" and not sheet.winner)
            assert page.wins == [book.wins[player] for player in sheet.seats]
            assert page.select("[action='/resume']") or not self.here.before, "No way back."

    def a_game_has_one_record_of_all_that_happened(self):
        for player, line in self.here.matched_lines() if self.here.sheet else ():
            assert line["player"] == self.here.book.names[player]

    def each_earlier_game_has_one_entry_whatever_was_practised(self):
        games, rows = self.here.book.earlier_games(), self.here.real_rows()
        wanted = [sorted(map(self.here.scores_of, sheets)) for sheets in games.values()]
        shown = [
            sorted(each.text.rpartition("way: ")[2] for each in row.select(SCORES)) for row in rows
        ]
        assert Counter(map(tuple, shown)) == Counter(map(tuple, wanted))

    def each_fair_game_against_the_computer_is_counted_once(self):
        """The list of earlier games is the page that is open."""
        book, cards = self.here.book, self.here.page.select("[data-record]")
        results = Counter(book.challenges.values())
        wanted = [
            [
                f"{book.names[p]} against {book.names[COMPUTER]}",
                f"{results[p, True]} won, {results[p, False]} lost",
            ]
            for p in {person for person, _ in results}
        ]
        assert sorted(card.texts("h3, h3 + p") for card in cards) == sorted(wanted)

    def each_game_played_apart_is_listed_as_far_as_it_is_known(self):
        rows = self.here.page.texts(".apart__list .games__game > span:not(.hint)")
        shown = [[int(each) for each in re.findall(r": (\d+)", row)] for row in rows]
        wanted = list(self.here.strangers_apart)
        for table, kept in self.here.book.letters.items():
            at = table.in_the_relay = max(kept, table.in_the_relay)
            if table.is_listed(at) and not table.sheets[kept].winner:
                wanted.append([table.sheets[at].totals[p] for p in table.sheets[at].seats])
        assert sorted(shown) == sorted(wanted)

    def the_cookies_fit_and_hold_nothing_that_was_forgotten(self):
        jar = self.here.jar
        assert max(map(len, jar.values()), default=0) < 3800
        assert sum(map(len, jar.values())) < 6500
        if self.here.sheet is None and not (
            self.here.has_practised
            or self.here.was_filled
            or self.here.book.letters
            or self.here.book.results
            or self.here.book.drawer
        ):
            assert jar.keys() <= {"pig_form"}


class CrowdedEvenings(Evenings):
    """Every name is as large as can be, and strangers have filled every cookie beforehand."""

    def family(self, level):
        family = Family(self.app, level, long_name)
        family.fill(strangers_cookies(self.app))
        return family


@cache
def strangers_cookies(app):
    stranger, people = Player(app), {"name1": STRANGER, "name2": long_name(random.Random(0))}
    stranger.dice.otherwise = 2
    fill_with_games(stranger, people)
    for goal in count(100):
        if not stranger.start(**people, apart="y", goal=goal).totals:
            break
        stranger.hold()
    stranger.send("/class", stranger.open("/class").hidden_fields("/class"))
    stranger.dice.otherwise = 1
    names = "pig_games", "pig_apart", "pig_class"
    return {name: stranger.client.get_cookie(name).value for name in names}


@pytest.mark.heavy
@pytest.mark.parametrize("machine", [Evenings, CrowdedEvenings])
def test_the_invariants_hold_through_any_evening(make_app, request, store, machine):
    app, evenings = make_app(DICE=LoadedDice(), STORE=store), request.config.getoption("--evenings")
    # Shrinking a failing evening takes minutes, so it is printed as it was played.
    limits = settings(
        max_examples=evenings,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(lambda: machine(app), settings=limits)
