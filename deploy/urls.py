from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

urlpatterns = [
    path("api/v1/", include("tournaments.api.urls")),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
    path("", include("tournaments.web.urls")),
]

handler400 = "tournaments.web.errors.bad_request"
handler404 = "tournaments.web.errors.not_found"
handler500 = "tournaments.web.errors.server_error"
