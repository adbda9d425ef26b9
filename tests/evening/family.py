"""One browser. Each action is done in the app, through its pages, and in the oracle's book."""

import csv
from dataclasses import replace
from typing import NamedTuple

from hypothesis import assume

from tests.evening.chairs import Menu
from tests.evening.oracle import Book, House, Sheet
from tests.support.player import Page, Player

COOKIES = "pig_game", "pig_games", "pig_apart", "pig_class", "pig_practice", "pig_form"
STRANGER = "A stranger"
"""Their games only take up room, and are not in the oracle's book."""

TWO_DICE = {1: (6, 6), 5: (2, 3), 6: (5, 5)}
"""What stands for each face in Sixes, so that a 1 always means a bust."""


class Link(NamedTuple):
    address: str
    sheet: Sheet
    results: dict
    names: dict


class Before(NamedTuple):
    """What one press must bring back."""

    sheet: Sheet
    results: dict
    is_another_game: bool


class Family(Player):
    def __init__(self, app, level, make_name):
        super().__init__(app)
        self.level, self.make_name = level, make_name
        self.old_forms, self.repeat = [], "once"
        self.begin_afresh()

    def begin_afresh(self):
        self.book, self.before, self.has_practised = Book(self.level, self.make_name), None, False
        self.was_filled, self.strangers_apart = False, []
        self.has_moved = True
        """Whether a person has moved since the board last had a way back to offer."""

    def fill(self, cookies):
        for name, value in cookies.items():
            self.client.set_cookie(name, value)
        self.was_filled = True
        self.strangers_apart = [[0, 0] for _ in self.open("/games").select(".apart__list > li")]

    def make_room(self):
        """While the page asks which game apart can go, a stranger's does."""
        while forms := self.page.select("main > [action='/play/away']"):
            form = next((each for each in forms if STRANGER in each.text), forms[-1])
            fields = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
            assume(STRANGER in form.text)  # The oracle knows nothing of games that were put away.
            self.strangers_apart.pop()
            self.send("/play/away", fields)
        return self.page

    @property
    def sheet(self):
        return self.book.sheet

    @property
    def jar(self):
        return {name: each.value for name in COOKIES if (each := self.client.get_cookie(name))}

    def submit(self, action, fields):
        """As one press, as two presses in a row, or as two that set off with the same cookies."""
        jar, rolls = self.jar, list(self.dice.queue)
        self.old_forms.append((action, fields))
        answer = self.client.post(action, data=fields)
        assert answer.status_code == 303, Page.of(answer).words()
        if self.repeat == "at once":
            for name in COOKIES:
                self.client.delete_cookie(name)
            for name, value in jar.items():
                self.client.set_cookie(name, value)
            self.dice.will_show(*rolls)
        if self.repeat != "once":
            assert self.client.post(action, data=fields).status_code == 303

    def push(self, action, page="/", **query):
        self.submit(action, self.open(page, **query).hidden_fields(action))

    def lines_in(self, address="/review"):
        text = self.client.get(f"{address}/moves.csv").text.lstrip("\ufeff")
        return list(csv.DictReader(text.splitlines()))

    def thrown(self, face, sheet=None):
        return TWO_DICE[face] if (sheet or self.sheet).house.rules == "sixes" else (face,)

    def move(self, face):
        """No face means Hold."""
        if face and self.sheet.house.dice == "own":
            entries = dict(zip(("die1", "die2"), self.thrown(face), strict=False))
            self.submit("/roll", self.open().hidden_fields("/roll") | entries)
        else:
            self.dice.will_show(*[self.thrown(face)] if face else [])
            self.push("/roll" if face else "/hold")
        if not self.sheet.is_touched:
            self.book.had_a_start()
        self.sheet.roll(self.thrown(face)) if face else self.sheet.hold()
        self.before, self.has_moved = None, True
        self.after_a_change()

    def after_a_change(self):
        was_touched = self.sheet.is_touched
        self.sheet.let_the_computer_play(self.thrown(self.dice.otherwise), self.level)
        if self.sheet.winner and not was_touched:
            self.book.had_a_start()
        if self.sheet.winner and self.before and self.sheet.number not in self.book.results:
            self.before.results[self.sheet.number] = self.sheet.winner
        self.book.count_a_win()

    def take_back(self):
        self.submit("/undo", self.open().hidden_fields("/new"))
        has_replies = len(self.sheet.moves) > len(self.sheet.before_hold.moves) + 1
        self.book.wind_back_to(self.sheet.before_hold)
        self.sheet.had_a_reply_undone |= has_replies
        if self.before and (
            not self.before.is_another_game or self.before.sheet.trail == self.sheet.trail
        ):
            self.before = None
        if not self.sheet.is_touched:
            self.book.yet_to_start = {}  # The start was had, and now is to be had again.

    def new_game(self, takes_turns=False):
        self.submit("/new/rotate" if takes_turns else "/new", self.open().hidden_fields("/new"))
        if not self.sheet.is_touched:
            self.book.had_a_start()
        old = self.sheet
        starts = {player: old.head_starts[player] for player in old.seats}
        self.open_a_game(old.seats, starts, starts, old.rotates or takes_turns, False, old.house)

    def open_a_game(self, seats, head_starts, totals, rotates, resets, house, promised=None):
        self.book.only_these_stay(seats if rotates else ())
        lines = self.lines_in()
        starter = seats[int(lines[0]["seat"] if lines else self.open().active) - 1]
        assert not self.book.yet_to_start.get(starter), "Somebody's start was skipped."
        assert promised not in seats or starter == promised, "The starter lost their start."
        assert rotates or starter == seats[0]
        results = dict.fromkeys(self.book.results) if resets else self.book.results
        sheet = Sheet(list(seats), dict(head_starts), dict(totals), starter, rotates, house)
        self.replace(sheet, results)
        self.sheet.is_in_rotation = rotates
        self.after_a_change()

    def replace(self, sheet, results):
        old, book = self.sheet, self.book
        if old and old.is_touched and not old.winner:
            is_lost = not old.is_start_of(sheet)
            self.before = Before(old.copy(), dict(book.results), True) if is_lost else None
        elif self.before and self.before.sheet.is_start_of(sheet):
            self.before = None  # All of that game is on the board again.
        elif not (self.before and self.before.is_another_game):
            kept = {p: n for p, n in Book(results=results).wins.items() if p in sheet.seats}
            loses_wins = old and any(book.wins[p] > kept.get(p, 0) for p in old.seats)
            is_kept = old and any(old.is_start_of(each) for each in book.drawer)
            is_sure = loses_wins and is_kept and self.has_moved
            self.before = Before(old.copy(), dict(book.results), True) if is_sure else None
        book.lay_out(sheet)
        book.results, self.has_moved = dict(results), False

    def use_the_menu(self, saves, edits, resets, rotates, house=None):
        old = self.sheet
        saves, house = saves and old is not None, house or (old.house if old else House())
        game_before = saves and self.game.id
        menu = Menu(self.open("/setup").menu_fields(), self.book, saves, house)
        for edit in edits:
            menu.edit(*edit)
        menu.fields |= {"first": "rotate" if rotates else "player1", "reset": "y" * resets}
        chairs = menu.chairs
        seats = [chair.player for chair in chairs]
        own = {player: self.book.head_start_of(player) for player in seats}
        head_starts = {player: points * (points < house.goal) for player, points in own.items()}
        if saves and old.is_in_the_last_round and seats != old.seats:
            assert "cannot change during the last round" in self.send("/players", menu.fields).text
            return
        self.submit("/players" if saves else "/setup", menu.fields)
        self.learn_names(seats, menu.renamed)
        if not saves:
            starts = menu.head_starts
            is_waiting = rotates and old and old.is_in_rotation and not old.is_touched
            promised = old.starter if is_waiting else None
            self.open_a_game(seats, starts, starts, rotates, resets, house, promised)
        elif self.game.id != game_before:
            assert old.winner or not old.moves
            totals = {c.player: (not c.after and c.start) or head_starts[c.player] for c in chairs}
            self.open_a_game(seats, head_starts, totals, rotates, resets, house)
        else:
            assert not old.winner or seats == old.seats
            self.edit_the_game(chairs, head_starts, rotates, resets and bool(self.book.wins))

    def learn_names(self, seats, typed):
        """The app chooses a default name, which must be one that nobody else at the table has."""
        shown = self.open().names
        assert len(set(shown)) == len(seats)
        for player, name in zip(seats, shown, strict=True):
            if player not in {*self.book.names, *typed}:
                assert name.startswith("Player ")
                self.book.names[player] = name
        self.book.names |= typed

    def edit_the_game(self, chairs, head_starts, rotates, resets):
        seats, sheet = [chair.player for chair in chairs], self.sheet
        is_reseated = seats != sheet.seats
        if is_reseated or resets:
            if sheet.is_touched or self.has_moved:
                self.before = Before(sheet.copy(), dict(self.book.results), False)
            elif not (self.before and self.before.is_another_game):
                self.before = None
            self.has_moved = False
        if resets:
            self.book.results = dict.fromkeys(self.book.results)
        if self.before and not self.before.is_another_game and not (is_reseated or resets):
            self.before = None
        sheet.rotates = rotates
        self.book.only_these_stay(seats if rotates else ())
        if is_reseated:
            sheet.reseat(chairs, head_starts)
            if not sheet.moves:
                sheet.is_in_rotation &= sheet.starter == sheet.up
                sheet.starter = sheet.up
            self.after_a_change()

    def copy_link(self, number):
        """That of the running game, or of an earlier one."""
        games = [each for each in self.book.earlier_games().values() if len(each) == 1]
        sheet = self.sheet if number == 0 or not games else games[number % len(games)][0]
        rows = self.rows_for(sheet) if sheet is not self.sheet else []
        if len(rows) == 1:
            address = rows[0].select_one("a[data-game]")["href"]
        elif self.sheet:
            sheet = self.sheet
            address = self.open("/review").select_one("a[data-share]")["href"]
        else:
            return None
        results = {game: won for game, won in self.book.results.items() if won in sheet.totals}
        return Link(address, sheet.copy(), results, dict(self.book.names))

    def scores_of(self, sheet):
        return ", ".join(f"{self.book.names[p]}: {sheet.totals[p]}" for p in sheet.seats)

    def real_rows(self):
        rows = self.open("/games").select(".games > li:not(:has(.games__practice))")
        return [row for row in rows if STRANGER not in row.text]

    def rows_for(self, sheet):
        scores = self.scores_of(sheet)
        return [row for row in self.real_rows() if row.select_one("a > span").text == scores]

    def carry_on(self, link):
        self.push("/resume", link.address)
        book = self.book
        known = [each for each in (self.sheet, *book.drawer) if each]
        later = [each for each in known if link.sheet.is_start_of(each) and not each.winner]
        sheet = max(later, key=lambda each: len(each.moves), default=link.sheet)
        if sheet is self.sheet:
            return
        before = self.before
        if before and before.is_another_game and sheet.trail == before.sheet.trail:
            self.have_gone_back()
        else:
            self.replace(sheet, link.results | book.results)
            book.yet_to_start = {}
        # Where two browsers have given a player different names, either may be the later one.
        shown = dict(zip(sheet.seats, self.open().names, strict=True))
        shown |= {p: line["player"] for p, line in self.matched_lines()}
        for player, name in shown.items():
            assert name in {link.names.get(player), book.names.get(player)}
        book.names = {p: link.names.get(p) for p in sheet.totals} | book.names | shown

    def keep_result(self, link):
        book, sheet = self.book, link.sheet.copy()
        if any(sheet.is_start_of(each) for each in (self.sheet, *book.drawer)):
            return
        self.push("/resume", link.address)
        others = {game: won for game, won in link.results.items() if game != sheet.number}
        sheet.scored, book.yet_to_start, self.before = False, {}, None
        book.names = link.names | book.names
        if sheet.number == self.sheet.number:
            self.replace(sheet, others | book.results)
            book.count_a_win()
        else:
            book.results, running, book.sheet = others | book.results, self.sheet, sheet
            book.count_a_win()
            book.sheet = running
        self.before = None
        newest = self.real_rows()[0].select_one("a[data-game]")["href"]
        for player, name in zip(sheet.seats, self.open(newest + "?move=0").names, strict=False):
            book.names[player] = name if name == link.names[player] else book.names[player]

    def matched_lines(self):
        lines = [line for line in self.lines_in() if line["action"] != "reseat"]
        assert [line["action"] for line in lines] == [what for _, what in self.sheet.lines]
        return [(player, line) for (player, _), line in zip(self.sheet.lines, lines, strict=True)]

    def go_back(self):
        self.push("/resume")
        self.have_gone_back()

    def have_gone_back(self):
        (sheet, results, is_another_game), book, left = self.before, self.book, self.sheet
        brought = {game: won for game, won in book.results.items() if won not in sheet.totals}
        self.before, book.yet_to_start = None, {}
        if is_another_game:
            if left.is_touched and not (left.winner or left.is_start_of(sheet)):
                self.before = Before(left.copy(), dict(book.results), True)
            # What comes back is the sheet that was put away, with the win that it counted.
            sheet.scored |= any(each.scored and each.is_start_of(sheet) for each in book.drawer)
            book.lay_out(sheet)
            if sheet.winner:
                book.put_away(sheet)
        elif sheet.seats != left.seats:
            results.pop(left.number if left.scored else None, None)
            brought.pop(left.number if left.scored else None, None)
            book.wind_back_to(sheet)
        book.results = {game: won for game, won in brought.items() if won} | results

    def delete(self, number):
        games = list(self.book.earlier_games().items())
        game, sheets = games[number % len(games)]
        if len(rows := self.rows_for(sheets[0])) == len(sheets) == 1:
            fields = {each["name"]: each["value"] for each in rows[0].select("form input")}
            self.submit("/games/delete", fields)
            self.book.bin = [each for each in self.book.drawer if each.number == game]
            self.book.drawer = [each for each in self.book.drawer if each.number != game]
            self.before = None if self.before and self.before.sheet.number == game else self.before

    def restore(self):
        self.push("/games/restore", "/games")
        self.book.drawer, self.book.bin = self.book.drawer + self.book.bin, []

    def forget(self, everything):
        fields = self.open("/forget").hidden_fields("/forget")
        self.submit("/forget", fields | {"everything": "y" * everything})
        self.book.drawer, self.book.bin, self.before = [], [], None
        kept = self.book.letters.items()
        self.book.letters = {table: at for table, at in kept if not table.sheets[at].winner}
        if everything:
            self.begin_afresh()

    def change_phones(self, backup):
        """All but the games played apart, a deleted game and the way back comes with a backup."""
        for name in COOKIES:
            self.client.delete_cookie(name)
        assert "The backup is loaded" in self.load_backup(backup).words(".notice")
        self.book, self.before = replace(self.book, letters={}, bin=[]), None
        self.strangers_apart, self.old_forms, self.has_moved = [], [], True

    def practise(self, link, presses):
        cookie, self.has_practised = self.jar.get("pig_game"), True
        self.push("/practice/play", link.address, move=0)
        for button in presses:
            action = f"/practice/game/{button}"
            if fields := self.open("/practice/game").hidden_fields(action):
                self.submit(action, fields)
        assert self.jar.get("pig_game") == cookie

    def send_an_old_form(self, number):
        """It must change nothing, which the oracle's book then shows."""
        now = self.open().hidden_fields("/new") | self.open("/setup").hidden_fields("/setup")
        stale = [
            (action, fields)
            for action, fields in self.old_forms
            for name in ["replaces" if action == "/players" else "stamp"]
            if fields.get(name, now.get(name)) != now.get(name) and "token" not in fields
            if not action.startswith("/practice")
        ]
        if stale:
            action, fields = stale[number % len(stale)]
            assert self.client.post(action, data=fields).status_code < 500
