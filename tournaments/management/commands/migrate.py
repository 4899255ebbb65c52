from typing import Any

from django.core.management.commands import migrate

from tournaments.backups.upgrading import back_up_before_upgrade
from tournaments.management.base import plain_refusals


class Command(migrate.Command):
    help = "Upgrade the database, after backing it up."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with plain_refusals():
            if not only_looks and (backup := back_up_before_upgrade()):
                self.stderr.write(f"Backed up to {backup} before upgrading.", style_func=str)
            super().handle(*args, **options)
