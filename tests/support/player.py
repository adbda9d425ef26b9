"""Plays through Flask's test client, in a player's words."""

import io
from functools import cached_property

from app.storage.running import read_running
from tests.support.markup import Element, parse

COOKIE = "pig_game"
BY_SCRIPT = {"Pig-Answer": "page"}


class Page(Element):
    def __init__(self, html, status):
        self._html, self.status = html, status

    @classmethod
    def of(cls, response):
        return cls(response.text, response.status_code)

    @cached_property
    def _node(self):
        """Many a page is only passed through, so none is parsed until it is read."""
        return parse(self._html)

    def words(self, selector="body"):
        return " ".join(self.select_one(selector).text.split())

    def rows(self, selector):
        """The cells of the first table in `selector`, as a reader sees them."""
        rows = self.select_one(selector).select("tr")
        return [[cell.text.strip() for cell in row.select("th, td")] for row in rows]

    def numbers(self, attribute):
        return [float(each[attribute]) for each in self.select(f"[{attribute}]")]

    def hidden_fields(self, action):
        inputs = self.select(f'form[action="{action}"] input[type=hidden]')
        return {each["name"]: each["value"] for each in inputs}

    def menu_fields(self):
        """What a browser would send from the menu as it stands."""
        typed = self.select("input[name]:not([type=radio]):not([type=checkbox]), input[checked]")
        chosen = {each.parent["name"]: each["value"] for each in self.select("option[selected]")}
        return {each["name"]: each["value"] for each in typed} | chosen

    @property
    def stamp(self):
        return self.select_one("#moment")["data-stamp"]

    @property
    def wins(self):
        seats = (seat.select_one("[data-wins]") for seat in self.select("[data-seat]"))
        return [int(tally.text.split()[0]) if tally else 0 for tally in seats]

    @property
    def totals(self):
        return self.numbers("data-total")

    @property
    def turn_totals(self):
        return self.numbers("data-turn")

    @property
    def active(self):
        return self._seat('[aria-current="true"]')

    @property
    def winner(self):
        return self._seat("[data-winner]")

    @property
    def mine(self):
        return [int(each["data-seat"]) for each in self.select("[data-seat][data-mine]")]

    @property
    def can_roll(self):
        return bool(self.select("[action='/roll']"))

    @property
    def link(self):
        """That of a game played apart, as it stands."""
        return self.select_one("#moment")["data-home"]

    @property
    def names(self):
        return [each.text for each in self.select("[data-seat] bdi")]

    def _seat(self, selector):
        seat = self.select_one(f"[data-seat]{selector}")
        return seat and int(seat["data-seat"])


class Player:
    def __init__(self, app):
        self.client = app.test_client()
        self.dice = app.config["DICE"]
        self.page = None

    @property
    def cookie(self):
        return self.client.get_cookie(COOKIE).value

    @cookie.setter
    def cookie(self, value):
        self.client.set_cookie(COOKIE, value)

    @property
    def game(self):
        app = self.client.application
        session = app.session_interface.get_signing_serializer(app).loads(self.cookie)
        return read_running(session["game"]).game

    def open(self, path="/", **query):
        response = self.client.get(path, query_string=query or None, follow_redirects=True)
        self.page = Page.of(response)
        return self.page

    def send(self, action, fields):
        self.page = Page.of(self.client.post(action, data=fields, follow_redirects=True))
        return self.page

    def press(self, action, **fields):
        return self.send(action, self.page.hidden_fields(action) | fields)

    def press_by_script(self, action, **fields):
        """The answer has the page's frames, and stands as the page from now on."""
        fields = self.page.hidden_fields(action) | fields
        self.page = Page.of(self.client.post(action, data=fields, headers=BY_SCRIPT))
        return self.page

    def start(self, **fields):
        self.open("/setup")
        return self.press("/setup", **{"name1": "Ada", "name2": "Bo"} | fields)

    def from_the_menu(self, action, **changes):
        """Opens Settings, changes these fields, and presses the button for `action`."""
        return self.send(action, self.open("/setup").menu_fields() | changes)

    def roll(self, *rolls, then=()):
        """Rolls each of `rolls`. A computer that replies rolls `then`."""
        self.dice.will_show(*rolls, *then)
        form = self.page.hidden_fields("/roll")
        for _ in rolls[1:]:  # The boards on the way are not fetched, as nobody would read them.
            assert self.client.post("/roll", data=form).location == "/"
            form["stamp"] = self.game.stamp
        return self.send("/roll", form) if rolls else self.page

    def enter(self, *rolls):
        """Presses the faces of real dice."""
        for roll in rolls:
            faces = roll if isinstance(roll, tuple) else (roll,)
            self.press("/roll", **dict(zip(("die1", "die2"), faces, strict=False)))
        return self.page

    def hold(self, then=()):
        self.dice.will_show(*then)
        return self.press("/hold")

    def score(self, *rolls):
        self.roll(*rolls)
        return self.hold()

    def answer(self, action):
        """Presses Roll or Hold in a puzzle."""
        form = self.page.select_one(f"[data-puzzle] [data-action={action}]")
        return self.send(form["action"], {e["name"]: e["value"] for e in form.select("input")})

    def take_seat(self, seat, **fields):
        form = self.page.hidden_fields("/coach")
        return self.send("/play/seat", form | {"seat": seat} | fields)

    def follow(self, selector):
        return self.open(self.page.select_one(selector)["href"])

    def link(self):
        """The running game's shared link. The board is the page afterwards."""
        link = self.open("/review").select_one("a[data-share]")["href"]
        self.open()
        return link

    def carry_on(self, link):
        self.open(link)
        return self.press("/resume")

    def backup(self):
        response = self.client.get("/games/backup")
        assert response.headers["Content-Disposition"].startswith("attachment")
        assert "Set-Cookie" not in response.headers
        return response.data

    def load_backup(self, data):
        self.open("/games")
        return self.press("/games/backup", backup=(io.BytesIO(data), "pig.json"))

    def win(self):
        """From zero, in a classic game to 50."""
        return self.score(*[5] * 10)

    def load(self, game_text):
        if self.page is None:
            self.open()  # For the forms' seed.
        with self.client.session_transaction() as session:
            session["game"] = game_text
        return self.open()


def speaking(app, accepted):
    player = Player(app)
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    return player
