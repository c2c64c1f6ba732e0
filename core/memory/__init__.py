"""What a thread remembers: its window, its pins, and the prompt and handover that are made of them."""
