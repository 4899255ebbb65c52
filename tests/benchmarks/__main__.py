"""Runs the benchmarks on a scratch database, and prints a table.

python -m tests.benchmarks [NAME ...]
"""

import os
import sys
from importlib import import_module

import django
from django.core.management import call_command

ALL = ["counting", "coach", "draws", "saving", "reading", "seasons", "leagues", "changes"]
ALL += ["importing", "neighbours", "hall", "hosted", "publishing"]

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("DATABASE_URL", None)
django.setup()
call_command("migrate", verbosity=0)

print("| Work | Measured | Target | Met |\n|---|---|---|---|")
for name in sys.argv[1:] or ALL:
    call_command("flush", interactive=False)
    for work, measured, target, is_met in import_module(f"tests.benchmarks.{name}").measure():
        verdict = {True: "Yes", False: "**No**", None: ""}[is_met]
        print(f"| {work} | {measured} | {target} | {verdict} |", flush=True)
