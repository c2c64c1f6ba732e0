"""A strict Slack on loopback: the Web API, uploads, Socket Mode and signed HTTP delivery."""

from tests.fakes.slack.server import FakeSlack
from tests.fakes.slack.thread import eventually
from tests.fakes.slack.workspace import BOT, MANIFEST, Fault, buttons, shown

__all__ = ["BOT", "MANIFEST", "FakeSlack", "Fault", "buttons", "eventually", "shown"]
