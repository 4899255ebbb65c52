"""The whole product, as real processes on loopback."""

import json
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path

import yaml

from tests.processes import MANAGE, ROOT, environment, free_port
from tests.services import Process, program

COMPOSE = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())
INSTALLED = Path(sys.executable).parent
SIGN_IN = """
from django.contrib.auth.models import User
from django.test import Client

client = Client()
client.force_login(User.objects.get(username="director"))
print(client.session.session_key)
"""


def as_installed(command):
    """A command from a deployment file, with its program taken from this environment."""
    program, *arguments = shlex.split(command)
    return [INSTALLED / Path(program).name, *arguments]


@dataclass
class Reply:
    status: int
    headers: Message
    text: str

    @property
    def data(self):
        return json.loads(self.text)


class Server(Process):
    def __init__(self, site, command):
        super().__init__(command, site.folder / "web.log", **site.options)
        self.site = site

    def is_ready(self):
        return self.site.request("GET", "/healthz").status == 200


class Site:
    """Given a database's address it runs as the Compose file does, and otherwise as a laptop."""

    def __init__(self, folder, **settings):
        self.folder, self.home, self.port = folder, folder / "home", free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.settings = {"SKUNKLINE_BIND": f"127.0.0.1:{self.port}", **settings}
        self.token = None

    @property
    def is_hosted(self):
        return "DATABASE_URL" in self.settings

    @property
    def options(self):
        return {"env": environment(self.home) | self.settings, "cwd": self.folder}

    def try_command(self, command, seconds=300):
        parts = [str(part) for part in command]
        options = {"capture_output": True, "text": True, "timeout": seconds, **self.options}
        return subprocess.run(parts, check=False, **options)

    def run(self, *arguments):
        done = self.try_command([*MANAGE, *arguments])
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def prepare(self):
        if self.is_hosted:
            done = self.try_command(as_installed(COMPOSE["services"]["migrate"]["command"]))
            assert done.returncode == 0, done.stderr
        self.token = self.run("token", "director")
        return self

    def copy_to(self, folder, **settings):
        copy = Site(folder, **settings)
        shutil.copytree(self.home, copy.home)
        copy.token = self.token
        return copy

    def session(self):
        """The key of one in which the director is signed in."""
        return self.run("shell", "--no-imports", "--command", SIGN_IN)

    def web(self):
        if self.is_hosted:
            return Server(self, as_installed(COMPOSE["services"]["web"]["command"]))
        return Server(self, [*MANAGE, "serve", "--host", "127.0.0.1", "--port", self.port])

    def service(self, name):
        command = as_installed(COMPOSE["services"][name]["command"])
        return Process(command, self.folder / f"{name}.log", **self.options)

    def proxy(self):
        """For localhost, Caddy signs a certificate with its own ``root_certificate``."""
        command = COMPOSE["services"]["proxy"]["command"]
        name, *arguments = shlex.split(command)
        arguments = [each.replace("/etc/caddy", str(ROOT / "deploy")) for each in arguments]
        folders = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        settings = self.settings | folders | {"SKUNKLINE_HTTP_PORT": str(free_port())}
        return Process([program(name), *arguments], self.folder / "proxy.log", env=settings)

    @property
    def root_certificate(self):
        return self.folder / "caddy/pki/authorities/local/root.crt"

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read().decode())
        finally:
            connection.close()

    def api(self, method, path, body=None, **headers):
        usual = {"Authorization": f"Token {self.token}", "Content-Type": "application/json"}
        return self.request(method, f"/api/v1/{path}", json.dumps(body or {}), usual | headers)

    def get(self, path):
        return self.request(
            "GET", f"/api/v1/{path}", None, {"Authorization": f"Token {self.token}"}
        ).data

    def everything_in(self, path):
        page = self.get(path)
        later = page["next"] and self.everything_in(page["next"].partition("/api/v1/")[2])
        return page["results"] + (later or [])

    def health(self):
        return self.request("GET", "/healthz").data

    def drawn_event(self, entrants, **stage):
        """Gives its slug. The players are named by their seeds."""
        made = self.api("POST", "events/", {"name": "Night", "stages": [stage]})
        assert made.status == 201, made.text
        slug = made.data["slug"]
        for seed in range(1, entrants + 1):
            player = self.api("POST", "players/", {"name": f"{slug} {seed}"}).data["id"]
            self.api("POST", f"events/{slug}/entries/", {"players": [player], "seed": seed})
        assert self.api("POST", f"events/{slug}/draw/").status == 200
        return slug

    def matches(self, slug, status=""):
        return self.everything_in(f"events/{slug}/matches/?status={status}")

    def player_key(self, name):
        (player,) = [each for each in self.everything_in("players/") if each["name"] == name]
        return self.get(f"players/{player['id']}/link/")["key"]
