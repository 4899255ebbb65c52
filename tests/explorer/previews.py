"""Going through a preview: once undisturbed, and once with a second person acting in between."""

from tests.explorer.contracts import breaches, departures
from tests.explorer.faults import Kind
from tests.explorer.interruptions import interrupt
from tests.explorer.snapshots import Change, Snapshot
from tests.explorer.standings import check_standings
from tests.explorer.using import confirm, fillings_in

OUT_OF_DATE = 409


def check_preview(room, person, preview, before):
    """``before`` is how things stood when the preview was asked for."""
    if Snapshot.of(room.event) != before:
        report(room, preview, [("the preview itself changed something", preview.url)])
    with room.rehearsal():
        undisturbed = confirm_at_once(room, person, preview)
    if undisturbed:
        with room.rehearsal():
            confirm_after_someone_else(room, person, preview, undisturbed)
    if preview.soup.select_one("main select, main [type=checkbox]"):
        with room.rehearsal():
            confirm_with_another_answer(room, person, preview)


def confirm_at_once(room, person, preview):
    """Gives the change, if it was made and was as shown."""
    page, change = confirmed(room, person, preview)
    if page.is_broken:
        return None
    if page.refusal or page.is_preview:
        found = [("it was refused though nothing had changed", page.refusal)]
    else:
        found = list(breaches(preview.consequences, change))
        check_standings(room)
    report(room, preview, found)
    return None if found else change


def confirm_after_someone_else(room, person, preview, undisturbed):
    if not interrupt(room):
        return
    page, change = confirmed(room, person, preview)
    if change.is_nothing:
        if page.status == OUT_OF_DATE and page.button_named("confirmed"):
            confirm_at_once(room, person, page)
    elif page.went_through and not page.is_preview:
        found = [*breaches(preview.consequences, change), *departures(change, undisturbed)]
        report(room, preview, found, when=" after someone else had acted")
        check_standings(room)
    else:
        report(room, preview, [("it was refused, yet changed something", page.refusal)])


def confirm_with_another_answer(room, person, preview):
    """Confirming an answer that would do something else must lead to a new preview too."""
    button = preview.button_named("again") or preview.button_named("confirmed")
    before = Snapshot.of(room.event)
    page = person.press(button, next(fillings_in(room, button)))
    if page.button_named("confirmed"):
        confirm_at_once(room, person, page)
    elif page.went_through and not page.is_preview:
        change = Change(before, Snapshot.of(room.event))
        report(room, preview, breaches(preview.consequences, change), when=" with another answer")


def confirmed(room, person, preview):
    before = Snapshot.of(room.event)
    page = confirm(person, preview)
    return page, Change(before, Snapshot.of(room.event))


def report(room, preview, found, when=""):
    for what, particulars in found:
        detail = f"{particulars}\n  The preview said: {' '.join(preview.consequences)}"
        room.log.fault(Kind.BROKEN_PREVIEW, f"{preview.route}, {what}{when}", detail)
