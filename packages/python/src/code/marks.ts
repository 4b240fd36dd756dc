import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** What to point out in one file. Lines count from 1. */
export interface LineMarks {
  readonly ran: readonly number[];
  readonly current?: number;
  readonly culprit?: number;
  readonly error?: string;
}

class ErrorNote extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  override toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "gp-py-error", textContent: this.#text });
  }
}

const RAN = Decoration.line({ class: "gp-py-ran" });
const CURRENT = Decoration.line({ class: "gp-py-current" });
const CULPRIT = Decoration.line({ class: "gp-py-culprit" });

export const setMarks = StateEffect.define<LineMarks>();

/** A line by its number. Python may name one past the last, for a file that ends too soon. */
export const lineAt = (text: Text, number: number): { from: number; to: number } =>
  text.line(Math.min(Math.max(number, 1), text.lines));

function decorate({ ran, current, culprit, error }: LineMarks, text: Text): DecorationSet {
  const ranges = ran.map((number) => RAN.range(lineAt(text, number).from));
  if (current) ranges.push(CURRENT.range(lineAt(text, current).from));
  if (culprit) ranges.push(CULPRIT.range(lineAt(text, culprit).from));
  if (culprit && error) {
    ranges.push(
      Decoration.widget({ widget: new ErrorNote(error), block: true, side: 1 }).range(lineAt(text, culprit).to),
    );
  }
  return Decoration.set(ranges, true);
}

/** The lines that ran stay marked while the student mends them. An error goes with the first change, which may have mended it. */
export const lineMarks: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, docChanged, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setMarks));
    if (given) return decorate(given.value, newDoc);
    return docChanged ? old.map(changes).update({ filter: (_from, _to, mark) => mark === RAN }) : old;
  },
  provide: (field) => EditorView.decorations.from(field),
});
