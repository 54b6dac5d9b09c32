#pragma once

#include "pairlinetable.h"
#include "translationpage.h"
#include "undotrail.h"

class QPushButton;

namespace semascope::translation {

class AlignmentDiagram;
class TrustedLinks;

/// The parallel concordance of the query, or of the rule that the place names, and the chosen pair's links.
class PairLinesPage : public TranslationPage
{
    Q_OBJECT

public:
    explicit PairLinesPage(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void compute() override;
    void applyLabels() override;

private:
    struct Outcome;

    static Outcome findWords(Workspace &workspace, const OpenParallel &parallel, const Place &place,
                             Progress &progress);
    static Outcome findRule(Workspace &workspace, const OpenParallel &parallel, const Place &place,
                            Progress &progress);
    void showOutcome(const Outcome &outcome);
    void showLine(int line);
    void showTrustedLinks();

    OptionBox *m_side;
    OptionBox *m_equivalent;
    QPushButton *m_dropRule;
    PairLineTable *m_lines;
    AlignmentDiagram *m_diagram;
    UndoTrail *m_undoTrail;
    std::shared_ptr<const TrustedLinks> m_trusted;
};

} // namespace semascope::translation
