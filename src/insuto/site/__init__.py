"""The static site: the service as the browser's worker calls it, and the files built ahead."""
