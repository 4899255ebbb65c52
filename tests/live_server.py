"""The laptop's server on a thread of the test's own process, so that they share its database."""

import asyncio
import gc
from contextlib import contextmanager
from queue import Queue
from threading import Thread

from django.core.wsgi import get_wsgi_application

from tests.processes import free_port
from tournaments.live.application import LiveSite
from tournaments.management.laptop_server import serve


@contextmanager
def serving_in_a_thread():
    """Gives its port."""
    port, site, listening = free_port(), LiveSite(get_wsgi_application()), Queue()
    serving = serve(site, "127.0.0.1", port, lambda: listening.put(asyncio.current_task()))
    thread = Thread(target=asyncio.run, args=[serving], daemon=True)
    thread.start()
    task = listening.get(timeout=30)
    try:
        yield port
    finally:
        task.get_loop().call_soon_threadsafe(task.cancel)
        thread.join(timeout=30)
        end_threads_and_their_connections(site)


def end_threads_and_their_connections(site):
    site.watcher.thread.shutdown()
    for pool in site.threads.pools.values():
        pool.executor.shutdown()
    gc.collect()
