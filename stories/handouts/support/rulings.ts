/** Why gridplay's output is not the handout's, by the id under which docs/games lists each ruling. */
export const rulings: Readonly<Record<string, string>> = {
  S1: "The handout writes a position both with and without a space after the comma. gridplay always has the space, as Python does when it prints a tuple.",
  S2: "The handout has two wordings for three of its lines. gridplay keeps one of each: “is student”, “with energy 4” and “took the bike”.",
  S3: "Oscar is missing from the handout's last board. Its program erases the old sighting's square without noticing that he stands there. gridplay leaves him on the board.",
  S7: "The S marks where Santa was last seen, which changes every fifth turn. Here the handout draws his true square, although its own note and all three of its games draw the sighting.",
  B2: "Every hit is followed by a line that says what became of its target. The handout's KABOOM! sample is the only one without those lines.",
};
