"""Generates labelled metric windows: a shape, plus noise, on some scale, with samples missing."""

import numpy as np

from core.evidence.metrics.shapes import STEPS, STEPS_AFTER, STEPS_BEFORE, Shape

SIGMAS = (3, 200)
"""Heights, in standard deviations of the noise. Detection passes on nothing smaller."""
FEWEST_BEFORE, FEWEST_AFTER = 4, 3
TIME = np.arange(STEPS) - STEPS_BEFORE


def generate(count, seed):
    """The windows, and the position in `Shape` of each one's label."""
    random = np.random.default_rng(seed)
    labels = random.integers(len(Shape), size=count)
    return np.array([_window(list(Shape)[label], random) for label in labels]), labels


def _window(shape, random):
    before = STEPS_BEFORE if random.random() < 0.6 else random.integers(FEWEST_BEFORE, STEPS_BEFORE)
    after = STEPS_AFTER if random.random() < 0.6 else random.integers(FEWEST_AFTER, STEPS_AFTER)
    draw, sign = _DRAWN[shape]
    curve = draw(random, after)
    height = np.exp(random.uniform(*np.log(SIGMAS)))
    # A metric under stress is often noisier too.
    unrest = 1 + curve * height * random.choice([0, 0, 0.05, 0.12])
    values = sign * height * curve + _noise(random) * unrest
    if random.random() < 0.15:
        values = np.round(values / (grain := max(1.0, height * abs(sign) / 15))) * grain
    values = (values + random.uniform(-1e3, 1e3)) * 10 ** random.uniform(-6, 9)
    holes = (random.random(STEPS) < random.choice([0, 0, 0.1])) & (np.abs(TIME) > 2)
    return np.where(holes | (-before > TIME) | (after <= TIME), np.nan, values)


def _noise(random):
    noise = random.normal(size=STEPS) if random.random() < 0.7 else random.standard_t(5, size=STEPS)
    noise = np.convolve(noise, random.uniform(0, 0.6) ** np.arange(4))[:STEPS]
    if random.random() < 0.2:
        noise += np.sin(2 * np.pi * (TIME / random.uniform(2, 9) + random.random()))
    return noise / noise.std()


def _start(random, after):
    """A detected onset can be a step or two off."""
    return min(random.choice([-2, -1, 0, 0, 0, 0, 1, 2]), after - FEWEST_AFTER)


def _flat(random, after):
    return np.zeros(STEPS)


def _pulse(random, after):
    """Over before the samples end: otherwise nothing tells it from a level shift."""
    start = _start(random, after)
    width = random.integers(1, min(after - start, 8))
    place = (TIME - start + 0.5) / width
    outline = [np.ones(STEPS), 1 - np.abs(2 * place - 1), np.exp(-3 * place)][random.integers(3)]
    pulse = np.where((place > 0) & (place < 1), outline, 0)
    return pulse / pulse.max()


def _ramp(random, after):
    start = _start(random, after) - 1 if random.random() < 0.6 else random.integers(-30, 0)
    return (np.maximum(TIME - start, 0) / (after - 1 - start)) ** random.uniform(0.8, 1.8)


def _step(random, after):
    """A rate averaged over a few scrapes takes as many to reach its new level."""
    start = _start(random, after)
    climb = random.integers(1, min(4, (after - start) // 2) + 1)
    overshoot = random.choice([0, 0, 0, 0.4]) * np.exp(-np.abs(TIME - start - climb + 1))
    return np.clip((TIME - start + 1) / climb, 0, 1) * (1 + overshoot)


_DRAWN = {
    Shape.NONE: (_flat, 0),
    Shape.SPIKE: (_pulse, 1),
    Shape.DIP: (_pulse, -1),
    Shape.STEADY_RISE: (_ramp, 1),
    Shape.STEADY_FALL: (_ramp, -1),
    Shape.LEVEL_SHIFT_UP: (_step, 1),
    Shape.LEVEL_SHIFT_DOWN: (_step, -1),
}
