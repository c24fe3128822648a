"""Tools for bot authors and game authors: the arena, the benchmark and the conformance battery."""
