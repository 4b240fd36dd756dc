"""Loads a student's files and runs console lines against them. `serve` takes each request as a line of JSON.

The first requests each bring a file, and get no answer. The next names the main file, and is answered for each top-level
statement and then with "loaded". Each later one has "cells", and gets lists with a result for each cell that ran, up to
the first error. No request holds a right answer, since the student's code could read it. src/python is the other end.
"""

import base64
import functools
import json
import math
import random

from gridplay_chance import Clock, Entropy
from gridplay_folders import Folders
from gridplay_guard import Guard, without_addresses
from gridplay_probes import Probes
from gridplay_program import Program
from gridplay_recorder import Recorder
from gridplay_source import Unreadable
from gridplay_steps import Steps
from gridplay_terminal import Terminal
from gridplay_tracer import Tracer

LONGEST_REPR = 2000
# Results wait for each other only so long, so that the watchdog hears from a slow solution.
MOST_STEPS_UNREPORTED = 200000
# Top-level code runs once, and may fill a table.
TOP_LEVEL_FACTOR = 5


@functools.lru_cache(maxsize=None)
def compile_cell(source):
    try:
        return compile(source, "<console>", "eval")
    except SyntaxError:
        return compile(source, "<console>", "exec")


def as_data(value):
    """The value as JSON can hold it. A tuple or a set is a list there, and an object is its repr."""
    if value is None or isinstance(value, (bool, int, str)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, (list, tuple, set, frozenset)):
        return [as_data(item) for item in value]
    return {"repr": without_addresses(repr(value)[:LONGEST_REPR])}


class Console:
    def __init__(self, files, request):
        self._folders = Folders(files, request["main"])
        self._steps = Steps(self._folders.locate)
        self._guard = Guard(self._folders, self._steps)
        self._entropy = Entropy()
        self._clock = Clock(self._folders.holds)
        self._seed = random.seed
        self._import_limit = TOP_LEVEL_FACTOR * request["limit"]
        self._program = None
        self._variables = {}

    def load(self, request, reply):
        try:
            self._program = Program(self._folders)
        except Unreadable as error:
            return reply({"loaded": False, "error": str(error)})
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            cause = "is not valid Python: {}: {}".format(type(error).__name__, getattr(error, "msg", error))
            source = self._folders.locate(self._folders.main, getattr(error, "lineno", None))
            return reply({"loaded": False, "error": cause, "source": source})
        for error in self._program.broken_cells:
            reply(dict(self._guard.failure(error), brokenCell=True))
        if not request["isScript"]:
            random.seed(0)
            self._program.import_carefully(request["leftOut"], self._guard, self._import_limit, reply)
        reply({"loaded": True, "isUtf16": self._program.is_utf16, "steps": self._start_afresh()})

    def _start_afresh(self):
        """Returns the steps that the import took."""
        self._variables = {}
        self._folders.restore()
        self._entropy.reset()
        self._clock.reset()
        self._seed(0)
        # All the statements together may take more than one may.
        steps = self._guard.run(self._program.import_again, TOP_LEVEL_FACTOR * self._import_limit)["steps"]
        self._folders.resupply()
        self._variables = dict(self._program.variables, _probe=Probes(self._folders, self._program))
        self._seed(0)
        self._guard.renew_streams()
        return steps

    def _evaluate(self, cell):
        if "seed" in cell:
            self._seed(cell["seed"])
        if "input" in cell:
            self._program.run_as_script(cell["input"])
            return {"value": "None"}
        value = eval(compile_cell(cell["source"]), self._variables)
        result = {"value": without_addresses(repr(value)[:LONGEST_REPR])}
        if cell.get("wantsData"):
            result["data"] = as_data(value)
        return result

    def _run_cell(self, cell, limit):
        if "typed" in cell:
            self._seed(cell.get("seed", 0))
            return Terminal(cell["typed"], self._steps).run(self._program, cell.get("input"), self._guard, limit)
        if not cell.get("traced") and "record" not in cell:
            return self._guard.run(functools.partial(self._evaluate, cell), limit)
        tracer = Recorder(self._folders, self._steps, cell["record"]) if "record" in cell else Tracer(self._folders, self._steps)

        def trace():
            with tracer:
                return self._evaluate(cell)

        return dict(self._guard.run(trace, limit), **tracer.findings())

    def run(self, request, reply):
        if request["fresh"]:
            self._start_afresh()
        self._steps.known_runaways = request["runaways"]
        waiting, steps = [], 0
        for cell in request["cells"]:
            if waiting and (not request["inBatches"] or steps > MOST_STEPS_UNREPORTED):
                reply(waiting)
                waiting, steps = [], 0
            result = self._run_cell(cell, request["limit"])
            if request["quiet"]:
                result["printed"] = ""
                result.pop("logged", None)
            waiting.append(result)
            steps += result["steps"]
            if "error" in result:
                break
        self._steps.known_runaways = []
        reply(waiting)


files = []
console = None


def serve(line, send):
    global console
    request = json.loads(line)

    def reply(message):
        send(json.dumps(message))

    try:
        if "cells" in request:
            console.run(request, reply)
        elif "content" in request:
            files.append((request["kind"], request["path"], base64.b64decode(request["content"])))
        else:
            console = Console(files, request)
            console.load(request, reply)
    except OSError as error:
        # What the student's code raises ends at the guard, so this is about our own files.
        reply({"diskFailure": error.strerror or str(error)})
