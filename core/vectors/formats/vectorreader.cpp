#include "vectorreader.h"

#include "filetree.h"
#include "labelfile.h"
#include "tensorfile.h"
#include "textvectors.h"
#include "translate.h"
#include "unicode.h"

#include <QFileInfo>

namespace semascope {
namespace {

bool isPickled(const QString &name, std::string_view head)
{
    static const QStringList suffixes{"pt", "pth", "pkl", "pickle", "kv"};
    const bool hasProtocol = head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5;
    return hasProtocol || (suffixes.contains(fileSuffix(name)) && head.starts_with("PK"));
}

bool isFastTextModel(std::string_view head)
{
    return head.starts_with("\xBA\x16\x4F\x2F");
}

/// Files that people take for vectors, each with what to do instead.
void refuseLookalikes(Input &input, const QString &path)
{
    const std::string_view head = input.peek(256);
    const std::string start = toLower(trimmed(head));
    if (start.starts_with("<!doctype html") || start.starts_with("<html"))
        throw Failure::inFile(input.name(),
                              Tr::tr("This is a web page, not vectors. The download may have failed."));
    if (head.starts_with("version https://git-lfs"))
        throw Failure::inFile(
            input.name(),
            Tr::tr("This is a Git LFS pointer, not vectors. Download the file that it stands for."));
    if (isFastTextModel(head))
        throw Failure::inFile(input.name(),
                              Tr::tr("This is a fastText model. Add the .vec file that comes with it."));
    if (isPickled(input.name(), head)) {
        const QString name = QFileInfo(path).fileName().remove('"').replace('\'', "\\'");
        const QString line =
            R"py(python -c "import numpy, torch; numpy.save('vectors.npy', torch.load('%1', map_location='cpu', weights_only=True).detach().float().numpy())")py";
        throw Failure::inFile(
            path,
            Tr::tr(
                "This is a pickled Python file, which can run programs when it is opened, so Semascope does not read it. This line converts a PyTorch tensor:\n%1")
                .arg(line.arg(name)));
    }
}

void readTensorRows(Input &input, const TensorInfo &tensor, const QString &format, VectorRows &rows)
{
    if (tensor.type == 'O') {
        throw Failure::inFile(
            input.name(),
            Tr::tr(
                "The array holds Python objects or records. Save it with astype('float32'), or labels with astype(str)."));
    }
    // Features often come with axes of length 1 left over from pooling.
    const bool isMatrix =
        tensor.shape.size() >= 2 &&
        std::ranges::all_of(tensor.shape.mid(2), [](quint64 extent) { return extent == 1; });
    if (!tensor.isNumeric() || !isMatrix)
        throw Failure::inFile(
            input.name(),
            Tr::tr("“%1” is not a matrix of numbers with one vector to a row.").arg(tensor.name));
    rows.begin(input, format, tensor.shape[0], tensor.shape[1]);

    const std::vector<float> byColumn =
        tensor.isColumnMajor ? readAllNumbers(input, tensor) : std::vector<float>();
    std::vector<float> values(tensor.shape[1]);
    quint64 row = 0;
    for (; row < tensor.shape[0] && !rows.isFull(); ++row) {
        if (!tensor.isColumnMajor)
            readNumbers(input, tensor, values);
        for (std::size_t column = 0; tensor.isColumnMajor && column < values.size(); ++column)
            values[column] = byColumn[column * tensor.shape[0] + row];
        rows.addUnlabelled(values);
    }
    rows.finish(row);
}

/// Gathers one set of vectors, and its labels, from the files of a folder or archive in whatever order.
class VectorGatherer
{
public:
    VectorGatherer(QString path, const VectorOptions &options, Progress &progress)
        : m_path(std::move(path)), m_options(options), m_rows(options.limit, progress)
    {
    }

    VectorFile read()
    {
        forEachFile(m_path, [this](Input &input) { return visit(input); });
        if (m_rows.vectors.isEmpty()) {
            throw Failure::inFile(m_path, m_options.part.isEmpty() || m_otherParts.isEmpty()
                                              ? Tr::tr("There are no vectors in it.")
                                              : Tr::tr("It has no part called “%1”. There are: %2.")
                                                    .arg(m_options.part, m_otherParts.join(", ")));
        }
        if (m_options.part.isEmpty() && !m_otherParts.isEmpty()) {
            m_rows.skipped.add(
                Failure::inFile(m_path, Tr::tr("Only “%1” was read. Name the part to read one of these: %2.")
                                            .arg(m_part, m_otherParts.mid(0, 10).join(", "))));
        }
        const bool hasLabels = !m_options.ignoresLabels && findLabels();
        for (VectorRow row = m_rows.labels.size(); row < m_rows.vectors.rows(); ++row)
            m_rows.labels.append(std::to_string(row + 1));
        return {
            {std::move(m_rows.labels), std::move(m_rows.vectors)}, m_rows.format, hasLabels, m_rows.skipped};
    }

private:
    bool visit(Input &input)
    {
        const bool isAlone = input.name() == m_path || m_path == "-";
        if (isAlone || m_rows.vectors.isEmpty())
            refuseLookalikes(input, m_path);
        if (isArchive(input) && input.suffix() == "npz")
            forEachEntry(input, [this](Input &entry) { return visit(entry); });
        else if (isNpy(input.peek(16)))
            visitNpy(input, isAlone);
        else if (isSafetensors(input.peek(16)))
            visitSafetensors(input);
        else if (!isAlone && isLabelFile(input))
            m_labelFiles << LabelFile::read(input, m_options.encoding);
        else if (isAlone || (recogniseTextVectors(FileSample::take(input)) >= Confidence::Possible &&
                             wants(input.stem(), input.name())))
            readTextVectors(input, m_options.encoding, m_rows);
        return !m_rows.isFull() || m_rows.labels.size() == 0;
    }

