#pragma once

#include "translationpage.h"

class QPushButton;

namespace semascope::translation {

class VerdictColumn;

/// The dictionary that the links amount to, and the button that makes it into pairs for a mapping.
class WordPairsPage : public TranslationPage
{
    Q_OBJECT

public:
    explicit WordPairsPage(Session &session);

    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void compute() override;
    void applyLabels() override;

private:
    using Pairs = std::shared_ptr<const std::vector<AlignedWords>>;

    DictionaryLimits limits() const;
    void showPairs(const Pairs &pairs, const Table &table);
    void showPair(int row);
    void addForMapping();

    ResultTable *m_table;
    VerdictColumn *m_verdicts;
    QPushButton *m_add;
    Pairs m_pairs = std::make_shared<std::vector<AlignedWords>>();
};

} // namespace semascope::translation
