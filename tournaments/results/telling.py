"""What the players at a table are told when someone else changes its result."""

from django.db.models import QuerySet

from games.models import Game, Reporting
from games.progress import Change, Effect
from scoring.results import Result
from tournaments.clubs.actors import Actor
from tournaments.events.changes import mark_matches_changed
from tournaments.events.models import Fixture, Notice
from tournaments.results.parties import side_of


def tell_of_a_game(fixture: Fixture, actor: Actor, change: Change) -> None:
    about = {"match_id": fixture.pk, "game_number": change.game.number}
    is_first_score = _is_first_score(change)
    is_expected = is_first_score and fixture.stage.event.reporting == Reporting.DIRECTOR
    if change.effect == Effect.TAKEN_BACK:
        _first_scores(fixture).filter(game_number=change.game.number).delete()
    elif not is_first_score:
        forget_first_score(fixture, actor, change.game.number)
    Notice.objects.bulk_create(
        Notice(
            entry_id=entry, player_id=player, words=words, is_first_score=is_first_score, **about
        )
        for side, entry, player in _others_at(fixture, actor)
        if not is_expected and (words := _news(change, _who(actor, fixture, side), side))
    )


def tell_of_a_match(fixture: Fixture, actor: Actor, deed: str) -> None:
    """``deed`` is in the past tense, such as "called off this game"."""
    _first_scores(fixture).delete()
    Notice.objects.bulk_create(
        Notice(
            entry_id=entry,
            player_id=player,
            match_id=fixture.pk,
            words=f"{_who(actor, fixture, side)} {deed}.",
        )
        for side, entry, player in _others_at(fixture, actor)
    )


def forget_first_score(fixture: Fixture, actor: Actor, number: int) -> None:
    """That a game has a score is no news to a player who has entered it too."""
    own = _first_scores(fixture).filter(game_number=number, player=actor.player_id or 0)
    if actor.player_id and own.delete()[0]:
        mark_matches_changed([fixture.pk])


def _others_at(fixture: Fixture, actor: Actor) -> list[tuple[int, int, int]]:
    """Each player's side, entry and id."""
    return [seat for seat in fixture.seated_players if seat[2] != actor.player_id]


def _who(actor: Actor, fixture: Fixture, side: int) -> str:
    if actor.keeps_score(fixture.stage.event.club_id):
        return "The director" if actor.directs(fixture.stage.event.club_id) else "The scorer"
    return "Your partner" if side_of(actor, fixture) == side else "Your opponent"


def _first_scores(fixture: Fixture) -> QuerySet[Notice]:
    entries = [slot.entry_id for slot in fixture.slot_rows]
    return Notice.objects.filter(entry__in=entries, match_id=fixture.pk, is_first_score=True)


def _is_first_score(change: Change) -> bool:
    had_none = change.was in (Game.Status.OPEN, Game.Status.VOID)
    return change.effect == Effect.RECORDED and had_none


def _news(change: Change, who: str, side: int) -> str:
    """Nothing for an open dispute, which their page shows for as long as it lasts."""
    if change.effect == Effect.OBJECTED:
        return ""
    if change.effect == Effect.TAKEN_BACK:
        return f"{who} took back a score for this game."
    if _is_first_score(change):
        return f"{who} entered this game."
    if change.game.status == Game.Status.DISPUTED:
        return ""
    if change.was == Game.Status.DISPUTED:
        return f"{who} settled the dispute."
    if change.replaced and change.replaced != change.result:
        return f"{who} changed the score. Before, you {_in_words(change.replaced, side)}."
    return f"{who} set the score." if change.game.is_set_by_judge and not change.replaced else ""


def _in_words(result: Result, side: int) -> str:
    score = "–".join(str(pegs) for pegs in sorted(result.scores or (), reverse=True))
    return f"{'won' if result.winner == side else 'lost'} {score}".strip()
