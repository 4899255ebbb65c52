from django.urls import URLPattern, URLResolver, include, path

from tournaments.api.leagues import fixtures, leagues, standings, teams

of_a_league = [
    path("", leagues.OneLeague.as_view(), name="league"),
    path("teams/", teams.Teams.as_view(), name="teams"),
    path("draw/", leagues.LeagueDraw.as_view(), name="league-draw"),
    path("imports/", leagues.LeagueImports.as_view(), name="league-imports"),
    path("next-season/", leagues.NextSeason.as_view(), name="next-season"),
    path("fixtures/", fixtures.Fixtures.as_view(), name="fixtures"),
    path("table/", standings.LeagueTable.as_view(), name="league-table"),
    path("averages/", standings.LeagueAverages.as_view(), name="averages"),
    path("cups/", standings.Cups.as_view(), name="cups"),
    path("cups/<id:cup_id>/", standings.OneCup.as_view(), name="cup"),
    path("history/", standings.LeagueHistory.as_view(), name="league-history"),
]

of_a_team = [
    path("", teams.OneTeam.as_view(), name="team"),
    path("link/", teams.CaptainsLink.as_view(), name="team-link"),
    path("withdraw/", teams.Withdrawal.as_view(), name="team-withdraw"),
    path("fit-in/", teams.FitIn.as_view(), name="fit-in"),
    path("squad/", teams.Squad.as_view(), name="squad"),
    path("squad/<id:player_id>/", teams.SquadMember.as_view(), name="squad-member"),
    path("deductions/", teams.Deductions.as_view(), name="deductions"),
    path("deductions/<id:deduction_id>/", teams.OneDeduction.as_view(), name="deduction"),
    path("notices/", teams.TeamNotices.as_view(), name="team-notices"),
]

of_a_fixture = [
    path("", fixtures.OneFixture.as_view(), name="fixture"),
    path("card/", fixtures.Card.as_view(), name="card"),
    path("confirm/", fixtures.Confirm.as_view(), name="confirm-card"),
    path("dispute/", fixtures.Dispute.as_view(), name="dispute-card"),
    path("swap/", fixtures.SwapEnds.as_view(), name="swap-ends"),
    path("walkover/", fixtures.Walkover.as_view(), name="walkover"),
    path("void/", fixtures.Void.as_view(), name="void"),
]

league_routes: list[URLPattern | URLResolver] = [
    path("leagues/", leagues.Leagues.as_view(), name="leagues"),
    path("leagues/<slug:league_slug>/", include(of_a_league)),
    path("teams/<id:team_id>/", include(of_a_team)),
    path("fixtures/<id:fixture_id>/", include(of_a_fixture)),
]
