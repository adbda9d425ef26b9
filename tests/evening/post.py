"""Games played apart. Each action is done in the app, and in the oracle's book."""

from typing import NamedTuple
from urllib.parse import urlsplit

from tests.evening.chairs import Menu
from tests.evening.oracle import COMPUTER, Sheet


class Letter(NamedTuple):
    address: str
    sheet: Sheet
    names: dict


def start(family, house):
    """With whoever is at the table, and a newcomer if there is room."""
    menu = Menu(family.open("/setup").menu_fields(), family.book, False, house)
    menu.edit("add", 0, "new", 0)
    starts = menu.head_starts
    family.send("/setup", menu.fields | {"apart": "y", "first": "player1"})
    page = family.make_room()
    if page.hidden_fields("/play/keep"):
        family.press("/play/keep")
    sheet = Sheet([*starts], starts, dict(starts), next(iter(starts)), False, house)
    return _after_a_press(family, sheet, dict(zip(starts, page.names, strict=True)))


def read(family, letter, follows_it):
    """Opens the link as a browser with the script does. Gives the game as it then stands."""
    family.open(letter.address)
    known, page = family.book.letters.get(letter.sheet.number), family.make_room()
    sheet = letter.sheet
    if known and sheet.is_start_of(known):
        sheet = known
    elif known and not known.is_start_of(sheet):
        assert page.words("h1") == "This game went two ways"
        family.press("/play/choose", version="link" if follows_it else "here")
        others = family.book.put_aside
        theirs = next((each for each in reversed(others) if sheet.is_start_of(each)), sheet)
        sheet, other = (theirs, known) if follows_it else (known, theirs)
        others[:] = [x for x in others if not (x.is_start_of(other) or x.is_start_of(sheet))] + [
            other
        ]
    elif page.hidden_fields("/play/keep"):
        family.press("/play/keep")
    return _after_a_press(family, sheet.copy(), letter.names)


def move(family, letter, face):
    """The board of `letter` is open. No face means Hold."""
    sheet = letter.sheet.copy()
    if family.page.hidden_fields("/play/here"):
        family.press("/play/here")
    faces = family.thrown(face, sheet) if face else ()
    is_entered = sheet.house.dice == "own"
    family.dice.will_show(*[faces] if faces and not is_entered else [])
    family.press("/roll" if face else "/hold", **dict(zip(("die1", "die2"), faces, strict=False)))
    sheet.roll(faces) if face else sheet.hold()
    has_passed = not face or face == 1
    assert bool(family.page.select("a[data-send]")) == has_passed
    return _after_a_press(family, sheet, letter.names)


def _after_a_press(family, sheet, names):
    book, page = family.book, family.page
    sheet.let_the_computer_play(family.thrown(family.dice.otherwise, sheet), family.level)
    assert page.totals == [sheet.totals[player] for player in sheet.seats]
    assert (page.active or page.winner) == sheet.seats.index(sheet.up) + 1
    known, book.letters[sheet.number] = book.letters.get(sheet.number), sheet
    address = urlsplit(page.select_one("main")["data-home"]).path
    if sheet.winner and not (known and sheet.is_start_of(known)):
        _count(family, sheet.copy(), names)
    return Letter(address, sheet.copy(), names)


def _count(family, sheet, names):
    book = family.book
    if any(sheet.is_start_of(each) for each in book.drawer):
        return
    if sheet.number not in book.results:
        book.results[sheet.number], sheet.scored = sheet.winner, True
        if family.before:
            family.before.results[sheet.number] = sheet.winner
    book.put_away(sheet)
    # Where the link and this browser name a player differently, either name may be the later.
    newest = family.open(family.real_rows()[0].select_one("a[data-game]")["href"] + "?move=0")
    for player, name in zip(sheet.seats, newest.names, strict=True):
        if player != COMPUTER:
            book.names.setdefault(player, names[player])
            book.names[player] = name if name == names[player] else book.names[player]
