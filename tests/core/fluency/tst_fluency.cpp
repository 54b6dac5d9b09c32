#include "corpusimporter.h"
#include "fluencytables.h"
#include "labelstore.h"
#include "referencekneserney.h"
#include "sentencesplitter.h"
#include "testsupport.h"
#include "toyprose.h"
#include "wordclasses.h"

#include <numeric>

using namespace semascope;
using namespace semascope::fluency;

namespace {

struct Desk
{
    Resource add(const QString &path) { return CorpusImporter().add(workspace, {path}, progress).resource; }

    Resource trainOnNotes(int rounds)
    {
        add(scratch.write("notes.jsonl", test::fieldNotes()));
        return trainModel(workspace, {.maxRounds = rounds}, progress);
    }

    Screening screen(const ScreeningRule &rule = {})
    {
        return {workspace, requireModel(workspace, {}), Scope::named(workspace, {}), rule, progress};
    }

    QStringList listed(const Screening &screening, const Screening::Selection &selection)
    {
        Corpora corpora(workspace);
        QStringList texts;
        for (const std::uint32_t wording : screening.select(workspace, selection, progress)) {
            const TextSpan &span = screening.ranking().wordings[wording].span;
            texts << QString::fromStdString(corpora[span.corpus].text(span.begin, span.end));
        }
        return texts;
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("fluency.semascope"))};
    Progress progress;
};

constexpr Symbol SkewedSymbols = 2000;

/// Has rare and common n-grams of every order, so that all discounts can be estimated.
SymbolText skewedText(std::size_t sentences, Random &random)
{
    SymbolText text;
    while (text.size() < sentences) {
        const auto word = Symbol(std::pow(double(SkewedSymbols - Unknown), drawFraction(random)));
        text.append(word);
    }
    return text;
}

double logProbabilityOf(const RefinedModel &model, const char *text)
{
    return model.score(splitIntoSentences(text).front()).logProbability;
}

} // namespace

class FluencyTest : public QObject
{
    Q_OBJECT

private slots:
    void theTrigramAgreesWithTheEquationsAndSumsToOne()
    {
        Random random;
        Progress progress;
        const SymbolText text = skewedText(2000, random);
        const KneserNey model(trigramsOf(text.symbols()), SkewedSymbols, progress);
        const test::ReferenceKneserNey reference(text, SkewedSymbols);
        for (const auto &[farther, nearer] :
             std::vector<std::pair<Symbol, Symbol>>{{Start, Start}, {Start, 2}, {2, 3}, {390, 2}, {5, 399}}) {
            std::vector<Trigram> trigrams;
            for (Symbol next = End; next < SkewedSymbols; ++next)
                trigrams.push_back({farther, nearer, next});
            const std::vector<float> probabilities = model.probabilities(trigrams);
            QVERIFY(std::abs(std::accumulate(probabilities.begin(), probabilities.end(), 0.0) - 1) < 1e-5);
            for (Symbol next = End; next < SkewedSymbols; ++next) {
                const double expected = nearer == Start ? reference.probability({nearer, next})
                                                        : reference.probability({farther, nearer, next});
                QVERIFY(std::abs(probabilities[next - End] / expected - 1) < 1e-5);
            }
        }
    }

