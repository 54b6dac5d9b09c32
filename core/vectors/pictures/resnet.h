#pragma once

#include "convolution.h"
#include "picture.h"

#include <array>
#include <optional>

namespace semascope {

/// A pretrained residual network without its classifier. Any thread may use it.
class ResNet
{
public:
    /// Centre is how the network was tested. Whole pads the picture with white, which suits drawings and
    /// cut-outs.
    enum class Framing { Centre, Whole };

    /// From config.json and model.safetensors, as Transformers or timm save them.
    static ResNet load(const QString &folder);
    /// Throws a Failure unless the configuration is that of a network that load() can read. Says whether
    /// preprocessor_config.json belongs to it.
    static bool checkConfiguration(const QString &folder);

    /// The mean over the picture of each channel of the last layer.
    std::vector<float> features(const Picture &picture, Framing framing) const;

private:
    class Weights;

    struct Block
    {
        std::vector<Convolution> layers;
        std::optional<Convolution> shortcut;
    };

    void readPreparation(const QString &folder, bool isTransformers);
    FeatureMap prepared(const Picture &picture, Framing framing) const;

    int m_side = 224;
    /// How much of the shorter edge the centre takes.
    double m_centreShare = 0.875;
    std::array<float, Picture::Channels> m_mean{0.485F, 0.456F, 0.406F};
    std::array<float, Picture::Channels> m_deviation{0.229F, 0.224F, 0.225F};
    Convolution m_stem;
    std::vector<Block> m_blocks;
};

} // namespace semascope
