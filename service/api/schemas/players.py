from marshmallow import Schema, fields

from service.api.schemas.fields import LONGEST_NAME, Answer, Sized, Text, about

RECOVERY_CODE_EXAMPLE = "7KQM-4XD2-R9TB-0HWC-E5NZ"


class Naming(Schema):
    name = Text(LONGEST_NAME, required=True, metadata=about("In any script.", "ليلى"))


class NewPlayer(Answer):
    id = fields.UUID()
    name = fields.Str()
    token = fields.Str(metadata=about("Shown only this once."))


class Figures(Answer):
    games = fields.Int(metadata=about("Finished games, rated or not. All the figures are over these."))
    wins = fields.Int(metadata=about("Shared wins too."))
    rounds = fields.Int()
    exact_rounds = fields.Int()
    exact_share = fields.Float(allow_none=True, metadata=about("From 0 to 1; null before the first game."))
    calls = fields.Int(metadata=about("Auctions won."))
    calls_made = fields.Int()
    dashes = fields.Int(metadata=about("Estimates of no tricks, Dash Calls included."))
    dashes_made = fields.Int()


class RatedPlayer(Answer):
    id = fields.UUID()
    name = fields.Str()
    rating = fields.Int(metadata=about("1000 for a newcomer, and never below 0."))
    rated_games = fields.Int()


class Profile(RatedPlayer):
    created_at = fields.DateTime()
    figures = fields.Nested(Figures)


class Account(Profile):
    is_operator = fields.Bool()
    has_recovery_code = fields.Bool()


class RecoveryCode(Answer):
    recovery_code = fields.Str(metadata=about("Shown only this once.", RECOVERY_CODE_EXAMPLE))


class Recovery(Schema):
    recovery_code = fields.Str(
        required=True,
        validate=Sized(1, 100),
        metadata=about("In any case, with spaces or dashes, in any script's digits."),
    )


class Token(Answer):
    id = fields.UUID()
    created_at = fields.DateTime()
    current = fields.Bool(metadata=about("Whether this request was made with it."))


class TokenPage(Answer):
    tokens = fields.List(fields.Nested(Token))
    next = fields.Str(allow_none=True)
