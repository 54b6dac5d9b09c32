#include "labelmerging.h"

#include "answersheet.h"
#include "filetree.h"
#include "judgementreader.h"
#include "spreadsheetfile.h"
#include "unicode.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

namespace semascope::crowd {
namespace {

bool isDatabase(std::string_view head)
{
    return head.starts_with("SQLite format 3");
}

QString keyOfLabel(const AuthoredLabel &given)
{
    return QStringList{given.author.id, given.label.target.kind, given.label.field, given.label.target.item}
        .join('\n');
}

/// Gathers the labels of many files, without storing any.
class LabelGatherer
{
public:
    LabelGatherer(const LabelBundle &held, QMap<QString, QString> options) : m_options(std::move(options))
    {
        m_gathered.schemes = held.schemes;
        for (const AuthoredLabel &given : held.labels)
            m_values.insert(keyOfLabel(given), given.label.value);
    }

    const LabelBundle &gathered() const { return m_gathered; }
    const MergeReport &report() const { return m_report; }

    void read(const QStringList &paths, Progress &progress)
    {
        progress.beginStage(Tr::tr("Reading labels"));
        for (const QString &path : paths) {
            forEachFile(path, [&](Input &input) {
                progress.report(input.fraction());
                readFile(input, path);
                return true;
            });
        }
        if (m_report.files == 0)
            throw m_report.skipped.nothingUsable(paths.value(0), Tr::tr("The folder holds no data."));
    }

    MergeReport store(Workspace &workspace)
    {
        Transaction transaction(workspace.database());
        if (m_gathered.schemes != readSchemes(workspace))
            writeSchemes(workspace, m_gathered.schemes);
        MergeReport report = m_report;
        report.counts = LabelStore(workspace).merge(m_gathered.labels);
        report.counts.known += m_report.counts.known;
        transaction.commit();
        return report;
    }

private:
    void readFile(Input &input, const QString &path)
    {
        const FileSample sample = FileSample::take(input);
        bool isOurs = true;
        if (isLabelFile(sample.head)) {
            take(readLabelFile(input), input.name());
        } else if (isDatabase(sample.head)) {
            take(labelsOfWorkspace(input), input.name());
        } else if (sample.isBinary() && !isArchive(input) && m_options[option::Encoding].isEmpty()) {
            isOurs = false;
        } else {
            readSpreadsheet(input, m_options[option::Encoding], m_report.skipped, [&](TableReader &table) {
                isOurs = isAnswerSheet(table.sample());
                if (isOurs)
                    takeSheet(readAnswerSheet(table, m_gathered.schemes, m_report.skipped), input, path);
            });
        }
        if (isOurs)
            return;
        const Failure foreign = Failure::inFile(
            input.name(),
            Tr::tr("This is neither a label file, a workspace nor an answer sheet with its column of keys."));
        if (input.name() == path)
            throw Failure(foreign);
        m_report.skipped.add(foreign);
    }

    static LabelBundle labelsOfWorkspace(Input &input)
    {
        const QTemporaryDir folder;
        QString path = input.name();
        if (!QFileInfo::exists(path)) {
            path = folder.filePath(QFileInfo(path).fileName());
            saveFile(path, QByteArray::fromStdString(input.readAll()));
        }
        // Left untouched, unless labels may still be in its journal.
        Workspace workspace(QFileInfo::exists(path + "-wal") ? WorkspaceFile::at(path)
                                                             : WorkspaceFile{path, true});
        return LabelBundle::of(workspace);
    }

    void take(const LabelBundle &bundle, const QString &file)
    {
        if (bundle.labels.isEmpty()) {
            m_report.skipped.add(Failure::inFile(file, Tr::tr("It holds no labels.")));
            return;
        }
        ++m_report.files;
        m_gathered.labels += bundle.labels;
        addSchemes(m_gathered.schemes, bundle.schemes, file, m_report.skipped);
    }

    void takeSheet(const FilledSheet &sheet, const Input &input, const QString &path)
    {
        if (sheet.labels.isEmpty()) {
            m_report.skipped.add(Failure::inFile(input.name(), Tr::tr("No answer has been filled in.")));
            return;
        }
        ++m_report.files;
        // Course platforms put each student's file, all of one name, in a folder named after the student.
        const QString folder = QFileInfo(input.name()).path().mid(QDir::cleanPath(path).size() + 1);
        const QString fileName = folder.isEmpty() ? input.stem() : folder + '/' + input.stem();
        // Each sheet is a moment later than the one before, so that of two by one person the last counts.
        m_sheetTime = std::max(QDateTime::currentDateTimeUtc(), m_sheetTime.addMSecs(1));
        for (qsizetype index = 0; index < sheet.labels.size(); ++index) {
            const QString stated = m_options.value(option::Annotator, sheet.annotators[index]).simplified();
            const QString name = stated.isEmpty() ? fileName : stated;
            const AuthoredLabel given{sheet.labels[index],
                                      {"sheet:" + toQString(foldedKey(name.toStdString())), name},
                                      m_sheetTime};
            const QString before = std::exchange(m_values[keyOfLabel(given)], given.label.value);
            if (before == given.label.value)
                ++m_report.counts.known;
            else if (before.isEmpty() || !stated.isEmpty())
                m_gathered.labels << given;
            else
                throw Failure::inFile(
                    input.name(),
                    Tr::tr(
                        "The sheet does not say whose it is, and other answers have been taken from a file called “%1”. Write a name in its annotator column.")
                        .arg(name));
        }
    }

