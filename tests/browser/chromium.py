"""Finding Chromium, and opening screens in it."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.nights import PASSWORD

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [
    "--host-resolver-rules=MAP hall.test 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",
]


@contextmanager
def launched():
    candidates = [os.environ.get("SKUNKLINE_CHROMIUM", ""), *PROGRAMS]
    program = next(filter(None, map(shutil.which, candidates)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on the PATH. Install it, or set SKUNKLINE_CHROMIUM to a Chrome.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


class Screens:
    """Each screen is a device. Script errors, server errors and blocked content are collected."""

    def __init__(self, browser, port):
        self.browser = browser
        self.address = f"http://hall.test:{port}"
        self.contexts = []
        self.faults = []

    def open(self, device, **options):
        context = self.browser.new_context(base_url=self.address, **device, **options)
        self.contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self.note_policy_violation)
        page.on("response", self.note_server_error)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def signed_in(self, device, username="director", **options):
        page = self.open(device, **options)
        page.goto("/sign-in/")
        page.get_by_label("Username").fill(username)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url("**/clubs/**")
        return page

    def joined(self, night, name, device=PHONE, **options):
        page = self.open(device, **options)
        page.goto(night.room_link)
        page.get_by_role("button", name=name, exact=True).click()
        page.wait_for_url("**/play/")
        return page

    def note_server_error(self, response):
        if response.status >= 500:
            self.faults.append(f"{response.status} from {response.url}")

    def note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()
