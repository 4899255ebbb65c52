from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

ATTEMPT_ENDED = 100
"""As a job's ``percent``, whether it went well or not. An attempt in progress stays below it."""


class Job(models.Model):
    """Work that was asked for. It is kept here, not in Redis, so that nothing can lose it."""

    task = models.CharField(max_length=200)
    arguments: "models.JSONField[dict[str, Any]]" = models.JSONField()
    made_at = models.DateTimeField(auto_now_add=True)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now, db_index=True)
    """When to try it, or try it again should its worker die. None once it is over."""
    attempts = models.PositiveSmallIntegerField(default=0)
    percent = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    """Why the latest attempt failed."""
    attachment: "models.JSONField[dict[str, Any] | None]" = models.JSONField(null=True, blank=True)
    """What it works on, if that is too big or too private to keep. It goes when the job is over."""
    outcome: "models.JSONField[dict[str, Any] | None]" = models.JSONField(null=True, blank=True)
    """What it has to tell whoever asked for it."""

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["task", "arguments"],
                condition=Q(due_at__isnull=False),
                name="one_unfinished_job_per_request",
            ),
        ]

    @property
    def is_over(self) -> bool:
        return self.due_at is None

    @property
    def is_under_way(self) -> bool:
        """Being done, or about to be, and not waiting out the delay after a failure."""
        return not self.is_over and self.percent != ATTEMPT_ENDED

    @property
    def has_succeeded(self) -> bool:
        return self.is_over and not self.error
