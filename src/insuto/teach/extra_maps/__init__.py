"""Scripts and aids, written as plain text, for maps that Insuto cannot play."""
