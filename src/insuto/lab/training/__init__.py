"""Fitting the expert's weights by self-play."""
