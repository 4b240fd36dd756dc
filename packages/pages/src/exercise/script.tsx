// What the page of `page.ts` runs.
import { PythonExercise } from "gridplay/python";
import { createRoot } from "react-dom/client";

const host = document.getElementById("exercise") as HTMLElement;
const props = JSON.parse(`${host.dataset.props}`);
// A browser has one storage for a whole host, on which a course may have several sites of one game.
const storageKey = `${props.game} at ${new URL(".", location.href).pathname}`;
host.replaceChildren();
createRoot(host).render(<PythonExercise {...props} storageKey={storageKey} />);
