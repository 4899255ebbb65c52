"""The deployment files. No container is run: they are validated, and their commands are."""

import re
import shlex
import ssl
import subprocess
from contextlib import ExitStack
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

import pytest
import yaml

from tests.nights import PASSWORD
from tests.processes import ROOT, free_port
from tests.services import eventually, program
from tests.sites import COMPOSE, INSTALLED, Site, as_installed

DEPLOY = ROOT / "deploy"
UNITS = {
    name: DEPLOY / "systemd" / f"skunkline-{name}.service" for name in ("web", "worker", "beat")
}


def command_of(service):
    return as_installed(COMPOSE["services"][service]["command"])


def test_compose_accepts_its_file_and_insists_on_the_two_settings():
    command = [program("docker-compose"), "--file", DEPLOY / "compose.yaml", "config"]
    settings = {"SKUNKLINE_URL": "https://cribbage.example.org", "POSTGRES_PASSWORD": "secret"}

    refused = subprocess.run(command, env={}, capture_output=True, text=True, check=False)
    accepted = subprocess.run(command, env=settings, capture_output=True, text=True, check=True)

    assert "Set it to" in refused.stderr
    services = yaml.safe_load(accepted.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_compose_passes_on_the_optional_settings_and_the_disk_for_backups():
    command = [program("docker-compose"), "--file", DEPLOY / "compose.yaml", "config"]
    needed = {"SKUNKLINE_URL": "https://cribbage.example.org", "POSTGRES_PASSWORD": "secret"}
    optional = {
        "SKUNKLINE_BACKUPS": "/mnt/spare",
        "SKUNKLINE_HOSTS": "crib.test",
        "SKUNKLINE_SECRET_KEY": "k",
    }

    services = yaml.safe_load(subprocess.check_output(command, env=needed | optional))["services"]

    for name in ("migrate", "web", "worker", "beat"):
        assert optional.items() <= services[name]["environment"].items()
        assert "/mnt/spare:/mnt/spare:rw" in services[name]["volumes"]


def test_systemd_accepts_its_units(tmp_path):
    for unit in UNITS.values():
        moved = unit.read_text().replace("/opt/skunkline/bin", str(INSTALLED))
        (tmp_path / unit.name).write_text(moved)

    command = [program("systemd-analyze"), "verify", *tmp_path.iterdir()]
    verdict = subprocess.run(command, capture_output=True, text=True, check=False)

    assert (verdict.returncode, "skunkline" in verdict.stderr) == (0, False), verdict.stderr


def test_the_units_and_the_image_run_the_very_commands_that_compose_does():
    for name, unit in UNITS.items():
        assert as_installed(re.search(r"ExecStart=(.*)", unit.read_text())[1]) == command_of(name)
    before_web = re.search(r"ExecStartPre=(.*)", UNITS["web"].read_text())[1]
    assert as_installed(before_web) == command_of("migrate")
    default = yaml.safe_load(re.search(r"CMD (.*)", (DEPLOY / "Dockerfile").read_text())[1])
    assert as_installed(shlex.join(default)) == command_of("web")


class Visitor:
    """Trusts only the certificate authority that the test's own proxy made for itself."""

    def __init__(self, authority):
        self.cookies = CookieJar()
        secure = HTTPSHandler(context=ssl.create_default_context(cafile=authority))
        self.opener = build_opener(ProxyHandler({}), secure, HTTPCookieProcessor(self.cookies))

    def get(self, url):
        return self.opener.open(url, timeout=30)

    def submit(self, url, origin, **answers):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.get(url).read().decode())[1]
        body = urlencode({"csrfmiddlewaretoken": token, **answers}).encode()
        return self.get(Request(url, body, {"Origin": origin}))


def test_the_whole_stack_serves_over_tls_and_logs_no_key(tmp_path, postgres, redis):
    address = f"https://localhost:{free_port()}"
    urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    site = Site(tmp_path, SKUNKLINE_URL=address, **urls).prepare()
    link = site.run("setup_link")

    with ExitStack() as stack:
        started = (site.web(), site.service("worker"), site.service("beat"), site.proxy())
        web, _, _, proxy = map(stack.enter_context, started)
        visitor = eventually(lambda: Visitor(site.root_certificate))
        eventually(lambda: b'"status": "ok"' in visitor.get(f"{address}/healthz").read())
        answers = {"club_name": "Peggers", "scheme": "acc", "username": "al", "password": PASSWORD}
        page = visitor.submit(link, address, **answers)

        assert "Peggers" in page.read().decode()
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert page.headers["Referrer-Policy"] == "strict-origin"
        assert {cookie.secure for cookie in visitor.cookies} == {True}
        assert site.request("GET", "/").status == 301

        postgres.kill()
        with pytest.raises(HTTPError, match="503"):
            visitor.get(link)
        postgres.start()
        web.kill()
        with pytest.raises(HTTPError, match="502"):
            visitor.get(link)
        eventually(lambda: "/setup/[key]/" in proxy.output)

    assert "/setup/[key]/" in web.output
    assert not [log for log in tmp_path.glob("*.log") if link.split("/")[-2] in log.read_text()]
