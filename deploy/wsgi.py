import gc
import os
import sys

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")
application = get_wsgi_application()

# Load every view now, and spare the garbage collector from walking them during a request.
reverse("home")
gc.freeze()
# A page makes thousands of objects that it soon frees itself, so there is no hurry to look.
gc.set_threshold(20_000)
# A save needs the interpreter back after each query, even from a thread that is drawing a page.
sys.setswitchinterval(0.0005)
