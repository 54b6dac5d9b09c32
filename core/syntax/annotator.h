#pragma once

#include "sentence.h"

#include <QByteArrayView>

#include <memory>
#include <mutex>
#include <span>

namespace semascope {

namespace syntax {
struct ParseAlternatives;
} // namespace syntax

/// A trained tagger, lemmatiser and stacked dependency parser.
class Annotator
{
public:
    /// Which of the parser's levels gives Word::head. The single levels are there to be measured.
    enum class Level { First, SecondAlone, Stacked };

    /// The model that comes with the program, loaded on first use.
    static std::shared_ptr<const Annotator> english();
    /// From what syntax::trainParser() made. Throws a Failure for anything else.
    static std::shared_ptr<const Annotator> fromBytes(QByteArrayView bytes);

    Q_DISABLE_COPY_MOVE(Annotator)
    ~Annotator();

    /// Fills in whichever of lemma, upos, xpos, head and relation a word lacks, and the first level's tree.
    /// Runs on the calling thread, and may run on several at once. It is quickest with a few hundred
    /// sentences or more a call. Throws a Failure for a sentence of more than Sentence::MaxWords.
    void annotate(std::span<Sentence> sentences, Level level = Level::Stacked) const;
    /// For each sentence, what else the parser considered, within \a beam of its best projective parse. The
    /// words should have forms alone. The time grows with the cube of a sentence's length.
    std::vector<syntax::ParseAlternatives> alternatives(std::vector<Sentence> sentences, float beam) const;

private:
    struct Model;
    class Worker;

    explicit Annotator(QByteArrayView bytes, std::string_view lemmaExceptions = {});

    std::unique_ptr<Worker> takeWorker() const;
    void putBack(std::unique_ptr<Worker> worker) const;

    std::unique_ptr<const Model> m_model;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<Worker>> m_idleWorkers;
};

} // namespace semascope