    void thePerplexityAgreesWithTheEquationsOnRealText()
    {
        REQUIRE_SHARED();
        Desk desk;
        desk.add(test::sharedPath("data/corpora/news-onestopenglish.jsonl.xz"));
        Random random;
        const TextDivision division =
            TextDivision::of(desk.workspace, Scope::named(desk.workspace, {}), 60'000, random, desk.progress);
        const test::ReferenceKneserNey reference(division.training, division.vocabulary.size());
        double sum = 0;
        for (std::size_t index = 0; index < division.test.text.size(); ++index) {
            for (const auto &gram : test::ReferenceKneserNey::gramsOf(division.test.text[index]))
                sum -= std::log(reference.probability(gram));
        }
        const BaseModel base(division.vocabulary, division.training, desk.progress);
        const Perplexity ours = Perplexity::on(division.test, base, nullptr, {}, desk.progress);
        const double expected = std::exp(sum / double(ours.tokens));
        qInfo("Perplexity %.5f, by the equations %.5f", ours.base, expected);
        QVERIFY(std::abs(ours.base / expected - 1) < 1e-5);
    }

    void drawsFollowTheProbabilities()
    {
        Random random;
        Progress progress;
        const KneserNey model(trigramsOf(skewedText(2000, random).symbols()), SkewedSymbols, progress);
        constexpr int Draws = 100'000;
        std::vector<int> counts(SkewedSymbols);
        for (int draw = 0; draw < Draws; ++draw)
            ++counts[model.draw(2, 3, random)];
        QCOMPARE(counts[Start], 0);
        for (Symbol next = End; next < SkewedSymbols; ++next) {
            const double expected = Draws * model.probabilities(std::array{Trigram{2, 3, next}}).front();
            QVERIFY(std::abs(counts[next] - expected) < 5 * std::sqrt(expected) + 2);
        }
    }

    void discountingATrigramEqualsTrainingWithoutIt()
    {
        // Too little text for estimates, so both models have the customary discounts.
        Progress progress;
        const std::vector<Trigram> all =
            trigramsOf(std::vector<Symbol>{3, 4, 5, End, 3, 4, 5, End, 6, 4, 5, 7, End});
        const KneserNey model(all, 8, progress);
        for (std::size_t index = 0; index < all.size(); ++index) {
            std::vector<Trigram> rest = all;
            rest.erase(rest.begin() + std::ptrdiff_t(index));
            const float expected = KneserNey(rest, 8, progress).probabilities(std::array{all[index]}).front();
            QVERIFY(model.hasSeen(all[index]));
            QVERIFY(std::abs(model.probabilityWithout(all[index]) - expected) < 1e-6);
        }
    }

    void wordsInLikePlacesShareAClass()
    {
        Random random;
        Progress progress;
        SymbolText text;
        while (text.size() < 300) {
            for (const Symbol symbol : {3 + Symbol(random() % 3), 6 + Symbol(random() % 3), End})
                text.append(symbol);
        }
        const std::vector<Symbol> classes = findWordClasses(text, 9, FirstWord + 2, progress);
        QVERIFY(classes[3] == classes[4] && classes[4] == classes[5] && classes[5] != classes[6]);
        QVERIFY(classes[6] == classes[7] && classes[7] == classes[8]);
    }

    void thePenaltyIsTheLikeliestOne()
    {
        const Penalty penalty(0.8, 0.2);
        QCOMPARE(penalty.rejection, 0.9375);
        QCOMPARE(penalty.survival, 0.25);
        QVERIFY(std::abs(penalty.gain - 0.831777) < 1e-6);
        QVERIFY(Penalty(0.5, 0).rejection < 1);
        QCOMPARE(Penalty(0.2, 0.3).rejection, 0);
    }

    void refiningLearnsWhatATrigramCannotAndStaysNormalised()
    {
        Desk desk;
        const Resource resource = desk.trainOnNotes(12);
        const ModelRecord record = ModelRecord::of(desk.workspace, resource.id);
        QVERIFY(!record.refinement.rounds.empty());
        QVERIFY(record.test.low > 0 && record.test.low < record.test.reduction() &&
                record.test.reduction() < record.test.high);

        // The mean of P / P0 over the trigram's own sentences is the sum of P.
        const auto model = RefinedModel::of(desk.workspace, resource, desk.progress);
        Random random(99);
        SymbolText samples;
        double sum = 0;
        while (samples.size() < 20'000) {
            model->base().drawInto(samples, random);
            const Symbols symbols = samples[samples.size() - 1];
            Sentence sentence;
            for (const Symbol symbol : symbols.first(symbols.size() - 1))
                sentence.words.push_back({std::string(model->base().vocabulary()[symbol])});
            const RefinedModel::Score score = model->score(sentence);
            sum += std::exp(score.logProbability - score.baseLogProbability);
        }
        QVERIFY2(std::abs(std::log(sum / double(samples.size()))) < 0.03 + 4 * record.refinement.zError,
                 qPrintable(QString::number(sum)));

        const double fluent = logProbabilityOf(*model, "The otter often feeds by the river.");
        QVERIFY(fluent > logProbabilityOf(*model, "River the by feeds often otter the."));
        QVERIFY(fluent > logProbabilityOf(*model, "The otter often feeds by the qzxv."));
        QCOMPARE(model->draw(random, desk.progress).back(), End);
    }

    void theSeedDecidesTheModel()
    {
        Desk desk;
        const double first = ModelRecord::of(desk.workspace, desk.trainOnNotes(2).id).test.refined;
        const auto again = [&desk](int seed) {
            const Resource model = trainModel(desk.workspace, {.maxRounds = 2, .seed = seed}, desk.progress);
            return ModelRecord::of(desk.workspace, model.id).test.refined;
        };
        QCOMPARE(again(1), first);
        QVERIFY(again(2) != first);
        QCOMPARE(desk.workspace.resources(ModelKind).size(), 1);
    }

    void storedScoresGiveTheSameRanking()
    {
        Desk desk;
        const Resource model = desk.trainOnNotes(0);
        const QString firstTitle =
            Corpus(desk.workspace, desk.workspace.resources(CorpusKind).first().id).document(0).title;
        saveSubcorpus(desk.workspace, "rest", {{"title", MetadataCondition::Test::IsNot, firstTitle}});
        const auto rankAnew = [&](const QString &scope) {
            Workspace session(WorkspaceFile::at(desk.workspace.file().path));
            const auto ranking =
                SentenceRanking::of(session, model, Scope::named(session, scope), desk.progress);
            QStringList wordings;
            for (const std::uint32_t number : ranking->order) {
                const SentenceRanking::Wording &wording = ranking->wordings[number];
                wordings << QString("%1 %2 %3").arg(wording.span.begin).arg(wording.bits).arg(wording.copies);
            }
            return wordings;
        };
        const QStringList ofPart = rankAnew("rest");
        const QStringList ofAll = rankAnew({});
        QVERIFY(ofPart.size() < ofAll.size());

        // Without its text the model can score nothing.
        desk.workspace.database().run("DELETE FROM blobs WHERE resource = ? AND name NOT LIKE 'scores.%'",
                                      model.id);
        QCOMPARE(rankAnew({}), ofAll);
        QCOMPARE(rankAnew("rest"), ofPart);
    }

    void boilerplateAndJunkAreFoundAndLabelsOverrule()
    {
        using enum Screening::Listing;
        Desk desk;
        desk.trainOnNotes(0);
        const Screening screening = desk.screen({.copies = 10});
        QCOMPARE(desk.listed(screening, {Junk}), QStringList{test::ToyJunk});
        QCOMPARE(desk.listed(screening, {Surprising}).first(), test::ToyJunk);
        QCOMPARE(desk.listed(screening, {Boilerplate}), QStringList{test::ToyBoilerplate});
        QCOMPARE(desk.listed(screening, {Fluent, "notes"}), QStringList{test::ToyBoilerplate});
        QCOMPARE(screening.amount(Sort::Boilerplate).sentences, 12);

        const LeftOutLists undo = storeLeftOut(desk.workspace, screening.listsLeavingOut(desk.workspace));
        QCOMPARE(desk.screen({.copies = 10}).leftOut().sentences, 13);
        QVERIFY(desk.screen({.copies = 10}).isInForce());

        const std::uint32_t repeated = screening.select(desk.workspace, {Boilerplate}, desk.progress).front();
        const TextSpan copy = screening.ranking().copiesOf(repeated).back();
        const LabelTarget target = LabelTarget::inText(
            SentenceLabelKind, Corpus(desk.workspace, copy.corpus).anchor(copy.begin, copy.end),
            nameOf(Sort::Boilerplate));
        LabelStore(desk.workspace).set({Label::verdict(target, Verdict::Wrong)}, {"test", "Test"});
        const Screening labelled = desk.screen({.copies = 10});
        QCOMPARE(labelled.amount(Sort::Boilerplate).sentences, 0);
        QVERIFY(!labelled.isInForce());
        QCOMPARE(desk.listed(labelled, {.listing = Repeated, .marked = "wrong"}),
                 QStringList{test::ToyBoilerplate});

        storeLeftOut(desk.workspace, undo);
        QCOMPARE(desk.screen().leftOut().sentences, 0);
    }

    void oneSentenceIsEnoughAndNoneIsRefused()
    {
        Desk desk;
        VERIFY_FAILS_WITH("no text", trainModel(desk.workspace, {}, desk.progress));
        VERIFY_FAILS_WITH("no fluency model", requireModel(desk.workspace, {}));
        CorpusImporter().add(desk.workspace,
                             {.path = desk.scratch.write("one.txt", "Otters swim."), .licence = "CC0"},
                             desk.progress);
        const Resource resource = trainModel(desk.workspace, {}, desk.progress);
        QCOMPARE(resource.licence, "CC0");
        QCOMPARE(ModelRecord::of(desk.workspace, resource.id).test.tokens, 0);
        const double score =
            logProbabilityOf(*RefinedModel::of(desk.workspace, resource, desk.progress), "Moles dig.");
        QVERIFY(std::isfinite(score) && score < 0);
        VERIFY_FAILS_WITH("takes a number", ScreeningRule::from({{"junk", "much"}}));
    }

    void aDamagedModelIsRefused()
    {
        Desk desk;
        const Resource model = desk.trainOnNotes(0);
        BlobStore(desk.workspace, model.id).appendArray("text", std::array<Symbol, 2>{1'000'000, End});
        VERIFY_FAILS_WITH("damaged", loadBaseModel(desk.workspace, model, desk.progress));
    }
};

QTEST_GUILESS_MAIN(FluencyTest)
#include "tst_fluency.moc"