    static bool isLabelFile(Input &input)
    {
        return LabelFile::isUsualName(input.name()) &&
               recogniseTextVectors(FileSample::take(input)) < Confidence::Likely;
    }

    bool wants(const QString &part, const QString &file)
    {
        const bool isNamed = m_options.part.isEmpty() || m_options.part == part ||
                             m_options.part == QFileInfo(file).fileName();
        const bool isWanted = isNamed && m_rows.vectors.isEmpty();
        if (isWanted)
            m_part = part;
        else
            m_otherParts << part;
        return isWanted;
    }

    void visitNpy(Input &input, bool isAlone)
    {
        const TensorInfo tensor = readNpyHeader(input);
        if (tensor.isText() && !isAlone) {
            const StringList strings = readStrings(input, tensor);
            LabelFile &file = m_labelFiles.emplace_back(LabelFile{input.name()});
            for (std::uint32_t index = 0; index < strings.size(); ++index)
                file.lines.emplace_back(strings[index]);
        } else if (isAlone || tensor.type == 'O' ||
                   (tensor.shape.size() >= 2 && wants(tensor.name, input.name()))) {
            readTensorRows(input, tensor, Tr::tr("a NumPy array"), m_rows);
        }
    }

    void visitSafetensors(Input &input)
    {
        QList<TensorInfo> tensors = readSafetensorsHeader(input);
        tensors.removeIf([](const TensorInfo &tensor) { return tensor.shape.size() != 2; });
        // In a whole model, the matrix with the most rows is the one of its words.
        std::ranges::stable_sort(tensors, std::greater(),
                                 [](const TensorInfo &tensor) { return tensor.shape[0]; });
        for (const TensorInfo &tensor : std::as_const(tensors)) {
            if (wants(tensor.name, {})) {
                skipBytes(input, tensor.offset);
                readTensorRows(input, tensor, "safetensors", m_rows);
            }
        }
    }

    bool findLabels()
    {
        QString named = m_options.labelsFile;
        if (named.isEmpty() && m_rows.labels.size() > 0)
            return true;
        if (named.isEmpty() && m_labelFiles.isEmpty() && QFileInfo(m_path).isFile())
            named = LabelFile::besideVectors(m_path);
        if (!named.isEmpty()) {
            Input input(named);
            m_labelFiles = {LabelFile::read(input, m_options.encoding)};
        }
        if (m_labelFiles.isEmpty())
            return false;
        const auto own = std::ranges::find_if(
            m_labelFiles, [this](const LabelFile &file) { return fileStem(file.name).startsWith(m_part); });
        const LabelFile &file = own == m_labelFiles.end() ? m_labelFiles.first() : *own;
        m_rows.labels = file.labels(m_rows.vectors.rows(), m_rows.isFull());
        return true;
    }

    QString m_path;
    const VectorOptions &m_options;
    VectorRows m_rows;
    QString m_part;
    QStringList m_otherParts;
    QList<LabelFile> m_labelFiles;
};

} // namespace

VectorFile readVectors(const QString &path, const VectorOptions &options, Progress &progress)
{
    return VectorGatherer(path, options, progress).read();
}

Confidence recogniseVectors(const FileSample &sample)
{
    static const QStringList suffixes{"vec", "w2v", "npy", "npz", "safetensors", "pt", "pth"};
    const auto isOurs = [](const QString &name) { return suffixes.contains(fileSuffix(name)); };
    const auto isTensors = [](const QString &name) {
        return fileSuffix(name) == "tsv" && (fileStem(name).endsWith("tensors") ||
                                             fileStem(name).endsWith("vectors") || fileStem(name) == "vecs");
    };
    if (isNpy(sample.head) || isSafetensors(sample.head) || isFastTextModel(sample.head) ||
        isPickled(sample.path, sample.head))
        return Confidence::Certain;
    if (std::ranges::any_of(sample.files, isOurs))
        return sample.files.size() <= 8 ? Confidence::Certain : Confidence::Possible;
    if (sample.files.size() > 1 && std::ranges::any_of(sample.files, isTensors))
        return Confidence::Certain;
    return recogniseTextVectors(sample);
}

} // namespace semascope
