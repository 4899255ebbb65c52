"""What travels with an event, and what stays where it is.

These names are the file's format. Never rename or remove one without teaching
``parcels`` to read the old name, and raise ``parcels.VERSION`` with any change.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Field, Model, QuerySet

from games import models as games
from tournaments.clubs.models import History
from tournaments.events import models as events
from tournaments.hall import models as hall
from tournaments.prizes import models as prizes
from tournaments.signups import models as signups

PLAYERS, POTS = "players", "pots"
"""These belong to the club, and are matched to its own and not copied."""


@dataclass(frozen=True)
class Table:
    name: str
    model: type[Model]
    way_to_its_event: str
    travels: str
    """Its columns, with spaces between."""
    stays: str = ""

    @cached_property
    def columns(self) -> list[str]:
        return self.travels.split()

    @cached_property
    def fields(self) -> dict[str, "Field[Any, Any]"]:
        return {field.name: field for field in self.model._meta.concrete_fields}

    def rows_of(self, event_ids: list[int]) -> QuerySet[Any]:
        """Oldest first, which is the order that several of them are read in."""
        its_own = {f"{self.way_to_its_event}__in": event_ids}
        return self.model._base_manager.filter(**its_own).order_by("pk")


OF_A_MATCH = "match__fixture__stage__event"
OF_A_GAME = f"game__{OF_A_MATCH}"

TABLES = (
    Table(
        "events",
        events.Event,
        "pk",
        "name slug date starts_at doors_at venue contact about round_minutes announcement "
        "announcement_ends_at is_private in_season series rating reporting boards first_table "
        "consolation_of finished_at",
        stays="club started_from room_key first_phone_at version wide_version kept_elsewhere "
        "heard_at",
    ),
    Table(
        "stages",
        events.Stage,
        "event",
        "event number format rules_data games rounds sections first_to games_per_match "
        "final_length third_place plate award_byes tie_breaks cut drawn_at seen_at room_round "
        "edition minimum_games cut_by_section",
    ),
    Table(
        "entries", events.Entry, "event", "event keeps_seat seat keep_apart withdrawn_at", "version"
    ),
    Table("entry_players", events.EntryPlayer, "event", "event entry player"),
    Table(
        "entrants",
        events.Entrant,
        "stage__event",
        "stage entry seed section matches_waived first_round home_seat games_given_up",
    ),
    Table(
        "matches",
        games.Match,
        "fixture__stage__event",
        "rules_data first_to fixed_games needs_winner outcome winning_side seating",
        stays="board_version",
    ),
    Table(
        "fixtures",
        events.Fixture,
        "stage__event",
        "match stage bracket round label table is_automatic is_ruled_on is_needed played_on",
    ),
    Table(
        "slots",
        events.Slot,
        "fixture__stage__event",
        "fixture side entry is_vacant takes source counts is_partner",
    ),
    Table(
        "sides",
        games.Side,
        OF_A_MATCH,
        "match number shares_phone",
        stays="name key has_joined is_partner computer",
    ),
    Table("games", games.Game, OF_A_MATCH, "match number status rulings scores winning_side skunk"),
    Table(
        "reports",
        games.Report,
        OF_A_GAME,
        "game side scores winning_side skunk match_score state is_tacit made_at",
    ),
    Table(
        "moves",
        games.Move,
        OF_A_GAME,
        "game seq kind side points showing reason actual awards opens_call closes_call undone "
        "made_at",
        stays="seat hidden_cards",
    ),
    Table(
        "verdicts",
        games.Judgement,
        OF_A_GAME,
        "game side showing claimed actual caller call pegs_before awards made_at",
    ),
    Table("rulings", events.Ruling, OF_A_GAME, "game side spread game_rulings"),
    Table(
        "totals",
        events.CardTotal,
        "stage__event",
        "stage entry points wins spread plus played pegged skunks",
    ),
    Table("ties", events.TieDecision, "stage__event", "stage method entry_ids"),
    Table(
        "timed_rounds",
        hall.TimedRound,
        "stage__event",
        "stage number started_at ends_at paused_at is_put_away",
    ),
    Table("breaks", hall.Break, "event", "event after_round minutes name"),
    Table(
        "purses",
        prizes.Purse,
        "event",
        "event currency entry_fee unit playoff_percent cause cause_percent edition",
    ),
    Table("expenses", prizes.Expense, "purse__event", "purse name cents"),
    Table(
        "pools",
        prizes.Pool,
        "purse__event",
        "purse kind name fee added one_in split shares by_hand",
    ),
    Table("payments", prizes.Payment, "purse__event", "purse entry pool kind cents off_the_fee"),
    Table("awards", prizes.Award, "purse__event", "purse basis place name words cents winner"),
    Table("stakes", prizes.Stake, "purse__event", "pot purse from_each_entry for_each_skunk"),
    Table("pot_movements", prizes.PotMovement, "stake__purse__event", "stake player cents why"),
    Table(
        "signup_lists",
        signups.SignUpList,
        "event",
        "event cap closes_at is_open made_so_far",
        stays="erased",
    ),
    Table(
        "signups",
        signups.SignUp,
        "event",
        "event number name partner email phone made_at first_date status turn ending had_a_place "
        "repeat_of told paid_ahead payment player before_arriving",
        stays="key browser may_be_mailed needs_its_link",
    ),
    Table("signup_messages", signups.Message, "event", "event text made_at"),
    Table(
        "history",
        History,
        "event_id",
        "event_id at username player role what before after why",
        stays="club user league_id",
    ),
)
"""A table refers only to itself and to those before it."""

BY_NAME = {table.name: table for table in TABLES}

STAYS = {
    "is worked out again on arrival": "events.CardLine events.Finish",
    "is matched to the club's own": "clubs.Player prizes.Pot",
    "is about the phones in one room": (
        "events.Phone events.FormerPhone events.PhoneRequest events.Notice hall.Call"
    ),
    "is a key, or says who may do what": (
        "clubs.Membership clubs.Invitation clubs.PersonalKey clubs.ApiToken "
        "transfer.LinkCode transfer.SiteLink"
    ),
    "belongs to the club and to no event": (
        "clubs.Club clubs.Alias seasons.Season seasons.ExtraPoints seasons.RecordedHonour "
        "games.Friendly"
    ),
    "belongs to a team league, which is kept on one site": (
        "leagues.League leagues.Division leagues.Team leagues.SquadPlace leagues.Deduction "
        "leagues.TeamNotice leagues.Cup leagues.LeagueFixture leagues.StoredCard "
        "leagues.Appearance leagues.BigHand leagues.DraftCard"
    ),
    "is one site's own bookkeeping": (
        "clubs.Receipt background.Job transfer.Copy transfer.PlayerIdentity transfer.PotIdentity "
        "transfer.WaitingFile"
    ),
}
"""Every other model, under the reason that it does not travel."""
