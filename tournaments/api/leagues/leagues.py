"""Setting a league up, its fixture list, and its next season."""

from dataclasses import asdict
from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, club_of
from tournaments.api.base import PreviewQuery, Shape
from tournaments.api.events import DrawSerializer
from tournaments.api.leagues.base import LeagueRoute, find_league, id_field, no_content, pair_field
from tournaments.clubs.models import NAME_LENGTH
from tournaments.leagues import drawing, setup
from tournaments.leagues.book import read_book
from tournaments.leagues.clashes import clashes
from tournaments.leagues.models import Division, League
from tournaments.leagues.next_season import start_next_season
from tournaments.ranking.league_rules import ON_LEGS, ON_TABLES, PAIRS, SINGLES
from tournaments.ranking.league_table import TIE_BREAKS
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.leagues.importing import import_fixtures
from tournaments.sheets.leagues.reading import read_fixtures


class TableRuleSerializer(Shape):
    kind = serializers.ChoiceField([SINGLES, PAIRS])
    legs = serializers.IntegerField(min_value=1, max_value=setup.MOST_LEGS)
    best_of = serializers.BooleanField(default=False, help_text="Otherwise all are played.")


class LeaguePointsSerializer(Shape):
    win = serializers.FloatField(default=0)
    draw = serializers.FloatField(default=0)
    table = serializers.FloatField(default=0)
    leg = serializers.FloatField(default=0)


class DivisionSerializer(serializers.ModelSerializer[Division]):
    class Meta:
        model = Division
        fields = ["id", "name"]


