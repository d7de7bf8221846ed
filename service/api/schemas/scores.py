from marshmallow import fields

from service.api.schemas.fields import Answer, about


class ScoreLine(Answer):
    rule = fields.Str(metadata=about("A line of docs/rules.md, or `correction`.", "risk"))
    points = fields.Int()
    text = fields.Str(metadata={"examples": ["The estimates total 10, 3 away from 13: +10 for risk"]})
    seq = fields.Int(metadata=about("A correction's event.", optional=True))


class SeatScore(Answer):
    seat = fields.Int()
    estimate = fields.Int()
    tricks = fields.Int()
    lines = fields.List(fields.Nested(ScoreLine), metadata=about("They add up to `score`."))
    score = fields.Int()
    original_score = fields.Int(metadata=about("Before any correction.", optional=True))


class RoundScore(Answer):
    round = fields.Int()
    multiplier = fields.Int()
    caller = fields.Int()
    seats = fields.List(fields.Nested(SeatScore))


class ScoreSheet(Answer):
    rounds = fields.List(fields.Nested(RoundScore))
    totals = fields.List(fields.Int())
