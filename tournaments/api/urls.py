from django.urls import path

from tournaments.api import entries, events, games, imports, matches, players, standings

app_name = "api"
urlpatterns = [
    path("players/", players.Players.as_view(), name="players"),
    path("players/<id:player_id>/", players.OnePlayer.as_view(), name="player"),
    path("players/<id:player_id>/link/", players.PersonalLink.as_view(), name="link"),
    path("events/", events.Events.as_view(), name="events"),
    path("events/<slug:slug>/", events.OneEvent.as_view(), name="event"),
    path("events/<slug:slug>/entries/", entries.Entries.as_view(), name="entries"),
    path("events/<slug:slug>/fixed-seats/", entries.FixedSeats.as_view(), name="fixed-seats"),
    path("events/<slug:slug>/draw/", events.Draw.as_view(), name="draw"),
    path("events/<slug:slug>/matches/", matches.Matches.as_view(), name="matches"),
    path("events/<slug:slug>/standings/", standings.Standings.as_view(), name="standings"),
    path("events/<slug:slug>/ties/", standings.Ties.as_view(), name="ties"),
    path("events/<slug:slug>/finish/", events.Finish.as_view(), name="finish"),
    path("events/<slug:slug>/reopen/", events.Reopen.as_view(), name="reopen"),
    path("events/<slug:slug>/history/", events.EventHistory.as_view(), name="history"),
    path("entries/<id:entry_id>/withdraw/", entries.Withdraw.as_view(), name="withdraw"),
    path("entries/<id:entry_id>/totals/", standings.CardTotals.as_view(), name="totals"),
    path("matches/<id:match_id>/", matches.OneMatch.as_view(), name="match"),
    path("matches/<id:match_id>/forfeit/", matches.Forfeit.as_view(), name="forfeit"),
    path("matches/<id:match_id>/call-off/", matches.CallOff.as_view(), name="call-off"),
    path("matches/<id:match_id>/clear/", matches.Clear.as_view(), name="clear"),
    path("matches/<id:match_id>/games/<id:number>/", games.OneGame.as_view(), name="game"),
    path("imports/", imports.Imports.as_view(), name="imports"),
]
