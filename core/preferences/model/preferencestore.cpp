#include "preferencestore.h"

#include "numberstream.h"
#include "translate.h"

namespace semascope::preferences {
namespace {

std::string classifiersBlob(Relation relation)
{
    return "classifiers." + std::to_string(int(relation));
}

std::vector<Classifier> loadClassifiers(BlobStore &blobs, Relation relation, std::uint32_t words, float step)
{
    NumberStream numbers(blobs.read(classifiersBlob(relation)));
    std::vector<Classifier> classifiers;
    for (const std::uint32_t size : numbers.take(words)) {
        const Column nouns = numbers.takeRising(size, words);
        Classifier &classifier = classifiers.emplace_back(size);
        for (std::size_t index = 0; index < size; ++index)
            classifier[index].noun = nouns[index];
    }
    for (Classifier &classifier : classifiers) {
        for (SupportNoun &support : classifier) {
            // The lowest bit is the sign.
            const std::uint32_t code = numbers.next();
            support.weight = float(code >> 1) * (code % 2 == 0 ? step : -step);
        }
    }
    return classifiers;
}

/// Returns how many predicates have one.
qint64 storeClassifiers(BlobStore &blobs, const PreferenceModel &model, Relation relation)
{
    const float step = ClassifierTrainer::weightStep(model.settings());
    Column numbers;
    Column nouns;
    Column weights;
    for (std::uint32_t predicate = 0; predicate < model.counts().words().size(); ++predicate) {
        const Classifier &classifier = model.classifier(relation, predicate);
        numbers.push_back(std::uint32_t(classifier.size()));
        appendRising(nouns, classifier, &SupportNoun::noun);
        for (const SupportNoun &support : classifier)
            weights.push_back(2 * std::uint32_t(std::lround(std::abs(support.weight) / step)) +
                              (support.weight < 0 ? 1 : 0));
    }
    const qint64 predicates = std::ssize(numbers) - std::ranges::count(numbers, 0U);
    numbers.insert(numbers.end(), nouns.begin(), nouns.end());
    numbers.insert(numbers.end(), weights.begin(), weights.end());
    blobs.append(classifiersBlob(relation), packIntegers(numbers));
    return predicates;
}

} // namespace

std::optional<Resource> findPreferenceModel(Workspace &workspace, const QString &name)
{
    if (!name.isEmpty())
        return workspace.require(name, PreferencesKind);
    const QList<Resource> models = workspace.resources(PreferencesKind);
    return models.isEmpty() ? std::nullopt : std::optional(models.last());
}

Resource requirePreferenceModel(Workspace &workspace, const QString &name)
{
    if (const std::optional<Resource> model = findPreferenceModel(workspace, name))
        return *model;
    throw Failure::inFile(workspace.file().path,
                          Tr::tr("There is no preference model here. Make one with “preferences train”."));
}

std::shared_ptr<const PairCounts> loadPairCounts(Workspace &workspace, const Resource &model)
{
    return workspace.cached(0, "preferences/counts/" + model.name, model.id, [&] {
        BlobStore blobs(workspace, model.id);
        return PairCounts::load(blobs);
    });
}

std::shared_ptr<const PreferenceModel> loadPreferenceModel(Workspace &workspace, const Resource &model)
{
    return workspace.cached(0, "preferences/model/" + model.name, model.id, [&] {
        BlobStore blobs(workspace, model.id);
        const auto settings = PreferenceSettings::fromJson(model.settings);
        const std::shared_ptr<const PairCounts> counts = loadPairCounts(workspace, model);
        const std::uint32_t words = counts->words().size();
        PreferenceModel::Classifiers classifiers;
        for (const Relation relation : SelectingRelations)
            classifiers[std::size_t(relation)] =
                loadClassifiers(blobs, relation, words, ClassifierTrainer::weightStep(settings));
        return PreferenceModel(counts, {*counts, NounVectors::load(blobs, words), settings, Progress()},
                               settings, std::move(classifiers));
    });
}

Resource storePreferenceModel(Workspace &workspace, PendingResource &pending, const PreferenceModel &model,
                              const Progress &progress)
{
    BlobStore blobs(workspace, pending.id());
    model.counts().store(blobs, progress);
    model.features().vectors().store(blobs);
    qint64 classifiers = 0;
    for (const Relation relation : SelectingRelations) {
        progress.throwIfCancelled();
        classifiers += storeClassifiers(blobs, model, relation);
    }
    return pending.commit(classifiers);
}

} // namespace semascope::preferences
