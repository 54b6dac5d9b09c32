#pragma once

#include "corpus.h"
#include "loader.h"

#include <QDialog>

class QPushButton;
class QTextEdit;

namespace semascope {
class EvidencePanel;
class TextLabel;
} // namespace semascope

namespace semascope::syntax {
class TreeWidget;
}

namespace semascope::concordance {

/// A piece of evidence in as much of its document as the user likes, with the tree of any sentence there,
/// which takes labels.
class PassageDialog : public QDialog
{
    Q_OBJECT

public:
    PassageDialog(Session &session, const TextSpan &span, QWidget *parent = nullptr);

private:
    struct Passage;

    /// Where a sentence is in the corpus, and in the text shown.
    struct ShownSentence
    {
        TextSpan span;
        int begin = 0;
        int end = 0;
    };

    static Passage read(Workspace &workspace, const TextSpan &span, int before, int after);
    void loadPassage();
    void showPassage(const Passage &passage);
    void followCursor();

    TextSpan m_span;
    int m_sentencesBefore = 8;
    int m_sentencesAfter = 8;
    QList<ShownSentence> m_sentences;
    TextSpan m_current;
    Loader m_passageLoader;
    Loader m_treeLoader;

    TextLabel *m_title;
    TextLabel *m_metadata;
    QTextEdit *m_text;
    syntax::TreeWidget *m_tree;
    EvidencePanel *m_treeLabels;
    QPushButton *m_earlier;
    QPushButton *m_later;
};

} // namespace semascope::concordance
