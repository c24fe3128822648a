/** The chosen map, player count and rules in a line, for the head of a printout. */

import type { Course } from "./course.svelte";

export function describeTable(course: Course): string {
  const say = course.guide.text.translator();
  const { data } = course.info;
  const mapped = data && Object.keys(data.built_in).length > 1;
  return [
    ...(mapped ? [say(`option-${data.name}-${course.map}`)] : []),
    ...(course.corrected ? [say("corrected-board")] : []),
    say("for-players", { count: course.players }),
    say(`preset-${course.preset || "published"}`),
    ...describeChanges(course),
  ].join(" · ");
}

/** Each option that was set to something other than the preset's value. */
function describeChanges(course: Course): string[] {
  const say = course.guide.text.translator();
  return Object.entries(course.changed).map(([name, value]) => {
    const option = say(`option-${name}`);
    if (typeof value === "boolean") return value ? option : say("script-option-off", { option });
    return say("script-option-set", { option, choice: say(`option-${name}-${value}`) });
  });
}
