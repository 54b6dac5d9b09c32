#include "quantityevaluationpage.h"

#include "comparisonevidence.h"
#include "comparisonlabel.h"
#include "filedialogs.h"
#include "leakage.h"
#include "optionfield.h"
#include "quantityestimate.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"
#include "translate.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::quantities {
namespace {

/// The command line's keys as headings.
Table withHeadings(Table table)
{
    const QHash<QString, QString> headings{{"test", Tr::tr("Test")},
                                           {"items", Tr::tr("Items")},
                                           {"answered", Tr::tr("Answered")},
                                           {"right", Tr::tr("Right")},
                                           {"coverage", Tr::tr("Coverage")},
                                           {"accuracy", Tr::tr("Accuracy")},
                                           {"accuracy_of_all", Tr::tr("Of all items")},
                                           {"gold", Tr::tr("In the set")},
                                           {"found", Tr::tr("Found")},
                                           {"precision", Tr::tr("Precision")},
                                           {"recall", Tr::tr("Recall")},
                                           {"f1", Tr::tr("F1")},
                                           {"pairs", Tr::tr("Pairs")},
                                           {"two_step_chain", Tr::tr("Two-step chain")},
                                           {"any_chain", Tr::tr("Any chain")},
                                           {"one_object_seen", Tr::tr("An object seen")},
                                           {"both_objects_seen", Tr::tr("Both seen")},
                                           {"item", Tr::tr("Item")},
                                           {"expected", Tr::tr("Expected")},
                                           {"outcome", Tr::tr("Outcome")}};
    for (QString &column : table.columns)
        column = headings.value(column, column);
    return table;
}

} // namespace

QuantityEvaluationPage::QuantityEvaluationPage(Session &session)
    : QuantityPage(session), m_audit(new QPushButton), m_repair(new QPushButton(tr("Re&pair…"))),
      m_figures(new ResultTable(session, tr("Figures"))), m_items(new ResultTable(session, tr("Items")))
{
    auto *open = new QPushButton(tr("&Open Test…"));
    m_repair->setToolTip(tr("Split the training and test pairs anew, so that they share no object"));
    auto *controls = new QHBoxLayout;
    controls->addWidget(open);
    controls->addWidget(m_audit);
    controls->addWidget(m_repair);
    controls->addStretch();
    m_half = addOptionBox(controls, EvaluationRequest::options().front());
    m_estimates = addOptionBox(controls, profile::estimateOption());
    m_shown = addOptionBox(
        controls,
        {"items", tr("Items to list"), {{"errors", tr("list the errors")}, {"all", tr("list every item")}}});
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(caption());
    layout->addWidget(m_figures);
    layout->addWidget(m_items, 1);
    setFocusProxy(open);

    connect(open, &QPushButton::clicked, this, [this] { chooseFile("test", tr("Open a Test Set")); });
    connect(m_audit, &QPushButton::clicked, this, [this] {
        if (place().option("train").isEmpty())
            chooseFile("train", tr("Open the Training Pairs"));
        else
            chooseOption("train", {});
    });
    connect(m_repair, &QPushButton::clicked, this, &QuantityEvaluationPage::repair);
    for (OptionBox *box : {m_half, m_estimates, m_shown})
        connect(box, &OptionBox::placeChosen, this, &QuantityEvaluationPage::go);
    connect(m_items, &ResultTable::rowChosen, this, &QuantityEvaluationPage::showItem);
    connect(m_items, &ResultTable::rowActivated, this, [this](int row) {
        if (const Evaluation::Item &item = m_listed[row]; !item.words.isEmpty())
            go(place()
                   .withPath({item.words.first(), nameOf(item.dimension)})
                   .withOption("versus", item.words.value(1))
                   .withOption(TabOption, {}));
    });
}

TableSource QuantityEvaluationPage::table()
{
    return sourceOf(m_items->shownTable());
}

ItemSource QuantityEvaluationPage::reviewItems()
{
    QList<Evaluation::Item> pairs = m_listed;
    pairs.removeIf([](const Evaluation::Item &item) { return item.words.size() != 2; });
    const auto fetch = [pairs, options = place().withOption(LabelFilterOption, {}).options](
                           Workspace &workspace, qint64 first, qint64 count) {
        const QuantityIndex index(workspace, options);
        QList<Evidence> items;
        for (const Evaluation::Item &pair : pairs.mid(first, count)) {
            const auto [one, other] = comparable(index, pair.words[0], pair.words[1], pair.dimension);
            items << evidenceOfComparison(one, other);
        }
        return items;
    };
    return [list = EvidenceList{tr("The comparisons listed"), {}, pairs.size(), fetch}](
               Workspace &, Progress &) { return list; };
}

