"""The 76 visitors. Each is a tree of shared effects, and a few have an effect of their own."""
