"""Slow work, done outside any request: by Celery when hosted, and on a thread on a laptop."""
