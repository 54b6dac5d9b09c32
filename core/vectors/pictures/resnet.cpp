#include "resnet.h"

#include "failure.h"
#include "tensorfile.h"
#include "translate.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace semascope {
namespace {

constexpr float NormalisationEpsilon = 1e-5F;
constexpr int MaxNetworkSide = 1024;
constexpr quint64 MaxKernelSize = 11;

QJsonObject readJsonFile(const QString &path)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(Input(path).readAll())).object();
}

} // namespace

/// The tensors of one file, under the names that Transformers or timm gives them.
class ResNet::Weights
{
public:
    Weights(const QString &path, bool isTransformers) : m_path(path), m_isTransformers(isTransformers)
    {
        Input input(path);
        if (!isSafetensors(input.peek(16)))
            throw misfit();
        quint64 position = 0;
        for (const TensorInfo &tensor : readSafetensorsHeader(input)) {
            if (!tensor.isNumeric() || tensor.offset < position)
                continue;
            skipBytes(input, tensor.offset - position);
            Tensor &stored =
                m_tensors[tensor.name.startsWith("resnet.") ? tensor.name.section('.', 1) : tensor.name];
            stored = {tensor.shape, readAllNumbers(input, tensor)};
            position = tensor.offset + stored.values.size() * tensor.itemSize;
        }
    }

    Convolution stem() const
    {
        std::optional<Convolution> first =
            m_isTransformers ? joined("embedder.embedder.") : folded("conv1", "bn1");
        if (!first || first->inputChannels() != Picture::Channels)
            throw misfit();
        first->stride = 2;
        return *first;
    }

    /// Without layers if there is no such block.
    Block block(int stage, int number, std::size_t inputChannels) const
    {
        const QString prefix = m_isTransformers
                                   ? QString("encoder.stages.%1.layers.%2.").arg(stage).arg(number)
                                   : QString("layer%1.%2.").arg(stage + 1).arg(number);
        const auto layer = [&](std::size_t index) {
            return m_isTransformers ? joined(prefix + QString("layer.%1.").arg(index))
                                    : folded(prefix + QString("conv%1").arg(index + 1),
                                             prefix + QString("bn%1").arg(index + 1));
        };
        Block block{.shortcut = m_isTransformers ? joined(prefix + "shortcut.")
                                                 : folded(prefix + "downsample.0", prefix + "downsample.1")};
        std::size_t channels = inputChannels;
        while (std::optional<Convolution> next = layer(block.layers.size())) {
            if (next->inputChannels() != std::exchange(channels, next->bias.size()))
                throw misfit();
            block.layers.push_back(std::move(*next));
        }
        const bool addsUp = block.shortcut ? block.shortcut->inputChannels() == inputChannels &&
                                                 block.shortcut->bias.size() == channels
                                           : channels == inputChannels;
        if (!addsUp)
            throw misfit();

        // Each later stage starts by halving the grid, in its first layer that looks at neighbours.
        if (stage > 0 && number == 0 && !block.layers.empty()) {
            const auto spatial = std::ranges::find_if(
                block.layers, [](const Convolution &candidate) { return candidate.size > 1; });
            if (spatial == block.layers.end() || !block.shortcut)
                throw misfit();
            spatial->stride = block.shortcut->stride = 2;
        }
        return block;
    }

    Failure misfit() const
    {
        return Failure::inFile(m_path, Tr::tr("These are not the weights of a ResNet."));
    }

private:
    struct Tensor
    {
        QList<quint64> shape;
        std::vector<float> values;
    };

    std::optional<Convolution> joined(const QString &prefix) const
    {
        return folded(prefix + "convolution", prefix + "normalization");
    }

    std::optional<Convolution> folded(const QString &convolution, const QString &normalisation) const
    {
        const auto kernel = m_tensors.find(convolution + ".weight");
        if (kernel == m_tensors.end())
            return std::nullopt;
        const QList<quint64> &shape = kernel->shape;
        if (shape.size() != 4 || shape[2] != shape[3] || shape[2] > MaxKernelSize || kernel->values.empty())
            throw misfit();
        const auto byOutput = [&](const char *name) {
            std::vector<float> values = m_tensors.value(normalisation + name).values;
            if (values.size() != shape[0])
                throw misfit();
            return values;
        };
        const std::vector<float> gain = byOutput(".weight");
        const std::vector<float> mean = byOutput(".running_mean");
        const std::vector<float> variance = byOutput(".running_var");

        const std::size_t places = shape[2] * shape[3];
        Convolution result{shape[2], 1, DenseMatrix(places * shape[1], shape[0]), byOutput(".bias")};
        auto weight = kernel->values.begin();
        for (std::size_t output = 0; output < shape[0]; ++output) {
            const float scale = gain[output] / std::sqrt(variance[output] + NormalisationEpsilon);
            result.bias[output] -= scale * mean[output];
            for (std::size_t index = 0; index < result.weights.rows(); ++index)
                result.weights(index % places * shape[1] + index / places, output) = scale * *weight++;
        }
        return result;
    }

