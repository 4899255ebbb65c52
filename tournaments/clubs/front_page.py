"""What a club says about itself on its home page."""

from datetime import date

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.clubs.names import tidy


def edit_front_page(
    *,
    club: Club,
    actor: Actor,
    address: str,
    contact: str,
    notice: str,
    notice_until: date | None,
    notice_calls_off: bool,
) -> None:
    with directing_club(club.id, actor) as club:
        if notice_calls_off and notice_until is None:
            raise Invalid("Give the day on which there is no club night.", field="notice_until")
        is_new = (tidy(notice), notice_until) != (club.notice, club.notice_until)
        if notice and is_new and notice_until and notice_until < club.today():
            raise Invalid("That day has passed, so nobody would see it.", field="notice_until")
        details = {
            "address": tidy(address),
            "contact": tidy(contact),
            "notice": tidy(notice),
            "notice_until": notice_until,
            "notice_calls_off": notice_calls_off,
        }
        if any(getattr(club, name) != value for name, value in details.items()):
            vars(club).update(details)
            club.save(update_fields=details)
            record_in_club(club, actor, Note(["Changed the club's home page"]))
