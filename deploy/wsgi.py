"""The site as a laptop serves it."""

import os

from django.core.wsgi import get_wsgi_application

from deploy.tuning import tune_for_serving

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")
application = get_wsgi_application()
tune_for_serving()
