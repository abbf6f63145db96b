"""Runs a pupil's solver, and reports which line printed what. It serves CPython and Pyodide alike.

A run is a list of events. Each is a text and a place:

    a text at a place     the solver printed commands there
    a text at LOG         it printed a note for debugging
    no text at a place    it reached a line that has a breakpoint

A place is a line together with the calls that led to it. Reports go out ten times a second, each
with the events since the last, so a run that is killed has still told how far it got.

Noting the variables is slow, so that is done for a short while only. The page gets those of a later
event by running the solver again with `watch` set to it. Its `seed` makes that the same run.
`web/src/features/python/recording.ts` reads the reports.
"""

from __future__ import annotations

import io
import json
import os
import signal
import sys
import time
from types import FrameType, ModuleType

from eralk_mistakes import explain, forgotten_brackets
from eralk_variables import variables_of

TYPE_CHECKING = False  # Importing typing would take a tenth of a small run.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    Plain = dict[str, Any]

OWN_PATH = sys._getframe().f_code.co_filename
LOG = -1
NOWHERE = -2
TICK_SECONDS = 0.1
# Enough for the whole of a beginner's run, and too little to notice.
WATCH_SECONDS = 0.03
# A generator's frame may be resumed from another place each time.
CO_GENERATOR = 0x20


class Over(BaseException):
    """Unwinds a solver whose run has been reported as ended."""


class Places:
    """Numbers each line of the solver's file, once for each chain of calls that reaches it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.numbers: dict[tuple[int, int, str], int] = {}
        self.unsent: list[tuple[int, int, str]] = []
        # A frame's caller cannot move while it runs, so deep recursion costs no more than a loop.
        self.callers: dict[FrameType, int] = {}

    def of(self, frame: FrameType | None) -> int:
        unknown = []
        place = NOWHERE
        while frame is not None:
            if frame.f_code.co_filename == self.path:
                unknown.append(frame)
                if frame in self.callers:
                    place = self.callers[frame]
                    break
            frame = frame.f_back
        for frame in reversed(unknown):
            if not frame.f_code.co_flags & CO_GENERATOR:
                self.callers[frame] = place
            place = self.number((place, frame.f_lineno, frame.f_code.co_name))
        return place

    def number(self, call: tuple[int, int, str]) -> int:
        if call not in self.numbers:
            self.numbers[call] = len(self.numbers)
            self.unsent.append(call)
        return self.numbers[call]

    def own_frames(self, frame: FrameType | None) -> list[FrameType]:
        """From the innermost."""
        frames = []
        while frame is not None:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back
        return frames


class Stream(io.TextIOBase):
    """Stands in for `sys.stdout` or `sys.stderr`."""

    encoding = "utf-8"

    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write  # type: ignore[method-assign]
        self.buffer = Bytes(write)

    def reconfigure(self, **_settings: object) -> None:
        pass


class Bytes(io.RawIOBase):
    def __init__(self, write: Callable[[str], int]) -> None:
        self.write_text = write

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:  # noqa: ANN401
        self.write_text(bytes(data).decode(errors="replace"))
        return len(data)


class Run:
    def __init__(self, request: Plain, send: Callable[[str], object]) -> None:
        self.request = request
        self.send = send
        self.path = os.path.abspath(request["file"])
        self.places = Places(self.path)
        self.breakpoints = set(request["breakpoints"])
        # Texts and places in turn.
        self.unsent: list[Any] = []
        self.events = 0
        self.characters = 0
        self.watched: list[tuple[int, object]] = []
        watch: tuple[int, int] = request["watch"] or (0, 0)
        self.watch_from, self.watch_to = watch
        self.watch_seconds = WATCH_SECONDS
        self.deadline = time.monotonic() + request["seconds"]
        self.is_over = False
        self.is_tick_due = False

    def perform(self) -> None:
        module = ModuleType("__main__")
        module.__file__ = self.path
        sys.modules["__main__"] = module
        sys.argv = [self.path]
        sys.stdout = Stream(self.command if self.request["traces"] else self.untraced)
        sys.stderr = Stream(self.note)
        signal.signal(signal.SIGINT, self.interrupt)
        try:
            self.execute(module)
            self.end({"kind": "finished"}, {"variables": variables_of([vars(module)])})
        except Over:
            pass
        except BaseException as error:
            self.crash(error, module)
        self.is_over = True

    def execute(self, module: ModuleType) -> None:
        source = self.request["source"]
        code = compile(source, self.path, "exec", dont_inherit=True)
        if self.request["traces"]:
            self.report({"warnings": forgotten_brackets(source)})
        if "random" in source:
            import random

            random.seed(self.request["seed"])
        sys.settrace(self.enter if self.breakpoints else None)
        try:
            exec(code, vars(module))
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                raise
        finally:
            sys.settrace(None)
        # Python itself waits for a solver's threads.
        threads = sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else []
        while any(thread.is_alive() and not thread.daemon for thread in threads):
            time.sleep(0.005)

    def command(self, text: str) -> int:
        # `print` writes its line break apart, and that needs no place.
        if text == "\n":
            self.add(text, NOWHERE)
        elif text:
            self.add_at(text, sys._getframe(1))
        return len(text)

    def untraced(self, text: str) -> int:
        return self.add(text, NOWHERE)

    def note(self, text: str) -> int:
        return self.add(text, LOG)

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        return self.at_line if frame.f_code.co_filename == self.path else None

    def at_line(self, frame: FrameType, event: str, _argument: object) -> Any:  # noqa: ANN401
        if event == "line" and frame.f_lineno in self.breakpoints:
            self.add_at("", frame)
        return self.at_line

    def add(self, text: str, place: int) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.unsent += (text, place)
        self.events += 1
        if self.is_tick_due:
            self.tick(sys._getframe())
        return len(text)

    def add_at(self, text: str, frame: FrameType) -> None:
        event = self.events
        self.add(text, self.places.of(frame))
        if event >= self.watch_from:
            self.watch(event, frame)

    def watch(self, event: int, frame: FrameType) -> None:
        began = time.perf_counter()
        self.watched.append((event, self.variables(frame)))
        self.watch_seconds -= time.perf_counter() - began
        if self.watch_seconds < 0 and event >= self.watch_to:
            self.watch_from = sys.maxsize
            if self.request["watch"]:
                self.stop({"kind": "finished"}, frame)

    def variables(self, frame: FrameType | None) -> object:
        return variables_of([own.f_locals for own in self.places.own_frames(frame)])

    def moment(self, frame: FrameType | None) -> Plain:
        return {"place": self.places.of(frame), "variables": self.variables(frame)}

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """Ticks at once in the solver's code. In the middle of ours, that waits for an event."""
        while frame is not None and frame.f_code.co_filename not in (self.path, OWN_PATH):
            frame = frame.f_back
        if frame is not None and frame.f_code.co_filename == self.path:
            self.tick(frame)
        else:
            self.is_tick_due = True

    def tick(self, frame: FrameType) -> None:
        self.is_tick_due = False
        if self.is_over:
            raise Over  # The solver has caught the last one.
        elif self.characters > self.request["most_bytes"]:
            self.stop({"kind": "too_much_output", "most_bytes": self.request["most_bytes"]}, frame)
        elif time.monotonic() > self.deadline:
            self.stop({"kind": "timed_out", "seconds": self.request["seconds"]}, frame)
        else:
            self.report({"now": self.moment(frame)})
        self.places.callers.clear()

    def stop(self, ending: Plain, frame: FrameType | None) -> NoReturn:
        self.end(ending, self.moment(frame))
        raise Over

    def crash(self, error: BaseException, module: ModuleType) -> None:
        place = NOWHERE
        scopes = []
        step = error.__traceback__
        while step is not None:
            frame = step.tb_frame
            if frame.f_code.co_filename == self.path:
                place = self.places.number((place, step.tb_lineno, frame.f_code.co_name))
                scopes.append(frame.f_locals)
            step = step.tb_next
        if isinstance(error, SyntaxError) and error.filename == self.path:
            place = self.places.number((NOWHERE, error.lineno or 1, "<module>"))
        mistake = explain(error, [*vars(module), *(scopes[-1] if scopes else ())])
        now = {"place": place, "variables": variables_of(scopes[::-1])}
        self.end({"kind": "crashed", "cause": mistake["technical"]}, now, mistake)

    def end(self, ending: Plain, now: Plain, mistake: Plain | None = None) -> None:
        self.report({"ending": ending, "now": {"place": NOWHERE, **now}, "mistake": mistake})
        self.is_over = True

    def report(self, news: Plain) -> None:
        if self.is_over:
            return
        events, self.unsent = self.unsent, []
        calls, self.places.unsent = self.places.unsent, []
        watched, self.watched = self.watched, []
        texts, places = events[0::2], events[1::2]
        most = self.request["most_bytes"]
        room = most - self.characters
        self.characters += sum(map(len, texts))
        if self.characters > most:
            texts = cut_to(texts, room)
            del places[len(texts) :]
            if "ending" in news:
                news["ending"] = {"kind": "too_much_output", "most_bytes": most}
        report = {"texts": texts, "places": places, "calls": calls, "watched": watched}
        self.send(json.dumps({**report, **news}, separators=(",", ":")) + "\n")


