#include "loopbackserver.h"
#include "modelhub.h"
#include "picturecodecs.h"
#include "picturefiles.h"
#include "pictureimporter.h"
#include "resnet.h"
#include "testsupport.h"
#include "vectorexport.h"
#include "vectorimporter.h"
#include "vectorstore.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

using namespace semascope;
using namespace semascope::test;

namespace {

QImage filled(const QColor &colour, QSize size = {40, 30})
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

QByteArray saved(const QImage &image, const char *format = "PNG")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

Picture decoded(const QByteArray &bytes)
{
    return decodePicture({bytes.constData(), std::size_t(bytes.size())}, "p");
}

/// Which of red, green and blue are strong, as in "101".
QString hueAt(const Picture &picture, int x, int y)
{
    const std::uint8_t *pixel = picture.at(x, y);
    return QString("%1%2%3").arg(pixel[0] / 128).arg(pixel[1] / 128).arg(pixel[2] / 128);
}

/// A network whose convolutions pass each channel on, and whose normalisations give (x - 0.1) * 2 + 0.2. Its
/// stem doubles a plain colour, and each of its two blocks adds four times its input to the shortcut's.
QMap<QString, QByteArray> tinyNetwork(bool isTransformers)
{
    QJsonObject header;
    QByteArray data;
    const auto addTensor = [&](const QString &name, const QJsonArray &shape,
                               const std::vector<float> &values) {
        const qint64 start = data.size();
        data.append(reinterpret_cast<const char *>(values.data()),
                    std::ssize(values) * qsizetype(sizeof(float)));
        header[name] =
            QJsonObject{{"dtype", "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{start, data.size()}}};
    };
    const auto addLayer = [&](const QString &transformersName, const QString &timmConvolution,
                              const QString &timmNormalisation, int size) {
        std::vector<float> kernel(std::size_t(9 * size * size));
        for (int channel = 0; channel < 3; ++channel)
            kernel[4 * channel * size * size + size * size / 2] = 1;
        addTensor((isTransformers ? "resnet." + transformersName + ".convolution" : timmConvolution) +
                      ".weight",
                  {3, 3, size, size}, kernel);
        for (const auto &[part, value] :
             {std::pair(".weight", 4.0F), {".bias", 0.2F}, {".running_mean", 0.1F}, {".running_var", 4.0F}})
            addTensor((isTransformers ? "resnet." + transformersName + ".normalization" : timmNormalisation) +
                          part,
                      {3}, {value, value, value});
    };
    addLayer("embedder.embedder", "conv1", "bn1", 7);
    for (const int stage : {0, 1}) {
        for (const int layer : {0, 1}) {
            addLayer(QString("encoder.stages.%1.layers.0.layer.%2").arg(stage).arg(layer),
                     QString("layer%1.0.conv%2").arg(stage + 1).arg(layer + 1),
                     QString("layer%1.0.bn%2").arg(stage + 1).arg(layer + 1), 3);
        }
    }
    addLayer("encoder.stages.1.layers.0.shortcut", "layer2.0.downsample.0", "layer2.0.downsample.1", 1);

    const QByteArray json = QJsonDocument(header).toJson();
    const quint64 length = json.size();
    return {
        {"model.safetensors",
         QByteArray(reinterpret_cast<const char *>(&length), sizeof length) + json + data},
        {"config.json",
         isTransformers
             ? R"({"model_type": "resnet"})"
             : R"({"architecture": "resnet18", "pretrained_cfg": {"input_size": [3, 16, 16], "mean": [0, 0, 0], "std": [1, 1, 1]}})"},
        {"preprocessor_config.json", R"({"size": 16, "image_mean": [0, 0, 0], "image_std": [1, 1, 1]})"}};
}

} // namespace

class TestPictures : public QObject
{
    Q_OBJECT

private slots:
    void decodes();
    void turnsPhotographsUpright();
    void refusesDamagedPictures();
    void convolves();
    void runsANetworkUnderEitherNaming();
    void makesASpaceWithThumbnails();
    void labelsPictures();
    void downloadsAModelOnce();

private:
    QString writeNetwork(bool isTransformers);

    Scratch m_scratch;
    Progress m_progress;
};

QString TestPictures::writeNetwork(bool isTransformers)
{
    const QString folder = isTransformers ? "transformers/" : "timm/";
    const QMap<QString, QByteArray> files = tinyNetwork(isTransformers);
    for (const auto &[name, contents] : files.asKeyValueRange())
        m_scratch.write(folder + name, contents);
    return m_scratch.path(folder);
}

void TestPictures::decodes()
{
    QImage image = filled(Qt::red, {300, 200});
    image.setPixelColor(1, 0, Qt::transparent);
    const Picture picture = decoded(saved(image));
    QCOMPARE(hueAt(picture, 0, 0) + hueAt(picture, 1, 0), "100111");
    QCOMPARE(
        hueAt(decoded(saved(filled(Qt::white).convertToFormat(QImage::Format_Grayscale8), "JPEG")), 5, 5),
        "111");

    const Picture thumbnail = decoded(makeThumbnail(picture));
    QCOMPARE(thumbnail.size, QSize(96, 64));
    QCOMPARE(hueAt(thumbnail, 50, 30), "100");
    QCOMPARE(decoded(makeThumbnail(decoded(saved(filled(Qt::red, {5000, 1}))))).size, QSize(96, 1));
}

void TestPictures::turnsPhotographsUpright()
{
    QImage image = filled(Qt::blue, {32, 16});
    QPainter(&image).fillRect(0, 0, 8, 8, Qt::red);
    const auto turned = [&](char orientation) {
        return decoded(saved(image, "JPEG")
                           .insert(2, QByteArray::fromHex(
                                          "ffe1001c457869660000 4d4d002a00000008 0001 0112000300000001 00") +
                                          orientation + QByteArray(2, 0)));
    };
    QCOMPARE(hueAt(turned(3), 29, 13), "100");
    QCOMPARE(turned(6).size, QSize(16, 32));
    QCOMPARE(hueAt(turned(6), 13, 2), "100");
    QCOMPARE(hueAt(turned(8), 2, 29), "100");
}

void TestPictures::refusesDamagedPictures()
{
    for (const char *format : {"PNG", "JPEG"})
        VERIFY_FAILS_WITH("cut short or damaged", decoded(saved(filled(Qt::red), format).chopped(30)));
    VERIFY_FAILS_WITH("Only PNG and JPEG", decoded("GIF89a"));
    QByteArray huge = saved(filled(Qt::red), "JPEG");
    huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, "\x7F\x7F\x7F\x7F");
    VERIFY_FAILS_WITH("100 megapixels", decoded(huge));
}

void TestPictures::convolves()
{
    const FeatureMap grid{3, {{1, 2, 3, 4, 5, 6, 7, 8, 9}, 1}};
    // Ten times the pixel to the right, plus the one above, plus a half.
    const Convolution convolution{3, 2, {{0, 1, 0, 0, 0, 10, 0, 0, 0}, 1}, {0.5F}};
    QVERIFY(
        std::ranges::equal(convolution.apply(grid).values.values(), std::array{20.5F, 0.5F, 84.5F, 6.5F}));
    QVERIFY(std::ranges::equal(maxPooled(grid).values.values(), std::array{5.0F, 6.0F, 8.0F, 9.0F}));
}

void TestPictures::runsANetworkUnderEitherNaming()
{
    const Picture picture = decoded(saved(filled({255, 51, 0})));
    for (const bool isTransformers : {true, false}) {
        const ResNet network = ResNet::load(writeNetwork(isTransformers));
        const std::vector<float> features = network.features(picture, ResNet::Framing::Centre);
        // 2, then 1 + 4, then 2 + 4.
        QVERIFY(std::ranges::equal(features, std::array{60, 12, 0}, [](float found, int expected) {
            return std::abs(found - float(expected)) < 0.01;
        }));
        QVERIFY(network.features(decoded(saved(filled(Qt::red, {40, 4}))), ResNet::Framing::Whole)[2] > 10);
    }
    m_scratch.write("timm/model.safetensors", tinyNetwork(true)["model.safetensors"]);
    VERIFY_FAILS_WITH("not the weights of a ResNet", ResNet::load(m_scratch.path("timm")));
}

void TestPictures::makesASpaceWithThumbnails()
{
    const QString archive =
        m_scratch.write("pets.zip", archived({{"cat/1.png", saved(filled(Qt::red))},
                                              {"dog/1.jpg", saved(filled(Qt::green), "JPEG")},
                                              {"dog/2.png", "\x89PNG"},
                                              {"owl/1.png", saved(filled(Qt::blue))},
                                              {"notes.txt", "Mine."}},
                                             "zip"));
    QCOMPARE(PictureImporter().recognise(FileSample::take(archive)), Confidence::Certain);
    Workspace workspace(WorkspaceFile::create(m_scratch.path("pets.semascope")));
    const ImportResult added = PictureImporter().add(
        workspace, {.path = archive, .options = {{"model", writeNetwork(true)}}}, m_progress);
    QVERIFY(added.skipped.count == 1 && added.skipped.reasons.first().contains("dog/2.png"));

    // A picture follows its row, whatever was left out before it, and through an export too.
    const QStringList files =
        exportSpace(workspace, added.resource, m_scratch.path("copy.npy"), Precision::Single);
    const Resource copy =
        VectorImporter()
            .add(workspace, {.path = files.first(), .options = {{"pictures", files.last()}}}, m_progress)
            .resource;
    for (const Resource &resource : {added.resource, copy}) {
        QCOMPARE(resource.kind, PicturesKind);
        const auto space = loadSpace(workspace, resource.id);
        const VectorRow owl = space->find("owl").value_or(0);
        QVERIFY(space->vector(owl)[2] > 59);
        QCOMPARE(hueAt(decoded(loadThumbnail(workspace, resource.id, owl)), 5, 5), "001");
    }
}

void TestPictures::labelsPictures()
{
    for (const char *name : {"a/ice_cream.png", "ice_cream_02b.JPG", "ice_cream (3).jpg", "ice_cream7.png"})
        QCOMPARE(labelOfPicture(name, LabelSource::FileName), "ice_cream");
    QCOMPARE(labelOfPicture("1984.png", LabelSource::FileName), "1984");
    m_scratch.write("flat/cat.png", saved(filled(Qt::red)));
    m_scratch.write("flat/dog.png", saved(filled(Qt::red)));
    LoopbackServer hub([](const HttpRequest &) { return HttpAnswer{.status = "404 Not Found"}; });
    qputenv("HF_ENDPOINT", hub.address().toLatin1());
    const ImportPreview preview =
        PictureImporter().preview({.path = m_scratch.path("flat"), .options = {{"model", "nobody/nothing"}}});
    QCOMPARE(preview.rows.rows.last().first(), "dog");
    QVERIFY(preview.summary.contains("downloaded") && hub.takeRequests().isEmpty());
}

void TestPictures::downloadsAModelOnce()
{
    QMap<QString, QByteArray> files;
    bool cutsWeightsShort = false;
    LoopbackServer hub([&](const HttpRequest &request) {
        const QByteArray file = files.value(request.path.split('/').last());
        return HttpAnswer{.body = file,
                          .status = file.isEmpty() ? "404 Not Found" : "200 OK",
                          .cutAt = cutsWeightsShort && request.path.endsWith("safetensors") ? 100 : -1};
    });
    const QTemporaryDir cache;
    qputenv("SEMASCOPE_CACHE", QFile::encodeName(cache.path()));
    qputenv("HF_ENDPOINT", hub.address().toLatin1());
    const QString model = "test/tiny";
    VERIFY_FAILS_WITH("neither a folder nor", modelFolder("../up/and/away", m_progress));
    VERIFY_FAILS_WITH("could not be downloaded", modelFolder(model, m_progress));
    files = {{"config.json", R"({"model_type": "vit"})"}};
    VERIFY_FAILS_WITH("Only plain ResNets", modelFolder(model, m_progress));
    files = tinyNetwork(true);
    cutsWeightsShort = true;
    VERIFY_FAILS_WITH("could not be downloaded", modelFolder(model, m_progress));
    QVERIFY(needsDownload(model));

    cutsWeightsShort = false;
    hub.takeRequests();
    QCOMPARE(fileContents(modelFolder(model, m_progress) + "/model.safetensors"), files["model.safetensors"]);
    modelFolder(model, m_progress);
    const QList<HttpRequest> requests = hub.takeRequests();
    QCOMPARE(requests.size(), 3);
    QCOMPARE(requests.last().path, "/test/tiny/resolve/main/model.safetensors");
}

QTEST_GUILESS_MAIN(TestPictures)
#include "tst_pictures.moc"
