/** What each of Python's messages most often means in a first course. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /positional arguments? but|missing \d+ required/,
    "Compare the parameters with those that the task gives. A method's first parameter must be self.",
  ],
  [/\(\) takes no arguments/, "The class has no __init__. That name has two underscores on each side."],
  [/'(builtin_function_or_)?(method|function)'/, "A function is named here, and not called. Is its () missing?"],
  [/__str__ returned non-string/, "__str__ must return its text, not print it."],
  [/'NoneType' object|NoneType'/, "Something is None here. A function that ends without a return gives None."],
  [
    /'str' and '(int|float)'|'int' and 'str'|not "int"\) to str|'str' object cannot be/,
    "A number is still text here. int() makes it a number.",
  ],
  [
    /AttributeError: '[A-Z]\w*' object has no attribute/,
    'The name is misspelt, or was set without "self." in front. Check too that __init__ has two underscores on each side.',
  ],
  [/NameError/, "The name is misspelt or not yet set. In a class, write self.name for an attribute or a method."],
  [
    /UnboundLocalError/,
    "No line of this function that sets the name has run yet. Can an if or a loop end without setting it?",
  ],
  [
    /TabError/,
    "That line is indented with a tab, and its neighbours with spaces. Delete the indent and type it again.",
  ],
  [/IndexError: .* is off the grid/, "Ask isValidPosition about a point before you use its cell."],
  [
    /IndexError: list (assignment )?index out of range/,
    "A list was read past its end. Test the bounds before the list is read.",
  ],
  [/RecursionError/, "A function calls itself without end. A search must remember where it has been."],
  [/waited for input/, "The check calls your functions with their arguments. They should not ask for input."],
  [/was stopped after/, "A loop seems never to end. Does each round change what its condition tests?"],
  [/unhashable type: 'list'/, "A key of a dictionary or a set must be a tuple, not a list."],
];

/** The common cause of an error, if it has one. */
export function causeOfError(error: string): string | undefined {
  return CAUSES.find(([pattern]) => pattern.test(error))?.[1];
}
