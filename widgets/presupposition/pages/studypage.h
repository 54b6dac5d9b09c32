#pragma once

#include "studyfilter.h"
#include "triggerpage.h"

namespace semascope::presupposition {

class ExampleBrowser;

/// A tab about what a model says of held-out examples, under the choice of both and the filters.
class StudyPage : public TriggerPage
{
    Q_OBJECT

public:
    /// The last two would give a quiz away.
    enum class Filters { All, WithoutConfidenceAndCue };

    explicit StudyPage(Session &session, Filters filters = Filters::All);

    bool filtersByLabel() const override { return true; }

protected:
    /// Opens the place's study on a worker. \a work takes (Workspace &, const Study &, const StudyFilter &,
    /// Progress &), and study() is up to date when \a done takes its result.
    template <typename Work, typename Done>
    void loadStudy(const Work &work, const Done &done)
    {
        if (lacksCorpus())
            return;
        setSummary(tr("Working…"));
        loader().load(
            [work, source = source(), wanted = filter()](Workspace &workspace, Progress &progress) {
                Opened opened = open(workspace, source, wanted, progress);
                auto result = work(workspace, opened.study, wanted, progress);
                return std::pair(std::move(opened), std::move(result));
            },
            [this, done](auto &&loaded) {
                if (showOpened(loaded.first))
                    done(std::move(loaded.second));
            });
    }

    const Study &study() const { return m_study; }
    StudyFilter filter() const;
    /// The one of \a names that the option "cell" has, or else the second, where the two questions differ.
    int chosenCell(const QStringList &names) const;
    /// Under the filters; a page may add options to the row.
    QHBoxLayout *summaryRow() const { return m_summaryRow; }
    void setSummary(const QString &text);
    /// Puts a browser at the end of the body.
    ExampleBrowser *addBrowser(QWidget *chooser);

private:
    struct Opened
    {
        Study study;
        QStringList models;
        QStringList governors;
        QStringList cues;
    };

    static Opened open(Workspace &workspace, const StudySource &source, const StudyFilter &filter,
                       Progress &progress);
    StudySource source() const;
    /// False if there is nothing to study.
    bool showOpened(const Opened &opened);

    Study m_study;
    TriggerChips *m_chips;
    OptionBox *m_models;
    OptionBox *m_datasets;
    OptionBox *m_governors;
    OptionBox *m_sources;
    OptionBox *m_cues = nullptr;
    QHBoxLayout *m_summaryRow;
    TextLabel *m_summary;
};

} // namespace semascope::presupposition
