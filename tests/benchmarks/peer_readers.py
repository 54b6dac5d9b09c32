"""CPU seconds to turn a MediaWiki dump and a JSON Lines file into text."""

import json
import sys
import time
from collections.abc import Callable
from xml.etree import ElementTree

from wikiextractor.extract import Extractor


def read_dump(path: str) -> None:
    for _, page in ElementTree.iterparse(path):
        if page.tag.endswith("}page") and page.find("{*}redirect") is None:
            source = page.findtext("{*}revision/{*}text") or ""
            Extractor("", "", "", page.findtext("{*}title"), []).clean_text(source, expand_templates=False)
            page.clear()


def read_records(path: str) -> None:
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            json.loads(line)


def best_seconds(read: Callable[[str], None], path: str) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        read(path)
        times.append(time.process_time() - start)
    return min(times)


print(json.dumps({"dump": best_seconds(read_dump, sys.argv[1]), "records": best_seconds(read_records, sys.argv[2])}))
