"""The rules, with a file for each phase. They import no view, no bot and no snapshot code."""
