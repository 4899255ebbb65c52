"""A league's teams: their squads, their captains' links, deductions and withdrawals."""

from decimal import Decimal
from functools import partial
from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.refusals import Forbidden
from tournaments.api.access import key_holder_of
from tournaments.api.base import PreviewQuery, Shape
from tournaments.api.events import HistorySerializer
from tournaments.api.leagues.base import (
    LeagueRoute,
    ReasonSerializer,
    find_league,
    find_team,
    id_field,
    no_content,
)
from tournaments.api.notices import SeenSerializer
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.clubs.names import player_labels
from tournaments.leagues import captains, squads, teams, withdrawals
from tournaments.leagues.drawing import fit_in
from tournaments.leagues.models import League, Team


class SquadMemberSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()


class TeamDetailsSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    venue = serializers.CharField(max_length=LINE_LENGTH, required=False, allow_blank=True)
    division = serializers.CharField(
        max_length=NAME_LENGTH, required=False, help_text="A name. A new one is made lowest."
    )
    captain = id_field(required=False, allow_null=True)


class TeamSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    venue = serializers.CharField()
    division = serializers.CharField(source="division.name")
    captain = serializers.IntegerField(source="captain_id", allow_null=True)
    withdrawn = serializers.BooleanField(source="has_withdrawn")
    squad = serializers.SerializerMethodField()

    @extend_schema_field(SquadMemberSerializer(many=True))
    def get_squad(self, team: Team) -> list[dict[str, Any]]:
        players, labels = sorted(self.context["squads"][team.id]), self.context["labels"]
        return [{"id": player, "name": labels[player]} for player in players]


class SigningSerializer(ReasonSerializer):
    player = id_field(required=False)
    name = serializers.CharField(max_length=NAME_LENGTH, default="", help_text="If no `player`.")


class TeamWithdrawalSerializer(ReasonSerializer):
    first_half_stands = serializers.BooleanField(
        default=None, allow_null=True, help_text="Default: if it has played half its matches."
    )


class DeductionSerializer(Shape):
    id = serializers.IntegerField(read_only=True)
    points = serializers.FloatField()
    reason = serializers.CharField(max_length=LINE_LENGTH)


class CaptainsLinkSerializer(Shape):
    url = serializers.URLField()
    key = serializers.CharField()


def _context(league: League) -> dict[str, Any]:
    return {"squads": squads.squads_of(league), "labels": player_labels(league.club_id)}


def _reply(team: Team, status: int = 200) -> Response:
    return Response(TeamSerializer(team, context=_context(team.league)).data, status=status)


class Teams(LeagueRoute):
    @extend_schema(responses=TeamSerializer(many=True))
    def get(self, request: Request, league_slug: str) -> Response:
        """List a league's teams."""
        league = find_league(league_slug)
        every_team = league.teams.select_related("division")
        return self.page(every_team, TeamSerializer, context=_context(league))

    @extend_schema(request=TeamDetailsSerializer, responses={201: TeamSerializer})
    def post(self, request: Request, league_slug: str) -> Response:
        """Add a team. Those whose `venue` is the same text share it."""
        league = find_league(league_slug)
        actor, details = self.secretary_of(league), self.body(TeamDetailsSerializer)
        return _reply(teams.add_team(league=league, actor=actor, **details), status=201)


class OneTeam(LeagueRoute):
    @extend_schema(responses=TeamSerializer)
    def get(self, request: Request, team_id: int) -> Response:
        """Read a team."""
        return _reply(find_team(team_id))

    @extend_schema(
        parameters=[PreviewQuery], request=TeamDetailsSerializer, responses=TeamSerializer
    )
    def patch(self, request: Request, team_id: int) -> Response:
        """Change a team."""
        team = find_team(team_id)
        actor = self.secretary_of(team.league)
        details = self.body(TeamDetailsSerializer, partial=True)
        change = partial(teams.edit_team, team=team, actor=actor, **details)
        return self.carry_out(team.league, change, _reply)

    @extend_schema(parameters=[PreviewQuery], responses={204: None})
    def delete(self, request: Request, team_id: int) -> Response:
        """Remove a team that has not played, with its fixtures."""
        team = find_team(team_id)
        change = partial(teams.remove_team, team=team, actor=self.secretary_of(team.league))
        return self.carry_out(team.league, change, no_content)


class CaptainsLink(LeagueRoute):
    @extend_schema(responses=CaptainsLinkSerializer)
    def get(self, request: Request, team_id: int) -> Response:
        """The captain's lasting link, and the key in it. Directors only."""
        team = find_team(team_id)
        self.secretary_of(team.league)
        url = request.build_absolute_uri(reverse("captain", args=[team.key]))
        return Response({"url": url, "key": team.key})

    @extend_schema(responses={204: None})
    def delete(self, request: Request, team_id: int) -> Response:
        """Cancel it. There is then a new one."""
        team = find_team(team_id)
        captains.replace_key(team=team, actor=self.secretary_of(team.league))
        return Response(status=204)


