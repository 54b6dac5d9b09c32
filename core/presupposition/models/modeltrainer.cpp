#include "modeltrainer.h"

#include "neuralkernels.h"
#include "shuffling.h"
#include "translate.h"

namespace semascope::presupposition {
namespace {

constexpr std::size_t PointsPerEpoch = 4;
/// A large dataset gets more points, so that its curve can be watched.
constexpr std::size_t MostExamplesPerPoint = 40'000;
constexpr std::size_t LeastStepsPerPoint = 8;

neural::Random randomFor(unsigned seed, std::size_t purpose, std::size_t number)
{
    std::seed_seq sequence{seed, unsigned(purpose), unsigned(number)};
    return neural::Random(sequence);
}

std::size_t suitableUnits(ModelKind kind)
{
    return kind == ModelKind::Default ? 64 : 48;
}

} // namespace

StoredModel ModelTrainer::freshModel(const Dataset &dataset, const TrainingRequest &request,
                                     const VectorSpace *vectors, Progress &progress)
{
    const std::vector<std::size_t> training = dataset.select(Split::Training, request.task);
    if (training.empty() || dataset.select(Split::Development, request.task).empty())
        throw Failure(Tr::tr("The dataset is too small: training needs examples in both the training and the "
                             "development split. Make it from more documents."));
    StoredModel model{dataset.triggers(), dataset.rates()};
    if (!request.task.isEmpty()) {
        model.triggers = {request.task};
        model.rates = dataset.rates().ofTask(std::size_t(dataset.triggers().indexOf(request.task)));
    }

    neural::Random random = randomFor(request.seed, 0, 0);
    Architecture architecture{
        .kind = request.kind,
        .usesTags = request.usesTags,
        .units = request.units > 0 ? std::size_t(request.units) : suitableUnits(request.kind),
        .outputs = Objective(request.kind, std::size_t(model.triggers.size())).outputs(),
        .learnsWords = !vectors};
    if (isNetwork(request.kind))
        architecture.words = WordTable::make(dataset, training, vectors, random, progress);
    model.classifier = Classifier::make(std::move(architecture));
    model.classifier->randomise(random);
    return model;
}

ModelTrainer::ModelTrainer(const Dataset &dataset, TrainingRecord record, StoredModel model)
    : m_dataset(dataset), m_record(std::move(record)), m_model(std::move(model)),
      m_objective(m_model.classifier->architecture().kind, std::size_t(m_model.triggers.size())),
      m_learnt(m_model.classifier->learnt()), m_adam(m_learnt.dense),
      m_training(dataset.select(Split::Training, m_record.request.task)),
      m_development(dataset.select(Split::Development, m_record.request.task)), m_recipe(recipe()),
      m_stepsPerEpoch((m_training.size() + BatchExamples - 1) / BatchExamples)
{
    requireIntact(!m_training.empty() && !m_development.empty() &&
                  m_model.triggers == (m_record.request.task.isEmpty() ? dataset.triggers()
                                                                       : QStringList{m_record.request.task}));
    for (neural::Embeddings *table : m_learnt.tables)
        table->startLearning(m_recipe.tableCaution);
    std::vector<Objective::Label> labels;
    labels.reserve(m_training.size());
    for (const std::size_t example : m_training)
        labels.push_back(labelOf(example));
    m_offsets = m_objective.offsets(labels, m_model.rates.mix);
}

ModelTrainer::Recipe ModelTrainer::recipe() const
{
    // The paper's rate for its size, and higher ones for smaller networks.
    const float paperRate =
        std::clamp(0.2F / float(m_model.classifier->architecture().units), 0.001F, 0.004F);
    Recipe recipe{.epochs = 20, .denseRate = paperRate, .tableRate = 0.05F, .tableCaution = 0.01F};
    if (m_record.request.kind == ModelKind::Logistic)
        recipe = {.epochs = 20, .denseRate = 0.001F, .tableRate = 0.03F, .tableCaution = 10};
    if (m_record.request.kind == ModelKind::Default)
        recipe = {.epochs = m_training.size() > 5000 ? 2 : 6,
                  .denseRate = 0.003F,
                  .tableRate = 0.1F,
                  .tableCaution = 3,
                  .anneals = true};
    if (m_record.request.epochs > 0)
        recipe.epochs = m_record.request.epochs;
    return recipe;
}

Objective::Label ModelTrainer::labelOf(std::size_t example) const
{
    const ExampleInfo &info = m_dataset.info(example);
    return {m_record.request.task.isEmpty() ? std::size_t(info.trigger) : 0, info.isPositive};
}

std::vector<Example> ModelTrainer::examplesAt(std::span<const std::size_t> indices) const
{
    std::vector<Example> examples;
    for (const std::size_t index : indices.first(std::min(indices.size(), BatchExamples)))
        examples.push_back(m_dataset.example(index));
    return examples;
}

void ModelTrainer::run(Progress &progress, const CurveCallback &onCurve)
{
    const bool onlyCounts = m_record.request.kind == ModelKind::MostFrequent;
    if (onlyCounts) {
        const std::span<float> bias = m_learnt.dense.front()->value.values();
        std::ranges::copy(m_offsets, bias.begin());
        for (std::size_t trigger = 0; trigger < m_model.rates.mix.size(); ++trigger)
            bias[1 + trigger] += std::log(m_model.rates.mix[trigger]);
    }
    const std::size_t lastStep = onlyCounts ? 0 : m_stepsPerEpoch * std::size_t(m_recipe.epochs);
    const std::size_t stepsPerPoint =
        std::max({std::min((m_stepsPerEpoch + PointsPerEpoch - 1) / PointsPerEpoch,
                           MostExamplesPerPoint / BatchExamples),
                  m_development.size() / BatchExamples, LeastStepsPerPoint});

    progress.beginStage(Tr::tr("Training"));
    while (!m_record.isFinished) {
        for (const std::size_t until =
                 std::min(stepsPerPoint * std::size_t(m_record.curve.size() + 1), lastStep);
             m_steps < until;) {
            progress.report(qint64(m_steps), qint64(lastStep));
            step();
        }
        const qsizetype sinceBest = addPoint(measure(progress));
        m_record.isFinished = m_steps >= lastStep || sinceBest >= m_record.request.patience;
        if (onCurve)
            onCurve(m_record.curve);
    }
}

void ModelTrainer::step()
{
    const unsigned seed = m_record.request.seed;
    if (const std::size_t epoch = m_steps / m_stepsPerEpoch; m_order.empty() || epoch != m_orderEpoch) {
        neural::Random random = randomFor(seed, 1, epoch);
        m_order = m_training;
        m_orderEpoch = epoch;
        shuffleReproducibly(m_order, random);
    }
    const auto indices = std::span(m_order).subspan(m_steps % m_stepsPerEpoch * BatchExamples);
    const std::vector<Example> batch = examplesAt(indices);
    const auto critic = [&](neural::View scores) {
        for (std::size_t row = 0; row < scores.rows; ++row) {
            const Objective::Label label = labelOf(indices[row]);
            m_recentLoss(0, 0) +=
                float(binaryLoss(m_objective.read(scores.row(row)).probability, label.isPositive));
            ++m_recentLoss(0, 1);
            neural::addScaled(scores.row(row), m_offsets);
            m_objective.criticise(scores.row(row), label);
        }
    };
    neural::Random random = randomFor(seed, 2, m_steps);
    m_model.classifier->learn(batch, critic, random);

    const float done = float(m_steps) / float(m_stepsPerEpoch * std::size_t(m_recipe.epochs));
    const float pace = m_recipe.anneals ? std::min(1.0F, 1.5F * (1 - done)) : 1;
    m_adam.step(m_recipe.denseRate * pace, batch.size());
    for (neural::Embeddings *table : m_learnt.tables)
        table->step(m_recipe.tableRate * pace);
    ++m_steps;
}

CurvePoint ModelTrainer::measure(Progress &progress) const
{
    CurvePoint point{.epoch = double(m_steps) / double(m_stepsPerEpoch),
                     .trainingLoss = m_recentLoss(0, 0) / std::max(m_recentLoss(0, 1), 1.0F)};
    for (std::size_t first = 0; first < m_development.size(); first += BatchExamples) {
        progress.throwIfCancelled();
        const neural::Tensor scores =
            m_model.classifier->score(examplesAt(std::span(m_development).subspan(first)), nullptr);
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            const float probability = m_objective.read(scores.row(row)).probability;
            const bool isPositive = m_dataset.info(m_development[first + row]).isPositive;
            point.loss += binaryLoss(probability, isPositive);
            point.accuracy += (probability > 0.5F) == isPositive ? 1 : 0;
        }
    }
    point.loss /= double(m_development.size());
    point.accuracy /= double(m_development.size());
    return point;
}

