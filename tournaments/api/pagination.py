from typing import Any

from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response


class Pages(PageNumberPagination):
    page_size = 500
    page_size_query_param = "page_size"
    max_page_size = 1_000

    def get_paginated_response(self, data: Any) -> Response:
        response = super().get_paginated_response(data)
        del response.data["previous"]
        return response

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        del page["properties"]["previous"]
        page["properties"]["next"].pop("example", None)
        return page
