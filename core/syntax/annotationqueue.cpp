#include "annotationqueue.h"

namespace semascope {

void AnnotationQueue::add(Sentence sentence, Visitor visit)
{
    constexpr std::size_t BatchSentences = 1000;
    m_sentences.push_back(std::move(sentence));
    m_visitors.push_back(std::move(visit));
    if (m_sentences.size() == BatchSentences)
        flush();
}

void AnnotationQueue::flush()
{
    m_annotator.annotate(m_sentences);
    for (std::size_t index = 0; index < m_sentences.size(); ++index)
        m_visitors[index](m_sentences[index]);
    m_sentences.clear();
    m_visitors.clear();
}

} // namespace semascope
