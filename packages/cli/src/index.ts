export { loadFromFile } from "./files/load-from-file.ts";
