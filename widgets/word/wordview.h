#pragma once

#include "view.h"

class QButtonGroup;
class QGridLayout;
class QScrollArea;

namespace semascope {
class PassNotice;
}

namespace semascope::quantities {
class OptionField;
}

namespace semascope::word {

class Mark;
class ProfileCard;
class SketchCard;

/// `word/lion`: all that the workspace knows of a word. Its options are `versus` (a second word), `at` (the
/// chosen mark), `space`, and for the sketch `pos`, `order`, `least`, `column`, `counts` and `model`.
class WordView : public View
{
    Q_OBJECT

public:
    explicit WordView(Session &session);

    Figure figure() override;
    TableSource table() override;
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override { presentCards(); }

private:
    void layOut();
    void arrangeCards();
    void presentCards();
    void loadTitle();
    void adoptMarks(ProfileCard *card);
    void select(Mark *mark);
    void chooseFirstMark();
    void choose(Mark *mark);
    void loadEvidence(const ItemSource &source);

    QScrollArea *m_scroller;
    TextLabel *m_title;
    TextLabel *m_secondTitle;
    TextLabel *m_subtitle;
    quantities::OptionField *m_versus;
    PassNotice *m_notice;
    QGridLayout *m_cardGrid;
    SketchCard *m_sketch;
    /// Those beside the sketch.
    QList<ProfileCard *> m_cards;
    QButtonGroup *m_marks;
    Loader m_titleLoader;
    Loader m_evidenceLoader;
    /// The object name of the chosen mark, which outlasts the mark when its card is filled again.
    QString m_chosen;
    /// The evidence panel was emptied for a new place, and has not been filled since.
    bool m_lacksEvidence = true;
};

} // namespace semascope::word