qsizetype ModelTrainer::addPoint(const CurvePoint &point)
{
    TrainingCurve &curve = m_record.curve;
    curve << point;
    m_recentLoss.reset(1, 2);
    const auto merit = [this](const CurvePoint &each) {
        return m_recipe.anneals ? -each.loss : each.accuracy;
    };
    const qsizetype sinceBest = curve.end() - std::ranges::max_element(curve, {}, merit) - 1;
    if (sinceBest == 0)
        m_best = m_model.toBytes();
    return sinceBest;
}

std::vector<neural::Tensor *> ModelTrainer::state()
{
    std::vector<neural::Tensor *> tensors = m_adam.averages();
    tensors.push_back(&m_recentLoss);
    for (neural::Parameter *parameter : m_learnt.dense)
        tensors.push_back(&parameter->value);
    for (neural::Embeddings *table : m_learnt.tables)
        tensors.insert(tensors.end(), {&table->table.value, &table->squares});
    // Even fixed vectors are rounded in a model's bytes.
    if (neural::Embeddings *vectors = &m_model.classifier->words().vectors;
        std::ranges::find(m_learnt.tables, vectors) == m_learnt.tables.end())
        tensors.push_back(&vectors->table.value);
    return tensors;
}

void ModelTrainer::saveState(BlobStore &blobs)
{
    blobs.appendArray("steps", std::array{quint64(m_steps)});
    for (neural::Tensor *tensor : state())
        blobs.appendArray("state", tensor->values());
}

void ModelTrainer::restoreState(BlobStore &blobs, QByteArray bestModel)
{
    const std::vector<quint64> steps = blobs.readArray<quint64>("steps");
    requireIntact(steps.size() == 1 && steps.front() <= m_stepsPerEpoch * std::size_t(m_recipe.epochs));
    m_steps = std::size_t(steps.front());
    m_adam.setSteps(int(m_steps));
    if (!m_record.curve.isEmpty())
        m_best = std::move(bestModel);

    const std::vector<float> values = blobs.readArray<float>("state");
    std::span<const float> rest = values;
    for (neural::Tensor *tensor : state()) {
        const std::size_t count = tensor->values().size();
        requireIntact(count <= rest.size());
        std::ranges::copy(rest.first(count), tensor->values().begin());
        rest = rest.subspan(count);
    }
    requireIntact(rest.empty() &&
                  std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
}

} // namespace semascope::presupposition
