/**
 * The rest of the page calls `backend`, and knows nothing of HTTP or of workers. package.json makes
 * `#backend` the server's, or in the static site's build, this device's.
 */

export { backend } from "#backend";
