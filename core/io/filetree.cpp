#include "filetree.h"

#include "archivereader.h"
#include "failure.h"
#include "openworkspaces.h"
#include "translate.h"

#include <QDirIterator>

namespace semascope {
namespace {

constexpr int MaxArchiveDepth = 3;

bool isHidden(const QString &pathInArchive)
{
    return std::ranges::any_of(pathInArchive.split('/'), [](const QString &part) {
        return (part.startsWith('.') && part != "." && part != "..") || part == "__MACOSX";
    });
}

bool walk(Input &input, const FileVisitor &visit, int depth)
{
    static const QStringList wrappers{"docx", "epub", "npz", "odt", "ods", "pptx", "pt", "pth", "xlsx"};
    if (!isArchive(input) || wrappers.contains(input.suffix()))
        return visit(input);
    if (depth == MaxArchiveDepth)
        throw Failure::inFile(input.name(),
                              Tr::tr("Archives may be nested 3 deep at most. Unpack it first."));

    bool wantsMore = true;
    forEachEntry(input, [&](Input &entry) { return wantsMore = walk(entry, visit, depth + 1); });
    return wantsMore;
}

} // namespace

void forEachFile(const QString &path, const FileVisitor &visit)
{
    if (!QFileInfo(path).isDir()) {
        Input input(path);
        walk(input, visit, 0);
        return;
    }

    QStringList files;
    double total = 1;
    for (QDirIterator it(path, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        if (belongsToOpenWorkspace(it.next()))
            continue;
        files << it.filePath();
        total += double(it.fileInfo().size());
    }
    files.sort();

    double done = 0;
    for (const QString &name : std::as_const(files)) {
        Input file(name);
        const auto size = double(QFileInfo(name).size());
        Input input(name, std::bind_front(&Input::read, &file),
                    [&] { return (done + size * file.fraction()) / total; });
        if (!walk(input, visit, 0))
            return;
        done += size;
    }
}

bool isArchive(Input &input)
{
    constexpr std::size_t TarMagicOffset = 257;
    const std::string_view head = input.peek(TarMagicOffset + 8);
    const std::string_view magic = head.substr(std::min(TarMagicOffset, head.size()));
    return head.starts_with("PK\x03\x04") || (magic.starts_with("ustar") && magic.find('\0') < magic.size());
}

void forEachEntry(Input &archive, const FileVisitor &visit)
{
    ArchiveReader reader(archive.name(), std::bind_front(&Input::read, &archive),
                         ArchiveReader::Layer::Container);
    while (const std::optional<QString> path = reader.nextFile()) {
        if (isHidden(*path))
            continue;
        Input entry(archive.name() + '/' + *path, std::bind_front(&ArchiveReader::read, &reader),
                    [&] { return archive.fraction(); });
        if (!visit(entry))
            return;
    }
}

} // namespace semascope
