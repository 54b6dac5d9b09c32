"""Times faiss's exact search, and compares its neighbours with ours: ROWS.npy QUERIES.npy FOUND.npy"""

import json
import sys
import time
import timeit

import faiss
import numpy

rows, queries, found = (numpy.load(path) for path in sys.argv[1:])
index = faiss.IndexFlatIP(rows.shape[1])
index.add(rows)


def best_seconds(work):
    return min(timeit.repeat(work, timer=time.process_time, repeat=3, number=1))


neighbours = index.search(queries, 20)[1]
print(json.dumps({
    "batch": best_seconds(lambda: index.search(queries, 20)),
    "single": best_seconds(lambda: [index.search(query[None], 20) for query in queries[:20]]) / 20,
    "same": sum(set(theirs) == set(ours) for theirs, ours in zip(neighbours, found.astype(int))),
}))
