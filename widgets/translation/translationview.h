#pragma once

#include "translationpage.h"

class QStackedWidget;
class QTabBar;

namespace semascope::translation {

/// `translation/QUERY`: a parallel corpus's sentence pairs, rules and word pairs.
class TranslationView : public View
{
    Q_OBJECT

public:
    explicit TranslationView(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

protected:
    void refresh() override;
    void applyLabels() override;

private:
    void addPage(const QString &name, const QString &title, TranslationPage *page);
    TranslationPage *currentPage() const;
    /// Null while a message stands in place of the pages.
    TranslationPage *shownPage() const;
    std::optional<Resource> chosenCorpus() const;
    void chooseTab(int tab);
    void showCorpus(const OpenParallel &parallel, const Place &completed);
    void addCorpus();

    TextLabel *m_title;
    OptionBox *m_corpora = nullptr;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    /// As last shown.
    Place m_shownPlace;
};

} // namespace semascope::translation
