from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.pages import form_with, text_of
from tests.workbooks import workbook
from tournaments.events.models import Event


def preview(desk, club, page="import-roster", **answers):
    """Gives the page, and a function that sends it again with further answers."""
    url = reverse(page, args=[club.id])
    shown = desk.post(url, answers)
    kept = {name: value for name, value in answers.items() if name not in ("file", "pasted")}
    kept["kept_file"] = shown.context["kept_file"]
    return shown, lambda more: desk.post(url, kept | more, follow=True)


def test_pasted_cells_with_strange_headings_are_read_once_the_columns_are_assigned(desk, club):
    shown, send = preview(desk, club, pasted="Nom\tCarte\nPone, Josée\t007\n")
    assert "A roster needs a column headed Name" in text_of(shown)
    assert [column["heading"] for column in shown.context["columns"]] == ["Nom", "Carte"]

    send({"columns_of": "", "column-0": "name", "column-1": "member_number", "import": ""})

    assert list(club.players.values_list("name", "member_number")) == [("Josée Pone", "007")]


def test_a_bare_list_of_names_loses_not_even_the_first(desk, club):
    _, send = preview(desk, club, pasted="Al\nBea\n")

    send({"columns_of": "", "column-0": "name", "no_headings": "on", "import": ""})

    assert [player.name for player in club.players.all()] == ["Al", "Bea"]


def test_a_new_file_is_always_previewed_before_it_is_imported(desk, club):
    shown, _ = preview(desk, club, pasted="Name\nAl\n", **{"import": ""})

    assert "1 will be added" in text_of(shown)
    assert not club.players.exists()


def test_the_page_asks_about_a_date_a_name_and_a_sheet_and_then_imports_a_season(desk, club):
    _, second = (club.players.create(name="Al Lee") for _ in range(2))
    rows = [
        ["Date", "Winner", "Loser", "Spread"],
        *([day, "Al Lee", "Bea", 9] for day in ("3/4/26", "10/4/26")),
    ]
    file = SimpleUploadedFile("season.xlsx", workbook({"Old": rows[:2], "New": rows}))

    shown, send = preview(desk, club, "import", file=file, name="Tuesday", scheme="acc")
    assert "How are the dates written?" in text_of(shown)
    assert "“Al Lee” fits 2 players." in text_of(send({"dates": "day-first"}))
    answers = {
        "dates": "day-first",
        "answer:al lee": second.id,
        "worksheet": "New",
        "columns_of": "Old",
    }
    done = send(answers | {"import": ""})

    assert "Events: 2 added." in text_of(done)
    assert [str(event.date) for event in Event.objects.all()] == ["2026-04-10", "2026-04-03"]
    assert second.entries.count() == 2


def test_the_roster_offers_to_merge_likely_duplicates(desk, club):
    kept, duplicate = (club.players.create(name=name) for name in ("Hattie Heels", "Hatie Heels"))
    assert "Merge Hattie Heels and Hatie Heels" in text_of(
        desk.get(reverse("roster", args=[club.id]))
    )

    desk.post(reverse("merge", args=[club.id]), {"kept": kept.id, "duplicate": duplicate.id})

    assert list(club.players.all()) == [kept]


def test_a_workbook_of_two_sheets_goes_in_as_it_was_previewed(desk, club):
    tabs = {"Members": [["Name"], ["Zed"]], "Lapsed": [["Name"], ["Yan"]]}
    shown, _ = preview(desk, club, file=SimpleUploadedFile("roster.xlsx", workbook(tabs)))
    _, fields = form_with(shown, "Import this roster")

    desk.post(reverse("import-roster", args=[club.id]), fields)

    assert [player.name for player in club.players.all()] == ["Zed"]
