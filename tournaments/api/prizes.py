"""An event's prize sheet and final report. Directors only: they hold money."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import director_of
from tournaments.api.base import Route, Shape
from tournaments.events.lookup import find_event
from tournaments.prizes.payouts import payouts
from tournaments.prizes.report import final_report
from tournaments.prizes.takings import takings_of


class PrizeSerializer(Shape):
    rank = serializers.IntegerField()
    entry = serializers.IntegerField(help_text="0 until someone holds the place.")
    name = serializers.CharField()
    cents = serializers.IntegerField()


class PoolSerializer(Shape):
    name = serializers.CharField()
    cents = serializers.IntegerField()
    left_over = serializers.IntegerField(help_text="Below 0 if more than the pool is paid.")
    prizes = PrizeSerializer(many=True)


class ReportRowSerializer(Shape):
    place = serializers.IntegerField()
    entry = serializers.IntegerField(source="card.entry")
    name = serializers.CharField()
    member_number = serializers.CharField()
    qualifying_place = serializers.IntegerField()
    rating_points = serializers.IntegerField(allow_null=True)
    cents = serializers.IntegerField(help_text="From all pools and awards.")
    season_points = serializers.IntegerField(allow_null=True, help_text="Null for a guest.")


class WinSerializer(Shape):
    what = serializers.CharField()
    cents = serializers.IntegerField()
    words = serializers.CharField(help_text="A prize that is not money.")


class PayoutSerializer(Shape):
    player = serializers.IntegerField()
    name = serializers.CharField()
    cents = serializers.IntegerField()
    wins = WinSerializer(many=True)


class TakingsSerializer(Shape):
    in_hand = serializers.IntegerField(help_text="Paid at the door, less refunds.")
    owed = serializers.IntegerField()
    to_give_back = serializers.IntegerField()
    on_the_sheet = serializers.IntegerField(help_text="`in_hand` + `owed` − `to_give_back`.")


class FinalReportSerializer(Shape):
    currency = serializers.CharField(source="book.purse.currency")
    pools = PoolSerializer(many=True, source="book.pools")
    results = ReportRowSerializer(many=True, source="rows")
    cause = serializers.CharField(source="book.purse.cause")
    raised = serializers.IntegerField(source="book.raised", help_text="For the cause.")
    door = TakingsSerializer()
    payouts = PayoutSerializer(many=True)


class Prizes(Route):
    @extend_schema(responses=FinalReportSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """Each pool's prizes, and everyone's final place, rating points and winnings."""
        event = find_event(slug)
        director_of(request, event.club_id)
        report = final_report(event)
        money = {"door": takings_of(report.book), "payouts": payouts(report.book)}
        return Response(FinalReportSerializer(vars(report) | money).data)