    QMap<QString, QString> m_options;
    /// What each author has said so far. A sheet has no times, so only this can tell what in it is new.
    QHash<QString, QString> m_values;
    QDateTime m_sheetTime;
    LabelBundle m_gathered;
    MergeReport m_report;
};

} // namespace

void addSchemes(QList<LabelScheme> &schemes, const QList<LabelScheme> &others, const QString &file,
                SkippedRows &skipped)
{
    for (const LabelScheme &other : others) {
        const auto own = std::ranges::find(schemes, other.name, &LabelScheme::name);
        LabelScheme merged = own == schemes.end() ? other : *own;
        for (const LabelScheme::Category &category : other.categories) {
            const auto isSame = [&category](const LabelScheme::Category &known) {
                return known.name.compare(category.name, Qt::CaseInsensitive) == 0;
            };
            // Without its key, which may be taken here.
            if (!merged.isScale() && std::ranges::none_of(merged.categories, isSame))
                merged.categories << LabelScheme::Category{category.name, {}, category.verdict};
        }
        try {
            merged.check();
            (own == schemes.end() ? schemes.emplace_back() : *own) = merged;
        } catch (const Failure &failure) {
            skipped.add(Failure::inFile(file, failure.message()));
        }
    }
}

QString MergeReport::summary() const
{
    return Tr::tr("From %Ln file(s): %L1 new, %L2 changed by their authors, %L3 known already.", "labels",
                  files)
        .arg(counts.added)
        .arg(counts.updated)
        .arg(counts.known);
}

MergeReport mergeLabelFiles(Workspace &workspace, const QStringList &paths,
                            const QMap<QString, QString> &options, Progress &progress)
{
    LabelGatherer gatherer(LabelBundle::of(workspace), options);
    gatherer.read(paths, progress);
    return gatherer.store(workspace);
}

QString LabelsImporter::title() const
{
    return Tr::tr("Labels from colleagues");
}

Confidence LabelsImporter::recognise(const FileSample &sample) const
{
    const auto isOurs = [](const QString &file) { return fileSuffix(file) == LabelFileSuffix; };
    if (isLabelFile(sample.head) || std::ranges::any_of(sample.files, isOurs))
        return Confidence::Certain;
    // A workspace is taken only if it has labels, since adding one is more often a slip for opening it.
    if (isDatabase(sample.head)) {
        Progress progress;
        LabelGatherer({}, {}).read({sample.path}, progress);
        return Confidence::Certain;
    }
    return isAnswerSheet(firstRowsOf(sample)) ? Confidence::Certain : Confidence::No;
}

QList<ImportOption> LabelsImporter::options() const
{
    return {{option::Annotator, Tr::tr("Who filled in the sheet, or the column of annotators")},
            encodingOption()};
}

ImportPreview LabelsImporter::preview(const ImportRequest &request) const
{
    constexpr qsizetype LabelsShown = 40;
    Progress progress;
    LabelGatherer gatherer({}, request.options);
    gatherer.read({request.path}, progress);
    const QList<AuthoredLabel> &labels = gatherer.gathered().labels;

    QSet<QString> authors;
    for (const AuthoredLabel &given : labels)
        authors << given.author.id;
    ImportPreview preview{Tr::tr("%1 by %2. They join this workspace's labels, and none is stored twice.")
                              .arg(Tr::tr("%Ln label(s)", nullptr, int(labels.size())),
                                   Tr::tr("%Ln annotator(s)", nullptr, int(authors.size()))),
                          {{Tr::tr("Annotator"), Tr::tr("Question"), Tr::tr("Label"), Tr::tr("Item")}, {}},
                          gatherer.report().skipped};
    for (const auto &[label, author, time] : labels.mid(0, LabelsShown))
        preview.rows.rows << QVariantList{author.name, label.field, label.value, label.context.simplified()};
    return preview;
}

ImportResult LabelsImporter::add(Workspace &workspace, const ImportRequest &request, Progress &progress) const
{
    LabelGatherer gatherer(LabelBundle::of(workspace), request.options);
    gatherer.read({request.path}, progress);

    // Everyone's file may have the same name, and it is no fault to add one again.
    Resource record = request.resource(kind());
    if (request.name.isEmpty())
        record.name = workspace.freeName(record.name);
    PendingResource pending(workspace, record);
    Transaction transaction(workspace.database());
    const MergeReport report = gatherer.store(workspace);
    pending.resource().settings["summary"] = report.summary();
    const Resource resource = pending.commit(report.counts.added + report.counts.updated);
    transaction.commit();
    return {resource, report.skipped};
}

} // namespace semascope::crowd
