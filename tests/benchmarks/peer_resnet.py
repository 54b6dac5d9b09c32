"""Compares our picture features with those of Transformers: MODEL_FOLDER FEATURES.npy PICTURE..."""

import json
import sys
import time

import numpy
import torch
from PIL import Image
from transformers import AutoModel, ConvNextImageProcessor

folder, features, *pictures = sys.argv[1:]
processor = ConvNextImageProcessor.from_pretrained(folder)
model = AutoModel.from_pretrained(folder).eval()


def features_of(path):
    pixels = processor(Image.open(path).convert("RGB"), return_tensors="pt")
    return model(**pixels).pooler_output.flatten().numpy()


with torch.inference_mode():
    features_of(pictures[0])
    start = time.process_time()
    theirs = numpy.array([features_of(path) for path in pictures], dtype=float)
    seconds = time.process_time() - start

ours = numpy.load(features).astype(float)
lengths = numpy.linalg.norm(theirs, axis=1)
print(json.dumps({
    "seconds": seconds,
    "distance": max(1 - (ours * theirs).sum(axis=1) / lengths / numpy.linalg.norm(ours, axis=1)),
    "error": max(numpy.linalg.norm(ours - theirs, axis=1) / lengths),
}))
