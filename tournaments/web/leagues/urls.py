from django.urls import URLPattern, URLResolver, include, path

from tournaments.web.leagues import (
    captain,
    cups,
    fixture,
    fixture_list,
    office,
    paper,
    public,
    setup,
    teams,
)
from tournaments.web.public.sharing import sharing_pages

secretarys_pages = [
    path("", office.office, name="league-office"),
    path("teams/", teams.team_list, name="league-teams"),
    path("teams/links/", paper.captains_links, name="captains-links"),
    path("teams/<id:team_id>/", teams.team_page, name="secretarys-team"),
    path("teams/<id:team_id>/mail-link/", teams.mail_link, name="mail-captains-link"),
    path("fixtures/<id:fixture_id>/", fixture.fixture_page, name="secretarys-fixture"),
    path("draw/", fixture_list.draw, name="league-draw"),
    path("import/", fixture_list.import_sheet, name="league-import"),
    path("cups/", cups.manage_cups, name="manage-cups"),
    path("rules/", setup.rules, name="league-rules"),
    path("next-season/", setup.next_season, name="next-season"),
    path("history/", office.history, name="league-history"),
    path("<slug:sheet>.<slug:ending>", paper.league_file, name="league-file"),
]

league_pages: list[URLPattern | URLResolver] = [
    path("", public.table, name="league"),
    path("fixtures/", public.one_division, {"part": "fixtures"}, name="league-fixtures"),
    path("fixtures/<id:fixture_id>/", public.fixture, name="league-fixture"),
    path("grid/", public.one_division, {"part": "grid"}, name="league-grid"),
    path("averages/", public.one_division, {"part": "averages"}, name="league-averages"),
    path("cups/", public.cups, name="league-cups"),
    path("teams/<id:team_id>/", public.team, name="league-team"),
    path("teams/<id:team_id>/calendar.ics", public.calendar, name="team-calendar"),
    path("paper/<slug:sheet>/", paper.paper, name="league-paper"),
    path("office/", include(secretarys_pages)),
    *sharing_pages("league"),
]

captains_pages = [
    path("", captain.home, name="captain"),
    path("seen/", captain.seen, name="captain-seen"),
    path("<id:fixture_id>/", captain.card, name="captains-card"),
    path("<id:fixture_id>/answer/", captain.answer, name="captains-answer"),
]