    QString m_path;
    bool m_isTransformers;
    QHash<QString, Tensor> m_tensors;
};

bool ResNet::checkConfiguration(const QString &folder)
{
    const QString path = QDir(folder).filePath("config.json");
    const QJsonObject config = readJsonFile(path);
    static const QRegularExpression plainForm(R"(^resnet\d+$)");
    const bool isTransformers =
        config["model_type"] == "resnet" && config["hidden_act"].toString("relu") == "relu" &&
        !config["downsample_in_first_stage"].toBool() && !config["downsample_in_bottleneck"].toBool();
    if (!isTransformers && !config["architecture"].toString().contains(plainForm))
        throw Failure::inFile(
            path,
            Tr::tr(
                "Only plain ResNets can be run, such as microsoft/resnet-50. For another network, add its features as an npy file."));
    return isTransformers;
}

ResNet ResNet::load(const QString &folder)
{
    const bool isTransformers = checkConfiguration(folder);
    const Weights weights(QDir(folder).filePath("model.safetensors"), isTransformers);
    ResNet network;
    network.readPreparation(folder, isTransformers);
    network.m_stem = weights.stem();
    std::size_t channels = network.m_stem.bias.size();
    for (int stage = 0, number = 0;;) {
        Block block = weights.block(stage, number, channels);
        if (!block.layers.empty()) {
            channels = block.layers.back().bias.size();
            network.m_blocks.push_back(std::move(block));
            ++number;
        } else if (std::exchange(number, 0) > 0) {
            ++stage;
        } else {
            break;
        }
    }
    if (network.m_blocks.empty())
        throw weights.misfit();
    return network;
}

void ResNet::readPreparation(const QString &folder, bool isTransformers)
{
    const QString path = QDir(folder).filePath(isTransformers ? "preprocessor_config.json" : "config.json");
    if (!QFileInfo::exists(path))
        return;
    const QJsonValue file = readJsonFile(path);
    const QJsonValue config = isTransformers ? file : file["pretrained_cfg"];
    m_side =
        config["size"].toInt(config["size"]["shortest_edge"].toInt(config["input_size"][1].toInt(m_side)));
    m_centreShare = config["crop_pct"].toDouble(m_centreShare);
    for (int channel = 0; channel < Picture::Channels; ++channel) {
        m_mean[channel] =
            float(config[isTransformers ? "image_mean" : "mean"][channel].toDouble(m_mean[channel]));
        m_deviation[channel] =
            float(config[isTransformers ? "image_std" : "std"][channel].toDouble(m_deviation[channel]));
    }
    if (m_side < 1 || m_side > MaxNetworkSide || m_centreShare < 0.5 || m_centreShare > 1 ||
        std::ranges::min(m_deviation) <= 0)
        throw Failure::inFile(
            path, Tr::tr("The size, crop or deviations that it gives for pictures are out of range."));
}

FeatureMap ResNet::prepared(const Picture &picture, Framing framing) const
{
    const int edge = framing == Framing::Whole ? m_side : int(m_side / m_centreShare);
    const QSize scaled =
        picture.size
            .scaled(edge, edge,
                    framing == Framing::Whole ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding)
            .expandedTo({1, 1});
    const Picture framed = picture.resampled(
        scaled, {(scaled.width() - m_side) / 2, (scaled.height() - m_side) / 2, m_side, m_side});

    std::vector<float> values(framed.pixels.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = (float(framed.pixels[index]) / 255 - m_mean[index % Picture::Channels]) /
                        m_deviation[index % Picture::Channels];
    return {std::size_t(m_side), {std::move(values), Picture::Channels}};
}

std::vector<float> ResNet::features(const Picture &picture, Framing framing) const
{
    FeatureMap map = m_stem.apply(prepared(picture, framing));
    rectify(map);
    map = maxPooled(map);
    for (const Block &block : m_blocks) {
        FeatureMap change = block.layers.front().apply(map);
        for (const Convolution &layer : std::span(block.layers).subspan(1)) {
            rectify(change);
            change = layer.apply(change);
        }
        if (block.shortcut)
            map = block.shortcut->apply(map);
        addScaled(map.values.values(), change.values.values(), 1);
        rectify(map);
    }
    return meanRow(map.values);
}

} // namespace semascope
