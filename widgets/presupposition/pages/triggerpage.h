#pragma once

#include "resourcechoices.h"
#include "view.h"

class QHBoxLayout;
class QVBoxLayout;

namespace semascope::presupposition {

class TriggerChips;

/// One tab of the Presupposition view.
class TriggerPage : public View
{
    Q_OBJECT

public:
    explicit TriggerPage(Session &session);

protected:
    QVBoxLayout &body() const { return *m_body; }
    /// An empty row at the end of the body.
    QHBoxLayout *addRow();
    /// It stays narrow however long the user's names are.
    OptionBox *addOption(QBoxLayout *row, const QString &key, const QString &label,
                         const OptionBox::Choices &choices = {});
    TriggerChips *addChips(QBoxLayout *row);
    /// Choosing a dataset forgets the models, which may not go with it.
    OptionBox *addDatasetOption(QBoxLayout *row);
    /// Lists the datasets there, and settles on the one that was opened.
    void showDataset(OptionBox *box, const QString &name);

    /// The workspace's triggers.
    QStringList triggers() const;
    /// The one that the place names; empty for all.
    QString trigger() const;
    /// The place's word, unless that is a trigger.
    QString query() const;
    /// The place's model if it can read new text, and otherwise the built-in one.
    QString readingModel() const;
    /// Says so, if there is none.
    bool lacksCorpus();

    /// With the built-in model first, as the default.
    static OptionBox::Choices modelChoices(const QStringList &names);

private:
    void chooseTrigger(const QString &chosen);

    QVBoxLayout *m_body;
};

} // namespace semascope::presupposition
