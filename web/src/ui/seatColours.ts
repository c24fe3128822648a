/** By seat. A piece always shows its seat's number too, so nothing rests on colour alone. */
export const SEAT_COLOURS = ["#b83c26", "#27609a", "#3d7445", "#7a4b9c", "#96650c", "#1d7480"];
export const NEUTRAL_COLOUR = "#6b6f78";
