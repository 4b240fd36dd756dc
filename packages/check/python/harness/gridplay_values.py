"""Writes down a student's values without running any code of theirs: no __repr__, property, __getattr__ or __iter__."""

import collections
import enum
import itertools
import operator
import types

MOST_ITEMS = 100
MOST_PARTS = 1500
LONGEST_TEXT = 200
DEEPEST = 8
UNSEEN = "\u2026"
# Battle's engine.py puts this before its attributes, only to leave their names free.
ENGINE_PREFIX = "_engine_"

# Classes are known by their ids, since a metaclass could hash or compare them with code of its own.
PLAIN = {id(each) for each in (type(None), bool, int, float, complex, str, range)}
SEQUENCES = (list, tuple, set, frozenset, collections.deque)
ROUTINES = (types.FunctionType, types.MethodType, types.BuiltinFunctionType, types.ModuleType, type)

name_of = vars(type)["__name__"].__get__
bases_of = vars(type)["__mro__"].__get__
members_of = vars(type)["__dict__"].__get__


def is_a(value, kinds):
    """`isinstance` would ask the value for its `__class__`."""
    return issubclass(type(value), kinds)


def attributes_of(value):
    """What is stored in an object's `__dict__` and its slots."""
    found = {}
    for base in bases_of(type(value))[:-1]:
        for name, member in members_of(base).items():
            if name == "__dict__" and is_a(member, (types.GetSetDescriptorType, types.MemberDescriptorType)):
                found.update(pair for pair in dict.items(member.__get__(value)) if type(pair[0]) is str)
            elif is_a(member, types.MemberDescriptorType) and "__slots__" in members_of(base):
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    pass  # The slot is still empty.
    plain_names = {name: name.replace(ENGINE_PREFIX, "") for name in found}
    return {name if plain in found else plain: found[name] for name, plain in plain_names.items()}


def text_of(value):
    """The text of a value that has no parts to show, or else None."""
    if value is None or type(value) is bool or type(value) is range:
        return repr(value)
    if is_a(value, enum.Enum):
        return "{}.{}".format(name_of(type(value)), attributes_of(value).get("_name_"))
    if is_a(value, int):
        return int.__repr__(value) if int.bit_length(value) < 3 * LONGEST_TEXT else "<a huge number>"
    for kind in (float, complex, str, bytes):
        if is_a(value, kind):
            is_long = kind in (str, bytes) and kind.__len__(value) > LONGEST_TEXT
            return repr(kind.__getitem__(value, slice(LONGEST_TEXT))) + UNSEEN if is_long else kind.__repr__(value)
    if is_a(value, type):
        return "<class {}>".format(name_of(value))
    # A class of Python's own, such as a generator's or a file's, has no attributes that would tell a student anything.
    is_builtin = not is_a(value, SEQUENCES + (dict,)) and "__module__" not in members_of(type(value))
    return "<{}>".format(name_of(type(value))) if is_builtin else None


class Values:
    """A table in which equal values share an entry. An entry is a text, or [type, length, items, keys] with indexes for parts."""

    def __init__(self):
        self._indexes = {}
        self._rows = {}
        self._parts_left = 0

    def table(self):
        return list(self._indexes)

    def add(self, value):
        """Gives the value's index."""
        self._parts_left = MOST_PARTS
        return self._add(value, ())

    def _enter(self, entry):
        return self._indexes.setdefault(entry, len(self._indexes))

    def _add(self, value, within):
        """`within` has the id of the class of each value that this one is a part of."""
        # Most steps leave most rows of a grid alone, and it is much quicker to see that than to write them down again.
        items, index = self._rows.get(id(value), (None, None))
        if items and type(value) is list and len(value) == len(items) and all(map(operator.is_, value, items)):
            return index
        self._parts_left -= 1
        text = text_of(value)
        if text is not None:
            return self._enter(text)
        if self._parts_left < 0 or len(within) > DEEPEST:
            return self._enter(UNSEEN)
        inside = within + (id(type(value)),)
        if is_a(value, dict):
            return self._add_pairs("dict", dict.__len__(value), dict.items(value), lambda key: self._add(key, inside), inside)
        for kind in SEQUENCES:
            if is_a(value, kind):
                return self._add_sequence(value, kind, inside)
        # A cell that knows its neighbours would otherwise hold the whole board many times over.
        if inside[-1] in within:
            return self._enter("{}({})".format(name_of(type(value)), UNSEEN))
        attributes = attributes_of(value)
        return self._add_pairs(name_of(type(value)), len(attributes), attributes.items(), self._enter, inside)

    def _add_pairs(self, name, length, pairs, add_key, inside):
        pairs = list(itertools.islice(pairs, MOST_ITEMS))
        items = tuple(self._add(item, inside) for _, item in pairs)
        return self._enter((name, length, items, tuple(add_key(key) for key, _ in pairs)))

    def _add_sequence(self, value, kind, inside):
        items = list(itertools.islice(kind.__iter__(value), MOST_ITEMS))
        is_plain = PLAIN.issuperset(map(id, map(type, items)))
        if is_plain:
            self._parts_left += len(items)
        index = self._enter((kind.__name__, kind.__len__(value), tuple(self._add(item, inside) for item in items)))
        if is_plain and type(value) is list and len(value) == len(items):
            self._rows[id(value)] = (items, index)
        return index
