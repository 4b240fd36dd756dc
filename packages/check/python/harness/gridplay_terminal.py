"""Runs a student's file as a terminal would: both streams on one screen, and a keyboard."""

import io
import sys

# Of a longer output, so many bytes are kept from each end.
KEPT_END = 30000


class Terminal(io.TextIOBase):
    """The keyboard has the lines typed so far. A run that reads one more is ended, to be repeated with that line."""

    def __init__(self, typed, steps):
        self._typed = list(typed)
        self._steps = steps
        self._screen = None
        self._is_waiting = False

    def run(self, program, text, guard, limit):
        """`text` takes the keyboard's place, unless it is None."""
        result = guard.run(lambda: self._start(program, text), limit)
        if self._is_waiting:
            result = {"value": "None", "isWaiting": True, "steps": result["steps"]}
        return dict(result, printed=self._shown())

    def readline(self, size=-1):
        if not self._typed:
            self._is_waiting = True
            # What an `except` prints about being stopped is no part of the run.
            sys.stdout = sys.stderr = io.StringIO()
            self._steps.stop("waited for input()", None)
        line = self._typed.pop(0) + "\n"
        self._screen.write(line.encode("utf-8", "replace"))
        return line

    read = readline

    def _start(self, program, text):
        self._screen = sys.stdout.buffer
        sys.stdin, sys.stderr = self, sys.stdout
        try:
            program.run_as_script(text)
        except SystemExit as ending:
            if not isinstance(ending.code, int):
                print(ending.code, file=sys.stderr)
        return {"value": "None"}

    def _shown(self):
        data = self._screen.getvalue()
        if len(data) > 2 * KEPT_END:
            data = data[:KEPT_END] + b"\n\n[The middle of this long output is left out.]\n\n" + data[-KEPT_END:]
        return data.decode("utf-8", "replace")