void QuantityEvaluationPage::refresh()
{
    const bool isAuditing = !place().option("train").isEmpty();
    m_audit->setText(isAuditing ? tr("Stop &Auditing") : tr("&Audit Leakage…"));
    m_audit->setEnabled(!place().option("test").isEmpty());
    m_repair->setVisible(isAuditing && m_audit->isEnabled());
    m_half->reflect(place());
    m_half->setEnabled(!isAuditing);
    m_estimates->reflect(place());
    m_shown->reflect(place());
    load(
        [place = place()](const QuantityIndex &index, Progress &progress) {
            if (place.option("test").isEmpty()) {
                throw Failure(tr(
                    "Open a test set: pairs of nouns with the bigger first, a VerbPhysics file, scales of adjectives, "
                    "a table of true values, or sentences labelled in the form of CQE."));
            }
            // Here the label filter chooses among the comparisons, not among their measurements.
            ObservationFilter unmarked = index.filter();
            const LabelFilter labels(index.workspace(), std::exchange(unmarked.marked, {}), ComparisonLabel);
            const QuantityIndex whole = index.with(unmarked);
            EvaluationRequest request = EvaluationRequest::from(place.option("test"), place.options);
            const auto use =
                profile::EstimateUse(profile::estimateOption().indexOf(place.option("estimates")));
            request.standIn = estimatesFor(whole, use, progress);
            Evaluation evaluation = evaluate(whole, request, progress);
            evaluation.items.removeIf([&labels](const Evaluation::Item &item) {
                return !acceptsComparison(labels, item.words.value(0), item.words.value(1), item.dimension);
            });
            return evaluation;
        },
        [this](Evaluation evaluation) { showEvaluation(std::move(evaluation)); });
}

void QuantityEvaluationPage::clear()
{
    m_listed.clear();
    m_figures->hide();
    m_items->setTable({});
}

void QuantityEvaluationPage::showEvaluation(Evaluation evaluation)
{
    const int chosen = lacksEvidence() ? 0 : m_items->chosenRow();
    caption()->setText(tr("%1, on %2. %3")
                           .arg(evaluation.title, QFileInfo(place().option("test")).fileName(),
                                skippedText(evaluation.skipped)));
    m_figures->setTable(withHeadings(evaluation.figures));
    m_figures->setFixedHeight(m_figures->horizontalHeader()->sizeHint().height() +
                              m_figures->verticalHeader()->length() + 2 * m_figures->frameWidth());
    m_figures->show();

    const bool onlyErrors = m_shown->currentIndex() == 0;
    m_items->setTable(withHeadings(evaluation.itemTable(onlyErrors)));
    m_listed = std::move(evaluation.items);
    m_listed.removeIf([onlyErrors](const Evaluation::Item &item) {
        return onlyErrors && item.outcome != Evaluation::Outcome::Wrong;
    });
    const QSignalBlocker blocker(lacksEvidence() ? nullptr : m_items);
    m_items->chooseRow(chosen);
}

void QuantityEvaluationPage::showItem(int row)
{
    const Evaluation::Item &item = m_listed[row];
    if (!item.words.isEmpty()) {
        // One word is tested against its true value, for which amounts of it do not count.
        const QString attribute =
            place().option("attribute", item.words.size() == 1 ? ObservationFilter::Own : "");
        showEvidenceOfWords(item.words, item.dimension, {{"attribute", attribute}, {LabelFilterOption, {}}});
        return;
    }
    const auto orNothing = [](const QString &text) { return text.isEmpty() ? tr("nothing") : text; };
    offerEvidence(EvidenceList::of(
        item.test,
        {{.text = item.subject,
          .source = QFileInfo(place().option("test")).fileName(),
          .remark = tr("Expected %1; found %2").arg(orNothing(item.expected), orNothing(item.found))}}));
}

void QuantityEvaluationPage::repair()
{
    const QString folder = askForFolder(this, tr("Choose an Empty Folder for the Repaired Split"));
    if (folder.isEmpty())
        return;
    session().runReadingJob(
        tr("Repairing the split"), this,
        [paths = QStringList{place().option("train"), place().option("test")}, folder](Workspace &,
                                                                                       Progress &) {
            SkippedRows shownByTheAudit;
            return repairLeakage(paths, folder, shownByTheAudit);
        },
        [this](const Table &files) {
            go(place()
                   .withOption("train", files.rows.first().first().toString())
                   .withOption("test", files.rows.last().first().toString()));
        });
}

} // namespace semascope::quantities
