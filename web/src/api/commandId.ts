/**
 * A random id for a move or a chat line, which lets the backend apply a repeated one only once.
 * `crypto.randomUUID` is missing over plain HTTP, which friends on a home network use.
 */
export function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
