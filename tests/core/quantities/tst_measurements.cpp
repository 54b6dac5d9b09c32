#include "input.h"
#include "measurementreader.h"
#include "sentencesplitter.h"
#include "skippedrows.h"
#include "testsupport.h"
#include "unicode.h"

using namespace semascope;
using namespace semascope::quantities;

namespace {

/// Such as "mass 150-250; currency 9 GBP".
QString read(const QString &text, const QuantityLexicon &lexicon = *QuantityLexicon::english())
{
    QStringList found;
    for (const Sentence &sentence : splitIntoSentences(text.toStdString())) {
        for (const Measurement &each : readMeasurements(sentence, lexicon)) {
            const QString high = each.low == each.high ? "" : QString("-%1").arg(each.high, 0, 'g', 6);
            found << QString("%1 %2%3 %4")
                         .arg(nameOf(each.unit.dimension), QString::number(each.low, 'g', 6), high,
                              toQString(each.unit.currency))
                         .trimmed();
        }
    }
    return found.join("; ");
}

} // namespace

class TestMeasurements : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char *, const char *>> cases{
            {"Otters weigh 7\u00A0to\u00A012\u00A0kg.", "mass 7-12"},
            {"The pier is 1,500 metres (4,900 ft) long.", "length 1500"},
            {"It is 5 m (16 ft) to 7 m (23 ft) deep.", "length 5-7"},
            {"It is 2.4–3 metres (7 ft 10 in – 9 ft 10 in) long.", "length 2.4-3"},
            {"It is 10 km or 6.2 miles long.", "length 10000"},
            {"In 2004-05 the crane lifted 14\u202F500 kg.", "mass 14500"},
            {"Output came in 1990 to 9,000 tonnes.", "mass 9e+06"},
            {"It holds 1,5 litres or 1.234.567,5 g.", "volume 0.0015; mass 1234.57"},
            {"Use a 3/4 inch bolt and 1½ cups of oil.", "length 0.01905; volume 0.000354882"},
            {"It weighs 3+1⁄4 oz.", "mass 0.092136"},
            {"The lane is three and one-half miles long.", "length 5632.7"},
            {"We walked a quarter of a mile in half an hour.", "length 402.336; duration 1800"},
            {"It is two hundred and forty-five thousand tonnes.", "mass 2.45e+08"},
            {"It is between two hundred and three hundred metres.", "length 200-300"},
            {"She was five-and-twenty years old.", "duration 7.8894e+08"},
            {"He is 6 ft 2 in tall.", "length 1.8796"},
            {"He stands 6'2\".", "length 1.8796"},
            {"He is six foot two.", "length 1.8796"},
            {"The baby weighed 7 lb 4 oz.", "mass 3.28854"},
            {"The film lasts 2 h 15 min.", "duration 8100"},
            {"The talk lasted a day and a half.", "duration 129600"},
            {"Its mass is 5.97×10^24 kg, or 6.4 × 10²³ kg for Mars.", "mass 5.97e+24; mass 6.4e+23"},
            {"It is 1.5e-3 m thick and 3×10−6 m wide.", "length 0.0015; length 3e-06"},
            {"The farm sold for $3–5 million.", "currency 3e+06-5e+06 USD"},
            {"The fee was £2.5m (€2.9m).", "currency 2.5e+06 GBP"},
            {"It cost four dollars and ten cents.", "currency 4.1 USD"},
            {"The dog weighs 12 pounds.", "mass 5.44311"},
            {"The dog cost 12 pounds.", "currency 12 GBP"},
            {"Add two pounds of butter.", "mass 0.907185"},
            {"The ship displaced 100 tons.", "mass 101605"},
            {"The lake was 12 C.", "temperature 285.15"},
            {"Take seat 12 C.", ""},
            {"Bake at 350 degrees.", "temperature 449.817"},
            {"Turn it 90 degrees.", ""},
            {"Nights are between −12 and 3 °C.", "temperature 261.15-276.15"},
            {"The air was twenty degrees below zero.", "temperature 253.15"},
            {"Lunch is at 12:15 pm.", "time 44100"},
            {"We met at half past six in the evening.", "time 66600"},
            {"It opens 9–11 a.m. and 10 pm to 2 am.", "time 32400-39600; time 79200-7200"},
            {"They left at midnight or at five o'clock.", "time 0; time 61200"},
            {"See John 3:16.", ""},
            {"Hares run at 45 mph, or 30 metres a second at most.", "speed 20.1168; speed 30"},
            {"Winds blow at 90 km/h and 5 m s−1.", "speed 25; speed 5"},
            {"The pond holds 3 acre-feet.", "volume 3700.45"},
            {"It covers 12 km² (4.6 sq mi) and holds 2 m3.", "area 1.2e+07; volume 2"},
            {"The room is 3 by 4 m.", "length 3; length 4"},
            {"It needs a 12V supply.", "voltage 12"},
            {"They scored 2 in Paris.", ""},
            {"It drew 5m viewers.", ""},
            {"In the 1980s she drove a Peugeot 205.", ""},
            {"On the second day he got one foot in the door.", ""},
            {"It is near Six Mile Creek.", ""},
            {"The van is not 5 m long.", ""},
            {"The van isn't 5 m long but 6 m.", "length 6"},
            {"It is no more than 5 m long.", "length 5"},
            {"Prices fell by $4 and the sea warmed 2 °C.", ""},
            {"He is 5 cm taller, after a gain of 3 kg.", ""},
            {"The peak rises 900 m above the plain.", "length 900"},
            {"It eats 5 kg (11 lb) of fish per day.", ""},
            {"It pays $20 an hour, at 9.8 m/s2 and 3 g/cm3.", ""},
            {"It is 1e999 m long.", ""},
            {"The difference between day and night is 9 °C.", ""},
            {"The long entry reads '987'.", ""},
            {"As long as one's arm, in the 60's style.", ""},
            {"Winters are between -20 and -5 °C, or -9 to -1 °C.",
             "temperature 253.15-268.15; temperature 264.15-272.15"},
            {"She used a 3/8 in drill.", "length 0.009525"},
            {"The milk was 4 C.", "temperature 277.15"},
            {"It has a 9mm barrel.", "length 0.009"},
            {"Sales were $2 billion a year earlier.", "currency 2e+09 USD"},
        };
        for (const auto &[sentence, expected] : cases)
            QTest::newRow(sentence) << expected;
    }

    void reads()
    {
        QFETCH(QString, expected);
        QCOMPARE(read(QTest::currentDataTag()), expected);
    }

    void marksBounds()
    {
        const Sentence sentence =
            splitIntoSentences("Up to 5 kg, about 6 kg, over 7 kg, 8 kg or more").front();
        QList<Qualifier> found;
        for (const Measurement &each : readMeasurements(sentence, *QuantityLexicon::english()))
            found << each.qualifier;
        QCOMPARE(found,
                 QList({Qualifier::AtMost, Qualifier::Typical, Qualifier::AtLeast, Qualifier::AtLeast}));
    }

    void learnsAnotherLanguage()
    {
        QuantityLexicon lexicon = *QuantityLexicon::english();
        SkippedRows skipped;
        for (const char *table :
             {"Unit;Dimension;Size;After\r\nPfund;mass;0,5;Pfund\r\nElle;height;1;Elle\r\n",
              "number\twords\n3\tdrei\n5\tfünf\n",
              "cue,words\nrange link,bis\nnegation,nicht\ndecimal mark,(comma)\n"}) {
            Input input = Input::fromBytes("german.csv", table);
            lexicon.add(input, skipped);
        }
        QCOMPARE(read("Er wiegt drei bis fünf Pfund.", lexicon), "mass 1.5-2.5");
        QCOMPARE(read("Er wiegt 1.500 kg.", lexicon), "mass 1500");
        QCOMPARE(read("Er wiegt nicht 3 Pfund.", lexicon), "");
        QCOMPARE(skipped.count, 1);
        QVERIFY(skipped.reasons.front().contains("height"));
    }
};

QTEST_GUILESS_MAIN(TestMeasurements)
#include "tst_measurements.moc"
