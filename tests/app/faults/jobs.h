#pragma once

#include "testsupport.h"
#include "toyparallel.h"
#include "toytreebank.h"
#include "triggerstories.h"
#include "twospaces.h"

#include <QBuffer>
#include <QImage>

namespace semascope::test {

/// A command line for a copy of the fixture; see argumentsOf().
struct CliJob
{
    const char *name;
    QString line;
    /// Run before it.
    QString preparation;
    /// The corpus whose second pass it may leave unfinished.
    QString resumes;
};

inline QList<CliJob> everyKindOfJob()
{
    const QString addStories = "add WS IN/stories.jsonl --no-parse --parser parser";
    return {
        {"corpus", addStories},
        {"new workspace", "add OUT/out.semascope IN/stories.jsonl --no-parse"},
        {"labels", "add WS IN/theirs.semalabels", "labels export WS IN/theirs.semalabels"},
        {"judgements", "add WS IN/crowd.csv --kind judgements"},
        {"vectors", "add WS IN/left.vec --kind vectors"},
        {"pictures", "add WS IN/tiles.vec --kind vectors --pictures IN/tiles.zip"},
        {"quantities", "add WS IN/masses.tsv --kind quantities"},
        {"units", "add WS IN/spans.tsv --kind units"},
        {"hypernyms", "add WS IN/words.tsv --kind hypernyms --name new"},
        {"pairs", "add WS IN/words.tsv --kind pairs --name new"},
        {"trigger list", "add WS IN/later.tsv --kind trigger-list"},
        {"predictions", "add WS IN/mine.csv --kind predictions"},
        {"parallel", "add WS IN/french.txt --kind parallel"},
        {"second pass", "parse WS --in stories", addStories, "stories"},
        {"extraction", "parse WS --in farm --again", {}, "farm"},
        {"metadata", "documents set WS place barn"},
        {"parser", "syntax train WS IN/toy.conllu --epochs 1"},
        {"taxonomy", "taxonomy train WS --name learnt --dimensions 3 --epochs 20 --rank 2"},
        {"word vectors", "vectors build WS --name new --dimensions 4 --min-count 2"},
        {"mapping", "mapping train WS --name new --from source --to target --pairs dictionary"},
        {"dataset", "triggers dataset WS --name new --in farm"},
        {"trigger model", "triggers train WS --name new --model cnn --units 2 --vectors words --epochs 1"},
        {"preferences", "preferences train WS --name likes --in farm --dimensions 3"},
        {"fluency", "fluency train WS --name new --in farm --rounds 1"},
        {"alignment", "parallel align WS shop --name new"},
        {"rules", "rules extract WS shop --compose 2"},
        {"sample", "sample draw WS new goat --size 3"},
        {"remove", "remove WS latin"},
        {"copy", "copy WS OUT/out.semascope"},
        {"export", "export WS OUT/out.semascope --evidence-only"},
        {"merge", "merge OUT/out.semascope WS IN/shard.semascope",
         "add IN/shard.semascope IN/stories.jsonl --no-parse"},
        {"hand-out", "labels hand-out WS otters OUT/out.semascope"},
    };
}

inline void writeJobInputs(const Scratch &scratch)
{
    QBuffer png;
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(Qt::red);
    tile.save(&png, "PNG");
    const TwoSpaces spaces(0.1F);
    scratch.write("stories.jsonl", triggerStories(550));
    scratch.write("crowd.csv", "item,annotator,label\na,ada,yes\na,bo,no\nb,ada,no\nb,bo,no\n");
    scratch.write("left.vec", spaces.source);
    scratch.write("tiles.vec", "red 1 0\nrose 1 1\n");
    scratch.write("tiles.zip", archived({{"red.png", png.data()}, {"rose.png", png.data()}}, "zip"));
    scratch.write("masses.tsv", "mole\t\tMASS\t100\t70\t90\t100\t110\t130\t20\n");
    scratch.write("spans.tsv", "unit\tdimension\tsize\tafter\nspan\tlength\t0.23\tspan(s)\n");
    scratch.write("words.tsv", spaces.training);
    scratch.write("later.tsv", "trigger\tpresupposes\nlater\tcontinuation\n");
    scratch.write("mine.csv", "id,probability\n0,0.9\n1,0.2\n");
    scratch.write("french.txt", toyParallel(false));
    scratch.write("toy.conllu", toyTreebank(20));
}

} // namespace semascope::test
