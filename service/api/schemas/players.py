from marshmallow import Schema, fields

from service.api.schemas.fields import LONGEST_NAME, Answer, Text, about


class Naming(Schema):
    name = Text(LONGEST_NAME, required=True, metadata=about("In any script.", "ليلى"))


class NewPlayer(Answer):
    id = fields.UUID()
    name = fields.Str()
    token = fields.Str(metadata=about("Shown only this once."))
