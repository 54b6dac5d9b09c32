#include "topicplace.h"

#include "translate.h"

namespace semascope::topicality {

CollectionRequest requestOf(const Place &place)
{
    // A query pasted into a link may hold slashes.
    return {place.scope(), place.option("against"), place.path.join('/'),
            CollectionRequest::parseContext(place.option("context"))};
}

OptionBox::Choices methodChoices()
{
    return {{"", Tr::tr("topic and background")},
            {methodNames()[int(Method::CoClustering)], Tr::tr("co-clustering")},
            {methodNames()[int(Method::Ratio)], Tr::tr("topicality ratio")}};
}

Evidence evidenceOfDocument(Workspace &workspace, const Topic &topic, std::uint32_t document)
{
    constexpr std::size_t MostSentences = 5;
    Corpus corpus(workspace, topic.collection->documents[document].corpus);
    std::vector<Topic::MarkedSentence> sentences = topic.sentencesOf(corpus, document);
    const std::size_t found = sentences.size();
    sentences.resize(std::min(found, MostSentences));
    const TextSpan best =
        sentences.front().hits.empty() ? sentences.front().span : sentences.front().hits.front();
    std::ranges::sort(sentences, {}, &Topic::MarkedSentence::span);

    Evidence whole{.target = topic.targetOf(corpus, document), .span = best};
    for (const Topic::MarkedSentence &sentence : sentences) {
        if (!whole.text.isEmpty())
            whole.text += "\n\n";
        const auto offset = int(whole.text.size());
        // Of what each call marks, the sentence itself is dropped.
        const auto mark = [&](const Hits &spans, Highlight::Role role) {
            Evidence part = evidenceInText(corpus, sentence.span, {}, {spans.begin(), spans.end()});
            for (const Highlight &highlight : std::as_const(part.highlights)) {
                if (highlight.role == Highlight::Role::Secondary)
                    whole.highlights << Highlight{offset + highlight.begin, offset + highlight.end, role};
            }
            return part;
        };
        mark(sentence.topicalWords, Highlight::Role::Secondary);
        const Evidence part = mark(sentence.hits, Highlight::Role::Primary);
        whole.text += part.text;
        whole.source = part.source;
    }
    whole.claim = Tr::tr("This document is on the topic “%1”.").arg(topic.name());
    if (found > MostSentences)
        whole.remark =
            Tr::tr("The %1 most topical of %Ln sentence(s).", nullptr, int(found)).arg(MostSentences);
    return whole;
}

} // namespace semascope::topicality
