import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from app.game.rules import Bust, Gain
from app.game.variants import VARIANTS, Variant

ROOT = Path(__file__).parents[2]


def sevens(roll, _):
    return Bust() if sum(roll) == 7 else Gain(sum(roll))


@pytest.mark.parametrize(
    ("key", "dice", "outcome", "reason"),
    [
        ("unfit", 3, sevens, "one or two dice"),
        ("unfit", 0, sevens, "one or two dice"),
        *((key, 2, sevens, "no spaces") for key in ("lucky sevens", "a\tb", "a\n", "")),
        ("unfit", 1, sevens, "at least one of each"),
        ("unfit", 1, lambda roll, _: Bust(), "at least one of each"),
        ("unfit", 1, lambda roll, _: Bust() if 6 in roll else Gain(roll[0] - 1), "above zero"),
        ("unfit", 1, lambda roll, _: Bust() if 6 in roll else Gain(0.5), "whole number"),
        ("unfit", 1, lambda roll, _: Bust(-5) if 6 in roll else Gain(1), "zero or more"),
        ("unfit", 2, lambda roll, choice: sevens(roll[choice.single1 :], choice), "one of each"),
    ],
)
def test_a_rule_set_that_cannot_be_played_or_stored_is_refused(key, dice, outcome, reason):
    variant = Variant("Sevens", "", dice, outcome)
    for register in (
        VARIANTS.__setitem__,
        VARIANTS.setdefault,
        lambda *pair: VARIANTS.update([pair]),
    ):
        with pytest.raises(ValueError, match=reason):
            register(key, variant)
    assert key not in VARIANTS


def test_a_new_rule_set_is_offered_explained_and_played(player):
    with patch.dict(VARIANTS, sevens=Variant("Sevens", "A seven busts.", 2, sevens)):
        assert "Sevens A seven busts." in player.open().words("#rules")
        player.start(rules="sevens", coach="y")
        assert "Ada loses 2 from this turn" in player.roll((1, 1), (3, 4)).words(".stage")
        assert "1 and 6, 2 and 5, or 3 and 4 is a bust" in player.open("/rules").words()


BOLD = """STRATEGIES = {
    "bold": Entry(
        Message("Bold"),
        Message("%(title)s holds at 30.", title="Bold"),
        lambda at: at.turn_total >= 30,
        Computer(Message("Computer: bold"), Message("Bold Pig")),
    ),
"""
TRY_BOLD = """
from app import create_app
from tests.support.dice import ScriptedDice
from tests.support.player import Player

player = Player(create_app({"SECRET_KEY": "key", "DICE": ScriptedDice()}))
print(player.open().words("#seat3"))
player.start(seat2="bold", name2="")
print(player.hold(then=[6] * 5).words(".stage"))
print(player.open("/strategy/duel", goal=50, strategy1="bold", target2=30).words("main"))
"""


def test_one_new_entry_is_both_a_seat_and_a_strategy_in_the_lab(tmp_path):
    for folder in ("app", "templates", "static", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests" / "__init__.py").touch()
    listing = tmp_path / "app" / "game" / "strategies.py"
    listing.write_text(listing.read_text().replace("STRATEGIES = {\n", BOLD))
    shown = subprocess.check_output([sys.executable, "-c", TRY_BOLD], cwd=tmp_path, text=True)
    assert "Computer: bold" in shown
    assert "Bold Pig holds 30, for a total of 30." in shown
    assert "Bold holds at 30." in shown
    assert "“Bold” and “Hold at 30” are evenly matched" in shown
