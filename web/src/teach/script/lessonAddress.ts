/** The addresses `script/GAME/LESSON` and `present/GAME/LESSON/STEP`, which people have kept. */

import type { Course } from "../course.svelte";

/** Chooses the lesson's map, solo or not. Returns the passages that say the step's rules. */
export async function followLesson(course: Course, lesson: string, step = ""): Promise<string[]> {
  const steps = await course.steps(lesson);
  const [{ options, players }] = steps;
  const { data } = course.info;
  if (data && Object.keys(data.built_in).length > 1)
    course.choose({ map: `${options[data.name]}` });
  if (players === 1 || course.players === 1) course.choose({ players });
  const rules = steps.find(({ id }) => id === step)?.rules ?? [];
  return rules.flatMap((rule) =>
    course.guide.script.filter((passage) => passage.rules.includes(rule)).map(({ id }) => id),
  );
}
