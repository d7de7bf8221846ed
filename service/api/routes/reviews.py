from flask import Response
from marshmallow import fields

from service.api.answers import answer, revalidated
from service.api.context import backend, caller
from service.api.operations import Routes
from service.api.schemas.fields import Among, Answer, Query, Within, about
from service.api.schemas.moves import MAKERS, MadeMove
from service.api.schemas.scores import LAST_ROUND
from service.api.schemas.views import PlayedCard
from service.history import reviews

POLL_SECONDS = 1

routes = Routes("reviews", "Your own play, beside the best that the search finds.")


class ReviewQuery(Query):
    round = fields.Int(required=True, validate=Within(1, LAST_ROUND))


class Choice(MadeMove):
    class Meta(Answer.Meta):
        exclude = ("number", "seat", "by")


class Decision(Answer):
    seq = fields.Int()
    number = fields.Int()
    deal = fields.Int()
    by = fields.Str(validate=Among(MAKERS))
    hand = fields.List(fields.Str(), metadata=about("Before the move."))
    trick = fields.List(fields.Nested(PlayedCard), metadata=about("Before the move."))
    forced = fields.Bool(metadata=about("There was no other legal move."))
    move = fields.Nested(Choice)
    best = fields.Nested(Choice, metadata=about("Equal to `move` when nothing better was found."))
    expected = fields.Float(metadata=about("Your points for the round, less the mean of the other three."))
    best_expected = fields.Float()
    loss = fields.Float()
    error = fields.Float(metadata=about("Of the loss, at 95%."))
    mistake = fields.Bool(metadata=about("The loss stands clear of sampling noise."))


class Review(Answer):
    round = fields.Int()
    seat = fields.Int()
    multiplier = fields.Int(metadata=about("Already counted in the points."))
    mistakes = fields.Int()
    loss = fields.Float(metadata=about("Of the mistakes together."))
    decisions = fields.List(fields.Nested(Decision))


class PendingReview(Answer):
    status = fields.Str(validate=Among(["pending"]))


@routes.operation(
    "GET /v1/games/<uuid:game_id>/review",
    query=ReviewQuery,
    gives=Review,
    limit="heavy",
    etag=True,
    refuses={403: "not_seated", 409: "round_not_over", 503: "review_failed"},
    responses={
        202: {
            "description": "It is being worked out: ask again after Retry-After seconds.",
            "content": {"application/json": {"schema": PendingReview}},
        }
    },
)
def get_review(game_id: str, round: int) -> Response:
    """Each of your decisions in a finished round, beside the best one found

    The search sees only what you could see at the time.
    """
    if review := reviews.review(backend(), caller(), game_id, round):
        return revalidated(answer(review))
    response = answer({"status": "pending"}, 202)
    response.headers["Retry-After"] = str(POLL_SECONDS)
    return response
