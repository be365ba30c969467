"""A forked process that answers requests. It inherits all that is already imported."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import repeat
from typing import Any, NoReturn

Service = Callable[[Iterator[Any]], Iterable[object]]
"""From the requests, as they come, to the answers."""
_HEADER = 8  # bytes, for the length of a message
_ours: set["Fork"] = set()


def can_fork() -> bool:
    """Forking is unsafe with threads, and on macOS once system frameworks are loaded."""
    return sys.platform == "linux" and threading.active_count() == 1


class Fork:
    def __init__(self, service: Service) -> None:
        (requests, self._requests), (self._answers, answers) = os.pipe(), os.pipe()
        self._process = os.fork()
        _ours.add(self)
        if not self._process:
            _serve(service, requests, answers)
        os.close(requests)
        os.close(answers)

    @property
    def is_open(self) -> bool:
        """Not once it is stopped, nor in any process but the one that made it."""
        return self in _ours

    def fileno(self) -> int:
        """For `select`, to wait for an answer."""
        return self._answers

    def ask(self, request: object) -> None:
        with suppress(OSError):  # its death shows at the next answer
            _send(self._requests, request)

    def answer(self) -> Any:
        """Raises EOFError if the process has died."""
        return _receive(self._answers)

    def stop(self) -> None:
        if self.is_open:
            self._close()
            with suppress(OSError):
                os.kill(self._process, signal.SIGKILL)
                os.waitpid(self._process, 0)

    def _close(self) -> None:
        _ours.remove(self)
        os.close(self._requests)
        os.close(self._answers)


def _serve(service: Service, requests: int, answers: int) -> NoReturn:
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops us
        for fork in [*_ours]:
            fork._close()  # so that each process sees the parent's end, should it die
        for answer in service(map(_receive, repeat(requests))):
            _send(answers, answer)
    except (EOFError, OSError):
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)


def _send(pipe: int, value: object) -> None:
    message = pickle.dumps(value)
    with open(pipe, "wb", closefd=False) as file:
        file.writelines([len(message).to_bytes(_HEADER), message])


def _receive(pipe: int) -> Any:
    return pickle.loads(_read(pipe, int.from_bytes(_read(pipe, _HEADER))))


def _read(pipe: int, size: int) -> bytearray:
    """Never more than `size` bytes, or `select` would miss the next answer."""
    found = bytearray()
    while len(found) < size:
        if not (more := os.read(pipe, min(size - len(found), 1 << 16))):
            raise EOFError
        found += more
    return found
