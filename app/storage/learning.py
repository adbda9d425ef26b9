"""The text in `pig_learning`.

It is the version, each rule's results, and the latest sets, with dots between. Results are the bits
of a number in hex, after a leading 1. A set is its key and its answers, as in `3fa9c1-rhr`.
"""

import re

from app.evening.learning import KEPT_RESULTS, KEPT_SETS, Learning
from app.game.thumb import Rule

VERSION = "1"
_TEXT = re.compile(rf"{VERSION}((?:\.[0-9a-f]{{1,11}}){{3}})((?:\.[0-9a-f]{{6}}-[rh]{{1,12}})*)")


def write_learning(learning: Learning) -> str:
    bits = ("".join(str(int(each)) for each in learning.results.get(rule, ())) for rule in Rule)
    sets = (f"{key}-{answers}" for key, answers in learning.answers.items())
    return ".".join([VERSION, *(f"{int(f'1{each}', 2):x}" for each in bits), *sets])


def read_learning(text: str) -> Learning:
    """A damaged one is a fresh start."""
    if not (match := _TEXT.fullmatch(text)):
        return Learning()
    numbers, sets = (each.split(".")[1:] for each in match.groups())
    bits = (f"{int(each, 16):b}"[1:][-KEPT_RESULTS:] for each in numbers)
    return Learning(
        {rule: tuple(bit == "1" for bit in each) for rule, each in zip(Rule, bits, strict=True)},
        {each[:6]: each[7:] for each in sets[-KEPT_SETS:]},
    )
