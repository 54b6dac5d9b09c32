#pragma once

#include "tabbedview.h"
#include "translationevidence.h"

namespace semascope::translation {

/// `translation/QUERY`: a parallel corpus's sentence pairs, rules and word pairs.
class TranslationView : public TabbedView
{
    Q_OBJECT

public:
    explicit TranslationView(Session &session);

    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

protected:
    void refresh() override;
    Place placeOfTab(const QString &name) const override;

private:
    QWidget *makeMoreButton();
    std::optional<Resource> chosenCorpus() const;
    void showCorpus(const OpenParallel &parallel, const Place &completed);
    void addCorpus();

    TextLabel *m_title;
    OptionBox *m_corpora = nullptr;
    /// As last shown.
    Place m_shownPlace;
    OpenParallel m_parallel;
};

} // namespace semascope::translation
