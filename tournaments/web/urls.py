from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView

from tournaments.moments import writes_when_read
from tournaments.web import downloads
from tournaments.web.accounts import passwords
from tournaments.web.accounts.invitations import invitation_page
from tournaments.web.accounts.signing_in import SignIn
from tournaments.web.board import checker, friendly, in_event, judge
from tournaments.web.club import (
    first_run,
    honours,
    importing,
    merging,
    roster,
    season_book,
    seasons,
    staff,
)
from tournaments.web.club import pages as club
from tournaments.web.desk import (
    check_in,
    check_in_taps,
    mishaps,
    open_games,
    paper_cards,
    phones,
    running,
    scoring,
    setup,
    tables,
    ties,
    totals,
)
from tournaments.web.desk.fixed_seats import fixed_seats
from tournaments.web.hall import room
from tournaments.web.leagues.setup import new_league
from tournaments.web.leagues.urls import captains_pages, league_pages
from tournaments.web.learning.coach import coach
from tournaments.web.learning.drill import drill
from tournaments.web.learning.guide import guide
from tournaments.web.money import awards, payments, pots, prizes
from tournaments.web.paper import printouts
from tournaments.web.phone import joining, opponents, playing, sending
from tournaments.web.public import flyer, home
from tournaments.web.public import pages as public
from tournaments.web.public.bracket import bracket
from tournaments.web.public.seasons import player_record, season_table
from tournaments.web.public.sharing import sharing_pages
from tournaments.web.public.tv import tv
from tournaments.web.signups import own_place, the_list
from tournaments.web.site import backups
from tournaments.web.site.clubs import site
from tournaments.web.site.health import healthz
from tournaments.web.transfer import linking, one_event, waiting_files

club_pages = [
    path("", home.club_home, name="club-home"),
    path("results/", home.past_results, name="past-results"),
    path("calendar.ics", home.calendar, name="calendar"),
    path("office/", club.office, name="club-office"),
    path("new-season/", seasons.new_season, name="new-season"),
    path("seasons/<slug:season_slug>/", seasons.season_settings, name="season-settings"),
    path("seasons/<slug:season_slug>/delete/", seasons.delete_season, name="delete-season"),
    path("seasons/<slug:season_slug>/book/", season_book.season_book, name="season-book"),
    path("seasons/<slug:season_slug>/book/remove/", season_book.remove, name="remove-points"),
    path(
        "seasons/<slug:season_slug>/table.<slug:ending>", downloads.season_file, name="season-file"
    ),
    path("honours/", honours.honours, name="honours"),
    path("honours/remove/", honours.remove, name="remove-honour"),
    path("settings/", club.club_settings, name="club-settings"),
    path("front-page/", club.front_page, name="front-page"),
    path("history/", club.club_history, name="club-history"),
    path("remove-sample/", club.remove_sample, name="remove-sample"),
    path("roster/", roster.players, name="roster"),
    path("roster.<slug:ending>", downloads.roster_file, name="roster-file"),
    path("roster/import/", importing.upload_roster, name="import-roster"),
    path("roster/merge/", merging.merge, name="merge"),
    path("roster/new/", roster.new_player, name="new-player"),
    path("roster/<id:player_id>/", writes_when_read(roster.edit_player), name="player"),
    path("roster/<id:player_id>/revoke-link/", roster.revoke_link, name="revoke-link"),
    path("roster/<id:player_id>/mail-link/", roster.mail_link, name="mail-link"),
    path("roster/<id:player_id>/erase/", roster.erase, name="erase"),
    path("staff/", staff.staff_list, name="staff"),
    path("staff/cancel-invitation/", staff.cancel_invitation, name="cancel-invitation"),
    path("staff/remove/", staff.remove_member, name="remove-member"),
    path("tokens/new/", staff.new_token, name="new-token"),
    path("tokens/revoke/", staff.revoke_token, name="revoke-token"),
    path("link/", linking.linking, name="linking"),
    path("link/change/", linking.change_link, name="change-link"),
    path("link/new-code/", linking.new_code, name="new-link-code"),
    path("link/take/", linking.take, name="take-to-the-hall"),
    path("event-files/", waiting_files.upload, name="upload-event"),
    path("event-files/<id:file_id>/", waiting_files.waiting_file, name="waiting-file"),
    path("new-event/", setup.new_event, name="new-event"),
    path("new-league/", new_league, name="new-league"),
    path("import/", importing.upload_results, name="import"),
    path("import/progress/", importing.import_progress, name="import-progress"),
]

