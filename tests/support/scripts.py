"""A game's script as the page words it, for each table that it can be read to."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from insuto.kernel import i18n
from insuto.kernel.options import Option, value_text
from insuto.teach.payloads import guide_text
from insuto.teach.script_file import holds, script


@cache
def setups(game):
    """Every map and player count: as published, under each preset, and with each option alone."""
    data = game.data_option
    maps = [{data.name: name} for name in data.built_in] if data else [{}]
    changes = [{}, *({"preset": name} for name in game.presets)]
    changes += [
        {option.name: choice}
        for option in game.options.values()
        if isinstance(option, Option)
        for choice in option.choices
        if choice != option.default
    ]
    return [
        game.setup(players, options)
        for options in (board | change for board in maps for change in changes)
        for players in game.counts_for(game.settle(options))
    ]


def describe(setup):
    changed = (f"{name}={value_text(value)}" for name, value in setup.changed_options().items())
    return " ".join([f"players={setup.players}", *changed])


@cache
def bundle(game, language):
    made = FluentBundle([language], use_isolating=False)
    made.add_resource(FluentResource(i18n.source(game.text_folder, language)))
    teaching = FluentResource(guide_text(game, language))
    made.add_resource(teaching, allow_overrides=True)
    return made


def say(setup, language, key):
    """A message or a `message.attribute` with the table's values. A missing one is empty."""
    messages = bundle(setup.game, language)
    name, _, attribute = key.partition(".")
    if not messages.has_message(name):
        return ""
    message = messages.get_message(name)
    pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        return ""
    values = {
        name: value_text(value) if isinstance(value, bool) else value
        for name, value in setup.outline().items()
    }
    text, errors = messages.format_pattern(pattern, values | {"players": setup.players})
    assert errors == [], f"{key} in {language}"
    return str(text).strip()


def shown(setup, language):
    """The passages that a table hears."""
    return [
        passage
        for passage in script(setup.game).passages
        if holds(passage.when, setup) and say(setup, language, f"passage-{passage.id}")
    ]
