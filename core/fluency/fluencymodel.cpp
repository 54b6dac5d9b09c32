#include "fluencymodel.h"

#include "scopecredit.h"
#include "translate.h"

#include <numbers>
#include <numeric>

namespace semascope::fluency {
namespace {

constexpr auto ScopeSetting = "scope";
constexpr std::string_view VocabularyBlob = "vocabulary";
constexpr std::string_view TextBlob = "text";
constexpr std::string_view CoarseClassesBlob = "classes.coarse";
constexpr std::string_view FineClassesBlob = "classes.fine";
constexpr std::string_view TopicsBlob = "topics";

std::vector<Symbol> readClasses(BlobStore &blobs, std::string_view name, Symbol symbolCount)
{
    std::vector<Symbol> classes = blobs.readArray<Symbol>(name);
    requireIntact(classes.size() == symbolCount && std::ranges::max(classes) < symbolCount &&
                  classes[Start] == Start && classes[End] == End);
    return classes;
}

SentenceFeatures::Clusters readClusters(BlobStore blobs, const BaseModel &base)
{
    SentenceFeatures::Clusters clusters{readClasses(blobs, CoarseClassesBlob, base.vocabulary().size()),
                                        readClasses(blobs, FineClassesBlob, base.vocabulary().size()),
                                        blobs.readArray<std::uint32_t>(TopicsBlob)};
    requireIntact(clusters.topics.size() == PassageTopics::runCount(base.text()) &&
                  std::ranges::max(clusters.topics) < PassageTopics::Count);
    return clusters;
}

std::vector<std::vector<TextAnchor>> anchorsOfDoubted(Workspace &workspace, const Refinement &refinement,
                                                      const HeldOutText &development)
{
    Corpora corpora(workspace);
    std::vector<std::vector<TextAnchor>> anchors;
    for (const Round &round : refinement.rounds) {
        anchors.emplace_back();
        for (const std::size_t index : round.doubtedSentences) {
            const TextSpan &span = development.spans[index];
            anchors.back().push_back(corpora[span.corpus].anchor(span.begin, span.end));
        }
    }
    return anchors;
}

Resource describeModel(const TrainingRequest &request, const Scope &scope)
{
    if (request.maxTokens < TrainingRequest::MinTokens || request.maxTokens > TrainingRequest::MaxTokens) {
        throw Failure(Tr::tr("A fluency model takes from %L1 to %L2 tokens.")
                          .arg(TrainingRequest::MinTokens)
                          .arg(TrainingRequest::MaxTokens));
    }
    if (request.maxRounds > Refinement::MaxRounds)
        throw Failure(Tr::tr("A fluency model has at most %n round(s).", nullptr, Refinement::MaxRounds));
    const bool isOfAll = request.scope.isEmpty();
    const QString usualName = isOfAll ? Tr::tr("Fluency") : Tr::tr("Fluency of %1").arg(request.scope);
    return {.name = request.name.isEmpty() ? usualName : request.name,
            .kind = ModelKind,
            .origin = isOfAll ? Tr::tr("Trained on all corpora") : Tr::tr("Trained on %1").arg(request.scope),
            .licence = licencesOf(scope),
            .settings = {{ScopeSetting, request.scope},
                         {"maxTokens", request.maxTokens},
                         {"maxRounds", request.maxRounds},
                         {"seed", request.seed}}};
}

} // namespace

std::optional<Resource> chooseModel(const QList<Resource> &models, const QString &name, const QString &scope)
{
    const auto found = std::find_if(models.rbegin(), models.rend(), [&](const Resource &model) {
        return name.isEmpty() ? model.settings[ScopeSetting] == scope : model.name == name;
    });
    if (found != models.rend())
        return *found;
    return name.isEmpty() && !models.isEmpty() ? std::optional(models.last()) : std::nullopt;
}

Resource requireModel(Workspace &workspace, const QString &name, const QString &scope)
{
    if (!name.isEmpty())
        return workspace.require(name, ModelKind);
    if (const std::optional<Resource> model = chooseModel(workspace.resources(ModelKind), {}, scope))
        return *model;
    throw Failure::inFile(workspace.file().path, Tr::tr("There is no fluency model yet. Train one first."));
}

std::shared_ptr<const BaseModel> loadBaseModel(Workspace &workspace, const Resource &model,
                                               Progress &progress)
{
    return workspace.cached(model.id, "base", 0, [&] {
        progress.beginStage(Tr::tr("Loading %1").arg(model.name));
        BlobStore blobs(workspace, model.id);
        Lexicon vocabulary(StringList::fromBytes(blobs.read(VocabularyBlob)));
        SymbolText text;
        for (const Symbol symbol : blobs.readArray<Symbol>(TextBlob)) {
            requireIntact(symbol != Start && symbol < vocabulary.size());
            text.append(symbol);
        }
        requireIntact(vocabulary.size() >= FirstWord && text.size() > 0 && text.symbols().back() == End);
        return BaseModel(std::move(vocabulary), std::move(text), progress);
    });
}

std::shared_ptr<const RefinedModel> RefinedModel::of(Workspace &workspace, const Resource &model,
                                                     Progress &progress)
{
    return workspace.cached(model.id, "refined", 0, [&] {
        const ModelRecord record = ModelRecord::of(workspace, model.id);
        RefinedModel refined;
        refined.m_base = loadBaseModel(workspace, model, progress);
        refined.m_refinement = record.refinement;
        if (!record.refinement.rounds.empty()) {
            refined.m_features = std::make_unique<SentenceFeatures>(
                refined.m_base, readClusters({workspace, model.id}, *refined.m_base), progress);
            refined.m_features->setMixture(record.mixture);
        }
        return refined;
    });
}

RefinedModel::Score RefinedModel::score(const Sentence &sentence) const
{
    const std::vector<BaseModel::Token> tokens = m_base->tokens(sentence);
    Score score{m_base->surprisals(tokens, BaseModel::OwnText::Remember)};
    score.baseLogProbability =
        -std::numbers::ln2 * std::accumulate(score.surprisals.begin(), score.surprisals.end(), 0.0);
    score.logProbability = score.baseLogProbability;
    if (!m_features)
        return score;

    const Features features = m_features->of(BaseModel::symbolsOf(tokens));
    score.logProbability += m_refinement.logFactor(features);
    for (std::size_t round = 0; round < m_refinement.rounds.size(); ++round) {
        if (m_refinement.rounds[round].classifier.callsFalse(features))
            score.doubtedBy << int(round + 1);
    }
    return score;
}

Perplexity RefinedModel::perplexity(const HeldOutText &text, Progress &progress) const
{
    return Perplexity::on(text, *m_base, m_features.get(), m_refinement, progress);
}

std::vector<Symbol> RefinedModel::draw(Random &random, Progress &progress) const
{
    for (;;) {
        progress.throwIfCancelled();
        SymbolText drawn;
        m_base->drawInto(drawn, random);
        if (!m_features || drawFraction(random) < m_refinement.survival(m_features->of(drawn[0])))
            return {drawn[0].begin(), drawn[0].end()};
    }
}

Resource trainModel(Workspace &workspace, const TrainingRequest &request, Progress &progress)
{
    const Scope scope = Scope::named(workspace, request.scope);
    PendingResource model(workspace, describeModel(request, scope), PendingResource::IfTaken::Replace);
    BlobStore blobs(workspace, model.id());
    Random random(request.seed);
    TextDivision division = TextDivision::of(workspace, scope, request.maxTokens, random, progress);

    progress.beginStage(Tr::tr("Counting trigrams"));
    const auto base = std::make_shared<const BaseModel>(std::move(division.vocabulary),
                                                        std::move(division.training), progress);
    blobs.append(VocabularyBlob, base->vocabulary().strings().bytes());
    blobs.appendArray(TextBlob, base->text().symbols());

    constexpr std::size_t LeastDevelopmentSentences = 20;
    ModelRecord record{division.tokensInScope, division.tokensTaken, {1, 1, 1, 1, 1, 1}};
    std::unique_ptr<SentenceFeatures> features;
    if (request.maxRounds > 0 && division.development.text.size() >= LeastDevelopmentSentences) {
        features = std::make_unique<SentenceFeatures>(
            base, SentenceFeatures::Clusters::learn(*base, progress), progress);
        record.refinement =
            Refinement::learn(*features, division.development.text, request.maxRounds, random, progress);
        record.mixture = features->mixture();
        record.doubted = anchorsOfDoubted(workspace, record.refinement, division.development);
        blobs.appendArray(CoarseClassesBlob, features->clusters().coarseClasses);
        blobs.appendArray(FineClassesBlob, features->clusters().fineClasses);
        blobs.appendArray(TopicsBlob, features->clusters().topics);
    }
    record.test = Perplexity::on(division.test, *base, features.get(), record.refinement, progress);
    record.store(workspace, model.id());
    return model.commit(qint64(base->text().size()));
}

} // namespace semascope::fluency
