"""The network between a browser and the app."""

import time


class Link:
    """Notes every POST that gets through. `delay` says how many seconds the next one takes."""

    def __init__(self, app):
        self.app, self.posts, self.delay = app, [], lambda: 0
        self.page_delay = 0

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.posts.append(environ["PATH_INFO"])
            time.sleep(self.delay())
        else:
            time.sleep(self.page_delay)
        return self.app(environ, start_response)
