"""The site as it is hosted. ``deploy.gunicorn`` has set Django up."""

from deploy.tuning import tune_for_serving
from tournaments.polling.handler import HandlerWithLanes

application = HandlerWithLanes()
tune_for_serving()
