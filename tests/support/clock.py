"""Sets the time that the app sees."""

from datetime import datetime
from types import SimpleNamespace

from app.web.http import clock, services


def set_clock(monkeypatch, moment):
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment)
    monkeypatch.setattr(clock, "datetime", SimpleNamespace(now=moment.astimezone))
    monkeypatch.setattr(services, "time", SimpleNamespace(time=moment.timestamp))
