"""The parts of ASGI that this package uses: a request's headers, and a whole reply."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Scope = dict[str, Any]
Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]


def header(headers: Headers, name: str) -> bytes:
    """Empty if there is none. ASGI gives names in lower case."""
    wanted = name.encode()
    return next((value for each, value in headers if each == wanted), b"")


def with_headers(scope: Scope, changed: Mapping[str, bytes | None]) -> Scope:
    """A copy of the request. None takes a header out."""
    kept = [(name, value) for name, value in scope["headers"] if name.decode() not in changed]
    added = [(name.encode(), value) for name, value in changed.items() if value is not None]
    return scope | {"headers": kept + added}


@dataclass
class Reply:
    status: int = 500
    headers: Headers = field(default_factory=list)
    body: bytes = b""

    async def send_to(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


async def reply_from(application: Application, scope: Scope) -> Reply:
    """To a request that has no body."""
    reply = Reply()

    async def receive() -> Message:
        return {"type": "http.request", "body": b""}

    async def keep(message: Message) -> None:
        if message["type"] == "http.response.start":
            reply.status, reply.headers = message["status"], message["headers"]
        else:
            reply.body += message["body"]

    await application(scope, receive, keep)
    return reply
