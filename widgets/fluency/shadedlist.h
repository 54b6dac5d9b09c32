#pragma once

#include "loader.h"
#include "sentence.h"

#include <QListView>

namespace semascope::fluency {

/// A sentence with each token's surprisal.
struct ShadedSentence
{
    struct Token
    {
        /// In UTF-16 units.
        int begin = 0;
        int end = 0;
        float bits = 0;
    };

    ShadedSentence() = default;
    /// \a bits has one more value than there are words, for the end, which is shown as a pilcrow.
    ShadedSentence(const Sentence &sentence, const std::vector<float> &bits);

    QString text;
    std::vector<Token> tokens;
    /// A line below it.
    QString caption;
};

/// Sentences whose tokens are the darker the more they surprise. They are fetched as they are scrolled to.
class ShadedList : public QListView
{
    Q_OBJECT

public:
    /// It runs on a worker thread, so it captures values only.
    using Fetch = std::function<QList<ShadedSentence>(Workspace &, Progress &, qint64 first, qint64 count)>;

    ShadedList(Session &session, const QString &accessibleName);

    /// Chooses the first sentence once it has arrived.
    void setSentences(qint64 count, Fetch fetch);
    /// Fetches again the rows that are there, and leaves the choice as it is.
    void updateSentences(Fetch fetch);

signals:
    void rowChosen(int row);

private:
    class Model;
    class Delegate;

    Model *m_model;
};

} // namespace semascope::fluency
