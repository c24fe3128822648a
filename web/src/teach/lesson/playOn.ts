/** Goes on from a lesson's step, as a table against easy bots. */

import { backend } from "../../api";
import type { Step } from "../../api/generated/payloads";
import type { Course } from "../course.svelte";
import { playFromPosition } from "../playFromPosition";

export async function playOn(course: Course, lesson: string, step: Step): Promise<void> {
  const record = await backend.stepRecord(course.edition, lesson, step.id);
  await playFromPosition(course.seating(step), "easy", { record, seat: 0 });
}
