"""Times UDPipe 1 tagging and parsing a CoNLL-U file's tokens: peer_syntax.py TRAIN TEST MODEL.

A missing MODEL is trained with the default sizes but for one iteration only, so its speed means something and
its accuracy does not.
"""

import json
import lzma
import pathlib
import sys
import time

from ufal import udpipe


def read(path):
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(lzma.decompress(pathlib.Path(path).read_bytes()).decode())
    sentences = []
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    return sentences


def run_trainer(sentences, tagger, parser):
    data = udpipe.Sentences()
    for sentence in sentences:
        data.push_back(sentence)
    error = udpipe.ProcessingError()
    trained = udpipe.Trainer.train("morphodita_parsito", data, udpipe.Sentences(), "none", tagger, parser, error)
    if error.occurred():
        sys.exit(error.message)
    return trained


def train(treebank, model):
    # The tagger's speed depends on its dictionary, so it sees everything; the parser's only on its layers.
    sentences = read(treebank)
    tagger = model.with_suffix(".tagger")
    if not tagger.exists():
        tagger.write_bytes(run_trainer(sentences, "iterations=1", "none"))
    model.write_bytes(run_trainer(sentences[::20], f"from_model=file:{tagger}", "iterations=1"))


def main(treebank, test, model_path):
    if not pathlib.Path(model_path).exists():
        train(treebank, pathlib.Path(model_path))
    model = udpipe.Model.load(model_path)
    sentences = read(test)
    start = time.process_time()
    for sentence in sentences:
        model.tag(sentence, model.DEFAULT)
        model.parse(sentence, model.DEFAULT)
    print(json.dumps({"seconds": time.process_time() - start}))


main(*sys.argv[1:])
