"""The base of every schema of a YAML file: a key that it does not know is an error."""

import msgspec


class Closed(msgspec.Struct, forbid_unknown_fields=True):
    pass
