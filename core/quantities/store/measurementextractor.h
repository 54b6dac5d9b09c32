#pragma once

#include "extractor.h"
#include "quantitylexicon.h"

namespace semascope::quantities {

/// Stores each measurement with the thing that it describes and with the words around it.
class MeasurementExtractor : public Extractor
{
public:
    explicit MeasurementExtractor(std::shared_ptr<const QuantityLexicon> lexicon)
        : m_lexicon(std::move(lexicon))
    {
    }

    const char *schema() const override;
    QStringList tables() const override;
    bool hasCue(const Sentence &sentence) const override;
    Store extract(const SentenceBatch &batch) const override;

private:
    std::shared_ptr<const QuantityLexicon> m_lexicon;
};

} // namespace semascope::quantities
