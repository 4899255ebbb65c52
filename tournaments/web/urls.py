from django.contrib.auth import views as auth
from django.urls import URLPattern, URLResolver, include, path, reverse_lazy

from tournaments.web.board import checker, friendly, in_event, judge
from tournaments.web.club import first_run, importing, roster
from tournaments.web.club import pages as club
from tournaments.web.desk import check_in, mishaps, phones, running, scoring, setup, ties, totals
from tournaments.web.phone import joining, playing
from tournaments.web.public import pages as public
from tournaments.web.public.bracket import bracket
from tournaments.web.public.tv import tv

club_pages = [
    path("", club.club_home, name="club-home"),
    path("settings/", club.club_settings, name="club-settings"),
    path("history/", club.club_history, name="club-history"),
    path("remove-sample/", club.remove_sample, name="remove-sample"),
    path("roster/", roster.players, name="roster"),
    path("roster/new/", roster.new_player, name="new-player"),
    path("roster/<id:player_id>/", roster.edit_player, name="player"),
    path("roster/<id:player_id>/revoke-link/", roster.revoke_link, name="revoke-link"),
    path("new-event/", setup.new_event, name="new-event"),
    path("import/", importing.upload_results, name="import"),
]

desk_pages = [
    path("", running.desk, name="desk"),
    path("players/", check_in.check_in, name="check-in"),
    path("fixed-seats/", check_in.fixed_seats, name="fixed-seats"),
    path("late-arrival/", mishaps.late_arrival, name="late-arrival"),
    path("withdraw/", mishaps.withdraw_entry, name="withdraw"),
    path("substitute/", mishaps.substitute, name="substitute"),
    path("swap/", mishaps.swap_places, name="swap"),
    path("draw/", running.draw_next, name="draw"),
    path("undo-draw/", running.undo_draw, name="undo-draw"),
    path("consolation/", running.consolation, name="consolation"),
    path("phones/", phones.connect_phones, name="phones"),
    path("phones/release/", phones.release_name, name="release"),
    path("phones/new-code/", phones.replace_code, name="new-code"),
    path("games/<id:match_id>/<id:number>/", scoring.game, name="game"),
    path("games/<id:match_id>/<id:number>/score/", scoring.enter_score, name="enter-score"),
    path("games/<id:match_id>/<id:number>/judge/", judge.judge, name="judge"),
    path("verdicts/<id:judgement_id>/", judge.verdict, name="verdict"),
    path("cards/", totals.totals, name="totals"),
    path("ties/", ties.settle_ties, name="ties"),
    path("finish/", running.finish, name="finish"),
    path("reopen/", running.reopen, name="reopen"),
    path("history/", running.event_history, name="event-history"),
    path("settings/", setup.event_settings, name="event-settings"),
    path("delete/", setup.delete_event, name="delete-event"),
]

event_pages: list[URLPattern | URLResolver] = [
    path("", public.event_standings, name="event"),
    path("bracket/", bracket, name="bracket"),
    path("seating/", public.seating, name="seating"),
    path("cards/<id:entry_id>/", public.card, name="card"),
    path("boards/", in_event.boards, name="boards"),
    path("boards/<id:match_id>/<id:number>/", in_event.board, name="board"),
    path("boards/<id:match_id>/<id:number>/share/", in_event.share, name="share"),
    path("tv/", tv, name="tv"),
    path("join/", joining.join, name="join"),
    path("leave/", joining.leave, name="leave"),
    path("play/", playing.play, name="play"),
    path("play/<id:match_id>/<id:number>/", playing.report, name="report"),
    path("play/<id:match_id>/<id:number>/take-back/", playing.take_back, name="take-back"),
    path("play/<id:match_id>/score/", playing.report_match, name="report-match"),
    path("desk/", include(desk_pages)),
]

friendly_pages = [
    path("", friendly.new_friendly, name="new-friendly"),
    path("join/<slug:key>/", friendly.open_invitation, name="friendly-invitation"),
    path("<slug:match_slug>/", friendly.current_game, name="friendly"),
    path("<slug:match_slug>/<id:number>/", friendly.board, name="friendly-board"),
    path("<slug:match_slug>/<id:number>/share/", friendly.share, name="friendly-share"),
]

sign_in = auth.LoginView.as_view(template_name="club/sign_in.html")
change_password = auth.PasswordChangeView.as_view(
    template_name="club/password.html", success_url=reverse_lazy("club")
)

urlpatterns = [
    path("", public.home, name="home"),
    path("healthz", public.health, name="health"),
    path("count/", checker.check_hand, name="count"),
    path("friendly/", include(friendly_pages)),
    path("setup/<slug:key>/", first_run.first_run, name="first-run"),
    path("sign-in/", sign_in, name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("password/", change_password, name="password"),
    path("join/<slug:key>/", joining.open_room_link, name="room-link"),
    path("me/", joining.my_events, name="my-events"),
    path("me/<slug:key>/", joining.open_personal_link, name="personal-link"),
    path("clubs/", club.own_club, name="club"),
    path("clubs/add-sample/", club.add_sample, name="add-sample"),
    path("clubs/<id:club_id>/", include(club_pages)),
    path("events/<slug:slug>/", include(event_pages)),
]
