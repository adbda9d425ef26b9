"""The code with which pupils join a class."""

import re
import secrets
import unicodedata

SIGNS = "CDFHJKMNPRTWX3479"
"""None looks like another, and with no vowels they spell no words."""
LENGTH = 6


def fresh_code() -> str:
    return "".join(secrets.choice(SIGNS) for _ in range(LENGTH))


def code_in(typed: str) -> str:
    """In any case, spacing or digits, and alone or at the end of its address."""
    last = unicodedata.normalize("NFKC", typed).strip("/ ").rpartition("/")[2].upper()
    return "".join(str(unicodedata.digit(each, each)) for each in re.sub(r"[\W_]", "", last))


def is_a_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(SIGNS)
