/** The Enter that accepts a word from a Japanese input method must not also send the form. */
export function ignoreImeEnter(event: KeyboardEvent): void {
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key === "Enter" && composing) event.preventDefault();
}
