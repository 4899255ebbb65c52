"""What players send from their phones, as phone.js and pegboard.js do."""

from dataclasses import dataclass

from tests.benchmarks.load import Browser
from tests.benchmarks.screens import Screen


@dataclass
class Write:
    match: int
    path: str
    fields: dict
    cookies: dict
    shown_on: list[list]
    """The ``changes`` of the screens that should show it."""
    sender: Screen | None = None
    """It refreshes itself at once."""

    def read_version(self, site):
        self.fields["version"] = site.get(f"matches/{self.match}/games/1/")["version"]

    async def send(self, port):
        browser = self.sender.browser if self.sender else Browser(port, **self.cookies)
        reply = await browser.post(self.path, self.fields)
        assert reply.status == 200, reply.status
