"""Dealt games, and the coach."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.dealt.seats import review_for, view_from
from games.dealt.table import Due
from games.dealt.turns import Turn
from games.friendlies import check_dealt, play_in_friendly
from games.models import Game, Side
from games.refusals import Forbidden, by_the_rules
from scoring.discards import rank_discards
from scoring.game import Phase
from scoring.notation import parse_cards
from scoring.variants import VARIANTS
from tournaments.api.access import key_holder_of
from tournaments.api.base import Route, Shape
from tournaments.api.counting import LONGEST_CARDS, CountedSerializer, cards_field
from tournaments.api.games import find_game
from tournaments.rate_limits import COACHING, client_address


def _cards(source: str | None = None, help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), source=source, help_text=help_text)


def _numbers(source: str | None, help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), source=source, help_text=help_text
    )


class SeatViewSerializer(Shape):
    seat = serializers.IntegerField(source="sight.seat")
    next_seq = serializers.IntegerField()
    due = serializers.ListField(
        child=serializers.ChoiceField([due.value for due in Due]), help_text="What you can do now."
    )
    waiting_for = _numbers(None, "The seats that can do something.")
    phase = serializers.ChoiceField([phase.value for phase in Phase], source="sight.phase")
    scores = _numbers("sight.board.scores", "By side.")
    dealer = serializers.IntegerField(source="sight.dealer", help_text="A seat.")
    starter = serializers.CharField(source="sight.starter", allow_null=True)
    hand = _cards("sight.hand")
    playable = _cards("sight.playable")
    pile = _cards("sight.pile", "This count's cards, in order.")
    held = _numbers("sight.held", "How many cards each seat holds.")
    to_count = serializers.ListField(
        child=serializers.CharField(),
        source="to_count.cards",
        allow_null=True,
        help_text="When a `count` is due: its cards, with the starter last.",
    )


class TurnSerializer(Shape):
    seq = serializers.IntegerField(min_value=0, help_text="The game's `next_seq`.")
    kind = serializers.ChoiceField([due.value for due in Due])
    cards = cards_field("For `discard` and `play`.")
    points = serializers.IntegerField(
        required=False, help_text="With muggins on: for `play`, `count` and `muggins`."
    )


class DealSerializer(Shape):
    cards = serializers.CharField(max_length=LONGEST_CARDS)
    own_crib = serializers.BooleanField()
    variant = serializers.ChoiceField(list(VARIANTS), default="standard")


class OptionSerializer(Shape):
    discard = _cards()
    keep = _cards()
    expected_hand = serializers.FloatField()
    expected_crib = serializers.FloatField()
    net = serializers.FloatField(help_text="The hand plus your crib, or minus an opponent's.")


class OptionsSerializer(Shape):
    results = OptionSerializer(many=True)


class ReviewedDiscardSerializer(Shape):
    own_crib = serializers.BooleanField()
    chosen = OptionSerializer()
    best = OptionSerializer()
    lost = serializers.FloatField()


class ReviewSerializer(Shape):
    discards = ReviewedDiscardSerializer(many=True)
    miscounts = CountedSerializer(many=True)


class Turns(Route):
    @extend_schema(responses=SeatViewSerializer)
    def get(self, request: Request, match_id: int, number: int) -> Response:
        """Read a dealt game as your seat sees it."""
        holder = _holder(request, match_id)
        return _reply(find_game(holder.match, number), holder)

    @extend_schema(request=TurnSerializer, responses=SeatViewSerializer)
    def post(self, request: Request, match_id: int, number: int) -> Response:
        """Take a turn. The reply comes after any turns of the computer's that follow it."""
        holder, body = _holder(request, match_id), self.body(TurnSerializer)
        turn = Turn.read(body["kind"], body.get("cards", ""), body.get("points"))
        game = play_in_friendly(holder=holder, number=number, seq=body["seq"], turn=turn)
        return _reply(game, holder)


class GameReview(Route):
    @extend_schema(responses=ReviewSerializer)
    def get(self, request: Request, match_id: int, number: int) -> Response:
        """What your discards and miscounts cost, once a dealt game is over."""
        holder = _holder(request, match_id)
        COACHING.count(client_address(request))
        return Response(
            ReviewSerializer(review_for(find_game(holder.match, number), holder.seat)).data
        )


class Discards(Route):
    permission_classes = ()

    @extend_schema(request=DealSerializer, responses=OptionsSerializer)
    def post(self, request: Request) -> Response:
        """Rank every discard, best first. Open to all."""
        body = self.body(DealSerializer)
        COACHING.count(client_address(request))
        with by_the_rules("cards"):
            cards = parse_cards(body["cards"])
            options = rank_discards(cards, body["own_crib"], variant=body["variant"])
        return Response(OptionsSerializer({"results": options}).data)


def _holder(request: Request, match_id: int) -> Side:
    holder = key_holder_of(request).friendly_side
    if holder is None or holder.match_id != match_id:
        raise Forbidden("Only the players in a dealt game can see their cards.")
    check_dealt(holder.match)
    return holder


def _reply(game: Game, holder: Side) -> Response:
    return Response(SeatViewSerializer(view_from(game, holder.seat)).data)
