"""What both web servers must do with real sockets: the laptop's, and the hosted one."""

import gzip
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from random import Random

from django.conf import settings
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from tests.processes import ROOT

MEGABYTE = 1024 * 1024
CSRF_TOKEN = "a" * 32


def poll(site, path, etag="", key=""):
    cookie = f"{settings.PLAYER_COOKIE_NAME}={key}"
    return site.request("GET", path, None, {"X-Poll": "1", "If-None-Match": etag, "Cookie": cookie})


@contextmanager
def half_sent(site, head, start):
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as phone:
        phone.sendall(f"{head}\r\nHost: 127.0.0.1\r\n\r\n{start}".encode())
        yield phone


def fetch(site, path, **headers):
    """The status, and the body as bytes."""
    connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as reply:
        return reply.status, reply.read()


def as_owner(site):
    cookies = f"{settings.SESSION_COOKIE_NAME}={site.session()}; csrftoken={CSRF_TOKEN}"
    return {"Cookie": cookies, "X-CSRFToken": CSRF_TOKEN}


def test_phones_that_poll_together_each_get_their_own_answer(site):
    with site.web(), ThreadPoolExecutor(12) as hall:
        slug = site.drawn_event(8, format="rotation", games=3)
        own_page, standings = f"/events/{slug}/play/", f"/events/{slug}/"
        keys = {f"{slug} {seed}": site.player_key(f"{slug} {seed}") for seed in range(1, 9)}
        phones = {name: (own_page, key) for name, key in keys.items()}
        phones |= {"follower": (standings, ""), "stranger": (own_page, "0" * 32)}
        etags = {name: poll(site, own_page, key=key).headers["ETag"] for name, key in keys.items()}
        etags["follower"] = poll(site, standings).headers["ETag"]
        etags["stranger"] = etags[f"{slug} 1"]

        def status_for(name):
            path, key = phones[name]
            reply = poll(site, path, etags[name], key)
            etags[name] = reply.headers.get("ETag", etags[name])
            return reply.status

        for match in site.matches(slug)[:4]:
            site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]})
            statuses = dict(zip(phones, hall.map(status_for, phones), strict=True))

            changed = dict.fromkeys(["follower", *(side["name"] for side in match["sides"])], 200)
            assert statuses == dict.fromkeys(keys, 304) | changed | {"stranger": 302}


def test_a_score_that_is_cut_off_is_not_saved_and_holds_up_no_other(site):
    with site.web() as server:
        slug = site.drawn_event(4, format="round_robin")
        cut_off, other = site.matches(slug)[:2]
        key = site.player_key(cut_off["sides"][0]["name"])
        version = site.get(f"matches/{cut_off['id']}/games/1/")["version"]
        form = f"version={version}&outcome=won&score=88"
        head = [
            f"POST /events/{slug}/play/{cut_off['id']}/1/ HTTP/1.1",
            f"Cookie: {settings.PLAYER_COOKIE_NAME}={key}; csrftoken={CSRF_TOKEN}",
            f"X-CSRFToken: {CSRF_TOKEN}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(form)}",
        ]

        with ExitStack() as stalled:
            for _ in range(10):
                stalled.enter_context(half_sent(site, "\r\n".join(head), form[:-1]))
            saved = site.api("PUT", f"matches/{other['id']}/games/1/", {"scores": [121, 88]})
        assert [match["id"] for match in site.matches(slug, "done")] == [other["id"]]

        with half_sent(site, "\r\n".join(head), form[:-1]) as phone:
            phone.sendall(b"8")
            assert b" 302 " in phone.recv(100)
        assert site.get(f"matches/{cut_off['id']}/games/1/")["scores"] == [121, 88]

    assert (saved.status, "Traceback" in server.output) == (200, False)


def test_a_body_may_come_in_chunks_but_only_up_to_the_limit(site):
    headers = {"Authorization": f"Token {site.token}", "Content-Type": "application/json"}

    def add_player(megabytes_of_spaces):
        chunks = [b'{"name":', *[b" " * MEGABYTE] * megabytes_of_spaces, b'"Al"}']
        return site.request("POST", "/api/v1/players/", iter(chunks), headers)

    with site.web():
        statuses = [add_player(megabytes).status for megabytes in (0, 2, 17)]
        names = [player["name"] for player in site.everything_in("players/")]

    assert (statuses, names) == ([201, 201, 413], ["Al", "Al"])


