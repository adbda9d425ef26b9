"""A tournament's address in versions 1 and 2.

Each line was a strategy's key, its target and a name, with spaces between. Version 1 had no number
in front, and an `x` at the end.
"""


def old_entries(text: str) -> list[tuple[str, str]]:
    """The names, each with its strategy in words. Raises `ValueError`."""
    lines = (line.split(" ", 2) for line in text.split("\n"))
    words = {"hold": "{}", "rolls": "{} rolls"}
    return [(name, words[key].format(n) if key in words else key) for key, n, name in lines]
