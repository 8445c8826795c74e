"""Every call that a release allowed is still allowed.

A line of released-api.txt is a public name, followed by its parameters if it is called.
"""

import dataclasses
import inspect
from pathlib import Path

import pytest

import doska

RECORDED = Path(__file__).with_name("released-api.txt").read_text().splitlines()


def find(name):
    item = doska
    for part in name.split("."):
        fields = dataclasses.fields(item) if dataclasses.is_dataclass(item) else ()
        item = next((field for field in fields if field.name == part), None) or getattr(item, part)
    return item


@pytest.mark.parametrize("line", RECORDED)
def test_a_released_name_takes_its_released_arguments(line):
    name, bracket, parameters = line.partition("(")
    item = find(name)
    if not bracket:
        return
    released = inspect.signature(eval(f"lambda {parameters[:-1]}: None")).parameters
    current = inspect.signature(item).parameters
    for place, old in enumerate(released.values()):
        new = current[old.name]
        if old.kind == old.POSITIONAL_OR_KEYWORD and old.name != "self":
            assert (list(current).index(old.name), new.kind) == (place, old.kind)
        assert old.default in (old.empty, new.default)
    assert all(new.default is not new.empty for new in current.values() if new.name not in released)


def test_every_public_name_is_recorded():
    modules = {name: getattr(doska, name) for name in doska.__all__}
    public = {f"{name}.{item}" for name, module in modules.items() for item in module.__all__}
    assert public <= {line.partition("(")[0] for line in RECORDED}
