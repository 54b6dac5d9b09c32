#include "userworkmerging.h"

#include "bookmarks.h"
#include "crowdstudy.h"
#include "cuephrases.h"
#include "labelmerging.h"
#include "patternset.h"
#include "placetext.h"
#include "reportentry.h"
#include "sample.h"
#include "translate.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace semascope {
namespace {

class UsersWorkMerger
{
public:
    UsersWorkMerger(const MergeInput &input, Workspace &from, Workspace &to, QStringList &notes)
        : m_input(input), m_from(from), m_to(to), m_notes(notes), m_fileName(QFileInfo(input.path).fileName())
    {
    }

    void run()
    {
        mergeLabels();
        mergeSamples();
        mergeBookmarks();
        mergeReport();
        mergePatterns();
        presupposition::mergeListedCues(m_from, m_to);
        crowd::mergeLeftOutAnnotators(m_from, m_to);
    }

private:
    /// With the new names of the samples and resources that its options name.
    QString movedPlace(const QString &place) const
    {
        static const QRegularExpression startOfOption("(?=[?&])");
        QStringList pieces = place.split(startOfOption);
        for (QString &piece : pieces) {
            const QString key = piece.left(piece.indexOf('=') + 1);
            const QHash<QString, QString> &newNames =
                key.endsWith("sample=") ? m_newSampleNames : m_input.newNames;
            const QString written = piece;
            for (const auto &[oldName, newName] : newNames.asKeyValueRange()) {
                if (!key.isEmpty() && written == key + escapedForPlace(oldName))
                    piece = key + escapedForPlace(newName);
            }
        }
        return pieces.join("");
    }

    void mergeLabels()
    {
        QList<LabelScheme> schemes = readSchemes(m_to);
        SkippedRows unfit;
        crowd::addSchemes(schemes, readSchemes(m_from), m_fileName, unfit);
        if (!schemes.isEmpty())
            writeSchemes(m_to, schemes);
        m_notes << unfit.reasons;
        if (const QList<AuthoredLabel> labels = LabelStore(m_from).authoredLabels(); !labels.isEmpty())
            LabelStore(m_to).merge(labels);
    }

    void mergeSamples()
    {
        SampleStore own(m_from);
        SampleStore merged(m_to);
        for (const QString &name : own.names()) {
            Sample sample = own.read(name);
            sample.place = movedPlace(sample.place);
            if (merged.names().contains(name) && merged.read(name).toJson() == sample.toJson())
                continue;
            sample.name = merged.freeName(name);
            merged.write(sample);
            if (sample.name == name)
                continue;
            m_newSampleNames.insert(name, sample.name);
            m_notes << Tr::tr("The sample “%1” of %2 differs from its namesake, so it is now “%3”.")
                           .arg(name, m_fileName, sample.name);
        }
    }

    void mergeBookmarks()
    {
        const Bookmarks own = Bookmarks::read(m_from);
        if (own.list.isEmpty())
            return;
        Bookmarks merged = Bookmarks::read(m_to);
        merged.areShownFirst = merged.areShownFirst || own.areShownFirst;
        for (Bookmark bookmark : own.list) {
            bookmark.place = movedPlace(bookmark.place);
            const auto same = std::ranges::find(merged.list, bookmark.place, &Bookmark::place);
            if (same == merged.list.end())
                merged.list << bookmark;
            else if (!same->note.contains(bookmark.note))
                same->note = (same->note + "\n\n" + bookmark.note).trimmed();
        }
        merged.write(m_to);
    }

    void mergeReport()
    {
        const auto contentOf = [](const ReportEntry &entry) {
            return std::tie(entry.type, entry.title, entry.caption, entry.place, entry.date, entry.picture,
                            entry.table.rows, entry.sample);
        };
        ReportStore merged(m_to);
        const QList<ReportEntry> known = merged.entries();
        for (ReportEntry entry : ReportStore(m_from).entries()) {
            entry.id = 0;
            entry.place = movedPlace(entry.place);
            entry.sample = m_newSampleNames.value(entry.sample, entry.sample);
            const auto isSame = [&](const ReportEntry &other) {
                return contentOf(other) == contentOf(entry) && other.examples.size() == entry.examples.size();
            };
            if (std::ranges::none_of(known, isSame))
                merged.write(entry);
        }
    }

    void mergePatterns()
    {
        const QString own = taxonomy::patternText(m_from);
        const QString merged = taxonomy::patternText(m_to);
        if (own == merged || own == taxonomy::builtInPatternText())
            return;
        if (merged == taxonomy::builtInPatternText())
            taxonomy::setPatternText(m_to, own);
        else
            m_notes
                << Tr::tr(
                       "The is-a patterns of %1 differ from those of an earlier workspace, which were kept.")
                       .arg(m_fileName);
    }

    const MergeInput &m_input;
    Workspace &m_from;
    Workspace &m_to;
    QStringList &m_notes;
    QString m_fileName;
    QHash<QString, QString> m_newSampleNames;
};

} // namespace

void mergeUsersWork(const MergeInput &input, Workspace &to, QStringList &notes)
{
    input.read([&](Workspace &from) { UsersWorkMerger(input, from, to, notes).run(); });
}

} // namespace semascope
