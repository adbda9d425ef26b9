"""Presses at random moments over a link with random delays, judged by what a player could see."""

import csv
import random

import pytest

pytestmark = pytest.mark.stopped_clock

PRESSES = 50
WATCH = """() => {
    const log = window.log = [];
    const note = (what, value) => log.push([performance.now(), what, value]);
    const actionOf = (target) => target.closest("form")?.dataset.action;
    addEventListener("click", ({target}) => note("press", actionOf(target)), true);
    const send = fetch;
    window.fetch = (address, request) => {
        note("sent", address.split("/").at(-1));
        return send(address, request).finally(() => note("answered"));
    };
    let status;
    const look = () => {
        const now = document.querySelector("h1").textContent.trim();
        if (now !== status) note("status", status = now);
    };
    look();
    const changes = {subtree: true, characterData: true, childList: true};
    new MutationObserver(look).observe(document.body, changes);
}"""


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_monkey_makes_only_the_moves_that_the_rules_allow(open_tab, seed):
    draw, lag = random.Random(seed), random.Random(-seed)
    tab = open_tab(360, 640, reduced_motion="no-preference", has_touch=True)
    tab.start(seat2="easy" if seed < 3 else "empty", seat3="human", name3="Cy", goal="250")
    tab.dice.will_show(*draw.choices(range(1, 7), k=500))
    tab.clock.delay_answers(*lag.choices([0, 0, 50, 300, 900], k=PRESSES))
    tab.ready()
    tab.page.evaluate(WATCH)
    for _ in range(PRESSES):
        action = draw.choice(["roll", "roll", "hold"])
        draw.choice([tab.click, tab.tap, lambda name: tab.page.keyboard.press(name[0])])(action)
        tab.clock.advance(draw.choice([0, 100, 250, 400, 600, 1000, 1000, 1200]))
    tab.ready()

    meant = moves_allowed(tab.page.evaluate("log"))
    rows = csv.DictReader(tab.page.request.get("/review/moves.csv").text().splitlines())
    assert [(row["player"], row["action"]) for row in rows if row["player"] != "Bo"] == meant
    assert 5 < len(meant) < PRESSES - 5


def moves_allowed(log):
    """Who made each move that was sent. Fails on one that a rule forbids, or on a lost press."""
    moves, out, status = [], False, ""
    last_move = changed = answered = -1e9
    for (time, what, value), (_, following, sent) in zip(log, [*log[1:], (0, "", "")], strict=True):
        if what == "press":
            human = status in {"Ada’s turn", "Cy’s turn"}
            if following == "sent":
                assert (sent, out, human) == (value, False, True)
                assert time - last_move >= 350
                assert time - changed >= 650
                moves.append((status.partition("’")[0], sent))
            elif human and not out and time - answered > 100:
                assert time - last_move < 400 or time - changed < 750, "A fair press was lost."
            last_move = time if following == "sent" else last_move
        elif what == "status":
            changed, status = (time if status else changed), value
        else:
            out, answered = what == "sent", time
    assert len(moves) == sum(what == "sent" for _, what, _ in log), "A press was queued."
    return moves
