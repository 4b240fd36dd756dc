"""A student's main file, to import or to run as a script."""

import __future__

import ast
import functools
import os
import sys
import types

from gridplay_modules import Importer, Library
from gridplay_source import is_utf16, parse, read_source
from gridplay_steps import with_steps


def compile_apart(statements, path):
    """Compiles each top-level statement by itself, so that test code which fails does not hide the classes below it."""
    flags, compiled = 0, []
    for node in statements:
        module = ast.parse("")
        module.body = [node]
        compiled.append((node.lineno, compile(with_steps(module), path, "exec", flags)))
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            for feature in node.names:
                flags |= getattr(__future__, feature.name).compiler_flag
    return compiled


def execute(code, variables):
    exec(code, variables)


class Program:
    def __init__(self, folders):
        """Raises `Unreadable`, or what `compile` raises, if the file is not Python."""
        self._folders = folders
        self._path = folders.main
        self.is_utf16 = is_utf16(self._path)
        statements, self.broken_cells = parse(read_source(self._path), self._path)
        self._statements = compile_apart(statements, self._path)
        self._sound = []
        self._input = None
        self.variables = {}
        Importer(folders)
        self._library = Library()

    def _new_module(self, name):
        self._folders.forget_modules()
        self._library.restore()
        sys.argv = [self._path]
        module = types.ModuleType(name)
        module.__file__ = self._path
        if name == "__main__" or name not in sys.modules:
            sys.modules[name] = module
        return vars(module)

    def _begin_import(self):
        self.variables = self._new_module(os.path.splitext(os.path.basename(self._path))[0])

    def import_carefully(self, left_out, guard, limit, reply):
        """Reports each statement before it runs, so that one which ends Python can be left out next time."""
        self._begin_import()
        for line, code in self._statements:
            if line in left_out:
                continue
            statement = self._folders.locate(self._path, line)
            reply({"starting": line, "statement": statement})
            result = guard.run(functools.partial(execute, code, self.variables), limit)
            if "error" in result:
                reply({"skipped": True, "statement": statement, "error": result["error"], "source": result["source"]})
            else:
                self._sound.append(code)
            if result.get("slow"):
                limit //= 2  # One endless loop is seldom alone.

    def import_again(self):
        self._begin_import()
        for code in self._sound:
            try:
                exec(code, self.variables)
            except (Exception, SystemExit):
                pass  # It leant on a statement that is left out, or it is a library's set-up that cannot be done twice.

    def run_as_script(self, text):
        """As `python file < text` would, without the cost of a new Python for each move. With None, sys.stdin stays."""
        variables = self._new_module("__main__")
        if text is not None:
            self._put_on_stdin(text)
        try:
            for _, code in self._statements:
                exec(code, variables)
        except SystemExit as ending:
            if ending.code:
                raise
        finally:
            variables.clear()  # This writes out the files that it left open.

    def _put_on_stdin(self, text):
        """A real file, since a bot may read with `open(0)`, `os.read` or `/dev/stdin`."""
        self._input = self._input or open(self._folders.input, "w+b", buffering=0)
        self._input.truncate(0)
        self._input.seek(0)
        self._input.write(text.encode())
        self._input.seek(0)
        os.dup2(self._input.fileno(), 0)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
