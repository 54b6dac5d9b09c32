#include "graphfile.h"

#include "filetree.h"
#include "linereader.h"
#include "translate.h"
#include "unicode.h"

#include <QDir>
#include <QRegularExpression>

#include <unordered_map>

namespace semascope::taxonomy {
namespace {

struct Synset
{
    std::string firstWord;
    std::vector<qint64> hypernyms;
};

/// The fields of one line of the database, read in order.
class WordNetFields
{
public:
    WordNetFields(std::string_view line, const LineReader &reader)
        : m_fields(splitAtBlanks(line)), m_reader(reader)
    {
    }

    std::string_view next()
    {
        if (m_next >= m_fields.size())
            throw m_reader.failure(Tr::tr("The line ends too soon for an entry of WordNet."));
        return m_fields[m_next++];
    }

    qint64 number(int base = 10)
    {
        const std::string_view field = next();
        bool isNumber = false;
        const qint64 value = QByteArrayView(field).toUInt(&isNumber, base);
        if (!isNumber)
            throw m_reader.failure(Tr::tr("“%1” stands where WordNet has a number.").arg(toQString(field)));
        return value;
    }

    void skip(qint64 count) { m_next += std::size_t(count); }

private:
    std::vector<std::string_view> m_fields;
    const LineReader &m_reader;
    std::size_t m_next = 0;
};

class WordNetReader
{
public:
    explicit WordNetReader(Progress &progress) : m_progress(progress) {}

    bool hasBothFiles() const { return !m_synsets.empty() && !m_senses.empty(); }

    void readData(Input &input)
    {
        forEachEntry(input, [this](std::string_view line, const LineReader &reader) {
            const std::size_t bar = std::min(line.find('|'), line.size());
            WordNetFields fields(line.substr(0, bar), reader);
            m_synsetAt.emplace(fields.number(), TermId(m_synsets.size()));
            fields.skip(2);
            const qint64 words = fields.number(16);
            Synset synset{normalisedTerm(fields.next())};
            fields.skip(2 * std::max<qint64>(words, 1) - 1);
            for (qint64 pointers = fields.number(); pointers > 0; --pointers) {
                const bool isHypernym = fields.next().starts_with('@');
                const qint64 target = fields.number();
                fields.skip(2);
                if (isHypernym)
                    synset.hypernyms.push_back(target);
            }
            m_synsets.push_back(std::move(synset));
            const std::string_view definition = trimmed(line.substr(std::min(bar + 1, line.size())));
            m_definitions.append(definition.substr(0, definition.find('\0')));
        });
    }

    void readIndex(Input &input)
    {
        forEachEntry(input, [this](std::string_view line, const LineReader &reader) {
            WordNetFields fields(line, reader);
            const std::uint32_t word = m_words.intern(normalisedTerm(fields.next()));
            fields.skip(1);
            const qint64 senses = fields.number();
            fields.skip(fields.number() + 2);
            for (qint64 sense = 0; sense < senses; ++sense)
                m_senses.emplace_back(word, fields.number());
        });
    }

    GraphFile finish(const QString &path)
    {
        const auto termAt = [&](qint64 offset) {
            const auto found = m_synsetAt.find(offset);
            if (found == m_synsetAt.end())
                throw Failure::inFile(path,
                                      Tr::tr("Synset %1 is missing. A file may be cut short.").arg(offset));
            return found->second;
        };
        std::vector<Glossary::Sense> senses;
        senses.reserve(m_senses.size());
        for (const auto &[word, offset] : m_senses)
            senses.push_back({word, termAt(offset)});
        GraphFile file{.glossary = {std::move(m_words), std::move(senses), std::move(m_definitions)}};

        GraphBuilder builder;
        for (TermId term = 0; term < m_synsets.size(); ++term) {
            const Synset &synset = m_synsets[term];
            const std::vector<TermId> ofWord = file.glossary.sensesOf(synset.firstWord);
            if (ofWord.empty())
                throw Failure::inFile(path, Tr::tr("“%1” is missing from the index. It may be cut short.")
                                                .arg(toQString(synset.firstWord)));
            const std::string hypernym =
                synset.hypernyms.empty() ? "top" : m_synsets[termAt(synset.hypernyms.front())].firstWord;
            const std::string opening = synset.firstWord + " (" + hypernym;
            std::string name = ofWord.front() == term ? synset.firstWord : opening + ')';
            for (int number = 2; builder.terms.find(name); ++number)
                name = opening + ' ' + std::to_string(number) + ')';
            builder.terms.intern(name);
            for (const qint64 offset : synset.hypernyms)
                builder.edges.push_back({term, termAt(offset), 1});
        }
        file.graph = builder.finish();
        return file;
    }

private:
    template <typename Read>
    void forEachEntry(Input &input, Read read)
    {
        input.decodeText();
        LineReader reader(input);
        while (const std::optional<std::string_view> line = reader.next()) {
            // The licence at the top is indented.
            if (!line->empty() && !line->starts_with(' '))
                read(*line, reader);
            m_progress.report(input.fraction());
        }
    }

    Progress &m_progress;
    std::vector<Synset> m_synsets;
    std::unordered_map<qint64, TermId> m_synsetAt;
    StringList m_definitions;
    Lexicon m_words;
    std::vector<std::pair<std::uint32_t, qint64>> m_senses;
};

} // namespace

bool isWordNet(const FileSample &sample)
{
    static const QRegularExpression databaseFile(R"((^|[/\\])((data|index)\.(noun|verb|adj)|adj\.exc)$)");
    return !sample.files.filter(databaseFile).isEmpty();
}

GraphFile readWordNet(const QString &path, const QString &partOfSpeech, Progress &progress)
{
    const QString data = "data." + partOfSpeech;
    const QString index = "index." + partOfSpeech;
    const QFileInfo given(path);
    const bool isOneOfTheFiles = given.isFile() && QStringList{"data", "index"}.contains(given.baseName());

    WordNetReader reader(progress);
    forEachFile(isOneOfTheFiles ? given.path() : path, [&](Input &input) {
        const QString name = QFileInfo(input.name()).fileName();
        if (name == data)
            reader.readData(input);
        else if (name == index)
            reader.readIndex(input);
        return !reader.hasBothFiles();
    });
    if (!reader.hasBothFiles())
        throw Failure::inFile(path, Tr::tr("WordNet needs both %1 and %2.").arg(data, index));
    return reader.finish(path);
}

} // namespace semascope::taxonomy
