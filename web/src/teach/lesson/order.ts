import type { LessonListing } from "../../api/generated/payloads";
import type { Course } from "../course.svelte";

/** A game's lessons, with those on the chosen map first. */
export function lessonsInOrder({ guide, info, map }: Course): LessonListing[] {
  const onChosenMap = ({ options }: LessonListing) =>
    Number(options[info.data?.name ?? ""] === map);
  return guide.lessons.toSorted((a, b) => onChosenMap(b) - onChosenMap(a));
}
