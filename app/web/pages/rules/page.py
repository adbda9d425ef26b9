"""Renders the rules of a game that is being played."""

from flask import render_template

from app.web.pages.rules.view import rulebook
from app.web.play.venue import Venue


def render_rules(venue: Venue) -> str:
    book = rulebook(venue.game.setup.choice, venue.game.setup.own_dice)
    return render_template("pages/rules/rules.html", home=venue.home, book=book)
