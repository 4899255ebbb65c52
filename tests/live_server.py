"""The laptop's server on a thread of the test's own process, so that they share its database."""

import asyncio
from contextlib import contextmanager
from threading import Event, Thread

from django.core.wsgi import get_wsgi_application

from tests.processes import free_port
from tournaments.live.application import LiveSite
from tournaments.management.laptop_server import laptop_server, serve


@contextmanager
def serving_in_a_thread():
    """Gives its port."""
    port, is_listening, loop = free_port(), Event(), asyncio.new_event_loop()
    server = laptop_server(LiveSite(get_wsgi_application()), "127.0.0.1", port)
    serving = serve(server, "127.0.0.1", port, then=is_listening.set)
    Thread(target=loop.run_until_complete, args=[serving], daemon=True).start()
    assert is_listening.wait(30)
    try:
        yield port
    finally:
        loop.call_soon_threadsafe(server.stop)
