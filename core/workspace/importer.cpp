#include "importer.h"

#include "filetree.h"
#include "translate.h"
#include "unicode.h"

#include <QDir>
#include <QStringDecoder>

namespace semascope {
namespace {

constexpr std::size_t SampleBytes = std::size_t(1) << 16;
constexpr int SampleFiles = 40;

} // namespace

FileSample FileSample::take(const QString &path)
{
    FileSample sample;
    QStringList files;
    forEachFile(path, [&](Input &input) {
        files << input.name();
        if (sample.head.empty())
            sample = take(input);
        // Reaching an archive's next entry means unpacking this one, which is quick only if it is small.
        const bool isSlowToPass = sample.head.size() >= SampleBytes / 2 && !QFileInfo::exists(input.name()) &&
                                  input.peek(SampleBytes * 64).size() == SampleBytes * 64;
        return files.size() < SampleFiles && !isSlowToPass;
    });
    if (trimmed(sample.head).empty())
        throw Failure::inFile(path, QFileInfo(path).isDir() ? Tr::tr("The folder holds no data.")
                                                            : Tr::tr("The file is empty."));
    sample.path = path;
    sample.files = files;
    return sample;
}

FileSample FileSample::take(Input &input)
{
    // A copy is decoded, since the file may turn out to be binary.
    const std::string_view start = input.peek(SampleBytes + 4);
    FileSample sample{
        input.name(), {input.name()}, input.suffix(), std::string(start.substr(0, SampleBytes))};
    if (const auto encoding =
            QStringConverter::encodingForData(QByteArrayView(start.data(), qsizetype(start.size()))))
        sample.head =
            QString(QStringDecoder(*encoding)(QByteArray::fromStdString(sample.head))).toStdString();
    return sample;
}

std::vector<std::string_view> FileSample::lines() const
{
    std::vector<std::string_view> found = split(head, head.find('\n') == std::string::npos ? '\r' : '\n');
    if (head.size() >= SampleBytes / 2 && found.size() > 1)
        found.pop_back();
    for (std::string_view &line : found) {
        if (line.ends_with('\r'))
            line.remove_suffix(1);
    }
    std::erase_if(found, [](std::string_view line) { return trimmed(line).empty(); });
    return found;
}

Resource ImportRequest::resource(const QString &kind, const QList<ImportOption> &described) const
{
    QJsonObject chosen;
    for (const auto &[key, value] : options.asKeyValueRange())
        chosen.insert(key, value);
    // Only the files' names: a workspace gets passed around, and its owner's folders are nobody's business.
    for (const ImportOption &option : described) {
        if (option.type == ImportOption::Type::File && options.contains(option.key))
            chosen.insert(option.key, QFileInfo(options[option.key]).fileName());
    }
    return {.name = name.isEmpty() ? fileStem(QDir::cleanPath(path)) : name,
            .kind = kind,
            .origin = origin.isEmpty() ? QFileInfo(QDir::cleanPath(path)).fileName() : origin,
            .licence = licence,
            .settings = {{"options", chosen}}};
}

ImportOption encodingOption()
{
    ImportOption option{"encoding", Tr::tr("Encoding"), ImportOption::Type::Text, {{"", "UTF-8"}}};
    for (const char *name : {"Windows-1252", "Windows-1250", "Windows-1251", "ISO-8859-1", "macintosh",
                             "UTF-16LE", "Shift_JIS", "GB18030", "Big5", "EUC-KR"})
        option.choices.emplace_back(name, name);
    return option;
}

} // namespace semascope