class Withdrawal(LeagueRoute):
    @extend_schema(
        parameters=[PreviewQuery], request=TeamWithdrawalSerializer, responses=TeamSerializer
    )
    def post(self, request: Request, team_id: int) -> Response:
        """Withdraw a team. All its results are void or, after halfway, the second half's."""
        team = find_team(team_id)
        actor, body = self.secretary_of(team.league), self.body(TeamWithdrawalSerializer)
        change = partial(withdrawals.withdraw_team, team=team, actor=actor, **body)
        return self.carry_out(team.league, change, _reply)

    @extend_schema(parameters=[PreviewQuery], responses=TeamSerializer)
    def delete(self, request: Request, team_id: int) -> Response:
        """Bring it back, with its results."""
        team = find_team(team_id)
        change = partial(
            withdrawals.reinstate_team, team=team, actor=self.secretary_of(team.league)
        )
        return self.carry_out(team.league, change, _reply)


class FitIn(LeagueRoute):
    @extend_schema(parameters=[PreviewQuery], request=None, responses={204: None})
    def post(self, request: Request, team_id: int) -> Response:
        """Give a late team the fixtures that it lacks, moving no others."""
        team = find_team(team_id)
        change = partial(fit_in, team=team, actor=self.secretary_of(team.league))
        return self.carry_out(team.league, change, no_content)


class Squad(LeagueRoute):
    @extend_schema(parameters=[PreviewQuery], request=SigningSerializer, responses=TeamSerializer)
    def post(self, request: Request, team_id: int) -> Response:
        """Sign a player, or transfer one from another team of the league."""
        team = find_team(team_id)
        actor, body = self.secretary_of(team.league), self.body(SigningSerializer)
        who = body.get("player", body["name"])
        change = partial(
            squads.add_to_squad, team=team, actor=actor, who=who, reason=body["reason"]
        )
        return self.carry_out(team.league, change, lambda _: _reply(team))


class SquadMember(LeagueRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, team_id: int, player_id: int) -> Response:
        """Take a player out of a squad. The cards that name them stand."""
        team = find_team(team_id)
        squads.remove_from_squad(
            team=team, actor=self.secretary_of(team.league), player_id=player_id
        )
        return Response(status=204)


class Deductions(LeagueRoute):
    @extend_schema(responses=DeductionSerializer(many=True))
    def get(self, request: Request, team_id: int) -> Response:
        """List a team's deductions. Directors only."""
        team = find_team(team_id)
        self.secretary_of(team.league)
        return self.page(team.deductions.all(), DeductionSerializer)

    @extend_schema(
        parameters=[PreviewQuery], request=DeductionSerializer, responses={201: DeductionSerializer}
    )
    def post(self, request: Request, team_id: int) -> Response:
        """Take points off a team. The reason is public."""
        team = find_team(team_id)
        actor, body = self.secretary_of(team.league), self.body(DeductionSerializer)
        points, reason = Decimal(body["points"]), body["reason"]
        change = partial(teams.deduct, team=team, actor=actor, points=points, reason=reason)
        return self.carry_out(
            team.league, change, lambda made: Response(DeductionSerializer(made).data, status=201)
        )


class OneDeduction(LeagueRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, team_id: int, deduction_id: int) -> Response:
        """Give the points back."""
        team = find_team(team_id)
        actor = self.secretary_of(team.league)
        deduction = get_object_or_404(team.deductions, pk=deduction_id)
        teams.cancel_deduction(deduction=deduction, actor=actor)
        return Response(status=204)


class TeamNotices(LeagueRoute):
    @extend_schema(responses=HistorySerializer(many=True))
    def get(self, request: Request, team_id: int) -> Response:
        """List the changes that a captain has not seen, oldest first."""
        team = find_team(team_id)
        news = captains.news_for(_captain(request, team), team.league.club_id)
        return self.page(news, HistorySerializer)

    @extend_schema(request=SeenSerializer, responses={204: None})
    def post(self, request: Request, team_id: int) -> Response:
        """Say that the captain has seen these."""
        actor = _captain(request, find_team(team_id))
        captains.mark_seen(actor=actor, change_ids=self.body(SeenSerializer)["seen"])
        return Response(status=204)


def _captain(request: Request, team: Team) -> Actor:
    actor = key_holder_of(request)
    if team.id not in actor.team_ids:
        raise Forbidden("A team's notices are read with its captain's key.")
    return actor
