"""What the commands do outside a conversation."""
