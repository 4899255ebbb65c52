"""The site as an ASGI application: streams of changes, shared pages, and threads for Django."""
