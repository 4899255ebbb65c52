"""The site, as Granian serves it on a laptop and gunicorn when it is hosted."""

from deploy.tuning import tune_for_serving
from deploy.wsgi import application as django
from tournaments.live.application import LiveSite

application = LiveSite(django)
tune_for_serving()
