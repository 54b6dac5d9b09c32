#pragma once

#include "linereader.h"
#include "sentence.h"

#include <QMap>

namespace semascope {

struct ConlluSentence
{
    Sentence sentence;
    /// The comments of the form "# key = value", and "newdoc" and "newpar" even without a value.
    QMap<QString, QString> comments;

    bool startsDocument() const { return comments.contains("newdoc") || comments.contains("newdoc id"); }
    bool startsParagraph() const { return comments.contains("newpar") || comments.contains("newpar id"); }
};

/// Reads CoNLL-U. A sentence's text is put together from its tokens; empty nodes are left out.
class ConlluReader
{
public:
    explicit ConlluReader(Input &input) : m_lines(input) {}

    std::optional<ConlluSentence> next();

private:
    void readToken(std::string_view line, Sentence &sentence);
    void checkComplete(Sentence &sentence) const;

    LineReader m_lines;
    /// The multiword token being filled: its last word's id, its line, and its place in the text.
    struct
    {
        qint64 lastId = 0;
        qint64 line = 0;
        std::size_t begin = 0;
        std::string_view::size_type used = 0;
        std::string surface;
    } m_range;
};

/// Whether the start of a file looks like CoNLL-U.
bool looksLikeConllu(std::string_view head);

/// The sentence's comments and rows, and the empty line after them.
std::string toConllu(const Sentence &sentence);

} // namespace semascope
