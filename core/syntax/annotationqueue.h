#pragma once

#include "annotator.h"

#include <functional>

namespace semascope {

/// Takes sentences one by one, and annotates them a batch at a time, which is far quicker.
class AnnotationQueue
{
public:
    using Visitor = std::function<void(const Sentence &)>;

    explicit AnnotationQueue(const Annotator &annotator) : m_annotator(annotator) {}

    /// \a visit gets the sentence once it is annotated, in the order of adding.
    void add(Sentence sentence, Visitor visit);
    /// Annotates and visits those that still wait.
    void flush();

private:
    const Annotator &m_annotator;
    std::vector<Sentence> m_sentences;
    std::vector<Visitor> m_visitors;
};

} // namespace semascope
