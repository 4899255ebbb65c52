from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, Q


def keep_what_has_begun(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """An event that has begun keeps its rules, and the room is taken to have seen its draw."""
    stages = apps.get_model("events", "Stage").objects.using(editor.connection.alias)
    begun = stages.filter(Q(drawn_at__isnull=False) | Q(event__finished_at__isnull=False))
    stages.filter(event__in=begun.values("event")).update(edition=1, seen_at=F("drawn_at"))


class Migration(migrations.Migration):
    dependencies = [("events", "0002_the_room_and_notices")]

    operations = [migrations.RunPython(keep_what_has_begun, migrations.RunPython.noop)]
