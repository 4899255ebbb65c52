"""Safari's engine, as WebKitGTK has it, driven by Selenium on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.processes import free_port

SITE = "http://hall.test"


class WebKitPhone:
    """Selenium does not wait for anything, and a live page replaces what it has found."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, path):
        self.driver.get(SITE + path)

    def tap(self, words):
        control = f"//*[self::button or self::label or self::a][normalize-space()='{words}']"
        self._until(lambda: self._shown(By.XPATH, control).click() or True, f"to tap {words}")

    def type(self, name, text):
        self._until(lambda: self._shown(By.NAME, name).send_keys(text) or True, f"the box {name}")

    def sees(self, words):
        return self._until(lambda: words in self._words(), f"“{words}”")

    def _words(self):
        return " ".join(self.driver.execute_script("return document.body.innerText").split())

    def _shown(self, kind, value):
        is_settling = self.driver.find_elements(By.CSS_SELECTOR, ".tap-shield, .settling")
        found = [] if is_settling else self.driver.find_elements(kind, value)
        return next(each for each in found if each.is_displayed())

    def _until(self, attempt, what):
        waiting = WebDriverWait(self.driver, 30, 0.1, (WebDriverException, StopIteration))
        return waiting.until(lambda _: attempt(), f"Waited for {what}")


@contextmanager
def webkit_phone(port):
    """The test's own server is its proxy, which is how it comes to know that as hall.test."""
    program = shutil.which("WebKitWebDriver")
    if not (program and shutil.which("Xvfb")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Install Debian's webkit2gtk-driver and xvfb.")
    options = webdriver.WebKitGTKOptions()
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}"})
    with virtual_screen() as display:
        without_a_gpu = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = Service(program, port=free_port(), env=os.environ | without_a_gpu)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(450, 900)
            yield WebKitPhone(driver)


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
