#include "disputespage.h"

#include "currentauthor.h"
#include "resulttable.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::labels {

struct DisputesPage::Queue
{
    StudyPointer study;
    std::vector<std::uint32_t> items;
    crowd::Settlements settled;
    Table table;
};

DisputesPage::DisputesPage(Session &session)
    : LabelsPage(session), m_table(new ResultTable(session, tr("Disputed items"))),
      m_otherLabel(new QLineEdit),
      m_accept(makeButton("accept", tr("Accept Combined (A)"),
                          [this] { settleChosen(m_accept->property("label").toString()); })),
      m_reopen(makeButton("reopen", tr("Reopen (U)"), [this] { settleChosen({}); })),
      m_acceptAll(makeButton("acceptAll", tr("Accept All &Open"), [this] {
          store(tr("Settle All Disputes"),
                [queue = m_queue] { return crowd::settlingAllLabels(*queue->study, queue->settled); });
      }))
{
    const auto bind = [this](const QKeySequence &key, QPushButton *button) {
        QAction *action = m_table->addAction({}, key, button, &QPushButton::click);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    auto *choices = new QHBoxLayout;
    for (int key = 0; key <= 9; ++key) {
        QPushButton *button = makeButton(QString("choice%1").arg(key), {}, [this, key] {
            settleChosen(m_choices[key]->property("label").toString());
        });
        button->setMinimumWidth(4 * fontMetrics().averageCharWidth());
        button->hide();
        bind(QKeySequence(QString::number(key)), button);
        choices->addWidget(button);
        m_choices << button;
    }
    choices->addStretch();
    bind(QKeySequence(tr("A", "Accept Combined")), m_accept);
    bind(QKeySequence(tr("U", "Reopen")), m_reopen);

    m_otherLabel->setObjectName("otherLabel");
    m_otherLabel->setAccessibleName(tr("Settle on another label"));
    m_otherLabel->setPlaceholderText(tr("Another label, then Enter"));
    auto *others = new QHBoxLayout;
    others->addWidget(m_accept);
    others->addWidget(m_reopen);
    others->addWidget(m_otherLabel, 1);
    others->addWidget(m_acceptAll);
    m_acceptAll->setEnabled(false);
    body().addWidget(m_table, 1);
    body().addLayout(choices);
    body().addLayout(others);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &DisputesPage::showItem);
    connect(m_otherLabel, &QLineEdit::returnPressed, this, [this] {
        bool isNumber = false;
        const QString typed = m_otherLabel->text().trimmed();
        const double number = QLocale().toDouble(typed, &isNumber);
        if (!typed.isEmpty())
            settleChosen(isNumber && m_queue && m_queue->study->everyone.isNumeric()
                             ? QString::number(number, 'g', 15)
                             : typed);
    });
}

void DisputesPage::compute()
{
    const auto gather = [shown = study()](Workspace &workspace, Progress &) {
        Queue queue{shown, crowd::disputedItems(*shown), crowd::readSettlements(workspace, *shown)};
        queue.table =
            headed(crowd::disputeTable(*shown, queue.items, queue.settled), {{"text", tr("Item")},
                                                                             {"votes", tr("Votes")},
                                                                             {"label", tr("Combined")},
                                                                             {"confidence", tr("Confidence")},
                                                                             {"settled", tr("Settled")}});
        return std::make_shared<const Queue>(std::move(queue));
    };
    loader().load(gather, [this](const std::shared_ptr<const Queue> &queue) { showQueue(queue); });
}

void DisputesPage::showQueue(const std::shared_ptr<const Queue> &queue)
{
    m_queue = queue;
    const std::vector<std::uint32_t> &items = queue->items;
    const auto isOpen = [&queue](std::uint32_t item) { return !queue->settled.contains(item); };
    const int open = int(std::ranges::count_if(items, isOpen));
    setRemark(
        items.empty()
            ? tr("The annotators differ on no item.")
            : tr("%Ln disputed item(s), the least certain first; %L1 still open. A number key settles one and moves on.",
                 nullptr, int(items.size()))
                  .arg(open));
    m_acceptAll->setEnabled(open > 0);
    m_otherLabel->setEnabled(!items.empty());
    if (items.empty()) {
        m_accept->setEnabled(false);
        m_reopen->setEnabled(false);
        for (QPushButton *button : std::as_const(m_choices)) {
            button->hide();
            button->setEnabled(false);
        }
    }

    auto chosen = std::ranges::find(items, place().option("item"), [&queue](std::uint32_t item) {
        return queue->study->everyone.items[item];
    });
    if (chosen == items.end())
        chosen = std::ranges::find_if(items, isOpen);
    fill(*m_table, queue->table, chosen == items.end() ? 0 : int(chosen - items.begin()));
}

void DisputesPage::showItem(int row)
{
    const crowd::CrowdStudy &shown = *m_queue->study;
    const std::uint32_t item = m_queue->items[row];
    settleOption("item", shown.everyone.items[item]);

    // While there are keys enough, each label keeps its own from item to item.
    QStringList labels = shown.everyone.labels;
    // A label that is a digit is its own key.
    const auto isDigit = [](const QString &label) {
        return label.size() == 1 && label >= "0" && label <= "9";
    };
    const bool areDigits = std::ranges::all_of(labels, isDigit);
    if (!areDigits && labels.size() >= m_choices.size()) {
        labels.clear();
        crowd::Votes votes;
        for (const crowd::Votes::Count &count : votes.count(shown.disputing().of(item)))
            labels << shown.everyone.labels[count.label];
    }
    for (int key = 0; key < m_choices.size(); ++key) {
        QPushButton *button = m_choices[key];
        const QString label = labels.value(areDigits ? labels.indexOf(QString::number(key)) : key - 1);
        const QString title = fontMetrics()
                                  .elidedText(label, Qt::ElideRight, 20 * fontMetrics().averageCharWidth())
                                  .replace('&', "&&");
        button->setText(areDigits ? title
                                  : tr("“%1” (%2)", "a label and its key").arg(title, QString::number(key)));
        button->setProperty("label", label);
        button->setVisible(!label.isEmpty());
        button->setEnabled(!label.isEmpty());
    }
    const QString proposed = crowd::proposedLabel(shown, item);
    m_accept->setProperty("label", proposed);
    m_accept->setEnabled(!proposed.isEmpty());
    m_reopen->setEnabled(m_queue->settled.contains(item));
    offerEvidence(evidenceOfVotes(m_queue->study, item));
}

void DisputesPage::settleChosen(const QString &value)
{
    if (m_table->chosenRow() < 0)
        return;
    try {
        store(value.isEmpty() ? tr("Reopen a Dispute") : tr("Settle a Dispute"),
              [labels = crowd::settlingLabels(*m_queue->study, m_queue->items[m_table->chosenRow()], value)] {
                  return labels;
              });
    } catch (const Failure &failure) {
        setRemark(failure.message());
        return;
    }
    m_otherLabel->clear();
    m_table->setFocus();
    if (const QModelIndex next = m_table->model()->index(m_table->currentIndex().row() + 1, 0);
        next.isValid() && !value.isEmpty())
        m_table->setCurrentIndex(next);
}

void DisputesPage::store(const QString &undoText, const std::function<QList<Label>()> &labels)
{
    // Storing labels gives those that undo it, so one swap serves both ways.
    const auto swap = [labels, other = std::make_shared<std::optional<QList<Label>>>(),
                       author = currentAuthor()](Workspace &workspace) {
        *other = crowd::storeSettlement(workspace, *other ? **other : labels(), author);
    };
    session().editLabels(undoText, swap, swap);
}

TableSource DisputesPage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::labels
