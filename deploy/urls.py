from django.urls import include, path

from tournaments.api.documents import Docs, Schema

urlpatterns = [
    path("api/v1/", include("tournaments.api.urls")),
    path("api/schema/", Schema.as_view(), name="schema"),
    path("api/docs/", Docs.as_view(), name="api-docs"),
    path("", include("tournaments.web.urls")),
]

handler400 = "tournaments.web.errors.bad_request"
handler404 = "tournaments.web.errors.not_found"
handler500 = "tournaments.web.errors.server_error"
