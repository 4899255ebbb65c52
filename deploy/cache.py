"""A cache that a dead Redis cannot take the site down with."""

import logging
from functools import partialmethod
from time import monotonic
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

SECONDS_BETWEEN_TRIES = 5
logger = logging.getLogger(__name__)


class RedisOrMemory(BaseCache):
    """While Redis is away each process keeps its own cache, so rate limits still hold."""

    away_until = 0.0
    """On the class, because Django makes a cache for each thread."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.redis = RedisCache(location, params)
        self.memory = LocMemCache("while-redis-is-away", {})

    def _do(self, operation: str, *args: Any, **kwargs: Any) -> Any:
        if monotonic() >= RedisOrMemory.away_until:
            try:
                return getattr(self.redis, operation)(*args, **kwargs)
            except RedisError as error:
                logger.warning("Redis does not answer, so this process caches alone: %s", error)
                RedisOrMemory.away_until = monotonic() + SECONDS_BETWEEN_TRIES
        return getattr(self.memory, operation)(*args, **kwargs)

    add = partialmethod(_do, "add")
    get = partialmethod(_do, "get")
    set = partialmethod(_do, "set")
    incr = partialmethod(_do, "incr")
    delete = partialmethod(_do, "delete")
