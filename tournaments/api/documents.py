"""The OpenAPI schema, and the page that shows it."""

from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.request import Request

from tournaments.rate_limits import SCHEMA_REQUESTS, client_address


class Schema(SpectacularAPIView):
    def check_throttles(self, request: Request) -> None:
        """It is worked out afresh each time, which is slow."""
        SCHEMA_REQUESTS.count(client_address(request))


class Docs(SpectacularSwaggerSplitView):
    template_name = "public/api_docs.html"
    url_name = "schema"
