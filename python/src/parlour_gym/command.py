"""The command line that starts a game's server."""

import os
import shlex
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

Option = bool | int | float | str | None

_SWITCHES = ("practice", "auto_fire", "episodic_life")


def serve_command(game: str, options: Mapping[str, Option]) -> list[str]:
    program, *words = split_command(os.environ.get("PARLOUR", "")) or [str(_own_script())]
    if program.endswith(".js"):
        program, words = "node", [program, *words]
    # Windows finds `parlour.cmd` only by its full name.
    found = shutil.which(program)
    if found is None:
        raise FileNotFoundError(f'There is no program "{program}". Install Node, or set PARLOUR to the command.')
    return [found, *words, game, "serve", *_flags(options)]


def split_command(text: str) -> list[str]:
    """A command's words. A file's path needs no quotes, and a backslash is part of a path, as on Windows."""
    if os.path.isfile(text):
        return [text]
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split = True
    lexer.escape = lexer.commenters = ""
    return list(lexer)


def _own_script() -> Path:
    """The wheel's copy of the command or, in an editable install, the checkout's."""
    package = Path(__file__).parent
    folder = package / "cli" if (package / "cli").is_dir() else package.parents[2] / "dist" / "cli"
    return folder / "parlour.js"


def _flags(options: Mapping[str, Option]) -> Iterator[str]:
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name in _SWITCHES:
            if value:
                yield flag
        elif value is not None:
            # Leaving out sticky_actions=False would give the default, which is on.
            yield f"{flag}={0 if value is False else value}"