class LeagueSerializer(Shape):
    slug = serializers.SlugField(read_only=True)
    club = serializers.CharField(source="club.name", read_only=True)
    divisions = DivisionSerializer(many=True, read_only=True)
    name = serializers.CharField(max_length=NAME_LENGTH)
    starts_on = serializers.DateField()
    starts_at = serializers.TimeField(required=False, allow_null=True)
    weeks_apart = serializers.IntegerField(required=False, min_value=1, max_value=4)
    blank_weeks = serializers.ListField(
        child=serializers.DateField(), required=False, max_length=200, help_text="A day in each."
    )
    meetings = serializers.IntegerField(required=False, min_value=1, max_value=setup.MOST_MEETINGS)
    card = serializers.ListField(child=TableRuleSerializer(), max_length=setup.MOST_TABLES)
    points = LeaguePointsSerializer(help_text="Each goes in halves.")
    won_on = serializers.ChoiceField([ON_LEGS, ON_TABLES], required=False)
    tie_breaks = serializers.ListField(
        child=serializers.ChoiceField(list(TIE_BREAKS)), required=False, max_length=len(TIE_BREAKS)
    )
    walkover_legs = pair_field(required=False, allow_null=True, help_text="Null: every leg.")
    walkover_tables = pair_field(required=False, allow_null=True)
    may_play_twice = serializers.BooleanField(required=False)
    minimum_appearances = serializers.IntegerField(required=False, min_value=1, max_value=100)
    needs_half_the_matches = serializers.BooleanField(required=False)
    promoted = serializers.IntegerField(required=False, min_value=0, max_value=10)

    def validate_blank_weeks(self, days: list[Any]) -> list[str]:
        return [day.isoformat() for day in days]

    def validate_card(self, card: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """A PATCH may leave out a league's fields, but not a table's."""
        whole = TableRuleSerializer(data=card, many=True)
        whole.is_valid(raise_exception=True)
        return list(whole.validated_data)


class DrawnSerializer(Shape):
    fixtures = serializers.IntegerField()
    unmet = serializers.ListField(child=serializers.CharField())


class FixtureSheetSerializer(Shape):
    sheet = serializers.CharField(max_length=MOST_BYTES, trim_whitespace=False, help_text="As CSV.")
    dates = serializers.ChoiceField(list(DAY_FIRST), required=False)
    leave_out_slips = serializers.BooleanField(
        default=False, help_text="Otherwise any slip is a 400, with all of them in `slips`."
    )


class ImportedFixturesSerializer(Shape):
    fixtures = serializers.IntegerField()
    results = serializers.IntegerField()
    slips = serializers.ListField(child=serializers.CharField())


class PlacementSerializer(Shape):
    team = id_field()
    division = id_field(allow_null=True, help_text="One of this season's. Null leaves it out.")


class NextSeasonSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    starts_on = serializers.DateField()
    placements = serializers.ListField(
        child=PlacementSerializer(), default=list, help_text="Where not as proposed."
    )


def _reply(league: League, status: int = 200) -> Response:
    return Response(LeagueSerializer(league).data, status=status)


class Leagues(LeagueRoute):
    @extend_schema(responses=LeagueSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List leagues, newest first: a director's own club's, or else the whole site's."""
        leagues = League.objects.select_related("club").prefetch_related("divisions")
        clubs = actor_of(request).clubs
        return self.page(leagues.filter(club__in=clubs) if clubs else leagues, LeagueSerializer)

    @extend_schema(request=LeagueSerializer, responses={201: LeagueSerializer})
    def post(self, request: Request) -> Response:
        """Start a league."""
        club, actor = club_of(request), actor_of(request)
        return _reply(
            setup.create_league(club=club, actor=actor, **self.body(LeagueSerializer)), 201
        )


class OneLeague(LeagueRoute):
    serializer_class = LeagueSerializer

    def get(self, request: Request, league_slug: str) -> Response:
        """Read a league's rules."""
        return _reply(find_league(league_slug))

    @extend_schema(parameters=[PreviewQuery])
    def patch(self, request: Request, league_slug: str) -> Response:
        """Change its rules. The table follows at once; dates apply to the next draw."""
        league = find_league(league_slug)
        actor, terms = self.secretary_of(league), self.body(LeagueSerializer, partial=True)
        if "points" in terms:
            terms["points"] = league.points | terms["points"]
        change = partial(setup.change_league, league=league, actor=actor, **terms)
        return self.carry_out(league, change, _reply)

    @extend_schema(parameters=[PreviewQuery])
    def delete(self, request: Request, league_slug: str) -> Response:
        """Delete a league, with everything in it."""
        league = find_league(league_slug)
        change = partial(setup.delete_league, league=league, actor=self.secretary_of(league))
        return self.carry_out(league, change, no_content)


class LeagueDraw(LeagueRoute):
    @extend_schema(parameters=[PreviewQuery], request=DrawSerializer, responses=DrawnSerializer)
    def post(self, request: Request, league_slug: str) -> Response:
        """Make the fixture list. `unmet` has whichever wishes could not be met."""
        league = find_league(league_slug)
        actor, body = self.secretary_of(league), self.body(DrawSerializer)
        change = partial(drawing.draw_fixtures, league=league, actor=actor, **body)
        return self.carry_out(league, change, lambda _: _drawn(league))

    @extend_schema(parameters=[PreviewQuery], responses={204: None})
    def delete(self, request: Request, league_slug: str) -> Response:
        """Take the list down, if nothing has been played."""
        league = find_league(league_slug)
        change = partial(drawing.take_down_fixtures, league=league, actor=self.secretary_of(league))
        return self.carry_out(league, change, no_content)


class LeagueImports(LeagueRoute):
    @extend_schema(
        parameters=[PreviewQuery],
        request=FixtureSheetSerializer,
        responses=ImportedFixturesSerializer,
    )
    def post(self, request: Request, league_slug: str) -> Response:
        """Import the league's own fixture list, its results, or both."""
        league = find_league(league_slug)
        actor, body = self.secretary_of(league), self.body(FixtureSheetSerializer)
        sheet = read_fixtures(body["sheet"], DAY_FIRST.get(body.get("dates", "")))
        leave_out = body["leave_out_slips"]
        change = partial(
            import_fixtures, league=league, actor=actor, sheet=sheet, leave_out_slips=leave_out
        )
        return self.carry_out(league, change, lambda done: Response(asdict(done)))


class NextSeason(LeagueRoute):
    @extend_schema(request=NextSeasonSerializer, responses={201: LeagueSerializer})
    def post(self, request: Request, league_slug: str) -> Response:
        """Start next season with the same rules and teams, after promotion and relegation."""
        league = find_league(league_slug)
        actor, body = self.secretary_of(league), self.body(NextSeasonSerializer)
        divisions = {each["team"]: each["division"] for each in body.pop("placements")}
        return _reply(
            start_next_season(league=league, actor=actor, divisions=divisions, **body), 201
        )


def _drawn(league: League) -> Response:
    book = read_book(league)
    return Response({"fixtures": len(book.league_fixtures), "unmet": clashes(book)})
