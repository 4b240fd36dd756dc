"""Records a call line by line, with the variables at each. src/python/recording.ts describes what it gives."""

import collections
import opcode
import sys

from gridplay_steps import TOO_MANY_STEPS
from gridplay_tracer import GENERATOR_EXPRESSION, Tracer
from gridplay_values import ROUTINES, Values, is_a, name_of

# Writing values down takes frames, which a recursion that is about to fail has not left.
SPARE_FRAMES = 60
TOP_LEVEL = "<module>"


def variables_of(frame):
    """A function's own variables, and then the global ones that it names."""
    is_top_level = frame.f_code.co_name == TOP_LEVEL
    own = {} if is_top_level else dict(frame.f_locals)
    names = list(frame.f_globals) if is_top_level else frame.f_code.co_names
    shared = ((name, frame.f_globals[name]) for name in names if name in frame.f_globals and name not in own)
    data = {name: value for name, value in shared if not name.startswith("__") and not is_a(value, ROUTINES)}
    return dict(own, **data)


def instruction_of(frame):
    return opcode.opname[frame.f_code.co_code[frame.f_lasti]]


def kind_of(frame, event):
    """What a student would call an event, or None if it is nothing that they wrote."""
    if event == "exception":
        return None if instruction_of(frame) in ("FOR_ITER", "END_FOR", "SEND", "END_SEND") else "raise"
    if event == "line":
        return event
    if frame.f_code.co_name == TOP_LEVEL:
        return None
    if event == "call":
        return event
    if instruction_of(frame).startswith("RETURN"):
        return "return"
    # Python also tells of a return when an exception leaves a function.
    return "yield" if instruction_of(frame) in ("YIELD_VALUE", "RESUME") else None


class Recorder(Tracer):
    def __init__(self, folders, steps, plan):
        super().__init__(folders, steps)
        self._plan = plan
        self._values = Values()
        self._moments = collections.deque(maxlen=plan["most"])
        self._calls = []
        self._running = {}
        self._is_cut = False

    def _note(self, frame, event, value):
        if frame.f_code.co_name == GENERATOR_EXPRESSION:
            return
        self.events += 1
        if self.events > self._plan.get("until", self.events):
            # The line at which this happens is not to blame.
            self._steps.stop(TOO_MANY_STEPS, None)
        if self.events <= self._plan["skip"]:
            self._is_cut = True
            return
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + SPARE_FRAMES)
        self._record(frame, event, value)
        sys.setrecursionlimit(limit)

    def _record(self, frame, event, value):
        kind = kind_of(frame, event)
        if kind:
            variables = [[name, self._values.add(each)] for name, each in variables_of(frame).items()]
            moment = {"kind": kind, "call": self._call_of(frame), "line": frame.f_lineno, "variables": variables}
            if kind in ("return", "yield"):
                moment["value"] = self._values.add(value)
            elif kind == "raise":
                moment["error"] = name_of(value[0])
                moment["value"] = self._values.add(BaseException.args.__get__(value[1]))
            moment["printed"] = [self._screen.tell(), self._log.tell()]
            # The count of steps makes a loop's first line seem to run twice.
            if not self._moments or moment != self._moments[-1]:
                self._is_cut = self._is_cut or len(self._moments) == self._moments.maxlen
                self._moments.append(moment)
        if event == "return":
            self._running.pop(frame, None)

    def _call_of(self, frame):
        """The index of the frame's call. Its callers are entered first, if they began before the recording did."""
        unknown, caller = [], None
        while frame and caller is None:
            if self._folders.owns(frame.f_code.co_filename) and frame.f_code.co_name != GENERATOR_EXPRESSION:
                # Each top-level statement runs in a frame of its own.
                key = frame if frame.f_code.co_name != TOP_LEVEL else frame.f_code.co_filename
                caller = self._running.get(key)
                unknown.append((key, frame))
            frame = frame.f_back
        line = unknown.pop()[1].f_lineno if caller is not None else None
        for key, frame in reversed(unknown):
            code = frame.f_code
            file = self._folders.locate(code.co_filename, 1)["file"]
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self._calls.append({"name": code.co_name, "file": file, "parameters": parameters, "caller": caller, "line": line})
            caller = self._running[key] = len(self._calls) - 1
            line = frame.f_lineno
        return caller

    def findings(self):
        recording = {"moments": list(self._moments), "calls": self._calls, "values": self._values.table()}
        return {"recording": dict(recording, isCut=self._is_cut)}
