/** Text for an element's content, or for an attribute between single quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * Hides the three sequences that end an inline script, or make the parser miss its end.
 * In a bundle and in JSON they are only in literals.
 */
export function escapeScript(script: string): string {
  return script.replace(/<(?=\/?script|!--)/gi, "\\u003C");
}
