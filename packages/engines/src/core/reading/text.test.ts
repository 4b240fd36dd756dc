import { expect, test } from "vitest";
import { decodeText, MAX_FILE_BYTES } from "./text.ts";

const TEXT = "3 3\nZoë Иван 李\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 from Notepad", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["UTF-16 with no BOM", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["a string with a BOM and CR", `\ufeff${TEXT.replaceAll("\n", "\r")}`],
])("%s reads the same", (_name, input) => {
  expect(decodeText(input)).toBe(TEXT);
});

test("Western Windows text keeps its accents", () => {
  expect(decodeText(Buffer.from("Noémie Jürgen Größe", "latin1"))).toBe("Noémie Jürgen Größe");
});

test("another code page is refused with its line, not misread", () => {
  const cyrillic = Uint8Array.of(0x33, 0x0a, 0xc8, 0xe2, 0xe0, 0xed);
  expect(() => decodeText(cyrillic)).toThrow("Line 2: The text is in an unknown encoding. Save it as UTF-8.");
});

test("a file over the limit is refused", () => {
  expect(() => decodeText(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow(expect.objectContaining({ code: "too-large" }));
});
