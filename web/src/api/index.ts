/** Chooses the backend. The rest of the page calls `backend` and knows nothing of HTTP. */

import type { Backend } from "./backend";
import { serverBackend } from "./server";

export const backend: Backend = serverBackend;
