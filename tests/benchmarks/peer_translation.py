"""Times fast_align, as systran-align packages it, on lines of `source ||| target`: peer_translation.py FILE N.

It trains both directions with the settings that fast_align recommends, aligns every pair, and also prints the
links of the first N.
"""

import json
import pathlib
import sys
import time

import systran_align


def main(path: str, shown: str) -> None:
    lines = pathlib.Path(path).read_text(encoding="utf-8").rstrip("\n").split("\n")
    pairs = [[side.split(" ") for side in line.split(" ||| ")] for line in lines]
    forward, backward = path + ".forward", path + ".backward"
    start = time.process_time()
    systran_align.generate_alignment_probabilities(
        path, forward, backward, favor_diagonal=True, optimize_tension=True, variational_bayes=True
    )
    aligner = systran_align.Aligner(forward, backward)
    links = [aligner.align(source, target)["alignments"] for source, target in pairs]
    seconds = time.process_time() - start
    print(json.dumps({"seconds": seconds, "links": links[: int(shown)]}))


main(*sys.argv[1:])
