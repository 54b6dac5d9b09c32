#pragma once

#include "skippedrows.h"
#include "table.h"
#include "workspace.h"

#include <QMap>

namespace semascope {

class Input;

/// The start of what the user wants to add, from which its kind is told.
struct FileSample
{
    /// The file, folder or archive as the user named it.
    QString path;
    /// Of a folder or archive, the first few files; otherwise just the one.
    QStringList files;
    /// The first file's Input::suffix() and its first 64 KiB, decompressed, and as UTF-8 if it has a byte
    /// order mark.
    QString suffix;
    std::string head;

    /// Throws a Failure if there is no file or nothing in it.
    static FileSample take(const QString &path);
    static FileSample take(Input &input);

    /// The whole lines of the head that are not blank, without their ends.
    std::vector<std::string_view> lines() const;
    bool isBinary() const { return head.find('\0') != std::string::npos; }
};

/// A choice about how to read a file. The dialog makes a field of it and the command line `--key value`.
struct ImportOption
{
    enum class Type { Text, Choice, Flag, File };

    /// In lower case with hyphens.
    QString key;
    QString label;
    Type type = Type::Text;
    /// Value and label. With Type::Text they are suggestions. An empty value stands for the default.
    QList<std::pair<QString, QString>> choices;
};

struct ImportRequest
{
    QString path;
    QString name;
    QString licence;
    /// By ImportOption::key. A flag is set if it is not empty.
    QMap<QString, QString> options;
    /// Empty for the file's name.
    QString origin;

    /// A resource of this name, origin, licence and options, to hand to PendingResource. Of those \a
    /// described as files it records no folders.
    Resource resource(const QString &kind, const QList<ImportOption> &described = {}) const;
};

struct ImportPreview
{
    /// How the file was understood, in a sentence.
    QString summary;
    Table rows;
    SkippedRows skipped;
};

struct ImportResult
{
    Resource resource;
    SkippedRows skipped;
};

/// How sure a reader is that a file is meant for it. The surest reader gets the file.
enum class Confidence { No, LastResort, Possible, Likely, Certain };

/// Reads one kind of resource. It holds no state, so any thread may use it.
class Importer
{
public:
    Importer() = default;
    Q_DISABLE_COPY_MOVE(Importer)
    virtual ~Importer() = default;

    /// As in `--kind` and Resource::kind.
    virtual QString kind() const = 0;
    virtual QString title() const = 0;
    virtual Confidence recognise(const FileSample &sample) const = 0;
    virtual QList<ImportOption> options() const { return {}; }

    /// Reads only the start of the file, and stores nothing.
    virtual ImportPreview preview(const ImportRequest &request) const = 0;
    /// Leaves the workspace as it was if it throws.
    virtual ImportResult add(Workspace &workspace, const ImportRequest &request,
                             Progress &progress) const = 0;
};

/// The option "encoding", whose value goes to Input::decodeText().
ImportOption encodingOption();

} // namespace semascope
