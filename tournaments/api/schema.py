"""What the OpenAPI schema says about every route."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from tournaments.api.errors import ErrorSerializer

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="Any text. For seven days, a repeat has no further effect and gets the same reply.",
)
ERROR = OpenApiResponse(
    ErrorSerializer,
    "400: bad input. 401 or 403: not yours to do. 404: no such thing. "
    "409: it conflicts with how things stand.",
)


class SchemaWithErrors(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [] if self.method == "GET" else [IDEMPOTENCY_KEY]

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        errors = {"4XX": self._get_response_for_code(ERROR, "4XX")}  # type: ignore[no-untyped-call]
        return super()._get_response_bodies(direction) | errors


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "tournaments.api.access.KeyAuthentication"
    name = "key"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {
            "type": "apiKey",
            "in": "header",
            "name": "Authorization",
            "description": "`Token <token>` for a director, `Player <key>` for a player, "
            "`Captain <key>` for a league's team, or `Signup <key>` for one sign-up. "
            "Events and leagues can be read without any.",
        }
