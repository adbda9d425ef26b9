"""What every template can use."""

from functools import lru_cache

from flask import Flask, request
from jinja2.runtime import Macro

from app.web.views import numbers


def init_app(app: Flask, assets_path: str) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(numbers.FILTERS, remembered=_remembered)

    @lru_cache(maxsize=8)
    def addresses(script_root: str) -> dict[str, object]:
        """Built once, as the board alone links to ten pages: `links["pages.rules"]`."""
        # Not `url_for`, which fails on the error page for a malformed Host header.
        fixed = (rule for rule in app.url_map.iter_rules() if not rule.arguments)
        links = {rule.endpoint: script_root + rule.rule for rule in fixed}
        return {"assets": script_root + assets_path, "links": links}

    app.context_processor(lambda: addresses(request.script_root))


@lru_cache(maxsize=2048)
def _remembered(macro: Macro, *values: object) -> str:
    """`macro|remembered(a, b)` is `macro(a, b)`, rendered once for as long as it is in use.

    Most of the board is the same as on the move before. The macro must use nothing but its values.
    """
    return macro(*values)
