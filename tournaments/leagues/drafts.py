"""The card that a team has begun and not yet sent, perhaps on more than one phone."""

from collections import defaultdict
from collections.abc import Collection

from tournaments.clubs.actors import Actor
from tournaments.leagues.captains import own_team
from tournaments.leagues.changes import locked_fixture
from tournaments.leagues.models import LeagueFixture, Team

Answers = dict[str, list[str]]
"""A form's values, in order, by the name of each box that has any."""


def mark_of(fixture: LeagueFixture, team: Team) -> str:
    """Stands for what a captain's card would replace: their own last word, and what is settled."""
    cards = (fixture.cards.get(whose) for whose in (team.id, None))
    return "-".join([fixture.version, *(str(card.id if card else 0) for card in cards)])


def keep_draft(
    *,
    fixture: LeagueFixture,
    actor: Actor,
    answers: Answers,
    mark: str,
    touched: Collection[str] | None = None,
) -> bool:
    """Not if the card has since been sent, which a slow signal can bring about.

    With ``touched``, the other answers stay as they are, since another phone may have given them.
    """
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        if mark != mark_of(fixture, team):
            return False
        if touched is not None:
            answers = laid_over(draft_of(fixture, team), answers, touched)
        fixture.drafts.update_or_create(team=team, defaults={"answers": answers})
    return True


def draft_of(fixture: LeagueFixture, team: Team) -> Answers | None:
    answers = fixture.drafts.filter(team=team).values_list("answers", flat=True).first()
    return None if fixture.cards and not answers else answers


def start_again(*, fixture: LeagueFixture, actor: Actor) -> None:
    """It is emptied and not deleted, or another phone would refill it with all that it shows."""
    fixture.drafts.filter(team=own_team(fixture, actor)).update(answers={})


def laid_over(draft: Answers | None, answers: Answers, touched: Collection[str]) -> Answers:
    """``touched`` has a box's name or, for one tick among several, ``name=value``."""
    if draft is None:
        return answers

    def is_touched(name: str, value: str) -> bool:
        return name in touched or f"{name}={value}" in touched

    kept = {pair for pair in pairs_in(draft) if not is_touched(*pair)}
    given = {pair for pair in pairs_in(answers) if is_touched(*pair)}
    together = defaultdict(list)
    for name, value in sorted(kept | given):
        together[name].append(value)
    return dict(together)


def pairs_in(answers: Answers) -> set[tuple[str, str]]:
    return {(name, value) for name, values in answers.items() for value in values}
