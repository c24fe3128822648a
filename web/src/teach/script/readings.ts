/** Readings of hard names, which follow a run of kanji as in 深圳《しんせん》. */

const READING = /([\p{Script=Han}々〆ヶ]+)《([^《》\n]+)》/gu;

export function splitReadings(text: string): { text: string; reading?: string }[] {
  // Splitting on two groups gives plain text, kanji and reading by turns.
  const pieces = text.split(READING);
  return pieces.flatMap((piece, at) => {
    if (at % 3 === 1) return [{ text: piece, reading: pieces[at + 1] }];
    return at % 3 === 0 && piece ? [{ text: piece }] : [];
  });
}

export function withoutReadings(text: string): string {
  return text.replace(READING, "$1");
}
