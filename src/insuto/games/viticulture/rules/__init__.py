"""The rules, with a file for each phase. They import no view and no bot."""