money_pages = [
    path("", prizes.prizes, name="prizes"),
    path("fees/", prizes.fees, name="fees"),
    path("same-as-before/", prizes.same_as_before, name="same-money"),
    path("remove-expense/", prizes.remove_expense, name="remove-expense"),
    path("pools/new/", prizes.pool, name="new-pool"),
    path("pools/<id:pool_id>/", prizes.pool, name="pool"),
    path("pools/<id:pool_id>/remove/", prizes.remove_pool, name="remove-pool"),
    path("pots/new/", pots.new_pot, name="new-pot"),
    path("pots/take-back/", pots.take_back, name="pot-take-back"),
    path("pots/<id:pot_id>/", pots.pot, name="pot"),
    path("pots/<id:pot_id>/remove/", pots.remove, name="remove-pot"),
    path("awards/new/", awards.award, name="new-award"),
    path("awards/<id:award_id>/", awards.award, name="award"),
    path("awards/<id:award_id>/remove/", awards.remove, name="remove-award"),
    path("payments/", payments.payments, name="payments"),
    path("payments/<id:entry_id>/", payments.account, name="payment-account"),
]

sign_up_pages = [
    path("", the_list.sign_ups, name="sign-ups"),
    path("act/", the_list.act, name="sign-up-action"),
    path("no-shows/", the_list.no_shows, name="no-shows"),
    path("<id:signup_id>/", the_list.one_sign_up, name="one-sign-up"),
    path("list.<slug:ending>", downloads.sign_ups_file, name="sign-ups-file"),
]

room_pages = [
    path("", room.room, name="room"),
    path("clock/", room.work_the_clock, name="clock"),
    path("take-down/", room.take_down, name="take-down"),
    path("remove-break/", room.remove_break, name="remove-break"),
    path("answer/", room.answer_call, name="answer-call"),
]

desk_pages: list[URLPattern | URLResolver] = [
    path("", tables.desk, name="desk"),
    path("players/", check_in.check_in, name="check-in"),
    path("players/together/", check_in.check_in_together, name="check-in-together"),
    path("door/", require_safe(RedirectView.as_view(pattern_name="check-in")), name="door"),
    path("door/tap/", check_in_taps.tap, name="door-tap"),
    path("fixed-seats/", fixed_seats, name="fixed-seats"),
    path("late-arrival/", mishaps.late_arrival, name="late-arrival"),
    path("withdraw/", mishaps.withdraw_entry, name="withdraw"),
    path("substitute/", mishaps.substitute, name="substitute"),
    path("swap/", mishaps.swap_places, name="swap"),
    path("draw/", running.draw_next, name="draw"),
    path("undo-draw/", running.undo_draw, name="undo-draw"),
    path("consolation/", running.consolation, name="consolation"),
    path("phones/", phones.connect_phones, name="phones"),
    path("phones/release/", phones.release_name, name="release"),
    path("phones/release-all/", phones.release_every_name, name="release-all"),
    path("phones/answer/", phones.answer_phone, name="answer-phone"),
    path("phones/address/", phones.choose_address, name="choose-address"),
    path("phones/new-code/", phones.replace_code, name="new-code"),
    path("games/new/", open_games.add_game, name="add-game"),
    path("games/<id:match_id>/", open_games.change_game, name="change-game"),
    path("games/<id:match_id>/<id:number>/", scoring.game, name="game"),
    path("games/<id:match_id>/<id:number>/score/", scoring.enter_score, name="enter-score"),
    path("games/<id:match_id>/<id:number>/judge/", judge.judge, name="judge"),
    path("verdicts/<id:judgement_id>/", judge.verdict, name="verdict"),
    path("cards/", totals.totals, name="totals"),
    path("cards/<id:entry_id>/", paper_cards.whole_card, name="whole-card"),
    path("games/<id:match_id>/<id:number>/ruling/", paper_cards.ruling, name="ruling"),
    path("sign-ups/", include(sign_up_pages)),
    path("room/", include(room_pages)),
    path("prizes/", include(money_pages)),
    path("print/", printouts.print_list, name="print"),
    path("print/<slug:kind>/", printouts.printout, name="printout"),
    path("<slug:kind>.<slug:ending>", downloads.event_file, name="event-file"),
    path("ties/", ties.settle_ties, name="ties"),
    path("finish/", running.finish, name="finish"),
    path("reopen/", running.reopen, name="reopen"),
    path("history/", running.event_history, name="event-history"),
    path("settings/", setup.event_settings, name="event-settings"),
    path("kept/", one_event.where_kept, name="where-kept"),
    path("kept/move/", one_event.move, name="move-event"),
    path("kept/file/", writes_when_read(one_event.download), name="download-event"),
    path("delete/", setup.delete_event, name="delete-event"),
]

