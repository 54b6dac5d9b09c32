#include "parsermodel.h"

namespace semascope::syntax {
namespace {

constexpr std::string_view ParserSignature = "Semascope parser 1\n";

} // namespace

ParserModel ParserModel::fromBytes(QByteArrayView bytes)
{
    neural::ModelReader reader(bytes, ParserSignature);
    Vocabulary vocabulary(reader);
    Network network = Network::read(reader, vocabulary);
    StackedScorer stacking(vocabulary.relations().size());
    reader.readParameters(stacking.parameters());
    return {std::move(vocabulary), std::move(network), std::move(stacking), reader.readStrings()};
}

QByteArray ParserModel::toBytes()
{
    neural::ModelWriter writer;
    vocabulary.write(writer);
    network.write(writer);
    writer.writeParameters(stacking.parameters());
    writer.writeStrings(lemmas);
    return writer.finish(ParserSignature);
}

} // namespace semascope::syntax
