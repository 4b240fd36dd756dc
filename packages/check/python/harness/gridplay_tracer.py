"""Finds which lines of a student's a call runs."""

import sys
import traceback

# Python runs it in a frame of its own, which a student does not think of as a call.
GENERATOR_EXPRESSION = "<genexpr>"


class Tracer:
    def __init__(self, folders, steps):
        self._folders = folders
        self._steps = steps
        self._entered = None
        self._returned = None
        self._is_passing_on = False
        self._latest = None
        self._printed = None
        self._ran = set()
        self._way = []
        self._screen = self._log = None
        self.events = 0

    def __enter__(self):
        self._screen, self._log = sys.stdout.buffer, sys.stderr.buffer
        sys.settrace(self._on_call)
        return self

    def __exit__(self, _kind, _error, trace):
        sys.settrace(None)
        self._way = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]

    def _on_call(self, frame, event, value):
        code = frame.f_code
        if not self._folders.owns(code.co_filename):
            return None
        self._entered = self._entered or (code.co_filename, code.co_firstlineno)
        return self._on_event(frame, event, value)

    def _on_event(self, frame, event, value):
        # Our own work must not use up the call's steps.
        self._steps.end()
        self._note(frame, event, value)
        self._steps.resume()
        return self._on_event

    def _note(self, frame, event, value):
        if frame.f_code.co_name != GENERATOR_EXPRESSION:
            self.events += 1
        if event == "call":
            return
        if not self._printed and self._screen.tell():
            self._printed = self._latest
        self._latest = (frame.f_code.co_filename, frame.f_lineno)
        self._ran.add(self._latest)
        # After `return self.check()`, the line that chose the answer is the one in check().
        if event == "return" and not (self._is_passing_on and value is self._returned[0]):
            self._returned = (value, frame.f_code.co_filename, frame.f_lineno)
        self._is_passing_on = event == "return" and not frame.f_code.co_name.startswith("<")

    def findings(self):
        locate = self._folders.locate
        places = {"entered": self._entered, "returned": self._returned and self._returned[1:], "printedAt": self._printed}
        findings = {name: locate(*place) for name, place in places.items() if place}
        ran = [locate(*place) for place in sorted(place for place in self._ran if place[1])]
        # An endless recursion passes one line a thousand times.
        stops = ((code.co_name, locate(code.co_filename, line)) for code, line in dict.fromkeys(self._way))
        way = [dict(place, function=name) for name, place in stops if place and name != GENERATOR_EXPRESSION]
        return dict(findings, ran=ran, events=self.events, way=way)
