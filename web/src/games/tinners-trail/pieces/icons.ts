/** The outline of each piece and action, in a box from 0 to 24. */
export const ICON_PATHS: Record<string, string> = {
  auction: "M2 23V10l7-6 7 6v5h1.5L18 1h3l1 22z",
  dig: "M2 7Q11-1 21 9l-1 1Q17 8 14.5 7.2L7 23l-3-1.5L11.5 6.4Q7 6 2.5 8.3z",
  miner:
    "M7 6a5 5 0 0 1 10 0h2v1.5h-3.2a4 4 0 0 1-1.3 3L21 13l-1 3-4-1 2 8h-4.5L12 19l-1.5 4H6l2-8-4 1-1-3 6.5-2.5a4 4 0 0 1-1.3-3H5V6z",
  port: "M1 17h22l-4 6H5zM12 1q8 6 9 14.5h-9zM10.5 4v11.5H3z",
  train: "M3 4h5l-1 6h7V5h9v2h-1v11a3.5 3.5 0 1 1-7 1h-4a3.2 3.2 0 1 1-6.4 0H1l2-3v-6h1z",
  adit: "M1 22V12a11 10 0 0 1 22 0v10h-5V12a6 5.5 0 0 0-12 0v10zM8 19h8v3H8z",
  pumps:
    "M2 5l20-4 .6 3-2.1.4V12H23v11h-8V12h3V4.9l-5 1V23H9V6.7l-3 .6V13q3 4 0 6-5 1-2.5-5V7.8l-.9.2z",
  pasties: "M1 18q0-5 3-7 0-3 3-3 2-3 5-1.5Q15 5 17 8q3 0 3 3 3 2 3 7-11 3-22 0z",
  pass: "M4 2h2.5v21H4zM7.5 3q4-2 7 0t7 0v10q-4 2-7 0t-7 0z",
  time: "M5 2h14v3q0 4-5 7 5 3 5 7v3H5v-3q0-4 5-7-5-3-5-7z",
  cube: "M12 2l9 4.5v11L12 22l-9-4.5v-11z",
};
