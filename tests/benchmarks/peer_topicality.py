"""CPU seconds and mean precision of a one-class SVM over tf-idf, on collections with a planted core."""

import json
import sys
import time

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.svm import OneClassSVM

seconds = 0.0
precisions: list[float] = []
with open(sys.argv[1], encoding="utf-8") as file:
    for line in file:
        trial = json.loads(line)
        counts = DictVectorizer().fit_transform(trial["documents"])
        counts.indices = counts.indices.astype(np.int32)
        counts.indptr = counts.indptr.astype(np.int32)
        planted = np.array(trial["planted"])
        start = time.process_time()
        vectors = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
        scores = OneClassSVM(kernel="linear", nu=1 - planted.mean()).fit(vectors).decision_function(vectors)
        seconds += time.process_time() - start
        precisions.append(planted[np.argsort(-scores)[: planted.sum()]].mean())
print(json.dumps({"seconds": seconds, "precision": float(np.mean(precisions))}))
