"""Parses a formula, such as `21 + (rival - me) / 8`, into a tree. It is never run as code.

docs/classroom.md has the grammar. The signs mean what they do in Python.
"""

import re
from typing import NamedTuple

from app.game.messages import Message

MAX_LENGTH = 200
TOTALS = "me", "rival", "goal"
COMPARISONS = "<", "<=", ">", ">=", "==", "!="
FUNCTIONS = {
    "min": range(2, MAX_LENGTH),
    "max": range(2, MAX_LENGTH),
    "abs": range(1, 2),
    "if": range(3, 4),
    "and": range(2, MAX_LENGTH),
    "or": range(2, MAX_LENGTH),
}
"""How many values each takes. The last three are a spreadsheet's way to write those words."""
WORDS = {*TOTALS, *FUNCTIONS, "else", "not"}

_IF, _OR, _AND, _NOT, _COMPARE, _ADD, _MULTIPLY, _SIGN = range(1, 9)
_BINDING = (
    {"if": _IF, "or": _OR, "and": _AND, "+": _ADD, "-": _ADD}
    | dict.fromkeys(COMPARISONS, _COMPARE)
    | dict.fromkeys(("*", "/", "//", "%"), _MULTIPLY)
)
_SPELLINGS = {
    "×": "*",
    "x": "*",
    "·": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    ";": ",",
    "،": ",",
    "؛": ",",
} | {
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "<>": "!=",
    "=": "==",
}
_TOKEN = re.compile(r"(?P<number>\d+\.?\d*|\.\d+)|[^\W\d]+|//|\*\*|[<>=!]=|<>|\S")


class Token(NamedTuple):
    kind: str
    """A word or a sign in its usual spelling, "1" for any number, or empty at the end."""
    text: str
    start: int


class Node(NamedTuple):
    token: Token
    parts: tuple["Node", ...] = ()
    """Those of `if` are the condition and the two values. A comparison is a chain: its first part
    is the leftmost value, and each further part is a sign with the value on its right."""


class FormulaError(ValueError):
    """Says what is wrong, and at which token."""

    def __init__(self, problem: Message, token: Token) -> None:
        super().__init__(problem)
        self.problem, self.token = problem, token


def parse(text: str) -> Node:
    """Raises `FormulaError`."""
    if len(text) > MAX_LENGTH:
        problem = Message("A formula can have at most %(most)s characters.", most=MAX_LENGTH)
        raise FormulaError(problem, Token("", text[MAX_LENGTH:], MAX_LENGTH))
    parser = _Parser(text)
    parser.takes("==")
    tree = parser.expression()
    parser.expect("")
    return tree


def _token(match: re.Match[str]) -> Token:
    kind = "1" if match["number"] else _SPELLINGS.get(match[0].lower(), match[0].lower())
    token = Token(kind, match[0], match.start())
    if kind in {"1", "(", ")", ",", *WORDS, *_BINDING}:
        return token
    if kind == "then":
        problem = Message("Write this as in %(example)s.", example="25 if me < rival else 18")
    elif kind[0].isalpha():
        problem = Message(
            "A formula does not know the word “%(word)s”. The totals are me, rival and goal.",
            word=token.text,
        )
    else:
        problem = Message("A formula does not know the sign “%(sign)s”.", sign=token.text)
    raise FormulaError(problem, token)


class _Parser:
    def __init__(self, text: str) -> None:
        self._ahead = [*map(_token, _TOKEN.finditer(text)), Token("", "", len(text))]

    def takes(self, *kinds: str) -> Token | None:
        return self._ahead.pop(0) if self._ahead[0].kind in kinds else None

    def expect(self, kind: str) -> None:
        found = self._ahead[0]
        if self.takes(kind):
            return
        if found.kind in {"1", "(", *TOTALS, *FUNCTIONS}:
            problem = Message("A sign such as + or * is missing before “%(it)s”.", it=found.text)
        elif found.kind == ",":
            problem = Message("This comma is out of place. Write decimals with a point.")
        elif kind:
            problem = Message("“%(it)s” is missing here.", it=kind)
        else:
            problem = Message("“%(it)s” does not belong here.", it=found.text)
        raise FormulaError(problem, found)

    def expression(self, loosest: int = _IF) -> Node:
        """As much as is held together by signs that bind at least this tightly."""
        left = self._value()
        while (binding := _BINDING.get(self._ahead[0].kind, 0)) >= loosest:
            sign = self._ahead.pop(0)
            right = self.expression(binding + 1)
            if binding == _IF:
                self.expect("else")
                left = Node(sign, (right, left, self.expression()))
            elif binding == _COMPARE:
                links = [Node(sign, (right,))]
                while further := self.takes(*COMPARISONS):
                    links.append(Node(further, (self.expression(_ADD),)))
                left = Node(sign, (left, *links))
            else:
                left = Node(sign, (left, right))
        return left

    def _value(self) -> Node:
        if token := self.takes("1", *TOTALS):
            return Node(token)
        if token := self.takes("+", "-", "not"):
            return Node(token, (self.expression(_NOT if token.kind == "not" else _SIGN),))
        if token := self.takes(*FUNCTIONS):
            return self._call(token)
        if self.takes("("):
            inner = self.expression()
            self.expect(")")
            return inner
        raise FormulaError(Message("A number or a total is missing here."), self._ahead[0])

    def _call(self, name: Token) -> Node:
        parts: list[Node] = []
        while self.takes("," if parts else "("):
            parts.append(self.expression())
        if parts:
            self.expect(")")
        if len(parts) in FUNCTIONS[name.kind]:
            return Node(name, tuple(parts))
        values = {"abs": "rival - me", "if": "me < rival, 25, 18"}.get(name.kind, "me, rival")
        example = f"{name.text}({values})"
        raise FormulaError(Message("Write this as in %(example)s.", example=example), name)
