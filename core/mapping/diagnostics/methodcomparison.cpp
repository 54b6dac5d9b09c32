#include "methodcomparison.h"

#include "blobstore.h"
#include "translate.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::mapping {
namespace {

constexpr std::string_view ComparisonBlob = "comparison";
constexpr int AblationChimeras = 5;

class Comparer
{
public:
    Comparer(MappingTask task, const RowPairs &test, Progress &progress, LiveCurve *liveCurve)
        : m_task(std::move(task)), m_queries(m_task.queriesOf(test)), m_trainer(m_task, progress, liveCurve)
    {
    }

    void addOwn(const Mapping &mapping)
    {
        const bool isRetrained =
            mapping.settings.isTrained() && m_task.training.size() != mapping.task.training.size();
        const LinearMap map = isRetrained ? m_trainer.fit(mapping.settings, m_task.training) : mapping.map;
        const bool isUnit = SearchSpace::needsUnitLength(mapping.retrieval.retrieval);
        addRow(mapping.settings, std::make_shared<SearchSpace>(m_task, map, isUnit, progress()),
               mapping.retrieval);
        if (!mapping.settings.isTrained())
            addRetrievals(mapping.settings, map);
    }

    void addClosedForm(const MapSettings &settings)
    {
        addRetrievals(settings, m_trainer.fit(settings, m_task.training));
    }

    /// With chimeras, the margin and the number of negatives stay as they were tuned without.
    void addRanking(Method method)
    {
        const MapTrainer::Trial plain = tuneRanking(m_trainer, MapSettings::plain(method));
        MapSettings augmented = plain.settings;
        augmented.chimeras = AblationChimeras;
        augmented.epochs = 0;
        for (const MapTrainer::Trial &trial : {plain, m_trainer.rehearse(augmented)}) {
            result.curves << trial.curve;
            progress().beginStage(Tr::tr("Training: %1").arg(trial.settings.describe()));
            addRetrievals(trial.settings, m_trainer.fit(trial.settings, m_task.training));
        }
    }

    MethodComparison result;

private:
    Progress &progress() const { return m_trainer.progress(); }

    void addRetrievals(const MapSettings &settings, const LinearMap &map)
    {
        const auto space = std::make_shared<SearchSpace>(m_task, map, true, progress());
        for (int retrieval = 0; SearchSpace::needsUnitLength(Retrieval(retrieval)); ++retrieval)
            addRow(settings, space, {.retrieval = Retrieval(retrieval)});
    }

    void addRow(const MapSettings &settings, const std::shared_ptr<const SearchSpace> &space,
                const RetrievalSettings &retrieval)
    {
        const auto retriever = std::make_shared<Retriever>(space, retrieval, progress());
        result.rows << MethodComparison::Row{
            settings, retrieval,
            Figures::of(Evaluation::run(retriever, m_queries, DefaultNeighbourhood, progress()))};
    }

    MappingTask m_task;
    std::vector<Query> m_queries;
    MapTrainer m_trainer;
};

} // namespace

Figures Figures::of(const Evaluation &evaluation)
{
    return {evaluation.precisionAt(1), evaluation.precisionAt(5), evaluation.precisionAt(10),
            evaluation.pollutionAt(1), evaluation.hubsFirst(),    Unevenness::of(evaluation.counts)};
}

MethodComparison MethodComparison::run(const Mapping &mapping, Progress &progress, LiveCurve *liveCurve)
{
    const PairSplit parts = mapping.test.empty()
                                ? mapping.task.split(mapping.task.training, 0.75, 1, mapping.settings.seed)
                                : PairSplit{mapping.task.training, mapping.test};
    if (parts.heldOut.empty())
        throw Failure(Tr::tr(
            "Methods can be compared only on pairs whose right answers are known. Make the mapping with test pairs."));
    Comparer comparer(mapping.task.withTraining(parts.kept), parts.heldOut, progress, liveCurve);
    comparer.addOwn(mapping);
    if (parts.kept.empty())
        return comparer.result;

    comparer.addClosedForm(MapSettings::plain(Method::Ridge));
    comparer.addClosedForm({.chimeras = AblationChimeras});
    comparer.addRanking(Method::MaxMargin);
    comparer.addRanking(Method::Intruders);
    for (const Method method : {Method::ReverseRidge, Method::Procrustes, Method::Whitened})
        comparer.addClosedForm(MapSettings::plain(method));
    return comparer.result;
}

void MethodComparison::store(Workspace &workspace, ResourceId mapping) const
{
    QJsonArray storedRows;
    for (const auto &[map, retrieval, figures] : rows) {
        storedRows << QJsonArray{map.toJson(),
                                 retrieval.toJson(),
                                 figures.precisionAt1,
                                 figures.precisionAt5,
                                 figures.precisionAt10,
                                 figures.pollution,
                                 figures.hubsFirst,
                                 figures.hubness.skewness,
                                 figures.hubness.robinHood,
                                 qint64(figures.hubness.largest)};
    }
    QJsonArray storedCurves;
    for (const LearningCurve &curve : curves)
        storedCurves << curve.toJson();
    const QJsonDocument document(QJsonObject{{"rows", storedRows}, {"curves", storedCurves}});
    BlobStore(workspace, mapping)
        .putPart(ComparisonBlob, 0, document.toJson(QJsonDocument::Compact).toStdString());
}

MethodComparison MethodComparison::load(Workspace &workspace, ResourceId mapping)
{
    const std::string stored = BlobStore(workspace, mapping).part(ComparisonBlob, 0).value_or("");
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(stored));
    MethodComparison comparison;
    for (const QJsonValue row : document["rows"].toArray()) {
        comparison.rows << Row{MapSettings::fromJson(row[0].toObject()),
                               RetrievalSettings::fromJson(row[1].toObject()),
                               {row[2].toDouble(),
                                row[3].toDouble(),
                                row[4].toDouble(),
                                row[5].toDouble(),
                                row[6].toDouble(),
                                {row[7].toDouble(), row[8].toDouble(), std::uint32_t(row[9].toInteger())}}};
    }
    for (const QJsonValue curve : document["curves"].toArray())
        comparison.curves << LearningCurve::fromJson(curve.toObject());
    return comparison;
}

} // namespace semascope::mapping
