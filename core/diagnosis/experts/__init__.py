"""The three built-in experts."""
