"""Polls that arrive together are looked up together, which costs little more than one alone."""

import asyncio
from collections.abc import Sequence

from django.db import close_old_connections
from django.http import HttpResponse

from tournaments.polling.answers import Poll, quick_answers
from tournaments.polling.lanes import Lanes

SECONDS_TO_GATHER = 0.1
"""Between batches, but only while scores are arriving and have a use for the time saved."""

Answer = asyncio.Future[HttpResponse | None]


class Batches:
    """A batch is looked up after all of its polls have arrived, so no answer is out of date."""

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes
        self.waiting: dict[Poll, Answer] = {}
        self.answering: asyncio.Task[None] | None = None

    def answer(self, poll: Poll) -> Answer:
        """It comes to None if the page must be drawn."""
        self.waiting[poll] = asyncio.Future()
        if self.answering is None or self.answering.done():
            self.answering = asyncio.create_task(self._answer_all())
        return self.waiting[poll]

    async def _answer_all(self) -> None:
        while self.waiting:
            batch, self.waiting = self.waiting, {}
            responses = await self.lanes.run("batch", _answers_to, list(batch))
            for answer, response in zip(batch.values(), responses, strict=True):
                if not answer.cancelled():
                    answer.set_result(response)
            if self.lanes.has_written_lately:
                await asyncio.sleep(SECONDS_TO_GATHER)


def _answers_to(polls: Sequence[Poll]) -> Sequence[HttpResponse | None]:
    try:
        close_old_connections()
        return quick_answers(polls)
    except Exception:
        # Each is then tried alone, where Django logs and explains whatever it is that fails.
        return [None] * len(polls)
