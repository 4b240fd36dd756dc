// titaniummachine1/titanium-quoridor as an opponent for quoridor-match.mjs, on one thread and with no opening book.
// TITANIUM is the path of its built program, and TITANIUM_MS its time for a move, by default 200.
// Build it with `RUSTFLAGS="-C target-cpu=native" cargo build --release`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const program = spawn(process.env.TITANIUM, ["session", "--engine", "titanium-v16", "--threads", "1"], {
  stdio: ["pipe", "pipe", "ignore"],
});
const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
const seconds = Number(process.env.TITANIUM_MS ?? 200) / 1000;

export const name = "titanium-v16";
export const close = () => program.stdin.end();

export async function chooseMove(moves) {
  program.stdin.write(`position ${moves.join(" ")}\ngo ${seconds}\n`);
  for (;;) {
    const { value = "error It has ended." } = await lines.next();
    if (value.startsWith("error")) throw new Error(`titanium: ${value}`);
    if (value.startsWith("bestmove")) return value.split(" ")[1];
  }
}
