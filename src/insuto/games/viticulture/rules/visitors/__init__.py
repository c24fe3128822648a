"""The 76 visitors, each written as shared effects and, if it is an odd one, a hook."""
