/** How a failed call to the backend is reported. */

import { say } from "../i18n/messages.svelte";

/** A call that was refused. `status` is HTTP's, and 0 means that the backend was not reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly rule?: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 429 || this.status > 501;
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(0, say(import.meta.env.MODE === "site" ? "download-failed" : "unreachable"));
}

/** The message of a failure, with the rule that it cites. */
export function errorMessage(error: unknown): string {
  const { message, rule } = asApiError(error);
  return rule ? `${message} (${rule})` : message;
}
