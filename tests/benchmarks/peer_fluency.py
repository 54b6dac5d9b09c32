"""CPU seconds of IRSTLM's modified Kneser-Ney trigram on the train.txt and test.txt of a folder."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

# It refuses text with hardly any word that occurs once, so each unknown word becomes one of its own again.
# Its perplexity is then over another vocabulary than ours, and is not compared.
training = Path(sys.argv[1], "train.txt")
text = re.sub("UNKNOWN", lambda match: f"U{match.start()}", training.read_text(encoding="utf-8"))
training.write_text(text, encoding="utf-8")

subprocess.run(
    ["irstlm", "tlm", "-n=3", "-lm=ikn", "-ps=no", "-tr=train.txt", "-te=test.txt"],
    cwd=sys.argv[1],
    capture_output=True,
    check=True,
)
times = os.times()
print(json.dumps({"seconds": times.children_user + times.children_system}))
