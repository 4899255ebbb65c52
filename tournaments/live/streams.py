"""Server-sent events. A stream says only that its topic has changed, and the reader then fetches.

Django decides who may have one: the request goes to the page's own view, which answers with a
topic or with its usual refusal. It is asked again before each message that is not for everyone.
"""

import asyncio
from dataclasses import dataclass, field
from http import HTTPStatus

from tournaments.live.asgi import Application, Receive, Reply, Scope, Send, header, reply_from
from tournaments.live.shared_pages import SharedPage, version_in
from tournaments.live.topics import EVENT_STREAM, TOPIC_HEADER, Topic
from tournaments.live.watcher import Watch, Watcher

SECONDS_BETWEEN_HEARTBEATS = 10
"""live.js takes a longer silence to mean that the stream is broken."""
HEADERS = [(b"content-type", EVENT_STREAM.encode()), (b"cache-control", b"no-store")]


@dataclass(eq=False)
class Stream:
    django: Application
    watcher: Watcher
    scope: Scope
    send: Send
    is_for_a_page: bool
    """Its script cannot see a comment, so it is told the version on opening and as a heartbeat."""
    shared_page: SharedPage | None
    announced: str = ""
    is_over: asyncio.Event = field(default_factory=asyncio.Event)

    async def serve(self, receive: Receive) -> None:
        reply = await reply_from(self.django, self.scope)
        topic = _topic_in(reply)
        if topic is None:
            await reply.send_to(self.send)
            return
        async with asyncio.TaskGroup() as group:
            following = group.create_task(self._keep_following(topic))
            listening = group.create_task(self._end_on_disconnection(receive))
            await self.is_over.wait()
            following.cancel()
            listening.cancel()
        if not self.announced:
            await self._open()
        await self.send({"type": "http.response.body", "body": b""})

    def end(self) -> None:
        self.is_over.set()

    async def _end_on_disconnection(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.end()

    async def _keep_following(self, first: Topic) -> None:
        topic: Topic | None = first
        while topic:
            with self.watcher.watching(topic) as watch:
                topic = await self._follow(topic, watch)
        self.end()

    async def _follow(self, topic: Topic, watch: Watch) -> Topic | None:
        """Until the view gives another topic, as when an event is made private, or none."""
        is_just_checked = True
        while True:
            if not await watch.changes_within(SECONDS_BETWEEN_HEARTBEATS):
                if not self.announced:
                    return None
                await self._write_unchanged()
                continue
            version = watch.version
            if version is None or not (topic.is_public or is_just_checked):
                allowed = _topic_in(await reply_from(self.django, self.scope))
                if allowed != topic or version is None:
                    return None if allowed == topic else allowed
            is_just_checked = False
            await self._announce(topic, version)

    async def _announce(self, topic: Topic, version: str) -> None:
        """A shared page is rendered first, so that it is at hand when all its readers ask."""
        page = self.shared_page if topic.is_public else None
        copy = await page.up_to_date(self.scope) if page else None
        before, self.announced = self.announced, version_in(copy) if copy else version
        if not before:
            # Not sooner, or a change made as the stream opened might pass for its first version.
            await self._open()
            await self._write_unchanged()
        elif self.announced != before:
            await self._write(f"data: {self.announced}")
            await asyncio.sleep(0 if copy else topic.seconds_between)

    async def _open(self) -> None:
        await self.send({"type": "http.response.start", "status": 200, "headers": HEADERS})

    async def _write_unchanged(self) -> None:
        await self._write(f"data: {self.announced}" if self.is_for_a_page else ": unchanged")

    async def _write(self, line: str) -> None:
        body = f"{line}\n\n".encode()
        await self.send({"type": "http.response.body", "body": body, "more_body": True})


def _topic_in(reply: Reply) -> Topic | None:
    named = header(reply.headers, TOPIC_HEADER)
    return Topic.from_header(named) if named and reply.status == HTTPStatus.OK else None
