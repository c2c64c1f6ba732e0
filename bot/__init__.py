"""What people touch, and the wiring."""
