"""A page's elements, found by CSS selector. Parsing in Python would double the tests' time."""

from copy import deepcopy
from functools import cache

from cssselect import HTMLTranslator
from lxml import etree

_PARSER = etree.HTMLParser(encoding="utf-8", remove_comments=True)
_TEXT = etree.XPath("string()", smart_strings=False)


@cache
def _finder(selector):
    return etree.XPath(HTMLTranslator().css_to_xpath(selector, "descendant::"))


def parse(html):
    return etree.fromstring(html.encode() or b"<html>", _PARSER)


def _template_around(node):
    return next(node.iterancestors("template"), None)


class Element:
    def __init__(self, node):
        self._node = node

    def __getitem__(self, attribute):
        return self._node.attrib[attribute]

    def __eq__(self, other):
        return str(self) == str(other)

    def __str__(self):
        return etree.tostring(self._node, method="html", encoding=str, with_tail=False)

    __repr__ = __str__

    def get(self, attribute):
        return self._node.get(attribute)

    @property
    def text(self):
        return _TEXT(self._node)

    @property
    def parent(self):
        return Element(self._node.getparent())

    def select(self, selector):
        return list(self._find(selector))

    def select_one(self, selector):
        return next(self._find(selector), None)

    def texts(self, selector):
        return [" ".join(each.text.split()) for each in self.select(selector)]

    def strings(self, outside=None):
        """Each run of text, except in the elements that `outside` selects."""
        if outside is None:
            return self._node.itertext()
        rest = Element(deepcopy(self._node))
        rest.clear(outside)
        return rest.strings()

    def clear(self, selector):
        """Empties these elements, and takes their attributes."""
        for node in _finder(selector)(self._node):
            node.clear(keep_tail=True)

    def patch(self, part):
        """Puts a copy of `part` in the place of the element that has its id."""
        old, new = self.select_one(f"#{part['id']}")._node, deepcopy(part._node)
        new.tail = old.tail
        old.getparent().replace(old, new)

    def _find(self, selector):
        """As in a browser, what a `<template>` holds is found only from within it."""
        home = self._node if self._node.tag == "template" else _template_around(self._node)
        found = _finder(selector)(self._node)
        return (Element(node) for node in found if _template_around(node) is home)
