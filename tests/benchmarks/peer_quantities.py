"""CPU seconds that quantulum3 takes to find the quantities in a file of paragraphs."""

import json
import sys
import time
import warnings

warnings.simplefilter("ignore")

from quantulum3 import classifier, parser  # noqa: E402

# As installed alone. Its optional classifier is slower, and loads only with one version of scikit-learn.
classifier.USE_CLF = False

with open(sys.argv[1], encoding="utf-8") as file:
    paragraphs = file.read().splitlines()

# The first call loads its tables.
parser.parse("2 kg")
start = time.process_time()
for paragraph in paragraphs:
    parser.parse(paragraph)
print(json.dumps({"seconds": time.process_time() - start}))
