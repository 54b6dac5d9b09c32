#include "classifier.h"

namespace semascope::presupposition {

bool isNetwork(ModelKind kind)
{
    return kind != ModelKind::MostFrequent && kind != ModelKind::Logistic;
}

std::unique_ptr<Classifier> Classifier::make(Architecture architecture)
{
    if (!isNetwork(architecture.kind))
        return makeBigramClassifier(std::move(architecture));
    return architecture.kind == ModelKind::Default ? makeTreeNetwork(std::move(architecture))
                                                   : makePaperNetwork(std::move(architecture));
}

std::unique_ptr<Classifier> Classifier::read(neural::ModelReader &reader)
{
    Architecture architecture{.kind = ModelKind(reader.readCount(0, std::size_t(ModelKind::WeightedPooling))),
                              .usesTags = reader.readCount(0, 1) == 1,
                              .units = reader.readCount(1, Architecture::MaxUnits),
                              .outputs = reader.readCount(2, 2 * std::size_t(MaxDatasetTriggers)),
                              .words = WordTable::read(reader),
                              .learnsWords = reader.readCount(0, 1) == 1};
    const WordTable &table = architecture.words;
    requireIntact(!isNetwork(architecture.kind) ||
                  (table.words.size() > WordTable::Marker && table.tags.size() > WordTable::Marker &&
                   table.vectors.columns() > 0));
    std::unique_ptr<Classifier> classifier = make(std::move(architecture));
    reader.readParameters(classifier->storedParameters());
    return classifier;
}

void Classifier::write(neural::ModelWriter &writer)
{
    writer.writeCount(std::size_t(m_architecture.kind));
    writer.writeCount(m_architecture.usesTags ? 1 : 0);
    writer.writeCount(m_architecture.units);
    writer.writeCount(m_architecture.outputs);
    words().write(writer);
    writer.writeCount(m_architecture.learnsWords ? 1 : 0);
    writer.writeParameters(storedParameters());
}

neural::Parameters Classifier::storedParameters()
{
    Learnt all = learnt();
    for (neural::Embeddings *table : all.tables) {
        if (table != &words().vectors)
            all.dense.push_back(&table->table);
    }
    return all.dense;
}

} // namespace semascope::presupposition
