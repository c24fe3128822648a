/** The search reads this many characters of a question. */
export const MAX_QUESTION_LENGTH = 500;
export const MAX_RESULTS = 12;
