"""CPU seconds that LIBLINEAR, through scikit-learn, takes to fit the problems that bench_word wrote."""

import json
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC


def read_problem(numbers: np.ndarray, at: int) -> tuple[csr_matrix, list[float], list[float], int]:
    """The features, classes and costs of one verb's examples, and where the next verb's begin."""
    classes, costs, starts, rows = [], [], [0], []
    count, at = int(numbers[at]), at + 1
    for _ in range(count):
        size = int(numbers[at + 2])
        classes.append(numbers[at])
        costs.append(numbers[at + 1])
        rows.append(numbers[at + 3 : at + 3 + 2 * size].reshape(size, 2))
        starts.append(starts[-1] + size)
        at += 3 + 2 * size
    entries = np.concatenate(rows)
    # Features that no example has would only slow the peer down.
    columns = np.unique(entries[:, 0], return_inverse=True)[1].astype(np.int32)
    features = csr_matrix((entries[:, 1].astype(np.float64), columns, np.array(starts, dtype=np.int32)))
    features.sort_indices()
    return features, classes, costs, at


numbers = np.fromfile(sys.argv[1], dtype="<f4")
seconds, at = 0.0, 0
while at < len(numbers):
    features, classes, costs, at = read_problem(numbers, at)
    start = time.process_time()
    LinearSVC(loss="hinge", dual=True, tol=0.2).fit(features, classes, sample_weight=costs)
    seconds += time.process_time() - start
print(json.dumps({"seconds": seconds}))
