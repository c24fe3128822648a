/** The first part of each address that `Pages` serves. */
export const TEACHING_PAGES = [
  "learn",
  "lesson",
  "present",
  "script",
  "quiz",
  "rules",
  "aid",
  "review",
];
