"""What a thread said: identifiers, importance, the window, and references to them."""
