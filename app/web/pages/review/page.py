"""Renders a game's review, its replay and its history."""

from typing import NamedTuple

from flask import render_template, request, url_for

from app.evening import actions
from app.evening.evening import Evening
from app.evening.game import Game
from app.evening.link import Link, as_known, link_to
from app.storage.links import write_link
from app.web.components.home import MAIN, Home
from app.web.components.links import rule_fields
from app.web.http import origin, services, session, visit
from app.web.http.links import move_in
from app.web.pages.review.replay import replay_at
from app.web.pages.review.report import report_of
from app.web.play import practice
from app.web.play.apart import home_of
from app.web.play.venue import Venue

THUMB_SECONDS = 3
"""How long a review waits for the rule of thumb."""


class Whereabouts(NamedTuple):
    """What a reviewed game is to this browser."""

    home: Home
    is_known: bool
    can_carry_on: bool
    """Whether it can be put on the board or, if it is over, have its result kept."""
    displaces: bool
    """Whether carrying it on would take the place of a game in which someone has moved."""


def render_review(
    evening: Evening, link: Link, token: str, is_running: bool, shows_turns: bool = False
) -> str:
    game, address = link.game, url_for("review.show", token=token)
    here = _whereabouts(evening, link)
    thumb = services.work().thumb(game.setup.rules.odds, THUMB_SECONDS)
    with visit.reviewing(game) as (judged, table):
        return render_template(
            "pages/review/review.html",
            home=here.home,
            report=report_of(game, judged, table, thumb, address),
            rule_fields=rule_fields(game.setup.choice),
            shared=not here.is_known,
            token=token,
            address=address,
            share_url=origin.public_origin() + address,
            can_carry_on=here.can_carry_on and not is_running,
            running=evening.game,
            displaces=here.displaces,
            shows_turns=shows_turns,
        )


def _whereabouts(evening: Evening, link: Link) -> Whereabouts:
    if kept := next((x for x in session.load_mailbag() if x.game.id == link.game.id), None):
        return Whereabouts(home_of(kept.letter), is_known=True, can_carry_on=False, displaces=False)
    game, running = as_known(evening, link).game, evening.game
    practice_ids = [each.id for each in evening.kept_practice()]
    is_harmless = not running or running.is_untouched or running is actions.furthest(evening, game)
    has_this_ending = any(map(game.leads_to, evening.versions_of(game.id)))
    return Whereabouts(
        home=practice.HOME if game.id in practice_ids[:1] else MAIN,
        is_known=game.id in practice_ids or bool(evening.versions_of(game.id)),
        can_carry_on=not (game.is_over and (game.practice_from or has_this_ending)),
        displaces=not (is_harmless or game.practice_from or game.is_over),
    )


def render_replay(evening: Evening, game: Game, token: str) -> str:
    number = move_in(game, request.args["move"])
    before = request.args.get("before", "").startswith("y") and number > game.folded
    return render_template(
        "pages/review/replay.html",
        replay=replay_at(game, services.table_of(game), number - before),
        before=before,
        went_back="back" in request.args,
        token=token,
        address=url_for("review.show", token=token),
        running=evening.game,
    )


def render_history(venue: Venue) -> str:
    """The review of a board's game, open at its list of turns."""
    evening = session.load_evening()
    link = link_to(evening, venue.game)
    return render_review(evening, link, write_link(link), is_running=True, shows_turns=True)
