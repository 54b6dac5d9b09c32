<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>semascope::Tr</name>
    <message numerus="yes">
        <source>There are no test pairs (see --test), so the queries are the first %Ln source row(s) not trained on.</source>
        <translation><numerusform>There are no test pairs (see --test), so the queries are the first %Ln source row not trained on.</numerusform><numerusform>There are no test pairs (see --test), so the queries are the first %Ln source rows not trained on.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1: the filters leave out %n observation(s).</source>
        <translation><numerusform>%1: the filters leave out %n observation.</numerusform><numerusform>%1: the filters leave out %n observations.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation><numerusform>Left out for lack of a value: %Ln document.</numerusform><numerusform>Left out for lack of a value: %Ln documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree skipped.</source>
        <translation><numerusform>%Ln sentence without a complete tree skipped.</numerusform><numerusform>%Ln sentences without a complete tree skipped.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n s left</source>
        <translation><numerusform>%n s left</numerusform><numerusform>%n s left</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n min left</source>
        <translation><numerusform>%n min left</numerusform><numerusform>%n min left</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Read as %1. These are the first %n document(s).</source>
        <translation><numerusform>Read as %1. These are the first %n document.</numerusform><numerusform>Read as %1. These are the first %n documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Read as %1: %n document(s).</source>
        <translation><numerusform>Read as %1: %n document.</numerusform><numerusform>Read as %1: %n documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sentence(s).</source>
        <translation><numerusform>Wrote %Ln sentence.</numerusform><numerusform>Wrote %Ln sentences.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Parsing has not reached %Ln of them yet.</source>
        <translation><numerusform>Parsing has not reached %Ln of them yet.</numerusform><numerusform>Parsing has not reached %Ln of them yet.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Matched %L1 of %Ln document(s).</source>
        <translation><numerusform>Matched %L1 of %Ln document.</numerusform><numerusform>Matched %L1 of %Ln documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln row(s) of the table unused.</source>
        <translation><numerusform>Left %Ln row of the table unused.</numerusform><numerusform>Left %Ln rows of the table unused.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>This replaces %Ln existing value(s).</source>
        <translation><numerusform>This replaces %Ln existing value.</numerusform><numerusform>This replaces %Ln existing values.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped, among them:</source>
        <translation><numerusform>%Ln item skipped, among them:</numerusform><numerusform>%Ln items skipped, among them:</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped:</source>
        <translation><numerusform>%Ln item skipped:</numerusform><numerusform>%Ln items skipped:</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Answering %Ln query(s)</source>
        <translation><numerusform>Answering %Ln query</numerusform><numerusform>Answering %Ln querys</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>On a third example of each of %Ln training label(s), P@1 is %L1% with the correction and %L2% without it.</source>
        <translation><numerusform>On a third example of each of %Ln training label, P@1 is %L1% with the correction and %L2% without it.</numerusform><numerusform>On a third example of each of %Ln training labels, P@1 is %L1% with the correction and %L2% without it.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Trying %n setting(s) on validation pairs</source>
        <translation><numerusform>Trying %n setting on validation pairs</numerusform><numerusform>Trying %n settings on validation pairs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 It was the best of %n map(s) on held-out training pairs, with P@1 %L2%.</source>
        <translation><numerusform>%1 It was the best of %n map on held-out training pairs, with P@1 %L2%.</numerusform><numerusform>%1 It was the best of %n maps on held-out training pairs, with P@1 %L2%.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n negative(s)</source>
        <translation><numerusform>%n negative</numerusform><numerusform>%n negatives</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n epoch(s)</source>
        <translation><numerusform>%n epoch</numerusform><numerusform>%n epochs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation><numerusform>%n neighbour</numerusform><numerusform>%n neighbours</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln training pair(s)</source>
        <translation><numerusform>%Ln training pair</numerusform><numerusform>%Ln training pairs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln test pair(s)</source>
        <translation><numerusform>%Ln test pair</numerusform><numerusform>%Ln test pairs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to train or test a mapping on.</source>
        <translation><numerusform>%Ln pair to train or test a mapping on.</numerusform><numerusform>%Ln pairs to train or test a mapping on.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Indexing %Ln vector(s)</source>
        <translation><numerusform>Indexing %Ln vector</numerusform><numerusform>Indexing %Ln vectors</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>One document gives %L1 of the %Ln observation(s): “%2” in %3.</source>
        <translation><numerusform>One document gives %L1 of the %Ln observation: “%2” in %3.</numerusform><numerusform>One document gives %L1 of the %Ln observations: “%2” in %3.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) have %2 or more observations.</source>
        <translation><numerusform>%L1 of %Ln row have %2 or more observations.</numerusform><numerusform>%L1 of %Ln rows have %2 or more observations.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>There can be at most %n context(s).</source>
        <translation><numerusform>There can be at most %n context.</numerusform><numerusform>There can be at most %n contexts.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for reading measurements. They apply to corpora that are added or analysed again from now on.</source>
        <translation><numerusform>%n row for reading measurements. They apply to corpora that are added or analysed again from now on.</numerusform><numerusform>%n rows for reading measurements. They apply to corpora that are added or analysed again from now on.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A sentence has more than %n word(s), and cannot be parsed.</source>
        <translation><numerusform>A sentence has more than %n word, and cannot be parsed.</numerusform><numerusform>A sentence has more than %n words, and cannot be parsed.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Training needs at least %n sentence(s) with trees.</source>
        <translation><numerusform>Training needs at least %n sentence with trees.</numerusform><numerusform>Training needs at least %n sentences with trees.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different relation(s).</source>
        <translation><numerusform>The treebank has more than %n different relation.</numerusform><numerusform>The treebank has more than %n different relations.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different UPOS tag(s).</source>
        <translation><numerusform>The treebank has more than %n different UPOS tag.</numerusform><numerusform>The treebank has more than %n different UPOS tags.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>WordNet, with %Ln synset(s) and their definitions: “%1”.</source>
        <translation><numerusform>WordNet, with %Ln synset and their definitions: “%1”.</numerusform><numerusform>WordNet, with %Ln synsets and their definitions: “%1”.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Poincaré vectors in %n dimension(s). Broader terms lie nearer to the origin: “%1”.</source>
        <translation><numerusform>Poincaré vectors in %n dimension. Broader terms lie nearer to the origin: “%1”.</numerusform><numerusform>Poincaré vectors in %n dimensions. Broader terms lie nearer to the origin: “%1”.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s) here, not %L1.</source>
        <translation><numerusform>There should be %n number here, not %L1.</numerusform><numerusform>There should be %n numbers here, not %L1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Read as %1, with %n dimension(s).</source>
        <translation><numerusform>Read as %1, with %n dimension.</numerusform><numerusform>Read as %1, with %n dimensions.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Too few words occur %n time(s) or more. Lower the least count, or use more text.</source>
        <translation><numerusform>Too few words occur %n time or more. Lower the least count, or use more text.</numerusform><numerusform>Too few words occur %n times or more. Lower the least count, or use more text.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Reducing to %n dimension(s)</source>
        <translation><numerusform>Reducing to %n dimension</numerusform><numerusform>Reducing to %n dimensions</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It is among the first %L1 answers of %Ln query(s).</source>
        <translation><numerusform>It is among the first %L1 answers of %Ln query.</numerusform><numerusform>It is among the first %L1 answers of %Ln querys.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>k = %1, %Ln word(s) searched: %2, against %3 by chance</source>
        <translation><numerusform>k = %1, %Ln word searched: %2, against %3 by chance</numerusform><numerusform>k = %1, %Ln words searched: %2, against %3 by chance</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln observation(s)</source>
        <translation><numerusform>%Ln observation</numerusform><numerusform>%Ln observations</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The ends of the axis also hold %Ln value(s) beyond it.</source>
        <translation><numerusform>The ends of the axis also hold %Ln value beyond it.</numerusform><numerusform>The ends of the axis also hold %Ln values beyond it.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln document(s)</source>
        <translation><numerusform>%1 from %Ln document</numerusform><numerusform>%1 from %Ln documents</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation><numerusform>%Ln sentence</numerusform><numerusform>%Ln sentences</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation><numerusform>%Ln document</numerusform><numerusform>%Ln documents</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s).</source>
        <translation><numerusform>%Ln mention.</numerusform><numerusform>%Ln mentions.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation><numerusform>%Ln term below</numerusform><numerusform>%Ln terms below</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::concordance::CollocatesPage</name>
    <message numerus="yes">
        <source>%Ln collocate(s)</source>
        <translation><numerusform>%Ln collocate</numerusform><numerusform>%Ln collocates</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::concordance::DispersionPage</name>
    <message numerus="yes">
        <source>In %L1 of %Ln document(s). Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</source>
        <translation><numerusform>In %L1 of %Ln document. Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</numerusform><numerusform>In %L1 of %Ln documents. Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::concordance::FrequencyPage</name>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation><numerusform>%Ln value</numerusform><numerusform>%Ln values</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ResultPage</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation><numerusform>%Ln hit</numerusform><numerusform>%Ln hits</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation><numerusform>%Ln document</numerusform><numerusform>%Ln documents</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::concordance::TrendPage</name>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation><numerusform>Left out for lack of a value: %Ln document.</numerusform><numerusform>Left out for lack of a value: %Ln documents.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentsView</name>
    <message numerus="yes">
        <source>%Ln document(s), with %L1 tokens.</source>
        <translation><numerusform>%Ln document, with %L1 tokens.</numerusform><numerusform>%Ln documents, with %L1 tokens.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens.</source>
        <translation><numerusform>%L1 of %Ln document, with %L2 tokens.</numerusform><numerusform>%L1 of %Ln documents, with %L2 tokens.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) in %1. It begins:</source>
        <translation><numerusform>%Ln token in %1. It begins:</numerusform><numerusform>%Ln tokens in %1. It begins:</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln metadata value(s)</source>
        <translation><numerusform>Change %Ln metadata value</numerusform><numerusform>Change %Ln metadata values</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::documents::SubcorpusDialog</name>
    <message numerus="yes">
        <source>The first %n document(s)</source>
        <translation><numerusform>The first %n document</numerusform><numerusform>The first %n documents</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens</source>
        <translation><numerusform>%L1 of %Ln document, with %L2 tokens</numerusform><numerusform>%L1 of %Ln documents, with %L2 tokens</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::HubsPage</name>
    <message numerus="yes">
        <source>Skewness %1, Robin Hood index %2. %Ln hub(s), first for %3 of the queries. Rank correlation with distance %L4.</source>
        <translation><numerusform>Skewness %1, Robin Hood index %2. %Ln hub, first for %3 of the queries. Rank correlation with distance %L4.</numerusform><numerusform>Skewness %1, Robin Hood index %2. %Ln hubs, first for %3 of the queries. Rank correlation with distance %L4.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation><numerusform>%Ln word</numerusform><numerusform>%Ln words</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>In %Ln list(s) of the mapping</source>
        <translation><numerusform>In %Ln list of the mapping</numerusform><numerusform>In %Ln lists of the mapping</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MappingView</name>
    <message numerus="yes">
        <source>“%1” has nothing of that name among its %Ln item(s).</source>
        <translation><numerusform>“%1” has nothing of that name among its %Ln item.</numerusform><numerusform>“%1” has nothing of that name among its %Ln items.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) searched</source>
        <translation><numerusform>%Ln word searched</numerusform><numerusform>%Ln words searched</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item(s), %5</source>
        <translation><numerusform>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item, %5</numerusform><numerusform>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test items, %5</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>pollution %1 on %Ln item(s) without test pairs, %2</source>
        <translation><numerusform>pollution %1 on %Ln item without test pairs, %2</numerusform><numerusform>pollution %1 on %Ln items without test pairs, %2</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NeighboursPage</name>
    <message numerus="yes">
        <source>It is also near %Ln other query(s).</source>
        <translation><numerusform>It is also near %Ln other query.</numerusform><numerusform>It is also near %Ln other querys.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NewMappingDialog</name>
    <message numerus="yes">
        <source>%1 %Ln row(s) could not be used, such as: %2</source>
        <translation><numerusform>%1 %Ln row could not be used, such as: %2</numerusform><numerusform>%1 %Ln rows could not be used, such as: %2</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::PollutionPage</name>
    <message numerus="yes">
        <source>Polluted among %Ln word(s)</source>
        <translation><numerusform>Polluted among %Ln word</numerusform><numerusform>Polluted among %Ln words</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::mapping::WordVectorsDialog</name>
    <message numerus="yes">
        <source>Built “%1”, with %Ln word(s).</source>
        <translation><numerusform>Built “%1”, with %Ln word.</numerusform><numerusform>Built “%1”, with %Ln words.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PresuppositionView</name>
    <message numerus="yes">
        <source>%Ln use(s)</source>
        <translation><numerusform>%Ln use</numerusform><numerusform>%Ln uses</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation><numerusform>%Ln document</numerusform><numerusform>%Ln documents</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ClockFace</name>
    <message numerus="yes">
        <source>%1, %2: %Ln observation(s)</source>
        <translation><numerusform>%1, %2: %Ln observation</numerusform><numerusform>%1, %2: %Ln observations</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::quantities::DistributionPage</name>
    <message numerus="yes">
        <source>The picture has no room for the last %n distribution(s).</source>
        <translation><numerusform>The picture has no room for the last %n distribution.</numerusform><numerusform>The picture has no room for the last %n distributions.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out by the filters (young, parts, amounts, compounds)</source>
        <translation><numerusform>%Ln left out by the filters (young, parts, amounts, compounds)</numerusform><numerusform>%Ln left out by the filters (young, parts, amounts, compounds)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out as marked wrong</source>
        <translation><numerusform>%Ln left out as marked wrong</numerusform><numerusform>%Ln left out as marked wrong</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityPage</name>
    <message numerus="yes">
        <source>%Ln row(s) skipped, such as: %1</source>
        <translation><numerusform>%Ln row skipped, such as: %1</numerusform><numerusform>%Ln rows skipped, such as: %1</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::quantities::WordListPage</name>
    <message numerus="yes">
        <source>%Ln word(s) with a %1.</source>
        <translation><numerusform>%Ln word with a %1.</numerusform><numerusform>%Ln words with a %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>What else measures about %1? %Ln noun(s).</source>
        <translation><numerusform>What else measures about %1? %Ln noun.</numerusform><numerusform>What else measures about %1? %Ln nouns.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln phrase(s) that end in it, from least to greatest.</source>
        <translation><numerusform>“%1” and %Ln phrase that end in it, from least to greatest.</numerusform><numerusform>“%1” and %Ln phrases that end in it, from least to greatest.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The %n best attested are drawn.</source>
        <translation><numerusform>The %n best attested are drawn.</numerusform><numerusform>The %n best attested are drawn.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Of a table, at most the %Ln best attested are read.</source>
        <translation><numerusform>Of a table, at most the %Ln best attested are read.</numerusform><numerusform>Of a table, at most the %Ln best attested are read.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s).</source>
        <translation><numerusform>Saved %Ln row.</numerusform><numerusform>Saved %Ln rows.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TrainParserDialog</name>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation><numerusform>%Ln sentence</numerusform><numerusform>%Ln sentences</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation><numerusform>%Ln word.</numerusform><numerusform>%Ln words.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree will be skipped.</source>
        <translation><numerusform>%Ln sentence without a complete tree will be skipped.</numerusform><numerusform>%Ln sentences without a complete tree will be skipped.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Training takes about %Ln minute(s). It runs in the background and can be cancelled.</source>
        <translation><numerusform>Training takes about %Ln minute. It runs in the background and can be cancelled.</numerusform><numerusform>Training takes about %Ln minutes. It runs in the background and can be cancelled.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::DiskWidget</name>
    <message numerus="yes">
        <source>%L1 of %Ln term(s)</source>
        <translation><numerusform>%L1 of %Ln term</numerusform><numerusform>%L1 of %Ln terms</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation><numerusform>%Ln term below</numerusform><numerusform>%Ln terms below</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyEditor</name>
    <message numerus="yes">
        <source>Accept %Ln edge(s)</source>
        <translation><numerusform>Accept %Ln edge</numerusform><numerusform>Accept %Ln edges</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln edge(s)</source>
        <translation><numerusform>Reject %Ln edge</numerusform><numerusform>Reject %Ln edges</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln edge(s) to the model</source>
        <translation><numerusform>Leave %Ln edge to the model</numerusform><numerusform>Leave %Ln edges to the model</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyLists</name>
    <message numerus="yes">
        <source>%Ln edge(s) to look at</source>
        <translation><numerusform>%Ln edge to look at</numerusform><numerusform>%Ln edges to look at</numerusform></translation>
    </message>
</context>
</TS>
