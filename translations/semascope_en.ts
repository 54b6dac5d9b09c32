<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>semascope::Tr</name>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln sentence(s). --limit 0 lists all.</source>
        <translation><numerusform>These are the first %L1 of %Ln sentence. --limit 0 lists all.</numerusform><numerusform>These are the first %L1 of %Ln sentences. --limit 0 lists all.</numerusform></translation>
    </message>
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
        <source>The core has %Ln document(s). Its words: %1</source>
        <translation><numerusform>The core has %Ln document. Its words: %1</numerusform><numerusform>The core has %Ln documents. Its words: %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln keyword(s). --limit 0 lists all.</source>
        <translation><numerusform>These are the first %L1 of %Ln keyword. --limit 0 lists all.</numerusform><numerusform>These are the first %L1 of %Ln keywords. --limit 0 lists all.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The dataset “%1” has %Ln example(s).</source>
        <translation><numerusform>The dataset “%1” has %Ln example.</numerusform><numerusform>The dataset “%1” has %Ln examples.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>They are drawn from %Ln use(s) of a trigger.</source>
        <translation><numerusform>They are drawn from %Ln use of a trigger.</numerusform><numerusform>They are drawn from %Ln uses of a trigger.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn use(s) found no negative.</source>
        <translation><numerusform>%Ln drawn use found no negative.</numerusform><numerusform>%Ln drawn uses found no negative.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n of each relation are shown; “--limit 0” shows all.</source>
        <translation><numerusform>Only the first %n of each relation are shown; “--limit 0” shows all.</numerusform><numerusform>Only the first %n of each relation are shown; “--limit 0” shows all.</numerusform></translation>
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
        <source>A fluency model has at most %n round(s).</source>
        <translation><numerusform>A fluency model has at most %n round.</numerusform><numerusform>A fluency model has at most %n rounds.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The model was made from %Ln token(s).</source>
        <translation><numerusform>The model was made from %Ln token.</numerusform><numerusform>The model was made from %Ln tokens.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The host asks you to wait %n minute(s).</source>
        <translation><numerusform>The host asks you to wait %n minute.</numerusform><numerusform>The host asks you to wait %n minutes.</numerusform></translation>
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
        <source>%Ln judgement(s)</source>
        <translation><numerusform>%Ln judgement</numerusform><numerusform>%Ln judgements</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation><numerusform>%Ln item</numerusform><numerusform>%Ln items</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotator(s)</source>
        <translation><numerusform>%Ln annotator</numerusform><numerusform>%Ln annotators</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>with %Ln different label(s)</source>
        <translation><numerusform>with %Ln different label</numerusform><numerusform>with %Ln different labels</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>From %Ln file(s): %L1 new, %L2 changed by their authors, %L3 known already.</source>
        <comment>labels</comment>
        <translation><numerusform>From %Ln file: %L1 new, %L2 changed by their authors, %L3 known already.</numerusform><numerusform>From %Ln files: %L1 new, %L2 changed by their authors, %L3 known already.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation><numerusform>%Ln label</numerusform><numerusform>%Ln labels</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>[%1] %2 (%3, %Ln item(s))</source>
        <translation><numerusform>[%1] %2 (%3, %Ln item)</numerusform><numerusform>[%1] %2 (%3, %Ln items)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln group(s) with no item judged.</source>
        <translation><numerusform>It leaves out %Ln group with no item judged.</numerusform><numerusform>It leaves out %Ln groups with no item judged.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>(%Ln other(s))</source>
        <translation><numerusform>(%Ln other)</numerusform><numerusform>(%Ln others)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Answering %Ln query(s)</source>
        <translation><numerusform>Answering %Ln query</numerusform><numerusform>Answering %Ln queries</numerusform></translation>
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
        <source>In “%1”, %Ln document(s) repeat a text of an earlier shard. As in one run, all were kept.</source>
        <translation><numerusform>In “%1”, %Ln document repeat a text of an earlier shard. As in one run, all were kept.</numerusform><numerusform>In “%1”, %Ln documents repeat a text of an earlier shard. As in one run, all were kept.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Copies of “%1” disagree on the metadata of %Ln document(s). One copy&apos;s values were kept.</source>
        <translation><numerusform>Copies of “%1” disagree on the metadata of %Ln document. One copy&apos;s values were kept.</numerusform><numerusform>Copies of “%1” disagree on the metadata of %Ln documents. One copy&apos;s values were kept.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Against the gold labels of %Ln item(s).</source>
        <translation><numerusform>Against the gold labels of %Ln item.</numerusform><numerusform>Against the gold labels of %Ln items.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the mean of half the annotators, held out, on %Ln item(s).</source>
        <translation><numerusform>Without gold: against the mean of half the annotators, held out, on %Ln item.</numerusform><numerusform>Without gold: against the mean of half the annotators, held out, on %Ln items.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the majority of half the annotators, held out, on %Ln item(s).</source>
        <translation><numerusform>Without gold: against the majority of half the annotators, held out, on %Ln item.</numerusform><numerusform>Without gold: against the majority of half the annotators, held out, on %Ln items.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>ready, %Ln sentence(s) left out</source>
        <translation><numerusform>ready, %Ln sentence left out</numerusform><numerusform>ready, %Ln sentences left out</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A positive can have from 1 to %n negative(s).</source>
        <translation><numerusform>A positive can have from 1 to %n negative.</numerusform><numerusform>A positive can have from 1 to %n negatives.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %Ln example(s) at most.</source>
        <translation><numerusform>A dataset can have %Ln example at most.</numerusform><numerusform>A dataset can have %Ln examples at most.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %n trigger(s) at most.</source>
        <translation><numerusform>A dataset can have %n trigger at most.</numerusform><numerusform>A dataset can have %n triggers at most.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The trees have more than %n kind(s) of relation.</source>
        <translation><numerusform>The trees have more than %n kind of relation.</numerusform><numerusform>The trees have more than %n kinds of relation.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n trigger(s), which will be looked for in every corpus.</source>
        <translation><numerusform>%n trigger, which will be looked for in every corpus.</numerusform><numerusform>%n triggers, which will be looked for in every corpus.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A model&apos;s word vectors can have %Ln dimension(s) at most.</source>
        <translation><numerusform>A model&apos;s word vectors can have %Ln dimension at most.</numerusform><numerusform>A model&apos;s word vectors can have %Ln dimensions at most.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A network can have %Ln unit(s) at most.</source>
        <translation><numerusform>A network can have %Ln unit at most.</numerusform><numerusform>A network can have %Ln units at most.</numerusform></translation>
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
        <source>%L1 words in %Ln document(s), against %L2 words outside them.</source>
        <translation><numerusform>%L1 words in %Ln document, against %L2 words outside them.</numerusform><numerusform>%L1 words in %Ln documents, against %L2 words outside them.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the forests of %Ln sentence pair(s), pruned at %L1.</source>
        <translation><numerusform>The rules come from the forests of %Ln sentence pair, pruned at %L1.</numerusform><numerusform>The rules come from the forests of %Ln sentence pairs, pruned at %L1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the corpus&apos;s own trees of %Ln sentence pair(s).</source>
        <translation><numerusform>The rules come from the corpus&apos;s own trees of %Ln sentence pair.</numerusform><numerusform>The rules come from the corpus&apos;s own trees of %Ln sentence pairs.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln later pair(s) went unused.</source>
        <translation><numerusform>%Ln later pair went unused.</numerusform><numerusform>%Ln later pairs went unused.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) with a source of more than %1 words.</source>
        <translation><numerusform>Left out: %Ln pair with a source of more than %1 words.</numerusform><numerusform>Left out: %Ln pairs with a source of more than %1 words.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) without links or marked wrong.</source>
        <translation><numerusform>Left out: %Ln pair without links or marked wrong.</numerusform><numerusform>Left out: %Ln pairs without links or marked wrong.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln rule(s) with a count below %L1.</source>
        <translation><numerusform>Left out: %Ln rule with a count below %L1.</numerusform><numerusform>Left out: %Ln rules with a count below %L1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln phrase(s) whose smallest rule has more than %1 words and variables.</source>
        <translation><numerusform>Left out: %Ln phrase whose smallest rule has more than %1 words and variables.</numerusform><numerusform>Left out: %Ln phrases whose smallest rule has more than %1 words and variables.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Cut short: the rules of %Ln phrase(s), after %L1 each.</source>
        <translation><numerusform>Cut short: the rules of %Ln phrase, after %L1 each.</numerusform><numerusform>Cut short: the rules of %Ln phrases, after %L1 each.</numerusform></translation>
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
        <source>Copied %Ln row(s) as LaTeX.</source>
        <translation><numerusform>Copied %Ln row as LaTeX.</numerusform><numerusform>Copied %Ln rows as LaTeX.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln example(s).</source>
        <translation><numerusform>Copied %Ln example.</numerusform><numerusform>Copied %Ln examples.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The label filter hides %Ln item(s).</source>
        <translation><numerusform>The label filter hides %Ln item.</numerusform><numerusform>The label filter hides %Ln items.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>said %Ln time(s)</source>
        <translation><numerusform>said %Ln time</numerusform><numerusform>said %Ln times</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation><numerusform>%Ln sentence</numerusform><numerusform>%Ln sentences</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Built “%1”, with %Ln word(s).</source>
        <translation><numerusform>Built “%1”, with %Ln word.</numerusform><numerusform>Built “%1”, with %Ln words.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It is among the first %L1 answers of %Ln query(s).</source>
        <translation><numerusform>It is among the first %L1 answers of %Ln query.</numerusform><numerusform>It is among the first %L1 answers of %Ln queries.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>k = %1, %Ln word(s) searched: %2, against %3 by chance</source>
        <translation><numerusform>k = %1, %Ln word searched: %2, against %3 by chance</numerusform><numerusform>k = %1, %Ln words searched: %2, against %3 by chance</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) from %L1 uses. Uses left out for want of a negative: %L2.</source>
        <translation><numerusform>%Ln example from %L1 uses. Uses left out for want of a negative: %L2.</numerusform><numerusform>%Ln examples from %L1 uses. Uses left out for want of a negative: %L2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation><numerusform>%Ln example</numerusform><numerusform>%Ln examples</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation><numerusform>%Ln document</numerusform><numerusform>%Ln documents</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation><numerusform>%Ln measurement</numerusform><numerusform>%Ln measurements</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It rests on %Ln measured word(s). Mark one wrong to leave it out.</source>
        <translation><numerusform>It rests on %Ln measured word. Mark one wrong to leave it out.</numerusform><numerusform>It rests on %Ln measured words. Mark one wrong to leave it out.</numerusform></translation>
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
        <source>%Ln mention(s).</source>
        <translation><numerusform>%Ln mention.</numerusform><numerusform>%Ln mentions.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation><numerusform>%Ln term below</numerusform><numerusform>%Ln terms below</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The %1 most topical of %Ln sentence(s).</source>
        <translation><numerusform>The %1 most topical of %Ln sentence.</numerusform><numerusform>The %1 most topical of %Ln sentences.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s), and then the sentence pair</source>
        <translation><numerusform>%Ln link, and then the sentence pair</numerusform><numerusform>%Ln links, and then the sentence pair</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation><numerusform>%Ln time</numerusform><numerusform>%Ln times</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln document(s)</source>
        <translation><numerusform>%1 in %Ln document</numerusform><numerusform>%1 in %Ln documents</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) in these texts</source>
        <translation><numerusform>%Ln sentence in these texts</numerusform><numerusform>%Ln sentences in these texts</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s). Click a heading to sort.</source>
        <translation><numerusform>%Ln word. Click a heading to sort.</numerusform><numerusform>%Ln words. Click a heading to sort.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The model accepts a pair whose margin is above 0; the %Ln unseen pair(s) that it likes best come last.</source>
        <translation><numerusform>The model accepts a pair whose margin is above 0; the %Ln unseen pair that it likes best come last.</numerusform><numerusform>The model accepts a pair whose margin is above 0; the %Ln unseen pairs that it likes best come last.</numerusform></translation>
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
    <name>semascope::fluency::RoundsPage</name>
    <message numerus="yes">
        <source>It was tested on %L1 held-out tokens in %Ln passage(s), which the 95% interval resamples.</source>
        <translation><numerusform>It was tested on %L1 held-out tokens in %Ln passage, which the 95% interval resamples.</numerusform><numerusform>It was tested on %L1 held-out tokens in %Ln passages, which the 95% interval resamples.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::fluency::SentencesPage</name>
    <message numerus="yes">
        <source>%Ln sentence(s). The stronger a word&apos;s shade, the more it surprises.</source>
        <translation><numerusform>%Ln sentence. The stronger a word&apos;s shade, the more it surprises.</numerusform><numerusform>%Ln sentences. The stronger a word&apos;s shade, the more it surprises.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The analyses leave out %Ln sentence(s), %1% of the tokens.</source>
        <translation><numerusform>The analyses leave out %Ln sentence, %1% of the tokens.</numerusform><numerusform>The analyses leave out %Ln sentences, %1% of the tokens.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 copies in %Ln document(s)</source>
        <translation><numerusform>%L1 copies in %Ln document</numerusform><numerusform>%L1 copies in %Ln documents</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::AgreementPage</name>
    <message numerus="yes">
        <source>%Ln item(s) with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</source>
        <translation><numerusform>%Ln item with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</numerusform><numerusform>%Ln items with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::AllLabelsPage</name>
    <message numerus="yes">
        <source>%Ln label(s) with “%1”.</source>
        <translation><numerusform>%Ln label with “%1”.</numerusform><numerusform>%Ln labels with “%1”.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) whose item is gone. They are kept, and apply again if it comes back.</source>
        <translation><numerusform>%Ln label whose item is gone. They are kept, and apply again if it comes back.</numerusform><numerusform>%Ln labels whose item is gone. They are kept, and apply again if it comes back.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s), the newest first.</source>
        <translation><numerusform>%Ln label, the newest first.</numerusform><numerusform>%Ln labels, the newest first.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln Whose Item Is &amp;Gone</source>
        <translation><numerusform>Show %Ln Whose Item Is &amp;Gone</numerusform><numerusform>Show %Ln Whose Item Is &amp;Gone</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Conflict(s)</source>
        <translation><numerusform>Show %Ln &amp;Conflict</numerusform><numerusform>Show %Ln &amp;Conflicts</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnnotatorsPage</name>
    <message numerus="yes">
        <source>Leave Out the %Ln &amp;Near Random</source>
        <translation><numerusform>Leave Out the %Ln &amp;Near Random</numerusform><numerusform>Leave Out the %Ln &amp;Near Random</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>of %Ln compared</source>
        <translation><numerusform>of %Ln compared</numerusform><numerusform>of %Ln compared</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::CrowdCurvePage</name>
    <message numerus="yes">
        <source>%1: errors with %Ln annotator(s)</source>
        <translation><numerusform>%1: errors with %Ln annotator</numerusform><numerusform>%1: errors with %Ln annotators</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::DisputesPage</name>
    <message numerus="yes">
        <source>%Ln disputed item(s), the least certain first; %L1 still open. A number key settles one and moves on.</source>
        <translation><numerusform>%Ln disputed item, the least certain first; %L1 still open. A number key settles one and moves on.</numerusform><numerusform>%Ln disputed items, the least certain first; %L1 still open. A number key settles one and moves on.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::ExchangePage</name>
    <message numerus="yes">
        <source>%Ln conflict(s), %L1 still open. Press Enter on one to settle it.</source>
        <translation><numerusform>%Ln conflict, %L1 still open. Press Enter on one to settle it.</numerusform><numerusform>%Ln conflicts, %L1 still open. Press Enter on one to settle it.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsView</name>
    <message numerus="yes">
        <source>Left out: %Ln annotator(s).</source>
        <translation><numerusform>Left out: %Ln annotator.</numerusform><numerusform>Left out: %Ln annotators.</numerusform></translation>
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
        <translation><numerusform>It is also near %Ln other query.</numerusform><numerusform>It is also near %Ln other queries.</numerusform></translation>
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
    <name>semascope::presupposition::ContextNotes</name>
    <message numerus="yes">
        <source>None was found in this sentence or the %n before it.</source>
        <translation><numerusform>None was found in this sentence or the %n before it.</numerusform><numerusform>None was found in this sentence or the %n before it.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n sentence(s) back (%2)</source>
        <translation><numerusform>%1, %n sentence back (%2)</numerusform><numerusform>%1, %n sentences back (%2)</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextsPage</name>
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
    <name>semascope::presupposition::CouldStandPage</name>
    <message numerus="yes">
        <source>You accept %L1 of the %Ln marked.</source>
        <translation><numerusform>You accept %L1 of the %Ln marked.</numerusform><numerusform>You accept %L1 of the %Ln marked.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CuesPage</name>
    <message numerus="yes">
        <source>Your cues and the %1 strongest phrases, on %Ln example(s).</source>
        <translation><numerusform>Your cues and the %1 strongest phrases, on %Ln example.</numerusform><numerusform>Your cues and the %1 strongest phrases, on %Ln examples.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::QuizPage</name>
    <message numerus="yes">
        <source>Did occur: you are right on %1 and the model on %2 of %Ln passage(s). %3</source>
        <translation><numerusform>Did occur: you are right on %1 and the model on %2 of %Ln passage. %3</numerusform><numerusform>Did occur: you are right on %1 and the model on %2 of %Ln passages. %3</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Others guessed as you did in %1 of %Ln case(s).</source>
        <translation><numerusform>Others guessed as you did in %1 of %Ln case.</numerusform><numerusform>Others guessed as you did in %1 of %Ln cases.</numerusform></translation>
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
    <name>semascope::quantities::EstimatePage</name>
    <message numerus="yes">
        <source>The estimate rests on %Ln word(s) like it, above all %1; the middle half of it is %2.</source>
        <translation><numerusform>The estimate rests on %Ln word like it, above all %1; the middle half of it is %2.</numerusform><numerusform>The estimate rests on %Ln words like it, above all %1; the middle half of it is %2.</numerusform></translation>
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
    <name>semascope::review::SampleTab</name>
    <message numerus="yes">
        <source>%1 · %Ln labelled</source>
        <translation><numerusform>%1 · %Ln labelled</numerusform><numerusform>%1 · %Ln labelled</numerusform></translation>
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
<context>
    <name>semascope::topicality::KeywordsPage</name>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation><numerusform>%Ln word.</numerusform><numerusform>%Ln words.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Each is in at least %n document(s).</source>
        <translation><numerusform>Each is in at least %n document.</numerusform><numerusform>Each is in at least %n documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 in %Ln document(s) of the collection</source>
        <translation><numerusform>%L1 in %Ln document of the collection</numerusform><numerusform>%L1 in %Ln documents of the collection</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::topicality::PlantedCorePage</name>
    <message numerus="yes">
        <source>In each of %1 trials, %L2 of %Ln document(s) were planted. Precision is their share of the first %L2.</source>
        <translation><numerusform>In each of %1 trials, %L2 of %Ln document were planted. Precision is their share of the first %L2.</numerusform><numerusform>In each of %1 trials, %L2 of %Ln documents were planted. Precision is their share of the first %L2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) in the first trial</source>
        <translation><numerusform>%Ln mistake in the first trial</numerusform><numerusform>%Ln mistakes in the first trial</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicCorePage</name>
    <message numerus="yes">
        <source>The core has %L1 of %Ln document(s).</source>
        <translation><numerusform>The core has %L1 of %Ln document.</numerusform><numerusform>The core has %L1 of %Ln documents.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln document(s). Choose it beside the search box.</source>
        <translation><numerusform>“%1” has %Ln document. Choose it beside the search box.</numerusform><numerusform>“%1” has %Ln documents. Choose it beside the search box.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLinesPage</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation><numerusform>%Ln hit</numerusform><numerusform>%Ln hits</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation><numerusform>%Ln sentence pair</numerusform><numerusform>%Ln sentence pairs</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 fits %Ln phrase(s). A ◆ marks those that are not in the best parse.</source>
        <translation><numerusform>%1 fits %Ln phrase. A ◆ marks those that are not in the best parse.</numerusform><numerusform>%1 fits %Ln phrases. A ◆ marks those that are not in the best parse.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::translation::RulesPage</name>
    <message numerus="yes">
        <source>%Ln rule(s), of which the best parses alone would miss %L1 (◆).</source>
        <translation><numerusform>%Ln rule, of which the best parses alone would miss %L1 (◆).</numerusform><numerusform>%Ln rules, of which the best parses alone would miss %L1 (◆).</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The rule, and then its %Ln phrase(s)</source>
        <translation><numerusform>The rule, and then its %Ln phrase</numerusform><numerusform>The rule, and then its %Ln phrases</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation><numerusform>%Ln sentence pair</numerusform><numerusform>%Ln sentence pairs</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::translation::WordPairsPage</name>
    <message numerus="yes">
        <source>%Ln word pair(s), commonest first</source>
        <translation><numerusform>%Ln word pair, commonest first</numerusform><numerusform>%Ln word pairs, commonest first</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The pair, and then its %Ln link(s)</source>
        <translation><numerusform>The pair, and then its %Ln link</numerusform><numerusform>The pair, and then its %Ln links</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Added “%1”, with %Ln pair(s). Choose it as the pairs of a new mapping.</source>
        <translation><numerusform>Added “%1”, with %Ln pair. Choose it as the pairs of a new mapping.</numerusform><numerusform>Added “%1”, with %Ln pairs. Choose it as the pairs of a new mapping.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::word::NeighboursCard</name>
    <message numerus="yes">
        <source>%Ln sentence(s) with both words</source>
        <translation><numerusform>%Ln sentence with both words</numerusform><numerusform>%Ln sentences with both words</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::word::PreferenceDialog</name>
    <message numerus="yes">
        <source>In use: “%1”, with %Ln classifier(s). %2.</source>
        <translation><numerusform>In use: “%1”, with %Ln classifier. %2.</numerusform><numerusform>In use: “%1”, with %Ln classifiers. %2.</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::word::QuantitiesCard</name>
    <message numerus="yes">
        <source>%n more dimension(s)</source>
        <translation><numerusform>%n more dimension</numerusform><numerusform>%n more dimensions</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::word::SketchCard</name>
    <message numerus="yes">
        <source>Show all %Ln word(s), with their scores</source>
        <translation><numerusform>Show all %Ln word, with their scores</numerusform><numerusform>Show all %Ln words, with their scores</numerusform></translation>
    </message>
</context>
<context>
    <name>semascope::word::TriggersCard</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation><numerusform>%Ln more</numerusform><numerusform>%Ln more</numerusform></translation>
    </message>
</context>
</TS>
