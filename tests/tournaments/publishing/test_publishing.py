import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.urls import reverse
from PIL import Image

from tests.commands import run
from tests.nights import Night, director_of
from tests.pages import text_of
from tests.seasons import imported_night, season_2026
from tournaments.background.tasks import send_due_jobs
from tournaments.erasing import erase_player
from tournaments.publishing.bulletins import bulletin_of
from tournaments.publishing.pictures import picture_of


@pytest.fixture
def season(club):
    imported_night(club, "2026-01-06", Al="15/7 +60", Bea="12/6 -20", Cy="4/2 -40")
    return season_2026(club)


def test_the_write_up_of_a_night(club, season):
    night = imported_night(club, "2026-01-13", Al="6/3 -30", Bea="13/6 +74", Cy="2/1 -44")

    assert bulletin_of(night.event).write_up.split("\n\n")[:2] == [
        "Test Club: Club night",
        "Bea won Club night on Tuesday 13 January with 13 game points, 6 wins and a spread of +74, "
        "ahead of Al. 3 players took part.",
    ]
    assert "with 25 points, 10 ahead of Al." in bulletin_of(night.event).story[-1]
    assert bulletin_of(night.event).write_up.endswith("2 Al (6/3 −30)\n3 Cy (2/1 −44)")


def test_the_write_up_of_a_knockout_at_each_point(club):
    cup = Night.seeded(club, 3)
    assert "No results are in yet" in bulletin_of(cup.event).story[0]
    cup.beat("3", "2")
    assert (
        bulletin_of(cup.event).story[0].startswith("Still in Cup of Tuesday 13 January: 1 and 3.")
    )
    cup.beat("3", "1")
    assert (
        "3 won Cup on Tuesday 13 January, beating 1 in the final."
        in bulletin_of(cup.event).story[0]
    )


def test_the_picture_follows_the_results_and_a_preview_has_the_usual_size(client, night):
    before = client.get(night.url("event-picture")).content
    night.rule(night.fixture(), [121, 88])

    assert client.get(night.url("event-picture")).content != before
    assert Image.open(BytesIO(client.get(night.url("event-preview")).content)).size == (1200, 630)


def test_accented_names_are_drawn_with_their_own_letters(night):
    pictures = set()
    for name in ("Zoë", "Zoő", "Zoж"):
        night.club.players.filter(name__regex="^(Al|Zo)").update(name=name)
        pictures.add(picture_of(bulletin_of(night.event)))

    assert len(pictures) == 3


def test_a_hosted_site_has_link_previews_and_a_table_that_can_be_framed(client, night, hosted):
    preview = f'property="og:image" content="http://testserver{night.url("event-preview")}?v='
    before = client.get(night.url("event")).text.split(preview)[1].partition('"')[0]
    night.rule(night.fixture(1, 2), [121, 100])
    after = client.get(night.url("event")).text.split(preview)[1].partition('"')[0]
    assert before != after
    assert client.get(f"{night.url('event-preview')}?v={after}")["Content-Type"] == "image/png"

    embed = client.get(night.url("event-embed"))
    assert "frame-ancestors *" in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed
    unchanged = {"If-None-Match": embed["ETag"]}
    assert client.get(night.url("event-embed"), headers=unchanged).status_code == 304
    night.rule(night.fixture(), [121, 88])
    assert "3 1 +33" in text_of(client.get(night.url("event-embed"), headers=unchanged))


@pytest.mark.parametrize("kind", ["season", "rotation", "knockout"])
def test_every_link_in_a_static_site_leads_to_a_file_beside_it(club, season, tmp_path, kind):
    night = Night.seeded(club, 5, plate=True) if kind == "knockout" else Night.drawn(club)
    night.play_out()
    night.finish()

    run("publish", season.slug if kind == "season" else night.event.slug, tmp_path / "site")

    pages = {page.name: page.read_text() for page in (tmp_path / "site").glob("*.html")}
    links = {link for page in pages.values() for link in re.findall('(?:href|src)="(.*?)"', page)}
    assert [link for link in links if not (tmp_path / "site" / link).is_file()] == []
    assert set(pages) <= links
    assert len(pages) == (1 + 4 + 2 + 6 if kind == "season" else 1)
    assert ("<svg" in pages["index.html"]) == (kind != "rotation")


def test_publishing_again_removes_its_own_stale_pages_and_nobody_elses(club, season, tmp_path):
    night = Night.drawn(club)
    run("publish", season.slug, tmp_path)
    (tmp_path / "about.html").write_text("Our club")

    run("publish", night.event.slug, tmp_path)

    assert {page.name for page in tmp_path.glob("*.html")} == {"index.html", "about.html"}


def test_publishing_is_refused_plainly(night, tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    with pytest.raises(CommandError, match="not made by Skunkline"):
        run("publish", night.event.slug, tmp_path)
    with pytest.raises(CommandError, match="could not be written"):
        run("publish", night.event.slug, tmp_path / "index.html")
    with pytest.raises(CommandError, match="no event or season"):
        run("publish", "nope", tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Our club"]


def test_the_download_is_made_by_a_task_and_never_served_out_of_date(desk, club, season):
    share, download = (reverse(f"season-{name}", args=[season.slug]) for name in ("share", "site"))

    assert "Making it" in text_of(desk.post(share, follow=True))
    send_due_jobs()
    assert "Download the website" in text_of(desk.get(share))
    archive = ZipFile(BytesIO(desk.get(download).getvalue()))
    assert b">Bea</a>" in archive.read("index.html")

    erase_player(player=club.players.get(name="Bea"), actor=director_of(club))
    assert desk.get(download).status_code == 409
