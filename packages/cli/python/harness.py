"""Loads a student's file and runs console lines against it, for `gridplay check`.

Usage: harness.py FILE SECONDS [LINE...]

It runs the file's top-level statements, but for those on the LINEs, and reports each as a line of JSON. After
{"loaded": true}, each line of input is {"cells": [{"source", "accept"}], "seconds", "quiet"}, and gets a line for
each cell that ran. The cells of one request share their variables. They stop at the first error, and at the first
value whose repr is not in the cell's "accept" list, if it has one.
"""

import __future__

import ast
import functools
import importlib.util
import json
import os
import random
import sys
import types

from guard import Guard, limit_memory


def take_channel():
    """Keeps standard input and output for ourselves, out of reach of the student's reads and writes."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return requests, lambda message: replies.write(json.dumps(message) + "\n")


def decode(data):
    """Returns a source file's text, and the name of its encoding if Python itself would refuse that."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace"), "UTF-16"
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace"), "UTF-16"
    try:
        return importlib.util.decode_source(data), None
    except (SyntaxError, UnicodeDecodeError):
        return data.decode("cp1252", "replace"), "a legacy encoding"


def compile_statements(text, path):
    """Compiles each top-level statement apart, so that test code which fails does not hide the classes below it."""
    postponed = getattr(__future__, "annotations", None)
    flags = compile(text, path, "exec").co_flags & (postponed.compiler_flag if postponed else 0)
    statements = []
    for node in ast.parse(text, path).body:
        module = ast.parse("")
        module.body = [node]
        statements.append((node.lineno, compile(module, path, "exec", flags)))
    return statements


def load(path, left_out, guard, seconds, reply):
    """Imports the file. Returns its variables, or None if it is not Python."""
    with open(path, "rb") as source:
        text, encoding = decode(source.read())
    try:
        statements = compile_statements(text, path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = "{}: {}".format(type(error).__name__, getattr(error, "msg", error))
        reply({"loaded": False, "error": cause, "line": getattr(error, "lineno", None)})
        return None
    module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)
    for line, code in statements:
        if line in left_out:
            continue
        reply({"starting": line})
        result = guard.run(functools.partial(exec, code, vars(module)), seconds)
        if "error" in result:
            reply({"skipped": line, "error": result["error"]})
        if result.get("slow"):
            seconds = max(seconds / 4, 0.1)  # One endless loop is seldom alone.
    reply({"loaded": True, "encoding": encoding})
    return vars(module)


@functools.lru_cache(maxsize=None)
def compile_cell(source):
    try:
        return compile(source, "<console>", "eval")
    except SyntaxError:
        return compile(source, "<console>", "exec")


def evaluate(source, variables):
    return repr(eval(compile_cell(source), variables))[:2000]


def serve(request, variables, guard, reply):
    random.seed(0)
    for cell in request["cells"]:
        result = guard.run(functools.partial(evaluate, cell["source"], variables), request["seconds"])
        if request["quiet"]:
            result["printed"] = ""
        result["last"] = "error" in result or result["value"] not in cell.get("accept", [result["value"]])
        reply(result)
        if result["last"]:
            return


def main():
    path, seconds, left_out = sys.argv[1], float(sys.argv[2]), {int(line) for line in sys.argv[3:]}
    requests, reply = take_channel()
    limit_memory()
    # From here on, imports find the student's own modules, whatever those are called.
    sys.path[0] = os.path.dirname(path)
    del sys.modules["guard"]
    sys.argv = [path]
    random.seed(0)
    guard = Guard(path)
    variables = load(path, left_out, guard, seconds, reply)
    if variables is not None:
        for line in requests:
            serve(json.loads(line), dict(variables), guard, reply)


if __name__ == "__main__":
    main()
