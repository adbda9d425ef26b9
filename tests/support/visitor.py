"""A browser's worth of HTTP for real servers: its cookies, one connection, the page's own forms."""

import gzip
import re
from collections.abc import Iterator, Mapping
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple
from urllib.parse import urlencode

from app.game import rules
from app.game.rules import Position, Rules
from app.game.variants import RuleChoice

_HIDDEN = re.compile(r'type="hidden" name="(csrf_token|stamp|replaces)" value="([^"]*)"')
_SEAT = re.compile(r'data-seat="\d" data-total="(\d+)" data-turn="(\d+)"([^>]*)>')
_GOAL = re.compile(r"Goal <b>(\d+)")
_LAST_ROLL = re.compile(r'data-last-roll="([^"]+)"')


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str


class Visitor:
    def __init__(self, port: int, headers: Mapping[str, str] | None = None) -> None:
        self.headers = {"Accept-Encoding": "gzip, deflate, br", **(headers or {})}
        self.cookies: dict[str, str] = {}
        self.page = ""
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)

    def __enter__(self) -> "Visitor":
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def twin(self, port: int | None = None) -> "Visitor":
        """A second visitor with this one's cookie and open page."""
        twin = Visitor(port or self._connection.port, self.headers)
        twin.cookies, twin.page = dict(self.cookies), self.page
        return twin

    def go_to(self, port: int) -> None:
        """Send the next requests to another instance, as a load balancer might."""
        self._connection.close()
        self._connection.port = port

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def request(self, method: str, path: str, fields: Mapping[str, str] | None = None) -> Answer:
        form = {"Content-Type": "application/x-www-form-urlencoded"} if fields else {}
        body = urlencode(fields).encode() if fields else None
        cookies = {"Cookie": self.cookie_header} if self.cookies else {}
        self._connection.request(method, path, body, self.headers | form | cookies)
        response = self._connection.getresponse()
        data = response.read()
        if response.headers["Content-Encoding"] == "gzip":
            data = gzip.decompress(data)
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        is_binary = response.headers.get_content_type().startswith(("image/png", "application/vnd"))
        text = "" if is_binary else data.decode()
        return Answer(response.status, response.headers, text)

    def open(self, path: str = "/") -> None:
        answer = self.request("GET", path)
        assert answer.status == 200, (path, answer.status)
        self.page = answer.text

    @property
    def hidden_fields(self) -> dict[str, str]:
        return dict(_HIDDEN.findall(self.page))

    def press(self, path: str, **fields: str) -> None:
        """Send a form, which must be accepted, and follow it to the board."""
        answer = self.request("POST", path, self.hidden_fields | fields)
        assert (answer.status, answer.headers["Location"]) == (303, "/"), (path, answer.status)
        self.open()

    def start(self, **fields: str) -> None:
        self.open("/setup")
        self.press("/setup", **fields)

    @property
    def position(self) -> Position:
        seats = _SEAT.findall(self.page)
        active = next(index for index, seat in enumerate(seats) if seat[2])
        winner = active if "data-winner" in seats[active][2] else None
        return Position(
            tuple(int(seat[0]) for seat in seats), active, int(seats[active][1]), winner
        )

    def next_button(self, game_rules: Rules) -> str:
        """What a player who holds at 20 would press."""
        position = self.position
        done = position.turn_total >= 20 or rules.hold_wins(game_rules, position)
        return "/hold" if done else "/roll"

    def checked_move(self, game_rules: Rules | None = None) -> None:
        """One move between humans, by default in Classic. The board must follow the rules."""
        game_rules = game_rules or RuleChoice(goal=int(_GOAL.findall(self.page)[0])).rules
        before, button = self.position, self.next_button(game_rules)
        count = int(self.hidden_fields["stamp"].partition(".")[2])
        self.press(button)
        if button == "/hold":
            expected = rules.hold(game_rules, before)
        else:
            faces = _LAST_ROLL.findall(self.page)[0]
            expected = rules.roll(game_rules, before, tuple(map(int, faces.split())))
        assert self.position == expected.after
        assert self.hidden_fields["stamp"].endswith(f".{count + 1}")

    def play_to_the_end(self) -> None:
        for _ in self.until_won():
            self.checked_move()

    def until_won(self) -> Iterator[int]:
        """Counts the moves, for a loop that makes one each time round."""
        for count in range(5000):
            if self.position.winner is not None:
                return
            yield count
        raise AssertionError("Nobody won.")
