"""Holds each sentence of a text against the statement of when it is true."""

import re
from collections import Counter

from markupsafe import Markup

PLACES = {
    "name": r"([A-Z][a-z]+)",
    "names": r"([A-Z][a-z]+(?:,? (?:and )?[A-Z][a-z]+)+)",
    "n": r"(\d+)",
    "chance": r"[<>]?([\d.]+)%",
    "text": r"([^.]+)",
}
READERS = {"names": re.compile("[A-Z][a-z]+").findall, "n": int, "chance": lambda x: float(x) / 100}


class Claims:
    """Maps sentences, with places such as `{name}`, to functions of the facts and those places."""

    def __init__(self, claims):
        self.claims, self.seen = claims, Counter()
        self.patterns = {each: re.compile(f"{each.format(**PLACES)}( |$)") for each in claims}

    def check(self, text, facts):
        """Fails on a sentence that is false or unknown. Gives the sentences that were found."""
        rest, found = Markup(text).striptags(), []
        while rest:
            matches = ((each, pattern.match(rest)) for each, pattern in self.patterns.items())
            sentence, match = next((each for each in matches if each[1]), (None, None))
            assert match, f"Nothing states when this is true: {rest}"
            places = zip(re.findall(r"{(\w+)}", sentence), match.groups(), strict=False)
            values = [READERS.get(place, str)(value) for place, value in places]
            assert self.claims[sentence](facts, *values), match[0]
            rest, found = rest[match.end() :], [*found, sentence]
        self.seen.update(found)
        return found

    def never_said(self):
        return self.claims.keys() - self.seen.keys()
