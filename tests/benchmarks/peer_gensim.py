"""Times gensim's loading of a word2vec text file: FILE"""

import json
import sys
import time

from gensim.models import KeyedVectors

start = time.process_time()
KeyedVectors.load_word2vec_format(sys.argv[1])
print(json.dumps({"seconds": time.process_time() - start}))
