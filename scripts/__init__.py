"""Tools that regenerate committed files."""
