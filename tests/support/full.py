"""Fills a browser's cookies, with the largest names that people really have."""


def long_name(draw):
    return "".join(chr(draw.randrange(0x4E00, 0x9FA0)) for _ in range(24))


def long_names(draw):
    """The menu's fields for six people."""
    seats = {f"seat{number}": "human" for number in range(1, 7)}
    return seats | {f"name{number}": long_name(draw) for number in range(1, 7)}


def fill_with_games(player, people):
    """The list of earlier games is full afterwards."""
    player.start(**people, goal="20", start1="19")
    for _ in range(20):
        player.score(2)
        player.press("/new")
