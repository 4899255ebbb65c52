from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("prizes", "0003_ticks_become_payments")]

    operations = [
        migrations.RemoveField(model_name="pool", name="members"),
        migrations.RemoveField(model_name="purse", name="paid"),
    ]
