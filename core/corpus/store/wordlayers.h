#pragma once

#include "layer.h"
#include "sentence.h"

#include <array>

namespace semascope {

/// Which member of a Word each layer of annotation holds.
constexpr std::array<std::pair<Layer, std::string Word::*>, 6> TagLayers{{
    {Layer::Lemma, &Word::lemma},
    {Layer::Upos, &Word::upos},
    {Layer::Xpos, &Word::xpos},
    {Layer::Features, &Word::features},
    {Layer::Relation, &Word::relation},
    {Layer::FirstLevelRelation, &Word::firstLevelRelation},
}};

constexpr std::array<std::pair<Layer, int Word::*>, 2> HeadLayers{{
    {Layer::Head, &Word::head},
    {Layer::FirstLevelHead, &Word::firstLevelHead},
}};

} // namespace semascope
