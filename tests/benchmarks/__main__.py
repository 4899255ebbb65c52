"""Runs every benchmark, on a scratch database: python -m tests.benchmarks [counting] [draws]"""

import os
import sys
from importlib import import_module

import django
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
call_command("migrate", verbosity=0)
for name in sys.argv[1:] or ["counting", "draws"]:
    import_module(f"tests.benchmarks.{name}").measure()
