"""The network between a browser and the app."""

import time

from werkzeug.test import run_wsgi_app

_STATIC_ANSWERS = {}
"""Every test has a new browser, which asks for the same twenty files."""


class Link:
    """Notes every POST that gets through. `delay` says how many seconds the next one takes."""

    def __init__(self, app):
        self.app, self.posts, self.delay = app, [], lambda: 0
        self.page_delay, self.strips = 0, None

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.posts.append(environ["PATH_INFO"])
            time.sleep(self.delay())
        else:
            time.sleep(self.page_delay)
        if not environ["PATH_INFO"].startswith("/static/"):

            def start(status, headers):
                return start_response(status, [each for each in headers if each[0] != self.strips])

            return self.app(environ, start)
        key = self.app, environ["PATH_INFO"], environ.get("HTTP_ACCEPT_ENCODING")
        if key not in _STATIC_ANSWERS:
            _STATIC_ANSWERS[key] = run_wsgi_app(self.app, environ, buffered=True)
        body, status, headers = _STATIC_ANSWERS[key]
        start_response(status, headers.to_wsgi_list())
        return body
