"""Pages that read the same for everyone. Django renders one once, for all who are waiting."""

import asyncio
import gzip
from functools import lru_cache
from http import HTTPStatus
from time import monotonic
from urllib.parse import parse_qsl, urlencode

from django.conf import settings

from tournaments.live import routes
from tournaments.live.asgi import Application, Reply, Scope, header, reply_from, with_headers

CHOICES = ("stage", "round", "division")
MOST_PAGES_KEPT = 500
REST_FOR_EACH_SECOND_OF_WORK = 3
USUAL_LONGEST_REST = 0.7
"""However fast results arrive, a page leaves time for saving them: half of it, at the least."""
SECONDS_TO_ANSWER_A_READER = 0.0005


class SharedPage:
    def __init__(self, django: Application) -> None:
        self.django = django
        self.latest: Reply | None = None
        self.waiting: list[asyncio.Future[Reply | None]] = []
        self.rendering: asyncio.Task[None] | None = None

    async def reply_to(self, scope: Scope) -> Reply | None:
        """None if this reader must ask Django for themselves, as in a private event."""
        announced = header(scope["headers"], "x-poll")
        is_at_hand = self.latest and announced == version_in(self.latest).encode()
        copy = self.latest if is_at_hand else await self.up_to_date(scope)
        if copy is None:
            return None
        if version_in(copy).encode() in header(scope["headers"], "if-none-match"):
            kept = [each for each in copy.headers if each[0] in (b"etag", b"cache-control")]
            return Reply(HTTPStatus.NOT_MODIFIED, kept)
        return copy if b"gzip" in header(scope["headers"], "accept-encoding") else _unpacked(copy)

    async def up_to_date(self, scope: Scope) -> Reply | None:
        """A copy that holds everything saved before now."""
        answer = asyncio.Future[Reply | None]()
        self.waiting.append(answer)
        if self.rendering is None or self.rendering.done():
            self.rendering = asyncio.create_task(self._answer_all(scope))
        return await answer

    async def _answer_all(self, scope: Scope) -> None:
        while self.waiting:
            answers, self.waiting, started = self.waiting, [], monotonic()
            before = self.latest
            try:
                self.latest = await self._ask_django(scope)
            except Exception:
                # Each reader then asks alone, and Django logs whatever it is that fails.
                self.latest = None
            for answer in answers:
                if not answer.cancelled():
                    answer.set_result(self.latest)
            work = monotonic() - started + len(answers) * SECONDS_TO_ANSWER_A_READER
            longest = work if self.latest is before else max(work, USUAL_LONGEST_REST)
            await asyncio.sleep(min(work * REST_FOR_EACH_SECOND_OF_WORK, longest))

    async def _ask_django(self, scope: Scope) -> Reply | None:
        """As a visitor, whoever it was that asked."""
        held = header(self.latest.headers, "etag") if self.latest else None
        nobody = dict.fromkeys(("cookie", "authorization", "accept"))
        wanted = {"x-poll": b"any", "if-none-match": held, "accept-encoding": b"gzip"}
        asked = with_headers(scope, nobody | wanted)
        reply = await reply_from(self.django, asked | {"query_string": _choices_in(scope)})
        if reply.status == HTTPStatus.NOT_MODIFIED:
            return self.latest
        is_for_all = reply.status == HTTPStatus.OK and not header(reply.headers, "set-cookie")
        return reply if is_for_all and version_in(reply) else None


class SharedPages:
    def __init__(self, django: Application) -> None:
        self.page = lru_cache(MOST_PAGES_KEPT)(lambda *address: SharedPage(django))

    def find(self, scope: Scope) -> SharedPage | None:
        headers = scope["headers"]
        is_signed_in = settings.SESSION_COOKIE_NAME.encode() in header(headers, "cookie")
        if is_signed_in or routes.route_of(scope["path"]).name not in routes.SHARED:
            return None
        return self.page(header(headers, "host"), scope["path"], _choices_in(scope))


def version_in(reply: Reply) -> str:
    return header(reply.headers, "etag").decode().removeprefix("W/").strip('"')


def _unpacked(copy: Reply) -> Reply:
    if not header(copy.headers, "content-encoding"):
        return copy
    body = gzip.decompress(copy.body)
    kept = [
        each for each in copy.headers if each[0] not in (b"content-encoding", b"content-length")
    ]
    return Reply(copy.status, [*kept, (b"content-length", b"%d" % len(body))], body)


def _choices_in(scope: Scope) -> bytes:
    query = parse_qsl(scope["query_string"].decode("latin-1"))
    return urlencode([(name, value) for name, value in query if name in CHOICES]).encode()
