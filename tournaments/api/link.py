"""What a linked laptop calls. Only Skunkline speaks it, so it is not in the schema."""

from typing import Any, cast

from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tournaments.clubs.names import tidy
from tournaments.rate_limits import OPEN_REQUESTS, client_address
from tournaments.transfer import site_end
from tournaments.transfer.calling import message
from tournaments.transfer.codes import find_code
from tournaments.transfer.parcels import Parcel, refusing_damage, unpacked
from tournaments.transfer.site_end import Laptop


class CodeAuthentication(BaseAuthentication):
    """``Authorization: Laptop <identity> <code>``. The code is good for these routes alone."""

    def authenticate(self, request: Request) -> tuple[Any, Laptop]:
        kind, identity, code, *_ = [*request.headers.get("Authorization", "").split(), "", "", ""]
        found = find_code(code) if kind == "Laptop" and identity.isalnum() else None
        if found is None:
            OPEN_REQUESTS.count(client_address(request))
            raise AuthenticationFailed(
                "The site does not know that code. Get a new one from its Office."
            )
        return AnonymousUser(), Laptop(found, identity[:40])

    def authenticate_header(self, request: Request) -> str:
        return "Laptop"


@extend_schema(exclude=True)
class LinkRoute(APIView):
    authentication_classes = (CodeAuthentication,)
    permission_classes = ()
    throttle_classes = ()

    @property
    def laptop(self) -> Laptop:
        return cast(Laptop, self.request.auth)


class Club(LinkRoute):
    def get(self, request: Request) -> Response:
        return Response({"club": self.laptop.club.name})


class Events(LinkRoute):
    def get(self, request: Request) -> Response:
        return Response({"events": site_end.events_to_take(self.laptop)})

    def post(self, request: Request) -> Response:
        event = site_end.accept(self.laptop, Parcel.from_bytes(request.body))
        return Response({"slug": event.slug})


class Take(LinkRoute):
    def post(self, request: Request) -> HttpResponse:
        asked = _words_in(request, "slug", "identity")
        return HttpResponse(site_end.hand_over(self.laptop, **asked).to_bytes(), "application/gzip")


class StillThere(LinkRoute):
    def post(self, request: Request) -> Response:
        site_end.note_still_there(self.laptop, **_words_in(request, "identity", "revision"))
        return Response({})


class Deleted(LinkRoute):
    def post(self, request: Request) -> Response:
        site_end.accept_deletion(self.laptop, **_words_in(request, "identity"))
        return Response({})


class Players(LinkRoute):
    def post(self, request: Request) -> HttpResponse:
        with refusing_damage():
            sent = unpacked(request.body)
            rows, seen = [dict(row) for row in sent["players"]], str(sent["roster"])
        news = site_end.exchange_players(self.laptop, rows, seen)
        return HttpResponse(message(**news), "application/gzip")


def _words_in(request: Request, *names: str) -> dict[str, str]:
    data = unpacked(request.body)
    return {name: tidy(str(data.get(name, ""))) for name in names}
