#pragma once

#include "loader.h"
#include "place.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QVBoxLayout;

namespace semascope::word {

class LinkButton;

/// One part of the Word view. It loads by itself, so a slow part holds up no other.
class ProfileCard : public QWidget
{
    Q_OBJECT

public:
    /// What was shown stays until the new is there; of another word, only for a moment.
    void present(const Place &place);
    bool isLoading() const { return m_isLoading; }

signals:
    void placeRequested(const semascope::Place &place);
    /// It has new marks.
    void filled();

protected:
    /// Without a \a title it has no heading.
    ProfileCard(Session &session, const QString &title);

    virtual void refresh() = 0;
    /// Where the heading leads.
    virtual Place fullView() const { return m_place; }

    Session &session() const { return m_session; }
    const Place &place() const { return m_place; }
    /// The word as typed, and the one that it is compared with, if any.
    QStringList words() const;
    /// A place in another view, in the same scope.
    Place placeIn(const QString &view, const QStringList &path) const;

    /// See makeTask(). \a done fills body(), which is empty by then.
    template <typename Work, typename Done>
    void load(Work work, Done done)
    {
        m_loader.load(std::move(work), [this, done](auto result) { fill([&] { done(std::move(result)); }); });
    }

    /// The same with \a work done for each of words(). It takes (Workspace &, scope, word, Progress &), and
    /// \a done takes the list of its results.
    template <typename Work, typename Done>
    void loadEach(const Work &work, Done done)
    {
        load(
            [work, scope = m_place.scope(), all = words()](Workspace &workspace, Progress &progress) {
                std::vector<decltype(work(workspace, scope, scope, progress))> results;
                results.reserve(all.size());
                for (const QString &word : all)
                    results.push_back(work(workspace, scope, word, progress));
                return results;
            },
            std::move(done));
    }

    /// Empties the body for \a addContent, without loading anything.
    void fill(const std::function<void()> &addContent);
    QVBoxLayout *body() const { return m_body; }
    void setNote(const QString &note);
    /// A line of small, muted text.
    static void addRemark(QBoxLayout *layout, const QString &text);
    void addLink(QBoxLayout *layout, const QString &title, const std::function<void()> &action);
    /// Says what is missing, with the link that adds data.
    void addMissing(const QString &text);
    /// A row of chips after a few muted words, which may be empty.
    static QLayout *addChipRow(QBoxLayout *layout, const QString &lead = {});

    /// What stands in for the content while that takes long.
    virtual QString waitingText() const { return tr("Reading…"); }

private:
    void emptyBody();

    Session &m_session;
    Place m_place;
    Loader m_loader;
    QTimer m_patience;
    LinkButton *m_heading = nullptr;
    QVBoxLayout *m_body = nullptr;
    bool m_isLoading = false;
};

} // namespace semascope::word