event_pages: list[URLPattern | URLResolver] = [
    path("", public.event_standings, name="event"),
    path("about/", flyer.about, name="about"),
    path("flyer/", flyer.flyer, name="flyer"),
    path("calendar.ics", flyer.calendar, name="event-calendar"),
    path("sign-up/", own_place.sign_up, name="sign-up"),
    path("bracket/", bracket, name="bracket"),
    path("bracket/print/", printouts.public_bracket, name="bracket-to-print"),
    path("seating/", public.seating, name="seating"),
    path("cards/<id:entry_id>/", public.card, name="card"),
    path("boards/", in_event.boards, name="boards"),
    path("boards/<id:match_id>/<id:number>/", in_event.board, name="board"),
    path("boards/<id:match_id>/<id:number>/share/", in_event.share, name="share"),
    path("tv/", tv, name="tv"),
    path("join/", joining.join, name="join"),
    path("leave/", joining.leave, name="leave"),
    path("play/", playing.play, name="play"),
    path("play/<id:match_id>/<id:number>/", sending.report, name="report"),
    path("play/<id:match_id>/<id:number>/take-back/", sending.take_back, name="take-back"),
    path("play/call-back/", sending.call_back_unsent, name="call-back"),
    path("play/call/", sending.call_director, name="call-director"),
    path("play/opponent/", opponents.pick_opponent, name="pick-opponent"),
    path("play/<id:match_id>/take-off/", opponents.take_off, name="take-off"),
    path("play/seen/", sending.seen, name="seen"),
    path("play/<id:match_id>/score/", sending.report_match, name="report-match"),
    path("desk/", include(desk_pages)),
    *sharing_pages("event"),
]

season_pages = [path("", season_table, name="season"), *sharing_pages("season")]

friendly_pages = [
    path("", friendly.new_friendly, name="new-friendly"),
    path("computer/", friendly.play_the_computer, name="play-the-computer"),
    path(
        "join/<slug:key>/", writes_when_read(friendly.open_invitation), name="friendly-invitation"
    ),
    path("<slug:match_slug>/", friendly.current_game, name="friendly"),
    path("<slug:match_slug>/again/", friendly.play_again, name="play-again"),
    path("<slug:match_slug>/new-links/", friendly.replace_links, name="friendly-links"),
    path("<slug:match_slug>/<id:number>/", friendly.board, name="friendly-board"),
    path("<slug:match_slug>/<id:number>/share/", friendly.share, name="friendly-share"),
    path("<slug:match_slug>/<id:number>/review/", friendly.review, name="review"),
]

account_pages = [
    path("sign-in/", SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", passwords.account, name="account"),
    path("password/", passwords.ChangePassword.as_view(), name="password"),
    path("password/forgotten/", passwords.forgotten_password, name="forgotten-password"),
    path(
        "password/<slug:uidb64>/<slug:token>/", passwords.NewPassword.as_view(), name="new-password"
    ),
    path("invitation/<slug:key>/", invitation_page, name="invitation"),
]

site_pages = [
    path("", writes_when_read(site), name="site"),
    path("backups/", backups.backup_list, name="backups"),
    path("backups/new/", backups.back_up_now, name="back-up"),
    path("backups/restore/", backups.restore_backup, name="restore"),
    path("backups/<slug:name>.sqlite3", backups.download, name="download-backup"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", writes_when_read(healthz), name="health"),
    path("count/", checker.check_hand, name="count"),
    path("learn/", guide, name="guide"),
    path("learn/counting/", drill, name="drill"),
    path("learn/discards/", coach, name="coach"),
    path("friendly/", include(friendly_pages)),
    path("setup/<slug:key>/", first_run.first_run, name="first-run"),
    path("", include(account_pages)),
    path("site/", include(site_pages)),
    path("join/<slug:key>/", writes_when_read(joining.open_room_link), name="room-link"),
    path("me/", joining.my_events, name="my-events"),
    path("me/<slug:key>/", joining.open_personal_link, name="personal-link"),
    path("signed-up/<slug:key>/", own_place.my_place, name="my-place"),
    path("clubs/", club.own_club, name="club"),
    path("clubs/add-sample/", club.add_sample, name="add-sample"),
    path("clubs/<id:club_id>/", include(club_pages)),
    path("seasons/<slug:season_slug>/", include(season_pages)),
    path("leagues/<slug:league_slug>/", include(league_pages)),
    path("captain/<slug:key>/", include(captains_pages)),
    path("players/<id:player_id>/", player_record, name="record"),
    path("events/<slug:slug>/", include(event_pages)),
]
