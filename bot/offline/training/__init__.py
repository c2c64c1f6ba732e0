"""What `firstlight train` does. The arithmetic is in `integrations.training`."""
