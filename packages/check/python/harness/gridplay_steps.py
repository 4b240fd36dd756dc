"""Counts a student's steps, so that an endless loop is stopped at the same place on any machine.

A step is a round of one of their loops, or a call of one of their functions. Their code is compiled with
`True in _gridplay_steps` at each of those places. That takes one item from an iterator, which is the cheapest way to count.
"""

import ast
import builtins
import collections
import itertools
import operator
import signal
import sys

COUNTER = "_gridplay_steps"
TOO_MANY_STEPS = "was stopped after too many steps"
# Once a call's steps are spent, it is watched for this many more, to see which loop does not end.
WATCHED_STEPS = 20000
# An endless loop is met again by rule after rule. One that is known is stopped after this share of the limit.
PATIENCE = 0.1
# The embedded Python raises SIGVTALRM after a fixed amount of work, so that work in a library counts too.
STEPS_FOR_A_SIGNAL = 10000

LOOPS = (ast.While, ast.For, ast.AsyncFor)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
Constant = getattr(ast, "Constant" if sys.version_info >= (3, 8) else "NameConstant")


def step_at(node):
    step = ast.Compare(Constant(True), [ast.In()], [ast.Name(COUNTER, ast.Load())])
    return ast.fix_missing_locations(ast.copy_location(step, node))


def with_steps(tree):
    for node in list(ast.walk(tree)):
        if isinstance(node, LOOPS):
            node.body.insert(0, ast.copy_location(ast.Expr(step_at(node)), node))
        elif isinstance(node, FUNCTIONS):
            start = 0 if ast.get_docstring(node, False) is None else 1
            for first in node.body[start : start + 1]:
                node.body.insert(start, ast.copy_location(ast.Expr(step_at(first)), first))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, step_at(node.target))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [step_at(node.body), node.body]), node.body)
    return tree


class Stopped(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


def frames_from(frame):
    while frame:
        yield frame
        frame = frame.f_back


class LoopWatch:
    """Finds the outermost loop that is still going round. The loops inside it end, and those outside it only wait."""

    def __init__(self, frame, locate):
        self._locate = locate
        self._frames = list(frames_from(frame))[::-1]
        self._depths = {frame: depth for depth, frame in enumerate(self._frames)}
        self._outermost = None
        self.steps_left = WATCHED_STEPS

    def note(self, frame):
        self.steps_left -= 1
        if frame in self._depths:
            loop = (self._depths[frame], frame.f_lineno)
            self._outermost = min(loop, self._outermost or loop)

    def culprit(self):
        if not self._outermost:
            return None
        depth, line = self._outermost
        return self._locate(self._frames[depth].f_code.co_filename, line)


class Steps:
    def __init__(self, locate):
        """`locate(path, line)` describes a line of the student's, and gives None for anybody else's."""
        self._locate = locate
        self.known_runaways = []
        self.begin(0)
        self.end()
        if hasattr(signal, "SIGVTALRM"):
            signal.signal(signal.SIGVTALRM, self._on_signal)

    def begin(self, limit):
        self.limit = limit
        self.runaway = self._watch = None
        self._granted = 0
        self._grant(self.patience())
        self.resume()

    def resume(self):
        self._is_counting = True

    def end(self):
        self._is_counting = False

    def patience(self):
        return int(self.limit * PATIENCE) if self.known_runaways else self.limit

    def taken(self):
        return self._granted - operator.length_hint(self._left)

    def current_line(self, frame):
        places = (self._locate(each.f_code.co_filename, each.f_lineno) for each in frames_from(frame))
        return next(filter(None, places), None)

    def stop(self, error, source):
        """Ends the call. Each later step raises too, so that no `except` can keep it going."""
        self.runaway = self.runaway or {"error": error, "source": source, "slow": True}
        self._grant(0)
        raise Stopped(error)

    def _grant(self, count):
        self._granted += count
        self._left = itertools.repeat(True, count)
        setattr(builtins, COUNTER, itertools.chain(self._left, iter(self._on_spare_step, None)))

    def _on_spare_step(self):
        if self.runaway:
            raise Stopped(self.runaway["error"])
        frame = sys._getframe(1)
        self._watch = self._watch or LoopWatch(frame, self._locate)
        self._watch.note(frame)
        if self._watch.steps_left <= 0:
            self._stop_or_go_on(frame)
        return True

    def _on_signal(self, _number, frame):
        if not self._is_counting or frame.f_globals is globals():
            return
        if operator.length_hint(self._left):
            collections.deque(itertools.islice(self._left, STEPS_FOR_A_SIGNAL), 0)
            return
        self._watch = self._watch or LoopWatch(frame, self._locate)
        self._watch.steps_left -= STEPS_FOR_A_SIGNAL // 4
        if self._watch.steps_left <= 0:
            self._stop_or_go_on(frame)

    def _stop_or_go_on(self, frame):
        source = self._watch.culprit() or self.current_line(frame)
        self._watch = None
        if self.runaway or self._granted >= self.limit or source in self.known_runaways:
            self.stop(TOO_MANY_STEPS, source)
        self._grant(self.limit - self._granted)
