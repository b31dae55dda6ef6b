"""Trains the network that reads a cell, and writes packages/sudoku/src/scan/weights.ts.

It sees only cells that cells.py draws, and no photo. docs/scanning.md lists what to install.
Usage: /usr/bin/python3 scripts/digits/train.py
"""

import base64
import json
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from cells import SIZE, Cells

SEED, SAMPLES, EPOCHS, BATCH = 1, 200_000, 5, 128
TARGET = Path(__file__).parents[2] / "packages/sudoku/src/scan/weights.ts"


def network():
    """Outputs 0 to 9 are the digit, 10 is whether it stands upright, and 11 whether it is handwritten."""
    def block(inputs, outputs):
        return [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.MaxPool2d(2), nn.BatchNorm2d(outputs), nn.ReLU()]
    return nn.Sequential(*block(1, 16), *block(16, 32), *block(32, 64), nn.Flatten(), nn.Linear(576, 96), nn.ReLU(), nn.Linear(96, 12))


def loss_of(outputs, labels):
    loss = functional.cross_entropy(outputs[:, :10], labels[:, 0], ignore_index=-1, label_smoothing=0.002)
    for head in (1, 2):
        known = labels[:, head] >= 0
        loss += 0.4 * functional.binary_cross_entropy_with_logits(outputs[known, 9 + head], labels[known, head].float())
    return loss


def train(model, pixels, labels):
    batches = len(pixels) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=EPOCHS * batches, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0
        for batch in torch.randperm(len(pixels))[:batches * BATCH].view(batches, BATCH):
            loss = loss_of(model(pixels[batch].contiguous(memory_format=torch.channels_last)), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            for norm in model[2:12:4]:  # Only a positive gain can be folded in before the pooling.
                norm.weight.data.clamp_(min=0.01)
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)


def packed(weights, biases):
    """One byte a weight, and a scale for each output. Inputs are ordered by row, column, then channel."""
    weights = weights.flatten(1)
    scales = weights.abs().amax(1) / 127
    data = (weights / scales[:, None]).round().to(torch.int8).numpy().tobytes()
    short = lambda values: [float(f"{value:.4g}") for value in values.tolist()]
    return {"scales": short(scales), "biases": short(biases), "weights": base64.b64encode(data).decode()}


def export(model):
    layers = []
    for convolution, norm in zip(model[0:12:4], model[2:12:4]):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = convolution.weight * gain[:, None, None, None]
        layers.append(packed(weights.permute(0, 2, 3, 1), norm.bias - norm.running_mean * gain))
    layers.append(packed(model[13].weight.view(-1, 64, 3, 3).permute(0, 2, 3, 1), model[13].bias))
    layers.append(packed(model[15].weight, model[15].bias))
    TARGET.write_text(
        "// Written by scripts/digits/train.py.\n"
        "export const LAYERS: { scales: number[]; biases: number[]; weights: string }[] = [\n"
        + "".join(f"  {json.dumps(layer)},\n" for layer in layers) + "];\n")


def main():
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)
    cells = Cells(SEED)
    drawn = [cells.draw() for _ in range(SAMPLES + 5000)]
    pixels = torch.from_numpy(np.array([cell[0] for cell in drawn], np.float32)).view(-1, 1, SIZE, SIZE)
    labels = torch.tensor([cell[1:] for cell in drawn])
    model = network().to(memory_format=torch.channels_last)
    train(model, pixels[:SAMPLES], labels[:SAMPLES])
    model.eval()
    with torch.no_grad():
        digits = labels[SAMPLES:, 0]
        right = (model(pixels[SAMPLES:])[:, :10].argmax(1) == digits)[digits >= 0]
        print(f"{right.float().mean():.2%} of further drawn cells are read right")
        export(model)


if __name__ == "__main__":
    main()
