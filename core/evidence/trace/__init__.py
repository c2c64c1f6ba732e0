"""One trace, explained or compared with another."""
