"""Plays in a real browser, in a player's words."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.markup import Element, parse
from tests.support.player import COOKIE

LONG_NAMES = [
    "W" * 24,
    "Wolfeschlegelsteinhausen",
    "🐷🎲" * 12,
    "عبد الرحمن بن محمد الفاس",
    "Maria del Carmen Sanchez",
    "山田太郎" * 6,
]
SIX_LONG_NAMES = {f"name{n}": name for n, name in enumerate(LONG_NAMES, 1)} | {
    f"seat{n}": "human" for n in range(1, 7)
}
READY = "html:is([data-state=ready], :not([data-state]))"
DELIBERATE_MS = 700
"""Long enough after one press for the next to count, and for a new button to come within reach."""


def middle_of(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Tab:
    def __init__(self, page, address, dice, clock):
        self.page, self.dice, self.clock, self.errors = page, dice, clock, []
        self._address = address
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        # The browser logs every refused form and lost connection, which some tests set out to get.
        provoked = (
            "Failed to load resource" in message.text and "/static/" not in message.location["url"]
        )
        if message.type in {"error", "warning"} and not provoked:
            self.errors.append(message.text)

    def start(self, **fields):
        menu = Element(parse(self.page.request.get("/setup").text()))
        token = menu.select_one("[name=csrf_token]")["value"]
        form = {"csrf_token": token, "name1": "Ada", "name2": "Bo"} | fields
        answer = self.page.request.post("/setup", form=form, max_redirects=0)
        assert answer.status == 303
        self.page.goto(answer.headers["location"])

    def start_class(self, query):
        self.page.goto(f"/class?{query}")
        self.ready()
        self.page.get_by_role("button", name="Start the class game").click()
        self.page.wait_for_selector("[data-round]")

    def add_player(self, number, kind="human"):
        if self.page.locator("html.scripted").count():
            self.page.get_by_role("button", name="Add a player").click()
        self.page.select_option(f"#seat{number}", kind)

    def show(self, player):
        """Opens the game that a test client has played."""
        self.page.context.add_cookies(
            [{"name": COOKIE, "value": player.cookie, "url": self._address}]
        )
        self.page.goto("/")

    def button(self, action):
        return self.page.locator(
            "#complete" if action == "setup" else f"[data-action={action}] button"
        )

    @property
    def moves(self):
        return int(self.page.get_attribute("#moment", "data-stamp").partition(".")[2])

    @contextmanager
    def moving(self):
        """Waits until what is done inside has changed the board."""
        stamp = self.page.get_attribute("#moment", "data-stamp")
        yield
        changed = self.page.locator(f'[data-stamp]:not([data-stamp="{stamp}"])')
        changed.first.wait_for(state="attached")

    def ready(self):
        """Lets as much time pass as a deliberate player would, so that a press will count."""
        self.clock.advance_until(READY, then=DELIBERATE_MS)

    def looks_ready(self, selector):
        """Whether neither the element nor anything around it is dimmed."""
        return self.page.locator(selector).first.evaluate(
            """(node) => {
                for (; node; node = node.parentElement) {
                    const {opacity, filter} = getComputedStyle(node);
                    if (opacity < 1 || filter.includes("opacity(0")) return false;
                }
                return true;
            }"""
        )

    def settle(self):
        """Gives a press that should have done nothing the time to show that it did."""
        self.page.wait_for_timeout(100)  # The clock knows nothing of a form that the browser sends.
        self.clock.advance(0)

    def press(self, action):
        self.ready()
        with self.moving():
            self.button(action).click()

    def more(self):
        """Unfolds the board's other tools."""
        self.ready()
        self.page.click("#more")

    def click(self, action):
        """Clicks where the button is, whether or not it is ready."""
        self.page.mouse.click(*self.middle(action))

    def tap(self, action):
        self.page.touchscreen.tap(*self.middle(action))

    def in_rhythm(self, places, gaps, touch=False):
        """Presses each of `places`, with `gaps` in milliseconds between the presses' beginnings."""
        press = self.page.touchscreen.tap if touch else self.page.mouse.click
        for place, gap in zip(places, [None, *gaps], strict=False):
            if gap is not None:
                self.clock.advance(gap)
            press(*place)

    def middle(self, action):
        return middle_of(self.button(action))

    def roll(self, *rolls, then=()):
        self.dice.will_show(*rolls, *then)
        for _ in rolls:
            self.press("roll")

    def rush(self, *rolls):
        """The same board as `roll` leaves, with only the last roll made by pressing."""
        self.dice.will_show(*rolls[:-1])
        game, _, count = self.page.get_attribute("#moment", "data-stamp").partition(".")
        token = self.page.locator("[name=csrf_token]").first.input_value()
        for number in range(int(count), int(count) + len(rolls) - 1):
            form = {"csrf_token": token, "stamp": f"{game}.{number}"}
            assert self.page.request.post("/roll", form=form, max_redirects=0).status == 303
        self.page.reload()
        self.roll(rolls[-1])

    def hold(self, then=()):
        self.dice.will_show(*then)
        self.press("hold")

    def play_to_the_end(self):
        """With the dice as they fall, holding at 20."""
        while self.button("roll").count():
            at_stake = self.page.get_attribute("[data-seat][aria-current]", "data-turn")
            self.press("hold" if int(at_stake) >= 20 else "roll")

    def expect_seat(self, number, **data):
        for name, value in data.items():
            seat = self.page.locator(f'[data-seat="{number}"]')
            expect(seat).to_have_attribute(f"data-{name}", str(value), timeout=15_000)

    def board_states(self, **names):
        """Plays through every look of the board, naming each."""
        self.start(goal="50", coach="y", **names)
        yield "opening"
        self.roll(5)
        yield "mid-turn"
        self.roll(1)
        yield "bust"
        self.hold()
        yield "coach's regret"
        self.roll(*[6] * 9)
        yield "hold would win"
        self.hold()
        yield "win"

    def crowded_states(self):
        self.start(**SIX_LONG_NAMES | {"seat4": "easy"}, rules="doubles", goal="250")
        yield "six, opening"
        self.rush(*[(5, 6)] * 23)
        self.hold()
        self.press("new")
        yield "six, the way back"
        self.rush(*[(5, 6)] * 10)
        yield "six, mid-turn"
        self.hold()
        yield "six, a Hold to take back"
        self.hold()
        self.roll((2, 3))
        yield "six, emoji rolling"
        self.roll((6, 6), then=[(1, 1)])
        yield "six, two busts"
        for _ in range(2):
            self.hold()
        self.rush(*[(5, 6)] * 10)
        yield "six, a tally between two long numbers"
        self.roll((6, 6))
        yield "six, penalty"

    def other_pages(self):
        """Visits everything but the board. Needs a game of two with some moves in it."""
        for path in (
            "/review",
            "/review?move=2",
            "/review?move=2&before=y",
            "/practice",
            "/practice?answers=h&told=y",
            "/practice?answers=r&told=y",
            "/practice?answers=rhrhr",
            "/practice/more?goal=1",
            "/history",
            "/games",
            "/forget",
            "/rules",
            "/learn",
            "/learn?step=4",
            "/learn/progress",
            "/strategy",
            "/strategy?score=500&hold_at=20",
            "/strategy/experiment?rules=big",
            "/strategy/length",
            "/strategy/duel?guess=y&run=y&games=10",
            f"/strategy/tournament?name1={'W' * 24}",
            "/strategy/start",
            "/teachers",
            "/join",
            "/strategy/duel?strategy1=formula&goal=20",
            "/lesson/4/3",
            "/class",
            "/class/sheet",
            "/nope",
            "/games/1.cut",
            "/roll",
        ):
            self.page.goto(path)
            self.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            yield path
        self.page.goto("/review?move=1")
        self.page.locator("[action$='/practice/play'] button").click()
        self.ready()
        yield "practice game"

    def menu_states(self):
        self.page.goto("/setup")
        yield "setup"
        self.add_player(3, "perfect")
        self.page.click("text=House rules")
        self.page.click("text=A fair start")
        self.page.click("summary:has-text('Link to')")
        self.page.check("[value=doubles]")
        self.page.check("[value=custom]")
        self.page.fill("#name1", " ")
        self.page.fill("#double1", "999")
        self.ready()
        self.button("setup").click()
        self.page.wait_for_selector(".error-summary")
        yield "setup with errors"
