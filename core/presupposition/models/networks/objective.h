#pragma once

#include "triggerdataset.h"
#include "triggermodel.h"

namespace semascope::presupposition {

/// What a classifier's scores mean. The paper's models give the log odds of a trigger, and then a score for
/// which it is. The default scores every class of every trigger's task at once, which lets it learn from
/// triggers in very unequal numbers.
class Objective
{
public:
    struct Label
    {
        /// Among the model's triggers.
        std::size_t trigger = 0;
        bool isPositive = false;
    };

    Objective(ModelKind kind, std::size_t triggers)
        : m_isJoint(kind == ModelKind::Default), m_triggers(triggers)
    {
    }

    std::size_t outputs() const { return m_isJoint ? 2 * m_triggers : 1 + m_triggers; }
    Prediction read(std::span<const float> scores) const;

    /// What to add to the scores while learning from these \a labels, so that without it they speak of even
    /// classes and of triggers in the \a mix.
    std::vector<float> offsets(std::span<const Label> labels, std::span<const float> mix) const;
    /// Replaces the scores by the gradient of the loss, and returns that loss.
    float criticise(std::span<float> scores, const Label &label) const;

private:
    bool m_isJoint;
    std::size_t m_triggers;
};

/// The cross-entropy of the answer to whether there is a trigger.
double binaryLoss(float probability, bool isPositive);

} // namespace semascope::presupposition
