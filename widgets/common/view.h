#pragma once

#include "evidence.h"
#include "figure.h"
#include "loader.h"
#include "optionbox.h"
#include "session.h"
#include "table.h"

#include <QWidget>

class QPushButton;
class QStackedLayout;

namespace semascope {

class TextLabel;

/// Writes a whole table on a worker thread, so it captures values only. Empty if there is no table.
using TableSource = std::function<void(Workspace &, TableSink &, Progress &)>;
/// Gives up to \a count words that start with \a prefix, best first, on a worker thread.
using WordCompleter = std::function<QStringList(Workspace &, const QString &prefix, int count)>;

TableSource sourceOf(Table table);

/// One page of the window. It shows what its place names, and changes only by going to another place.
/// Lay its widgets out in content().
class View : public QWidget
{
    Q_OBJECT

public:
    explicit View(Session &session);

    const Place &place() const { return m_place; }
    void setPlace(const Place &place);
    /// Drops what is still being worked out for the place, since the user has gone elsewhere.
    virtual void leave() { m_loader.cancel(); }

    /// What Export saves.
    virtual Figure figure() { return {}; }
    virtual TableSource table() { return {}; }
    /// All the items that the view shows, for a sample to be drawn from. Without it, those of the evidence
    /// panel are offered alone.
    virtual ItemSource reviewItems() { return {}; }
    /// Whether the view applies its place's LabelFilterOption itself. If not, the window applies it to the
    /// evidence.
    virtual bool filtersByLabel() const { return false; }
    /// The words of the corpora in scope, unless the view knows better.
    virtual WordCompleter completer() const;

    /// What stands in place of the content, if anything does.
    virtual QString message() const;

signals:
    void placeRequested(const semascope::Place &place);
    /// The view has filled in its place, which is not a new step in the history.
    void placeSettled(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

protected:
    /// Loads and shows place(). It is called again with the same place when resources change.
    virtual void refresh() = 0;
    /// Called when labels have been saved while the view is shown.
    virtual void applyLabels() {}

    Session &session() const { return m_session; }
    QWidget *content() const { return m_content; }
    /// For what refresh() loads. A failure takes the place of the content.
    Loader &loader() { return m_loader; }

    /// Goes to a place in this view or any other, as a step in the history.
    void go(const Place &place);
    /// Records what the view chose itself, such as its opening example, without refreshing.
    void settle(const Place &place);
    void showEvidence(const EvidenceList &evidence) { emit evidenceChosen(evidence); }

    /// Adds a list to \a row that shows one option of the place, and goes where the user chooses.
    OptionBox *addOption(QBoxLayout *row, const QString &key, const QString &label,
                         const OptionBox::Choices &choices = {});

    void showContent();
    /// Shows this instead of the content, until showContent().
    void showMessage(const QString &title, const QString &text, const QString &button = {},
                     std::function<void()> action = {});
    /// The same with the button that adds data.
    void showMissingData(const QString &title, const QString &whatToAdd);
    /// For what loader() could not load. The message hides the controls, so it offers the place without their
    /// choices.
    virtual void showFailure(const QString &error);

private:
    void adopt(const Place &place);

    Session &m_session;
    Place m_place;
    Loader m_loader;
    QList<OptionBox *> m_options;
    QStackedLayout *m_pages;
    QWidget *m_content;
    TextLabel *m_messageTitle;
    TextLabel *m_messageText;
    QPushButton *m_messageButton;
    std::function<void()> m_messageAction;
};

} // namespace semascope
