#include "translationdialogs.h"

#include "formdialog.h"
#include "formfields.h"
#include "notices.h"
#include "parallelstore.h"
#include "parserstore.h"
#include "realignment.h"
#include "resourcechoices.h"
#include "rulecoverage.h"
#include "ruleextraction.h"
#include "session.h"
#include "translate.h"

#include <QLineEdit>

namespace semascope::translation {
namespace {

/// Its data is a parser's name, which for the English one is empty.
QComboBox *addParserField(FormDialog *dialog, const Session &session, const QString &chosen)
{
    OptionBox::Choices parsers{{"", Tr::tr("From the English parser")}};
    for (const Resource &parser : session.resources(ParserKind))
        parsers.emplace_back(parser.name, Tr::tr("From the parser “%1”").arg(parser.name));
    return dialog->add(Tr::tr("&Trees of the source:"), choiceField(parsers, chosen));
}

QSpinBox *addComposedField(FormDialog *dialog, int composed)
{
    QSpinBox *field =
        dialog->add(Tr::tr("&Join minimal rules, up to:"), numberField(1, MaxComposedRules, composed));
    field->setToolTip(Tr::tr("1 gives minimal rules alone."));
    return field;
}

/// Returns what gives the other parallel corpora that have been ticked.
std::function<QList<Resource>()> addFurtherCorpora(FormDialog *dialog, const Session &session,
                                                   const Resource &parallel)
{
    QList<Resource> others = session.resources(ParallelKind);
    others.removeIf([&parallel](const Resource &other) { return other.id == parallel.id; });
    const CheckList *list =
        others.isEmpty() ? nullptr
                         : dialog->add(Tr::tr("Also learn from"), new CheckList(choicesOf(others), {}));
    return [others, list] {
        QList<Resource> ticked = others;
        ticked.removeIf([list](const Resource &other) { return !list->ticked().contains(other.name); });
        return ticked;
    };
}

} // namespace

void askToExtractRules(Session &session, QWidget *owner, const OpenParallel &parallel)
{
    const std::optional<Resource> earlier = rulesOf(parallel.resource, session.resources());
    const ExtractionRequest usual = earlier ? ExtractionRequest::of(*earlier) : ExtractionRequest();
    QStringList explanation{Tr::tr(
        "The parser must be one for the source language. Links and sentence pairs that you have marked wrong are left out. The work runs in the background and can be cancelled.")};
    if (earlier)
        explanation << describeExtraction(*earlier).join('\n');
    auto *dialog = new FormDialog(Tr::tr("Extract Rules"), explanation.join("\n\n"), owner);

    QComboBox *trees = addParserField(dialog, session, usual.parser);
    if (parallel.corpus->hasTrees()) {
        trees->insertItem(0, Tr::tr("The corpus's own"));
        if (!usual.parsesAnew && usual.parser.isEmpty())
            trees->setCurrentIndex(0);
    }
    auto *beam = dialog->add(Tr::tr("&Prune the forests at:"), new QDoubleSpinBox);
    beam->setRange(0, MaxRuleBeam);
    beam->setDecimals(1);
    beam->setValue(usual.limits.beam);
    beam->setToolTip(Tr::tr(
        "How much worse than the best a parse may be, in negative log probability. 0 takes the best parse alone."));
    const auto enableBeam = [beam, trees] { beam->setEnabled(trees->currentData().isValid()); };
    enableBeam();
    QObject::connect(trees, &QComboBox::currentIndexChanged, beam, enableBeam);
    const QSpinBox *composed = addComposedField(dialog, usual.limits.composed);
    auto *leastCount = dialog->add(Tr::tr("&Least count to keep:"), new QDoubleSpinBox);
    leastCount->setRange(0, 1000);
    leastCount->setSingleStep(0.05);
    leastCount->setValue(usual.leastCount);
    const auto all = int(parallel.resource.items);
    const QSpinBox *pairs = dialog->add(Tr::tr("&Sentence pairs, from the first:"),
                                        numberField(1, all, usual.pairs > 0 ? int(usual.pairs) : all));

    dialog->ask(Tr::tr("&Extract"), [=, &session, resource = parallel.resource] {
        const ExtractionRequest request{
            .limits = {.beam = float(beam->value()), .composed = composed->value()},
            .parser = trees->currentData().toString(),
            .parsesAnew = trees->currentData().isValid(),
            .leastCount = leastCount->value(),
            .pairs = pairs->value() < all ? pairs->value() : 0};
        session.runJob(
            Tr::tr("Extracting rules from %1").arg(resource.name), &session,
            [resource, request](Workspace &workspace, Progress &progress) {
                return extractRules(workspace, resource, request, progress);
            },
            [&session](const Resource &rules) { emit session.notice(describeExtraction(rules).join(' ')); });
    });
}

void askToAlign(Session &session, QWidget *owner, const Resource &parallel,
                const std::function<void(const QString &)> &done)
{
    auto *dialog = new FormDialog(
        Tr::tr("Align Anew"),
        Tr::tr(
            "The new links go into a copy of the corpus. They are better for more text in the same two languages."),
        owner);
    const auto *name = dialog->add(Tr::tr("Name"), new QLineEdit(Tr::tr("%1 copy").arg(parallel.name)));
    const auto further = addFurtherCorpora(dialog, session, parallel);
    dialog->ask(Tr::tr("Align Anew"), [=, &session] {
        const QString chosen = name->text().simplified();
        if (chosen.isEmpty())
            throw Failure(Tr::tr("The name must not be empty."));
        if (resourceNames(session.resources()).contains(chosen))
            throw Failure(Tr::tr("The name “%1” is taken.").arg(chosen));
        session.runJob(
            Tr::tr("Adding %1").arg(chosen), owner,
            [parallel, more = further(), chosen](Workspace &workspace, Progress &progress) {
                return addRealigned(workspace, parallel, more, chosen, progress).name;
            },
            done);
    });
}

void askToEvaluateAligner(Session &session, QWidget *owner, const Resource &parallel)
{
    const QString explanation = Tr::tr(
        "The words are aligned as if the corpus had brought no links, and compared with those that it brought.");
    auto *dialog = new FormDialog(Tr::tr("Evaluate"), explanation, owner);
    const auto further = addFurtherCorpora(dialog, session, parallel);
    dialog->ask(Tr::tr("Evaluate"), [=, &session] {
        session.runReadingJob(
            Tr::tr("Evaluating"), owner,
            [parallel, more = further()](Workspace &workspace, Progress &progress) {
                return evaluateAligner(workspace, parallel, more, progress);
            },
            [&session, owner, explanation](const AlignmentScore &score) {
                showFigures(session, owner, explanation,
                            {{Tr::tr("Precision"), Tr::tr("Recall"), Tr::tr("Error rate")},
                             {{score.precision, score.recall, score.errorRate}}});
            });
    });
}

void askToEvaluateRules(Session &session, QWidget *owner, const OpenParallel &parallel)
{
    const QString explanation = Tr::tr(
        "Coverage is the share of the rules of the corpus's own trees that come from the parser's: at the same phrase, or anywhere.");
    auto *dialog = new FormDialog(Tr::tr("Evaluate"), explanation, owner);
    const QComboBox *parser = addParserField(dialog, session, {});
    const QSpinBox *composed = addComposedField(dialog, ExtractionRequest().limits.composed);
    dialog->ask(Tr::tr("Evaluate"), [=, &session, corpus = parallel.corpus] {
        const auto measure = [corpus, name = parser->currentData().toString(),
                              joined = composed->value()](Workspace &workspace, Progress &progress) {
            constexpr int ListSize = 30;
            Table figures{{Tr::tr("Method"), Tr::tr("Rules"), Tr::tr("Coverage"), Tr::tr("Anywhere"),
                           Tr::tr("Seconds")},
                          {}};
            for (const RuleCoverage &row : measureRuleCoverage(*corpus, *loadAnnotator(workspace, name),
                                                               joined, ListSize, {2, 5, 8}, progress))
                figures.rows << QVariantList{row.method, row.rules, row.inPlace, row.anywhere, row.seconds};
            return figures;
        };
        session.runReadingJob(Tr::tr("Evaluating"), owner, measure,
                              [&session, owner, explanation](const Table &figures) {
                                  showFigures(session, owner, explanation, figures);
                              });
    });
}

} // namespace semascope::translation
