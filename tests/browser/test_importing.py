from django.urls import reverse
from playwright.sync_api import expect

from tests import sheets
from tournaments.background.jobs import show_progress
from tournaments.background.models import Job
from tournaments.background.tasks import send_due_jobs


def test_a_long_import_shows_how_far_it_has_got(club, laptop):
    sheet = {"name": "roster.csv", "mimeType": "text/csv", "buffer": sheets.roster(2_001).encode()}
    laptop.goto(reverse("import-roster", args=[club.id]))
    laptop.get_by_label("The spreadsheet").set_input_files(sheet)
    laptop.get_by_role("button", name="Preview").click()
    laptop.get_by_role("button", name="Import this roster").click()
    expect(laptop.get_by_text("Reading the sheet")).to_be_visible()

    job = Job.objects.get()
    show_progress(job, 0.4)
    expect(laptop.get_by_text("40% stored")).to_be_visible()

    Job.objects.update(due_at=job.made_at)
    send_due_jobs()
    expect(laptop.get_by_text("The roster is imported: 2001 added, 0 updated.")).to_be_visible()
    expect(laptop.get_by_role("link", name="See the roster")).to_be_visible()
