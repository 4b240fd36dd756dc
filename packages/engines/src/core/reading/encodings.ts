// Jest's jsdom has no TextDecoder, and Node 20's takes Windows-1252 for Latin-1, so only UTF-8 leans on one.

/** What Windows-1252 has from 0x80 to 0x9f. Its five unused bytes stay control characters. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
// A call takes only so many arguments.
const UNITS_AT_ONCE = 8192;

function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += UNITS_AT_ONCE) {
    text += String.fromCharCode.apply(null, units.subarray(at, at + UNITS_AT_ONCE) as unknown as number[]);
  }
  return text;
}

/** Undefined if the bytes are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    if (typeof TextDecoder !== "undefined") return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const escaped = fromCodeUnits(bytes).replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}

export function decodeWindows1252(bytes: Uint8Array): string {
  return fromCodeUnits(bytes).replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

/** The text, and where it first has half a pair or half a unit, which is -1 if it never does. */
export function decodeUtf16(
  bytes: Uint8Array,
  { isLittleEndian }: { readonly isLittleEndian: boolean },
): { text: string; fault: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const units = new Uint16Array(bytes.length >> 1);
  for (let at = 0; at < units.length; at++) units[at] = view.getUint16(2 * at, isLittleEndian);
  const text = fromCodeUnits(units);
  const lone = text.search(/\p{Surrogate}/u);
  return { text, fault: lone < 0 && bytes.length % 2 ? text.length : lone };
}