def cut_to(texts: list[str], room: int) -> list[str]:
    kept = []
    for text in texts:
        if room <= 0:
            break
        kept.append(text[:room])
        room -= len(text)
    return kept


def run_in_page(request_json: str, send: Callable[[str], object]) -> None:
    """For Pyodide, which lasts from run to run, and has no files but those in the request."""
    import importlib
    import shutil

    request = json.loads(request_json)
    folder = "/solvers"
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    os.mkdir(folder)
    os.chdir(folder)
    for name, text in {**request["files"], "/maze.in": request["maze"]}.items():
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    maze = os.open("/maze.in", os.O_RDONLY)
    # It is 0 already if the last solver closed its standard input.
    if maze != 0:
        os.dup2(maze, 0)
        os.close(maze)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    importlib.invalidate_caches()
    path, depth = sys.path[:], sys.getrecursionlimit()
    sys.path.insert(0, folder)
    try:
        Run(request, send).perform()
    finally:
        sys.path[:] = path
        sys.setrecursionlimit(depth)
        for name, module in list(sys.modules.items()):
            if name == "eralk" or (getattr(module, "__file__", None) or "").startswith(folder):
                del sys.modules[name]


def run_natively(request_path: str) -> NoReturn:
    """The maze is on standard input, and the reports go to standard output."""
    import _thread

    with open(request_path, encoding="utf-8") as file:
        request = json.load(file)
    reports = open(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def send(report: str) -> None:
        reports.write(report)
        reports.flush()

    def keep_ticking() -> None:
        while not run.is_over:
            time.sleep(TICK_SECONDS)
            _thread.interrupt_main()
        os._exit(0)

    run = Run(request, send)
    sys.path.insert(0, os.path.dirname(run.path))
    signal.signal(signal.SIGINT, lambda *_: None)
    _thread.start_new_thread(keep_ticking, ())
    run.perform()
    # What the solver wrote to files of its own is flushed as they are let go.
    vars(sys.modules["__main__"]).clear()
    os._exit(0)


if __name__ == "__main__":
    tracer = sys.modules["__main__"]  # The solver takes this name, and this must outlive that.
    run_natively(sys.argv[1])
