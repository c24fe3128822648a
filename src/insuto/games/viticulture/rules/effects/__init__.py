"""The small effects from which every action and visitor is put together."""
