import { say } from "../../i18n/messages.svelte";
import { countEdits, type Edits } from "./edits";

/** How many changes of each kind there are, such as "2 hidden, 1 note". */
export function describeEdits(edits: Edits): string {
  const kinds = Object.entries(countEdits(edits)).filter(([, count]) => count);
  return kinds
    .map(([kind, count]) => say(`script-count-${kind}`, { count }))
    .join(say("separator"));
}
