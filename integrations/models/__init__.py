"""Models from the hub or a folder."""
