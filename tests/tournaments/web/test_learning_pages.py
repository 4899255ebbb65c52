import pytest
from django.urls import reverse

from games.models import Friendly
from tests.pages import as_filled_in, text_of

pytestmark = pytest.mark.django_db


def test_the_coach_ranks_and_says_what_it_assumes(client):
    page = client.get(reverse("coach"), {"cards": "5H 5D 6C 7S KD 9C", "crib": "theirs"})

    assert len(page.context["options"]) == 15
    assert "Give their crib" in text_of(page)
    assert "equally likely" in text_of(page)


def test_the_coach_keeps_a_deal_that_is_a_card_short(client):
    page = client.get(reverse("coach"), {"cards": "5H 5D 6C 7S KD", "crib": "own"})

    assert "Standard cribbage deals 6 cards, and this is 5." in text_of(page)
    assert 'value="5H 5D 6C 7S KD"' in page.text


def test_the_coach_through_the_api(client):
    deal = {"cards": "5H 5D 7C 8S 9D KC", "own_crib": True}

    reply = client.post("/api/v1/discards/", deal, content_type="application/json")

    assert reply.json()["results"][0]["discard"] == ["5H", "5D"]


@pytest.mark.parametrize(
    ("claimed", "words"),
    [
        (9, "You have 2 right, of 3."),
        (8, "You said 8, and missed 1. Did you see this? J♣"),
        (11, "It counts only 9."),
        (19, "Do you mean 0?"),
        ("", "This field is required."),
    ],
)
def test_the_drill_marks_an_answer(client, claimed, words):
    answer = {"cards": "5H 2D JC TS TC", "claimed": claimed, "right": 1, "tried": 2}

    assert words in text_of(client.get(reverse("drill"), answer))


def test_the_drill_deals_a_hand_without_its_count(client):
    page = client.get(reverse("drill"))

    assert len(set(page.context["showing"].cards)) == 5
    assert "check" not in page.context


def test_the_guides_examples_are_counted(client):
    page = text_of(client.get(reverse("guide")))

    assert "Three of a kind pegs 6" in page
    assert "and one for his nob is twenty-nine" in page


def test_the_form_seats_people_and_computers_round_a_table_of_four(client):
    url = reverse("new-friendly")
    answers = as_filled_in(client.get(url).context["form"]) | {"name_0": "Al", "name_2": "Cy"}
    answers |= {
        "cards": "dealt",
        "variant": "partnership",
        "computer_1": "easy",
        "computer_3": "strong",
    }

    page = text_of(client.post(url, answers, follow=True))

    assert "Cy, scan this to join" in page
    assert "Al & Cy 0" in page
    assert "Computer 1 & Computer 3 0" in page
    assert Friendly.objects.get().is_dealt
