"""The optional language model's experts: what they are told, and how code checks what they say."""
