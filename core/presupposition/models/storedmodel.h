#pragma once

#include "classifier.h"

namespace semascope::presupposition {

/// The name of the blob that holds a model's bytes.
constexpr std::string_view ModelBlob = "model";

/// What a model file holds.
struct StoredModel
{
    QStringList triggers;
    SamplingRates rates;
    std::unique_ptr<Classifier> classifier;

    static StoredModel fromBytes(QByteArrayView bytes);
    QByteArray toBytes() const;
};

} // namespace semascope::presupposition