def test_files_arrive_whole(site):
    address = "/static/skunkline/css/base.css"
    stylesheet = (ROOT / "tournaments" / "web" / address.lstrip("/")).read_bytes()

    with site.web():
        plain = fetch(site, address)
        head = site.request("HEAD", address)

    assert plain == (200, stylesheet)
    assert (head.text, head.headers["Content-Length"]) == ("", str(len(stylesheet)))


def test_only_the_owner_can_send_a_large_backup_and_it_can_be_fetched_again(site, tmp_path):
    site.run("shell", "--command", "User.objects.update(is_superuser=True)")
    backup = tmp_path / "large.sqlite3"
    site.run("backup", backup)
    # SQLite ignores whatever follows its last page.
    backup.write_bytes(backup.read_bytes() + Random(1).randbytes(17 * MEGABYTE))
    with backup.open("rb") as file:
        upload = encode_multipart(BOUNDARY, {"file": file})
    form = {"Content-Type": MULTIPART_CONTENT}

    with site.web():
        site.api("POST", "players/", {"name": "Since the backup"})
        refused = site.request("POST", reverse("restore"), upload, form)
        restored = site.request("POST", reverse("restore"), upload, form | as_owner(site))
        players, owner = site.everything_in("players/"), as_owner(site)
        listing = site.request("GET", reverse("backups"), None, owner).text
        address = re.search(r'href="([^"]+before-restore[^"]+)"', listing)[1]
        download = fetch(site, address, **owner)
        _, compressed = fetch(site, address, **owner, **{"Accept-Encoding": "gzip"})

    (replaced,) = (site.home / "backups").glob("*before-restore*")
    assert (refused.status, restored.status, players) == (413, 302, [])
    assert download == (200, replaced.read_bytes())
    assert gzip.decompress(compressed) == replaced.read_bytes()


def test_a_second_server_refuses_a_port_that_is_in_use(site):
    with site.web() as first:
        second = site.try_command(first.command, seconds=60)

    assert (second.returncode, "Skunkline cannot listen on" in second.stderr) == (1, True)


def test_a_laptop_that_allows_few_open_files_still_serves_a_hall(laptop):
    server = laptop.web()
    server.command = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *server.command]

    with server, ExitStack() as phones:
        for _ in range(300):
            phones.enter_context(socket.create_connection(("127.0.0.1", laptop.port)))
        assert laptop.api("POST", "players/", {"name": "Al"}).status == 201

    assert "Too many open files" not in server.output


def test_a_visitors_huge_body_is_refused_before_it_is_sent(site):
    head = f"POST /sign-in/ HTTP/1.1\r\nContent-Length: {900 * MEGABYTE}"

    with site.web(), half_sent(site, head, "username=") as visitor:
        assert b" 413 " in visitor.recv(100)


def test_downloads_that_stall_or_are_abandoned_use_up_no_threads(laptop):
    laptop.run("shell", "--command", "User.objects.update(is_superuser=True)")
    name = "skunkline-20260113-190000-000000-asked-for"
    (laptop.home / "backups").mkdir(exist_ok=True)
    (laptop.home / "backups" / f"{name}.sqlite3").write_bytes(bytes(40 * MEGABYTE))
    backup = f"GET {reverse('download-backup', args=[name])} HTTP/1.1"
    script = "GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js HTTP/1.1"
    cookies = as_owner(laptop)["Cookie"]

    with laptop.web(), ExitStack() as stalled:
        for _ in range(8):
            with half_sent(laptop, f"{backup}\r\nCookie: {cookies}", "") as abandoned:
                assert b" 200 " in abandoned.recv(100)
            assert b" 200 " in stalled.enter_context(half_sent(laptop, script, "")).recv(100)

        assert laptop.api("POST", "players/", {"name": "Al"}).status == 201
        assert laptop.request("GET", "/").status == 200
