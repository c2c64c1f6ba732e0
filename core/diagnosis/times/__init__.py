"""Times as people write them, in English and Chinese. `periods` is the way in."""
