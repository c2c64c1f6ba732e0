"""Trains the shape classifier and rewrites its weights: python -m scripts.train_shapes"""

from pathlib import Path

import numpy as np
import torch
from torch import nn

from core.evidence.metrics import shapes
from core.evidence.metrics.shapes import STRIDES, WEIGHTS, Shape, features_of, label_shapes
from scripts.shape_series import generate

TRAINING_SEED, TEST_SEED = 1, 2
TRAINING_SERIES, TEST_SERIES = 60_000, 14_000
CHANNELS = 12
KERNELS = (5, 5, 4)
"""With the strides, these reach the last sample of the window."""
EPOCHS, BATCH, PEAK_RATE = 15, 256, 0.01


def train():
    torch.manual_seed(TRAINING_SEED)
    torch.set_num_threads(1)
    windows, labels = generate(TRAINING_SERIES, TRAINING_SEED)
    features, labels = torch.tensor(features_of(windows), dtype=torch.float32), torch.tensor(labels)
    convolutions = [
        nn.Conv1d(CHANNELS if layer else features.shape[1], CHANNELS, KERNELS[layer], stride)
        for layer, stride in enumerate(STRIDES)
    ]
    body = nn.Sequential(*(part for it in convolutions for part in (it, nn.ReLU())), nn.Flatten())
    dense = nn.Linear(body(features[:1]).shape[1], len(Shape))
    network = nn.Sequential(body, dense)
    optimiser = torch.optim.AdamW(network.parameters())
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(labels)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_RATE, total_steps=len(batches))
    for batch in batches:
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(features[batch]), labels[batch]).backward()
        optimiser.step()
        schedule.step()
    weights = {"dense": dense.weight, "bias": dense.bias}
    for layer, convolution in enumerate(convolutions):
        weights |= {f"kernels{layer}": convolution.weight, f"bias{layer}": convolution.bias}
    return {name: it.detach().numpy().astype(np.float16) for name, it in weights.items()}


def measure():
    """Through the NumPy code that the product runs, on series that training did not see."""
    windows, labels = generate(TEST_SERIES, TEST_SEED)
    truth = np.array(list(Shape))[labels]
    right = np.array(label_shapes(windows)) == truth
    for shape in Shape:
        print(f"{shape:17} {right[truth == shape].mean():.1%}")
    print(f"{'all':17} {right.mean():.1%} of {TEST_SERIES:,}")


if __name__ == "__main__":
    np.savez(Path(shapes.__file__).with_name(WEIGHTS), **train())
    measure()
