"""One reply from the site, as the person who asked for it sees it."""

from functools import cached_property

from bs4 import BeautifulSoup
from django.contrib import messages

from tests.explorer.controls import buttons_in, links_in, resolved, words_in


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.url = response.wsgi_request.get_full_path()
        self.route = resolved(self.url).url_name
        is_text = response.get("Content-Type", "").startswith("text/") and not response.streaming
        self.source = response.content.decode() if is_text else ""

    @cached_property
    def soup(self):
        is_html = self.response.get("Content-Type", "").startswith("text/html")
        soup = BeautifulSoup(self.source if is_html else "", "html.parser")
        for template in soup.find_all("template"):
            template.extract()
        return soup

    @cached_property
    def links(self):
        return list(links_in(self.soup, self.url))

    @cached_property
    def buttons(self):
        return list(buttons_in(self.soup, self.url))

    def button_named(self, name):
        return next((button for button in self.buttons if button.name == name), None)

    @property
    def is_broken(self):
        return self.status >= 500

    @cached_property
    def refusal(self):
        """Why the site said no, if it did."""
        for message in messages.get_messages(self.response.wsgi_request):
            if message.level == messages.ERROR:
                return str(message)
        if not 400 <= self.status < 500:
            return None
        reason = self.soup.select_one(".errorlist, .note.error[role], .lead")
        return f"{self.status}: {words_in(reason) if reason else self.response.reason_phrase}"

    @property
    def went_through(self):
        return not (self.is_broken or self.refusal)

    @property
    def is_preview(self):
        """One that has only a refusal to show still asks its question."""
        return 'class="consequences' in self.source or 'name="room_round"' in self.source

    @property
    def consequences(self):
        return [words_in(item) for item in self.soup.select("ul.consequences li")]
