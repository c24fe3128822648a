"""A custom bot: a class with `choose(state)` in a file, named as `path.py:Class`."""

from __future__ import annotations

import inspect
import operator
import random
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import decode, read_file
from insuto.kernel.state import State


@dataclass(frozen=True)
class CustomBot:
    """A bot's class and its file's text, so that every process runs the same version."""

    path: str
    class_name: str
    source: str = field(repr=False)

    @staticmethod
    def is_named_by(name: str) -> bool:
        return ":" in name or "：" in name or name.lower().endswith(".py")

    @classmethod
    def read(cls, name: str) -> CustomBot:
        """Read the file that `path.py:Class` names, without running it."""
        path, _, class_name = (part.strip() for part in name.replace("：", ":").rpartition(":"))
        if not path or not class_name.isidentifier():
            raise Problem("own-bot-name", given=quote(name))
        try:
            source = decode(read_file(path))
        except Problem as problem:
            raise problem.within("data-in-file", path=quote(path)) from problem
        return cls(str(Path(path).expanduser().resolve()), class_name, source)

    def make(self, seed: int | None) -> Any:
        """Make an instance. The global generators get `seed`, and so does a class that takes it."""
        bot_class = _load(self)
        random.seed(seed)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed)
        takes_seed = "seed" in inspect.signature(bot_class).parameters
        return bot_class(seed=seed) if takes_seed else bot_class()

    def choose(self, state: State) -> int:
        """Choose one move with a new instance."""
        return operator.index(self.make(None).choose(state))


@cache
def _load(bot: CustomBot) -> Any:
    """Run the file as a module that can import its neighbours, and find the class."""
    module = ModuleType(f"insuto_own_bot_{abs(hash(bot))}")
    module.__file__ = bot.path
    sys.modules[module.__name__] = module
    sys.path.insert(0, str(Path(bot.path).parent))
    exec(compile(bot.source, bot.path, "exec", dont_inherit=True), vars(module))
    if bot.class_name not in vars(module):
        raise NameError(f"the file has no class {bot.class_name}")
    bot_class = getattr(module, bot.class_name)
    if not isinstance(bot_class, type) or not callable(getattr(bot_class, "choose", None)):
        raise TypeError(f"{bot.class_name} is not a class with a method choose(state)")
    return bot_class
