from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def record_what_was_paid(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Each tick becomes a payment of the fee as it stands. Every purse keeps its rules."""
    purses = apps.get_model("prizes", "Purse").objects.using(editor.connection.alias)
    purses.update(edition=1)
    for purse in purses.all():
        to_play = purse.entry_fee + sum(stake.from_each_entry for stake in purse.stakes.all())
        for entry in purse.paid.all():
            purse.payments.create(entry=entry, kind="paid", cents=to_play)
        for pool in purse.pools.filter(kind="side"):
            for entry in pool.members.all():
                purse.payments.create(entry=entry, pool=pool, kind="paid", cents=pool.fee)


class Migration(migrations.Migration):
    dependencies = [("prizes", "0002_payments_and_awards")]

    operations = [migrations.RunPython(record_what_was_paid, migrations.RunPython.noop)]
