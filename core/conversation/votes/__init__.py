"""Whether a fix worked: votes, forms, announcements and later checks."""
