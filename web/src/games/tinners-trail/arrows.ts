/** The arrow keys, Home and End move the focus among a group's members, so it needs one tab stop. */

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

export function arrows(members: string): Attachment<Element> {
  return (group) =>
    on(group, "keydown", (event) => {
      const { key, altKey, metaKey } = event as KeyboardEvent;
      const all = [...group.querySelectorAll<HTMLElement>(members)];
      const at = all.indexOf(event.target as HTMLElement);
      const [next, previous] = [(at + 1) % all.length, Math.max(at, 0) - 1];
      const to = {
        ArrowRight: next,
        ArrowDown: next,
        ArrowLeft: previous,
        ArrowUp: previous,
        Home: 0,
        End: -1,
      }[key];
      if (to === undefined || altKey || metaKey) return;
      event.preventDefault();
      all.at(to)?.focus();
    });
}
