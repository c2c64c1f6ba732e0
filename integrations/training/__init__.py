"""PPO on LoRA adapters. It needs the `train` extra."""
