"""Times the weighted-pooling BiLSTM in PyTorch: TOKENS.json WORDS TAGS DIMENSIONS UNITS"""

import json
import sys
import time
from collections.abc import Callable

import torch

words, tags, dimensions, units = map(int, sys.argv[2:])
with open(sys.argv[1], encoding="utf-8") as file:
    # Batch, example, token, and then the word's number and the tag's.
    batches = torch.tensor(json.load(file))
torch.set_num_threads(1)
torch.set_flush_denormal(True)


class WeightedPooling(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.vectors = torch.nn.Embedding.from_pretrained(0.4 * torch.randn(words, dimensions))
        self.dropout = torch.nn.Dropout(0.5)
        self.lstm = torch.nn.LSTM(dimensions + tags, units, batch_first=True, bidirectional=True)
        self.head = torch.nn.Sequential(
            torch.nn.Linear(2 * units, 64), torch.nn.ReLU(), torch.nn.Dropout(0.5), torch.nn.Linear(64, 2)
        )

    def forward(self, batch: torch.Tensor) -> torch.Tensor:
        vectors = self.vectors(batch[..., 0])
        one_hot = torch.nn.functional.one_hot(batch[..., 1], tags).to(vectors.dtype)
        states, _ = self.lstm(self.dropout(torch.cat([vectors, one_hot], dim=2)))
        attention = (states @ states.transpose(1, 2)).softmax(dim=2)
        return self.head((attention.mean(dim=1, keepdim=True) @ attention @ states).squeeze(1))


def seconds_per_batch(work: Callable[[torch.Tensor], object]) -> float:
    """The fastest batch after the first."""
    times = []
    for batch in batches:
        start = time.process_time()
        work(batch)
        times.append(time.process_time() - start)
    return min(times[1:])


def measure(precision: torch.dtype) -> dict[str, float]:
    model = WeightedPooling().to(precision)
    optimiser = torch.optim.Adam([weights for weights in model.parameters() if weights.requires_grad], fused=True)
    labels = torch.arange(batches.shape[1]) % 2

    def learn(batch: torch.Tensor) -> None:
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(model(batch), labels).backward()
        torch.nn.utils.clip_grad_value_(model.parameters(), 1)
        optimiser.step()

    training = seconds_per_batch(learn)
    model.eval()
    with torch.inference_mode():
        return {"training": training, "prediction": seconds_per_batch(model)}


def product_seconds(precision: torch.dtype) -> float:
    matrix = torch.randn(units, units).to(precision)
    return seconds_per_batch(lambda _: matrix @ matrix)


# Without hardware for it, bfloat16 is many times slower, and a whole run would take minutes.
faster = min([torch.float32, torch.bfloat16], key=product_seconds)
print(json.dumps(measure(faster) | {"precision": str(faster).removeprefix("torch.")}))
