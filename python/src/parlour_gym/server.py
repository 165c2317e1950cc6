"""One `parlour GAME serve` process, and the requests that it answers."""

import base64
import json
import subprocess
import uuid
from collections.abc import Mapping
from typing import IO, Any, cast

from parlour_gym.command import Option, serve_command

Reply = dict[str, Any]

_BAD_USAGE = 2


class Server:
    """Pickling it takes a snapshot of each game, and unpickling restores them in a new process."""

    def __init__(self, game: str, options: Mapping[str, Option]) -> None:
        self._game = game
        self._options = dict(options)
        # In a process group of its own, the server does not get the Ctrl-C that is meant for Python.
        self._process = subprocess.Popen(
            serve_command(game, options),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._was_interrupted = False
        self.greeting: Reply = json.loads(self._line())

    def ask(self, command: str, **fields: object) -> tuple[Reply, bytes]:
        """A reply's fields, and the bytes that follow them."""
        if self._requests.closed:
            raise RuntimeError("The environment is closed.")
        request = json.dumps({"command": command, **fields})
        if self._was_interrupted:
            self._skip_unread_replies()
        self._was_interrupted = True
        self._send(request)
        reply = json.loads(self._line())
        payload = self._replies.read(reply["bytes"])
        self._was_interrupted = False
        if "problems" in reply:
            raise ValueError(reply["problems"][0]["message"])
        return reply, payload

    def snapshot(self, game: int = 0) -> bytes:
        return self.ask("snapshot", game=game)[1]

    def restore(self, snapshot: bytes, game: int = 0) -> tuple[Reply, bytes]:
        return self.ask("restore", game=game, snapshot=base64.b64encode(snapshot).decode())

    def close(self) -> None:
        # Closing the pipe is not enough: a forked worker may hold it open.
        if not self._requests.closed:
            self._process.communicate(b'\n{"command": "close"}\n')

    def __getstate__(self) -> tuple[str, dict[str, Option], list[bytes]]:
        return self._game, self._options, [self.snapshot(game) for game in range(self.greeting["batch"] or 1)]

    def __setstate__(self, state: tuple[str, dict[str, Option], list[bytes]]) -> None:
        game, options, snapshots = state
        Server.__init__(self, game, options)
        for index, snapshot in enumerate(snapshots):
            self.restore(snapshot, index)

    def _skip_unread_replies(self) -> None:
        """An interruption may have cut a request or its reply at any byte. This reads up to a marker behind them."""
        marker = uuid.uuid4().hex
        self._send("\n" + json.dumps({"command": "echo", "text": marker}))
        while marker.encode() not in self._line():
            pass

    def _send(self, line: str) -> None:
        try:
            self._requests.write(line.encode() + b"\n")
            self._requests.flush()
        except BrokenPipeError:
            raise self._failure() from None

    def _line(self) -> bytes:
        line = self._replies.readline()
        if not line:
            raise self._failure()
        return line

    def _failure(self) -> Exception:
        message = self._process.communicate()[1].decode(errors="replace").strip()
        if self._process.returncode == _BAD_USAGE:
            return ValueError(message.removeprefix("error: ").partition("\nAdd --help")[0])
        return RuntimeError(f"parlour stopped with status {self._process.returncode}. {message}".strip())
