// The script of the search worker. It is inlined for `quoridorBot` and `analyse`, and published for pages that forbid that.
import { deepen, type SearchJob } from "../search/deepen.ts";

interface WorkerScope {
  onmessage: ((event: { readonly data: SearchJob }) => void) | null;
  postMessage(message: unknown): void;
}

const scope = globalThis as unknown as WorkerScope;
if ("WorkerGlobalScope" in scope) scope.onmessage = ({ data }) => scope.postMessage(deepen(data).next().value);
