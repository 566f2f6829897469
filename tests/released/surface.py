"""The public names of `game.rules`, described as JSON data."""

import dataclasses
import enum
import inspect


def describe(value):
    if inspect.isfunction(inspect.unwrap(value)):
        return {"parameters": parameters(value)}
    if not inspect.isclass(value):
        return {}
    own = [base for base in value.__mro__ if base.__module__.startswith("game.rules")]
    members = {name for base in own for name in vars(base) if not name.startswith("_")}
    return {
        "bases": [base.__name__ for base in value.__mro__],
        "members": sorted(members | set(fields(value))),
        "fields": fields(value),
        "values": {each.name: each.value for each in value} if issubclass(value, enum.Enum) else {},
        "parameters": parameters(value) if fields(value) else [],
        "methods": {
            name: parameters(method)
            for name in sorted({"__init__", *members} - ({"__init__"} if fields(value) else set()))
            if inspect.isfunction(method := getattr(value, name, None))
        },
    }


def fields(kind):
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return list(getattr(kind, "_fields", ()))


def parameters(function):
    """Each as its name, its kind, and its default's repr or None."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else plain(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def plain(default):
    """A record's repr changes when it gains a field, so only simple defaults are spelt out."""
    return repr(default) if type(default) in (bool, int, float, str, type(None)) else "..."
