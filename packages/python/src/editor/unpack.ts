import { type UnzipFileInfo, unzipSync } from "fflate";

const MOST_MIB = 16;
const MOST_FILES = 100;
// Folders, and what a Mac or Python adds to one.
const LITTER = /\/$|(^|\/)(\.[^/]|__MACOSX\/|__pycache__\/)/;

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter: (entry) => !LITTER.test(entry.name.replaceAll("\\", "/")) && filter(entry) });
  } catch {
    throw new Error("It is damaged, or not a zip.");
  }
}

/** The files in a zip, without their folders. Any other file stands for itself. */
export async function unpack(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(`It is larger than ${MOST_MIB} MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const sizes: number[] = [];
  unzip(bytes, ({ originalSize }) => {
    sizes.push(originalSize);
    return false;
  });
  if (sizes.length === 0) throw new Error("It is empty.");
  if (sizes.length > MOST_FILES || sizes.reduce((total, size) => total + size) > MOST_MIB * 2 ** 20)
    throw new Error(`It holds more than ${MOST_FILES} files or ${MOST_MIB} MiB.`);
  const { lastModified } = file;
  return Object.entries(unzip(bytes, () => true)).map(
    ([path, content]) => new File([content as Uint8Array<ArrayBuffer>], path.replace(/.*[/\\]/, ""), { lastModified }),
  );
}
