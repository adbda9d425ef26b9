"""What a phone needs to put the game on its home screen."""

from flask import Blueprint, Response, jsonify, url_for

from app.web.text.words import _

PAGE_COLOUR = "#fdf1e4"
ICON_SIZES = 192, 512

blueprint = Blueprint("manifest", __name__)


@blueprint.get("/manifest.webmanifest")
def show() -> Response:
    response = jsonify(
        name=_("Pig"),
        description=_("Roll as often as you dare, and hold before you bust."),
        start_url=url_for("board.show"),
        scope=url_for("board.show"),
        display="standalone",
        background_color=PAGE_COLOUR,
        theme_color=PAGE_COLOUR,
        icons=[
            {
                "src": url_for("static", filename=f"img/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    )
    response.mimetype = "application/manifest+json"
    return response
