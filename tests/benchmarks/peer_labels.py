"""Times crowd-kit's Dawid-Skene on a table of task, worker and label: FILE ITERATIONS"""

import json
import sys
import time

import pandas
from crowdkit.aggregation import DawidSkene

start = time.process_time()
table = pandas.read_csv(sys.argv[1])
reading = time.process_time() - start
truth = table.groupby("task")["gold"].first()
judgements = table[["task", "worker", "label"]]


def fit(model: DawidSkene) -> dict[str, float]:
    begin = time.process_time()
    labels = model.fit_predict(judgements)
    seconds = time.process_time() - begin
    accuracy = float((labels.reindex(truth.index) == truth).mean())
    return {"seconds": seconds, "iterations": len(model.loss_history_), "accuracy": accuracy}


fixed = fit(DawidSkene(n_iter=int(sys.argv[2]), tol=float("-inf")))
print(json.dumps({"reading": reading, "fixed": fixed, "default": fit(DawidSkene())}))
