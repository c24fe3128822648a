"""Viticulture Essential Edition, by Jamey Stegmaier and Alan Stone. Rule ids read VT-n."""
