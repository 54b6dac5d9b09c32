#include "benchmark.h"
#include "corpusreader.h"
#include "testsupport.h"

using namespace semascope;

namespace {

double secondsToRead(const QString &path)
{
    return bench::measureBest(3,
                              [&path] {
                                  ReadContext context{.addDocument = [](Document &&) {}};
                                  readCorpus(path, context);
                              })
        .cpuSeconds;
}

/// Unpacked first, since both sides would spend most of their time in the same decompressor.
QString unpacked(const test::Scratch &scratch, const QString &name)
{
    Input input(test::sharedPath("data/corpora/" + name));
    return scratch.write(input.stem() + '.' + input.suffix(), QByteArray::fromStdString(input.readAll()));
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        const test::Scratch scratch;
        const QString dump = unpacked(scratch, "formats/enwiki-latest-pages-articles1-shortened.xml.bz2");
        const QString records = unpacked(scratch, "enwiki-2015-extra.jsonl.xz");
        const QJsonObject peer = bench::runPeer("peer_readers.py", {dump, records});
        bench::reportAgainst("MediaWiki dump", secondsToRead(dump), "WikiExtractor", peer["dump"].toDouble());
        bench::reportAgainst("JSON Lines", secondsToRead(records), "Python's json",
                             peer["records"].toDouble());
    });
}
