"""The peers of bench_taxonomy.

    peer_taxonomy.py svd COUNTS.gz RANK
    peer_taxonomy.py poincare EDGES.tsv DIMENSIONS NEGATIVES EPOCHS

Only the factorising or the training is timed.
"""

import gzip
import json
import sys
import time


def svd(path, rank):
    import numpy as np
    from scipy.sparse import csr_matrix
    from scipy.sparse.linalg import svds

    ids = {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        cells = [line.rstrip("\n").split("\t") for line in lines]
    rows = np.array([ids.setdefault(cell[0], len(ids)) for cell in cells])
    columns = np.array([ids.setdefault(cell[1], len(ids)) for cell in cells])
    counts = np.array([float(cell[2]) for cell in cells])
    # SciPy is spared the empty rows and columns, as our own code is.
    rows, columns = (np.unique(side, return_inverse=True)[1] for side in (rows, columns))

    start = time.process_time()
    expected = np.bincount(rows, counts)[rows] * np.bincount(columns, counts)[columns] / counts.sum()
    matrix = csr_matrix((np.maximum(0, np.log(counts / expected)), (rows, columns)))
    values = svds(matrix, k=int(rank))[1]
    return {"seconds": time.process_time() - start, "least": float(values.min())}


def poincare(path, dimensions, negatives, epochs):
    from gensim.models.poincare import PoincareModel, PoincareRelations

    edges = list(PoincareRelations(path))
    model = PoincareModel(edges, size=int(dimensions), negative=int(negatives), burn_in=0)
    start = time.process_time()
    model.train(epochs=int(epochs), print_every=10**9)
    return {"edges_per_second": len(edges) * int(epochs) / (time.process_time() - start)}


print(json.dumps({"svd": svd, "poincare": poincare}[sys.argv[1]](*sys.argv[2:])))
