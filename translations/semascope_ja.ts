<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>semascope::AddDataDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Add Data</source>
        <translation>データの追加</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>種類(&amp;K):</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>ライセンス(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a file, or a folder to make one resource of all its files. Compressed files and archives need no unpacking. Nothing is stored until you press Add.</source>
        <translation>ファイルを選ぶか、フォルダーを選んで中の全ファイルを一つのリソースにします。圧縮ファイルやアーカイブの展開は不要です。「追加」を押すまで何も保存されません。</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>ファイルを選択(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose F&amp;older…</source>
        <translation>フォルダーを選択(&amp;O)…</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>ファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Parser</source>
        <translation>解析器</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Do not parse yet</source>
        <translation>まだ解析しない</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”.</source>
        <translation>ワークスペースにはすでに「%1」があります。</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceDelegate</name>
    <message>
        <source>This item is not in the workspace now. Its labels are kept.</source>
        <translation>この項目は現在ワークスペースにありません。ラベルは保持されます。</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceModel</name>
    <message>
        <source>Marked right</source>
        <translation>正しいと判定済み</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>誤りと判定済み</translation>
    </message>
</context>
<context>
    <name>semascope::EvidencePanel</name>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Note on this item</source>
        <translation>この項目のメモ</translation>
    </message>
    <message>
        <source>Get the Text…</source>
        <translation>テキストを入手…</translation>
    </message>
    <message>
        <source>Mark &amp;Right</source>
        <translation>正しいと判定(&amp;R)</translation>
    </message>
    <message>
        <source>R</source>
        <comment>Mark Right</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Mark &amp;Wrong</source>
        <translation>誤りと判定(&amp;W)</translation>
    </message>
    <message>
        <source>W</source>
        <comment>Mark Wrong</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Unmark</source>
        <translation>判定を取り消す(&amp;U)</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Unmark</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>メモを書く(&amp;N)</translation>
    </message>
    <message>
        <source>N</source>
        <comment>Write a Note</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Show in C&amp;ontext</source>
        <translation>文脈を表示(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as Numbered &amp;Examples</source>
        <translation>番号付き例文としてコピー(&amp;E)</translation>
    </message>
    <message>
        <source>Copy as Examples for &amp;gb4e</source>
        <translation>gb4e の例文としてコピー(&amp;G)</translation>
    </message>
    <message>
        <source>Copy as Examples for lingue&amp;x</source>
        <translation>linguex の例文としてコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Select one or more items of the evidence first.</source>
        <translation>先に根拠の項目を一つ以上選択してください。</translation>
    </message>
    <message>
        <source>Filtering by label…</source>
        <translation>ラベルで絞り込み中…</translation>
    </message>
    <message>
        <source>Choose any mark to read what lies behind it. R marks an item right and W wrong.</source>
        <translation>図や表の要素を選ぶと、その根拠を読めます。R で正しい、W で誤りと判定します。</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>判定を取り消す</translation>
    </message>
    <message>
        <source>Mark Right</source>
        <translation>正しいと判定</translation>
    </message>
    <message>
        <source>Mark Wrong</source>
        <translation>誤りと判定</translation>
    </message>
    <message>
        <source>Label as “%1”</source>
        <translation>「%1」のラベルを付ける</translation>
    </message>
    <message>
        <source>Write a Note</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>正誤</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
</context>
<context>
    <name>semascope::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Help on This &amp;View</source>
        <translation>このビューのヘルプ(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル（英語）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>ようこそページ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Semascope</source>
        <translation>Semascope について(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Semascope %1</source>
        <translation>Semascope %1</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>テキストが当然とみなしていることを探る。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. The Sources view credits the data in a workspace.</source>
        <translation>GNU General Public License バージョン 3 に基づく自由ソフトウェアです。ワークスペース内のデータのクレジットは「ソース」ビューにあります。</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated, and no native speaker has checked them.</source>
        <translation>ドイツ語、日本語、中国語の文言は言語モデルによる翻訳で、母語話者の確認は受けていません。</translation>
    </message>
    <message>
        <source>About Semascope</source>
        <translation>Semascope について</translation>
    </message>
</context>
<context>
    <name>semascope::KwicModel</name>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
</context>
<context>
    <name>semascope::KwicTable</name>
    <message>
        <source>Concordance lines</source>
        <translation>コンコーダンス行</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%2 行中 %1 行目</translation>
    </message>
</context>
<context>
    <name>semascope::LabelFilterBox</name>
    <message>
        <source>marked</source>
        <comment>before a kind of label</comment>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Filter by label</source>
        <translation>ラベルで絞り込む</translation>
    </message>
</context>
<context>
    <name>semascope::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes the next time you start Semascope.</source>
        <translation>言語は次回 Semascope を起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>semascope::Loader</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>処理は中止されました。</translation>
    </message>
</context>
<context>
    <name>semascope::MainWindow</name>
    <message>
        <source>Starter</source>
        <translation>スターター</translation>
    </message>
    <message>
        <source>%1 — Semascope</source>
        <translation>%1 — Semascope</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>ナビゲーション</translation>
    </message>
    <message>
        <source>Texts to look in</source>
        <translation>検索対象のテキスト</translation>
    </message>
    <message>
        <source>in</source>
        <comment>between a search word and a corpus</comment>
        <translation>対象</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>実行できませんでした</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 を追加中</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>A job is still running. Cancel it and quit?</source>
        <translation>実行中の処理があります。中止して終了しますか？</translation>
    </message>
</context>
<context>
    <name>semascope::MergeDialog</name>
    <message>
        <source>The merged workspace is %1.</source>
        <translation>統合したワークスペースは %1 です。</translation>
    </message>
    <message>
        <source>The workspaces have been merged</source>
        <translation>ワークスペースを統合しました</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>統合(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge Workspaces</source>
        <translation>ワークスペースの統合</translation>
    </message>
    <message>
        <source>Workspaces to merge</source>
        <translation>統合するワークスペース</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>This makes a new workspace of all the data and labels in these, which stay as they are. Corpora of one name become one corpus, with their documents in this order.</source>
        <translation>これらのデータとラベルをすべて含む新しいワークスペースを作ります。元のものは変わりません。同名のコーパスは 1 つになり、文書はこの順に並びます。</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>統合済み</translation>
    </message>
    <message>
        <source>Merging workspaces</source>
        <translation>ワークスペースを統合中</translation>
    </message>
</context>
<context>
    <name>semascope::NavigationList</name>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>コーパス</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
</context>
<context>
    <name>semascope::PassNotice</name>
    <message>
        <source>%1% of the text has been analysed so far, so these results are incomplete.</source>
        <translation>今のところテキストの %1% しか分析されていないため、結果は不完全です。</translation>
    </message>
    <message>
        <source>%1% of the text has been parsed so far, so lemmas and tags are incomplete.</source>
        <translation>今のところテキストの %1% しか解析されていないため、レンマとタグは不完全です。</translation>
    </message>
    <message>
        <source>Show What Is New</source>
        <translation>新しい結果を表示</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続行</translation>
    </message>
</context>
<context>
    <name>semascope::ResultTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>表を LaTeX としてコピー(&amp;L)</translation>
    </message>
</context>
<context>
    <name>semascope::ReviewMenu</name>
    <message>
        <source>&amp;Draw a Sample…</source>
        <translation>標本を抽出(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Label &amp;Schemes…</source>
        <translation>ラベル体系(&amp;S)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>あなたの名前(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Place…</source>
        <translation>この場所をブックマーク(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Go to a Bookmark</source>
        <translation>ブックマークへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>レポートに追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>レポートを書き出す(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Table as LaTeX</source>
        <translation>表を LaTeX としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;Figure</source>
        <translation>図(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>The Selected &amp;Evidence</source>
        <translation>選択した根拠(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;All Bookmarks</source>
        <translation>すべてのブックマーク(&amp;A)</translation>
    </message>
    <message>
        <source>The evidence for %1</source>
        <translation>%1 の根拠</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your labels are saved under your name, so that they can be told from your colleagues&apos;. It is paired with the id %1, in case two of you share a name.</source>
        <translation>共同研究者のものと区別できるよう、ラベルはあなたの名前で保存されます。同名の人がいる場合に備え、ID %1 と組にされます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type a name, or initials.</source>
        <translation>名前かイニシャルを入力してください。</translation>
    </message>
    <message>
        <source>There is no table here.</source>
        <translation>ここには表がありません。</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>表をコピー中</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3</source>
        <translation>%1: %3 件のうち最初の %2 件</translation>
    </message>
</context>
<context>
    <name>semascope::SchemeBar</name>
    <message>
        <source>Define Categories or a Scale…</source>
        <translation>カテゴリや尺度を定義…</translation>
    </message>
    <message>
        <source>Scheme that the keys label with</source>
        <translation>キーで付けるラベルの体系</translation>
    </message>
    <message>
        <source>Schemes…</source>
        <translation>体系…</translation>
    </message>
    <message>
        <source>S, a number from %L1 to %L2, Enter</source>
        <translation>S、%L1〜%L2 の数値、Enter</translation>
    </message>
    <message>
        <source>Give a Number</source>
        <translation>数値を付ける</translation>
    </message>
</context>
<context>
    <name>semascope::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search for a word</source>
        <translation>語を検索</translation>
    </message>
</context>
<context>
    <name>semascope::Session</name>
    <message>
        <source>Your changes are still being saved. Try again in a moment.</source>
        <translation>変更をまだ保存中です。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>My workspace</source>
        <translation>マイワークスペース</translation>
    </message>
    <message>
        <source>Your work is now saved in a copy: %1</source>
        <translation>作業はコピーに保存されるようになりました: %1</translation>
    </message>
    <message>
        <source>Saving a copy to work in</source>
        <translation>作業用のコピーを保存中</translation>
    </message>
    <message>
        <source>Parsing</source>
        <translation>解析中</translation>
    </message>
</context>
<context>
    <name>semascope::ShareDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not everything was shared</source>
        <translation>一部は共有されていません</translation>
    </message>
    <message>
        <source>Also the &amp;sentences that they stand in</source>
        <translation>それらを含む文も(&amp;S)</translation>
    </message>
    <message>
        <source>Share Results Without Text</source>
        <translation>テキストなしで結果を共有</translation>
    </message>
    <message>
        <source>Only the &amp;values and terms, as written</source>
        <translation>値と語だけ（原文の表記のまま）(&amp;V)</translation>
    </message>
    <message>
        <source>This saves a workspace with the measurements and is-a pairs of your corpora, the titles and short metadata of their documents, your vectors and models, and your labels and notes. Of the text it keeps:</source>
        <translation>コーパスの測定値と上位下位ペア、文書のタイトルと短いメタデータ、ベクトルとモデル、ラベルとメモを含むワークスペースを保存します。テキストから残すもの:</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 の結果</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>結果を保存中</translation>
    </message>
</context>
<context>
    <name>semascope::Tr</name>
    <message>
        <source>The record has no valid Content-Length.</source>
        <translation>レコードに有効な Content-Length がありません。</translation>
    </message>
    <message>
        <source>Templates may be nested 256 deep at most.</source>
        <translation>テンプレートの入れ子は最大 256 段です。</translation>
    </message>
    <message>
        <source>This is not %1 text.</source>
        <translation>%1 のテキストではありません。</translation>
    </message>
    <message>
        <source>No column is called “%1”. There are: %2.</source>
        <translation>「%1」という列はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>estimate weak words</source>
        <translation>根拠の弱い語を推定</translation>
    </message>
    <message>
        <source>estimate unmeasured words</source>
        <translation>測定値のない語を推定</translation>
    </message>
    <message>
        <source>no estimates</source>
        <translation>推定しない</translation>
    </message>
    <message>
        <source>A trigger is one to %1 words.</source>
        <translation>トリガーは 1 語から %1 語です。</translation>
    </message>
    <message>
        <source>The table needs a column of names and a column of numbers.</source>
        <translation>表には名前の列と数値の列が必要です。</translation>
    </message>
    <message>
        <source>The line ends too soon for an entry of WordNet.</source>
        <translation>WordNet の項目としては行が短すぎます。</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>表に列「%1」はありません。</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec バイナリ</translation>
    </message>
    <message>
        <source>word2vec or fastText text</source>
        <translation>word2vec または fastText のテキスト</translation>
    </message>
    <message>
        <source>GloVe text</source>
        <translation>GloVe のテキスト</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>数値の表</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged.</source>
        <translation>画像が途中で切れているか破損しています。</translation>
    </message>
    <message>
        <source>%1L: word %1 before</source>
        <translation>%1L: %1 つ前の語</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>%1R: word %1 after</source>
        <translation>%1R: %1 つ後の語</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>the table&apos;s</source>
        <translation>表のもの</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>観測値</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Median (%1)</source>
        <translation>中央値（%1）</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>中央の半数</translation>
    </message>
    <message>
        <source>topic and background</source>
        <translation>話題と背景</translation>
    </message>
    <message>
        <source>co-clustering</source>
        <translation>共クラスタリング</translation>
    </message>
    <message>
        <source>topicality ratio</source>
        <translation>話題性の比</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>--%1 が必要です。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, not “%3”.</source>
        <translation>--%1 には %2 以上の整数を指定してください（「%3」は不可）。</translation>
    </message>
    <message>
        <source>--%1 takes a number, not “%2”.</source>
        <translation>--%1 には数値を指定してください（「%2」は不可）。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 には %2 のいずれかを指定してください（「%3」は不可）。</translation>
    </message>
    <message>
        <source>Look only at this corpus or sub-corpus.</source>
        <translation>このコーパスまたはサブコーパスだけを対象にします。</translation>
    </message>
    <message>
        <source>Only items labelled so: right, wrong, none, noted, SCHEME=VALUE, SCHEME&gt;=N.</source>
        <translation>このラベルの項目のみ: right、wrong、none、noted、SCHEME=VALUE、SCHEME&gt;=N。</translation>
    </message>
    <message>
        <source>The documents have no field “%1”. They have: %2.</source>
        <translation>文書にフィールド「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Only documents that meet a condition such as year&gt;=1900, gender=F or title~lion. May be repeated.</source>
        <translation>year&gt;=1900、gender=F、title~lion などの条件を満たす文書のみ。複数指定できます。</translation>
    </message>
    <message>
        <source>Only documents with this text in some cell.</source>
        <translation>いずれかのセルにこの文字列を含む文書のみ。</translation>
    </message>
    <message>
        <source>Say what would happen, and store nothing.</source>
        <translation>実行した場合の結果を示すだけで、何も保存しません。</translation>
    </message>
    <message>
        <source>There is no such document.</source>
        <translation>該当する文書はありません。</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>%1 行目「%2」: %3</translation>
    </message>
    <message>
        <source>Among the documents not matched: %1</source>
        <translation>対応しなかった文書の例: %1</translation>
    </message>
    <message>
        <source>Lists the documents with their metadata.</source>
        <translation>文書とそのメタデータを一覧します。</translation>
    </message>
    <message>
        <source>The column to sort by.</source>
        <translation>並べ替えに使う列。</translation>
    </message>
    <message>
        <source>Sort from high to low.</source>
        <translation>降順に並べ替えます。</translation>
    </message>
    <message>
        <source>Gives documents a value. An empty one removes the field.</source>
        <translation>文書に値を設定します。空の値はフィールドを削除します。</translation>
    </message>
    <message>
        <source>Takes metadata from titles or file names, by a pattern such as {author}_{year}.</source>
        <translation>{author}_{year} などのパターンで、タイトルやファイル名からメタデータを取り出します。</translation>
    </message>
    <message>
        <source>What the pattern is matched with: title, file.</source>
        <translation>パターンを照合する対象: title、file。</translation>
    </message>
    <message>
        <source>Takes metadata from a CSV or TSV table.</source>
        <translation>CSV または TSV の表からメタデータを取り込みます。</translation>
    </message>
    <message>
        <source>The table&apos;s column that names the documents.</source>
        <translation>文書名が入っている表の列。</translation>
    </message>
    <message>
        <source>What it is compared with: title, file or another field.</source>
        <translation>比較する対象: title、file、または他のフィールド。</translation>
    </message>
    <message>
        <source>The table&apos;s encoding, if it is not Unicode.</source>
        <translation>表の文字コード（Unicode 以外の場合）。</translation>
    </message>
    <message>
        <source>Writes the documents as CoNLL-U, with sentence ids and metadata.</source>
        <translation>文 ID とメタデータを付けて、文書を CoNLL-U で書き出します。</translation>
    </message>
    <message>
        <source>Names the documents that meet all conditions, such as year&gt;=1900, for use with --in.</source>
        <translation>year&gt;=1900 などの条件をすべて満たす文書に名前を付け、--in で使えるようにします。</translation>
    </message>
    <message>
        <source>The code of a language, such as de, for what comes in many.</source>
        <translation>多言語で提供されるリソースの言語コード（de など）。</translation>
    </message>
    <message>
        <source>Another address: a mirror, another edition, or a SHA256SUMS list of files.</source>
        <translation>別のアドレス: ミラー、別の版、または SHA256SUMS のファイル一覧。</translation>
    </message>
    <message>
        <source>Your email address or web page, which Wikimedia asks for.</source>
        <translation>Wikimedia が求める、あなたのメールアドレスまたはウェブページ。</translation>
    </message>
    <message>
        <source>%1 comes in one language only.</source>
        <translation>%1 は一つの言語でのみ提供されています。</translation>
    </message>
    <message>
        <source>Lists the public resources with size and licence, without using the network.</source>
        <translation>ネットワークを使わずに、公開リソースをサイズとライセンス付きで一覧します。</translation>
    </message>
    <message>
        <source>Downloads a public resource and adds it, making the workspace if need be.</source>
        <translation>公開リソースをダウンロードして追加します。必要ならワークスペースを作成します。</translation>
    </message>
    <message>
        <source>Its name in the workspace.</source>
        <translation>ワークスペース内での名前。</translation>
    </message>
    <message>
        <source>Only read and index a corpus; `parse` does the rest</source>
        <translation>コーパスの読み込みと索引付けだけを行う（残りは `parse`）</translation>
    </message>
    <message>
        <source>Only downloads a public resource, and says where it is.</source>
        <translation>公開リソースをダウンロードだけして、その場所を示します。</translation>
    </message>
    <message>
        <source>Deletes the downloads that are unfinished or were not added.</source>
        <translation>未完了または未追加のダウンロードを削除します。</translation>
    </message>
    <message>
        <source>The fluency model, if it is not the newest.</source>
        <translation>流暢さモデル（最新のもの以外を使う場合）。</translation>
    </message>
    <message>
        <source>The seed of the random choices.</source>
        <translation>ランダムな選択のシード。</translation>
    </message>
    <message>
        <source>Boilerplate has at least this many copies; 0 for no such test.</source>
        <translation>この回数以上繰り返される文を定型文とします。0 で判定しません。</translation>
    </message>
    <message>
        <source>Boilerplate has less than this share of the median surprisal.</source>
        <translation>サプライザルが中央値のこの割合未満の文を定型文とします。</translation>
    </message>
    <message>
        <source>Junk has more than this multiple of the median surprisal; 0 for no junk.</source>
        <translation>サプライザルが中央値のこの倍数を超える文をノイズとします。0 で判定しません。</translation>
    </message>
    <message>
        <source>Sentences of fewer tokens are neither listed nor left out.</source>
        <translation>トークン数がこれ未満の文は、一覧にも除外にも含めません。</translation>
    </message>
    <message>
        <source>That is too little to hold any out, so the model is neither refined nor tested.</source>
        <translation>評価用に取り分けるには少なすぎるため、モデルの改良もテストも行いません。</translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln sentence(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>%Ln 文のうち最初の %L1 文です。--limit 0 ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The findings of “%1” will follow when it is parsed.</source>
        <translation>「%1」の抽出結果は、解析後に反映されます。</translation>
    </message>
    <message>
        <source>Trains a trigram model, refines it against its own samples, and tests it on held-out text.</source>
        <translation>トライグラムモデルを学習し、自身の生成文を使って改良し、評価用テキストでテストします。</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of the same name is replaced.</source>
        <translation>モデルの名前。同名のものは置き換えられます。</translation>
    </message>
    <message>
        <source>Of more text than this, a random sample is taken.</source>
        <translation>テキストがこれより多い場合は無作為に抽出します。</translation>
    </message>
    <message>
        <source>The most rounds of refinement; 0 for the plain trigram.</source>
        <translation>改良の最大ラウンド数。0 で素のトライグラム。</translation>
    </message>
    <message>
        <source>Gives the natural logarithm of each line&apos;s probability.</source>
        <translation>各行の確率の自然対数を示します。</translation>
    </message>
    <message>
        <source>Give each token&apos;s surprisal instead.</source>
        <translation>代わりに各トークンのサプライザルを示します。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if it is not Unicode.</source>
        <translation>ファイルの文字コード（Unicode 以外の場合）。</translation>
    </message>
    <message>
        <source>Gives the perplexity of the trigram and of the refined model on held-out text.</source>
        <translation>評価用テキストでのトライグラムと改良モデルのパープレキシティを示します。</translation>
    </message>
    <message>
        <source>Measure on this corpus or sub-corpus instead.</source>
        <translation>代わりにこのコーパスまたはサブコーパスで測定します。</translation>
    </message>
    <message>
        <source>Shows what each round of refinement learnt.</source>
        <translation>改良の各ラウンドが学習した内容を示します。</translation>
    </message>
    <message>
        <source>Draws sentences from the refined model.</source>
        <translation>改良モデルから文を生成します。</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>個数。</translation>
    </message>
    <message>
        <source>Ranks the sentences, or those with a hit, by their surprisal.</source>
        <translation>文（またはヒットを含む文）をサプライザル順に並べます。</translation>
    </message>
    <message>
        <source>Which: %1.</source>
        <translation>対象: %1。</translation>
    </message>
    <message>
        <source>The most rows; 0 for all.</source>
        <translation>最大行数。0 ですべて。</translation>
    </message>
    <message>
        <source>Only those labelled so, such as right or wrong.</source>
        <translation>right や wrong など、このラベルが付いたもののみ。</translation>
    </message>
    <message>
        <source>Has the other analyses pass over boilerplate and junk.</source>
        <translation>他の分析が定型文とノイズを無視するようにします。</translation>
    </message>
    <message>
        <source>Only say how much it would be.</source>
        <translation>どれだけの量になるかだけを示します。</translation>
    </message>
    <message>
        <source>Has the analyses read what was left out.</source>
        <translation>除外した文を分析の対象に戻します。</translation>
    </message>
    <message>
        <source>In a workspace, the imported table, or a question such as measurement/verdict.</source>
        <translation>ワークスペースでは、取り込んだ表、または measurement/verdict などの設問。</translation>
    </message>
    <message>
        <source>The column of items, by heading or number.</source>
        <translation>項目の列（見出しまたは番号）。</translation>
    </message>
    <message>
        <source>The column of annotators, or a wide table&apos;s columns with commas between.</source>
        <translation>アノテーターの列。横持ちの表では、各列をコンマで区切って指定します。</translation>
    </message>
    <message>
        <source>The column of labels.</source>
        <translation>ラベルの列。</translation>
    </message>
    <message>
        <source>The column of gold labels.</source>
        <translation>正解ラベルの列。</translation>
    </message>
    <message>
        <source>A table of items and their gold labels.</source>
        <translation>項目とその正解ラベルの表。</translation>
    </message>
    <message>
        <source>A table of items and their texts.</source>
        <translation>項目とそのテキストの表。</translation>
    </message>
    <message>
        <source>Take this annotator&apos;s labels as gold; with “none”, use no gold.</source>
        <translation>このアノテーターのラベルを正解とします。「none」では正解を使いません。</translation>
    </message>
    <message>
        <source>Whether the labels are categories or numbers.</source>
        <translation>ラベルがカテゴリか数値か。</translation>
    </message>
    <message>
        <source>How to combine: %1.</source>
        <translation>統合の方法: %1。</translation>
    </message>
    <message>
        <source>What Dawid-Skene adds to each count.</source>
        <translation>Dawid-Skene が各度数に加える値。</translation>
    </message>
    <message>
        <source>For MACE&apos;s restarts and the curve&apos;s subsets.</source>
        <translation>MACE の再試行と、曲線の部分集合に使います。</translation>
    </message>
    <message>
        <source>Leave out this annotator. It may be repeated.</source>
        <translation>このアノテーターを除外します。複数指定できます。</translation>
    </message>
    <message>
        <source>Leave out the annotators whose agreement with the others is near chance.</source>
        <translation>他の人との一致が偶然に近いアノテーターを除外します。</translation>
    </message>
    <message>
        <source>Of “%1”:</source>
        <translation>「%1」について:</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>手法: %1</translation>
    </message>
    <message>
        <source>Give an item and its label, an item and --reopen, or --all.</source>
        <translation>項目とそのラベル、項目と --reopen、または --all を指定してください。</translation>
    </message>
    <message>
        <source>--delete is for the workspace&apos;s own labels, not for an imported table.</source>
        <translation>--delete はワークスペース自身のラベル用で、取り込んだ表には使えません。</translation>
    </message>
    <message>
        <source>The file exists already.</source>
        <translation>ファイルはすでに存在します。</translation>
    </message>
    <message>
        <source>The name of a hand-out ends in .csv or .semascope.</source>
        <translation>配布ファイルの名前は .csv または .semascope で終わる必要があります。</translation>
    </message>
    <message>
        <source>Lists every author&apos;s labels, and says whose item is gone.</source>
        <translation>全員のラベルを一覧し、項目がなくなったものを示します。</translation>
    </message>
    <message>
        <source>Only those whose item is gone.</source>
        <translation>項目がなくなったもののみ。</translation>
    </message>
    <message>
        <source>Only items labelled so, such as “wrong”.</source>
        <translation>「wrong」など、このラベルが付いた項目のみ。</translation>
    </message>
    <message>
        <source>Writes a sample as a spreadsheet (.csv) or a small workspace (.semascope).</source>
        <translation>標本をスプレッドシート（.csv）または小さなワークスペース（.semascope）として書き出します。</translation>
    </message>
    <message>
        <source>Write a spreadsheet for this annotator. It may be repeated.</source>
        <translation>このアノテーター用のスプレッドシートを書き出します。複数指定できます。</translation>
    </message>
    <message>
        <source>What the workspace shows when it opens.</source>
        <translation>ワークスペースを開いたときに表示する内容。</translation>
    </message>
    <message>
        <source>Leave the items&apos; documents out of the workspace.</source>
        <translation>項目の元の文書をワークスペースに含めません。</translation>
    </message>
    <message>
        <source>Put all the bookmarks into the workspace.</source>
        <translation>すべてのブックマークをワークスペースに含めます。</translation>
    </message>
    <message>
        <source>Saves the labels alone, as a .semalabels file.</source>
        <translation>ラベルだけを .semalabels ファイルとして保存します。</translation>
    </message>
    <message>
        <source>Only your own.</source>
        <translation>自分のもののみ。</translation>
    </message>
    <message>
        <source>Takes in label files, filled-in spreadsheets and workspaces&apos; labels: all or none.</source>
        <translation>ラベルファイル、記入済みスプレッドシート、ワークスペースのラベルを取り込みます。一つでも失敗すれば何も取り込みません。</translation>
    </message>
    <message>
        <source>Who filled in the spreadsheet.</source>
        <translation>スプレッドシートに記入した人。</translation>
    </message>
    <message>
        <source>Lists the items and edits on which the authors differ.</source>
        <translation>作成者の間で食い違う項目と編集を一覧します。</translation>
    </message>
    <message>
        <source>Gives each item one label, from a table of judgements or a workspace.</source>
        <translation>判定の表またはワークスペースから、各項目のラベルを一つに決めます。</translation>
    </message>
    <message>
        <source>Gives Fleiss&apos; kappa and Krippendorff&apos;s alpha.</source>
        <translation>Fleiss のカッパと Krippendorff のアルファを示します。</translation>
    </message>
    <message>
        <source>A row for each label.</source>
        <translation>ラベルごとに 1 行。</translation>
    </message>
    <message>
        <source>Lists each annotator&apos;s volume and skill, and flags the near-random.</source>
        <translation>各アノテーターの作業量と精度を一覧し、ランダムに近い人に印を付けます。</translation>
    </message>
    <message>
        <source>Gives the annotators&apos; confusion matrices.</source>
        <translation>アノテーターの混同行列を示します。</translation>
    </message>
    <message>
        <source>Gives accuracy against the number of annotators.</source>
        <translation>アノテーター数ごとの正解率を示します。</translation>
    </message>
    <message>
        <source>Scores every way of combining against the gold labels.</source>
        <translation>すべての統合方法を正解ラベルで評価します。</translation>
    </message>
    <message>
        <source>Lists the items whose annotators differ, the least certain first.</source>
        <translation>アノテーターの判断が分かれた項目を、不確かな順に一覧します。</translation>
    </message>
    <message>
        <source>Decides a disputed item. The annotators&apos; own labels stay.</source>
        <translation>判断が分かれた項目を裁定します。各アノテーターのラベルは残ります。</translation>
    </message>
    <message>
        <source>Give every open dispute its combined label.</source>
        <translation>未裁定の項目すべてに統合ラベルを付けます。</translation>
    </message>
    <message>
        <source>Take back your decision on the item.</source>
        <translation>この項目の裁定を取り消します。</translation>
    </message>
    <message>
        <source>Leaves annotators out of combining, from now on.</source>
        <translation>今後、指定のアノテーターを統合から除外します。</translation>
    </message>
    <message>
        <source>Count them again.</source>
        <translation>再び集計に含めます。</translation>
    </message>
    <message>
        <source>Delete all their labels from the workspace.</source>
        <translation>その人たちのラベルをすべてワークスペースから削除します。</translation>
    </message>
    <message>
        <source>Usage: semascope-cli COMMAND [--json] ...
Add --help to a command for its options.</source>
        <translation>使い方: semascope-cli コマンド [--json] ...
コマンドに --help を付けるとオプションを表示します。</translation>
    </message>
    <message>
        <source>Usage: semascope-cli %1</source>
        <translation>使い方: semascope-cli %1</translation>
    </message>
    <message>
        <source>Print one JSON object per row.</source>
        <translation>1 行につき一つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See semascope-cli --help.</source>
        <translation>コマンド「%1」はありません。semascope-cli --help を参照してください。</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2.</source>
        <translation>--%1 は 0 から %2 の範囲で指定してください。</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to %2.</source>
        <translation>--%1 は 1 から %2 の範囲で指定してください。</translation>
    </message>
    <message>
        <source>Settings of a map go with --method.</source>
        <translation>写像の設定は --method と併せて指定します。</translation>
    </message>
    <message>
        <source>Settings of a retrieval go with --retrieval.</source>
        <translation>検索法の設定は --retrieval と併せて指定します。</translation>
    </message>
    <message>
        <source>--beta must be above 0.</source>
        <translation>--beta は 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>The mapping&apos;s name.</source>
        <translation>写像の名前。</translation>
    </message>
    <message>
        <source>The space of the queries.</source>
        <translation>クエリの空間。</translation>
    </message>
    <message>
        <source>The space that is searched.</source>
        <translation>検索される空間。</translation>
    </message>
    <message>
        <source>Training pairs, or a list of labels that both spaces have. Without it, rows are paired by label.</source>
        <translation>訓練ペア、または両空間に共通するラベルの一覧。省略するとラベルで行を対応付けます。</translation>
    </message>
    <message>
        <source>Test pairs, which the inspectors then use.</source>
        <translation>テストペア。以後の点検に使われます。</translation>
    </message>
    <message>
        <source>Without --test, the percentage kept for testing: 0 with --pairs, otherwise 25.</source>
        <translation>--test がない場合にテスト用に残す割合（%）。--pairs があれば 0、なければ 25。</translation>
    </message>
    <message>
        <source>%1. By default the best on validation pairs.</source>
        <translation>%1。既定では検証ペアで最良のもの。</translation>
    </message>
    <message>
        <source>%1. By default cosine for a named method, otherwise the best on validation pairs.</source>
        <translation>%1。既定では、手法を指定すれば cosine、それ以外は検証ペアで最良のもの。</translation>
    </message>
    <message>
        <source>Choose a named method&apos;s settings and retrieval on validation pairs.</source>
        <translation>指定した手法の設定と検索法を検証ペアで選びます。</translation>
    </message>
    <message>
        <source>Train nothing, and multiply the queries by this matrix.</source>
        <translation>学習せず、クエリにこの行列を掛けます。</translation>
    </message>
    <message>
        <source>The labels that your own model was trained on, one to a line.</source>
        <translation>自作モデルの学習に使ったラベル（1 行に一つ）。</translation>
    </message>
    <message>
        <source>What is done to both spaces first: %1.</source>
        <translation>両空間への前処理: %1。</translation>
    </message>
    <message>
        <source>The ridge penalty (1).</source>
        <translation>リッジの罰則（1）。</translation>
    </message>
    <message>
        <source>How far the target space is whitened, from 0 to 1 (0).</source>
        <translation>目標空間を白色化する度合い。0 から 1（0）。</translation>
    </message>
    <message>
        <source>The whitened map&apos;s weight on its best axes (0.5).</source>
        <translation>白色化写像が最良の軸に与える重み（0.5）。</translation>
    </message>
    <message>
        <source>Add chimeras, each the mean of this many training labels&apos; inputs.</source>
        <translation>キメラを追加します。それぞれ、この数の訓練ラベルの入力の平均です。</translation>
    </message>
    <message>
        <source>The ranking margin (0.4).</source>
        <translation>ランキングのマージン（0.4）。</translation>
    </message>
    <message>
        <source>Random negatives for each pair (10).</source>
        <translation>ペアごとのランダムな負例の数（10）。</translation>
    </message>
    <message>
        <source>Adagrad&apos;s learning rate (0.05).</source>
        <translation>Adagrad の学習率（0.05）。</translation>
    </message>
    <message>
        <source>By default as many as do best on validation pairs.</source>
        <translation>既定では検証ペアで最良となる回数。</translation>
    </message>
    <message>
        <source>How strongly CSLS lowers hubs (1).</source>
        <translation>CSLS がハブを下げる強さ（1）。</translation>
    </message>
    <message>
        <source>The neighbours on which CSLS measures a hub (10).</source>
        <translation>CSLS がハブの測定に使う近傍の数（10）。</translation>
    </message>
    <message>
        <source>The inverted softmax&apos;s inverse temperature (30).</source>
        <translation>逆ソフトマックスの逆温度（30）。</translation>
    </message>
    <message>
        <source>How strongly answers rarer than the query are lowered (0).</source>
        <translation>クエリより低頻度の答えを下げる強さ（0）。</translation>
    </message>
    <message>
        <source>Taken off the score of every training label (0).</source>
        <translation>すべての訓練ラベルのスコアから引く値（0）。</translation>
    </message>
    <message>
        <source>For the splits and for ranking.</source>
        <translation>データ分割とランキングに使います。</translation>
    </message>
    <message>
        <source>Replace a mapping of the same name.</source>
        <translation>同名の写像を置き換えます。</translation>
    </message>
    <message>
        <source>The new space&apos;s name.</source>
        <translation>新しい空間の名前。</translation>
    </message>
    <message>
        <source>The length of the vectors.</source>
        <translation>ベクトルの次元数。</translation>
    </message>
    <message>
        <source>Words of context on each side.</source>
        <translation>左右それぞれの文脈の語数。</translation>
    </message>
    <message>
        <source>Rarer words are left out.</source>
        <translation>これより低頻度の語は除きます。</translation>
    </message>
    <message>
        <source>The most frequent ones are taken.</source>
        <translation>頻度の高いものから採ります。</translation>
    </message>
    <message>
        <source>For thinning out frequent words.</source>
        <translation>高頻度語の間引きに使います。</translation>
    </message>
    <message>
        <source>Builds word vectors from corpora.</source>
        <translation>コーパスから単語ベクトルを作ります。</translation>
    </message>
    <message>
        <source>Saves a space, with its labels and any thumbnails beside it.</source>
        <translation>空間を保存し、ラベルとサムネイル（あれば）を隣に置きます。</translation>
    </message>
    <message>
        <source>In 16-bit numbers.</source>
        <translation>16 ビットの数値で保存します。</translation>
    </message>
    <message>
        <source>Learns a map from one space to another, or sets up your own for inspection.</source>
        <translation>空間から空間への写像を学習するか、自作の写像を点検用に設定します。</translation>
    </message>
    <message>
        <source>Lists the settings that training tried on validation pairs, best first.</source>
        <translation>学習時に検証ペアで試した設定を、良い順に一覧します。</translation>
    </message>
    <message>
        <source>Prints the learning curves.</source>
        <translation>学習曲線を出力します。</translation>
    </message>
    <message>
        <source>Trains every method on the mapping&apos;s pairs, and tests each with every retrieval.</source>
        <translation>写像のペアですべての手法を学習し、それぞれをすべての検索法でテストします。</translation>
    </message>
    <message>
        <source>Saves the mapped vectors, with their labels beside them.</source>
        <translation>写像後のベクトルを保存し、ラベルを隣に置きます。</translation>
    </message>
    <message>
        <source>Instead of the mapping&apos;s own: %1.</source>
        <translation>写像自身の設定の代わりに使うもの: %1。</translation>
    </message>
    <message>
        <source>Leave the training labels out of the search, which hides pollution.</source>
        <translation>訓練ラベルを検索から除きます。汚染は見えなくなります。</translation>
    </message>
    <message>
        <source>Test pairs, instead of the mapping&apos;s own.</source>
        <translation>写像自身のものの代わりに使うテストペア。</translation>
    </message>
    <message>
        <source>The length of the lists in which hubs are counted.</source>
        <translation>ハブを数えるリストの長さ。</translation>
    </message>
    <message>
        <source>The N_k above which a word is a hub. By default it is worked out from the data.</source>
        <translation>語をハブとみなす N_k の下限。既定ではデータから求めます。</translation>
    </message>
    <message numerus="yes">
        <source>There are no test pairs (see --test), so the queries are the first %Ln source row(s) not trained on.</source>
        <translation>
            <numerusform>テストペアがないため（--test を参照）、学習に使っていない最初の %Ln 行をクエリとします。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no vector for “%2”.</source>
        <translation>「%1」には「%2」のベクトルがありません。</translation>
    </message>
    <message>
        <source>Its intruder is “%1”.</source>
        <translation>その侵入語は「%1」です。</translation>
    </message>
    <message>
        <source>A hub has an N_k above %L1. Spearman&apos;s correlation of N_k with the distance from the centre is %L2.</source>
        <translation>N_k が %L1 を超える語がハブです。N_k と中心からの距離のスピアマン相関は %L2 です。</translation>
    </message>
    <message>
        <source>How many neighbours.</source>
        <translation>近傍の数。</translation>
    </message>
    <message>
        <source>Lists each word&apos;s nearest answers, best first.</source>
        <translation>各語に最も近い答えを、良い順に一覧します。</translation>
    </message>
    <message>
        <source>Measures precision, hubness and pollution, in percent.</source>
        <translation>適合率、ハブ性、汚染をパーセントで測定します。</translation>
    </message>
    <message>
        <source>Lists one query&apos;s answers, with gold, training labels and hubs marked.</source>
        <translation>一つのクエリの答えを、正解・訓練ラベル・ハブの印付きで一覧します。</translation>
    </message>
    <message>
        <source>Which of several rows with this label.</source>
        <translation>このラベルを持つ複数の行のうち何番目か。</translation>
    </message>
    <message>
        <source>List the nearest training pairs instead.</source>
        <translation>代わりに最も近い訓練ペアを一覧します。</translation>
    </message>
    <message>
        <source>Lists the training pairs that a word&apos;s chimera is averaged from.</source>
        <translation>語のキメラの平均に使われた訓練ペアを一覧します。</translation>
    </message>
    <message>
        <source>Lists the hubs, or the queries that one captures.</source>
        <translation>ハブ、または一つのハブが引き寄せるクエリを一覧します。</translation>
    </message>
    <message>
        <source>Count the words with each N_k instead.</source>
        <translation>代わりに N_k ごとの語数を数えます。</translation>
    </message>
    <message>
        <source>Measures pollution beside its chance level, or lists the polluting labels.</source>
        <translation>汚染を偶然の水準と並べて測定するか、汚染源のラベルを一覧します。</translation>
    </message>
    <message>
        <source>k, size or label.</source>
        <translation>k、size、label のいずれか。</translation>
    </message>
    <message>
        <source>Sorts the errors into pollution, hub, near miss and other.</source>
        <translation>誤りを汚染、ハブ、惜しい誤り、その他に分類します。</translation>
    </message>
    <message>
        <source>List the right answers too.</source>
        <translation>正しい答えも一覧します。</translation>
    </message>
    <message>
        <source>Lists what the second mapping fixed and broke.</source>
        <translation>二つ目の写像で直ったものと悪くなったものを一覧します。</translation>
    </message>
    <message>
        <source>Measures what a correction against training labels costs on new examples of them.</source>
        <translation>訓練ラベルを抑える補正が、それらの新しい事例に与える損失を測定します。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed; “parse” goes on with it.</source>
        <translation>テキストの %1% しか解析されていません。「parse」で続行できます。</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1（既定値 %2）。</translation>
    </message>
    <message>
        <source>The feature groups to use (default %1).</source>
        <translation>使用する素性グループ（既定値 %1）。</translation>
    </message>
    <message>
        <source>The feature groups to leave out.</source>
        <translation>除外する素性グループ。</translation>
    </message>
    <message>
        <source>Word vectors to use beside those made from the counts.</source>
        <translation>頻度から作るベクトルに加えて使う単語ベクトル。</translation>
    </message>
    <message>
        <source>How many of the commonest words to know</source>
        <translation>対象とする高頻度語の数</translation>
    </message>
    <message>
        <source>Forget pairs that occur fewer times</source>
        <translation>出現がこれ未満のペアは捨てる</translation>
    </message>
    <message>
        <source>Occurrences that a positive example needs</source>
        <translation>正例に必要な出現回数</translation>
    </message>
    <message>
        <source>PMI that a positive example must exceed</source>
        <translation>正例が超えるべき PMI</translation>
    </message>
    <message>
        <source>Negative examples for each positive</source>
        <translation>正例一つあたりの負例数</translation>
    </message>
    <message>
        <source>The C of the support vector machines</source>
        <translation>サポートベクターマシンの C</translation>
    </message>
    <message>
        <source>Dimensions of the vectors made from the counts</source>
        <translation>頻度から作るベクトルの次元数</translation>
    </message>
    <message>
        <source>Seed for drawing the negative examples</source>
        <translation>負例を選ぶためのシード</translation>
    </message>
    <message>
        <source>obj (verb, object), nsubj (verb, subject) or amod (noun, adjective).</source>
        <translation>obj（動詞、目的語）、nsubj（動詞、主語）、amod（名詞、形容詞）のいずれか。</translation>
    </message>
    <message>
        <source>The preference model; by default the newest.</source>
        <translation>選択選好モデル。既定では最新のもの。</translation>
    </message>
    <message>
        <source>Learn which nouns each verb and adjective takes.</source>
        <translation>各動詞と形容詞がどの名詞を取るかを学習します。</translation>
    </message>
    <message>
        <source>What to call the model.</source>
        <translation>モデルに付ける名前。</translation>
    </message>
    <message>
        <source>Say how plausible each pair of a head and an argument is.</source>
        <translation>主辞と項の各ペアのもっともらしさを示します。</translation>
    </message>
    <message>
        <source>What to give as the score: %1.</source>
        <translation>スコアとして示すもの: %1。</translation>
    </message>
    <message>
        <source>Say why the model accepts or refuses each pair.</source>
        <translation>モデルが各ペアを受理または拒否する理由を示します。</translation>
    </message>
    <message>
        <source>Set the model against people&apos;s judgements in FILE; with no FILE, test the method on held-out pairs.</source>
        <translation>モデルを FILE の人間の判定と比べます。FILE がなければ、評価用ペアで手法をテストします。</translation>
    </message>
    <message>
        <source>Which pairs to hold out: test or dev.</source>
        <translation>評価用に残すペア: test または dev。</translation>
    </message>
    <message>
        <source>Implausible triples, where FILE holds plausible ones.</source>
        <translation>FILE がもっともらしい三つ組の場合の、ありえない三つ組。</translation>
    </message>
    <message>
        <source>Print every item of FILE instead of the figures.</source>
        <translation>数値の代わりに FILE の全項目を出力します。</translation>
    </message>
    <message>
        <source>Only those that modify this lemma.</source>
        <translation>このレンマを修飾するもののみ。</translation>
    </message>
    <message>
        <source>Only those in a sentence that matches this query.</source>
        <translation>このクエリに一致する文の中のもののみ。</translation>
    </message>
    <message>
        <source>Which uses: presupposing, excluded or all.</source>
        <translation>対象の用法: presupposing、excluded、all。</translation>
    </message>
    <message>
        <source>Only those labelled with this reading.</source>
        <translation>この読みのラベルが付いたもののみ。</translation>
    </message>
    <message>
        <source>Only those excluded for this reason: %1.</source>
        <translation>この理由で除外されたもののみ: %1。</translation>
    </message>
    <message>
        <source>“%1” is not among the triggers, which are: %2. Add it with “triggers study”.</source>
        <translation>「%1」はトリガーにありません。トリガーは %2 です。「triggers study」で追加してください。</translation>
    </message>
    <message>
        <source>The workspace has no trigger with this id.</source>
        <translation>ワークスペースにこの ID のトリガーはありません。</translation>
    </message>
    <message>
        <source>Finds the presupposition triggers in a text, line by line.</source>
        <translation>テキスト中の前提トリガーを行ごとに見つけます。</translation>
    </message>
    <message>
        <source>Look for the triggers of this list instead.</source>
        <translation>代わりにこのリストのトリガーを探します。</translation>
    </message>
    <message>
        <source>Lists the presupposition triggers in their contexts.</source>
        <translation>前提トリガーを文脈付きで一覧します。</translation>
    </message>
    <message>
        <source>Only count them.</source>
        <translation>数えるだけにします。</translation>
    </message>
    <message>
        <source>Says what each trigger takes for granted, and where that was said.</source>
        <translation>各トリガーが何を前提とし、それがどこで述べられたかを示します。</translation>
    </message>
    <message>
        <source>Only so many, drawn at random.</source>
        <translation>この数だけ無作為に選びます。</translation>
    </message>
    <message>
        <source>Add the sentences before each.</source>
        <translation>それぞれの前の文を加えます。</translation>
    </message>
    <message>
        <source>Labels a use with its reading, such as restitutive, or with none.</source>
        <translation>用例に restitutive などの読み、または none を付けます。</translation>
    </message>
    <message>
        <source>Adds a trigger of your own, such as “even”, and finds it in every corpus.</source>
        <translation>「even」など独自のトリガーを追加し、すべてのコーパスで探します。</translation>
    </message>
    <message>
        <source>What it takes for granted: %1.</source>
        <translation>前提とする内容: %1。</translation>
    </message>
    <message>
        <source>The readings that its uses can be labelled with.</source>
        <translation>用例に付けられる読み。</translation>
    </message>
    <message>
        <source>Your own gloss, with ... for the clause.</source>
        <translation>独自の説明文。節は ... で表します。</translation>
    </message>
    <message>
        <source>Measures the triggers and governors found against a treebank&apos;s trees.</source>
        <translation>見つけたトリガーと支配語をツリーバンクの木と比べて評価します。</translation>
    </message>
    <message>
        <source>Measures the antecedents found against a table of labels.</source>
        <translation>見つけた先行文脈をラベルの表と比べて評価します。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the filters leave out %n observation(s).</source>
        <translation>
            <numerusform>%1: フィルターにより %n 件の観測値が除外されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”.</source>
        <translation>「%1」の測定値はありません。</translation>
    </message>
    <message>
        <source>The words that the estimate rests on are not much like it.</source>
        <translation>推定の根拠となる語は、あまり似ていません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”.</source>
        <translation>「%1」に似た語で、測定値のあるものは見つかりません。</translation>
    </message>
    <message>
        <source>Estimated median: %1 %2.</source>
        <translation>推定中央値: %1 %2。</translation>
    </message>
    <message>
        <source>Observations that a word needs (default %1).</source>
        <translation>語に必要な観測値の数（既定値 %1）。</translation>
    </message>
    <message>
        <source>Find the measurements in a text, and what each describes.</source>
        <translation>テキスト中の測定値と、それが表す対象を見つけます。</translation>
    </message>
    <message>
        <source>What “it” and “males” stand for.</source>
        <translation>「it」や「males」が指すもの。</translation>
    </message>
    <message>
        <source>A table of further units, number words or cues; may be repeated.</source>
        <translation>追加の単位、数詞、手がかり語の表。複数指定できます。</translation>
    </message>
    <message>
        <source>Summarise a word&apos;s distributions.</source>
        <translation>語の分布を要約します。</translation>
    </message>
    <message>
        <source>The co-occurring words to split by, with commas between them.</source>
        <translation>分割に使う共起語（コンマ区切り）。</translation>
    </message>
    <message>
        <source>List the words that an estimate rests on, leaving the word&apos;s own measurements aside.</source>
        <translation>その語自身の測定値を除いて、推定の根拠となる語を一覧します。</translation>
    </message>
    <message>
        <source>List a word&apos;s observations with their sentences.</source>
        <translation>語の観測値を文とともに一覧します。</translation>
    </message>
    <message>
        <source>Say which word of each pair is the greater.</source>
        <translation>各ペアのどちらの語が大きいかを示します。</translation>
    </message>
    <message>
        <source>The dimension to compare in.</source>
        <translation>比較する量の種類。</translation>
    </message>
    <message>
        <source>List every word that is measured in a dimension.</source>
        <translation>ある量について測定値のある語をすべて一覧します。</translation>
    </message>
    <message>
        <source>List what else measures this much.</source>
        <translation>同程度の値を持つ他のものを一覧します。</translation>
    </message>
    <message>
        <source>Order a word and its phrases.</source>
        <translation>語とその句を順に並べます。</translation>
    </message>
    <message>
        <source>Order adjectives by the nouns that they share.</source>
        <translation>共通して修飾する名詞によって形容詞を並べます。</translation>
    </message>
    <message>
        <source>Name the peaks of a distribution by their words.</source>
        <translation>分布のピークを特徴語で名付けます。</translation>
    </message>
    <message>
        <source>Count ALIAS as WORD, or without WORD as itself again; list the aliases.</source>
        <translation>ALIAS を WORD として数えます。WORD がなければ元に戻します。別名を一覧します。</translation>
    </message>
    <message>
        <source>Write all distributions as a DoQ table.</source>
        <translation>すべての分布を DoQ の表として書き出します。</translation>
    </message>
    <message>
        <source>Leave out the histograms.</source>
        <translation>ヒストグラムを省きます。</translation>
    </message>
    <message>
        <source>Only --repair takes several files.</source>
        <translation>複数のファイルを指定できるのは --repair だけです。</translation>
    </message>
    <message>
        <source>Set the text&apos;s medians against a table of true values.</source>
        <translation>テキストの中央値を真の値の表と比べます。</translation>
    </message>
    <message>
        <source>Print the coverage by size instead.</source>
        <translation>代わりに大きさ別の網羅率を出力します。</translation>
    </message>
    <message>
        <source>Print the rows without a match instead.</source>
        <translation>代わりに対応のない行を出力します。</translation>
    </message>
    <message>
        <source>Evaluate on comparisons, adjective scales, true values or labelled sentences; audit or repair a split.</source>
        <translation>比較、形容詞尺度、真の値、ラベル付きの文で評価します。データ分割の点検と修復もします。</translation>
    </message>
    <message>
        <source>Print the errors instead of the figures.</source>
        <translation>数値の代わりに誤りを出力します。</translation>
    </message>
    <message>
        <source>Print every item instead of the figures.</source>
        <translation>数値の代わりに全項目を出力します。</translation>
    </message>
    <message>
        <source>Write --train and the files into this folder, split anew without leaks.</source>
        <translation>--train と各ファイルを、リークのないよう分割し直してこのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been analysed; “parse” goes on with it.</source>
        <translation>テキストの %1% しか分析されていません。「parse」で続行できます。</translation>
    </message>
    <message>
        <source>--scale takes two whole numbers, as in 1..5, and no categories.</source>
        <translation>--scale には 1..5 のように整数を二つ指定します。カテゴリは指定できません。</translation>
    </message>
    <message>
        <source>--marks takes right or wrong, not “%1”.</source>
        <translation>--marks には right か wrong を指定してください（「%1」は不可）。</translation>
    </message>
    <message>
        <source>No bookmark has the title or place “%1”.</source>
        <translation>タイトルまたは場所が「%1」のブックマークはありません。</translation>
    </message>
    <message>
        <source>No item of the sample is marked so.</source>
        <translation>標本にそのラベルの項目はありません。</translation>
    </message>
    <message>
        <source>The report has no part “%1”; “report list” gives the numbers.</source>
        <translation>レポートに「%1」という部分はありません。番号は「report list」で確認できます。</translation>
    </message>
    <message>
        <source>The file must end in .html. For a PDF, run: semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</source>
        <translation>ファイル名は .html で終わる必要があります。PDF には次を実行します: semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</translation>
    </message>
    <message>
        <source>What to call it.</source>
        <translation>付ける名前。</translation>
    </message>
    <message>
        <source>Shows or sets the name that your labels are saved under.</source>
        <translation>ラベルの保存に使う名前を表示または設定します。</translation>
    </message>
    <message>
        <source>Lists the schemes of categories and the scales.</source>
        <translation>カテゴリ体系と尺度を一覧します。</translation>
    </message>
    <message>
        <source>Defines a scheme of categories, or a scale.</source>
        <translation>カテゴリ体系または尺度を定義します。</translation>
    </message>
    <message>
        <source>The ends of a scale, as in 1..5.</source>
        <translation>尺度の両端（1..5 など）。</translation>
    </message>
    <message>
        <source>An item may have several of the categories.</source>
        <translation>一つの項目に複数のカテゴリを付けられます。</translation>
    </message>
    <message>
        <source>The categories&apos; keys, between commas; by default 1, 2, 3.</source>
        <translation>カテゴリのキー（コンマ区切り）。既定では 1, 2, 3。</translation>
    </message>
    <message>
        <source>The verdict that all the categories imply, or one for each between commas.</source>
        <translation>全カテゴリが意味する正誤、またはカテゴリごとの正誤（コンマ区切り）。</translation>
    </message>
    <message>
        <source>Removes a scheme. Its labels stay.</source>
        <translation>体系を削除します。ラベルは残ります。</translation>
    </message>
    <message>
        <source>Lists the bookmarks.</source>
        <translation>ブックマークを一覧します。</translation>
    </message>
    <message>
        <source>Keeps a place, such as quantities/lion/mass.</source>
        <translation>quantities/lion/mass などの場所を保存します。</translation>
    </message>
    <message>
        <source>A note on it.</source>
        <translation>それについてのメモ。</translation>
    </message>
    <message>
        <source>Open the workspace on its bookmarks.</source>
        <translation>ワークスペースをブックマークで開きます。</translation>
    </message>
    <message>
        <source>Removes a bookmark.</source>
        <translation>ブックマークを削除します。</translation>
    </message>
    <message>
        <source>Lists what has been chosen for the report.</source>
        <translation>レポート用に選んだものを一覧します。</translation>
    </message>
    <message>
        <source>Adds a sample&apos;s results to the report, or with --marked those items as examples.</source>
        <translation>標本の結果をレポートに加えます。--marked を付けると該当項目を例文として加えます。</translation>
    </message>
    <message>
        <source>A paragraph about it.</source>
        <translation>それについての段落。</translation>
    </message>
    <message>
        <source>Takes a part out of the report.</source>
        <translation>レポートから一部を取り除きます。</translation>
    </message>
    <message>
        <source>Writes the report as one HTML file.</source>
        <translation>レポートを一つの HTML ファイルとして書き出します。</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>「%1」の用例</translation>
    </message>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>「%1」の測定値: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>There is a sample called “%1” already. Choose another name, or remove that first.</source>
        <translation>「%1」という標本はすでにあります。別の名前にするか、先に削除してください。</translation>
    </message>
    <message>
        <source>A label is right, wrong, none, note=TEXT or SCHEME=VALUE, not “%1”.</source>
        <translation>ラベルは right、wrong、none、note=TEXT、SCHEME=VALUE のいずれかです（「%1」は不可）。</translation>
    </message>
    <message>
        <source>The sample has the items 1 to %1, not “%2”.</source>
        <translation>標本の項目は 1 から %1 までです（「%2」は不可）。</translation>
    </message>
    <message>
        <source>Count other people&apos;s labels, though the sample is blind.</source>
        <translation>ブラインドの標本でも、他の人のラベルを数えます。</translation>
    </message>
    <message>
        <source>Draws a random or stratified sample of a query&apos;s hits for review.</source>
        <translation>クエリのヒットから、点検用の無作為標本または層化標本を抽出します。</translation>
    </message>
    <message>
        <source>The query&apos;s lines, that word&apos;s measurements, or its uses as a trigger.</source>
        <translation>クエリの行、その語の測定値、またはトリガーとしての用例。</translation>
    </message>
    <message>
        <source>The dimension of the measurements.</source>
        <translation>測定値の次元。</translation>
    </message>
    <message>
        <source>How many items.</source>
        <translation>項目の数。</translation>
    </message>
    <message>
        <source>The same seed draws the same items.</source>
        <translation>同じシードなら同じ項目が選ばれます。</translation>
    </message>
    <message>
        <source>Stratify by corpus, title, match, a metadata field, or a key such as pos@1R.</source>
        <translation>corpus、title、match、メタデータのフィールド、または pos@1R などのキーで層化します。</translation>
    </message>
    <message>
        <source>Take equally many from each stratum.</source>
        <translation>各層から同数を選びます。</translation>
    </message>
    <message>
        <source>Hide sources, strata and other people&apos;s labels.</source>
        <translation>出典、層、他の人のラベルを隠します。</translation>
    </message>
    <message>
        <source>Lists the samples.</source>
        <translation>標本を一覧します。</translation>
    </message>
    <message>
        <source>Lists a sample&apos;s items with their labels.</source>
        <translation>標本の項目をラベル付きで一覧します。</translation>
    </message>
    <message>
        <source>Labels an item: right, wrong, none, note=TEXT or SCHEME=VALUE.</source>
        <translation>項目にラベルを付けます: right、wrong、none、note=TEXT、SCHEME=VALUE。</translation>
    </message>
    <message>
        <source>Gives a sample&apos;s precision with its interval, by stratum and category.</source>
        <translation>標本の適合率を信頼区間付きで、層とカテゴリ別に示します。</translation>
    </message>
    <message>
        <source>Print a LaTeX table.</source>
        <translation>LaTeX の表を出力します。</translation>
    </message>
    <message>
        <source>Prints a sample&apos;s items as numbered linguistic examples.</source>
        <translation>標本の項目を番号付きの例文として出力します。</translation>
    </message>
    <message>
        <source>plain, gb4e or linguex.</source>
        <translation>plain、gb4e、linguex のいずれか。</translation>
    </message>
    <message>
        <source>Removes a sample. Its labels stay.</source>
        <translation>標本を削除します。ラベルは残ります。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed, so lemmas and tags are incomplete.</source>
        <translation>テキストの %1% しか解析されていないため、レンマとタグは不完全です。</translation>
    </message>
    <message>
        <source>Gries&apos;s DP: %1</source>
        <translation>Gries の DP: %1</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>値がないため除外: %Ln 文書。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tell capitals from small letters in a plain query.</source>
        <translation>通常のクエリで大文字と小文字を区別します。</translation>
    </message>
    <message>
        <source>Finds a word, a phrase, a wildcard or a CQL query.</source>
        <translation>語、句、ワイルドカード、CQL クエリを検索します。</translation>
    </message>
    <message>
        <source>Only count the hits.</source>
        <translation>ヒットを数えるだけにします。</translation>
    </message>
    <message>
        <source>Keys between commas: 1L, 2R, match, lemma@1R, a metadata field; or random.</source>
        <translation>コンマ区切りのキー: 1L、2R、match、lemma@1R、メタデータのフィールド。または random。</translation>
    </message>
    <message>
        <source>Add ids, verdicts and metadata, as --json does.</source>
        <translation>--json と同様に、ID、正誤、メタデータを加えます。</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by an attribute, a neighbour or a metadata field.</source>
        <translation>クエリのヒットを、属性、隣接語、メタデータのフィールド別に数えます。</translation>
    </message>
    <message>
        <source>Such as lemma, pos@1R or year.</source>
        <translation>lemma、pos@1R、year など。</translation>
    </message>
    <message>
        <source>Ranks the words near a query&apos;s hits.</source>
        <translation>クエリのヒットの近くにある語を順位付けします。</translation>
    </message>
    <message>
        <source>The attribute to count.</source>
        <translation>数える属性。</translation>
    </message>
    <message>
        <source>Tokens before a hit.</source>
        <translation>ヒットの前のトークン数。</translation>
    </message>
    <message>
        <source>Tokens after a hit.</source>
        <translation>ヒットの後のトークン数。</translation>
    </message>
    <message>
        <source>The fewest co-occurrences to list.</source>
        <translation>一覧に載せる最小の共起回数。</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by document.</source>
        <translation>クエリのヒットを文書別に数えます。</translation>
    </message>
    <message>
        <source>Gives a query&apos;s rate by year or category, with intervals.</source>
        <translation>クエリの相対頻度を年またはカテゴリ別に、信頼区間付きで示します。</translation>
    </message>
    <message>
        <source>The metadata field.</source>
        <translation>メタデータのフィールド。</translation>
    </message>
    <message>
        <source>A parser file, or with --workspace a parser&apos;s name, instead of the English one.</source>
        <translation>英語のものの代わりに使う解析器のファイル。--workspace があれば解析器の名前。</translation>
    </message>
    <message>
        <source>The workspace that holds the parser.</source>
        <translation>解析器が入っているワークスペース。</translation>
    </message>
    <message>
        <source>This is not a whole parser made by this version of Semascope.</source>
        <translation>このバージョンの Semascope で作られた完全な解析器ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree skipped.</source>
        <translation>
            <numerusform>完全な木のない %Ln 文をスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parsing %1</source>
        <translation>%1 を解析中</translation>
    </message>
    <message>
        <source>Prints CoNLL-U for text with a paragraph to a line, or for the tokens of a CoNLL-U file.</source>
        <translation>1 行 1 段落のテキスト、または CoNLL-U ファイルのトークンについて CoNLL-U を出力します。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if not Unicode.</source>
        <translation>ファイルの文字コード（Unicode 以外の場合）。</translation>
    </message>
    <message>
        <source>Trains a tagger and parser on CoNLL-U files. For WS, a name ending in .parser saves it as a file.</source>
        <translation>CoNLL-U ファイルでタガーと解析器を学習します。WS が .parser で終わる名前ならファイルとして保存します。</translation>
    </message>
    <message>
        <source>The parser&apos;s name, instead of the first treebank&apos;s.</source>
        <translation>解析器の名前（最初のツリーバンクの名前の代わり）。</translation>
    </message>
    <message>
        <source>A corpus in the same language to learn words from. May be repeated.</source>
        <translation>語を学習するための同じ言語のコーパス。複数指定できます。</translation>
    </message>
    <message>
        <source>Passes over the treebank.</source>
        <translation>ツリーバンクの反復回数。</translation>
    </message>
    <message>
        <source>The seed of the random numbers.</source>
        <translation>乱数のシード。</translation>
    </message>
    <message>
        <source>The licence and credit to record.</source>
        <translation>記録するライセンスとクレジット。</translation>
    </message>
    <message>
        <source>Scores the tagger and each parser level on CoNLL-U files, from gold tokens and from raw text.</source>
        <translation>正解トークンと生テキストの両方から、タガーと解析器の各段を CoNLL-U ファイルで評価します。</translation>
    </message>
    <message>
        <source>A trained taxonomy, a table, or %1 for the corpora&apos;s matches. By default the newest trained taxonomy, or else the first table.</source>
        <translation>学習済みタクソノミー、表、またはコーパス中の一致を表す %1。既定では最新の学習済みタクソノミー、なければ最初の表。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>モデル「%1」はありません。モデルは %2 です。</translation>
    </message>
    <message>
        <source>“%1” has no model “%2”. Run `taxonomy train` first; WeedsPrec, invCL and SLQS need a parsed corpus too.</source>
        <translation>「%1」にモデル「%2」はありません。先に `taxonomy train` を実行してください。WeedsPrec、invCL、SLQS には解析済みコーパスも必要です。</translation>
    </message>
    <message>
        <source>“%1” is not trained, so the scores are its counts.</source>
        <translation>「%1」は未学習のため、スコアは頻度です。</translation>
    </message>
    <message>
        <source>The taxonomy&apos;s name. An earlier one of that name is replaced.</source>
        <translation>タクソノミーの名前。同名の既存のものは置き換えられます。</translation>
    </message>
    <message>
        <source>A table to learn from, or %1 for the corpora&apos;s matches; may be repeated. By default everything but WordNet and gold taxonomies.</source>
        <translation>学習に使う表、またはコーパス中の一致を表す %1。複数指定できます。既定では WordNet と正解タクソノミー以外のすべて。</translation>
    </message>
    <message>
        <source>Learn only the terms under this one.</source>
        <translation>この語の下位の語だけを学習します。</translation>
    </message>
    <message>
        <source>Train only this model; may be repeated. One of: %1.</source>
        <translation>このモデルだけを学習します。複数指定できます。候補: %1。</translation>
    </message>
    <message>
        <source>For the cones: logistic, or the paper&apos;s margin.</source>
        <translation>錐の損失: logistic、または論文の margin。</translation>
    </message>
    <message>
        <source>Of the embeddings.</source>
        <translation>埋め込みの次元数。</translation>
    </message>
    <message>
        <source>Draws for each edge.</source>
        <translation>辺ごとの抽出回数。</translation>
    </message>
    <message>
        <source>False parents for each draw.</source>
        <translation>抽出ごとの偽の親の数。</translation>
    </message>
    <message>
        <source>A multiple of the usual learning rate.</source>
        <translation>通常の学習率に対する倍率。</translation>
    </message>
    <message>
        <source>Of the cones&apos; loss, in radians.</source>
        <translation>錐の損失のマージン（ラジアン）。</translation>
    </message>
    <message>
        <source>Of the SVDs.</source>
        <translation>SVD のランク。</translation>
    </message>
    <message>
        <source>How many different patterns must have found a pair in the text.</source>
        <translation>ペアがテキスト中で一致すべき異なるパターンの数。</translation>
    </message>
    <message>
        <source>How many of a noun&apos;s contexts SLQS looks at.</source>
        <translation>SLQS が見る名詞の文脈の数。</translation>
    </message>
    <message>
        <source>The same seed gives the same models.</source>
        <translation>同じシードなら同じモデルになります。</translation>
    </message>
    <message>
        <source>Name a benchmark or a folder of them, or give --reconstruct.</source>
        <translation>ベンチマークかそのフォルダー、または --reconstruct を指定してください。</translation>
    </message>
    <message>
        <source>Only the cones and the Poincaré model have points.</source>
        <translation>座標を持つのは錐とポアンカレのモデルだけです。</translation>
    </message>
    <message>
        <source>Only the terms under this one.</source>
        <translation>この語の下位の語のみ。</translation>
    </message>
    <message>
        <source>Only the terms in this file, one to a line.</source>
        <translation>このファイルの語のみ（1 行に一つ）。</translation>
    </message>
    <message>
        <source>Find the is-a pairs that a text states.</source>
        <translation>テキストが述べる上位下位ペアを見つけます。</translation>
    </message>
    <message>
        <source>Use these patterns instead of the built-in ones.</source>
        <translation>組み込みの代わりにこれらのパターンを使います。</translation>
    </message>
    <message>
        <source>Print the workspace&apos;s Hearst patterns, or change them.</source>
        <translation>ワークスペースの Hearst パターンを出力または変更します。</translation>
    </message>
    <message>
        <source>Use the patterns of this file, and read the corpora anew.</source>
        <translation>このファイルのパターンを使い、コーパスを読み直します。</translation>
    </message>
    <message>
        <source>Go back to the built-in patterns, and read the corpora anew.</source>
        <translation>組み込みのパターンに戻し、コーパスを読み直します。</translation>
    </message>
    <message>
        <source>Train the hypernymy models.</source>
        <translation>上位下位関係のモデルを学習します。</translation>
    </message>
    <message>
        <source>Score pairs of a hyponym and a hypernym.</source>
        <translation>下位語と上位語のペアを採点します。</translation>
    </message>
    <message>
        <source>Measure a model on benchmarks and gold taxonomies.</source>
        <translation>ベンチマークと正解タクソノミーでモデルを評価します。</translation>
    </message>
    <message>
        <source>The fold to report: test or val.</source>
        <translation>報告する分割: test または val。</translation>
    </message>
    <message>
        <source>Rank hypernyms under this term of the gold taxonomy; may be repeated.</source>
        <translation>正解タクソノミーのこの語の下で上位語を順位付けします。複数指定できます。</translation>
    </message>
    <message>
        <source>The gold taxonomy, if not the first.</source>
        <translation>正解タクソノミー（最初のもの以外を使う場合）。</translation>
    </message>
    <message>
        <source>Print each term&apos;s point in the Poincaré ball.</source>
        <translation>ポアンカレ球内の各語の座標を出力します。</translation>
    </message>
    <message>
        <source>The lists are: %1.</source>
        <translation>リストは %1 です。</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2; --limit gives more.</source>
        <translation>%L2 件のうち最初の %L1 件です。--limit で増やせます。</translation>
    </message>
    <message>
        <source>There is no edge between “%1” and “%2”.</source>
        <translation>「%1」と「%2」の間に辺はありません。</translation>
    </message>
    <message>
        <source>Which edges: tree, kept, or all with the rejected ones.</source>
        <translation>対象の辺: tree、kept、または棄却したものも含む all。</translation>
    </message>
    <message>
        <source>List the induced taxonomy&apos;s edges, or those of one term.</source>
        <translation>構築したタクソノミーの辺、または一つの語の辺を一覧します。</translation>
    </message>
    <message>
        <source>Give an edge&apos;s scores, and its sentences or its chain.</source>
        <translation>辺のスコアと、その文または連鎖を示します。</translation>
    </message>
    <message>
        <source>List the edges that are likeliest wrong or missing, the cycles, or the disagreements with gold.</source>
        <translation>誤りや欠落の可能性が高い辺、循環、正解との不一致を一覧します。</translation>
    </message>
    <message>
        <source>The most rows to print.</source>
        <translation>出力する最大行数。</translation>
    </message>
    <message>
        <source>Save the taxonomy as an edge list (.tsv, .csv) or as SKOS (.ttl, .rdf).</source>
        <translation>タクソノミーを辺のリスト（.tsv、.csv）または SKOS（.ttl、.rdf）として保存します。</translation>
    </message>
    <message>
        <source>Accept edges, adding those that are missing.</source>
        <translation>辺を承認し、ないものは追加します。</translation>
    </message>
    <message>
        <source>Reject edges.</source>
        <translation>辺を棄却します。</translation>
    </message>
    <message>
        <source>Take back the accepting or rejecting of edges.</source>
        <translation>辺の承認または棄却を取り消します。</translation>
    </message>
    <message>
        <source>Put a term under another parent.</source>
        <translation>語を別の親の下に移します。</translation>
    </message>
    <message>
        <source>Give a term another name.</source>
        <translation>語の名前を変更します。</translation>
    </message>
    <message>
        <source>Make two terms one.</source>
        <translation>二つの語を一つにします。</translation>
    </message>
    <message>
        <source>Take a term&apos;s edges with these neighbours to a new term.</source>
        <translation>語とこれらの隣接語との辺を、新しい語に移します。</translation>
    </message>
    <message>
        <source>The corpus or sub-corpus that stands for the general language, if not all.</source>
        <translation>一般的な言語を代表するコーパスまたはサブコーパス（すべて以外を使う場合）。</translation>
    </message>
    <message>
        <source>Take only the text around the hits of this query.</source>
        <translation>このクエリのヒット周辺のテキストだけを使います。</translation>
    </message>
    <message>
        <source>The sentences on each side of a hit&apos;s own, or “document”.</source>
        <translation>ヒットした文の前後の文数、または「document」。</translation>
    </message>
    <message>
        <source>Name a corpus or sub-corpus, or give --hits.</source>
        <translation>コーパスかサブコーパス、または --hits を指定してください。</translation>
    </message>
    <message>
        <source>Nothing was found, so there is no collection.</source>
        <translation>何も見つからなかったため、対象の集合がありません。</translation>
    </message>
    <message numerus="yes">
        <source>The core has %Ln document(s). Its words: %1</source>
        <translation>
            <numerusform>中核は %Ln 文書です。その語: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln keyword(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>特徴語 %Ln 語のうち最初の %L1 語です。--limit 0 ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranks a collection&apos;s documents from the core of its topic to the outliers.</source>
        <translation>集合の文書を、話題の中核から外れ値まで順に並べます。</translation>
    </message>
    <message>
        <source>Sum over a document&apos;s words instead of taking their mean.</source>
        <translation>文書の語について、平均ではなく合計を取ります。</translation>
    </message>
    <message>
        <source>Start from the documents that have one of these words.</source>
        <translation>これらの語のいずれかを含む文書から始めます。</translation>
    </message>
    <message>
        <source>1 for the strongest topic, 2 for the strongest of what that leaves, and so on.</source>
        <translation>1 は最も強い話題、2 はその残りで最も強い話題、以下同様。</translation>
    </message>
    <message>
        <source>Its size, such as 40 or 30%, if not the method&apos;s own.</source>
        <translation>その大きさ（40 や 30% など。手法に任せない場合）。</translation>
    </message>
    <message>
        <source>Save the core as a sub-corpus.</source>
        <translation>中核をサブコーパスとして保存します。</translation>
    </message>
    <message>
        <source>Save the other documents as a sub-corpus.</source>
        <translation>残りの文書をサブコーパスとして保存します。</translation>
    </message>
    <message>
        <source>Lists the words that a collection uses more than a reference does.</source>
        <translation>集合が参照コーパスより多く使う語を一覧します。</translation>
    </message>
    <message>
        <source>The fewest documents that a keyword is in; usually 3.</source>
        <translation>特徴語が現れるべき最小の文書数。通常は 3。</translation>
    </message>
    <message>
        <source>Hides documents of CORE among others, and gives each method&apos;s precision in finding them.</source>
        <translation>CORE の文書を他の文書に混ぜ、各手法がそれを見つける適合率を示します。</translation>
    </message>
    <message>
        <source>Where the other documents come from, if not from all corpora.</source>
        <translation>他の文書の出どころ（全コーパス以外の場合）。</translation>
    </message>
    <message>
        <source>The core&apos;s share of the documents.</source>
        <translation>文書に占める中核の割合。</translation>
    </message>
    <message>
        <source>The most documents in a trial.</source>
        <translation>1 回の試行の最大文書数。</translation>
    </message>
    <message>
        <source>How many mixtures to draw.</source>
        <translation>作る混合の数。</translation>
    </message>
    <message>
        <source>Give two or three word classes or functions, as in “adjective + noun”. Their names are: %1.</source>
        <translation>「adjective + noun」のように品詞または文法機能を二つか三つ指定してください。名前は %1 です。</translation>
    </message>
    <message>
        <source>Also learn from this parallel corpus in the same languages. May be repeated.</source>
        <translation>同じ言語対のこの対訳コーパスからも学習します。複数指定できます。</translation>
    </message>
    <message>
        <source>Finds a phrase in a parallel corpus, with what it is linked to.</source>
        <translation>対訳コーパスで句を検索し、対応する語句とともに示します。</translation>
    </message>
    <message>
        <source>source or target. By default the target if the source has no hit.</source>
        <translation>source または target。既定では、原文にヒットがなければ訳文。</translation>
    </message>
    <message>
        <source>Only the hits with this equivalent.</source>
        <translation>この訳語を持つヒットのみ。</translation>
    </message>
    <message>
        <source>Count the equivalents.</source>
        <translation>訳語を数えます。</translation>
    </message>
    <message>
        <source>Lists the sentence pairs with their word links.</source>
        <translation>文ペアを単語の対応付きで一覧します。</translation>
    </message>
    <message>
        <source>Aligns the words anew, into a copy of the corpus.</source>
        <translation>単語を対応付け直し、コーパスのコピーに保存します。</translation>
    </message>
    <message>
        <source>The copy&apos;s name.</source>
        <translation>コピーの名前。</translation>
    </message>
    <message>
        <source>Scores the aligner on the links that a corpus brought.</source>
        <translation>コーパスに付属する対応でアライナーを評価します。</translation>
    </message>
    <message>
        <source>Lists the aligned word pairs, which can train a mapping.</source>
        <translation>対応付けられた単語ペアを一覧します。写像の学習に使えます。</translation>
    </message>
    <message>
        <source>The fewest links of a pair (%1).</source>
        <translation>ペアの最小の対応数（%1）。</translation>
    </message>
    <message>
        <source>The least share of either word&apos;s links (%1).</source>
        <translation>各語の対応に占める最小の割合（%1）。</translation>
    </message>
    <message>
        <source>Add them to the workspace as pairs of this name.</source>
        <translation>この名前のペアとしてワークスペースに追加します。</translation>
    </message>
    <message>
        <source>Save them as CSV.</source>
        <translation>CSV として保存します。</translation>
    </message>
    <message>
        <source>Join up to this many minimal rules (%1); 1 for minimal rules alone.</source>
        <translation>この数まで最小規則を合成します（%1）。1 で最小規則のみ。</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one.</source>
        <translation>英語のものの代わりにこの学習済み解析器を使います。</translation>
    </message>
    <message>
        <source>Print only the commonest rules.</source>
        <translation>頻度の高い規則だけを出力します。</translation>
    </message>
    <message>
        <source>Extracts, stores and lists the translation rules of a parallel corpus.</source>
        <translation>対訳コーパスの翻訳規則を抽出、保存、一覧します。</translation>
    </message>
    <message>
        <source>Keep parses up to this much worse than the best, in negative log probability (%1); 0 for the best alone.</source>
        <translation>最良の解析より、負の対数確率でこの値まで悪い解析を残します（%1）。0 で最良のみ。</translation>
    </message>
    <message>
        <source>Parse the source even if it brought its trees.</source>
        <translation>原文に木が付いていても解析します。</translation>
    </message>
    <message>
        <source>Keep only rules with this count (%1).</source>
        <translation>この頻度以上の規則だけを残します（%1）。</translation>
    </message>
    <message>
        <source>Use only the first sentence pairs.</source>
        <translation>最初の文ペアだけを使います。</translation>
    </message>
    <message>
        <source>Lists the stored rules that have a word, or a sequence such as “adjective + noun”.</source>
        <translation>語、または「adjective + noun」などの並びを含む保存済みの規則を一覧します。</translation>
    </message>
    <message>
        <source>minimal or composed.</source>
        <translation>minimal または composed。</translation>
    </message>
    <message>
        <source>Only the rules behind this row of `rules order`.</source>
        <translation>`rules order` のこの行に対応する規則のみ。</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss.</source>
        <translation>最良の解析だけでは得られない規則のみ。</translation>
    </message>
    <message>
        <source>Counts the orders in which a sequence such as “adjective + noun” is translated.</source>
        <translation>「adjective + noun」などの並びが訳される語順を数えます。</translation>
    </message>
    <message>
        <source>Lists the sentence pairs behind a rule.</source>
        <translation>規則の元になった文ペアを一覧します。</translation>
    </message>
    <message>
        <source>Measures how many rules of a treebank&apos;s own trees come from forests and from lists of best parses.</source>
        <translation>ツリーバンクの木の規則が、構文森と上位解析のリストからどれだけ得られるかを測定します。</translation>
    </message>
    <message>
        <source>Try this threshold instead of 2, 5 and 8.</source>
        <translation>2、5、8 の代わりにこのしきい値を試します。</translation>
    </message>
    <message>
        <source>The length of the list (30).</source>
        <translation>リストの長さ（30）。</translation>
    </message>
    <message>
        <source>The dataset; by default the newest.</source>
        <translation>データセット。既定では最新のもの。</translation>
    </message>
    <message>
        <source>Only this trigger and its negatives.</source>
        <translation>このトリガーとその負例のみ。</translation>
    </message>
    <message>
        <source>Which examples: dev or test.</source>
        <translation>対象の事例: dev または test。</translation>
    </message>
    <message numerus="yes">
        <source>The dataset “%1” has %Ln example(s).</source>
        <translation>
            <numerusform>データセット「%1」には %Ln 件の事例があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are drawn from %Ln use(s) of a trigger.</source>
        <translation>
            <numerusform>トリガーの用例 %Ln 件から抽出されています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn use(s) found no negative.</source>
        <translation>
            <numerusform>抽出した用例のうち %Ln 件には負例が見つかりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Epoch %1: loss %2 in training and %3 in development, accuracy %4%</source>
        <translation>エポック %1: 損失は訓練 %2、開発 %3、正解率 %4%</translation>
    </message>
    <message>
        <source>Accuracy on the development split, in per cent:</source>
        <translation>開発データでの正解率（%）:</translation>
    </message>
    <message>
        <source>Predicting with “%1”. For the model that comes with the program, add --model %2.</source>
        <translation>「%1」で予測します。付属のモデルを使うには --model %2 を付けてください。</translation>
    </message>
    <message>
        <source>Another number gives another random draw.</source>
        <translation>数を変えると別の無作為抽出になります。</translation>
    </message>
    <message>
        <source>Makes a dataset of passages with and without a trigger.</source>
        <translation>トリガーのある文章とない文章のデータセットを作ります。</translation>
    </message>
    <message>
        <source>The dataset&apos;s name.</source>
        <translation>データセットの名前。</translation>
    </message>
    <message>
        <source>Only from this corpus or sub-corpus; may be repeated.</source>
        <translation>このコーパスまたはサブコーパスからのみ。複数指定できます。</translation>
    </message>
    <message>
        <source>Only this trigger; may be repeated.</source>
        <translation>このトリガーのみ。複数指定できます。</translation>
    </message>
    <message>
        <source>The most examples, or 0 for all that there are.</source>
        <translation>事例の最大数。0 であるだけすべて。</translation>
    </message>
    <message>
        <source>Give every trigger as many examples as the rarest has.</source>
        <translation>各トリガーの事例数を最も少ないものに揃えます。</translation>
    </message>
    <message>
        <source>Add up to so many positives to the training split.</source>
        <translation>訓練データにこの数まで正例を追加します。</translation>
    </message>
    <message>
        <source>So many negatives for each positive of the training split.</source>
        <translation>訓練データの正例一つあたりの負例数。</translation>
    </message>
    <message>
        <source>Prints or saves the examples of a dataset.</source>
        <translation>データセットの事例を出力または保存します。</translation>
    </message>
    <message>
        <source>Which examples: train, dev, test or all.</source>
        <translation>対象の事例: train、dev、test、all。</translation>
    </message>
    <message>
        <source>Measures what case and punctuation beside the deleted trigger give away.</source>
        <translation>削除したトリガーの隣の大文字小文字と句読点から、どれだけ答えが漏れるかを測定します。</translation>
    </message>
    <message>
        <source>Trains a model of where triggers stand. After Ctrl+C it can be resumed.</source>
        <translation>トリガーの現れる位置のモデルを学習します。Ctrl+C の後でも再開できます。</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of that name is replaced.</source>
        <translation>モデルの名前。同名のものは置き換えられます。</translation>
    </message>
    <message>
        <source>Use the words alone, without tags or trees.</source>
        <translation>タグや木を使わず、語だけを使います。</translation>
    </message>
    <message>
        <source>The LSTM&apos;s units in each direction, or the filters of each width.</source>
        <translation>LSTM の各方向のユニット数、または幅ごとのフィルター数。</translation>
    </message>
    <message>
        <source>Take fixed word vectors from this space.</source>
        <translation>この空間の単語ベクトルを固定して使います。</translation>
    </message>
    <message>
        <source>The most passes through the training split.</source>
        <translation>訓練データの最大反復回数。</translation>
    </message>
    <message>
        <source>Stop after so many points of the curve without a better one.</source>
        <translation>曲線のこの点数だけ改善がなければ停止します。</translation>
    </message>
    <message>
        <source>Go on with a cancelled training: the one that --name names, or the latest.</source>
        <translation>中止した学習を再開します。--name で指定したもの、または最新のもの。</translation>
    </message>
    <message>
        <source>Says for each word of a text how likely a trigger is to modify it.</source>
        <translation>テキストの各語について、トリガーが修飾する確率を示します。</translation>
    </message>
    <message>
        <source>By default the newest of the default kind, or else the built-in one.</source>
        <translation>既定では標準の種類の最新のもの、なければ組み込みのもの。</translation>
    </message>
    <message>
        <source>Only words with at least this probability.</source>
        <translation>確率がこれ以上の語のみ。</translation>
    </message>
    <message>
        <source>Only the likeliest word of each line.</source>
        <translation>各行で最も確率の高い語のみ。</translation>
    </message>
    <message>
        <source>Take each line as a text of its own.</source>
        <translation>各行を独立したテキストとして扱います。</translation>
    </message>
    <message>
        <source>Gives the accuracy of models and imported predictions, by trigger.</source>
        <translation>モデルと取り込んだ予測の正解率をトリガー別に示します。</translation>
    </message>
    <message>
        <source>Saves a trained model in the format of the built-in one.</source>
        <translation>学習済みモデルを組み込みモデルと同じ形式で保存します。</translation>
    </message>
    <message>
        <source>A trained model or imported predictions; otherwise the built-in model.</source>
        <translation>学習済みモデルまたは取り込んだ予測。省略時は組み込みモデル。</translation>
    </message>
    <message>
        <source>A dataset, or “sample”; otherwise the model&apos;s own or the newest.</source>
        <translation>データセットまたは「sample」。省略時はモデル自身のものか最新のもの。</translation>
    </message>
    <message>
        <source>Only examples with this governor.</source>
        <translation>この支配語を持つ事例のみ。</translation>
    </message>
    <message>
        <source>Only those that the model is at least so sure of.</source>
        <translation>モデルの確信度がこれ以上のもののみ。</translation>
    </message>
    <message>
        <source>Only those with this cue phrase.</source>
        <translation>この手がかり句を含むもののみ。</translation>
    </message>
    <message>
        <source>Look for cues before the governor&apos;s sentence too.</source>
        <translation>支配語の文より前でも手がかりを探します。</translation>
    </message>
    <message>
        <source>There are no examples: one needs a trigger, and the same governor in a sentence without one.</source>
        <translation>事例がありません。事例には、トリガーと、トリガーのない文にある同じ支配語が必要です。</translation>
    </message>
    <message>
        <source>These examples have no “%1”. They have: %2.</source>
        <translation>これらの事例に「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>--confidence is a percentage from 50 to 100.</source>
        <translation>--confidence は 50 から 100 のパーセントです。</translation>
    </message>
    <message>
        <source>There is no question %1 among these examples.</source>
        <translation>これらの事例に問題 %1 はありません。</translation>
    </message>
    <message>
        <source>The text does not have the word “%1”.</source>
        <translation>テキストに「%1」という語はありません。</translation>
    </message>
    <message>
        <source>Shows a trigger model&apos;s confusion matrix, or one cell&apos;s examples.</source>
        <translation>トリガーモデルの混同行列、または一つのセルの事例を示します。</translation>
    </message>
    <message>
        <source>List the examples of tp, fn, fp or tn.</source>
        <translation>tp、fn、fp、tn の事例を一覧します。</translation>
    </message>
    <message>
        <source>Score against what did occur, or what you marked as could.</source>
        <translation>実際に現れたか（did）、現れうると印を付けたか（could）で採点します。</translation>
    </message>
    <message>
        <source>Ranks cue phrases, with the model&apos;s accuracy with and without each.</source>
        <translation>手がかり句を順位付けし、有無それぞれでのモデルの正解率を示します。</translation>
    </message>
    <message>
        <source>Store these, between commas, as the cues always shown.</source>
        <translation>常に表示する手がかりとして保存します（コンマ区切り）。</translation>
    </message>
    <message>
        <source>Lists where the model would put a trigger that the writer did not.</source>
        <translation>書き手は置かなかったがモデルならトリガーを置く箇所を一覧します。</translation>
    </message>
    <message>
        <source>Compares two trigger models with McNemar&apos;s test.</source>
        <translation>二つのトリガーモデルをマクネマー検定で比較します。</translation>
    </message>
    <message>
        <source>The second model.</source>
        <translation>二つ目のモデル。</translation>
    </message>
    <message>
        <source>List the examples that both, first, second or neither gets right.</source>
        <translation>both、first、second、neither が正解した事例を一覧します。</translation>
    </message>
    <message>
        <source>Asks blind questions, takes your answers, and scores you against a model.</source>
        <translation>答えを伏せて出題し、回答を受け付け、モデルと成績を比べます。</translation>
    </message>
    <message>
        <source>Print the next so many questions.</source>
        <translation>次の問題をこの数だけ出力します。</translation>
    </message>
    <message>
        <source>Answer this question, with --did and --could.</source>
        <translation>--did と --could でこの問題に答えます。</translation>
    </message>
    <message>
        <source>Whether you think that the writer put a trigger.</source>
        <translation>書き手がトリガーを置いたと思うかどうか。</translation>
    </message>
    <message>
        <source>Whether one could stand there.</source>
        <translation>そこにトリガーを置けるかどうか。</translation>
    </message>
    <message>
        <source>Predicts a trigger for the last WORD of a text, and weighs each word&apos;s part in it.</source>
        <translation>テキストの最後の WORD についてトリガーを予測し、各語の寄与を測ります。</translation>
    </message>
    <message>
        <source>occlusion or attention.</source>
        <translation>occlusion または attention。</translation>
    </message>
    <message>
        <source>“%1” occurs in no pair.</source>
        <translation>「%1」はどのペアにも現れません。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n of each relation are shown; “--limit 0” shows all.</source>
        <translation>
            <numerusform>各関係の最初の %n 件だけを表示しています。「--limit 0」ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no relation “%1”. “word sketch” names them.</source>
        <translation>関係「%1」はありません。名前は「word sketch」で確認できます。</translation>
    </message>
    <message>
        <source>noun, verb, adjective or adverb; by default the word&apos;s commonest.</source>
        <translation>noun、verb、adjective、adverb のいずれか。既定ではその語で最も多いもの。</translation>
    </message>
    <message>
        <source>A preference model whose counts to read in place of the texts&apos;.</source>
        <translation>テキストの代わりに頻度を読み取る選択選好モデル。</translation>
    </message>
    <message>
        <source>Show a word&apos;s frequency, quantities, place in the taxonomy, neighbours and triggers.</source>
        <translation>語の頻度、数量、タクソノミー上の位置、近傍、トリガーを示します。</translation>
    </message>
    <message>
        <source>List the typical subjects, objects and modifiers of one word or two.</source>
        <translation>一語または二語の典型的な主語、目的語、修飾語を一覧します。</translation>
    </message>
    <message>
        <source>What to order by: %1.</source>
        <translation>並べ替えの基準: %1。</translation>
    </message>
    <message>
        <source>Occurrences that a pair needs (default 1).</source>
        <translation>ペアに必要な出現回数（既定値 1）。</translation>
    </message>
    <message>
        <source>Partners to show of each relation, or 0 for all (default 10).</source>
        <translation>関係ごとに表示する共起語の数。0 ですべて（既定値 10）。</translation>
    </message>
    <message>
        <source>List the unseen pairs that the preference model accepts, and the attested ones that it finds odd.</source>
        <translation>選択選好モデルが受理する未出現のペアと、不自然とみなす実在のペアを一覧します。</translation>
    </message>
    <message>
        <source>Pairs of each sort to show of each relation (default 5).</source>
        <translation>関係ごとに表示する各種ペアの数（既定値 5）。</translation>
    </message>
    <message>
        <source>List the sentences behind one line of a sketch.</source>
        <translation>スケッチの 1 行の元になった文を一覧します。</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one</source>
        <translation>英語のものの代わりにこの学習済み解析器を使う</translation>
    </message>
    <message>
        <source>How many threads tag, parse and extract, instead of one for each core.</source>
        <translation>タグ付け・解析・抽出に使うスレッド数。既定はコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>The resource&apos;s name, instead of the file&apos;s.</source>
        <translation>リソースの名前（ファイル名の代わり）。</translation>
    </message>
    <message>
        <source>What the file holds, if it is not to be detected: %1.</source>
        <translation>ファイルの内容（自動判別しない場合）: %1。</translation>
    </message>
    <message>
        <source>Where the data comes from, instead of the file&apos;s name.</source>
        <translation>データの出どころ（ファイル名の代わり）。</translation>
    </message>
    <message>
        <source>--name goes with one file or folder.</source>
        <translation>--name は一つのファイルまたはフォルダーにだけ使えます。</translation>
    </message>
    <message>
        <source>The workspace already has a corpus called “%1”, whose parsing is not finished. Go on with “parse”, or choose another name.</source>
        <translation>ワークスペースにはすでにコーパス「%1」があり、その解析は終わっていません。「parse」で続けるか、別の名前にしてください。</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>コピーを保存中</translation>
    </message>
    <message>
        <source>Give either --without-text or --evidence-only. For the whole workspace, use `copy`.</source>
        <translation>--without-text か --evidence-only のどちらかを指定してください。ワークスペース全体には `copy` を使います。</translation>
    </message>
    <message>
        <source>Adds each file or folder as a resource, making the workspace if need be.</source>
        <translation>各ファイルまたはフォルダーをリソースとして追加します。必要ならワークスペースを作成します。</translation>
    </message>
    <message>
        <source>Goes on with tagging, parsing and extracting where it stopped.</source>
        <translation>タグ付け、解析、抽出を中断したところから続けます。</translation>
    </message>
    <message>
        <source>Extract anew, after a change of rules.</source>
        <translation>規則の変更後に抽出し直します。</translation>
    </message>
    <message>
        <source>Lists the resources.</source>
        <translation>リソースを一覧します。</translation>
    </message>
    <message>
        <source>Looks for damage, and lists the resources.</source>
        <translation>破損を調べ、リソースを一覧します。</translation>
    </message>
    <message>
        <source>Removes a resource. Labels stay.</source>
        <translation>リソースを削除します。ラベルは残ります。</translation>
    </message>
    <message>
        <source>Saves a compact copy, even while the workspace is in use.</source>
        <translation>ワークスペースの使用中でも、コンパクトなコピーを保存します。</translation>
    </message>
    <message>
        <source>Makes a new workspace of all that these hold. Corpora of one name become one.</source>
        <translation>これらの内容をすべて含む新しいワークスペースを作ります。同名のコーパスは 1 つになります。</translation>
    </message>
    <message>
        <source>Saves the results as a workspace that can be shared where the text cannot.</source>
        <translation>テキストを配布できない場合でも共有できるワークスペースとして、結果を保存します。</translation>
    </message>
    <message>
        <source>Keep only the values and terms that were found.</source>
        <translation>見つかった値と語だけを残します。</translation>
    </message>
    <message>
        <source>Keep the sentences that they were found in, too.</source>
        <translation>それらが見つかった文も残します。</translation>
    </message>
    <message>
        <source>Lists the labels.</source>
        <translation>ラベルを一覧します。</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>テキストが当然とみなしていることを探る。</translation>
    </message>
    <message>
        <source>The workspace to open, instead of the last one or the starter.</source>
        <translation>開くワークスペース（前回のものやスターターの代わり）。</translation>
    </message>
    <message>
        <source>Open at this place, such as quantities/lion/mass.</source>
        <translation>quantities/lion/mass など、この場所で開きます。</translation>
    </message>
    <message>
        <source>Save the view&apos;s figure (png, svg, pdf), table (csv) or report (html), and exit.</source>
        <translation>ビューの図（png、svg、pdf）、表（csv）、レポート（html）を保存して終了します。</translation>
    </message>
    <message>
        <source>Save a picture of the window (png), and exit.</source>
        <translation>ウィンドウの画像（png）を保存して終了します。</translation>
    </message>
    <message>
        <source>Look light or dark this time.</source>
        <translation>今回だけライトまたはダークで表示します。</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>ウィンドウの大きさ（1280x720 など）。</translation>
    </message>
    <message>
        <source>Only one workspace can be opened.</source>
        <translation>開けるワークスペースは一つだけです。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme には light か dark を指定します。</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x720.</source>
        <translation>--size には 1280x720 のように幅と高さを指定します。</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot or --export to save a view as a file.</source>
        <translation>ディスプレイがありません。--screenshot か --export でビューをファイルに保存してください。</translation>
    </message>
    <message>
        <source>The picture could not be saved. Check the folder, and that the name ends in .png.</source>
        <translation>画像を保存できませんでした。フォルダーと、名前が .png で終わることを確認してください。</translation>
    </message>
    <message>
        <source>There is no table at this place.</source>
        <translation>この場所には表がありません。</translation>
    </message>
    <message>
        <source>There is no figure at this place. Its table can be exported as .csv.</source>
        <translation>この場所には図がありません。表は .csv として書き出せます。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>書き出し中</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>表の書き出し</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV の表 (*.csv)</translation>
    </message>
    <message>
        <source>No font on this computer has some of these letters. For Chinese and Japanese on Linux, install fonts-noto-cjk.</source>
        <translation>一部の文字を表示できるフォントがこのコンピューターにありません。Linux で中国語や日本語を表示するには fonts-noto-cjk をインストールしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n s left</source>
        <translation>
            <numerusform>残り %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min left</source>
        <translation>
            <numerusform>残り %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Semascope workspace (*.%1)</source>
        <translation>Semascope ワークスペース (*.%1)</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>タクソノミー</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>写像</translation>
    </message>
    <message>
        <source>Presupposition</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>コンコーダンス</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>話題</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流暢さ</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>点検</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>There is no view called “%1”. A place starts with one of: %2.</source>
        <translation>「%1」というビューはありません。場所は次のいずれかで始まります: %2。</translation>
    </message>
    <message>
        <source>One line or record may hold 256 MiB at most.</source>
        <translation>1 行または 1 レコードは最大 256 MiB です。</translation>
    </message>
    <message>
        <source>A CoNLL-U row has 10 columns between tabs; this has %1.</source>
        <translation>CoNLL-U の行はタブ区切りの 10 列ですが、この行は %1 列です。</translation>
    </message>
    <message>
        <source>Word %1 should come here, with its form.</source>
        <translation>ここには語 %1 とその語形が必要です。</translation>
    </message>
    <message>
        <source>“%1” cannot be this word&apos;s head.</source>
        <translation>「%1」はこの語の主辞になれません。</translation>
    </message>
    <message>
        <source>The range names words that are not there.</source>
        <translation>範囲が存在しない語を指しています。</translation>
    </message>
    <message>
        <source>The sentence that ends here has a head beyond its last word.</source>
        <translation>ここで終わる文に、最後の語より後ろを指す主辞があります。</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>テキストが含まれていません。</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>コーパス</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1. These are the first %n document(s).</source>
        <translation>
            <numerusform>%1 として読み込みました。最初の %n 文書です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1: %n document(s).</source>
        <translation>
            <numerusform>%1 として読み込みました: %n 文書。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>The document “%1” has no text.</source>
        <translation>文書「%1」にはテキストがありません。</translation>
    </message>
    <message>
        <source>There is no format called “%1”. There are: %2.</source>
        <translation>「%1」という形式はありません。形式は %2 です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It holds zero bytes, so it is binary data, not a text. If it is UTF-16 text, name that encoding.</source>
        <translation>ゼロのバイトを含むため、テキストではなくバイナリデータです。UTF-16 のテキストなら、その文字コードを指定してください。</translation>
    </message>
    <message>
        <source>This is not a text in a format that Semascope reads.</source>
        <translation>Semascope が読める形式のテキストではありません。</translation>
    </message>
    <message>
        <source>The name does not fit the pattern, so its text was read without those fields.</source>
        <translation>名前がパターンに合わないため、それらのフィールドなしで読み込みました。</translation>
    </message>
    <message>
        <source>This is a PDF file. Save its text as plain text or docx, and add that.</source>
        <translation>PDF ファイルです。テキストをプレーンテキストか docx で保存して追加してください。</translation>
    </message>
    <message>
        <source>This is a picture, not a text.</source>
        <translation>テキストではなく画像です。</translation>
    </message>
    <message>
        <source>This is a workspace or another database, not a text. A workspace is opened, not added.</source>
        <translation>テキストではなく、ワークスペースか他のデータベースです。ワークスペースは追加せずに開いてください。</translation>
    </message>
    <message>
        <source>Semascope does not read this office format. Save it as docx, CSV or plain text.</source>
        <translation>このオフィス形式は読み込めません。docx、CSV、プレーンテキストで保存してください。</translation>
    </message>
    <message>
        <source>This is a web page, not the data that its name promises. Download it again.</source>
        <translation>名前が示すデータではなく、ウェブページです。ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>A document in plain text is</source>
        <translation>プレーンテキストの文書の単位</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Text column or field</source>
        <translation>テキストの列またはフィールド</translation>
    </message>
    <message>
        <source>Title column or field</source>
        <translation>タイトルの列またはフィールド</translation>
    </message>
    <message>
        <source>Columns of vertical text</source>
        <translation>縦型テキストの列</translation>
    </message>
    <message>
        <source>Metadata in file names</source>
        <translation>ファイル名のメタデータ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Only titles with one of these, separated by |</source>
        <translation>次のいずれかを含むタイトルのみ（| 区切り）</translation>
    </message>
    <message>
        <source>Of a web crawl, only pages in these languages, such as eng,deu</source>
        <translation>ウェブクロールのうち、これらの言語のページのみ（例: eng,deu）</translation>
    </message>
    <message>
        <source>Keep line breaks, footnote marks and boilerplate</source>
        <translation>改行、脚注記号、定型文を残す</translation>
    </message>
    <message>
        <source>Of the GCIDE dictionary, keep only the 1913 text</source>
        <translation>GCIDE 辞書のうち 1913 年の本文だけを残す</translation>
    </message>
    <message>
        <source>GCIDE source files</source>
        <translation>GCIDE のソースファイル</translation>
    </message>
    <message>
        <source>This dictionary does not mark any text as that of 1913.</source>
        <translation>この辞書には 1913 年のものと記された本文がありません。</translation>
    </message>
    <message>
        <source>dictd dictionary</source>
        <translation>dictd 辞書</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file or, if it is plain text, make each line or paragraph a document.</source>
        <translation>一つの文書は最大 256 MiB です。ファイルを分割するか、プレーンテキストなら行または段落を文書の単位にしてください。</translation>
    </message>
    <message>
        <source>JSON may be nested 256 deep at most.</source>
        <translation>JSON の入れ子は最大 256 段です。</translation>
    </message>
    <message>
        <source>The JSON that begins here is not valid. Look for a stray comma or comment, or the file may be cut short.</source>
        <translation>ここから始まる JSON は不正です。余分なコンマやコメントがないか、ファイルが途中で切れていないか確認してください。</translation>
    </message>
    <message>
        <source>No field is called “%1”. Name the text field, one of: %2.</source>
        <translation>「%1」というフィールドはありません。テキストのフィールドを次から指定してください: %2。</translation>
    </message>
    <message>
        <source>No field is called “%1”, so the documents are numbered.</source>
        <translation>「%1」というフィールドがないため、文書に番号を付けます。</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>This is not a Word document.</source>
        <translation>Word 文書ではありません。</translation>
    </message>
    <message>
        <source>This is not a Word document, or it is cut short.</source>
        <translation>Word 文書でないか、途中で切れています。</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文書</translation>
    </message>
    <message>
        <source>The book is copy-protected, so its text cannot be read.</source>
        <translation>この本はコピー保護されているため、テキストを読めません。</translation>
    </message>
    <message>
        <source>The book lacks its part “%1”. It may be cut short.</source>
        <translation>本に「%1」の部分がありません。途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>The book has no list of its parts.</source>
        <translation>本に構成の一覧がありません。</translation>
    </message>
    <message>
        <source>This is not an EPUB book.</source>
        <translation>EPUB の本ではありません。</translation>
    </message>
    <message>
        <source>TEI or other XML</source>
        <translation>TEI などの XML</translation>
    </message>
    <message>
        <source>An XML tag may have 5,000 attributes at most.</source>
        <translation>XML タグの属性は 5,000 個までです。</translation>
    </message>
    <message>
        <source>XML may be nested 256 deep at most.</source>
        <translation>XML の入れ子は最大 256 段です。</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1 The file may be cut short, or need its encoding named.</source>
        <translation>XML が整形式ではありません: %1 ファイルが途中で切れているか、文字コードの指定が必要かもしれません。</translation>
    </message>
    <message>
        <source>A document is a “file”, a “paragraph” or a “line”, not “%1”.</source>
        <translation>文書の単位は「file」「paragraph」「line」のいずれかです（「%1」は不可）。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列目</translation>
    </message>
    <message>
        <source>Taken for a title above the table.</source>
        <translation>表の上の表題とみなしました。</translation>
    </message>
    <message>
        <source>The row has %1 cells where the table has %2. Put text that holds the separator in quotation marks.</source>
        <translation>表は %2 列ですが、この行には %1 個のセルがあります。区切り文字を含むテキストは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The row has no text.</source>
        <translation>この行にはテキストがありません。</translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation>CSV または TSV の表</translation>
    </message>
    <message>
        <source>No column of this table holds running text. If it is a corpus, name its text column.</source>
        <translation>この表には文章の入った列がありません。コーパスなら、テキストの列を指定してください。</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1（その %2）</translation>
    </message>
    <message>
        <source>“%1” is not the name of a column. Use: %2.</source>
        <translation>「%1」は列の名前ではありません。使える名前: %2。</translation>
    </message>
    <message>
        <source>Exactly one of the columns must be “word”.</source>
        <translation>「word」の列がちょうど一つ必要です。</translation>
    </message>
    <message>
        <source>The file ends before its last closing tag. It may be cut short.</source>
        <translation>最後の終了タグの前でファイルが終わっています。途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>Only %1 of %2 columns are here. The token is kept without the rest.</source>
        <translation>%2 列のうち %1 列しかありません。残りなしでトークンを保持します。</translation>
    </message>
    <message>
        <source>Vertical text</source>
        <translation>縦型テキスト</translation>
    </message>
    <message>
        <source>word_TAG text</source>
        <translation>word_TAG 形式のテキスト</translation>
    </message>
    <message>
        <source>A WARC record should begin here. The file is damaged, or has been edited.</source>
        <translation>ここで WARC レコードが始まるはずです。ファイルが壊れているか、編集されています。</translation>
    </message>
    <message>
        <source>The file ends inside this record. It may be cut short.</source>
        <translation>このレコードの途中でファイルが終わっています。途切れている可能性があります。</translation>
    </message>
    <message>
        <source>A line of this record&apos;s header has no colon.</source>
        <translation>このレコードのヘッダーにコロンのない行があります。</translation>
    </message>
    <message>
        <source>This WARC file holds a raw crawl or its metadata, not the pages&apos; text. Add the WET file instead.</source>
        <translation>この WARC ファイルの内容は生のクロールかそのメタデータで、ページの本文ではありません。代わりに WET ファイルを追加してください。</translation>
    </message>
    <message>
        <source>A record of the type “%1” holds no text.</source>
        <translation>種類「%1」のレコードにはテキストがありません。</translation>
    </message>
    <message>
        <source>The page&apos;s language is not given.</source>
        <translation>ページの言語が示されていません。</translation>
    </message>
    <message>
        <source>The page&apos;s language is “%1”, which was not asked for.</source>
        <translation>ページの言語は「%1」で、指定されていない言語です。</translation>
    </message>
    <message>
        <source>The page is not UTF-8 text.</source>
        <translation>ページが UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>Web crawl text (WET)</source>
        <translation>ウェブクロールのテキスト (WET)</translation>
    </message>
    <message>
        <source>“%1” is a redirect.</source>
        <translation>「%1」はリダイレクトです。</translation>
    </message>
    <message>
        <source>“%1” is not an article.</source>
        <translation>「%1」は記事ではありません。</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWiki ダンプ</translation>
    </message>
    <message>
        <source>An article begins before the last one has ended.</source>
        <translation>前の記事が終わる前に記事が始まっています。</translation>
    </message>
    <message>
        <source>The line is outside any article.</source>
        <translation>この行はどの記事にも属していません。</translation>
    </message>
    <message>
        <source>The file ends inside an article. It may be cut short.</source>
        <translation>記事の途中でファイルが終わっています。途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>WikiExtractor output</source>
        <translation>WikiExtractor の出力</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sentence(s).</source>
        <translation>
            <numerusform>%Ln 文を書き出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parsing has not reached %Ln of them yet.</source>
        <translation>
            <numerusform>うち %Ln 文はまだ解析されていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing CoNLL-U</source>
        <translation>CoNLL-U を書き出し中</translation>
    </message>
    <message>
        <source>No document has a field called “%1”. There are: %2.</source>
        <translation>「%1」というフィールドを持つ文書はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>A sub-corpus is chosen by metadata, not by the number of tokens.</source>
        <translation>サブコーパスはトークン数ではなくメタデータで選びます。</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>フィールドには名前が必要です。</translation>
    </message>
    <message>
        <source>Semascope fills in “%1” itself. Choose another name.</source>
        <translation>「%1」は Semascope が自動で設定します。別の名前にしてください。</translation>
    </message>
    <message>
        <source>A document needs a title.</source>
        <translation>文書にはタイトルが必要です。</translation>
    </message>
    <message>
        <source>This is not a CSV or TSV table. Save a spreadsheet as CSV first.</source>
        <translation>CSV や TSV の表ではありません。スプレッドシートは先に CSV で保存してください。</translation>
    </message>
    <message>
        <source>It has more cells than the table has columns.</source>
        <translation>表の列数よりセルが多くなっています。</translation>
    </message>
    <message>
        <source>A table of metadata needs a row of headings, a column that names the documents, and at least one more row and column.</source>
        <translation>メタデータの表には、見出し行、文書名の列、さらに少なくとも一つの行と列が必要です。</translation>
    </message>
    <message>
        <source>The first row is about the document “%1”. Put a row of headings above it.</source>
        <translation>最初の行は文書「%1」のものです。その上に見出し行を入れてください。</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has no heading of its own.</source>
        <translation>%1 列目は固有の見出しがないため除きます。</translation>
    </message>
    <message>
        <source>No document matches it.</source>
        <translation>対応する文書がありません。</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>%1 行目と重複しています。</translation>
    </message>
    <message numerus="yes">
        <source>Matched %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>%Ln 文書のうち %L1 文書が対応しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The column “%1” is compared with the field “%2”.</source>
        <translation>列「%1」をフィールド「%2」と比較します。</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln row(s) of the table unused.</source>
        <translation>
            <numerusform>表の %Ln 行は使われませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This replaces %Ln existing value(s).</source>
        <translation>
            <numerusform>既存の値 %Ln 件を置き換えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates such as “%1” sort and compare as plain text. Write them like 2024-01-31.</source>
        <translation>「%1」のような日付は単なる文字列として並べ替え・比較されます。2024-01-31 の形で書いてください。</translation>
    </message>
    <message>
        <source>They have these values already.</source>
        <translation>すでにその値になっています。</translation>
    </message>
    <message>
        <source>The pattern names “%1” twice.</source>
        <translation>パターンに「%1」が二度あります。</translation>
    </message>
    <message>
        <source>Braces in a pattern go around the name of a field, as in {author}.</source>
        <translation>パターンの波括弧は、{author} のようにフィールド名を囲みます。</translation>
    </message>
    <message>
        <source>The pattern names no field. Write one like {author}_{year}.</source>
        <translation>パターンにフィールドがありません。{author}_{year} のように書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write one like year&gt;=1900, gender=F or title~lion.</source>
        <translation>「%1」は条件ではありません。year&gt;=1900、gender=F、title~lion のように書いてください。</translation>
    </message>
    <message>
        <source>After “within” comes &lt;s/&gt;. To search some documents only, make a sub-corpus.</source>
        <translation>「within」の後には &lt;s/&gt; が来ます。一部の文書だけを検索するにはサブコーパスを作ってください。</translation>
    </message>
    <message>
        <source>A token is written in square brackets or quotation marks, as [lemma=&quot;lion&quot;] or &quot;lion&quot;.</source>
        <translation>トークンは [lemma=&quot;lion&quot;] や &quot;lion&quot; のように、角括弧か引用符で書きます。</translation>
    </message>
    <message>
        <source>The query is nested too deeply.</source>
        <translation>クエリの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>この括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>ここには「%1」が必要です。</translation>
    </message>
    <message>
        <source>A token should come here, such as [lemma=&quot;lion&quot;].</source>
        <translation>ここには [lemma=&quot;lion&quot;] などのトークンが必要です。</translation>
    </message>
    <message>
        <source>A repetition is written {2}, {1,3} or {2,}.</source>
        <translation>繰り返しは {2}、{1,3}、{2,} のように書きます。</translation>
    </message>
    <message>
        <source>A repetition goes from the smaller number to the larger, which is from 1 to %1.</source>
        <translation>繰り返しは小さい数から大きい数の順に書き、大きい数は 1 から %1 です。</translation>
    </message>
    <message>
        <source>The query has too many repetitions inside each other.</source>
        <translation>クエリの繰り返しの入れ子が多すぎます。</translation>
    </message>
    <message>
        <source>“=” or “!=” should come here.</source>
        <translation>ここには「=」か「!=」が必要です。</translation>
    </message>
    <message>
        <source>An attribute should come here: %1.</source>
        <translation>ここには属性が必要です: %1。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>この引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>A value in quotation marks should come here.</source>
        <translation>ここには引用符で囲んだ値が必要です。</translation>
    </message>
    <message>
        <source>This regular expression is wrong: %1.</source>
        <translation>正規表現が正しくありません: %1。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>% of hits</source>
        <translation>ヒットの %</translation>
    </message>
    <message>
        <source>Per million words</source>
        <translation>100 万語あたり</translation>
    </message>
    <message>
        <source>Collocate</source>
        <translation>共起語</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>共起</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>logDice</source>
        <translation>logDice</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>対数尤度</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>The regular expression takes too many steps on “%1”. Make it simpler.</source>
        <translation>「%1」に対して正規表現の手数が多すぎます。簡単にしてください。</translation>
    </message>
    <message>
        <source>The query must ask for at least one token.</source>
        <translation>クエリには少なくとも一つのトークンが必要です。</translation>
    </message>
    <message>
        <source>A hit may be %1 tokens long at most.</source>
        <translation>ヒットの長さは最大 %1 トークンです。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most. Add it in parts.</source>
        <translation>一つのコーパスは最大 20 億トークンです。分けて追加してください。</translation>
    </message>
    <message>
        <source>Indexing the lemmas of %1</source>
        <translation>%1 のレンマの索引を作成中</translation>
    </message>
    <message>
        <source>No document meets these conditions.</source>
        <translation>この条件を満たす文書はありません。</translation>
    </message>
    <message>
        <source>A sub-corpus needs at least one document.</source>
        <translation>サブコーパスには少なくとも一つの文書が必要です。</translation>
    </message>
    <message>
        <source>A fluency model takes from %L1 to %L2 tokens.</source>
        <translation>流暢さモデルに使えるのは %L1 から %L2 トークンです。</translation>
    </message>
    <message numerus="yes">
        <source>A fluency model has at most %n round(s).</source>
        <translation>
            <numerusform>流暢さモデルのラウンドは最大 %n 回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fluency of %1</source>
        <translation>%1 の流暢さ</translation>
    </message>
    <message>
        <source>Trained on all corpora</source>
        <translation>すべてのコーパスで学習</translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>%1 で学習</translation>
    </message>
    <message>
        <source>There is no fluency model yet. Train one first.</source>
        <translation>流暢さモデルがまだありません。先に学習してください。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>トライグラムを計数中</translation>
    </message>
    <message>
        <source>The model was made from a random sample: %L1 of %L2 tokens.</source>
        <translation>モデルは無作為標本から作られました: %L2 トークン中 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>The model was made from %Ln token(s).</source>
        <translation>
            <numerusform>モデルは %Ln トークンから作られました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring the perplexity</source>
        <translation>パープレキシティを測定中</translation>
    </message>
    <message>
        <source>Normalising on fresh samples</source>
        <translation>新しい生成文で正規化中</translation>
    </message>
    <message>
        <source>Drawing sentences from the trigram</source>
        <translation>トライグラムから文を生成中</translation>
    </message>
    <message>
        <source>Refining, round %1</source>
        <translation>改良中、ラウンド %1</translation>
    </message>
    <message>
        <source>word classes</source>
        <translation>語のクラス</translation>
    </message>
    <message>
        <source>distant words</source>
        <translation>離れた語</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>brackets</source>
        <translation>括弧</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>rarity</source>
        <translation>まれさ</translation>
    </message>
    <message>
        <source>In real sentences, kinds of words follow each other in a likelier order.</source>
        <translation>実際の文では、語の種類がより自然な順序で続きます。</translation>
    </message>
    <message>
        <source>In real sentences, a word fits those two and three places before it.</source>
        <translation>実際の文では、語が二つ前や三つ前の語と調和します。</translation>
    </message>
    <message>
        <source>Real sentences come back to their own words.</source>
        <translation>実際の文は、すでに使った語を再び使います。</translation>
    </message>
    <message>
        <source>The words of a real sentence keep to one subject.</source>
        <translation>実際の文の語は一つの主題に沿っています。</translation>
    </message>
    <message>
        <source>Real sentences close their brackets and quotation marks.</source>
        <translation>実際の文は括弧や引用符を閉じます。</translation>
    </message>
    <message>
        <source>The samples are too often very short or very long.</source>
        <translation>生成文には極端に短いものや長いものが多すぎます。</translation>
    </message>
    <message>
        <source>The samples have another share of rare words and phrases than new text has.</source>
        <translation>生成文は、まれな語句の割合が新しいテキストと異なります。</translation>
    </message>
    <message>
        <source>Finding broad classes of words</source>
        <translation>語の粗いクラスを探索中</translation>
    </message>
    <message>
        <source>Finding narrow classes of words</source>
        <translation>語の細かいクラスを探索中</translation>
    </message>
    <message>
        <source>Finding subjects</source>
        <translation>主題を探索中</translation>
    </message>
    <message>
        <source>“%1” takes a number from 0 to a million, not “%2”.</source>
        <translation>「%1」には 0 から 100 万の数値を指定してください（「%2」は不可）。</translation>
    </message>
    <message>
        <source>Every sentence has one copy. Ask for 2 or more, or for 0 to ignore repeats.</source>
        <translation>どの文も 1 回は現れます。2 以上を指定するか、繰り返しを無視するなら 0 にしてください。</translation>
    </message>
    <message>
        <source>Scoring the sentences of %1</source>
        <translation>%1 の文を採点中</translation>
    </message>
    <message>
        <source>Reading the text</source>
        <translation>テキストを読み込み中</translation>
    </message>
    <message>
        <source>There is no text to train on. Add a corpus first.</source>
        <translation>学習に使うテキストがありません。先にコーパスを追加してください。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Copy or download it again.</source>
        <translation>ファイルが途中で切れているか破損しています。コピーまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>Taken for a row of totals.</source>
        <translation>合計の行とみなしました。</translation>
    </message>
    <message>
        <source>Nothing can be saved here. The disk may be full.</source>
        <translation>ここには保存できません。ディスクがいっぱいの可能性があります。</translation>
    </message>
    <message>
        <source>Waiting for another download from %1</source>
        <translation>%1 からの別のダウンロードを待っています</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>%1 をダウンロードできませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>The host asks you to wait %n minute(s).</source>
        <translation>
            <numerusform>サーバーが %n 分待つよう求めています。</numerusform>
        </translation>
    </message>
    <message>
        <source>What has arrived is kept, and the next attempt goes on from there.</source>
        <translation>受信済みの分は保持され、次回はその続きから再開します。</translation>
    </message>
    <message>
        <source>“%1” is not a web address that starts with https:// or http://.</source>
        <translation>「%1」は https:// か http:// で始まるウェブアドレスではありません。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message>
        <source>The download needs another %1, but the disk has only %2 free. Make room and try again.</source>
        <translation>ダウンロードにはあと %1 必要ですが、ディスクの空きは %2 です。空きを作ってやり直してください。</translation>
    </message>
    <message>
        <source>The download could not be saved (%1). If the disk is full, make room and try again.</source>
        <translation>ダウンロードを保存できませんでした（%1）。ディスクがいっぱいなら、空きを作ってやり直してください。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 を検査中</translation>
    </message>
    <message>
        <source>What came from %1 does not have the expected checksum, so it was deleted. Try again. If it happens again, the file has been changed.</source>
        <translation>%1 から届いたものはチェックサムが合わないため削除しました。やり直してください。再び起こる場合、ファイルが変更されています。</translation>
    </message>
    <message>
        <source>The file could not be replaced.</source>
        <translation>ファイルを置き換えられませんでした。</translation>
    </message>
    <message>
        <source>The host answered “%1 %2”.</source>
        <translation>サーバーの応答は「%1 %2」でした。</translation>
    </message>
    <message>
        <source>The host stopped answering.</source>
        <translation>サーバーが応答しなくなりました。</translation>
    </message>
    <message>
        <source>The connection was lost (%1).</source>
        <translation>接続が切れました（%1）。</translation>
    </message>
    <message>
        <source>Check the connection and the system’s proxy settings (%1).</source>
        <translation>接続とシステムのプロキシ設定を確認してください（%1）。</translation>
    </message>
    <message>
        <source>The host sent only part of the file, or nothing.</source>
        <translation>サーバーはファイルの一部しか、あるいは何も送りませんでした。</translation>
    </message>
    <message>
        <source>A web page came instead of the file. The network may want you to sign in, or the file may have moved.</source>
        <translation>ファイルの代わりにウェブページが届きました。ネットワークへのサインインが必要か、ファイルが移動した可能性があります。</translation>
    </message>
    <message>
        <source>The host could not go on from where the download stopped.</source>
        <translation>サーバーは中断した位置から再開できませんでした。</translation>
    </message>
    <message>
        <source>The host redirects to an address that is not secure.</source>
        <translation>サーバーが安全でないアドレスにリダイレクトします。</translation>
    </message>
    <message>
        <source>The host redirects in circles.</source>
        <translation>サーバーのリダイレクトが循環しています。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部エラー: %1</translation>
    </message>
    <message>
        <source>Archives may be nested 3 deep at most. Unpack it first.</source>
        <translation>アーカイブの入れ子は最大 3 段です。先に展開してください。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”.</source>
        <translation>「%1」という文字コードはありません。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file.</source>
        <translation>一つの文書は最大 256 MiB です。ファイルを分割してください。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Name the file&apos;s encoding, for example Windows-1252.</source>
        <translation>UTF-8 のテキストではありません。Shift_JIS や Windows-1252 など、ファイルの文字コードを指定してください。</translation>
    </message>
    <message>
        <source>This is the workspace itself. Choose another name.</source>
        <translation>これはワークスペース自身です。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Some data in the workspace is damaged. Remove that resource and add it again.</source>
        <translation>ワークスペース内のデータが破損しています。そのリソースを削除して追加し直してください。</translation>
    </message>
    <message>
        <source>A pair needs two words.</source>
        <translation>ペアには二つの語が必要です。</translation>
    </message>
    <message>
        <source>Ambiguous: more than two fields. Put a tab between the two terms.</source>
        <translation>あいまいです: フィールドが三つ以上あります。二つの語の間にタブを入れてください。</translation>
    </message>
    <message>
        <source>The file holds no pairs.</source>
        <translation>ファイルにペアがありません。</translation>
    </message>
    <message>
        <source>The disk is full or cannot be written to. Make room and try again.</source>
        <translation>ディスクがいっぱいか、書き込めません。空きを作ってやり直してください。</translation>
    </message>
    <message>
        <source>This is a workspace, which an export must not replace.</source>
        <translation>これはワークスペースです。エクスポートで置き換えることはできません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped, among them:</source>
        <translation>
            <numerusform>%Ln 件をスキップしました。例:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped:</source>
        <translation>
            <numerusform>%Ln 件をスキップしました:</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark opens a cell and none closes it. The file may be cut short.</source>
        <translation>セルを開く引用符が閉じられていません。ファイルが途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>A table may have 65,536 columns at most.</source>
        <translation>表の列は 65,536 までです。</translation>
    </message>
    <message>
        <source>A verdict is “right” or “wrong”, not “%1”.</source>
        <translation>正誤は「right」か「wrong」です（「%1」は不可）。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>The row&apos;s key is missing or has been changed.</source>
        <translation>行のキーがないか、変更されています。</translation>
    </message>
    <message>
        <source>Name the columns of item, annotator and label, by heading or by number. There are: %1.</source>
        <translation>項目、アノテーター、ラベルの列を見出しか番号で指定してください。列は %1 です。</translation>
    </message>
    <message>
        <source>Item, annotator and label must be three different columns.</source>
        <translation>項目、アノテーター、ラベルは別々の三つの列である必要があります。</translation>
    </message>
    <message>
        <source>A judgement a row: the item is “%1”, the annotator “%2” and the label “%3”.</source>
        <translation>1 行に 1 判定: 項目は「%1」、アノテーターは「%2」、ラベルは「%3」。</translation>
    </message>
    <message>
        <source>A judgement a row, without headings.</source>
        <translation>1 行に 1 判定、見出しなし。</translation>
    </message>
    <message>
        <source>An item a row, and a column for each annotator: %1.</source>
        <translation>1 行に 1 項目、アノテーターごとに 1 列: %1。</translation>
    </message>
    <message>
        <source>An annotator a row, and a column for each item: %1.</source>
        <translation>1 行に 1 アノテーター、項目ごとに 1 列: %1。</translation>
    </message>
    <message>
        <source>A Mechanical Turk batch, with the answers to: %1.</source>
        <translation>Mechanical Turk のバッチ。回答の対象: %1。</translation>
    </message>
    <message>
        <source>A file for each annotator: the item is “%1” and the label “%2”.</source>
        <translation>アノテーターごとに 1 ファイル: 項目は「%1」、ラベルは「%2」。</translation>
    </message>
    <message>
        <source>The row holds a zero byte.</source>
        <translation>行にゼロのバイトがあります。</translation>
    </message>
    <message>
        <source>The row names no item.</source>
        <translation>行に項目がありません。</translation>
    </message>
    <message>
        <source>The row names no annotator.</source>
        <translation>行にアノテーターがありません。</translation>
    </message>
    <message>
        <source>The assignment was rejected.</source>
        <translation>この作業は非承認でした。</translation>
    </message>
    <message>
        <source>The row has no label.</source>
        <translation>行にラベルがありません。</translation>
    </message>
    <message>
        <source>A file of gold labels needs two columns: the item and its label.</source>
        <translation>正解ラベルのファイルには、項目とラベルの 2 列が必要です。</translation>
    </message>
    <message>
        <source>A file of texts needs two columns: the item and its text.</source>
        <translation>テキストのファイルには、項目とテキストの 2 列が必要です。</translation>
    </message>
    <message>
        <source>Column of items</source>
        <translation>項目の列</translation>
    </message>
    <message>
        <source>Column of annotators</source>
        <translation>アノテーターの列</translation>
    </message>
    <message>
        <source>Column of labels</source>
        <translation>ラベルの列</translation>
    </message>
    <message>
        <source>Column of gold labels</source>
        <translation>正解ラベルの列</translation>
    </message>
    <message>
        <source>File of gold labels</source>
        <translation>正解ラベルのファイル</translation>
    </message>
    <message>
        <source>File of the items&apos; texts</source>
        <translation>項目のテキストのファイル</translation>
    </message>
    <message>
        <source>The labels are</source>
        <translation>ラベルの種類</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>A scale is “categories” or “numbers”, not “%1”.</source>
        <translation>尺度は「categories」か「numbers」です（「%1」は不可）。</translation>
    </message>
    <message>
        <source>Reading the judgements</source>
        <translation>判定を読み込み中</translation>
    </message>
    <message>
        <source>The table holds no judgements.</source>
        <translation>表に判定がありません。</translation>
    </message>
    <message>
        <source>None of its items is among those that were judged.</source>
        <translation>その項目はどれも判定された項目に含まれていません。</translation>
    </message>
    <message>
        <source>This line of the label file is damaged or cut short. Export the file again.</source>
        <translation>ラベルファイルのこの行は破損しているか途中で切れています。書き出し直してください。</translation>
    </message>
    <message>
        <source>There are no labels to export.</source>
        <translation>書き出すラベルがありません。</translation>
    </message>
    <message>
        <source>This label file is from a newer Semascope. Please update Semascope.</source>
        <translation>このラベルファイルは新しい Semascope のものです。Semascope を更新してください。</translation>
    </message>
    <message>
        <source>A label needs a kind, a field, a value, an author and a time.</source>
        <translation>ラベルには種類、フィールド、値、作成者、時刻が必要です。</translation>
    </message>
    <message>
        <source>The file is cut short: it has %L1 of its %L2 labels. Export it again.</source>
        <translation>ファイルが途中で切れています: %L2 件のラベルのうち %L1 件しかありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>A workbook has no document type declaration.</source>
        <translation>ブックに文書型宣言は使えません。</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1</source>
        <translation>ブックが破損しています: %1</translation>
    </message>
    <message>
        <source>Only a workbook&apos;s first sheet is read.</source>
        <translation>ブックの最初のシートだけを読み込みます。</translation>
    </message>
    <message>
        <source>The workbook has no sheet with anything in it.</source>
        <translation>ブックに内容のあるシートがありません。</translation>
    </message>
    <message>
        <source>One sheet may hold 256 MiB at most. Save it as CSV.</source>
        <translation>一つのシートは最大 256 MiB です。CSV で保存してください。</translation>
    </message>
    <message>
        <source>Not all of these labels are numbers, so they can only be taken as categories.</source>
        <translation>数値でないラベルがあるため、カテゴリとしてしか扱えません。</translation>
    </message>
    <message>
        <source>One table may hold 100 million judgements at most.</source>
        <translation>一つの表の判定は最大 1 億件です。</translation>
    </message>
    <message>
        <source>“%1” already has the gold label “%2”, which is kept.</source>
        <translation>「%1」にはすでに正解ラベル「%2」があり、それを保持します。</translation>
    </message>
    <message>
        <source>%1 labelled “%2” more than once. The last label counts.</source>
        <translation>%1 は「%2」に複数回ラベルを付けました。最後のラベルを採用します。</translation>
    </message>
    <message>
        <source>%1 of %2 by %3, %4.</source>
        <comment>judgements of items by annotators, as categories</comment>
        <translation>%3による%2への%1、%4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgement(s)</source>
        <translation>
            <numerusform>%Ln 件の判定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 項目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotator(s)</source>
        <translation>
            <numerusform>%Ln 人のアノテーター</numerusform>
        </translation>
    </message>
    <message>
        <source>taken as numbers</source>
        <translation>数値として扱います</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln different label(s)</source>
        <translation>
            <numerusform>ラベルは %Ln 種類</numerusform>
        </translation>
    </message>
    <message>
        <source>Judgements by several annotators</source>
        <translation>複数アノテーターの判定</translation>
    </message>
    <message>
        <source>Only its start has been read so far.</source>
        <translation>今のところ先頭だけを読み込んでいます。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>ラベルを読み込み中</translation>
    </message>
    <message>
        <source>The folder holds no data.</source>
        <translation>フォルダーにデータがありません。</translation>
    </message>
    <message>
        <source>This is neither a label file, a workspace nor an answer sheet with its column of keys.</source>
        <translation>ラベルファイルでも、ワークスペースでも、キーの列を持つ回答シートでもありません。</translation>
    </message>
    <message>
        <source>It holds no labels.</source>
        <translation>ラベルが含まれていません。</translation>
    </message>
    <message>
        <source>No answer has been filled in.</source>
        <translation>回答が記入されていません。</translation>
    </message>
    <message>
        <source>The sheet does not say whose it is, and other answers have been taken from a file called “%1”. Write a name in its annotator column.</source>
        <translation>シートに記入者の名前がなく、「%1」という名前のファイルからはすでに別の回答を取り込んでいます。annotator の列に名前を書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln file(s): %L1 new, %L2 changed by their authors, %L3 known already.</source>
        <comment>labels</comment>
        <translation>
            <numerusform>%Ln ファイルから: 新規 %L1、作成者による変更 %L2、既知 %L3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels from colleagues</source>
        <translation>共同研究者のラベル</translation>
    </message>
    <message>
        <source>Who filled in the sheet, or the column of annotators</source>
        <translation>シートの記入者、またはアノテーターの列</translation>
    </message>
    <message>
        <source>%1 by %2. They join this workspace&apos;s labels, and none is stored twice.</source>
        <translation>%2 による %1。このワークスペースのラベルに加えられ、重複しては保存されません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln 件のラベル</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>設問</translation>
    </message>
    <message>
        <source>Combining subsets of the annotators</source>
        <translation>アノテーターの部分集合を統合中</translation>
    </message>
    <message>
        <source>The smoothing must be more than 0.</source>
        <translation>平滑化の値は 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>Correcting for bias needs the gold labels of some items.</source>
        <translation>偏りの補正には、一部の項目の正解ラベルが必要です。</translation>
    </message>
    <message>
        <source>This method combines categories, and these labels are taken as numbers.</source>
        <translation>この手法はカテゴリを統合しますが、これらのラベルは数値として扱われています。</translation>
    </message>
    <message>
        <source>%L1 different labels are too many for this method: items × labels and annotators × labels × labels may each be 64 million at most.</source>
        <translation>%L1 種類のラベルはこの手法には多すぎます。項目 × ラベルと、アノテーター × ラベル × ラベルは、それぞれ最大 6400 万です。</translation>
    </message>
    <message>
        <source>Dawid-Skene, shrunk</source>
        <translation>Dawid-Skene（縮小推定）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数決</translation>
    </message>
    <message>
        <source>Corrected from gold</source>
        <translation>正解で補正</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>MACE</source>
        <translation>MACE</translation>
    </message>
    <message>
        <source>There is no method “%1”. There are: %2.</source>
        <translation>手法「%1」はありません。手法は %2 です。</translation>
    </message>
    <message>
        <source>“%1” is no filter of labels. Use right, wrong, none, noted, labelled, or the name of a scheme, alone or as in error=unit or fluency&gt;=4.</source>
        <translation>「%1」はラベルのフィルターではありません。right、wrong、none、noted、labelled、または体系の名前（単独か、error=unit、fluency&gt;=4 の形）を使ってください。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>anything but wrong</source>
        <translation>誤り以外</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>with any label</source>
        <translation>ラベルあり</translation>
    </message>
    <message>
        <source>%1: not yet</source>
        <translation>%1: 未設定</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: %2 以下</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: %2 以上</translation>
    </message>
    <message>
        <source>“%1” needs from 1 to %2 categories.</source>
        <translation>「%1」には 1 から %2 個のカテゴリが必要です。</translation>
    </message>
    <message>
        <source>Each category of “%1” needs a name, without a semicolon.</source>
        <translation>「%1」の各カテゴリには、セミコロンを含まない名前が必要です。</translation>
    </message>
    <message>
        <source>“%1” has two categories called “%2”.</source>
        <translation>「%1」に「%2」というカテゴリが二つあります。</translation>
    </message>
    <message>
        <source>The key of “%1” must be one letter or digit.</source>
        <translation>「%1」のキーは 1 文字の英字か数字にしてください。</translation>
    </message>
    <message>
        <source>The key %1 is taken. Choose another for “%2”.</source>
        <translation>キー %1 は使用済みです。「%2」には別のキーを選んでください。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>A scheme needs a name.</source>
        <translation>体系には名前が必要です。</translation>
    </message>
    <message>
        <source>A scheme cannot be called “%1”, since “%2” has a meaning in filters.</source>
        <translation>「%2」はフィルターで意味を持つため、体系に「%1」という名前は使えません。</translation>
    </message>
    <message>
        <source>The scale “%1” must run from a smaller to a greater number, within ±%L2.</source>
        <translation>尺度「%1」は、±%L2 の範囲で小さい数から大きい数へ設定してください。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3, not “%4”.</source>
        <translation>「%1」には %2 から %3 の整数を指定してください（「%4」は不可）。</translation>
    </message>
    <message>
        <source>“%1” has no category “%2”. It has: %3.</source>
        <translation>「%1」にカテゴリ「%2」はありません。あるのは %3 です。</translation>
    </message>
    <message>
        <source>“%1” takes one category for an item.</source>
        <translation>「%1」では、一つの項目にカテゴリは一つです。</translation>
    </message>
    <message>
        <source>Two schemes are called “%1”.</source>
        <translation>「%1」という体系が二つあります。</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”.</source>
        <translation>「%1」という体系はありません。</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”. There are: %2.</source>
        <translation>「%1」という体系はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <comment>Figure 1. Title</comment>
        <translation>%1 %2&#x3000;%3</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows.</source>
        <translation>%L2 行のうち最初の %L1 行です。</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正しい</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 誤り</translation>
    </message>
    <message>
        <source>The sample “%1” has been removed.</source>
        <translation>標本「%1」は削除されています。</translation>
    </message>
    <message>
        <source>%1: %2, reviewed blind.</source>
        <translation>%1: %2、ブラインドで点検。</translation>
    </message>
    <message>
        <source>sources %1</source>
        <translation>ソース %1</translation>
    </message>
    <message>
        <source>unnamed (%1)</source>
        <translation>名前なし（%1）</translation>
    </message>
    <message>
        <source>Labels were given by: %1. Where they differ, the latest counts.</source>
        <translation>ラベルの作成者: %1。食い違う場合は最新のものを採用します。</translation>
    </message>
    <message>
        <source>Scheme “%1”: %2.</source>
        <translation>体系「%1」: %2。</translation>
    </message>
    <message>
        <source>Intervals of shares are Wilson&apos;s, and those of means Student&apos;s. The items of a stratified sample are weighted by the size of their stratum, and its intervals use Kish&apos;s effective size.</source>
        <translation>割合の区間は Wilson、平均の区間は Student によります。層化標本の項目は層の大きさで重み付けし、区間には Kish の有効標本サイズを用います。</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>ラベル付け</translation>
    </message>
    <message>
        <source>Sources and settings</source>
        <translation>ソースと設定</translation>
    </message>
    <message>
        <source>The grey line under each part names its place, which holds all the settings of its view. To repeat a part, add these sources to a workspace and paste the place into the search box.</source>
        <translation>各部分の下の灰色の行はその場所を示し、ビューの設定がすべて含まれます。再現するには、これらのソースをワークスペースに追加し、場所を検索ボックスに貼り付けてください。</translation>
    </message>
    <message numerus="yes">
        <source>[%1] %2 (%3, %Ln item(s))</source>
        <translation>
            <numerusform>[%1] %2（%3、%Ln 項目）</numerusform>
        </translation>
    </message>
    <message>
        <source>The report is empty. Add a figure, a table, examples or a sample to it first.</source>
        <translation>レポートは空です。先に図、表、例文、標本を追加してください。</translation>
    </message>
    <message>
        <source>Written on %1 by Semascope %2 from %3</source>
        <translation>%1 に Semascope %2 が %3 から作成</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No item has been marked right or wrong yet.</source>
        <translation>正誤が付けられた項目はまだありません。</translation>
    </message>
    <message>
        <source>Precision %1 (95% interval %2 to %3): %4 right of %5 judged.</source>
        <translation>適合率 %1（95% 区間 %2〜%3）: 判定した %5 件中 %4 件が正しい。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln group(s) with no item judged.</source>
        <translation>
            <numerusform>判定した項目のない %Ln グループは含みません。</numerusform>
        </translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: right</source>
        <translation>%1: 正しい</translation>
    </message>
    <message>
        <source>%1: mean</source>
        <translation>%1: 平均</translation>
    </message>
    <message>
        <source>%1 of %2, at random, seed %3</source>
        <translation>%2 件中 %1 件、無作為、シード %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in equal numbers, seed %3</source>
        <translation>%2 件中 %1 件、%4 で同数に層化、シード %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in proportion, seed %3</source>
        <translation>%2 件中 %1 件、%4 で比例層化、シード %3</translation>
    </message>
    <message>
        <source>There is no sample called “%1”.</source>
        <translation>「%1」という標本はありません。</translation>
    </message>
    <message>
        <source>There is no sample called “%1”. There are: %2.</source>
        <translation>「%1」という標本はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>A sample needs a name.</source>
        <translation>標本には名前が必要です。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln other(s))</source>
        <translation>
            <numerusform>（その他 %Ln）</numerusform>
        </translation>
    </message>
    <message>
        <source>A sample holds from 1 to %L1 items.</source>
        <translation>標本の項目数は 1 から %L1 です。</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>標本を抽出できる項目がありません。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>汚染</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>ハブ</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>惜しい誤り</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>その他の誤り</translation>
    </message>
    <message>
        <source>No gold answer</source>
        <translation>正解なし</translation>
    </message>
    <message numerus="yes">
        <source>Answering %Ln query(s)</source>
        <translation>
            <numerusform>%Ln 件のクエリに回答中</numerusform>
        </translation>
    </message>
    <message>
        <source>k must be from 1 to %1.</source>
        <translation>k は 1 から %1 の範囲にしてください。</translation>
    </message>
    <message>
        <source>Training: %1</source>
        <translation>学習中: %1</translation>
    </message>
    <message>
        <source>Methods can be compared only on pairs whose right answers are known. Make the mapping with test pairs.</source>
        <translation>手法の比較には正解のわかるペアが必要です。テストペア付きで写像を作ってください。</translation>
    </message>
    <message>
        <source>Searching smaller spaces</source>
        <translation>より小さい空間を検索中</translation>
    </message>
    <message>
        <source>N%1</source>
        <translation>N%1</translation>
    </message>
    <message>
        <source>P@1</source>
        <translation>P@1</translation>
    </message>
    <message>
        <source>P@5</source>
        <translation>P@5</translation>
    </message>
    <message>
        <source>P@10</source>
        <translation>P@10</translation>
    </message>
    <message>
        <source>Hub first</source>
        <translation>1 位がハブ</translation>
    </message>
    <message>
        <source>Top N%1</source>
        <translation>最大 N%1</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>歪度</translation>
    </message>
    <message>
        <source>Robin Hood</source>
        <translation>ロビンフッド指数</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>training label</source>
        <translation>訓練ラベル</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>ハブ</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>Words searched</source>
        <translation>検索対象の語数</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Hubs above</source>
        <translation>ハブのしきい値</translation>
    </message>
    <message>
        <source>Pollution by chance</source>
        <translation>偶然の汚染</translation>
    </message>
    <message>
        <source>Pollution of the gold answers</source>
        <translation>正解の汚染</translation>
    </message>
    <message>
        <source>Skewness of the gold vectors</source>
        <translation>正解ベクトルの歪度</translation>
    </message>
    <message>
        <source>Robin Hood of the gold vectors</source>
        <translation>正解ベクトルのロビンフッド指数</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>先</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>1 位の答え</translation>
    </message>
    <message>
        <source>Gold rank</source>
        <translation>正解の順位</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>悪化</translation>
    </message>
    <message>
        <source>Under gold</source>
        <translation>正解の場合</translation>
    </message>
    <message>
        <source>From centre</source>
        <translation>中心からの距離</translation>
    </message>
    <message>
        <source>Nearest for</source>
        <translation>最近傍となるクエリ</translation>
    </message>
    <message>
        <source>Words under gold</source>
        <translation>正解の場合の語数</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>偶然</translation>
    </message>
    <message>
        <source>Training label</source>
        <translation>訓練ラベル</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>被害クエリ</translation>
    </message>
    <message>
        <source>First answer for</source>
        <translation>1 位となるクエリ</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>訓練ラベル</translation>
    </message>
    <message>
        <source>P@1 by cosine</source>
        <translation>コサインの P@1</translation>
    </message>
    <message>
        <source>P@1 uncorrected</source>
        <translation>補正なしの P@1</translation>
    </message>
    <message>
        <source>P@1 corrected</source>
        <translation>補正後の P@1</translation>
    </message>
    <message>
        <source>Relative fall</source>
        <translation>相対的な低下</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>写像</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>検索法</translation>
    </message>
    <message>
        <source>MRR@5</source>
        <translation>MRR@5</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>エポック</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>This check trains the map again, so it needs a mapping that was trained here.</source>
        <translation>この検査は写像を学習し直すため、ここで学習した写像が必要です。</translation>
    </message>
    <message>
        <source>The examples have %1 dimensions, and the space mapped from has %2.</source>
        <translation>事例は %1 次元ですが、写像元の空間は %2 次元です。</translation>
    </message>
    <message>
        <source>No training label has three examples in that space.</source>
        <translation>その空間に事例が三つある訓練ラベルはありません。</translation>
    </message>
    <message>
        <source>Training on two examples of each label</source>
        <translation>各ラベルの二つの事例で学習中</translation>
    </message>
    <message numerus="yes">
        <source>On a third example of each of %Ln training label(s), P@1 is %L1% with the correction and %L2% without it.</source>
        <translation>
            <numerusform>%Ln 個の訓練ラベルそれぞれの三つ目の事例で、P@1 は補正ありで %L1%、なしで %L2% です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Validating: %1</source>
        <translation>検証中: %1</translation>
    </message>
    <message numerus="yes">
        <source>Trying %n setting(s) on validation pairs</source>
        <translation>
            <numerusform>検証ペアで %n 通りの設定を試行中</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, searched by %2.</source>
        <translation>%1、検索法は %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 It was the best of %n map(s) on held-out training pairs, with P@1 %L2%.</source>
        <translation>
            <numerusform>%1 取り分けた訓練ペアで %n 個の写像のうち最良でした（P@1 %L2%）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting mapped vectors</source>
        <translation>写像後のベクトルを書き出し中</translation>
    </message>
    <message>
        <source>There is no vector for “%1”.</source>
        <translation>「%1」のベクトルがありません。</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>リッジ</translation>
    </message>
    <message>
        <source>Max-margin</source>
        <translation>最大マージン</translation>
    </message>
    <message>
        <source>Max-margin with intruders</source>
        <translation>侵入語付き最大マージン</translation>
    </message>
    <message>
        <source>Reverse ridge</source>
        <translation>逆方向リッジ</translation>
    </message>
    <message>
        <source>Procrustes</source>
        <translation>プロクラステス</translation>
    </message>
    <message>
        <source>Whitened (VecMap)</source>
        <translation>白色化（VecMap）</translation>
    </message>
    <message>
        <source>Already in one space</source>
        <translation>すでに同じ空間</translation>
    </message>
    <message>
        <source>Imported matrix</source>
        <translation>取り込んだ行列</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>unit length</source>
        <translation>単位長</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>CSLS</source>
        <translation>CSLS</translation>
    </message>
    <message>
        <source>Inverted softmax</source>
        <translation>逆ソフトマックス</translation>
    </message>
    <message>
        <source>Global correction</source>
        <translation>大域補正</translation>
    </message>
    <message>
        <source>Mutual proximity</source>
        <translation>相互近接度</translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation>内積</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>λ = %L1</source>
        <translation>λ = %L1</translation>
    </message>
    <message>
        <source>reweighting %L1</source>
        <translation>再重み付け %L1</translation>
    </message>
    <message>
        <source>margin %L1</source>
        <translation>マージン %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n negative(s)</source>
        <translation>
            <numerusform>負例 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n epoch(s)</source>
        <translation>
            <numerusform>%n エポック</numerusform>
        </translation>
    </message>
    <message>
        <source>targets whitened %L1%</source>
        <translation>目標を %L1% 白色化</translation>
    </message>
    <message>
        <source>chimeras of %L1</source>
        <translation>%L1 個のキメラ</translation>
    </message>
    <message>
        <source>hub weight %L1</source>
        <translation>ハブの重み %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>近傍 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>β = %L1</source>
        <translation>β = %L1</translation>
    </message>
    <message>
        <source>frequency weight %L1</source>
        <translation>頻度の重み %L1</translation>
    </message>
    <message>
        <source>training labels hidden</source>
        <translation>訓練ラベルを非表示</translation>
    </message>
    <message>
        <source>training labels lowered by %L1</source>
        <translation>訓練ラベルを %L1 下げる</translation>
    </message>
    <message>
        <source>The columns seem to be the wrong way round: the first should hold words of the space mapped from. Exchange the columns, or the two spaces.</source>
        <translation>列が逆のようです。1 列目は写像元の空間の語にしてください。列か、二つの空間を入れ替えてください。</translation>
    </message>
    <message>
        <source>No pair has a vector for both its words.</source>
        <translation>両方の語にベクトルがあるペアがありません。</translation>
    </message>
    <message>
        <source>None of these training labels is in the space searched.</source>
        <translation>これらの訓練ラベルはどれも検索対象の空間にありません。</translation>
    </message>
    <message>
        <source>There are no pairs to learn from. Name a table of pairs, or choose spaces that share labels.</source>
        <translation>学習に使うペアがありません。ペアの表を指定するか、ラベルが共通する空間を選んでください。</translation>
    </message>
    <message>
        <source>Name the file that holds the matrix.</source>
        <translation>行列の入ったファイルを指定してください。</translation>
    </message>
    <message>
        <source>The matrix is %1 × %2, but these spaces need %3 × %4.</source>
        <translation>行列は %1 × %2 ですが、これらの空間には %3 × %4 が必要です。</translation>
    </message>
    <message>
        <source>The matrix is applied to column vectors, as Wx.</source>
        <translation>行列は列ベクトルに Wx として適用されます。</translation>
    </message>
    <message>
        <source>The matrix is applied to row vectors, as xW.</source>
        <translation>行列は行ベクトルに xW として適用されます。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 へ</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1、%2 を使用</translation>
    </message>
    <message>
        <source>Reading the spaces</source>
        <translation>空間を読み込み中</translation>
    </message>
    <message>
        <source>“%1” has %2 dimensions and “%3” has %4, so they are not one space. Train a map, or import its matrix.</source>
        <translation>「%1」は %2 次元、「%3」は %4 次元なので、同じ空間ではありません。写像を学習するか、行列を取り込んでください。</translation>
    </message>
    <message>
        <source>Training on all the pairs</source>
        <translation>すべてのペアで学習中</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1、%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln training pair(s)</source>
        <translation>
            <numerusform>訓練ペア %Ln 組</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test pair(s)</source>
        <translation>
            <numerusform>テストペア %Ln 組</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is in the training pairs, so it is no test.</source>
        <translation>「%1」は訓練ペアに含まれるため、テストになりません。</translation>
    </message>
    <message>
        <source>All these pairs were used in training. Test on other words.</source>
        <translation>これらのペアはすべて学習に使われました。別の語でテストしてください。</translation>
    </message>
    <message>
        <source>Dictionary, for mapping</source>
        <translation>辞書（写像用）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to train or test a mapping on.</source>
        <translation>
            <numerusform>写像の学習やテストに使える %Ln 組のペア。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Indexing %Ln vector(s)</source>
        <translation>
            <numerusform>%Ln 個のベクトルを索引付け中</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring hubs</source>
        <translation>ハブを測定中</translation>
    </message>
    <message>
        <source>Training broke down: the weights are no longer finite numbers.</source>
        <translation>学習が破綻しました: 重みが有限の数値でなくなりました。</translation>
    </message>
    <message>
        <source>This is not a model of the expected kind, or another version of Semascope made it.</source>
        <translation>想定した種類のモデルでないか、別のバージョンの Semascope で作られたものです。</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>「%1」という種類はありません。種類は %2 です。</translation>
    </message>
    <message>
        <source>It holds zero bytes, which no table has. Save it again as CSV in UTF-8.</source>
        <translation>表にはないはずのゼロバイトが含まれています。UTF-8 の CSV として保存し直してください。</translation>
    </message>
    <message>
        <source>It is not clear what this table holds. Choose its kind.</source>
        <translation>この表の内容を判別できません。種類を選んでください。</translation>
    </message>
    <message>
        <source>This is not a kind of file that Semascope reads: it is neither text, a table, vectors nor labelled pictures.</source>
        <translation>Semascope が読める種類のファイルではありません。テキスト、表、ベクトル、ラベル付き画像のどれでもありません。</translation>
    </message>
    <message>
        <source>All its articles as a corpus: plain English about everyday things, rich in measurements and is-a patterns.</source>
        <translation>全記事のコーパス。身近な事柄についての平易な英語で、測定値と上位下位パターンが豊富です。</translation>
    </message>
    <message>
        <source>Last month’s export of any Wikipedia, in the form that is replacing the older dumps. The large ones take tens of gigabytes, and the English one is more than a corpus may hold. Only English is parsed unasked.</source>
        <translation>任意の言語版ウィキペディアの先月のエクスポートで、従来のダンプに代わる形式です。大きいものは数十ギガバイトあり、英語版は一つのコーパスの上限を超えます。自動で解析されるのは英語だけです。</translation>
    </message>
    <message>
        <source>A thousand sentences of news and Wikipedia with their trees. They are the same in every language of this set.</source>
        <translation>ニュースとウィキペディアの 1000 文とその構文木。このセットのどの言語でも同じ内容です。</translation>
    </message>
    <message>
        <source>The development part of a treebank of blogs, mail and reviews.</source>
        <translation>ブログ、メール、レビューからなるツリーバンクの開発用部分。</translation>
    </message>
    <message>
        <source>The development part of a treebank of many spoken and written genres. Not for commercial use.</source>
        <translation>多様な話し言葉と書き言葉のジャンルからなるツリーバンクの開発用部分。商用利用はできません。</translation>
    </message>
    <message>
        <source>All 402 treebanks. Download them from the page, and add the folder of the one that you want.</source>
        <translation>全 402 のツリーバンク。ページからダウンロードし、必要なもののフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>Each has its own</source>
        <translation>それぞれ異なる</translation>
    </message>
    <message>
        <source>The nouns as a gold taxonomy, to compare with what the texts say.</source>
        <translation>テキストの内容と比べるための、名詞の正解タクソノミー。</translation>
    </message>
    <message>
        <source>431,684 is-a pairs, with how often patterns found each in Wikipedia and Gigaword. The data has no licence of its own; that of its repository forbids commercial use.</source>
        <translation>431,684 組の上位下位ペアと、ウィキペディアと Gigaword でパターンが見つけた回数。データ自体にライセンスはなく、リポジトリのライセンスは商用利用を禁じています。</translation>
    </message>
    <message>
        <source>WordNet licence</source>
        <translation>WordNet ライセンス</translation>
    </message>
    <message>
        <source>WordNet as it is kept up today, without proper nouns, as a gold taxonomy.</source>
        <translation>現在も更新されている WordNet（固有名詞を除く）。正解タクソノミーとして使います。</translation>
    </message>
    <message>
        <source>Free for any purpose</source>
        <translation>用途を問わず自由</translation>
    </message>
    <message>
        <source>Distributions over Quantities: how large, heavy, fast or dear the web says that things are. It comes without sentences, and its units are assumed.</source>
        <translation>Distributions over Quantities: ウェブ上で語られる物の大きさ、重さ、速さ、値段。文は付属せず、単位は仮定されます。</translation>
    </message>
    <message>
        <source>The other tables of Distributions over Quantities. Download one from the page, and add it.</source>
        <translation>Distributions over Quantities のその他の表。ページからダウンロードして追加してください。</translation>
    </message>
    <message>
        <source>Word vectors from Wikipedia in 294 languages; “simple” is Simple English. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>294 言語のウィキペディアの単語ベクトル。「simple」はシンプル英語です。大きな言語は数ギガバイトあります。高頻度の最大 20 万語が追加されます。</translation>
    </message>
    <message>
        <source>Word vectors from the web in 157 languages. Expect a gigabyte or more. The 200,000 commonest words are added.</source>
        <translation>157 言語のウェブの単語ベクトル。1 ギガバイト以上あります。高頻度の 20 万語が追加されます。</translation>
    </message>
    <message>
        <source>Word vectors in one space for 44 languages. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>44 言語の、同一空間の単語ベクトル。大きな言語は数ギガバイトあります。高頻度の最大 20 万語が追加されます。</translation>
    </message>
    <message>
        <source>400,000 English words in lower case. The vectors of 300 dimensions are added.</source>
        <translation>小文字の英単語 40 万語。300 次元のベクトルが追加されます。</translation>
    </message>
    <message>
        <source>1.2 million English words in 50 dimensions, from Wikipedia and Gigaword.</source>
        <translation>ウィキペディアと Gigaword による、50 次元の英単語 120 万語。</translation>
    </message>
    <message>
        <source>Up to 100,000 English words with a translation. Not for commercial use.</source>
        <translation>最大 10 万語の英単語とその訳語。商用利用はできません。</translation>
    </message>
    <message>
        <source>The translations of 5,000 English words, to train a mapping. Not for commercial use.</source>
        <translation>写像の学習用の、英単語 5,000 語の訳語。商用利用はできません。</translation>
    </message>
    <message>
        <source>The translations of 1,500 other words, to test a mapping. Not for commercial use.</source>
        <translation>写像のテスト用の、別の 1,500 語の訳語。商用利用はできません。</translation>
    </message>
    <message>
        <source>The definitions and quotations of Webster’s dictionary of 1913, with later additions, as a corpus.</source>
        <translation>1913 年版ウェブスター辞書の語義と用例（後の追加を含む）のコーパス。</translation>
    </message>
    <message>
        <source>Pictures of everyday things, labelled by their file names. To turn them into vectors, ResNet-50 is downloaded from huggingface.co as well (about 100 MB).</source>
        <translation>身近な物の画像で、ファイル名がラベルになります。ベクトル化のため、huggingface.co から ResNet-50（約 100 MB）もダウンロードされます。</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as de or ja.</source>
        <translation>「%1」は de や ja のような言語コードではありません。</translation>
    </message>
    <message>
        <source>There is no public resource “%1”. There are: %2.</source>
        <translation>公開リソース「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Merging %1, shard %L2 of %L3</source>
        <translation>%1 を統合中（シャード %L2 / %L3）</translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, %Ln document(s) repeat a text of an earlier shard. As in one run, all were kept.</source>
        <translation>
            <numerusform>「%1」では %Ln 件の文書が前のシャードのテキストと重複しています。一括で追加した場合と同様、すべて残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies of “%1” disagree on the metadata of %Ln document(s). One copy&apos;s values were kept.</source>
        <translation>
            <numerusform>「%1」のコピー間で %Ln 件の文書のメタデータが食い違っています。一方のコピーの値を残しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, so “%1” is analysed again.</source>
        <translation>ワークスペース間で単位・パターン・トリガーが異なるため、「%1」を分析し直します。</translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, and “%1” has no text to analyse again.</source>
        <translation>ワークスペース間で単位・パターン・トリガーが異なりますが、「%1」には分析し直すテキストがありません。</translation>
    </message>
    <message>
        <source>Not all of “%1” had been parsed. Its analysis can go on in the merged workspace.</source>
        <translation>「%1」は解析が終わっていませんでした。統合したワークスペースで続けられます。</translation>
    </message>
    <message>
        <source>Combining the judgements</source>
        <translation>判定を統合中</translation>
    </message>
    <message>
        <source>This workspace has no labels and no table of judgements.</source>
        <translation>このワークスペースにはラベルも判定の表もありません。</translation>
    </message>
    <message>
        <source>There are no judgements called “%1”. There are: %2.</source>
        <translation>「%1」という判定はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>right or wrong</source>
        <translation>正誤</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>No annotator of these judgements is called “%1”.</source>
        <translation>この判定に「%1」というアノテーターはいません。</translation>
    </message>
    <message>
        <source>No item of these judgements is called “%1”.</source>
        <translation>この判定に「%1」という項目はありません。</translation>
    </message>
    <message>
        <source>%2 for “%1”</source>
        <comment>a label and its votes</comment>
        <translation>「%1」に %2</translation>
    </message>
    <message>
        <source>A confusion matrix needs categories, and these labels are taken as numbers.</source>
        <translation>混同行列にはカテゴリが必要ですが、これらのラベルは数値として扱われています。</translation>
    </message>
    <message>
        <source>A curve needs gold labels, or items that two annotators or more have labelled.</source>
        <translation>曲線には、正解ラベルか、二人以上がラベルを付けた項目が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>Against the gold labels of %Ln item(s).</source>
        <translation>
            <numerusform>%Ln 項目の正解ラベルと比較。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the mean of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>正解なし: 取り分けた半数のアノテーターの平均と、%Ln 項目で比較。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the majority of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>正解なし: 取り分けた半数のアノテーターの多数決と、%Ln 項目で比較。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing the methods needs gold labels.</source>
        <translation>手法の比較には正解ラベルが必要です。</translation>
    </message>
    <message>
        <source>Looking for the labelled items</source>
        <translation>ラベル付きの項目を検索中</translation>
    </message>
    <message>
        <source>Nobody gave the label “%1”. There are: %2.</source>
        <translation>ラベル「%1」を付けた人はいません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Copying documents of %1</source>
        <translation>%1 の文書をコピー中</translation>
    </message>
    <message>
        <source>Two annotators are called “%1”. Their answers could not be told apart.</source>
        <translation>「%1」というアノテーターが二人います。回答を区別できません。</translation>
    </message>
    <message>
        <source>A copy needs another name than the workspace itself.</source>
        <translation>コピーにはワークスペース自身と別の名前が必要です。</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most, and the shards of “%1” have %L2. Merge fewer of them, or their results without text.</source>
        <translation>1 つのコーパスは 20 億トークンまでですが、「%1」のシャードは計 %L2 あります。数を減らすか、テキストなしの結果を統合してください。</translation>
    </message>
    <message>
        <source>Texts of which several workspaces have a copy were taken once, in: %1.</source>
        <translation>複数のワークスペースにあるテキストは 1 回だけ取り込みました。対象: %1。</translation>
    </message>
    <message>
        <source>“%1” of %2 was made with another parser than its namesake, so it is now “%3”.</source>
        <translation>%2 の「%1」は同名のものと別のパーサーで作られているため、「%3」としました。</translation>
    </message>
    <message>
        <source>“%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>%2 の「%1」は同名のものと異なるため、「%3」としました。</translation>
    </message>
    <message>
        <source>While merging %1: %2</source>
        <translation>%1 の統合中: %2</translation>
    </message>
    <message>
        <source>Comparing the workspaces</source>
        <translation>ワークスペースを比較中</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 をコピー中</translation>
    </message>
    <message>
        <source>Merging the labels</source>
        <translation>ラベルを統合中</translation>
    </message>
    <message>
        <source>The file exists already. Merging makes a new workspace.</source>
        <translation>ファイルは既にあります。統合では新しいワークスペースを作ります。</translation>
    </message>
    <message>
        <source>Aligned words of %1</source>
        <translation>%1 の対応語</translation>
    </message>
    <message>
        <source>No two words of “%1” are linked often enough. Lower the least count.</source>
        <translation>「%1」には十分な回数対応する語の組がありません。最小回数を下げてください。</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>This is not a checksum followed by a file’s name.</source>
        <translation>チェックサムとファイル名の形になっていません。</translation>
    </message>
    <message>
        <source>%1 is not one file. Choose what you need at %2</source>
        <translation>%1 は一つのファイルではありません。必要なものを %2 で選んでください</translation>
    </message>
    <message>
        <source>%1 is being downloaded or added already.</source>
        <translation>%1 はすでにダウンロード中か追加中です。</translation>
    </message>
    <message>
        <source>This host asks for an email address or web page at which you can be reached.</source>
        <translation>このサーバーは、連絡の取れるメールアドレスかウェブページを求めています。</translation>
    </message>
    <message>
        <source>Downloading %1, file %2 of %3</source>
        <translation>%1 をダウンロード中（%3 ファイル中 %2）</translation>
    </message>
    <message>
        <source>The download is kept. To fetch it anew, delete the downloads first.</source>
        <translation>ダウンロードは保持されます。取得し直すには、先にダウンロードを削除してください。</translation>
    </message>
    <message>
        <source>Waiting for another job on %1</source>
        <translation>%1 に対する別のジョブを待機中</translation>
    </message>
    <message>
        <source>Finding evidence in %1</source>
        <translation>%1 で根拠を検索中</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>cut down to its measurements and is-a pairs</source>
        <translation>測定値と上位下位ペアだけに縮小</translation>
    </message>
    <message>
        <source>left out, as it holds or needs the text</source>
        <translation>テキストを含むか必要とするため除外</translation>
    </message>
    <message>
        <source>left out, as its analysis is not finished</source>
        <translation>分析が終わっていないため除外</translation>
    </message>
    <message>
        <source>left out, as nothing was found in it</source>
        <translation>何も見つからなかったため除外</translation>
    </message>
    <message>
        <source>There are no results to share yet. Let the analysis of a corpus finish first.</source>
        <translation>共有できる結果がまだありません。先にコーパスの分析を終わらせてください。</translation>
    </message>
    <message>
        <source>The sample “%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>%2 の標本「%1」は同名のものと異なるため、「%3」としました。</translation>
    </message>
    <message>
        <source>The is-a patterns of %1 differ from those of an earlier workspace, which were kept.</source>
        <translation>%1 の上位下位パターンは前のワークスペースのものと異なります。前のものを残しました。</translation>
    </message>
    <message>
        <source>results without text</source>
        <translation>テキストなしの結果</translation>
    </message>
    <message>
        <source>results with their sentences</source>
        <translation>文付きの結果</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>準備完了</translation>
    </message>
    <message numerus="yes">
        <source>ready, %Ln sentence(s) left out</source>
        <translation>
            <numerusform>準備完了、%Ln 文を除外</numerusform>
        </translation>
    </message>
    <message>
        <source>searchable, %1% parsed</source>
        <translation>検索可能、%1% 解析済み</translation>
    </message>
    <message>
        <source>searchable, %1% analysed</source>
        <translation>検索可能、%1% 分析済み</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>ファイルを検査中</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>Object of</source>
        <translation>目的語として</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>Subject of</source>
        <translation>主語として</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>Describes</source>
        <translation>形容する語</translation>
    </message>
    <message>
        <source>Noun modifiers</source>
        <translation>名詞修飾語</translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation>修飾先</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>Modifies verbs</source>
        <translation>修飾する動詞</translation>
    </message>
    <message>
        <source>Modifies adjectives</source>
        <translation>修飾する形容詞</translation>
    </message>
    <message>
        <source>And, or</source>
        <translation>並列</translation>
    </message>
    <message>
        <source>modified by %1</source>
        <translation>%1 に修飾される</translation>
    </message>
    <message>
        <source>modifies %1</source>
        <translation>%1 を修飾する</translation>
    </message>
    <message>
        <source>takes the object %1</source>
        <translation>%1 を目的語に取る</translation>
    </message>
    <message>
        <source>object of %1</source>
        <translation>%1 の目的語</translation>
    </message>
    <message>
        <source>takes the subject %1</source>
        <translation>%1 を主語に取る</translation>
    </message>
    <message>
        <source>subject of %1</source>
        <translation>%1 の主語</translation>
    </message>
    <message>
        <source>described as %1</source>
        <translation>%1 と形容される</translation>
    </message>
    <message>
        <source>listed with %1</source>
        <translation>%1 と並列される</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>Counting the word pairs of %1</source>
        <translation>%1 の語のペアを計数中</translation>
    </message>
    <message>
        <source>Gathering the word pairs</source>
        <translation>語のペアを収集中</translation>
    </message>
    <message>
        <source>The file holds nothing to evaluate on.</source>
        <translation>ファイルに評価できるものがありません。</translation>
    </message>
    <message>
        <source>A row needs a head, an argument and a rating.</source>
        <translation>行には主辞、項、評定値が必要です。</translation>
    </message>
    <message>
        <source>The header must name the columns “good_continuation” and “bad_continuation”.</source>
        <translation>見出しには列「good_continuation」と「bad_continuation」が必要です。</translation>
    </message>
    <message>
        <source>A row needs a prefix and two continuations.</source>
        <translation>行には前置き部分と二つの続きが必要です。</translation>
    </message>
    <message>
        <source>A row needs a subject, a verb and an object.</source>
        <translation>行には主語、動詞、目的語が必要です。</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>There are too few word pairs to hold some out. Use more text.</source>
        <translation>評価用に取り分けるには語のペアが少なすぎます。テキストを増やしてください。</translation>
    </message>
    <message>
        <source>A preference model takes vectors of %L1 dimensions at most.</source>
        <translation>選択選好モデルに使えるベクトルは最大 %L1 次元です。</translation>
    </message>
    <message>
        <source>Making vectors for the nouns</source>
        <translation>名詞のベクトルを作成中</translation>
    </message>
    <message>
        <source>Other predicates</source>
        <translation>他の述語</translation>
    </message>
    <message>
        <source>Other relations</source>
        <translation>他の関係</translation>
    </message>
    <message>
        <source>Spelling and names</source>
        <translation>つづりと固有名</translation>
    </message>
    <message>
        <source>Word clusters</source>
        <translation>語のクラスター</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>単語ベクトル</translation>
    </message>
    <message>
        <source>There is no feature group “%1”. The groups are: %2.</source>
        <translation>素性グループ「%1」はありません。グループは %2 です。</translation>
    </message>
    <message>
        <source>The model needs at least one feature group.</source>
        <translation>モデルには少なくとも一つの素性グループが必要です。</translation>
    </message>
    <message>
        <source>A preference model may have %L1 words and %L2 dimensions at most.</source>
        <translation>選択選好モデルは最大 %L1 語、%L2 次元です。</translation>
    </message>
    <message>
        <source>There must be 1 to %1 negatives for each positive, and a cost above 0 and up to %L2.</source>
        <translation>負例は正例一つにつき 1 から %1 個、コストは 0 より大きく %L2 以下にしてください。</translation>
    </message>
    <message>
        <source>There is no preference model here. Make one with “preferences train”.</source>
        <translation>選択選好モデルがありません。「preferences train」で作ってください。</translation>
    </message>
    <message>
        <source>Learnt from %1</source>
        <translation>%1 から学習</translation>
    </message>
    <message>
        <source>There are no word pairs to learn from. Add a corpus, and let it be parsed.</source>
        <translation>学習に使う語のペアがありません。コーパスを追加して解析してください。</translation>
    </message>
    <message>
        <source>Learning the objects of verbs</source>
        <translation>動詞の目的語を学習中</translation>
    </message>
    <message>
        <source>Learning the subjects of verbs</source>
        <translation>動詞の主語を学習中</translation>
    </message>
    <message>
        <source>Learning the nouns of adjectives</source>
        <translation>形容詞が修飾する名詞を学習中</translation>
    </message>
    <message>
        <source>Storing %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>“%1” is used like words that do occur with “%2”: %3.</source>
        <translation>「%1」は、「%2」と実際に共起する語と似た使われ方をします: %3。</translation>
    </message>
    <message>
        <source>In its favour: %1.</source>
        <translation>肯定する材料: %1。</translation>
    </message>
    <message>
        <source>“%1” is used unlike the words that usually occur with “%2”.</source>
        <translation>「%1」は、「%2」と通常共起する語とは使われ方が異なります。</translation>
    </message>
    <message>
        <source>Against it: %1.</source>
        <translation>否定する材料: %1。</translation>
    </message>
    <message>
        <source>Expected numbers of sentences, or “none”.</source>
        <translation>文の数か「none」が必要です。</translation>
    </message>
    <message>
        <source>A sentence has no tree to compare with.</source>
        <translation>比較する木のない文があります。</translation>
    </message>
    <message>
        <source>The table needs the columns “id” and “sentences_back”.</source>
        <translation>表には列「id」と「sentences_back」が必要です。</translation>
    </message>
    <message>
        <source>Parsing the examples without their triggers</source>
        <translation>トリガーを除いた事例を解析中</translation>
    </message>
    <message numerus="yes">
        <source>A positive can have from 1 to %n negative(s).</source>
        <translation>
            <numerusform>正例一つあたりの負例は 1 から %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size of a dataset cannot be negative.</source>
        <translation>データセットの大きさは負にできません。</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %Ln example(s) at most.</source>
        <translation>
            <numerusform>データセットの事例は最大 %Ln 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset needs a corpus. Add one first.</source>
        <translation>データセットにはコーパスが必要です。先に追加してください。</translation>
    </message>
    <message>
        <source>A dataset must wait until all the triggers of %1 have been found. Let the analysis of that corpus go on, and try again.</source>
        <translation>データセットを作るには、%1 のトリガーがすべて見つかるのを待つ必要があります。そのコーパスの分析を続けてから、やり直してください。</translation>
    </message>
    <message>
        <source>examples from %1</source>
        <translation>%1 の事例</translation>
    </message>
    <message>
        <source>Storing the dataset</source>
        <translation>データセットを保存中</translation>
    </message>
    <message>
        <source>Listing the triggers</source>
        <translation>トリガーを一覧中</translation>
    </message>
    <message>
        <source>These texts have no use of “%1” as a trigger.</source>
        <translation>これらのテキストにトリガーとしての「%1」の用例はありません。</translation>
    </message>
    <message>
        <source>These texts have no triggers to make a dataset of.</source>
        <translation>これらのテキストには、データセットにできるトリガーがありません。</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %n trigger(s) at most.</source>
        <translation>
            <numerusform>データセットのトリガーは最大 %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset is split by document, so it needs triggers in at least three documents. Add a long text as one file for each chapter.</source>
        <translation>データセットは文書単位で分割するため、少なくとも三つの文書にトリガーが必要です。長いテキストは章ごとのファイルにして追加してください。</translation>
    </message>
    <message>
        <source>Finding negatives in %1</source>
        <translation>%1 で負例を検索中</translation>
    </message>
    <message>
        <source>These texts give no example of some trigger, as no governor of it also stands without one. Add more text, or choose other triggers.</source>
        <translation>支配語がトリガーなしで現れないため、事例が得られないトリガーがあります。テキストを増やすか、別のトリガーを選んでください。</translation>
    </message>
    <message>
        <source>The workspace has no dataset of triggers. Make one in the Presupposition view, or with “triggers dataset”.</source>
        <translation>ワークスペースにトリガーのデータセットがありません。「前提」ビューか「triggers dataset」で作ってください。</translation>
    </message>
    <message>
        <source>The dataset has no task “%1”. Its triggers are: %2.</source>
        <translation>データセットにタスク「%1」はありません。トリガーは %2 です。</translation>
    </message>
    <message numerus="yes">
        <source>The trees have more than %n kind(s) of relation.</source>
        <translation>
            <numerusform>木の関係の種類が %n を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not something that a trigger can presuppose. Choose from: %2.</source>
        <translation>「%1」はトリガーが前提にできる内容ではありません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>A list of several columns needs a header with the column “trigger”.</source>
        <translation>複数列のリストには、列「trigger」を含む見出しが必要です。</translation>
    </message>
    <message>
        <source>A list holds at most %1 triggers.</source>
        <translation>一つのリストのトリガーは最大 %1 個です。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表に行がありません。</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手入力</translation>
    </message>
    <message>
        <source>Presupposition triggers</source>
        <translation>前提トリガー</translation>
    </message>
    <message numerus="yes">
        <source>%n trigger(s), which will be looked for in every corpus.</source>
        <translation>
            <numerusform>%n 個のトリガー。すべてのコーパスで検索されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>the same word</source>
        <translation>同じ語</translation>
    </message>
    <message>
        <source>a related word</source>
        <translation>関連する語</translation>
    </message>
    <message>
        <source>the change that is undone</source>
        <translation>元に戻される変化</translation>
    </message>
    <message>
        <source>shared words</source>
        <translation>共通する語</translation>
    </message>
    <message>
        <source>the statement that is added to</source>
        <translation>付け加えられる元の陳述</translation>
    </message>
    <message>
        <source>what is conceded</source>
        <translation>譲歩される内容</translation>
    </message>
    <message>
        <source>A text that is tried here holds at most %L1 characters. Add a longer one as a corpus.</source>
        <translation>ここで試せるテキストは最大 %L1 文字です。長いものはコーパスとして追加してください。</translation>
    </message>
    <message>
        <source>This trigger is no longer among those found.</source>
        <translation>このトリガーは、見つかったものの中にもうありません。</translation>
    </message>
    <message>
        <source>“%1” has no reading “%2”. Its readings are: %3.</source>
        <translation>「%1」に読み「%2」はありません。読みは %3 です。</translation>
    </message>
    <message>
        <source>Someone or something besides “%1” does or is the same.</source>
        <translation>「%1」の他にも、同じことをする（同じである）人や物がある。</translation>
    </message>
    <message>
        <source>Something comparable is true besides “%1”.</source>
        <translation>「%1」の他にも、同様のことが成り立つ。</translation>
    </message>
    <message>
        <source>The state that “%1” brings about has held before.</source>
        <translation>「%1」がもたらす状態は、以前にも成り立っていた。</translation>
    </message>
    <message>
        <source>“%1” speaks of something that has happened before.</source>
        <translation>「%1」は、以前にも起きたことを述べている。</translation>
    </message>
    <message>
        <source>Something that has been said speaks against “%1”.</source>
        <translation>すでに述べられたことが「%1」に反する。</translation>
    </message>
    <message>
        <source>“%1” was already true earlier.</source>
        <translation>「%1」は以前からすでに成り立っていた。</translation>
    </message>
    <message>
        <source>“%1” has held so far, and may change.</source>
        <translation>「%1」はこれまで成り立っており、変わるかもしれない。</translation>
    </message>
    <message>
        <source>“%1” speaks of something that used to be so.</source>
        <translation>「%1」は、かつてそうだったことを述べている。</translation>
    </message>
    <message>
        <source>“%1” was not true earlier, and might have been expected only later.</source>
        <translation>「%1」は以前は成り立たず、もっと後になると思われていたかもしれない。</translation>
    </message>
    <message>
        <source>“%1” is less to be expected than its alternatives.</source>
        <translation>「%1」は、他の選択肢より予想しにくい。</translation>
    </message>
    <message>
        <source>At least this is true: “%1”.</source>
        <translation>少なくとも次が成り立つ:「%1」。</translation>
    </message>
    <message>
        <source>Something about “%1”. The list does not say what this trigger presupposes.</source>
        <translation>「%1」に関する何か。このトリガーが何を前提とするかはリストに書かれていません。</translation>
    </message>
    <message>
        <source>Nothing called “%1” has predictions for %2. These have: %3.</source>
        <translation>「%1」には %2 の予測がありません。予測があるのは %3 です。</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>予測中</translation>
    </message>
    <message>
        <source>The dataset is too small: training needs examples in both the training and the development split. Make it from more documents.</source>
        <translation>データセットが小さすぎます。学習には訓練データと開発データの両方に事例が必要です。もっと多くの文書から作ってください。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message numerus="yes">
        <source>A model&apos;s word vectors can have %Ln dimension(s) at most.</source>
        <translation>
            <numerusform>モデルの単語ベクトルは最大 %Ln 次元です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The id is not the number of an example.</source>
        <translation>ID が事例の番号ではありません。</translation>
    </message>
    <message>
        <source>The probability is not a number from 0 to 1.</source>
        <translation>確率が 0 から 1 の数値ではありません。</translation>
    </message>
    <message>
        <source>The weights are not all numbers.</source>
        <translation>重みに数値でないものがあります。</translation>
    </message>
    <message>
        <source>The line is not a JSON object.</source>
        <translation>この行は JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>The first row must name the columns “id” and “probability”.</source>
        <translation>最初の行には列「id」と「probability」が必要です。</translation>
    </message>
    <message>
        <source>The dataset has no example %1.</source>
        <translation>データセットに事例 %1 はありません。</translation>
    </message>
    <message>
        <source>Example %1 has a prediction already.</source>
        <translation>事例 %1 にはすでに予測があります。</translation>
    </message>
    <message>
        <source>The dataset has no trigger “%1”.</source>
        <translation>データセットにトリガー「%1」はありません。</translation>
    </message>
    <message>
        <source>There are more weights than example %1 has tokens.</source>
        <translation>重みの数が事例 %1 のトークン数を超えています。</translation>
    </message>
    <message>
        <source>Predictions of your own model, for a dataset of triggers</source>
        <translation>トリガーのデータセットに対する自作モデルの予測</translation>
    </message>
    <message>
        <source>Dataset (the newest if empty)</source>
        <translation>データセット（空なら最新のもの）</translation>
    </message>
    <message>
        <source>The probability of a trigger, for the examples of an exported dataset.</source>
        <translation>書き出したデータセットの各事例についての、トリガーの確率。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>事例</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Token weights</source>
        <translation>トークンの重み</translation>
    </message>
    <message>
        <source>“%1” is the model that comes with the program. Choose another name.</source>
        <translation>「%1」は付属のモデルです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>No row is a prediction for an example of %1.</source>
        <translation>%1 の事例に対する予測の行がありません。</translation>
    </message>
    <message>
        <source>BiLSTM with tree features</source>
        <translation>木の素性付き BiLSTM</translation>
    </message>
    <message>
        <source>Most frequent class</source>
        <translation>最頻クラス</translation>
    </message>
    <message>
        <source>Logistic regression on bigrams</source>
        <translation>バイグラムのロジスティック回帰</translation>
    </message>
    <message>
        <source>CNN</source>
        <translation>CNN</translation>
    </message>
    <message>
        <source>BiLSTM with mean pooling</source>
        <translation>平均プーリングの BiLSTM</translation>
    </message>
    <message>
        <source>BiLSTM with weighted pooling</source>
        <translation>重み付きプーリングの BiLSTM</translation>
    </message>
    <message>
        <source>The sentence has no word besides the trigger.</source>
        <translation>文にトリガー以外の語がありません。</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1、%2 で学習</translation>
    </message>
    <message numerus="yes">
        <source>A network can have %Ln unit(s) at most.</source>
        <translation>
            <numerusform>ネットワークのユニットは最大 %Ln 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>モデルを準備中</translation>
    </message>
    <message>
        <source>No model&apos;s training is unfinished, so there is nothing to resume.</source>
        <translation>未完了の学習はなく、再開するものはありません。</translation>
    </message>
    <message>
        <source>The training of “%1” is finished, so there is nothing to resume.</source>
        <translation>「%1」の学習は完了しており、再開するものはありません。</translation>
    </message>
    <message>
        <source>Ranking cue phrases</source>
        <translation>手がかり句を順位付け中</translation>
    </message>
    <message>
        <source>There is no model “%1” for these examples. The models are: %2.</source>
        <translation>これらの事例にモデル「%1」はありません。モデルは %2 です。</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>トリガーとして数えません: %1。</translation>
    </message>
    <message>
        <source>“%1” modifies “%2”.</source>
        <translation>「%1」は「%2」を修飾しています。</translation>
    </message>
    <message>
        <source>it tells a degree</source>
        <translation>程度を表している</translation>
    </message>
    <message>
        <source>it tells a manner</source>
        <translation>様態を表している</translation>
    </message>
    <message>
        <source>it is not an adverb here</source>
        <translation>ここでは副詞でない</translation>
    </message>
    <message>
        <source>it joins, as “but” does</source>
        <translation>「but」のように接続している</translation>
    </message>
    <message>
        <source>it modifies nothing</source>
        <translation>何も修飾していない</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配語</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Finding triggers in %1</source>
        <translation>%1 でトリガーを検索中</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>体積</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>voltage</source>
        <translation>電圧</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>money</source>
        <translation>金額</translation>
    </message>
    <message>
        <source>“%1” is not a dimension. The dimensions are: %2.</source>
        <translation>「%1」は量の種類ではありません。種類は %2 です。</translation>
    </message>
    <message>
        <source>%1 (logarithmic)</source>
        <translation>%1（対数）</translation>
    </message>
    <message>
        <source>all values</source>
        <translation>すべての値</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>%1 未満</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>light-years</source>
        <translation>光年</translation>
    </message>
    <message>
        <source>d</source>
        <comment>days</comment>
        <translation>日</translation>
    </message>
    <message>
        <source>yr</source>
        <comment>years</comment>
        <translation>年</translation>
    </message>
    <message>
        <source>short tons</source>
        <translation>米トン</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1×100万</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1×10億</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 兆</translation>
    </message>
    <message>
        <source>young</source>
        <translation>幼体</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>成体</translation>
    </message>
    <message>
        <source>in a compound</source>
        <translation>複合語の中</translation>
    </message>
    <message>
        <source>Is “%1” bigger than “%2”?</source>
        <translation>「%1」は「%2」より大きい？</translation>
    </message>
    <message>
        <source>Does “%1” cover more than “%2”?</source>
        <translation>「%1」は「%2」より広い？</translation>
    </message>
    <message>
        <source>Does “%1” hold more than “%2”?</source>
        <translation>「%1」は「%2」より多く入る？</translation>
    </message>
    <message>
        <source>Is “%1” heavier than “%2”?</source>
        <translation>「%1」は「%2」より重い？</translation>
    </message>
    <message>
        <source>Is “%1” hotter than “%2”?</source>
        <translation>「%1」は「%2」より熱い？</translation>
    </message>
    <message>
        <source>Does “%1” last longer than “%2”?</source>
        <translation>「%1」は「%2」より長く続く？</translation>
    </message>
    <message>
        <source>Is “%1” faster than “%2”?</source>
        <translation>「%1」は「%2」より速い？</translation>
    </message>
    <message>
        <source>Has “%1” a higher voltage than “%2”?</source>
        <translation>「%1」は「%2」より電圧が高い？</translation>
    </message>
    <message>
        <source>Is “%1” later in the day than “%2”?</source>
        <translation>「%1」は「%2」より遅い時刻？</translation>
    </message>
    <message>
        <source>Does “%1” cost more than “%2”?</source>
        <translation>「%1」は「%2」より高価？</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱い</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中程度</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>%1 No answer: nothing comparable was found for “%2”.</source>
        <translation>%1 回答なし:「%2」には比較できるものが見つかりません。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>They are about equal</source>
        <translation>ほぼ同じです</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>%1 %2, on %3 evidence. It is the greater in %4% of pairs.</source>
        <translation>%1 %2（根拠: %3）。ペアの %4% で前者が上回ります。</translation>
    </message>
    <message>
        <source>%1% of resamples agree.</source>
        <translation>再標本の %1% が一致します。</translation>
    </message>
    <message numerus="yes">
        <source>One document gives %L1 of the %Ln observation(s): “%2” in %3.</source>
        <translation>
            <numerusform>%Ln 件の観測値のうち %L1 件は一つの文書によるものです: %3 の「%2」。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no value of “%2”. Choose from: %3.</source>
        <translation>「%1」は「%2」の値ではありません。次から選んでください: %3。</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>集計対象</translation>
    </message>
    <message>
        <source>the thing described</source>
        <translation>記述された対象</translation>
    </message>
    <message>
        <source>every word of the sentence</source>
        <translation>文のすべての語</translation>
    </message>
    <message>
        <source>words within 10 tokens</source>
        <translation>10 トークン以内の語</translation>
    </message>
    <message>
        <source>words within 3 tokens</source>
        <translation>3 トークン以内の語</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Life stage</source>
        <translation>成長段階</translation>
    </message>
    <message>
        <source>adult or unstated</source>
        <translation>成体または不明</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>限定</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>複合語</translation>
    </message>
    <message>
        <source>apart: a sea lion is no lion</source>
        <translation>区別する: sea lion は lion でない</translation>
    </message>
    <message>
        <source>count for their last word</source>
        <translation>最後の語として数える</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>In sentences with</source>
        <translation>文に含む語</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>sex unstated</source>
        <translation>性別不明</translation>
    </message>
    <message>
        <source>male</source>
        <translation>雄</translation>
    </message>
    <message>
        <source>female</source>
        <translation>雌</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>co-occurring word</source>
        <translation>共起語</translation>
    </message>
    <message>
        <source>attribute unstated</source>
        <translation>属性不明</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2 と共起）</translation>
    </message>
    <message>
        <source>The header must name the columns “scale”, “rank” and “adjective”.</source>
        <translation>見出しには列「scale」「rank」「adjective」が必要です。</translation>
    </message>
    <message>
        <source>A row needs a rank and an adjective.</source>
        <translation>行には順位と形容詞が必要です。</translation>
    </message>
    <message>
        <source>Comparing nouns by their medians</source>
        <translation>中央値による名詞の比較</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 対 %3</translation>
    </message>
    <message>
        <source>Ordering adjectives by their shared heads</source>
        <translation>共通する主辞による形容詞の順序付け</translation>
    </message>
    <message>
        <source>The scale “%1” has no dimension.</source>
        <translation>尺度「%1」には量の種類がありません。</translation>
    </message>
    <message>
        <source>%1: %2 heads against %3</source>
        <translation>%1: 主辞 %2 対 %3</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>Each sentence needs the fields “text” and “quantities”.</source>
        <translation>各文にはフィールド「text」と「quantities」が必要です。</translation>
    </message>
    <message>
        <source>Reading values and units</source>
        <translation>値と単位の読み取り</translation>
    </message>
    <message>
        <source>in training: %1</source>
        <translation>訓練データ内: %1</translation>
    </message>
    <message>
        <source>chain in training: %1</source>
        <translation>訓練データ内の連鎖: %1</translation>
    </message>
    <message>
        <source>no leak</source>
        <translation>リークなし</translation>
    </message>
    <message>
        <source>Leakage from the training pairs</source>
        <translation>訓練ペアからのリーク</translation>
    </message>
    <message>
        <source>Its columns differ from those of %1.</source>
        <translation>列が %1 のものと異なります。</translation>
    </message>
    <message>
        <source>A file of this name exists already. Choose an empty folder.</source>
        <translation>同名のファイルがすでにあります。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>development half</source>
        <translation>開発用の半分</translation>
    </message>
    <message>
        <source>test half</source>
        <translation>テスト用の半分</translation>
    </message>
    <message>
        <source>Column of true values</source>
        <translation>真の値の列</translation>
    </message>
    <message>
        <source>Unit of the true values</source>
        <translation>真の値の単位</translation>
    </message>
    <message>
        <source>Dimension of a list of pairs</source>
        <translation>ペアのリストの量の種類</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>語に必要な観測値の数</translation>
    </message>
    <message>
        <source>Training file to audit against</source>
        <translation>照合する訓練ファイル</translation>
    </message>
    <message>
        <source>“%1” is not a number of observations.</source>
        <translation>「%1」は観測値の数ではありません。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>回答なし</translation>
    </message>
    <message>
        <source>The first row must name the columns, such as “name” and “mass (kg)”.</source>
        <translation>最初の行には「name」「mass (kg)」などの列名が必要です。</translation>
    </message>
    <message>
        <source>The table has no column of numbers.</source>
        <translation>表に数値の列がありません。</translation>
    </message>
    <message>
        <source>A row needs a name and a value above zero.</source>
        <translation>行には名前と 0 より大きい値が必要です。</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose from: %2.</source>
        <translation>列「%1」はありません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>The column “%1” names no unit. Give one, such as kg.</source>
        <translation>列「%1」に単位がありません。kg などを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>「%1」は単位ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) have %2 or more observations.</source>
        <translation>
            <numerusform>%Ln 行のうち %L1 行に %2 件以上の観測値があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Of those, %1% are within a factor of 2, and the text&apos;s median is typically %L2 times the truth.</source>
        <translation>そのうち %1% は 2 倍以内の誤差で、テキストの中央値は通常、真の値の %L2 倍です。</translation>
    </message>
    <message>
        <source>Text against true values: %1</source>
        <translation>テキストと真の値: %1</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>The header must name the columns “unit”, “dimension” and “after”; or “number” and “words”; or “cue” and “words”.</source>
        <translation>見出しには列「unit」「dimension」「after」、または「number」と「words」、または「cue」と「words」が必要です。</translation>
    </message>
    <message>
        <source>“%1” is neither a dimension with units nor a currency code such as EUR.</source>
        <translation>「%1」は単位のある量の種類でも、EUR などの通貨コードでもありません。</translation>
    </message>
    <message>
        <source>A unit needs a size above zero.</source>
        <translation>単位には 0 より大きい値が必要です。</translation>
    </message>
    <message>
        <source>The number is missing.</source>
        <translation>数値がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of cue.</source>
        <translation>「%1」は手がかり語の種類ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>There can be at most %n context(s).</source>
        <translation>
            <numerusform>文脈は最大 %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Units, number words or cues</source>
        <translation>単位、数詞、手がかり語</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for reading measurements. They apply to corpora that are added or analysed again from now on.</source>
        <translation>
            <numerusform>測定値の読み取り用の %n 行。今後追加または再分析するコーパスに適用されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2.</source>
        <translation>「%1」は%2の単位ではありません。</translation>
    </message>
    <message>
        <source>A row needs ten columns: obj, head, dim, mean, five percentiles and std.</source>
        <translation>行には 10 列が必要です: obj、head、dim、mean、五つのパーセンタイル、std。</translation>
    </message>
    <message>
        <source>“%1” is not one of the ten dimensions.</source>
        <translation>「%1」は 10 種類の量のどれでもありません。</translation>
    </message>
    <message>
        <source>The histogram is empty.</source>
        <translation>ヒストグラムが空です。</translation>
    </message>
    <message>
        <source>“%1” is not a bin of the form lower:upper:count.</source>
        <translation>「%1」は lower:upper:count 形式の階級ではありません。</translation>
    </message>
    <message>
        <source>Distributions over quantities</source>
        <translation>数量の分布</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1の単位</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>主辞</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>量の種類</translation>
    </message>
    <message>
        <source>Median in the file</source>
        <translation>ファイル内の中央値</translation>
    </message>
    <message>
        <source>Assumed unit</source>
        <translation>仮定した単位</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解釈</translation>
    </message>
    <message>
        <source>A table of distributions. It states no units: check those assumed, above all for speed, volume and time of day.</source>
        <translation>分布の表です。単位の記載がないため、仮定した単位（特に速さ、体積、時刻）を確認してください。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 を書き出し中</translation>
    </message>
    <message>
        <source>Annotating</source>
        <translation>注釈を付与中</translation>
    </message>
    <message numerus="yes">
        <source>A sentence has more than %n word(s), and cannot be parsed.</source>
        <translation>
            <numerusform>%n 語を超える文があり、解析できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>単語ベクトルを学習中</translation>
    </message>
    <message>
        <source>Cross-validating the first level</source>
        <translation>第 1 段を交差検証中</translation>
    </message>
    <message>
        <source>Stacking the two levels</source>
        <translation>二つの段を統合中</translation>
    </message>
    <message numerus="yes">
        <source>Training needs at least %n sentence(s) with trees.</source>
        <translation>
            <numerusform>学習には木の付いた文が %n 文以上必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training the tagger and parser</source>
        <translation>タガーと解析器を学習中</translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different relation(s).</source>
        <translation>
            <numerusform>ツリーバンクの関係が %n 種類を超えています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different UPOS tag(s).</source>
        <translation>
            <numerusform>ツリーバンクの UPOS タグが %n 種類を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the treebank</source>
        <translation>ツリーバンクを読み込み中</translation>
    </message>
    <message>
        <source>No sentence has a head and a relation for every word.</source>
        <translation>すべての語に主辞と関係がある文がありません。</translation>
    </message>
    <message>
        <source>A benchmark needs the columns word1, word2, and label or score.</source>
        <translation>ベンチマークには列 word1、word2 と、label または score が必要です。</translation>
    </message>
    <message>
        <source>“%1” is neither True, False nor a number.</source>
        <translation>「%1」は True でも False でも数値でもありません。</translation>
    </message>
    <message>
        <source>“%1” has no terms under “%2” that the model knows.</source>
        <translation>「%1」の「%2」の下には、モデルが知っている語がありません。</translation>
    </message>
    <message>
        <source>At most %L1 terms can be reconstructed. Choose a narrower root.</source>
        <translation>再構成できるのは最大 %L1 語です。より狭い根を選んでください。</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>%1 で評価中</translation>
    </message>
    <message>
        <source>There is no benchmark with the fold “%1” here.</source>
        <translation>分割「%1」を持つベンチマークがここにありません。</translation>
    </message>
    <message>
        <source>Ambiguous: too many fields. Put a tab between the two terms.</source>
        <translation>あいまいです: フィールドが多すぎます。二つの語の間にタブを入れてください。</translation>
    </message>
    <message>
        <source>An edge needs two terms.</source>
        <translation>辺には二つの語が必要です。</translation>
    </message>
    <message>
        <source>A term can have at most %1 bytes.</source>
        <translation>語は最大 %1 バイトです。</translation>
    </message>
    <message>
        <source>A term cannot be a kind of itself.</source>
        <translation>語はそれ自身の一種にはなれません。</translation>
    </message>
    <message>
        <source>The row says that its edge does not hold.</source>
        <translation>この行は、その辺が成り立たないとしています。</translation>
    </message>
    <message>
        <source>“%1” is not a count above 0, written without thousands separators.</source>
        <translation>「%1」は、桁区切りなしで書かれた 0 より大きい頻度ではありません。</translation>
    </message>
    <message>
        <source>The header is repeated.</source>
        <translation>見出しが繰り返されています。</translation>
    </message>
    <message>
        <source>The file holds no is-a pairs.</source>
        <translation>ファイルに上位下位ペアがありません。</translation>
    </message>
    <message>
        <source>These are not Poincaré vectors: that of “%1” has the length %2, which is not below 1.</source>
        <translation>ポアンカレベクトルではありません。「%1」のベクトルの長さは %2 で、1 未満ではありません。</translation>
    </message>
    <message>
        <source>“%1” has a vector already.</source>
        <translation>「%1」にはすでにベクトルがあります。</translation>
    </message>
    <message>
        <source>A hierarchy needs at least two vectors.</source>
        <translation>階層には少なくとも二つのベクトルが必要です。</translation>
    </message>
    <message>
        <source>Finding each term&apos;s parent</source>
        <translation>各語の親を検索中</translation>
    </message>
    <message>
        <source>“%1” stands where WordNet has a number.</source>
        <translation>WordNet では数値のはずの位置に「%1」があります。</translation>
    </message>
    <message>
        <source>Synset %1 is missing. A file may be cut short.</source>
        <translation>同義語集合 %1 がありません。ファイルが途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>“%1” is missing from the index. It may be cut short.</source>
        <translation>索引に「%1」がありません。途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>WordNet needs both %1 and %2.</source>
        <translation>WordNet には %1 と %2 の両方が必要です。</translation>
    </message>
    <message>
        <source>A graph can have at most %L1 edges.</source>
        <translation>グラフの辺は最大 %L1 本です。</translation>
    </message>
    <message>
        <source>%1 is an %2</source>
        <translation>%1 は %2 の一種</translation>
    </message>
    <message>
        <source>%1 is a %2</source>
        <translation>%1 は %2 の一種</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>“%1” is neither a word, a class defined above, nor a term that must be there.</source>
        <translation>「%1」は語でも、上で定義したクラスでも、必須の項でもありません。</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 parts.</source>
        <translation>パターンの要素は最大 %1 個です。</translation>
    </message>
    <message>
        <source>A pattern needs one Y, and one of X, X... and SUBJECT.</source>
        <translation>パターンには Y が一つと、X、X...、SUBJECT のいずれかが必要です。</translation>
    </message>
    <message>
        <source>SUBJECT can stand only at the start.</source>
        <translation>SUBJECT は先頭にしか置けません。</translation>
    </message>
    <message>
        <source>A pattern needs at least one word that must be there.</source>
        <translation>パターンには必須の語が少なくとも一つ必要です。</translation>
    </message>
    <message>
        <source>A line is either “name: parts” or “NAME = words”.</source>
        <translation>行は「name: 要素」か「NAME = 語」の形です。</translation>
    </message>
    <message>
        <source>There is no pattern.</source>
        <translation>パターンがありません。</translation>
    </message>
    <message numerus="yes">
        <source>WordNet, with %Ln synset(s) and their definitions: “%1”.</source>
        <translation>
            <numerusform>WordNet。%Ln 個の同義語集合とその定義:「%1」。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Poincaré vectors in %n dimension(s). Broader terms lie nearer to the origin: “%1”.</source>
        <translation>
            <numerusform>%n 次元のポアンカレベクトル。上位の語ほど原点に近くなります:「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”. If that is the wrong way round, say that the broader term comes first.</source>
        <translation>「%1」と解釈しました。逆であれば、上位語が先だと指定してください。</translation>
    </message>
    <message>
        <source>Is-a pairs, WordNet or Poincaré vectors</source>
        <translation>上位下位ペア、WordNet、ポアンカレベクトル</translation>
    </message>
    <message>
        <source>The broader term comes first</source>
        <translation>上位語が先</translation>
    </message>
    <message>
        <source>A gold taxonomy: compare with it, do not learn from it</source>
        <translation>正解タクソノミー: 比較に使い、学習には使わない</translation>
    </message>
    <message>
        <source>Of WordNet, the verbs instead of the nouns</source>
        <translation>WordNet の名詞ではなく動詞を使う</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>The edges run in a cycle, which the taxonomy cuts: %1.</source>
        <translation>辺が循環しているため、タクソノミーでは切断します: %1。</translation>
    </message>
    <message>
        <source>A term needs a name.</source>
        <translation>語には名前が必要です。</translation>
    </message>
    <message>
        <source>The two terms must differ, but both are “%1”.</source>
        <translation>二つの語は異なる必要がありますが、どちらも「%1」です。</translation>
    </message>
    <message>
        <source>Choose at least one edge for “%1”.</source>
        <translation>「%1」の辺を少なくとも一つ選んでください。</translation>
    </message>
    <message>
        <source>“%1” cannot be the root, since it is not a term.</source>
        <translation>「%1」は語にないため、根にできません。</translation>
    </message>
    <message>
        <source>Judging the edges</source>
        <translation>辺を判定中</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>正解では逆</translation>
    </message>
    <message>
        <source>not in gold</source>
        <translation>正解にない</translation>
    </message>
    <message>
        <source>rejected here</source>
        <translation>ここでは棄却</translation>
    </message>
    <message>
        <source>only in gold</source>
        <translation>正解のみ</translation>
    </message>
    <message>
        <source>Rejected by you.</source>
        <translation>あなたが棄却しました。</translation>
    </message>
    <message>
        <source>Rejected: the rest of the evidence speaks against it.</source>
        <translation>棄却: 他の根拠がこれに反します。</translation>
    </message>
    <message>
        <source>Rejected: the reverse is said more often.</source>
        <translation>棄却: 逆のほうが多く述べられています。</translation>
    </message>
    <message>
        <source>Rejected: it would close a cycle.</source>
        <translation>棄却: 循環ができてしまいます。</translation>
    </message>
    <message>
        <source>Added by you.</source>
        <translation>あなたが追加しました。</translation>
    </message>
    <message>
        <source>Accepted by you.</source>
        <translation>あなたが承認しました。</translation>
    </message>
    <message>
        <source>Extracted.</source>
        <translation>抽出。</translation>
    </message>
    <message>
        <source>Inferred: nothing states it.</source>
        <translation>推論: 直接述べたものはありません。</translation>
    </message>
    <message>
        <source>“%1” is the head of the phrase “%2”.</source>
        <translation>「%1」は句「%2」の主辞です。</translation>
    </message>
    <message>
        <source>It follows by way of “%1”.</source>
        <translation>「%1」を介して導かれます。</translation>
    </message>
    <message>
        <source>It holds for “%1”, which is of one kind with “%2”.</source>
        <translation>「%2」と同類の「%1」について成り立ちます。</translation>
    </message>
    <message>
        <source>No chain of edges leads there. It is the best place among the terms at hand.</source>
        <translation>そこに至る辺の連鎖はありません。手元の語の中で最良の位置です。</translation>
    </message>
    <message>
        <source>There is no gold taxonomy to compare with. Add WordNet, or a table as gold.</source>
        <translation>比較する正解タクソノミーがありません。WordNet か、表を正解として追加してください。</translation>
    </message>
    <message>
        <source>extracted</source>
        <translation>抽出</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>すべての語</translation>
    </message>
    <message>
        <source>“%1” is not a term of “%2”.</source>
        <translation>「%1」は「%2」の語ではありません。</translation>
    </message>
    <message>
        <source>At least one of the two must be a term already.</source>
        <translation>少なくとも一方は既存の語である必要があります。</translation>
    </message>
    <message>
        <source>That would close a cycle, since “%1” is under “%2”. Reject or move that first.</source>
        <translation>「%1」は「%2」の下位なので、循環ができてしまいます。先にそれを棄却するか移動してください。</translation>
    </message>
    <message>
        <source>“%1” is a term already. Merge the two to make them one.</source>
        <translation>「%1」はすでに語として存在します。一つにするには統合してください。</translation>
    </message>
    <message>
        <source>“%1” cannot go under “%2”, which is under it.</source>
        <translation>「%1」は、その下位にある「%2」の下には置けません。</translation>
    </message>
    <message>
        <source>A taxonomy is saved as .tsv or .csv, or as SKOS in .ttl or .rdf.</source>
        <translation>タクソノミーは .tsv か .csv、または SKOS として .ttl か .rdf で保存します。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>錐</translation>
    </message>
    <message>
        <source>Poincaré</source>
        <translation>ポアンカレ</translation>
    </message>
    <message>
        <source>PPMI</source>
        <translation>PPMI</translation>
    </message>
    <message>
        <source>SVD of count</source>
        <translation>頻度の SVD</translation>
    </message>
    <message>
        <source>SVD of PPMI</source>
        <translation>PPMI の SVD</translation>
    </message>
    <message>
        <source>WeedsPrec</source>
        <translation>WeedsPrec</translation>
    </message>
    <message>
        <source>invCL</source>
        <translation>invCL</translation>
    </message>
    <message>
        <source>SLQS</source>
        <translation>SLQS</translation>
    </message>
    <message>
        <source>Patterns in the text</source>
        <translation>テキスト中のパターン</translation>
    </message>
    <message>
        <source>The workspace has no is-a pairs. Add a corpus, a table of pairs or WordNet.</source>
        <translation>ワークスペースに上位下位ペアがありません。コーパス、ペアの表、WordNet のいずれかを追加してください。</translation>
    </message>
    <message>
        <source>There is no taxonomy or table of is-a pairs called “%1”. There are: %2.</source>
        <translation>「%1」というタクソノミーや上位下位ペアの表はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from.</source>
        <translation>学習に使う上位下位ペアがありません。</translation>
    </message>
    <message>
        <source>Terms times dimensions can be at most %L1.</source>
        <translation>語数 × 次元数は最大 %L1 です。</translation>
    </message>
    <message>
        <source>An embedding has from 2 to %L1 dimensions.</source>
        <translation>埋め込みは 2 から %L1 次元です。</translation>
    </message>
    <message>
        <source>The rank of an SVD is from 1 to %L1.</source>
        <translation>SVD のランクは 1 から %L1 です。</translation>
    </message>
    <message>
        <source>The rate must be above 0 and at most 100, the margin from 0 to 3, and the number of negatives at most 1,000.</source>
        <translation>学習率は 0 より大きく 100 以下、マージンは 0 から 3、負例の数は 1,000 以下にしてください。</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from. Add a corpus or a table of pairs. WordNet and gold taxonomies are learnt from only if they are named.</source>
        <translation>学習に使う上位下位ペアがありません。コーパスかペアの表を追加してください。WordNet と正解タクソノミーは、指定した場合にだけ学習に使われます。</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>学習元: %1</translation>
    </message>
    <message>
        <source>Gathering is-a pairs</source>
        <translation>上位下位ペアを収集中</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 を学習中</translation>
    </message>
    <message>
        <source>%1 needs a parsed corpus.</source>
        <translation>%1 には解析済みコーパスが必要です。</translation>
    </message>
    <message>
        <source>Counting the words of the reference</source>
        <translation>参照コーパスの語を計数中</translation>
    </message>
    <message>
        <source>Counting the words of %1</source>
        <translation>%1 の語を計数中</translation>
    </message>
    <message>
        <source>The context is a number of sentences from 0 to %1, or “document”, not “%2”.</source>
        <translation>文脈は 0 から %1 の文数か「document」です（「%2」は不可）。</translation>
    </message>
    <message>
        <source>The reference has no text outside the collection. Choose another reference, a smaller collection, or a word.</source>
        <translation>参照コーパスに、対象の集合以外のテキストがありません。別の参照、より小さい集合、または語を選んでください。</translation>
    </message>
    <message>
        <source>Reading around the hits</source>
        <translation>ヒットの周辺を読み込み中</translation>
    </message>
    <message numerus="yes">
        <source>%L1 words in %Ln document(s), against %L2 words outside them.</source>
        <translation>
            <numerusform>%Ln 文書の %L1 語を、それ以外の %L2 語と比較。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not among the collection&apos;s words.</source>
        <translation>「%1」はこの集合の語にありません。</translation>
    </message>
    <message>
        <source>Topics are numbered from 1 to %1.</source>
        <translation>話題の番号は 1 から %1 です。</translation>
    </message>
    <message>
        <source>The collection has no words.</source>
        <translation>この集合には語がありません。</translation>
    </message>
    <message>
        <source>Looking for the core</source>
        <translation>中核を探索中</translation>
    </message>
    <message>
        <source>No document is left for topic number %1.</source>
        <translation>話題 %1 に残る文書がありません。</translation>
    </message>
    <message>
        <source>The core&apos;s share must lie between 0 and 1.</source>
        <translation>中核の割合は 0 と 1 の間にしてください。</translation>
    </message>
    <message>
        <source>There are too few documents to plant a core: it needs two, and others outside it.</source>
        <translation>中核を埋め込むには文書が少なすぎます。中核に二つ、さらにそれ以外の文書が必要です。</translation>
    </message>
    <message>
        <source>The core is a number of documents or a share such as 30%, not “%1”.</source>
        <translation>中核は文書数か 30% などの割合です（「%1」は不可）。</translation>
    </message>
    <message>
        <source>The core of the topic “%1”</source>
        <translation>話題「%1」の中核</translation>
    </message>
    <message>
        <source>Outside the core of the topic “%1”</source>
        <translation>話題「%1」の中核以外</translation>
    </message>
    <message>
        <source>“%1” brought no links of its own to compare with.</source>
        <translation>「%1」には比較できる付属の対応がありません。</translation>
    </message>
    <message>
        <source>Aligning the words</source>
        <translation>単語を対応付け中</translation>
    </message>
    <message>
        <source>The file has no two columns of sentences. If the translation is in a file of its own, name that too.</source>
        <translation>ファイルに文の列が二つありません。訳文が別ファイルなら、それも指定してください。</translation>
    </message>
    <message>
        <source>lines of “source ||| target”</source>
        <translation>「原文 ||| 訳文」の行</translation>
    </message>
    <message>
        <source>a table, from column %1 to column %2</source>
        <translation>表（列 %1 から列 %2 へ）</translation>
    </message>
    <message>
        <source>Parallel corpus</source>
        <translation>対訳コーパス</translation>
    </message>
    <message>
        <source>File of translations</source>
        <translation>訳文のファイル</translation>
    </message>
    <message>
        <source>File of word links</source>
        <translation>単語対応のファイル</translation>
    </message>
    <message>
        <source>Source column or language</source>
        <translation>原文の列または言語</translation>
    </message>
    <message>
        <source>Target column or language</source>
        <translation>訳文の列または言語</translation>
    </message>
    <message>
        <source>Links count words from</source>
        <translation>対応の語番号の開始値</translation>
    </message>
    <message>
        <source>Swap source and target</source>
        <translation>原文と訳文を入れ替える</translation>
    </message>
    <message>
        <source>Words are already set apart by spaces</source>
        <translation>語はすでに空白で区切られている</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>A parallel corpus is one file or two, not a folder.</source>
        <translation>対訳コーパスはフォルダーではなく、一つか二つのファイルです。</translation>
    </message>
    <message>
        <source>A parallel corpus may have 50 million words in each language. Split the file.</source>
        <translation>対訳コーパスは各言語 5000 万語までです。ファイルを分割してください。</translation>
    </message>
    <message>
        <source>A pair needs both a sentence and its translation.</source>
        <translation>ペアには文とその訳の両方が必要です。</translation>
    </message>
    <message>
        <source>Each side of a pair may have 400 words and 40,000 bytes at most.</source>
        <translation>ペアの各側は最大 400 語、40,000 バイトです。</translation>
    </message>
    <message>
        <source>Links are written as in “0-0 1-2 2p1”.</source>
        <translation>対応は「0-0 1-2 2p1」のように書きます。</translation>
    </message>
    <message>
        <source>The link %1-%2 names a word that is not there. Words are counted between spaces, from %3.</source>
        <translation>対応 %1-%2 は存在しない語を指しています。語は空白区切りで %3 から数えます。</translation>
    </message>
    <message>
        <source>Cutting the sentences into words</source>
        <translation>文を語に分割中</translation>
    </message>
    <message>
        <source>The file holds no sentence pairs.</source>
        <translation>ファイルに文ペアがありません。</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>%1として読み込みました。</translation>
    </message>
    <message>
        <source>Its links count words from %1.</source>
        <translation>対応の語番号は %1 から始まります。</translation>
    </message>
    <message>
        <source>The words will be aligned.</source>
        <translation>単語を対応付けます。</translation>
    </message>
    <message>
        <source>The source&apos;s trees are kept.</source>
        <translation>原文の木は保持されます。</translation>
    </message>
    <message>
        <source>The unit has neither of the two languages.</source>
        <translation>この翻訳単位にはどちらの言語もありません。</translation>
    </message>
    <message>
        <source>The file holds no translation units.</source>
        <translation>ファイルに翻訳単位がありません。</translation>
    </message>
    <message>
        <source>No unit has both of the languages. Those in the file are: %1.</source>
        <translation>両方の言語を持つ翻訳単位がありません。ファイルにある言語は %1 です。</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2 (it has %3)</source>
        <translation>TMX（%1 から %2 へ。含まれる言語は %3）</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2</source>
        <translation>TMX（%1 から %2 へ）</translation>
    </message>
    <message>
        <source>No sentence has the id “%1”, which a translation has.</source>
        <translation>訳文の ID「%1」を持つ文がありません。</translation>
    </message>
    <message>
        <source>two treebanks</source>
        <translation>二つのツリーバンク</translation>
    </message>
    <message>
        <source>two files with their sentences in one order</source>
        <translation>文が同じ順に並ぶ二つのファイル</translation>
    </message>
    <message>
        <source>The files must match line by line, but this one ends at sentence %L1 and %3 at sentence %L2.</source>
        <translation>ファイルは行ごとに対応する必要がありますが、これは %L1 文目で、%3 は %L2 文目で終わります。</translation>
    </message>
    <message>
        <source>The links end here, before the sentences do.</source>
        <translation>対応が文より先にここで終わっています。</translation>
    </message>
    <message>
        <source>The links go on here, after the last sentence pair.</source>
        <translation>最後の文ペアの後も対応が続いています。</translation>
    </message>
    <message>
        <source>A parallel corpus may hold 1 GiB at most. Split the file.</source>
        <translation>対訳コーパスは最大 1 GiB です。ファイルを分割してください。</translation>
    </message>
    <message>
        <source>There may be 20 million rules with 100 million uses at most. Compose fewer rules, prune more, or take fewer sentence pairs.</source>
        <translation>規則は最大 2000 万個、使用は最大 1 億回です。合成する規則を減らすか、枝刈りを強めるか、文ペアを減らしてください。</translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation>規則を計数中</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>%1 を測定中</translation>
    </message>
    <message>
        <source>To measure rules, the corpus&apos;s source must be a treebank in CoNLL-U.</source>
        <translation>規則を評価するには、コーパスの原文が CoNLL-U のツリーバンクである必要があります。</translation>
    </message>
    <message>
        <source>Finding the best parses</source>
        <translation>最良の解析を探索中</translation>
    </message>
    <message>
        <source>Rules can be extracted from 10 million source words at most. Take fewer sentence pairs.</source>
        <translation>規則を抽出できるのは原文 1000 万語までです。文ペアを減らしてください。</translation>
    </message>
    <message>
        <source>Extracting rules</source>
        <translation>規則を抽出中</translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the forests of %Ln sentence pair(s), pruned at %L1.</source>
        <translation>
            <numerusform>規則は %Ln 文ペアの構文森（%L1 で枝刈り）から得られました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the corpus&apos;s own trees of %Ln sentence pair(s).</source>
        <translation>
            <numerusform>規則は %Ln 文ペアの、コーパス付属の木から得られました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later pair(s) went unused.</source>
        <translation>
            <numerusform>以降の %Ln ペアは使っていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) with a source of more than %1 words.</source>
        <translation>
            <numerusform>除外: 原文が %1 語を超える %Ln ペア。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) without links or marked wrong.</source>
        <translation>
            <numerusform>除外: 対応がないか誤りとされた %Ln ペア。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln rule(s) with a count below %L1.</source>
        <translation>
            <numerusform>除外: 頻度が %L1 未満の %Ln 規則。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln phrase(s) whose smallest rule has more than %1 words and variables.</source>
        <translation>
            <numerusform>除外: 最小の規則の語と変数が %1 を超える %Ln 句。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut short: the rules of %Ln phrase(s), after %L1 each.</source>
        <translation>
            <numerusform>打ち切り: %Ln 句の規則（それぞれ %L1 個まで）。</numerusform>
        </translation>
    </message>
    <message>
        <source>merged or left out</source>
        <translation>融合または省略</translation>
    </message>
    <message>
        <source>No rules have been extracted from “%1” yet.</source>
        <translation>「%1」からはまだ規則を抽出していません。</translation>
    </message>
    <message>
        <source>“%1” has no rule “%2”.</source>
        <translation>「%1」に規則「%2」はありません。</translation>
    </message>
    <message>
        <source>Saving the rules</source>
        <translation>規則を保存中</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>“%1” should have the number of its row.</source>
        <translation>「%1」には行の番号が必要です。</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most.</source>
        <translation>一つの空間のベクトルは最大 1000 万個です。</translation>
    </message>
    <message>
        <source>There are %L1 labels for %L2 vectors. Name the file that has one label for each row.</source>
        <translation>%L2 個のベクトルに対しラベルが %L1 個です。行ごとに一つのラベルがあるファイルを指定してください。</translation>
    </message>
    <message>
        <source>The file’s header is damaged.</source>
        <translation>ファイルのヘッダーが破損しています。</translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s) here, not %L1.</source>
        <translation>
            <numerusform>ここには %n 個の数値が必要ですが、%L1 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for a title above the vectors.</source>
        <translation>ベクトルの上の表題とみなしました。</translation>
    </message>
    <message>
        <source>The file is damaged at vector %L1.</source>
        <translation>ファイルは %L1 番目のベクトルで破損しています。</translation>
    </message>
    <message>
        <source>Vector %L1: %2</source>
        <translation>ベクトル %L1: %2</translation>
    </message>
    <message>
        <source>These are not vectors. Each line should hold a word and then numbers, equally many on every line.</source>
        <translation>ベクトルではありません。各行は語とそれに続く数値で、数値の個数はどの行も同じである必要があります。</translation>
    </message>
    <message>
        <source>This is a web page, not vectors. The download may have failed.</source>
        <translation>ベクトルではなくウェブページです。ダウンロードに失敗した可能性があります。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not vectors. Download the file that it stands for.</source>
        <translation>ベクトルではなく Git LFS のポインターです。それが指すファイルをダウンロードしてください。</translation>
    </message>
    <message>
        <source>This is a fastText model. Add the .vec file that comes with it.</source>
        <translation>fastText のモデルです。付属の .vec ファイルを追加してください。</translation>
    </message>
    <message>
        <source>This is a pickled Python file, which can run programs when it is opened, so Semascope does not read it. This line converts a PyTorch tensor:
%1</source>
        <translation>Python の pickle ファイルです。開くとプログラムが実行されうるため、Semascope は読み込みません。次の行で PyTorch のテンソルを変換できます:
%1</translation>
    </message>
    <message>
        <source>The array holds Python objects or records. Save it with astype(&apos;float32&apos;), or labels with astype(str).</source>
        <translation>配列に Python のオブジェクトかレコードが入っています。astype(&apos;float32&apos;)、ラベルは astype(str) で保存してください。</translation>
    </message>
    <message>
        <source>“%1” is not a matrix of numbers with one vector to a row.</source>
        <translation>「%1」は 1 行 1 ベクトルの数値行列ではありません。</translation>
    </message>
    <message>
        <source>There are no vectors in it.</source>
        <translation>ベクトルが含まれていません。</translation>
    </message>
    <message>
        <source>It has no part called “%1”. There are: %2.</source>
        <translation>「%1」という部分はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Only “%1” was read. Name the part to read one of these: %2.</source>
        <translation>「%1」だけを読み込みました。次のいずれかを読むには、その部分を指定してください: %2。</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>NumPy の配列</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most. Set a limit to take the first ones.</source>
        <translation>一つの空間のベクトルは最大 1000 万個です。上限を設定して先頭から取り込んでください。</translation>
    </message>
    <message>
        <source>A vector may have 16,384 dimensions at most; these have %L1.</source>
        <translation>ベクトルは最大 16,384 次元ですが、これらは %L1 次元です。</translation>
    </message>
    <message>
        <source>The word is not UTF-8 text; it may have been cut in the middle of a character.</source>
        <translation>語が UTF-8 ではありません。文字の途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>The vector has no word.</source>
        <translation>ベクトルに語がありません。</translation>
    </message>
    <message>
        <source>The vector holds a number that is infinite, undefined or too large.</source>
        <translation>ベクトルに無限大、未定義、または大きすぎる数値があります。</translation>
    </message>
    <message>
        <source>Row %L1 holds a number that is infinite, undefined or too large.</source>
        <translation>%L1 行目に無限大、未定義、または大きすぎる数値があります。</translation>
    </message>
    <message>
        <source>The file is cut short: it announces %L1 vectors and holds %L2. Copy or download it again, or set a limit to take the first ones.</source>
        <translation>ファイルが途中で切れています: %L1 個のベクトルと宣言されていますが %L2 個です。コピーかダウンロードをやり直すか、上限を設定して先頭から取り込んでください。</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or download it again.</source>
        <translation>ファイルが途中で切れています。コピーまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a model’s name, such as %2.</source>
        <translation>「%1」はフォルダーでも、%2 のようなモデル名でもありません。</translation>
    </message>
    <message>
        <source>What was downloaded for %1 is not a model. Try again on another connection.</source>
        <translation>%1 としてダウンロードされたものはモデルではありません。別の接続でやり直してください。</translation>
    </message>
    <message>
        <source>A picture may have 100 megapixels at most.</source>
        <translation>画像は最大 1 億画素です。</translation>
    </message>
    <message>
        <source>Only PNG and JPEG pictures can be read.</source>
        <translation>読み込めるのは PNG と JPEG の画像だけです。</translation>
    </message>
    <message>
        <source>Making thumbnails</source>
        <translation>サムネイルを作成中</translation>
    </message>
    <message>
        <source>No vector has this picture’s name as its label or number.</source>
        <translation>この画像の名前をラベルまたは番号に持つベクトルはありません。</translation>
    </message>
    <message>
        <source>No picture here is named by the label or the number of a vector.</source>
        <translation>ベクトルのラベルや番号を名前に持つ画像がありません。</translation>
    </message>
    <message>
        <source>There are no PNG or JPEG pictures in it.</source>
        <translation>PNG や JPEG の画像が含まれていません。</translation>
    </message>
    <message>
        <source>The network gives undefined numbers. Its weights are damaged.</source>
        <translation>ネットワークが未定義の数値を出力します。重みが破損しています。</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>ラベル付き画像</translation>
    </message>
    <message>
        <source>Label each picture by</source>
        <translation>各画像のラベル</translation>
    </message>
    <message>
        <source>Its folder, if there are several</source>
        <translation>フォルダー名（複数ある場合）</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>フォルダー名</translation>
    </message>
    <message>
        <source>Its file name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Network: a name on huggingface.co, or a folder</source>
        <translation>ネットワーク: huggingface.co 上の名前かフォルダー</translation>
    </message>
    <message>
        <source>Use the whole picture, not just its centre</source>
        <translation>中央だけでなく画像全体を使う</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Each picture becomes a vector, computed on this computer by %1.</source>
        <translation>各画像は、このコンピューター上で %1 によりベクトルになります。</translation>
    </message>
    <message>
        <source>The network is first downloaded from huggingface.co, once; ResNet-50 takes 100 MB.</source>
        <translation>ネットワークは最初に一度だけ huggingface.co からダウンロードされます。ResNet-50 は 100 MB です。</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>%1 を処理中</translation>
    </message>
    <message>
        <source>These are not the weights of a ResNet.</source>
        <translation>ResNet の重みではありません。</translation>
    </message>
    <message>
        <source>Only plain ResNets can be run, such as microsoft/resnet-50. For another network, add its features as an npy file.</source>
        <translation>実行できるのは microsoft/resnet-50 などの通常の ResNet だけです。他のネットワークでは、特徴量を npy ファイルで追加してください。</translation>
    </message>
    <message>
        <source>The size, crop or deviations that it gives for pictures are out of range.</source>
        <translation>画像のサイズ、切り抜き、偏差の指定が範囲外です。</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0, not “%1”.</source>
        <translation>上限は 0 より大きい整数にしてください（「%1」は不可）。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Labels, one for each row</source>
        <translation>ラベル（行ごとに一つ）</translation>
    </message>
    <message>
        <source>Which file, array or tensor</source>
        <translation>対象のファイル、配列、テンソル</translation>
    </message>
    <message>
        <source>Take only the first</source>
        <translation>先頭から取り込む数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>An archive of their pictures, named by label or row</source>
        <translation>ラベルか行番号を名前とする画像のアーカイブ</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1, with %n dimension(s).</source>
        <translation>
            <numerusform>%1として読み込みました（%n 次元）。</numerusform>
        </translation>
    </message>
    <message>
        <source>First numbers</source>
        <translation>最初の数値</translation>
    </message>
    <message>
        <source>No labels were found, so the rows are numbered.</source>
        <translation>ラベルが見つからないため、行に番号を付けます。</translation>
    </message>
    <message>
        <source>There are no vectors or pictures in this workspace. Add some first.</source>
        <translation>このワークスペースにはベクトルも画像もありません。先に追加してください。</translation>
    </message>
    <message>
        <source>No space is called “%1”. There are: %2.</source>
        <translation>「%1」という空間はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Counting neighbours, pass %1 of %2</source>
        <translation>隣接語を計数中（%2 回中 %1 回目）</translation>
    </message>
    <message>
        <source>Built from %1</source>
        <translation>%1 から作成</translation>
    </message>
    <message>
        <source>Word vectors may have %L1 dimensions and a window of %L2 words at most.</source>
        <translation>単語ベクトルは最大 %L1 次元、窓は最大 %L2 語です。</translation>
    </message>
    <message>
        <source>There is no corpus to build word vectors from. Add one first.</source>
        <translation>単語ベクトルを作るコーパスがありません。先に追加してください。</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>語を計数中</translation>
    </message>
    <message numerus="yes">
        <source>Too few words occur %n time(s) or more. Lower the least count, or use more text.</source>
        <translation>
            <numerusform>%n 回以上現れる語が少なすぎます。最小回数を下げるか、テキストを増やしてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reducing to %n dimension(s)</source>
        <translation>
            <numerusform>%n 次元に削減中</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a workspace as Semascope saves it: it holds SQL formulas, which will not be run.</source>
        <translation>Semascope が保存する形のワークスペースではありません。SQL の式が含まれており、実行しません。</translation>
    </message>
    <message>
        <source>This is not a Semascope workspace.</source>
        <translation>Semascope のワークスペースではありません。</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short. Open a copy from a backup.</source>
        <translation>ワークスペースが破損しているか途中で切れています。バックアップのコピーを開いてください。</translation>
    </message>
    <message>
        <source>The disk could not be read. Is it still connected?</source>
        <translation>ディスクを読み取れませんでした。まだ接続されていますか？</translation>
    </message>
    <message>
        <source>The workspace cannot be opened: %1</source>
        <translation>ワークスペースを開けません: %1</translation>
    </message>
    <message>
        <source>Another program keeps the workspace locked. Try again later.</source>
        <translation>別のプログラムがワークスペースをロックしています。後でやり直してください。</translation>
    </message>
    <message>
        <source>The workspace is read-only. Save a copy of it first.</source>
        <translation>ワークスペースは読み取り専用です。先にコピーを保存してください。</translation>
    </message>
    <message>
        <source>The workspace may be damaged: %1</source>
        <translation>ワークスペースが壊れている可能性があります: %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>There is no such workspace.</source>
        <translation>ワークスペースが見つかりません。</translation>
    </message>
    <message>
        <source>“%1” is used by “%2”. Remove that first.</source>
        <translation>「%1」は「%2」に使われています。先にそちらを削除してください。</translation>
    </message>
    <message>
        <source>This workspace has format %1, from a newer Semascope; this one reads up to format %2. Please update Semascope.</source>
        <translation>このワークスペースは新しい Semascope の形式 %1 です。このバージョンが読めるのは形式 %2 までです。Semascope を更新してください。</translation>
    </message>
    <message>
        <source>That data has been removed from the workspace.</source>
        <translation>そのデータはワークスペースから削除されています。</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>「%1」という名前のものはありません。</translation>
    </message>
    <message>
        <source>Nothing of the kind “%1” is called “%2”.</source>
        <translation>種類「%1」に「%2」という名前のものはありません。</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1 あるのは %2 です。</translation>
    </message>
    <message>
        <source>A job is working on “%1”. Cancel it or let it finish first.</source>
        <translation>「%1」を処理中です。中止するか、終わるのを待ってください。</translation>
    </message>
    <message>
        <source>The workspace is damaged: %1</source>
        <translation>ワークスペースが破損しています: %1</translation>
    </message>
    <message>
        <source>A lock file cannot be made in the workspace&apos;s folder.</source>
        <translation>ワークスペースのフォルダーにロックファイルを作成できません。</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”. Choose another name, or remove that first.</source>
        <translation>ワークスペースにはすでに「%1」があります。別の名前にするか、先に削除してください。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>そのフォルダーはありません。</translation>
    </message>
    <message>
        <source>Another job is writing this file.</source>
        <translation>別のジョブがこのファイルに書き込んでいます。</translation>
    </message>
    <message>
        <source>That workspace is in use. Close it, or choose another name.</source>
        <translation>そのワークスペースは使用中です。閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>This folder is read-only.</source>
        <translation>このフォルダーは読み取り専用です。</translation>
    </message>
    <message>
        <source>Copied the first %L1 of %L2 rows as LaTeX.</source>
        <translation>%L2 行のうち最初の %L1 行を LaTeX としてコピーしました。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s) as LaTeX.</source>
        <translation>
            <numerusform>%Ln 行を LaTeX としてコピーしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln example(s).</source>
        <translation>
            <numerusform>%Ln 件の例文をコピーしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The label filter hides %Ln item(s).</source>
        <translation>
            <numerusform>ラベルのフィルターで %Ln 項目が非表示です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A figure is saved as .png, .svg or .pdf, a table as .csv, and a report as .html.</source>
        <translation>図は .png、.svg、.pdf、表は .csv、レポートは .html で保存します。</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 図形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>すべてのテキスト</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>「%1」を追加しました。</translation>
    </message>
    <message>
        <source>“%1” was added, but not all of it</source>
        <translation>「%1」を追加しましたが、一部は追加されていません</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>A label here is on the whole document.</source>
        <translation>ここでのラベルは文書全体に付きます。</translation>
    </message>
    <message>
        <source>The documents listed</source>
        <translation>一覧の文書</translation>
    </message>
    <message>
        <source>Nobody would write this.</source>
        <translation>誰もこうは書かない。</translation>
    </message>
    <message>
        <source>Somebody could have written this.</source>
        <translation>誰かがこう書いてもおかしくない。</translation>
    </message>
    <message>
        <source>No round calls it false.</source>
        <translation>偽と判定するラウンドはありません。</translation>
    </message>
    <message>
        <source>Rounds that call it false: %1.</source>
        <translation>偽と判定するラウンド: %1。</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times less likely.</source>
        <translation>改良により確率は %L1 分の 1 になります。</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times as likely.</source>
        <translation>改良により確率は %L1 倍になります。</translation>
    </message>
    <message>
        <source>%L1 bits per token.</source>
        <translation>トークンあたり %L1 ビット。</translation>
    </message>
    <message>
        <source>Drawn from the model, and called false.</source>
        <translation>モデルの生成文で、偽と判定されました。</translation>
    </message>
    <message>
        <source>Real, but called false.</source>
        <translation>実際の文ですが、偽と判定されました。</translation>
    </message>
    <message>
        <source>prose</source>
        <translation>通常の文</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>定型文</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>%L1 bits per token</source>
        <translation>トークンあたり %L1 ビット</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln time(s)</source>
        <translation>
            <numerusform>%Ln 回出現</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, as marked</source>
        <translation>%1（判定による）</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Bits per token</source>
        <translation>トークンあたりのビット</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln 文</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary text.</source>
        <translation>これは通常のテキストです。</translation>
    </message>
    <message>
        <source>This is boilerplate.</source>
        <translation>これは定型文です。</translation>
    </message>
    <message>
        <source>This is junk.</source>
        <translation>これはノイズです。</translation>
    </message>
    <message>
        <source>Combined: %1</source>
        <translation>統合: %1</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>回答: %1</translation>
    </message>
    <message>
        <source>Gold: %1</source>
        <translation>正解: %1</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1（集計外）</translation>
    </message>
    <message>
        <source>Who said what</source>
        <translation>各人の回答</translation>
    </message>
    <message>
        <source>Validation P@1, %</source>
        <translation>検証 P@1、%</translation>
    </message>
    <message>
        <source>Validation pollution, %</source>
        <translation>検証の汚染、%</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>訓練損失</translation>
    </message>
    <message>
        <source>Training pairs</source>
        <translation>訓練ペア</translation>
    </message>
    <message>
        <source>P@1 %1, pollution %2</source>
        <translation>P@1 %1、汚染 %2</translation>
    </message>
    <message>
        <source>Build Word Vectors</source>
        <translation>単語ベクトルの作成</translation>
    </message>
    <message>
        <source>Words that keep the same company get similar vectors. It takes some millions of words to give good ones.</source>
        <translation>似た文脈に現れる語は似たベクトルになります。良いものを得るには数百万語が必要です。</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>word vectors</source>
        <translation>単語ベクトル</translation>
    </message>
    <message>
        <source>&amp;Dimensions</source>
        <translation>次元数(&amp;D)</translation>
    </message>
    <message>
        <source>Words of &amp;context on each side</source>
        <translation>左右の文脈の語数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Least count of a word</source>
        <translation>語の最小頻度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Most words</source>
        <translation>最大語数(&amp;M)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 を作成中</translation>
    </message>
    <message numerus="yes">
        <source>Built “%1”, with %Ln word(s).</source>
        <translation>
            <numerusform>%Ln 語の「%1」を作成しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>検索対象外</translation>
    </message>
    <message>
        <source>Rank %L1, cosine %L2</source>
        <translation>%L1 位、コサイン %L2</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2</source>
        <translation>正解: %1、%L2 位</translation>
    </message>
    <message>
        <source>Gold: %1, not in the first %L2</source>
        <translation>正解: %1、上位 %L2 位の圏外</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>%L1 位</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>訓練ペア</translation>
    </message>
    <message>
        <source>Cosine %L2 with “%1”</source>
        <translation>「%1」とのコサイン %L2</translation>
    </message>
    <message>
        <source>Part of its chimera</source>
        <translation>キメラの一部</translation>
    </message>
    <message>
        <source>Queries near “%1”</source>
        <translation>「%1」に近いクエリ</translation>
    </message>
    <message numerus="yes">
        <source>It is among the first %L1 answers of %Ln query(s).</source>
        <translation>
            <numerusform>%Ln 件のクエリで上位 %L1 位の答えに入っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Polluted queries, %</source>
        <translation>汚染されたクエリ、%</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>偶然</translation>
    </message>
    <message numerus="yes">
        <source>k = %1, %Ln word(s) searched: %2, against %3 by chance</source>
        <translation>
            <numerusform>k = %1、%Ln 語を検索: %2（偶然なら %3）</numerusform>
        </translation>
    </message>
    <message>
        <source>Study Another Trigger</source>
        <translation>他のトリガーを調べる</translation>
    </message>
    <message>
        <source>It is looked for in every corpus, and can be removed under Sources. The words offered have rules ready; for several, add a list as data.</source>
        <translation>すべてのコーパスで検索され、「ソース」で削除できます。候補の語には規則が用意されています。複数あるならリストをデータとして追加してください。</translation>
    </message>
    <message>
        <source>Word or phrase</source>
        <translation>語または句</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>前提とする内容</translation>
    </message>
    <message>
        <source>what its rules say, if it has any</source>
        <translation>規則があればそれに従う</translation>
    </message>
    <message>
        <source>something comparable, as “too” does</source>
        <translation>同様の事柄（「too」のように）</translation>
    </message>
    <message>
        <source>an earlier time, as “again” does</source>
        <translation>以前の出来事（「again」のように）</translation>
    </message>
    <message>
        <source>an earlier state, as “still” does</source>
        <translation>以前の状態（「still」のように）</translation>
    </message>
    <message>
        <source>an expected change, as “yet” does</source>
        <translation>予期される変化（「yet」のように）</translation>
    </message>
    <message>
        <source>a state that has ended, as “no longer” does</source>
        <translation>終わった状態（「no longer」のように）</translation>
    </message>
    <message>
        <source>a change, as “already” does</source>
        <translation>変化（「already」のように）</translation>
    </message>
    <message>
        <source>likelier alternatives, as “even” does</source>
        <translation>よりありそうな選択肢（「even」のように）</translation>
    </message>
    <message>
        <source>the clause itself, as “only” does</source>
        <translation>節そのもの（「only」のように）</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>optional, as in: temporal, concessive</source>
        <translation>任意。例: 時間的, 譲歩的</translation>
    </message>
    <message>
        <source>Find It</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Finding “%1”</source>
        <translation>「%1」を検索中</translation>
    </message>
    <message>
        <source>Your Cues</source>
        <translation>自分の手がかり</translation>
    </message>
    <message>
        <source>One phrase to a line; a word matches as a form or a lemma. The line %1 stands for an earlier use of the governor&apos;s lemma.</source>
        <translation>1 行に一つの句。語は語形かレンマで一致します。%1 の行は、支配語のレンマが先に使われていることを表します。</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Edit the Cues</source>
        <translation>手がかりの編集</translation>
    </message>
    <message>
        <source>Make a Dataset</source>
        <translation>データセットの作成</translation>
    </message>
    <message>
        <source>Each use of a trigger is paired with a passage that has the same governor and no trigger. Documents are split for training, development and test.</source>
        <translation>トリガーの各用例を、同じ支配語を持ちトリガーのない文章と対にします。文書は訓練、開発、テストに分けられます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Most examples</source>
        <translation>最大事例数</translation>
    </message>
    <message>
        <source>Equal shares of the triggers</source>
        <translation>各トリガーを同じ割合にする</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Give a name, and choose at least one trigger.</source>
        <translation>名前を付け、トリガーを一つ以上選んでください。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名前「%1」は使用済みです。</translation>
    </message>
    <message>
        <source>Making “%1”</source>
        <translation>「%1」を作成中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) from %L1 uses. Uses left out for want of a negative: %L2.</source>
        <translation>
            <numerusform>%L1 件の用例から %Ln 件の事例。負例がなく除いた用例: %L2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Dataset</source>
        <translation>データセットの書き出し</translation>
    </message>
    <message>
        <source>Import Predictions: a Table of id, probability and Any weights</source>
        <translation>予測の取り込み: id、probability、あれば weights の表</translation>
    </message>
    <message>
        <source>Importing predictions</source>
        <translation>予測を取り込み中</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>モデルの学習</translation>
    </message>
    <message>
        <source>It learns from “%1”, and stops when it no longer improves. You can stop it sooner and resume. A model of the same name is replaced.</source>
        <translation>「%1」から学習し、改善しなくなると停止します。途中で止めて再開することもできます。同名のモデルは置き換えられます。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>any trigger</source>
        <translation>いずれかのトリガー</translation>
    </message>
    <message>
        <source>Use parts of speech</source>
        <translation>品詞を使う</translation>
    </message>
    <message>
        <source>the parser&apos;s</source>
        <translation>解析器のもの</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>as suits the kind</source>
        <translation>種類に応じて</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最大エポック数</translation>
    </message>
    <message>
        <source>after its kind and task</source>
        <translation>種類とタスクから命名</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>The writer put “%1”. Model: %2.</source>
        <translation>書き手は「%1」を置きました。モデル: %2。</translation>
    </message>
    <message>
        <source>The writer put no trigger. Model: %1.</source>
        <translation>書き手はトリガーを置いていません。モデル: %1。</translation>
    </message>
    <message>
        <source>“%1” could modify the marked word.</source>
        <translation>「%1」は印の付いた語を修飾できます。</translation>
    </message>
    <message>
        <source>Taken for granted: %1</source>
        <translation>前提: %1</translation>
    </message>
    <message>
        <source>%1. Mark one right if a trigger could stand there.</source>
        <translation>%1。そこにトリガーを置けるなら正しいと判定してください。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>examples from documents</comment>
        <translation>%2からの %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln 件の事例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 &lt; %3</source>
        <translation>%1: %2 &lt; %3</translation>
    </message>
    <message>
        <source>%1: %2 ≈ %3</source>
        <translation>%1: %2 ≈ %3</translation>
    </message>
    <message>
        <source>%1: %2 &gt; %3</source>
        <translation>%1: %2 &gt; %3</translation>
    </message>
    <message>
        <source>Comparison of medians</source>
        <translation>中央値の比較</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>量の種類</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>both under “%1”</source>
        <translation>ともに「%1」の下位</translation>
    </message>
    <message>
        <source>used alike (%1)</source>
        <translation>用法が類似（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln 件の測定値</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, going by its mass</source>
        <translation>%1: %2（質量から）</translation>
    </message>
    <message>
        <source>%1% of the estimate · %2</source>
        <translation>推定の %1% · %2</translation>
    </message>
    <message>
        <source>Left out · %1</source>
        <translation>除外 · %1</translation>
    </message>
    <message>
        <source>“%1” is a fair guide to the %2 of “%3”.</source>
        <translation>「%1」は「%3」の%2の目安になります。</translation>
    </message>
    <message>
        <source>%1: %2, estimated</source>
        <translation>%1: %2（推定）</translation>
    </message>
    <message numerus="yes">
        <source>It rests on %Ln measured word(s). Mark one wrong to leave it out.</source>
        <translation>
            <numerusform>測定値のある %Ln 語に基づきます。誤りと判定した語は除かれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>Share of the observations (%)</source>
        <translation>観測値の割合（%）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln observation(s)</source>
        <translation>
            <numerusform>観測値 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>約 %1%</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message numerus="yes">
        <source>The ends of the axis also hold %Ln value(s) beyond it.</source>
        <translation>
            <numerusform>軸の両端には、範囲外の値 %Ln 件も含まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>%1: %2, middle half %3</source>
        <translation>%1: %2、中央の半数 %3</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>限界値</translation>
    </message>
    <message>
        <source>%1: median %2; half of the values %3; nine tenths %4; mean %5.</source>
        <translation>%1: 中央値 %2、半数は %3、9 割は %4、平均 %5。</translation>
    </message>
    <message>
        <source>A precomputed table holds no sentences.</source>
        <translation>計算済みの表には文がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書からの%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the table %2</source>
        <translation>表 %2 の%1</translation>
    </message>
    <message>
        <source>percentiles from the table %1</source>
        <translation>表 %1 のパーセンタイル</translation>
    </message>
    <message>
        <source>%1, pooled over its heads</source>
        <translation>%1（主辞をまとめて集計）</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>網羅率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Of all items</source>
        <translation>全項目中</translation>
    </message>
    <message>
        <source>In the set</source>
        <translation>セット内</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Two-step chain</source>
        <translation>2 段の連鎖</translation>
    </message>
    <message>
        <source>Any chain</source>
        <translation>任意の連鎖</translation>
    </message>
    <message>
        <source>An object seen</source>
        <translation>一方が既出</translation>
    </message>
    <message>
        <source>Both seen</source>
        <translation>両方が既出</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Bookmark “%1”</source>
        <translation>「%1」のブックマーク</translation>
    </message>
    <message>
        <source>Reading the items</source>
        <translation>項目を読み込み中</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>コーパス</translation>
    </message>
    <message>
        <source>the marked words</source>
        <translation>印の付いた語</translation>
    </message>
    <message>
        <source>Adding to the report</source>
        <translation>レポートに追加中</translation>
    </message>
    <message>
        <source>Add to the Report</source>
        <translation>レポートに追加</translation>
    </message>
    <message>
        <source>Added “%1” to the report, which the Review view lists.</source>
        <translation>「%1」をレポートに追加しました。「点検」ビューで確認できます。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを書き出し中</translation>
    </message>
    <message>
        <source>Write the Report</source>
        <translation>レポートの書き出し</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Train a Taxonomy</source>
        <translation>タクソノミーの学習</translation>
    </message>
    <message>
        <source>Training scores every edge, infers missing ones and drops those that the rest speak against. Your edits are kept.</source>
        <translation>学習では、すべての辺を採点し、欠けた辺を推論し、他と矛盾する辺を除きます。あなたの編集は保持されます。</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学習元</translation>
    </message>
    <message>
        <source>Only under</source>
        <translation>次の語の下位のみ</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>すべての語</translation>
    </message>
    <message>
        <source>Loss of the cones</source>
        <translation>錐の損失</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>ロジスティック</translation>
    </message>
    <message>
        <source>Margin, as in the paper</source>
        <translation>マージン（論文と同じ）</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Rank of the SVDs</source>
        <translation>SVD のランク</translation>
    </message>
    <message>
        <source>Patterns needed for a pair</source>
        <translation>ペアに必要なパターン数</translation>
    </message>
    <message>
        <source>Tick at least one source to learn from.</source>
        <translation>学習元を一つ以上選んでください。</translation>
    </message>
    <message>
        <source>Limit the Taxonomy</source>
        <translation>タクソノミーの限定</translation>
    </message>
    <message>
        <source>It is induced anew from these terms alone. Leave both empty for all terms. The list beside the search box limits it to a sub-corpus.</source>
        <translation>これらの語だけから構築し直します。すべての語を使うなら両方空にしてください。検索ボックス横の一覧でサブコーパスに限定できます。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Optional: type or paste terms, one to a line</source>
        <translation>任意: 語を 1 行に一つ入力または貼り付け</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Hearst Patterns</source>
        <translation>Hearst パターン</translation>
    </message>
    <message>
        <source>The patterns belong to this workspace. Changing them reads its corpora anew.</source>
        <translation>パターンはこのワークスペースのものです。変更するとコーパスを読み直します。</translation>
    </message>
    <message>
        <source>Restore the Built-in Patterns</source>
        <translation>組み込みのパターンに戻す</translation>
    </message>
    <message>
        <source>Saving the patterns</source>
        <translation>パターンを保存中</translation>
    </message>
    <message>
        <source>Export the Taxonomy</source>
        <translation>タクソノミーの書き出し</translation>
    </message>
    <message>
        <source>It is saved with your edits and its present limits.</source>
        <translation>あなたの編集と現在の限定を反映して保存します。</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>辺のリスト</translation>
    </message>
    <message>
        <source>Table with counts and scores</source>
        <translation>頻度とスコア付きの表</translation>
    </message>
    <message>
        <source>SKOS, as Turtle</source>
        <translation>SKOS（Turtle）</translation>
    </message>
    <message>
        <source>SKOS, as RDF/XML</source>
        <translation>SKOS（RDF/XML）</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>The tree: one parent for each term</source>
        <translation>木: 各語に親は一つ</translation>
    </message>
    <message>
        <source>All that are kept</source>
        <translation>残されたものすべて</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Exporting the taxonomy</source>
        <translation>タクソノミーを書き出し中</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Give a benchmark (a table with the columns word1, word2 and label, or a .taxo file), a term of the gold taxonomy, or both.</source>
        <translation>ベンチマーク（列 word1、word2、label を持つ表か .taxo ファイル）、正解タクソノミーの語、またはその両方を指定してください。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Benchmark file or folder</source>
        <translation>ベンチマークのファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Choose a Benchmark</source>
        <translation>ベンチマークを選択</translation>
    </message>
    <message>
        <source>Reconstruct gold under</source>
        <translation>正解を再構成する根</translation>
    </message>
    <message>
        <source>Name a benchmark or a term.</source>
        <translation>ベンチマークか語を指定してください。</translation>
    </message>
    <message>
        <source>Ctrl+C copies the selected rows.</source>
        <translation>Ctrl+C で選択した行をコピーします。</translation>
    </message>
    <message>
        <source>is a kind of</source>
        <translation>は次の一種</translation>
    </message>
    <message>
        <source>Not in this taxonomy. Marking it right adds it.</source>
        <translation>このタクソノミーにはありません。正しいと判定すると追加されます。</translation>
    </message>
    <message>
        <source>stated once</source>
        <translation>1 回の言及</translation>
    </message>
    <message>
        <source>stated repeatedly</source>
        <translation>複数回の言及</translation>
    </message>
    <message>
        <source>support</source>
        <translation>裏付け</translation>
    </message>
    <message>
        <source>hypernym</source>
        <translation>上位語</translation>
    </message>
    <message>
        <source>Each model&apos;s score; higher is likelier</source>
        <translation>各モデルのスコア。高いほど確からしい</translation>
    </message>
    <message>
        <source>Why it is inferred</source>
        <translation>推論の理由</translation>
    </message>
    <message>
        <source>Counted elsewhere: no sentence in this workspace states it.</source>
        <translation>他所で数えられたもので、このワークスペースにそれを述べる文はありません。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2中の %1</translation>
    </message>
    <message>
        <source>%1 of %2 in %3; open the edge for all</source>
        <translation>%3中の %2のうち %1。すべて見るには辺を開いてください</translation>
    </message>
    <message>
        <source>Pattern: %1</source>
        <translation>パターン: %1</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>パターン</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s).</source>
        <translation>
            <numerusform>言及 %Ln 回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Confidence %L1.</source>
        <translation>確信度 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>下位に %Ln 語</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a term here, so this shows “%2”.</source>
        <translation>「%1」はここの語にないため、「%2」を表示しています。</translation>
    </message>
    <message>
        <source>There is no “%1”, so this shows “%2”.</source>
        <translation>「%1」はないため、「%2」を表示しています。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>Topical words</source>
        <translation>話題語</translation>
    </message>
    <message>
        <source>core</source>
        <translation>中核</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>core, marked</source>
        <translation>中核（判定）</translation>
    </message>
    <message>
        <source>rest, marked</source>
        <translation>その他（判定）</translation>
    </message>
    <message>
        <source>Documents, from core to outlier</source>
        <translation>文書（中核から外れ値へ）</translation>
    </message>
    <message>
        <source>edge of the core</source>
        <translation>中核の境界</translation>
    </message>
    <message>
        <source>This document is on the topic “%1”.</source>
        <translation>この文書は話題「%1」のものです。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 most topical of %Ln sentence(s).</source>
        <translation>
            <numerusform>%Ln 文のうち最も話題性の高い %1 文。</numerusform>
        </translation>
    </message>
    <message>
        <source>From the English parser</source>
        <translation>英語の解析器から</translation>
    </message>
    <message>
        <source>From the parser “%1”</source>
        <translation>解析器「%1」から</translation>
    </message>
    <message>
        <source>&amp;Trees of the source:</source>
        <translation>原文の木(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Join minimal rules, up to:</source>
        <translation>合成する最小規則の上限(&amp;J):</translation>
    </message>
    <message>
        <source>1 gives minimal rules alone.</source>
        <translation>1 なら最小規則のみです。</translation>
    </message>
    <message>
        <source>Also learn from</source>
        <translation>追加の学習元</translation>
    </message>
    <message>
        <source>The parser must be one for the source language. Links and sentence pairs that you have marked wrong are left out. The work runs in the background and can be cancelled.</source>
        <translation>解析器は原文の言語のものである必要があります。誤りと判定した対応と文ペアは除かれます。処理はバックグラウンドで実行され、中止できます。</translation>
    </message>
    <message>
        <source>Extract Rules</source>
        <translation>規則の抽出</translation>
    </message>
    <message>
        <source>The corpus&apos;s own</source>
        <translation>コーパス付属のもの</translation>
    </message>
    <message>
        <source>&amp;Prune the forests at:</source>
        <translation>構文森の枝刈り(&amp;P):</translation>
    </message>
    <message>
        <source>How much worse than the best a parse may be, in negative log probability. 0 takes the best parse alone.</source>
        <translation>解析が最良のものよりどれだけ悪くてよいか（負の対数確率）。0 なら最良の解析だけを使います。</translation>
    </message>
    <message>
        <source>&amp;Least count to keep:</source>
        <translation>残す最小頻度(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Sentence pairs, from the first:</source>
        <translation>文ペア数（先頭から）(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Extract</source>
        <translation>抽出(&amp;E)</translation>
    </message>
    <message>
        <source>Extracting rules from %1</source>
        <translation>%1 から規則を抽出中</translation>
    </message>
    <message>
        <source>Align Anew</source>
        <translation>対応付け直す</translation>
    </message>
    <message>
        <source>The new links go into a copy of the corpus. They are better for more text in the same two languages.</source>
        <translation>新しい対応はコーパスのコピーに入ります。同じ 2 言語のテキストが多いほど良くなります。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 を追加中</translation>
    </message>
    <message>
        <source>The words are aligned as if the corpus had brought no links, and compared with those that it brought.</source>
        <translation>コーパスに対応が付属していないものとして単語を対応付け、付属の対応と比べます。</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>誤り率</translation>
    </message>
    <message>
        <source>Coverage is the share of the rules of the corpus&apos;s own trees that come from the parser&apos;s: at the same phrase, or anywhere.</source>
        <translation>網羅率は、コーパス自身の木の規則のうち、パーサーの木からも得られるものの割合です（同じ句で、またはどこかで）。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこかで</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Pair %L1 · %2</source>
        <translation>ペア %L1 · %2</translation>
    </message>
    <message>
        <source>The sentences translate each other.</source>
        <translation>この二つの文は互いの訳です。</translation>
    </message>
    <message>
        <source>◆ Not in the best parse; probability %L1</source>
        <translation>◆ 最良の解析にはない。確率 %L1</translation>
    </message>
    <message>
        <source>Probability %L1</source>
        <translation>確率 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s), and then the sentence pair</source>
        <translation>
            <numerusform>%Ln 個の対応と、その文ペア</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% of the rules with this source side</source>
        <translation>この原文側を持つ規則の %L1%</translation>
    </message>
    <message>
        <source>◆ The best parses alone would miss it.</source>
        <translation>◆ 最良の解析だけでは得られません。</translation>
    </message>
    <message>
        <source>Minimal rule</source>
        <translation>最小規則</translation>
    </message>
    <message>
        <source>Composed rule</source>
        <translation>合成規則</translation>
    </message>
    <message>
        <source>This is a rule of translation.</source>
        <translation>これは翻訳の規則です。</translation>
    </message>
    <message>
        <source>Word pair</source>
        <translation>単語ペア</translation>
    </message>
    <message>
        <source>%L1% of the source word&apos;s links, %L2% of the target word&apos;s</source>
        <translation>原語の対応の %L1%、訳語の対応の %L2%</translation>
    </message>
    <message>
        <source>The words translate each other.</source>
        <translation>この二つの語は互いの訳です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書に %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this pair plausible?</source>
        <translation>このペアはもっともらしいですか？</translation>
    </message>
    <message>
        <source>The model accepts it (margin %1).</source>
        <translation>モデルは受理します（マージン %1）。</translation>
    </message>
    <message>
        <source>The model finds it odd (margin %1).</source>
        <translation>モデルは不自然とみなします（マージン %1）。</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Never seen, so it has no PMI</source>
        <translation>未出現のため PMI はありません</translation>
    </message>
    <message>
        <source>%1; logDice %2, PMI %3</source>
        <translation>%1、logDice %2、PMI %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) in these texts</source>
        <translation>
            <numerusform>これらのテキストに %Ln 文</numerusform>
        </translation>
    </message>
    <message>
        <source>These texts do not have it.</source>
        <translation>これらのテキストには現れません。</translation>
    </message>
    <message>
        <source>These texts do not have it. Below are some of the pairs that it is like.</source>
        <translation>これらのテキストには現れません。以下は似ているペアの例です。</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>マージン</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s). Click a heading to sort.</source>
        <translation>
            <numerusform>%Ln 語。見出しをクリックすると並べ替えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model accepts a pair whose margin is above 0; the %Ln unseen pair(s) that it likes best come last.</source>
        <translation>
            <numerusform>モデルはマージンが 0 を超えるペアを受理します。評価の高い未出現の %Ln ペアは最後に並びます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::View</name>
    <message>
        <source>This cannot be shown</source>
        <translation>表示できません</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>最初に戻る</translation>
    </message>
    <message>
        <source>Add Data…</source>
        <translation>データを追加…</translation>
    </message>
</context>
<context>
    <name>semascope::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>点検(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Workspace…</source>
        <translation>新規ワークスペース(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Workspace…</source>
        <translation>ワークスペースを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>コピーを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Merge Workspaces…</source>
        <translation>ワークスペースを統合(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Add Data…</source>
        <translation>データを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>データを追加</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>リソースを入手(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>書き出し(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Train a Parser…</source>
        <translation>解析器を学習(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>図(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>表(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Evidence…</source>
        <translation>根拠(&amp;E)…</translation>
    </message>
    <message>
        <source>%1 evidence</source>
        <translation>%1 の根拠</translation>
    </message>
    <message>
        <source>All &amp;Labels…</source>
        <translation>すべてのラベル(&amp;L)…</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Results &amp;Without Text…</source>
        <translation>テキストなしの結果(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy &amp;Link to This Place</source>
        <translation>この場所へのリンクをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into the search box to come back.</source>
        <translation>%1 をコピーしました。検索ボックスに貼り付けると戻れます。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Go to the &amp;Evidence</source>
        <translation>根拠へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>The &amp;Starter</source>
        <translation>スターター(&amp;S)</translation>
    </message>
    <message>
        <source>New Workspace</source>
        <translation>新規ワークスペース</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The file exists already. Choose another name, or delete it first.</source>
        <translation>ファイルはすでに存在します。別の名前にするか、先に削除してください。</translation>
    </message>
    <message>
        <source>Open Workspace</source>
        <translation>ワークスペースを開く</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>コピーを保存中</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::CollocatesPage</name>
    <message>
        <source>Collocates</source>
        <translation>共起語</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>words</source>
        <translation>語</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>レンマ</translation>
    </message>
    <message>
        <source>parts of speech</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>Together at least</source>
        <translation>最小共起回数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collocate(s)</source>
        <translation>
            <numerusform>共起語 %Ln 語</numerusform>
        </translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>「%1」と共起</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ConcordanceView</name>
    <message>
        <source>a phrase, in any letter case</source>
        <translation>句（大文字小文字を問わない）</translation>
    </message>
    <message>
        <source>* is any letters, and ? is one</source>
        <translation>* は任意の文字列、? は 1 文字</translation>
    </message>
    <message>
        <source>* alone is any word</source>
        <translation>単独の * は任意の語</translation>
    </message>
    <message>
        <source>either word</source>
        <translation>どちらかの語</translation>
    </message>
    <message>
        <source>adjectives before any form of a word</source>
        <translation>ある語の任意の形の前の形容詞</translation>
    </message>
    <message>
        <source>a gap, inside one sentence</source>
        <translation>一つの文の中の間隔</translation>
    </message>
    <message>
        <source>all that you have marked wrong</source>
        <translation>誤りと判定したものすべて</translation>
    </message>
    <message>
        <source>Ways of looking at the hits</source>
        <translation>ヒットの見方</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字小文字を区別</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>共起語</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Time and category</source>
        <translation>時期とカテゴリ</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>「%1」の用例</translation>
    </message>
    <message>
        <source>There is no text to search yet</source>
        <translation>検索するテキストがまだありません</translation>
    </message>
    <message>
        <source>Add a corpus: text files, a folder of them, a spreadsheet, CoNLL-U, TEI, Word or EPUB files.</source>
        <translation>コーパスを追加してください: テキストファイルやそのフォルダー、スプレッドシート、CoNLL-U、TEI、Word、EPUB。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>%1 · %L2 per million words</source>
        <translation>%1 · 100 万語あたり %L2</translation>
    </message>
    <message>
        <source>This query cannot be read.</source>
        <translation>このクエリは解釈できません。</translation>
    </message>
    <message>
        <source>Nothing was found. These are the ways to search:</source>
        <translation>何も見つかりませんでした。検索の方法は次のとおりです:</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::DispersionPage</name>
    <message>
        <source>Dispersion</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>先頭から末尾まで</translation>
    </message>
    <message numerus="yes">
        <source>In %L1 of %Ln document(s). Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</source>
        <translation>
            <numerusform>%Ln 文書中 %L1 文書に出現。Gries の DP は %L2（0 は均等、1 は一か所に集中）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2% on</source>
        <translation>%1、%2% 以降</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::FrequencyPage</name>
    <message>
        <source>Count by</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>the word before</source>
        <translation>直前の語</translation>
    </message>
    <message>
        <source>word 2 before</source>
        <translation>二つ前の語</translation>
    </message>
    <message>
        <source>the word after</source>
        <translation>直後の語</translation>
    </message>
    <message>
        <source>word 2 after</source>
        <translation>二つ後の語</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>word, with its capitals</source>
        <translation>語（大文字を区別）</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>レンマ</translation>
    </message>
    <message>
        <source>part of speech</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>detailed tag</source>
        <translation>詳細タグ</translation>
    </message>
    <message>
        <source>dependency relation</source>
        <translation>依存関係</translation>
    </message>
    <message>
        <source>features</source>
        <translation>素性</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>コーパス</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 種類の値</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::concordance::LinesPage</name>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>then</source>
        <translation>次に</translation>
    </message>
    <message>
        <source>order of the text</source>
        <translation>テキスト順</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>the next words</source>
        <translation>続く語</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::MissingTextDialog</name>
    <message>
        <source>Get the Text</source>
        <translation>テキストの入手</translation>
    </message>
    <message>
        <source>&amp;Add the Corpus…</source>
        <translation>コーパスを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>リソースを入手(&amp;G)…</translation>
    </message>
    <message>
        <source>These results were shared without their text. If you have the corpus, add it: its sentences then take the place of these excerpts, and your labels stay. You can also download a public corpus.</source>
        <translation>この結果はテキストなしで共有されたものです。コーパスをお持ちなら追加してください。その文が抜粋に置き換わり、ラベルはそのまま残ります。公開コーパスをダウンロードすることもできます。</translation>
    </message>
    <message>
        <source>&amp;Open on the Web</source>
        <translation>ウェブで開く(&amp;O)</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::PassageDialog</name>
    <message>
        <source>More &amp;Before</source>
        <translation>さらに前(&amp;B)</translation>
    </message>
    <message>
        <source>More &amp;After</source>
        <translation>さらに後(&amp;A)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>&amp;Export Tree…</source>
        <translation>木を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Click any sentence to see its tree.</source>
        <translation>文をクリックすると、その木が表示されます。</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Is this tree right?</source>
        <translation>この木は正しいですか？</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ResultPage</name>
    <message>
        <source>%1 in %2</source>
        <comment>hits in documents</comment>
        <translation>%2中の %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln 件のヒット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::TrendPage</name>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1: 100 万語あたり %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>値がないため除外: %Ln 文書。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits per million words</source>
        <translation>100 万語あたりのヒット</translation>
    </message>
    <message>
        <source>The %1 largest of %L2 groups are drawn.</source>
        <translation>%L2 グループのうち大きい %1 個を描いています。</translation>
    </message>
    <message>
        <source>Group, with 95% interval</source>
        <translation>グループ（95% 区間付き）</translation>
    </message>
    <message>
        <source>Documents without a hit are counted but not drawn.</source>
        <translation>ヒットのない文書は集計に含まれますが、描かれません。</translation>
    </message>
    <message>
        <source>Dots on the top edge lie above it.</source>
        <translation>上端の点は、実際にはそれより上にあります。</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>By</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>相対頻度</translation>
    </message>
    <message>
        <source>what suits best</source>
        <translation>最適なもの</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>コーパス</translation>
    </message>
</context>
<context>
    <name>semascope::documents::ConditionRow</name>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>is</source>
        <translation>に等しい</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>に等しくない</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>を含む</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>以下</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>この条件を削除</translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentGrid</name>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>この列で並べ替え</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentsView</name>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter: any text, or year&gt;=1900</source>
        <translation>フィルター: 任意の文字列、または year&gt;=1900</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Add F&amp;ield…</source>
        <translation>フィールドを追加(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a column, or give many documents one value</source>
        <translation>列を追加するか、多数の文書に同じ値を設定します</translation>
    </message>
    <message>
        <source>From Titles or File &amp;Names…</source>
        <translation>タイトルやファイル名から(&amp;N)…</translation>
    </message>
    <message>
        <source>From a CSV &amp;Table…</source>
        <translation>CSV の表から(&amp;T)…</translation>
    </message>
    <message>
        <source>Add &amp;Metadata</source>
        <translation>メタデータを追加(&amp;M)</translation>
    </message>
    <message>
        <source>Fill in fields for all the documents shown</source>
        <translation>表示中のすべての文書のフィールドを埋めます</translation>
    </message>
    <message>
        <source>New &amp;Sub-corpus…</source>
        <translation>新規サブコーパス(&amp;S)…</translation>
    </message>
    <message>
        <source>Name a set of documents that every view can look in</source>
        <translation>どのビューでも対象にできる文書の集合に名前を付けます</translation>
    </message>
    <message>
        <source>Export &amp;CoNLL-U…</source>
        <translation>CoNLL-U を書き出す(&amp;C)…</translation>
    </message>
    <message>
        <source>Save the documents shown, with their tags, trees and metadata</source>
        <translation>表示中の文書をタグ、木、メタデータとともに保存します</translation>
    </message>
    <message>
        <source>There are no documents yet</source>
        <translation>文書がまだありません</translation>
    </message>
    <message>
        <source>Add texts: files, a folder or an archive.</source>
        <translation>テキストを追加してください: ファイル、フォルダー、アーカイブ。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s), with %L1 tokens.</source>
        <translation>
            <numerusform>%Ln 文書、%L1 トークン。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens.</source>
        <translation>
            <numerusform>%Ln 文書中 %L1 文書、%L2 トークン。</numerusform>
        </translation>
    </message>
    <message>
        <source>No title has “%1” in it.</source>
        <translation>「%1」を含むタイトルはありません。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>セルをダブルクリックすると変更できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) in %1. It begins:</source>
        <translation>
            <numerusform>%1 の %Ln トークン。冒頭:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln metadata value(s)</source>
        <translation>
            <numerusform>メタデータの値 %Ln 件の変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Metadata from a Table</source>
        <translation>表からのメタデータ</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>サブコーパスを保存中</translation>
    </message>
    <message>
        <source>Export CoNLL-U</source>
        <translation>CoNLL-U の書き出し</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu)</source>
        <translation>CoNLL-U (*.conllu)</translation>
    </message>
    <message>
        <source>Exporting CoNLL-U</source>
        <translation>CoNLL-U を書き出し中</translation>
    </message>
</context>
<context>
    <name>semascope::documents::FieldDialog</name>
    <message>
        <source>&amp;All documents shown (%L1)</source>
        <translation>表示中のすべての文書（%L1）(&amp;A)</translation>
    </message>
    <message>
        <source>Add or Set a Field</source>
        <translation>フィールドの追加と設定</translation>
    </message>
    <message>
        <source>&amp;Selected documents (%L1)</source>
        <translation>選択した文書（%L1）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Field:</source>
        <translation>フィールド(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>値(&amp;V):</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>対象:</translation>
    </message>
    <message>
        <source>Type the name of a new field, such as genre, or choose one that exists.</source>
        <translation>genre などの新しいフィールド名を入力するか、既存のものを選んでください。</translation>
    </message>
    <message>
        <source>With no value, the field is removed from these documents.</source>
        <translation>値が空だと、これらの文書からフィールドが削除されます。</translation>
    </message>
    <message>
        <source>With no value, you get an empty column to fill in.</source>
        <translation>値が空だと、記入用の空の列ができます。</translation>
    </message>
</context>
<context>
    <name>semascope::documents::JoinDialog</name>
    <message>
        <source>Metadata from %1</source>
        <translation>%1 からのメタデータ</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>&amp;Column that names the documents:</source>
        <translation>文書名の列(&amp;C):</translation>
    </message>
    <message>
        <source>Compare it with &amp;their:</source>
        <translation>比較する対象(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>表を読み込み中…</translation>
    </message>
</context>
<context>
    <name>semascope::documents::MetadataDialog</name>
    <message>
        <source>New values</source>
        <translation>新しい値</translation>
    </message>
    <message>
        <source>Documents not matched</source>
        <translation>対応しない文書</translation>
    </message>
    <message>
        <source>Rows not used</source>
        <translation>使われない行</translation>
    </message>
    <message>
        <source>&amp;Add Metadata</source>
        <translation>メタデータを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Matched (first %L1 of %L2)</source>
        <translation>対応（%L2 件中最初の %L1 件）</translation>
    </message>
    <message>
        <source>Matched (%L1)</source>
        <translation>対応（%L1）</translation>
    </message>
    <message>
        <source>Documents not matched (%L1)</source>
        <translation>対応しない文書（%L1）</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Rows not used (%L1)</source>
        <translation>使われない行（%L1）</translation>
    </message>
</context>
<context>
    <name>semascope::documents::PatternDialog</name>
    <message>
        <source>Metadata from Names</source>
        <translation>名前からのメタデータ</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>File and folder names</source>
        <translation>ファイル名とフォルダー名</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>対象(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>パターン(&amp;P):</translation>
    </message>
    <message>
        <source>Write a name with each part you want as {field}, and a * for each part you do not.</source>
        <translation>必要な部分を {フィールド}、不要な部分を * にして名前を書いてください。</translation>
    </message>
    <message>
        <source>The first name is: %1</source>
        <translation>最初の名前: %1</translation>
    </message>
</context>
<context>
    <name>semascope::documents::SubcorpusDialog</name>
    <message>
        <source>The first documents</source>
        <translation>最初の文書</translation>
    </message>
    <message>
        <source>New Sub-corpus</source>
        <translation>新規サブコーパス</translation>
    </message>
    <message>
        <source>&amp;Add a Condition</source>
        <translation>条件を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Documents that meet all these conditions</source>
        <translation>これらの条件をすべて満たす文書</translation>
    </message>
    <message numerus="yes">
        <source>The first %n document(s)</source>
        <translation>
            <numerusform>最初の %n 文書</numerusform>
        </translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>コーパス</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens</source>
        <translation>
            <numerusform>%Ln 文書中 %L1 文書、%L2 トークン</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Name Is Taken</source>
        <translation>名前は使用済み</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::FluencyView</name>
    <message>
        <source>Ways of looking at fluency</source>
        <translation>流暢さの見方</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>語の指定を外す(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>学習(&amp;T)…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>自分のテキスト</translation>
    </message>
    <message>
        <source>There is no text to learn from yet</source>
        <translation>学習に使うテキストがまだありません</translation>
    </message>
    <message>
        <source>Add a corpus. A model of its language then finds its boilerplate and its junk.</source>
        <translation>コーパスを追加してください。その言語のモデルが定型文とノイズを見つけます。</translation>
    </message>
    <message>
        <source>There is no language model yet</source>
        <translation>言語モデルがまだありません</translation>
    </message>
    <message>
        <source>A model of your own text shades each word by how surprising it is, and finds boilerplate and junk. Training takes less than a minute.</source>
        <translation>お手持ちのテキストのモデルが、各語を意外さに応じて色付けし、定型文とノイズを見つけます。学習は 1 分もかかりません。</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>モデルを学習…</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>「%1」と共起</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流暢さ</translation>
    </message>
    <message>
        <source>Train a Language Model</source>
        <translation>言語モデルの学習</translation>
    </message>
    <message>
        <source>Up to a fifth of the text is held out, to refine the model and to test it. Of more tokens than you allow, a random sample is taken. An earlier model of the same text is replaced.</source>
        <translation>モデルの改良とテストのため、テキストの最大 5 分の 1 を取り分けます。上限を超えるトークンがある場合は無作為に抽出します。同じテキストの以前のモデルは置き換えられます。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>最大トークン数</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最大ラウンド数</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>言語モデルを学習中</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::OwnTextPage</name>
    <message>
        <source>Your sentences</source>
        <translation>入力した文</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>自分のテキスト</translation>
    </message>
    <message>
        <source>Dra&amp;w from the Model</source>
        <translation>モデルから生成(&amp;W)</translation>
    </message>
    <message>
        <source>Type or paste a text. Point at a word below to read its surprisal.</source>
        <translation>テキストを入力するか貼り付けてください。下の語をポイントするとサプライザルが表示されます。</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>入力した文</translation>
    </message>
    <message>
        <source>Drawing sentences</source>
        <translation>文を生成中</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::RoundsPage</name>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>What the round went by</source>
        <translation>このラウンドの判断材料</translation>
    </message>
    <message>
        <source>That is too little to hold any out for refining or testing.</source>
        <translation>改良やテストのために取り分けるには少なすぎます。</translation>
    </message>
    <message>
        <source>Its perplexity on held-out text is %L1.</source>
        <translation>評価用テキストでのパープレキシティは %L1 です。</translation>
    </message>
    <message>
        <source>This is a plain trigram, with no rounds</source>
        <translation>ラウンドのない素のトライグラムです</translation>
    </message>
    <message>
        <source>Refining took the perplexity from %L1 to %L2: %3 lower (%4 to %5)</source>
        <translation>改良によりパープレキシティは %L1 から %L2 へ、%3 低下しました（%4〜%5）</translation>
    </message>
    <message numerus="yes">
        <source>It was tested on %L1 held-out tokens in %Ln passage(s), which the 95% interval resamples.</source>
        <translation>
            <numerusform>%Ln 個の文章の評価用 %L1 トークンでテストしました。95% 区間は文章の再標本化によります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round learns to tell real sentences from the model&apos;s own, and makes what it calls false less likely.</source>
        <translation>各ラウンドは実際の文とモデルの生成文の見分け方を学び、偽と判定したものの確率を下げます。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Samples called false, %</source>
        <translation>偽とされた生成文、%</translation>
    </message>
    <message>
        <source>Real called false, %</source>
        <translation>偽とされた実文、%</translation>
    </message>
    <message>
        <source>Bits gained</source>
        <translation>得られたビット</translation>
    </message>
    <message>
        <source>Went most by</source>
        <translation>主な判断材料</translation>
    </message>
    <message>
        <source>What set real sentences apart in round %1</source>
        <translation>ラウンド %1 で実際の文を見分けた特徴</translation>
    </message>
    <message>
        <source>Share of the gap, %</source>
        <translation>差に占める割合、%</translation>
    </message>
    <message>
        <source>Called false in round %1</source>
        <translation>ラウンド %1 で偽と判定</translation>
    </message>
    <message>
        <source>The first few samples, and then the first few real sentences</source>
        <translation>最初のいくつかの生成文と、続いて実際の文</translation>
    </message>
    <message>
        <source>In this round, the cue “%1” only offsets the others.</source>
        <translation>このラウンドでは、手がかり「%1」は他を打ち消すだけです。</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::SentencesPage</name>
    <message>
        <source>A&amp;ny Surprisal</source>
        <translation>すべてのサプライザル(&amp;N)</translation>
    </message>
    <message>
        <source>Sentences by surprisal</source>
        <translation>サプライザル順の文</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Leave O&amp;ut</source>
        <translation>除外(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Put Back</source>
        <translation>戻す(&amp;P)</translation>
    </message>
    <message>
        <source>Have the other analyses pass over the boilerplate and the junk. Searches still find them.</source>
        <translation>他の分析が定型文とノイズを無視するようにします。検索では引き続き見つかります。</translation>
    </message>
    <message>
        <source>L&amp;imits…</source>
        <translation>しきい値(&amp;I)…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>the most surprising</source>
        <translation>最も意外なもの</translation>
    </message>
    <message>
        <source>the most fluent</source>
        <translation>最も流暢なもの</translation>
    </message>
    <message>
        <source>the most repeated</source>
        <translation>最も繰り返されるもの</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>定型文</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>what is left out</source>
        <translation>除外したもの</translation>
    </message>
    <message>
        <source>Leave Out Boilerplate and Junk</source>
        <translation>定型文とノイズの除外</translation>
    </message>
    <message>
        <source>Put Back Sentences</source>
        <translation>文を戻す</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>採点中…</translation>
    </message>
    <message>
        <source>There is no such sentence.</source>
        <translation>該当する文はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s). The stronger a word&apos;s shade, the more it surprises.</source>
        <translation>
            <numerusform>%Ln 文。色が濃い語ほど意外です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Boilerplate: %L1. Junk: %L2. Together %3% of the tokens.</source>
        <translation>定型文: %L1。ノイズ: %L2。合わせてトークンの %3%。</translation>
    </message>
    <message>
        <source>The analyses read every sentence.</source>
        <translation>分析はすべての文を対象にしています。</translation>
    </message>
    <message numerus="yes">
        <source>The analyses leave out %Ln sentence(s), %1% of the tokens.</source>
        <translation>
            <numerusform>分析は %Ln 文（トークンの %1%）を除外しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Said once</source>
        <translation>1 回出現</translation>
    </message>
    <message numerus="yes">
        <source>%L1 copies in %Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書に %L1 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark it wrong to have it left out.</source>
        <translation>除外するには、誤りと判定してください。</translation>
    </message>
    <message>
        <source>Mark it wrong to keep it.</source>
        <translation>残すには、誤りと判定してください。</translation>
    </message>
    <message>
        <source>Limits of Boilerplate and Junk</source>
        <translation>定型文とノイズのしきい値</translation>
    </message>
    <message>
        <source>The median sentence has %L1 bits per token. A limit of 0 turns its test off.</source>
        <translation>文の中央値はトークンあたり %L1 ビットです。しきい値を 0 にするとその判定は行いません。</translation>
    </message>
    <message>
        <source>Boilerplate: copies, at least</source>
        <translation>定型文: 出現回数の下限</translation>
    </message>
    <message>
        <source>Boilerplate: share of the median, below</source>
        <translation>定型文: 中央値に対する割合の上限</translation>
    </message>
    <message>
        <source>Junk: multiple of the median, above</source>
        <translation>ノイズ: 中央値に対する倍数の下限</translation>
    </message>
    <message>
        <source>Either: tokens, at least</source>
        <translation>両方: トークン数の下限</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::ShadedList</name>
    <message>
        <source>%1: %2 bits</source>
        <translation>%1: %2 ビット</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Agreement by label</source>
        <translation>ラベル別の一致度</translation>
    </message>
    <message>
        <source>Methods against gold</source>
        <translation>各手法と正解の比較</translation>
    </message>
    <message>
        <source>Where the annotators differ</source>
        <translation>判断が分かれた項目</translation>
    </message>
    <message>
        <source>the least certain first</source>
        <translation>不確かな順</translation>
    </message>
    <message>
        <source>No item has been labelled by two annotators yet. Hand out a sample, and merge what comes back.</source>
        <translation>二人がラベルを付けた項目はまだありません。標本を配布し、戻ってきたものを取り込んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</source>
        <translation>
            <numerusform>判定が二つ以上ある項目は %Ln、うち全員一致は %L1。カッパとアルファは完全一致で 1、偶然で 0 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>ピアソンの r</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>同数</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>A single judgement</source>
        <translation>単独の判定</translation>
    </message>
    <message>
        <source>Choose an annotator as gold to compare the methods of combining.</source>
        <translation>統合の手法を比べるには、正解とするアノテーターを選んでください。</translation>
    </message>
    <message>
        <source>Against gold, with correction cross-validated</source>
        <translation>正解と比較（補正は交差検証）</translation>
    </message>
    <message>
        <source>Against gold, with ties shared out and correction cross-validated</source>
        <translation>正解と比較（同数は按分、補正は交差検証）</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>付与数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>カッパ</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>定義なし</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, interval</source>
        <translation>Krippendorff のアルファ（間隔）</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, nominal</source>
        <translation>Krippendorff のアルファ（名義）</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss のカッパ</translation>
    </message>
    <message>
        <source>Share of pairs that agree</source>
        <translation>一致するペアの割合</translation>
    </message>
    <message>
        <source>Where only some say “%1”</source>
        <translation>一部の人だけが「%1」とした項目</translation>
    </message>
    <message>
        <source>%1: errors</source>
        <translation>%1: 誤り</translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>悪い順</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AllLabelsPage</name>
    <message>
        <source>All labels</source>
        <translation>すべてのラベル</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>すべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>設問</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1: note</source>
        <translation>%1: メモ</translation>
    </message>
    <message>
        <source>settled by %1</source>
        <translation>%1 が裁定</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>item gone</source>
        <translation>項目なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) with “%1”.</source>
        <translation>
            <numerusform>「%1」を含むラベルは %Ln 件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) whose item is gone. They are kept, and apply again if it comes back.</source>
        <translation>
            <numerusform>項目がなくなったラベルは %Ln 件。保持されており、項目が戻れば再び有効になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has been labelled in this workspace. Imported tables are on the other tabs.</source>
        <translation>このワークスペースではまだラベルが付いていません。取り込んだ表は他のタブにあります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s), the newest first.</source>
        <translation>
            <numerusform>ラベル %Ln 件（新しい順）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln Whose Item Is &amp;Gone</source>
        <translation>
            <numerusform>項目のない %Ln 件を表示(&amp;G)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Conflict(s)</source>
        <translation>
            <numerusform>競合 %Ln 件を表示(&amp;C)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>Skill against volume</source>
        <translation>精度と作業量</translation>
    </message>
    <message>
        <source>The annotator&apos;s answers against the reference</source>
        <translation>アノテーターの回答と基準の比較</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>除外(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Their Labels</source>
        <translation>この人のラベルを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Takes all this annotator&apos;s labels out of the workspace, and so out of every view. It can be undone.</source>
        <translation>このアノテーターのラベルをすべてワークスペースから（つまり全ビューから）取り除きます。元に戻せます。</translation>
    </message>
    <message>
        <source>%1 said “%2” where it is “%3”</source>
        <translation>「%3」のところを %1 が「%2」と回答</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏り</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>カッパ</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>ピアソンの r</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>near random</source>
        <translation>ほぼランダム</translation>
    </message>
    <message>
        <source>contrary</source>
        <translation>逆の回答</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Each annotator is compared with the gold labels.</source>
        <translation>各アノテーターを正解ラベルと比べています。</translation>
    </message>
    <message>
        <source>Each annotator is compared with gold where there is any, and elsewhere with the others.</source>
        <translation>各アノテーターを、正解があれば正解と、なければ他の人と比べています。</translation>
    </message>
    <message>
        <source>Each annotator is compared with the mean of the others.</source>
        <translation>各アノテーターを他の人の平均と比べています。</translation>
    </message>
    <message>
        <source>Each annotator is compared with the majority of the others.</source>
        <translation>各アノテーターを他の人の多数決と比べています。</translation>
    </message>
    <message numerus="yes">
        <source>Leave Out the %Ln &amp;Near Random</source>
        <translation>
            <numerusform>ほぼランダムな %Ln 人を除外(&amp;N)</numerusform>
        </translation>
    </message>
    <message>
        <source>Items labelled</source>
        <translation>ラベルを付けた項目</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>集計対象</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>要注意</translation>
    </message>
    <message>
        <source>&amp;Count Again</source>
        <translation>集計に戻す(&amp;C)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Where %1 differs</source>
        <translation>%1 が異なる項目</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln compared</source>
        <translation>
            <numerusform>比較した %Ln 件中</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Annotators</source>
        <translation>アノテーターの除外</translation>
    </message>
    <message>
        <source>Count an Annotator Again</source>
        <translation>アノテーターを集計に戻す</translation>
    </message>
    <message>
        <source>Delete an Annotator&apos;s Labels</source>
        <translation>アノテーターのラベルの削除</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnswerGrid</name>
    <message>
        <source>is %1</source>
        <translation>正解 %1</translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>回答 %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CombinedPage</name>
    <message>
        <source>Combined labels</source>
        <translation>統合ラベル</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Judgements</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>裁定済み</translation>
    </message>
    <message>
        <source>One label for each item, with those that you have settled in place of the method&apos;s.</source>
        <translation>項目ごとに一つのラベル。裁定したものは手法の結果に優先します。</translation>
    </message>
    <message>
        <source>One label for each item. The other views go by an item&apos;s latest label until you settle it under Disputes.</source>
        <translation>項目ごとに一つのラベル。「不一致」で裁定するまで、他のビューは項目の最新のラベルに従います。</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CrowdCurvePage</name>
    <message>
        <source>Accuracy against the number of annotators</source>
        <translation>アノテーター数と正解率</translation>
    </message>
    <message>
        <source>Points of the curve</source>
        <translation>曲線の点</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>ピアソンの r</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Annotators for each item</source>
        <translation>項目あたりのアノテーター数</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>部分集合</translation>
    </message>
    <message>
        <source>All there are</source>
        <translation>全通り</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: errors with %Ln annotator(s)</source>
        <translation>
            <numerusform>%1: アノテーター %Ln 人での誤り</numerusform>
        </translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>悪い順</translation>
    </message>
</context>
<context>
    <name>semascope::labels::DisputesPage</name>
    <message>
        <source>Disputed items</source>
        <translation>判断が分かれた項目</translation>
    </message>
    <message>
        <source>Accept Combined (A)</source>
        <translation>統合結果を採用 (A)</translation>
    </message>
    <message>
        <source>Reopen (U)</source>
        <translation>裁定を取り消す (U)</translation>
    </message>
    <message>
        <source>Accept All &amp;Open</source>
        <translation>未裁定をすべて採用(&amp;O)</translation>
    </message>
    <message>
        <source>Settle All Disputes</source>
        <translation>すべての不一致の裁定</translation>
    </message>
    <message>
        <source>A</source>
        <comment>Accept Combined</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Reopen</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Settle on another label</source>
        <translation>別のラベルで裁定</translation>
    </message>
    <message>
        <source>Another label, then Enter</source>
        <translation>別のラベルを入力して Enter</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>裁定済み</translation>
    </message>
    <message>
        <source>The annotators differ on no item.</source>
        <translation>判断が分かれた項目はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed item(s), the least certain first; %L1 still open. A number key settles one and moves on.</source>
        <translation>
            <numerusform>判断が分かれた項目は %Ln（不確かな順）、未裁定は %L1。数字キーで裁定して次へ進みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <comment>a label and its key</comment>
        <translation>「%1」(%2)</translation>
    </message>
    <message>
        <source>Reopen a Dispute</source>
        <translation>裁定の取り消し</translation>
    </message>
    <message>
        <source>Settle a Dispute</source>
        <translation>不一致の裁定</translation>
    </message>
</context>
<context>
    <name>semascope::labels::ExchangePage</name>
    <message>
        <source>There is no sample yet. Draw one from whatever is on screen in another view, and it will be offered here.</source>
        <translation>標本がまだありません。他のビューの表示内容から抽出すると、ここに現れます。</translation>
    </message>
    <message>
        <source>With documents</source>
        <translation>文書付き</translation>
    </message>
    <message>
        <source>With bookmarks</source>
        <translation>ブックマーク付き</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Annotators&apos; names, with commas between (optional)</source>
        <translation>アノテーターの名前（コンマ区切り、任意）</translation>
    </message>
    <message>
        <source>Instructions (optional)</source>
        <translation>指示（任意）</translation>
    </message>
    <message>
        <source>The documents in which the items stand go along, so that their context can be read.</source>
        <translation>文脈を読めるよう、項目のある文書も一緒に渡します。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>As &amp;Spreadsheets…</source>
        <translation>スプレッドシートで(&amp;S)…</translation>
    </message>
    <message>
        <source>As a &amp;Workspace…</source>
        <translation>ワークスペースで(&amp;W)…</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>配布</translation>
    </message>
    <message>
        <source>Export &amp;My Labels…</source>
        <translation>自分のラベルを書き出す(&amp;M)…</translation>
    </message>
    <message>
        <source>Export Ever&amp;yone&apos;s…</source>
        <translation>全員分を書き出す(&amp;Y)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Files…</source>
        <translation>ファイルを取り込む(&amp;G)…</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>ラベルの取り込み</translation>
    </message>
    <message>
        <source>Merge a Fo&amp;lder…</source>
        <translation>フォルダーを取り込む(&amp;L)…</translation>
    </message>
    <message>
        <source>Send and collect</source>
        <translation>送付と回収</translation>
    </message>
    <message>
        <source>Label files, filled-in spreadsheets and workspaces all merge, and no label is stored twice.</source>
        <translation>ラベルファイル、記入済みスプレッドシート、ワークスペースはどれも取り込め、ラベルは重複して保存されません。</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>競合なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s), %L1 still open. Press Enter on one to settle it.</source>
        <translation>
            <numerusform>競合 %Ln 件、未裁定 %L1 件。Enter で裁定します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>設問</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>裁定済み</translation>
    </message>
    <message>
        <source>Hand Out Spreadsheets</source>
        <translation>スプレッドシートの配布</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>スプレッドシート (*.csv)</translation>
    </message>
    <message>
        <source>Writing spreadsheets</source>
        <translation>スプレッドシートを書き出し中</translation>
    </message>
    <message>
        <source>Hand Out a Workspace</source>
        <translation>ワークスペースの配布</translation>
    </message>
    <message>
        <source>Workspace (*.semascope)</source>
        <translation>ワークスペース (*.semascope)</translation>
    </message>
    <message>
        <source>Writing a workspace</source>
        <translation>ワークスペースを書き出し中</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>ラベルの書き出し</translation>
    </message>
    <message>
        <source>Labels (*.%1)</source>
        <translation>ラベル (*.%1)</translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>ラベルを書き出し中</translation>
    </message>
    <message>
        <source>Merging labels</source>
        <translation>ラベルを取り込み中</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsPage</name>
    <message>
        <source>This cannot be shown</source>
        <translation>表示できません</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsView</name>
    <message>
        <source>Ways of looking at the labels</source>
        <translation>ラベルの見方</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>すべてのラベル</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>アノテーター</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Hand out and merge</source>
        <translation>配布と取り込み</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>As</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln annotator(s).</source>
        <translation>
            <numerusform>除外: アノテーター %Ln 人。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labels yet</source>
        <translation>ラベルがまだありません</translation>
    </message>
    <message>
        <source>Mark items right or wrong in any view, with R and W. Or add colleagues&apos; label files, a table of item, annotator and label, or a Mechanical Turk batch file.</source>
        <translation>どのビューでも R と W で項目の正誤を判定できます。共同研究者のラベルファイル、項目・アノテーター・ラベルの表、Mechanical Turk のバッチファイルも追加できます。</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数値</translation>
    </message>
</context>
<context>
    <name>semascope::manual::ManualWindow</name>
    <message>
        <source>Semascope Manual</source>
        <translation>Semascope マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>semascope::manual::PageBrowser</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ComparePage</name>
    <message>
        <source>Fixed and broken</source>
        <translation>改善と悪化</translation>
    </message>
    <message>
        <source>Mapping to compare with</source>
        <translation>比較する写像</translation>
    </message>
    <message>
        <source>Retrieval to compare with</source>
        <translation>比較する検索法</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>学習時のまま</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Answers before</source>
        <translation>前の答え</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>後の答え</translation>
    </message>
    <message>
        <source>Both need test pairs to tell what was fixed and broken.</source>
        <translation>改善と悪化を知るには、どちらにもテストペアが必要です。</translation>
    </message>
    <message>
        <source>%L1 fixed and %L2 broken: P@1 from %3 to %4</source>
        <translation>改善 %L1、悪化 %L2: P@1 は %3 から %4 へ</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>悪化</translation>
    </message>
    <message>
        <source>Before, the first answer was “%1”.</source>
        <translation>以前の 1 位の答えは「%1」でした。</translation>
    </message>
    <message>
        <source>Before: “%1” by %2, %3</source>
        <translation>前:「%1」、%2、%3</translation>
    </message>
    <message>
        <source>After: “%1” by %2, %3</source>
        <translation>後:「%1」、%2、%3</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ErrorsPage</name>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>The first answer is a right one.</source>
        <translation>1 位の答えが正解です。</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a training label.</source>
        <translation>1 位の答えは誤りで、訓練ラベルです。</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a hub but no training label.</source>
        <translation>1 位の答えは誤りで、ハブですが訓練ラベルではありません。</translation>
    </message>
    <message>
        <source>A right answer is among the first five, behind an ordinary word.</source>
        <translation>正解は上位 5 位以内ですが、普通の語に先を越されています。</translation>
    </message>
    <message>
        <source>The first answer is an ordinary word, and no right one is among the first five.</source>
        <translation>1 位の答えは普通の語で、上位 5 位に正解はありません。</translation>
    </message>
    <message>
        <source>No right answer is known for these. Label one to have it counted.</source>
        <translation>これらの正解はわかっていません。ラベルを付けると集計されます。</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::FileChoice</name>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::HubsPage</name>
    <message>
        <source>Occurrence histogram</source>
        <translation>出現回数のヒストグラム</translation>
    </message>
    <message>
        <source>Hubness against distance from the centre</source>
        <translation>ハブ性と中心からの距離</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>ハブ</translation>
    </message>
    <message>
        <source>Length of the lists</source>
        <translation>リストの長さ</translation>
    </message>
    <message>
        <source>k = </source>
        <translation>k = </translation>
    </message>
    <message>
        <source>Hub threshold</source>
        <translation>ハブのしきい値</translation>
    </message>
    <message>
        <source>hub above </source>
        <translation>ハブ &gt; </translation>
    </message>
    <message>
        <source>Unless you change it: above what chance would give any word, and above 99% of the words that the gold vectors reach.</source>
        <translation>変更しない限り、偶然でどの語も達しうる値と、正解ベクトルが届く語の 99% を上回る値です。</translation>
    </message>
    <message>
        <source>%1 (gold %L2)</source>
        <translation>%1（正解 %L2）</translation>
    </message>
    <message numerus="yes">
        <source>Skewness %1, Robin Hood index %2. %Ln hub(s), first for %3 of the queries. Rank correlation with distance %L4.</source>
        <translation>
            <numerusform>歪度 %1、ロビンフッド指数 %2。ハブは %Ln 個で、クエリの %3 で 1 位。距離との順位相関は %L4。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists that a word is in (N%1)</source>
        <translation>語が現れるリストの数（N%1）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>写像後</translation>
    </message>
    <message>
        <source>Gold vectors</source>
        <translation>正解ベクトル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語</numerusform>
        </translation>
    </message>
    <message>
        <source>hubs →</source>
        <translation>ハブ →</translation>
    </message>
    <message>
        <source>Distance from the queries’ centre</source>
        <translation>クエリの中心からの距離</translation>
    </message>
    <message>
        <source>N%1</source>
        <translation>N%1</translation>
    </message>
    <message>
        <source>Next of the top %L1</source>
        <translation>上位 %L1 のその他</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>他の答え</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln list(s) of the mapping</source>
        <translation>
            <numerusform>写像の %Ln 個のリストに出現</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::LocalMap</name>
    <message>
        <source>Local map</source>
        <translation>局所マップ</translation>
    </message>
    <message>
        <source>Two axes show %1 of the spread</source>
        <translation>2 軸でばらつきの %1 を表示</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MappingView</name>
    <message>
        <source>Inspectors</source>
        <translation>点検</translation>
    </message>
    <message>
        <source>Hide training labels</source>
        <translation>訓練ラベルを隠す</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近傍</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>ハブ</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>汚染</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Reading and searching the vectors…</source>
        <translation>ベクトルを読み込んで検索中…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>写像</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>検索法</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>学習時のまま</translation>
    </message>
    <message>
        <source>Leaves the training labels out of the search. That hides pollution and flatters every figure.</source>
        <translation>訓練ラベルを検索から除きます。汚染が隠れ、どの数値も実際より良く見えます。</translation>
    </message>
    <message>
        <source>New Mapping…</source>
        <translation>新規写像…</translation>
    </message>
    <message>
        <source>Build Word Vectors from a Corpus…</source>
        <translation>コーパスから単語ベクトルを作成…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors…</source>
        <translation>写像後のベクトルを書き出す…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>First answers of “%1”</source>
        <translation>「%1」の 1 位の答え</translation>
    </message>
    <message>
        <source>No vector for “%1”</source>
        <translation>「%1」のベクトルがありません</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has nothing of that name among its %Ln item(s).</source>
        <translation>
            <numerusform>「%1」の %Ln 項目にその名前のものはありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show an Example</source>
        <translation>例を表示</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>学習時のまま: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) searched</source>
        <translation>
            <numerusform>%Ln 語を検索</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item(s), %5</source>
        <translation>
            <numerusform>P@1 %1 · P@5 %2 · P@10 %3 · 汚染 %4 · テスト %Ln 項目、%5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pollution %1 on %Ln item(s) without test pairs, %2</source>
        <translation>
            <numerusform>テストペアのない %Ln 項目で汚染 %1、%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Validation P@1 %1 · %2</source>
        <translation>検証 P@1 %1 · %2</translation>
    </message>
    <message>
        <source>A mapping takes the words or pictures of one vector space to the words of another, learning from a table of pairs.</source>
        <translation>写像は、ペアの表から学習して、あるベクトル空間の語や画像を別の空間の語に対応させます。</translation>
    </message>
    <message>
        <source>No vectors yet</source>
        <translation>ベクトルがまだありません</translation>
    </message>
    <message>
        <source>Add two files of vectors, or a folder of pictures and one of word vectors.</source>
        <translation>ベクトルのファイルを二つ、または画像のフォルダーと単語ベクトルを追加してください。</translation>
    </message>
    <message>
        <source>No mapping yet</source>
        <translation>写像がまだありません</translation>
    </message>
    <message>
        <source>Make a Mapping…</source>
        <translation>写像を作成…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors</source>
        <translation>写像後のベクトルの書き出し</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy の配列 (*.npy)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 を書き出し中</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MethodsPage</name>
    <message>
        <source>Compare All Methods</source>
        <translation>すべての手法を比較</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Which methods</source>
        <translation>対象の手法</translation>
    </message>
    <message>
        <source>Tried on validation pairs</source>
        <translation>検証ペアで試したもの</translation>
    </message>
    <message>
        <source>All methods on the test pairs</source>
        <translation>テストペアでの全手法</translation>
    </message>
    <message>
        <source>What the curves show</source>
        <translation>曲線が示すもの</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>汚染</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Trains every method on this mapping’s pairs. It can take some minutes.</source>
        <translation>この写像のペアですべての手法を学習します。数分かかることがあります。</translation>
    </message>
    <message>
        <source>All methods on held-out pairs</source>
        <translation>評価用ペアでの全手法</translation>
    </message>
    <message>
        <source>Shares are in percent.</source>
        <translation>割合はパーセントです。</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>手法を比較中</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NeighboursPage</name>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Nearest training pairs</source>
        <translation>最も近い訓練ペア</translation>
    </message>
    <message>
        <source>The query’s picture</source>
        <translation>クエリの画像</translation>
    </message>
    <message>
        <source>Which item of this name</source>
        <translation>この名前の何番目の項目か</translation>
    </message>
    <message>
        <source>The training label that is nearest to the mapped query and farthest from its gold answer.</source>
        <translation>写像後のクエリに最も近く、正解から最も遠い訓練ラベル。</translation>
    </message>
    <message>
        <source>The training items whose mean stands in for the gold answer when training with chimeras.</source>
        <translation>キメラを使う学習で、その平均が正解の代わりとなる訓練項目。</translation>
    </message>
    <message>
        <source> of %L1</source>
        <translation> / %L1</translation>
    </message>
    <message>
        <source>Intruder: %1</source>
        <translation>侵入語: %1</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>キメラ</translation>
    </message>
    <message>
        <source>No right answer is known. Label one to make it gold.</source>
        <translation>正解はわかっていません。ラベルを付けると正解になります。</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2.</source>
        <translation>正解: %1、%L2 位。</translation>
    </message>
    <message>
        <source>Gold: %1, left out of the search.</source>
        <translation>正解: %1、検索から除外。</translation>
    </message>
    <message>
        <source>%1 The map was trained on this item.</source>
        <translation>%1 写像はこの項目で学習されています。</translation>
    </message>
    <message>
        <source>Answers for “%1”</source>
        <translation>「%1」の答え</translation>
    </message>
    <message>
        <source>An answer that you label right counts as gold.</source>
        <translation>正しいと判定した答えは正解として扱われます。</translation>
    </message>
    <message>
        <source>The map was trained on it.</source>
        <translation>写像はこれで学習されています。</translation>
    </message>
    <message>
        <source>The map was trained on its chimera.</source>
        <translation>写像はそのキメラで学習されています。</translation>
    </message>
    <message numerus="yes">
        <source>It is also near %Ln other query(s).</source>
        <translation>
            <numerusform>他の %Ln 件のクエリにも近い語です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A training pair near the query</source>
        <translation>クエリに近い訓練ペア</translation>
    </message>
    <message>
        <source>Cosine %L1 with the query</source>
        <translation>クエリとのコサイン %L1</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>訓練ペア</translation>
    </message>
    <message>
        <source>Intruder</source>
        <translation>侵入語</translation>
    </message>
    <message>
        <source>Its cosine with the mapped query is %L1 above that with the gold answer.</source>
        <translation>写像後のクエリとのコサインが、正解とのものより %L1 高くなっています。</translation>
    </message>
    <message>
        <source>The chimera of “%1”</source>
        <translation>「%1」のキメラ</translation>
    </message>
    <message>
        <source>In training, the mean of these stood in for it.</source>
        <translation>学習では、これらの平均が代わりに使われました。</translation>
    </message>
    <message>
        <source>This map was trained without chimeras. With them, the mean of these would stand in for it.</source>
        <translation>この写像はキメラなしで学習されました。使えば、これらの平均が代わりになります。</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NewMappingDialog</name>
    <message>
        <source>Training pairs</source>
        <translation>訓練ペア</translation>
    </message>
    <message>
        <source>Items with the same label in both</source>
        <translation>両方で同じラベルの項目</translation>
    </message>
    <message>
        <source>Test pairs</source>
        <translation>テストペア</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Keep a quarter of the pairs for testing</source>
        <translation>ペアの 4 分の 1 をテスト用に残す</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>An npy file or a table of numbers</source>
        <translation>npy ファイルまたは数値の表</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>訓練ラベル</translation>
    </message>
    <message>
        <source>What your model was trained on, one to a line</source>
        <translation>モデルの学習に使ったラベル（1 行に一つ）</translation>
    </message>
    <message>
        <source>Choose its settings on validation pairs</source>
        <translation>設定を検証ペアで選ぶ</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>New Mapping</source>
        <translation>新規写像</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Add Vectors or Pictures…</source>
        <translation>ベクトルや画像を追加…</translation>
    </message>
    <message>
        <source>Build from a Corpus…</source>
        <translation>コーパスから作成…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>先</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>A table of two columns, or a list of labels that both spaces have.</source>
        <translation>2 列の表、または両空間に共通するラベルの一覧。</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>元(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>先(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Training &amp;pairs</source>
        <translation>訓練ペア(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;est pairs</source>
        <translation>テストペア(&amp;E)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>The best on validation pairs</source>
        <translation>検証ペアで最良のもの</translation>
    </message>
    <message>
        <source>each the mean of </source>
        <translation>平均する数: </translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>手法(&amp;M)</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>行列(&amp;X)</translation>
    </message>
    <message>
        <source>Training &amp;labels</source>
        <translation>訓練ラベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>ベクトル(&amp;V)</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>罰則 λ</translation>
    </message>
    <message>
        <source>Mar&amp;gin</source>
        <translation>マージン(&amp;G)</translation>
    </message>
    <message>
        <source>Negat&amp;ives</source>
        <translation>負例(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Chimeras</source>
        <translation>キメラ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Retrieval</source>
        <translation>検索法(&amp;R)</translation>
    </message>
    <message>
        <source>Default: cosine</source>
        <translation>既定: コサイン</translation>
    </message>
    <message>
        <source>Training a mapping</source>
        <translation>写像を学習中</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) could not be used, such as: %2</source>
        <translation>
            <numerusform>%1 %Ln 行は使えませんでした。例: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::PollutionPage</name>
    <message>
        <source>Pollution by k</source>
        <translation>k 別の汚染</translation>
    </message>
    <message>
        <source>Pollution by size of the search space</source>
        <translation>検索空間の大きさ別の汚染</translation>
    </message>
    <message>
        <source>Polluting labels</source>
        <translation>汚染源のラベル</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>被害クエリ</translation>
    </message>
    <message>
        <source>Space with three examples of each label</source>
        <translation>各ラベルに事例が三つある空間</translation>
    </message>
    <message>
        <source>Measure the Cost</source>
        <translation>損失を測定</translation>
    </message>
    <message>
        <source>Trains on two examples of each training label, and tests on a third with and without the correction.</source>
        <translation>各訓練ラベルの二つの事例で学習し、三つ目で補正の有無を比べてテストします。</translation>
    </message>
    <message>
        <source>A training label is the first answer for %1 of the queries, against %2 by chance.</source>
        <translation>クエリの %1 で訓練ラベルが 1 位です（偶然なら %2）。</translation>
    </message>
    <message>
        <source>For %1 the gold answer is one.</source>
        <translation>%1 では正解が訓練ラベルです。</translation>
    </message>
    <message>
        <source>No training labels are known, so nothing can pollute. Name them when you make the mapping.</source>
        <translation>訓練ラベルがわからないため、汚染は生じません。写像を作るときに指定してください。</translation>
    </message>
    <message>
        <source>Answers looked at (k)</source>
        <translation>見る答えの数（k）</translation>
    </message>
    <message>
        <source>Words searched, at k = 1</source>
        <translation>検索した語数（k = 1）</translation>
    </message>
    <message>
        <source>Polluted at k = %1</source>
        <translation>k = %1 で汚染</translation>
    </message>
    <message>
        <source>Each query with its nearest training label.</source>
        <translation>各クエリと、最も近い訓練ラベル。</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>1 位の答え</translation>
    </message>
    <message numerus="yes">
        <source>Polluted among %Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語の中で汚染</numerusform>
        </translation>
    </message>
    <message>
        <source>Victims of “%1”</source>
        <translation>「%1」の被害クエリ</translation>
    </message>
    <message>
        <source>After them, what it was trained on.</source>
        <translation>その後に、学習に使われたもの。</translation>
    </message>
    <message>
        <source>Training labels are hidden, so none can ever be the answer.</source>
        <translation>訓練ラベルは隠されているため、答えになることはありません。</translation>
    </message>
    <message>
        <source>Training labels are lowered by %L1, which costs accuracy on them.</source>
        <translation>訓練ラベルは %L1 下げられており、その分それらの正解率が落ちます。</translation>
    </message>
    <message>
        <source>Testing on training labels</source>
        <translation>訓練ラベルでテスト中</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CellMatrix</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ConfusionPage</name>
    <message>
        <source>No example has been marked yet. Mark some right or wrong, or take the quiz.</source>
        <translation>判定済みの事例がまだありません。正誤を付けるか、クイズに答えてください。</translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>このフィルターを通る事例はありません。</translation>
    </message>
    <message>
        <source>Right on %1 of %2 (95% interval: %3 to %4).</source>
        <translation>%2のうち %1 で正解（95% 区間: %3〜%4）。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Against what</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>did occur</source>
        <translation>実際に現れたか</translation>
    </message>
    <message>
        <source>could occur</source>
        <translation>現れうるか</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>セル「%1」の事例</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>置ける</translation>
    </message>
    <message>
        <source>Could not</source>
        <translation>置けない</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Model: yes</source>
        <translation>モデル: あり</translation>
    </message>
    <message>
        <source>Model: no</source>
        <translation>モデル: なし</translation>
    </message>
    <message>
        <source>found</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>誤検出</translation>
    </message>
    <message>
        <source>rightly none</source>
        <translation>正しく「なし」</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextNotes</name>
    <message>
        <source>This trigger needs none.</source>
        <translation>このトリガーには不要です。</translation>
    </message>
    <message>
        <source>None was found: the text begins here.</source>
        <translation>見つかりません: テキストはここから始まります。</translation>
    </message>
    <message numerus="yes">
        <source>None was found in this sentence or the %n before it.</source>
        <translation>
            <numerusform>この文にも、その前の %n 文にも見つかりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the same sentence (%2)</source>
        <translation>%1、同じ文の中（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n sentence(s) back (%2)</source>
        <translation>
            <numerusform>%1、%n 文前（%2）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here, against %2 before your edit.</source>
        <translation>ここにトリガーが入る確率は %1（編集前は %2）。</translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here.</source>
        <translation>ここにトリガーが入る確率は %1。</translation>
    </message>
    <message>
        <source>Its first choice: “%1”.</source>
        <translation>第一候補:「%1」。</translation>
    </message>
    <message>
        <source>In running text: %1.</source>
        <translation>実際の文章では %1。</translation>
    </message>
    <message>
        <source>under %L1%</source>
        <translation>%L1% 未満</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>先行文脈</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The model reads the darker text, with the triggers taken out. The first figure supposes that half of all places have a trigger; the one for running text allows for how rare they are.</source>
        <translation>モデルは、トリガーを除いた濃い色のテキストを読みます。最初の数値は全箇所の半分にトリガーがあると仮定したもので、実際の文章での数値はそのまれさを考慮しています。</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>トリガーとして数えません: %1。</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>前提とする内容</translation>
    </message>
    <message>
        <source>Would take for granted</source>
        <translation>前提となる内容</translation>
    </message>
    <message>
        <source>This model has not learned “%1”. Train one under Models.</source>
        <translation>このモデルは「%1」を学習していません。「モデル」で学習してください。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextReader</name>
    <message>
        <source>Shade by</source>
        <translation>色付け</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Occlusion takes out one word at a time: orange words speak for a trigger, and purple ones against. A model without attention is shaded by occlusion.</source>
        <translation>遮蔽では語を一つずつ取り除きます。オレンジの語はトリガーを支持し、紫の語は否定します。注意機構のないモデルは遮蔽で色付けされます。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Reading of this use</source>
        <translation>この用例の読み</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>Edit the context</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Change the text and watch the prediction (F2). The corpus stays as it is.</source>
        <translation>テキストを変えて予測の変化を見ます（F2）。コーパスは変わりません。</translation>
    </message>
    <message>
        <source>not labelled</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>The governor has been deleted. Press Edit again to get the context back.</source>
        <translation>支配語が削除されました。もう一度「編集」を押すと文脈が戻ります。</translation>
    </message>
    <message>
        <source>Label the Reading</source>
        <translation>読みのラベル付け</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>先行文脈</translation>
    </message>
    <message>
        <source>Mark it right if it says what the trigger takes for granted.</source>
        <translation>トリガーの前提を述べているなら、正しいと判定してください。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextsPage</name>
    <message>
        <source>Governors</source>
        <translation>支配語</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>other uses</source>
        <translation>他の用法</translation>
    </message>
    <message>
        <source>all uses</source>
        <translation>すべての用法</translation>
    </message>
    <message>
        <source>any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>text order</source>
        <translation>テキスト順</translation>
    </message>
    <message>
        <source>word before</source>
        <translation>直前の語</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>word after</source>
        <translation>直後の語</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>すべてのトリガー</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>None was found. Try another word, or loosen a filter.</source>
        <translation>見つかりませんでした。別の語を試すか、フィルターを緩めてください。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>uses in documents</comment>
        <translation>%2中の %1</translation>
    </message>
    <message>
        <source>%1 in sentences with “%3”, in %2</source>
        <comment>uses in documents</comment>
        <translation>%2中、「%3」を含む文の %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s)</source>
        <translation>
            <numerusform>%Ln 件の用例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 文書</numerusform>
        </translation>
    </message>
    <message>
        <source>Study “%1”…</source>
        <translation>「%1」を調べる…</translation>
    </message>
    <message>
        <source>Another Trigger…</source>
        <translation>他のトリガー…</translation>
    </message>
    <message>
        <source>any way</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>（すべて）</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CouldStandPage</name>
    <message>
        <source>Places where a trigger could stand</source>
        <translation>トリガーを置けそうな箇所</translation>
    </message>
    <message>
        <source>The model puts a trigger nowhere that the writer did not, within these filters.</source>
        <translation>このフィルターの範囲では、書き手が置かなかった箇所にモデルがトリガーを置くことはありません。</translation>
    </message>
    <message>
        <source>The writer put no trigger, but the model would: %1, surest first.</source>
        <translation>書き手は置かなかったが、モデルなら置く箇所: %1（確信度の高い順）。</translation>
    </message>
    <message numerus="yes">
        <source>You accept %L1 of the %Ln marked.</source>
        <translation>
            <numerusform>判定した %Ln 件のうち %L1 件を容認しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CuesPage</name>
    <message>
        <source>Cue phrases</source>
        <translation>手がかり句</translation>
    </message>
    <message>
        <source>Look in</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>the sentence</source>
        <translation>その文</translation>
    </message>
    <message>
        <source>the whole context</source>
        <translation>文脈全体</translation>
    </message>
    <message>
        <source>Your Cues…</source>
        <translation>自分の手がかり…</translation>
    </message>
    <message>
        <source>Log odds above 0 speak for a trigger. The last three columns are the model&apos;s accuracy on examples with the cue, on those without it, and on those with it once it is deleted. Enter opens a cue&apos;s errors.</source>
        <translation>対数オッズが 0 より大きければトリガーを支持します。最後の 3 列は、手がかりがある事例、ない事例、あるがそれを削除した事例でのモデルの正解率です。Enter でその手がかりの誤りを開きます。</translation>
    </message>
    <message numerus="yes">
        <source>Your cues and the %1 strongest phrases, on %Ln example(s).</source>
        <translation>
            <numerusform>自分の手がかりと、最も強い %1 個の句（%Ln 件の事例）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Log odds</source>
        <translation>対数オッズ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>Trigger, %</source>
        <translation>トリガー、%</translation>
    </message>
    <message>
        <source>With, %</source>
        <translation>あり、%</translation>
    </message>
    <message>
        <source>Without, %</source>
        <translation>なし、%</translation>
    </message>
    <message>
        <source>Deleted, %</source>
        <translation>削除後、%</translation>
    </message>
    <message>
        <source>(governor repeated)</source>
        <translation>（支配語の繰り返し）</translation>
    </message>
    <message>
        <source>%1 ★</source>
        <comment>a cue that the user has listed</comment>
        <translation>%1 ★</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ExampleBrowser</name>
    <message>
        <source>First, %</source>
        <translation>一つ目、%</translation>
    </message>
    <message>
        <source>Second, %</source>
        <translation>二つ目、%</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>モデル、%</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>Example %L1 of %L2</source>
        <translation>事例 %L1 / %L2</translation>
    </message>
    <message>
        <source>Mark it right if a trigger could stand here, whatever the writer did.</source>
        <translation>書き手がどうしたかに関わらず、ここにトリガーを置けるなら正しいと判定してください。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::McNemarPage</name>
    <message>
        <source>McNemar&apos;s p is below %L1: the gap is not chance.</source>
        <translation>マクネマー検定の p は %L1 未満で、差は偶然ではありません。</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap is unlikely to be chance.</source>
        <translation>マクネマー検定の p は %L1 で、差は偶然とは考えにくい値です。</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap may be chance.</source>
        <translation>マクネマー検定の p は %L1 で、差は偶然かもしれません。</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>二つ目のモデル</translation>
    </message>
    <message>
        <source>Agreement of the models</source>
        <translation>モデル間の一致</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>セル「%1」の事例</translation>
    </message>
    <message>
        <source>There is only one model</source>
        <translation>モデルが一つしかありません</translation>
    </message>
    <message>
        <source>Train a second one, or import the predictions of your own, to compare it with the built-in model.</source>
        <translation>組み込みモデルと比べるには、もう一つ学習するか、自作モデルの予測を取り込んでください。</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>モデルへ移動</translation>
    </message>
    <message>
        <source>No example passes these filters and has an answer from both.</source>
        <translation>このフィルターを通り、両方の答えがある事例はありません。</translation>
    </message>
    <message>
        <source>The first is right on %L1% and the second on %L2%. %3</source>
        <translation>正解率は一つ目が %L1%、二つ目が %L2% です。%3</translation>
    </message>
    <message>
        <source>First right</source>
        <translation>一つ目が正解</translation>
    </message>
    <message>
        <source>First wrong</source>
        <translation>一つ目が誤り</translation>
    </message>
    <message>
        <source>Second right</source>
        <translation>二つ目が正解</translation>
    </message>
    <message>
        <source>Second wrong</source>
        <translation>二つ目が誤り</translation>
    </message>
    <message>
        <source>both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>only the first</source>
        <translation>一つ目のみ</translation>
    </message>
    <message>
        <source>only the second</source>
        <translation>二つ目のみ</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>どちらも誤り</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PastePage</name>
    <message>
        <source>Your text</source>
        <translation>自分のテキスト</translation>
    </message>
    <message>
        <source>Places where a trigger would fit</source>
        <translation>トリガーが合いそうな箇所</translation>
    </message>
    <message>
        <source>Type or paste any English text.</source>
        <translation>英語のテキストを入力するか貼り付けてください。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Mark from</source>
        <translation>表示の下限</translation>
    </message>
    <message>
        <source>In running text, %</source>
        <translation>実際の文章で、%</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配語</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>%1 (written)</source>
        <translation>%1（原文にあり）</translation>
    </message>
    <message>
        <source>No word here could take a trigger.</source>
        <translation>トリガーを取れる語はここにありません。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PresuppositionView</name>
    <message>
        <source>Ways of studying triggers</source>
        <translation>トリガーの調べ方</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>置ける</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>テキストを試す</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>クイズ</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ProseView</name>
    <message>
        <source>%L1% of the attention</source>
        <translation>注意の %L1%</translation>
    </message>
    <message>
        <source>Without this word, the probability falls by %L1 points.</source>
        <translation>この語がないと、確率は %L1 ポイント下がります。</translation>
    </message>
    <message>
        <source>Without this word, the probability rises by %L1 points.</source>
        <translation>この語がないと、確率は %L1 ポイント上がります。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::QuizPage</name>
    <message>
        <source>Question</source>
        <translation>設問</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>はい(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>いいえ(&amp;N)</translation>
    </message>
    <message>
        <source>You against the model</source>
        <translation>あなた対モデル</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>あなたの回答</translation>
    </message>
    <message>
        <source>No question is left within these filters.</source>
        <translation>このフィルターの範囲に問題は残っていません。</translation>
    </message>
    <message>
        <source>Whatever the writer did, could one stand with “%1”?</source>
        <translation>書き手がどうしたかに関わらず、「%1」にトリガーを置けますか？</translation>
    </message>
    <message>
        <source>Did the writer put one of these with “%1”: %2?</source>
        <translation>書き手は「%1」に次のいずれかを置きましたか: %2？</translation>
    </message>
    <message>
        <source>Whatever the writer did, could “%2” stand with “%1”?</source>
        <translation>書き手がどうしたかに関わらず、「%1」に「%2」を置けますか？</translation>
    </message>
    <message>
        <source>Did the writer put “%2” with “%1”?</source>
        <translation>書き手は「%1」に「%2」を置きましたか？</translation>
    </message>
    <message>
        <source>Answer a Question</source>
        <translation>問題への回答</translation>
    </message>
    <message>
        <source>You right</source>
        <translation>あなたが正解</translation>
    </message>
    <message>
        <source>You wrong</source>
        <translation>あなたが誤り</translation>
    </message>
    <message>
        <source>Model right</source>
        <translation>モデルが正解</translation>
    </message>
    <message>
        <source>Model wrong</source>
        <translation>モデルが誤り</translation>
    </message>
    <message>
        <source>both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>only you</source>
        <translation>あなたのみ</translation>
    </message>
    <message>
        <source>only the model</source>
        <translation>モデルのみ</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>どちらも誤り</translation>
    </message>
    <message>
        <source>You see what the model sees. In half of these passages a trigger has been taken out.</source>
        <translation>モデルと同じものが見えています。これらの文章の半分からはトリガーが取り除かれています。</translation>
    </message>
    <message>
        <source>Answer with Y and N. Your answers are kept as labels, so you can stop and go on later.</source>
        <translation>Y と N で答えてください。回答はラベルとして保存されるので、中断して後で続けられます。</translation>
    </message>
    <message>
        <source>In the last passage the writer put “%1”. The model said %2.</source>
        <translation>前の文章で書き手は「%1」を置いていました。モデルの答えは %2 でした。</translation>
    </message>
    <message>
        <source>In the last passage the writer put no trigger. The model said %1.</source>
        <translation>前の文章で書き手はトリガーを置いていませんでした。モデルの答えは %1 でした。</translation>
    </message>
    <message numerus="yes">
        <source>Did occur: you are right on %1 and the model on %2 of %Ln passage(s). %3</source>
        <translation>
            <numerusform>実際に現れたか: %Ln 個の文章で、あなたの正解は %1、モデルは %2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>Could occur: you accept a trigger in %L1 of the %L2 where none was written, and in %L3 of the %L4 where one was. The model agrees with you on %5.</source>
        <translation>現れうるか: 原文にない %L2 件中 %L1 件、原文にある %L4 件中 %L3 件でトリガーを容認しました。モデルとの一致は %5 です。</translation>
    </message>
    <message numerus="yes">
        <source>Others guessed as you did in %1 of %Ln case(s).</source>
        <translation>
            <numerusform>%Ln 件のうち %1 で、他の人もあなたと同じ答えでした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::StudyPage</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配語</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>%L1% or more</source>
        <translation>%L1% 以上</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>These examples have no “%1”. Make a dataset with it under Models.</source>
        <translation>これらの事例に「%1」はありません。「モデル」でそれを含むデータセットを作ってください。</translation>
    </message>
    <message>
        <source>In sentences with “%1”. %2</source>
        <translation>「%1」を含む文。%2</translation>
    </message>
    <message>
        <source>There are no examples to study</source>
        <translation>調べる事例がありません</translation>
    </message>
    <message>
        <source>An example needs a trigger, and the same governor in a sentence without one. Add more text.</source>
        <translation>事例には、トリガーと、トリガーのない文にある同じ支配語が必要です。テキストを増やしてください。</translation>
    </message>
    <message>
        <source>(any listed)</source>
        <translation>（一覧のいずれか）</translation>
    </message>
    <message>
        <source>(none listed)</source>
        <translation>（一覧のどれでもない）</translation>
    </message>
    <message>
        <source>whichever</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerChips</name>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerModelsPage</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Accuracy by trigger</source>
        <translation>トリガー別の正解率</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>「%1」を学習中</translation>
    </message>
    <message>
        <source>Make a Dataset…</source>
        <translation>データセットを作成…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation>予測を取り込む…</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>モデルを学習…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Accuracy in percent on a sample of %1; chance is 50. To train a model or bring your own, make a dataset.</source>
        <translation>%1の標本での正解率（%）。偶然なら 50 です。モデルを学習したり自作のものを使ったりするには、データセットを作ってください。</translation>
    </message>
    <message>
        <source>Accuracy in percent on the test split, %1; chance is 50. The dataset has %L2 in all.</source>
        <translation>テストデータ（%1）での正解率（%）。偶然なら 50 です。データセット全体は %L2 件です。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>comes with Semascope</source>
        <translation>Semascope に付属</translation>
    </message>
    <message>
        <source>imported predictions</source>
        <translation>取り込んだ予測</translation>
    </message>
    <message>
        <source>%1, no tags</source>
        <translation>%1、タグなし</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1（停止）</translation>
    </message>
    <message>
        <source>Mistakes of “%1”</source>
        <translation>「%1」の誤り</translation>
    </message>
    <message>
        <source>How “%1” was trained</source>
        <translation>「%1」の学習経過</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>%L1% right; loss %L2, and %L3 in training</source>
        <translation>正解率 %L1%、損失 %L2（訓練では %L3）</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>エポック</translation>
    </message>
    <message>
        <source>Development accuracy, %</source>
        <translation>開発データの正解率、%</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerPage</name>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>The test split of a dataset, or a sample of up to %L1 examples drawn on the spot.</source>
        <translation>データセットのテストデータ、またはその場で抽出した最大 %L1 件の標本。</translation>
    </message>
    <message>
        <source>a sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>There is no text to look in yet</source>
        <translation>調べるテキストがまだありません</translation>
    </message>
    <message>
        <source>Add a corpus, and each “too”, “again”, “also”, “still” and “yet” appears here in its context. “Try a text”, above, needs none.</source>
        <translation>コーパスを追加すると、「too」「again」「also」「still」「yet」が文脈とともにここに表示されます。上の「テキストを試す」にコーパスは不要です。</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>組み込み</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::AdjectivePage</name>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>adjectives, with commas</source>
        <translation>形容詞（コンマ区切り）</translation>
    </message>
    <message>
        <source>Adjectives in order</source>
        <translation>形容詞の順序</translation>
    </message>
    <message>
        <source>Votes of the shared heads</source>
        <translation>共通する主辞の票</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>順序(&amp;O)</translation>
    </message>
    <message>
        <source>First</source>
        <translation>一つ目</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>二つ目</translation>
    </message>
    <message>
        <source>Heads: second greater</source>
        <translation>主辞: 二つ目が大</translation>
    </message>
    <message>
        <source>first greater</source>
        <translation>一つ目が大</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>Shared heads</source>
        <translation>共通する主辞</translation>
    </message>
    <message>
        <source>No two of them modify the same noun; a wider “Count for” finds more.</source>
        <translation>同じ名詞を修飾する組がありません。「集計対象」を広げると増えます。</translation>
    </message>
    <message>
        <source>From least to greatest by the vote of the nouns that they share, since overall medians mislead.</source>
        <translation>全体の中央値は誤解を招くため、共通する名詞の票によって小さい順に並べています。</translation>
    </message>
    <message>
        <source>Nothing was found for: %1.</source>
        <translation>見つからなかったもの: %1。</translation>
    </message>
    <message>
        <source>%1 and %2, on shared heads</source>
        <translation>%1 と %2（共通する主辞で）</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ClockFace</name>
    <message>
        <source>Clock face</source>
        <translation>時計盤</translation>
    </message>
    <message>
        <source>%1:00</source>
        <translation>%1:00</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %Ln observation(s)</source>
        <translation>
            <numerusform>%1、%2: 観測値 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::DistributionPage</name>
    <message>
        <source>Type words that occur in its sentences, such as “summer, winter”, to split it by them.</source>
        <translation>「summer, winter」など、その文に現れる語を入力すると、それで分割します。</translation>
    </message>
    <message numerus="yes">
        <source>The picture has no room for the last %n distribution(s).</source>
        <translation>
            <numerusform>最後の %n 個の分布は図に収まりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 is shown. The filters offer other currencies.</source>
        <translation>%1 だけを表示しています。他の通貨はフィルターで選べます。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>other words, with commas</source>
        <translation>他の語（コンマ区切り）</translation>
    </message>
    <message>
        <source>Co-occurring words</source>
        <translation>共起語</translation>
    </message>
    <message>
        <source>summer, winter</source>
        <translation>summer, winter</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>比較(&amp;O)</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1（95% 区間 %2）</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>Middle half %1; 5th to 95th percentile %2.</source>
        <translation>中央の半数は %1、5〜95 パーセンタイルは %2。</translation>
    </message>
    <message>
        <source>All are amounts of it, as in “5 kg of …”.</source>
        <translation>すべて「5 kg of …」のような分量です。</translation>
    </message>
    <message>
        <source>No %1 of “%2” passes the label filter.</source>
        <translation>「%2」の%1で、ラベルのフィルターを通るものはありません。</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.
Try another dimension, or a wider “Count for”.</source>
        <translation>「%2」の%1は見つかりませんでした。
別の量を選ぶか、「集計対象」を広げてください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>%1 のピーク</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out by the filters (young, parts, amounts, compounds)</source>
        <translation>
            <numerusform>フィルターで %Ln 件を除外（幼体、部位、分量、複合語）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out as marked wrong</source>
        <translation>
            <numerusform>誤りと判定した %Ln 件を除外</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::EstimatePage</name>
    <message>
        <source>Estimated distribution</source>
        <translation>推定分布</translation>
    </message>
    <message>
        <source>Words that it rests on</source>
        <translation>根拠となる語</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”. Estimates rest on a taxonomy, on word vectors, or on the words that the texts list it with.</source>
        <translation>「%1」に似た語で、測定値のあるものは見つかりません。推定には、タクソノミー、単語ベクトル、テキストで並列される語を使います。</translation>
    </message>
    <message>
        <source>Estimated, not measured: about %1</source>
        <translation>測定値ではなく推定: 約 %1</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>「%2」の%1は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Its own measurements, whose median is %1, are left aside here.</source>
        <translation>それ自身の測定値（中央値 %1）はここでは使っていません。</translation>
    </message>
    <message numerus="yes">
        <source>The estimate rests on %Ln word(s) like it, above all %1; the middle half of it is %2.</source>
        <translation>
            <numerusform>推定は似た %Ln 語（特に %1）に基づき、中央の半数は %2 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are not much like it, so this says little.</source>
        <translation>あまり似ていないため、参考程度です。</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>割合（%）</translation>
    </message>
    <message>
        <source>Suggests</source>
        <translation>示唆する値</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Why it counts</source>
        <translation>採用の理由</translation>
    </message>
    <message>
        <source>words that it rests on</source>
        <translation>根拠となる語</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Share of the estimate (%)</source>
        <translation>推定に占める割合（%）</translation>
    </message>
    <message>
        <source>estimated median %1</source>
        <translation>推定中央値 %1</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ObservationFilterPanel</name>
    <message>
        <source>Also called</source>
        <translation>別名</translation>
    </message>
    <message>
        <source>other names, with commas</source>
        <translation>他の名前（コンマ区切り）</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>それ自体の</translation>
    </message>
    <message>
        <source>any, amounts too</source>
        <translation>すべて（分量も）</translation>
    </message>
    <message>
        <source>the whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>the commonest</source>
        <translation>最も多いもの</translation>
    </message>
    <message>
        <source>the texts</source>
        <translation>テキスト</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantitiesView</name>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>類似</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>修飾語</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>すべての語</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>量の種類</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>集計対象</translation>
    </message>
    <message>
        <source>Which words a measurement counts for</source>
        <translation>測定値をどの語に数えるか</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>メートル法</translation>
    </message>
    <message>
        <source>imperial</source>
        <translation>ヤード・ポンド</translation>
    </message>
    <message>
        <source>How large is a lion?</source>
        <translation>ライオンの大きさは？</translation>
    </message>
    <message>
        <source>Add texts to see what they say of sizes, weights, speeds and prices, or add a table of Distributions over Quantities.</source>
        <translation>テキストを追加すると、大きさ、重さ、速さ、値段についての記述がわかります。Distributions over Quantities の表も追加できます。</translation>
    </message>
    <message>
        <source>No measurements here</source>
        <translation>測定値がありません</translation>
    </message>
    <message>
        <source>These texts hold no number with a unit that could be tied to a word. Add others.</source>
        <translation>これらのテキストには、語に結び付く単位付きの数値がありません。他のテキストを追加してください。</translation>
    </message>
    <message>
        <source>No measurements yet</source>
        <translation>測定値がまだありません</translation>
    </message>
    <message>
        <source>They will appear here as the texts are analysed.</source>
        <translation>テキストの分析が進むと、ここに表示されます。</translation>
    </message>
    <message>
        <source>The texts have not been analysed.</source>
        <translation>テキストはまだ分析されていません。</translation>
    </message>
    <message>
        <source>Analyse Them</source>
        <translation>分析する</translation>
    </message>
    <message>
        <source>Fi&amp;lters (%1)</source>
        <translation>フィルター（%1）(&amp;L)</translation>
    </message>
    <message>
        <source>Fi&amp;lters</source>
        <translation>フィルター(&amp;L)</translation>
    </message>
    <message>
        <source>Word windows and co-occurring words need the full text, so results that were shared without it are left out.</source>
        <translation>語の窓と共起語には全文が必要なため、テキストなしで共有された結果は含まれません。</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>%1 (0)</source>
        <translation>%1（0）</translation>
    </message>
    <message>
        <source>Change the Names of “%1”</source>
        <translation>「%1」の別名の変更</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityEvaluationPage</name>
    <message>
        <source>Re&amp;pair…</source>
        <translation>修復(&amp;P)…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>&amp;Open Test…</source>
        <translation>テストを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Split the training and test pairs anew, so that they share no object</source>
        <translation>訓練ペアとテストペアを、対象が重ならないよう分割し直します</translation>
    </message>
    <message>
        <source>Items to list</source>
        <translation>一覧する項目</translation>
    </message>
    <message>
        <source>list the errors</source>
        <translation>誤りを一覧</translation>
    </message>
    <message>
        <source>list every item</source>
        <translation>全項目を一覧</translation>
    </message>
    <message>
        <source>Open a Test Set</source>
        <translation>テストセットを開く</translation>
    </message>
    <message>
        <source>Open the Training Pairs</source>
        <translation>訓練ペアを開く</translation>
    </message>
    <message>
        <source>The comparisons listed</source>
        <translation>一覧の比較</translation>
    </message>
    <message>
        <source>Stop &amp;Auditing</source>
        <translation>点検を終了(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Audit Leakage…</source>
        <translation>リークを点検(&amp;A)…</translation>
    </message>
    <message>
        <source>Open a test set: pairs of nouns with the bigger first, a VerbPhysics file, scales of adjectives, a table of true values, or sentences labelled in the form of CQE.</source>
        <translation>テストセットを開いてください: 大きいほうを先にした名詞のペア、VerbPhysics のファイル、形容詞の尺度、真の値の表、CQE 形式のラベル付きの文。</translation>
    </message>
    <message>
        <source>%1, on %2. %3</source>
        <translation>%1（%2）。%3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Expected %1; found %2</source>
        <translation>期待 %1、結果 %2</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Repaired Split</source>
        <translation>修復した分割を保存する空のフォルダーを選択</translation>
    </message>
    <message>
        <source>Repairing the split</source>
        <translation>分割を修復中</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityPage</name>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>「%1」の測定値: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped, such as: %1</source>
        <translation>
            <numerusform>%Ln 行をスキップしました。例: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::TruthPage</name>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>from its name</source>
        <translation>列名から</translation>
    </message>
    <message>
        <source>Text against truth</source>
        <translation>テキストと真の値</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>&amp;Open Table…</source>
        <translation>表を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Un&amp;it</source>
        <translation>単位(&amp;I)</translation>
    </message>
    <message>
        <source>Rows to list</source>
        <translation>一覧する行</translation>
    </message>
    <message>
        <source>matched rows</source>
        <translation>対応した行</translation>
    </message>
    <message>
        <source>unmatched rows</source>
        <translation>対応しない行</translation>
    </message>
    <message>
        <source>coverage by size</source>
        <translation>大きさ別の網羅率</translation>
    </message>
    <message>
        <source>Open a Table of True Values</source>
        <translation>真の値の表を開く</translation>
    </message>
    <message>
        <source>Do the texts tell the truth? Open a table with a column of names and a column of true values, headed for instance “name” and “mass (kg)”.</source>
        <translation>テキストは正しいでしょうか。「name」と「mass (kg)」などの見出しで、名前の列と真の値の列がある表を開いてください。</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>真の%1</translation>
    </message>
    <message>
        <source>Median in the text</source>
        <translation>テキストの中央値</translation>
    </message>
    <message>
        <source>%1: %2 in the text, truly %3</source>
        <translation>%1: テキストでは %2、実際は %3</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>対応</translation>
    </message>
    <message>
        <source>Coverage (%)</source>
        <translation>網羅率（%）</translation>
    </message>
    <message>
        <source>Within a factor of 2</source>
        <translation>2 倍以内</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>観測値</translation>
    </message>
    <message>
        <source>Text ÷ truth</source>
        <translation>テキスト ÷ 真の値</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::WordListPage</name>
    <message>
        <source>Medians</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>語に必要な観測値の数</translation>
    </message>
    <message>
        <source>At le&amp;ast</source>
        <translation>最小件数(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport as DoQ</source>
        <translation>DoQ として書き出す(&amp;X)</translation>
    </message>
    <message>
        <source>Every dimension, in the form of the released Distributions over Quantities</source>
        <translation>すべての量を、公開されている Distributions over Quantities の形式で</translation>
    </message>
    <message>
        <source>With &amp;Histograms…</source>
        <translation>ヒストグラム付き(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Summary Only…</source>
        <translation>要約のみ(&amp;S)…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>計数中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) with a %1.</source>
        <translation>
            <numerusform>%1のある語は %Ln 語。</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>「%2」の%1は見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>What else measures about %1? %Ln noun(s).</source>
        <translation>
            <numerusform>他に約 %1 のものは？ 名詞 %Ln 語。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln phrase(s) that end in it, from least to greatest.</source>
        <translation>
            <numerusform>「%1」と、それで終わる %Ln 個の句（小さい順）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n best attested are drawn.</source>
        <translation>
            <numerusform>根拠の多い %n 個を描いています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of a table, at most the %Ln best attested are read.</source>
        <translation>
            <numerusform>表からは、根拠の多い最大 %Ln 個を読み込みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as DoQ</source>
        <translation>DoQ として書き出す</translation>
    </message>
    <message>
        <source>quantities</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>DoQ table (*.tsv)</source>
        <translation>DoQ の表 (*.tsv)</translation>
    </message>
    <message>
        <source>Exporting distributions</source>
        <translation>分布を書き出し中</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s).</source>
        <translation>
            <numerusform>%Ln 行を保存しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::review::BookmarksTab</name>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>&amp;Open the workspace on these</source>
        <translation>ワークスペースをここから開く(&amp;O)</translation>
    </message>
    <message>
        <source>Change Where the Workspace Opens</source>
        <translation>ワークスペースを開く位置の変更</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>ブックマークがまだありません</translation>
    </message>
    <message>
        <source>Review &gt; Bookmark This Place keeps whatever is on screen, with all its settings.</source>
        <translation>「点検 &gt; この場所をブックマーク」で、表示中の内容を設定ごと保存できます。</translation>
    </message>
    <message>
        <source>Move a Bookmark</source>
        <translation>ブックマークの移動</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>「%1」の削除</translation>
    </message>
</context>
<context>
    <name>semascope::review::ItemStage</name>
    <message>
        <source>Item under review</source>
        <translation>点検中の項目</translation>
    </message>
</context>
<context>
    <name>semascope::review::ListTab</name>
    <message>
        <source>&amp;Go There</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Ed&amp;it…</source>
        <translation>編集(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上へ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下へ(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReportTab</name>
    <message>
        <source>Contents of the report</source>
        <translation>レポートの内容</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>レポートを書き出す(&amp;W)…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The report is empty</source>
        <translation>レポートは空です</translation>
    </message>
    <message>
        <source>In any view, Review &gt; Add to the Report takes its figure, its table or the selected examples. The report is one HTML or PDF file, with the sources, settings and seeds needed to repeat it.</source>
        <translation>どのビューでも「点検 &gt; レポートに追加」で、図、表、選択した例文を加えられます。レポートは一つの HTML か PDF ファイルで、再現に必要なソース、設定、シードを含みます。</translation>
    </message>
    <message>
        <source>Added on %1</source>
        <translation>%1 に追加</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>キャプション</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>「%1」の編集</translation>
    </message>
    <message>
        <source>Reorder the Report</source>
        <translation>レポートの並べ替え</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>「%1」の削除</translation>
    </message>
</context>
<context>
    <name>semascope::review::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Estimates with their intervals</source>
        <translation>推定値と区間</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>%1, the wrong ones first</source>
        <translation>%1（誤りが先）</translation>
    </message>
    <message>
        <source>Judged items, the wrong ones first</source>
        <translation>判定済みの項目（誤りが先）</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReviewView</name>
    <message>
        <source>What to review</source>
        <translation>点検の対象</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleDialog</name>
    <message>
        <source>Draw a Sample</source>
        <translation>標本の抽出</translation>
    </message>
    <message>
        <source>Label a random part to learn how good the whole is. The same seed draws the same items again.</source>
        <translation>無作為に選んだ一部にラベルを付けて、全体の質を調べます。同じシードなら同じ項目が選ばれます。</translation>
    </message>
    <message>
        <source>Draw from</source>
        <translation>抽出元</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>層化</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>各グループから</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>ブラインド</translation>
    </message>
    <message>
        <source>Hide scores, sources and other people&apos;s labels</source>
        <translation>スコア、出典、他の人のラベルを隠す</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>計数中…</translation>
    </message>
    <message>
        <source>in proportion to its size</source>
        <translation>大きさに比例</translation>
    </message>
    <message>
        <source>equally many</source>
        <translation>同数</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽出</translation>
    </message>
    <message>
        <source>There are no items on screen</source>
        <translation>表示中の項目がありません</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>nothing: a simple random sample</source>
        <translation>なし: 単純無作為抽出</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>標本を抽出できる項目がありません。</translation>
    </message>
    <message>
        <source>Drawing a sample</source>
        <translation>標本を抽出中</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleTab</name>
    <message>
        <source>&amp;Blind</source>
        <translation>ブラインド(&amp;B)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Hide scores, sources, other people&apos;s labels, and the results until the end</source>
        <translation>スコア、出典、他の人のラベル、結果を最後まで隠します</translation>
    </message>
    <message>
        <source>This Sample</source>
        <translation>この標本</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>レポートに追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hand Out…</source>
        <translation>配布(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Go to Where It Was Drawn</source>
        <translation>抽出元へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove, Keeping Its Labels</source>
        <translation>削除（ラベルは残す）(&amp;R)</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>前の項目</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>次の項目</translation>
    </message>
    <message>
        <source>Next Unlabelled</source>
        <translation>次の未判定</translation>
    </message>
    <message>
        <source>How often is it right?</source>
        <translation>どのくらい正しいのか？</translation>
    </message>
    <message>
        <source>Go to any measurements, edges, neighbours or lines, and choose Review &gt; Draw a Sample. Label the sample here, one key for each item, and read off the precision with its interval.</source>
        <translation>測定値、辺、近傍、用例のいずれかを表示して「点検 &gt; 標本を抽出」を選びます。ここで項目ごとにキー一つでラベルを付けると、適合率と信頼区間がわかります。</translation>
    </message>
    <message>
        <source>There is no sample called “%1”, so this shows “%2”.</source>
        <translation>標本「%1」はないため、「%2」を表示しています。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No item passes the label filter</source>
        <translation>ラベルのフィルターを通る項目がありません</translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation>項目 %L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln labelled</source>
        <translation>
            <numerusform>%1 · %Ln 件にラベル</numerusform>
        </translation>
    </message>
    <message>
        <source>The results appear when you have labelled every item.</source>
        <translation>すべての項目にラベルを付けると結果が表示されます。</translation>
    </message>
    <message>
        <source>Item %L1</source>
        <translation>項目 %L1</translation>
    </message>
    <message>
        <source>R marks it right and W wrong; N writes a note.</source>
        <translation>R で正しい、W で誤りと判定し、N でメモを書きます。</translation>
    </message>
    <message>
        <source>Review Blind</source>
        <translation>ブラインドで点検</translation>
    </message>
    <message>
        <source>Stop Reviewing Blind</source>
        <translation>ブラインドを解除</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>「%1」の削除</translation>
    </message>
</context>
<context>
    <name>semascope::review::SchemeDialog</name>
    <message>
        <source>Label Schemes</source>
        <translation>ラベル体系</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>体系</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>A scheme is a question that any item can be asked. Labels are kept when their scheme is removed.</source>
        <translation>体系とは、どの項目にも問える設問です。体系を削除してもラベルは残ります。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>An item takes</source>
        <translation>項目に付けるもの</translation>
    </message>
    <message>
        <source>one category</source>
        <translation>一つのカテゴリ</translation>
    </message>
    <message>
        <source>any of the categories</source>
        <translation>任意の数のカテゴリ</translation>
    </message>
    <message>
        <source>a number on a scale</source>
        <translation>尺度上の数値</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Also marks it</source>
        <translation>併せて付ける正誤</translation>
    </message>
    <message>
        <source>Type in the last row to add a category; empty a name to drop one.</source>
        <translation>最後の行に入力するとカテゴリを追加し、名前を空にすると削除します。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>先</translation>
    </message>
    <message>
        <source>On a scale within 0 to 9, each digit is a key.</source>
        <translation>0 から 9 の範囲の尺度では、各数字がキーになります。</translation>
    </message>
    <message>
        <source>N&amp;ame</source>
        <translation>名前(&amp;A)</translation>
    </message>
    <message>
        <source>An item &amp;takes</source>
        <translation>項目に付けるもの(&amp;T)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>scheme %1</source>
        <translation>体系 %1</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>どちらも誤り</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Change the Schemes</source>
        <translation>体系の変更</translation>
    </message>
</context>
<context>
    <name>semascope::sources::GetResourcesDialog</name>
    <message>
        <source>Public resources</source>
        <translation>公開リソース</translation>
    </message>
    <message>
        <source>Get Resources</source>
        <translation>リソースの入手</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask. You can work meanwhile, and a download that is cancelled or cut off goes on where it stopped.</source>
        <translation>指示するまで何もダウンロードしません。その間も作業でき、中止や切断されたダウンロードは続きから再開します。</translation>
    </message>
    <message>
        <source>The code of a language, such as de or ja.</source>
        <translation>de や ja などの言語コード。</translation>
    </message>
    <message>
        <source>Change it to use a mirror or another edition.</source>
        <translation>ミラーや別の版を使う場合は変更してください。</translation>
    </message>
    <message>
        <source>Your email address or web page</source>
        <translation>メールアドレスまたはウェブページ</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>Add&amp;ress:</source>
        <translation>アドレス(&amp;R):</translation>
    </message>
    <message>
        <source>Con&amp;tact:</source>
        <translation>連絡先(&amp;T):</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>メガバイト</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>D&amp;elete Downloads (%1)</source>
        <translation>ダウンロードを削除（%1）(&amp;E)</translation>
    </message>
    <message>
        <source>Wikimedia asks everyone who downloads by program for a contact. It goes to no other host.</source>
        <translation>Wikimedia は、プログラムでダウンロードする人に連絡先を求めています。他のサーバーには送られません。</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>ライセンス: %1</translation>
    </message>
    <message>
        <source>Credit: %1</source>
        <translation>クレジット: %1</translation>
    </message>
    <message>
        <source>Size: about %1</source>
        <translation>サイズ: 約 %1</translation>
    </message>
    <message>
        <source>Its size is not known beforehand.</source>
        <translation>サイズは事前にはわかりません。</translation>
    </message>
    <message>
        <source>Its checksum will be verified.</source>
        <translation>チェックサムを検証します。</translation>
    </message>
    <message>
        <source>No checksum is known for it.</source>
        <translation>チェックサムは不明です。</translation>
    </message>
    <message>
        <source>On this computer so far: %1</source>
        <translation>このコンピューターに取得済み: %1</translation>
    </message>
    <message>
        <source>This workspace has it already.</source>
        <translation>このワークスペースにはすでにあります。</translation>
    </message>
    <message>
        <source>&amp;Open the Page</source>
        <translation>ページを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go On and Add</source>
        <translation>再開して追加(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Download and Add</source>
        <translation>ダウンロードして追加(&amp;D)</translation>
    </message>
    <message>
        <source>Deleting downloads</source>
        <translation>ダウンロードを削除中</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>%1 を入手中</translation>
    </message>
</context>
<context>
    <name>semascope::sources::SourcesView</name>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>削除(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Check for Damage</source>
        <translation>破損を検査(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>リソースを入手(&amp;G)…</translation>
    </message>
    <message>
        <source>What this workspace holds</source>
        <translation>このワークスペースの内容</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>検査中</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>破損は見つかりませんでした。</translation>
    </message>
    <message>
        <source>This workspace is empty</source>
        <translation>このワークスペースは空です</translation>
    </message>
    <message>
        <source>Drop your texts, is-a pairs or vectors on the window, or begin with public ones.</source>
        <translation>テキスト、上位下位ペア、ベクトルをウィンドウにドロップするか、公開されているものから始めてください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出どころ</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Licence and credit</source>
        <translation>ライセンスとクレジット</translation>
    </message>
    <message>
        <source>Read with</source>
        <translation>読み込み設定</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove “%1” from the workspace? This cannot be undone. Your labels and the original file stay.</source>
        <translation>「%1」をワークスペースから削除しますか？元に戻せません。ラベルと元のファイルは残ります。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 を削除中</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TrainParserDialog</name>
    <message>
        <source>Train a Parser</source>
        <translation>解析器の学習</translation>
    </message>
    <message>
        <source>A CoNLL-U file, such as de_gsd-ud-train.conllu</source>
        <translation>de_gsd-ud-train.conllu などの CoNLL-U ファイル</translation>
    </message>
    <message>
        <source>Optional: a corpus in the same language, to learn more words from</source>
        <translation>任意: さらに語を学ぶための同じ言語のコーパス</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Fewer passes are quicker, and give a less accurate parser.</source>
        <translation>反復を減らすと速くなりますが、解析器の精度は下がります。</translation>
    </message>
    <message>
        <source>Tree&amp;bank:</source>
        <translation>ツリーバンク(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>選択(&amp;C)…</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu *.conllu.*);;All files (*)</source>
        <translation>CoNLL-U (*.conllu *.conllu.*);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;More text:</source>
        <translation>追加のテキスト(&amp;M):</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <translation>選択(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>ライセンス(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>反復回数(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>学習(&amp;T)</translation>
    </message>
    <message>
        <source>Semascope learns to tag, lemmatise and parse another language from a treebank, such as those at universaldependencies.org. You can then choose the parser when you add a corpus.</source>
        <translation>Semascope は、universaldependencies.org などのツリーバンクから、他の言語のタグ付け、レンマ化、構文解析を学習します。その解析器はコーパスの追加時に選べます。</translation>
    </message>
    <message>
        <source>Choose a treebank.</source>
        <translation>ツリーバンクを選んでください。</translation>
    </message>
    <message>
        <source>Reading the treebank…</source>
        <translation>ツリーバンクを読み込み中…</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 を学習中</translation>
    </message>
    <message>
        <source>The parser “%1” is ready. Choose it when you add a corpus.</source>
        <translation>解析器「%1」ができました。コーパスの追加時に選んでください。</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>ファイルまたはフォルダー「%1」がありません。</translation>
    </message>
    <message>
        <source>Give the parser a name.</source>
        <translation>解析器に名前を付けてください。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名前「%1」は使用済みです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln 文</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln 語。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree will be skipped.</source>
        <translation>
            <numerusform>完全な木のない %Ln 文はスキップされます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training takes about %Ln minute(s). It runs in the background and can be cancelled.</source>
        <translation>
            <numerusform>学習には約 %Ln 分かかります。バックグラウンドで実行され、中止できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeDrawing</name>
    <message>
        <source>Proposed by the parser&apos;s first level</source>
        <translation>解析器の第 1 段の提案</translation>
    </message>
    <message>
        <source>Chosen instead</source>
        <translation>代わりに選ばれたもの</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeWidget</name>
    <message>
        <source>Dependency tree</source>
        <translation>依存構造木</translation>
    </message>
    <message>
        <source>root of the sentence</source>
        <translation>文の根</translation>
    </message>
    <message>
        <source>not parsed yet</source>
        <translation>未解析</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>「%2」の %1</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>First level: %1</source>
        <translation>第 1 段: %1</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::DiskWidget</name>
    <message>
        <source>Taxonomy disk</source>
        <translation>タクソノミーの円板</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln term(s)</source>
        <translation>
            <numerusform>%Ln 語中 %L1 語</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>下位に %Ln 語</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::PathBar</name>
    <message>
        <source>Path to the root</source>
        <translation>根までの経路</translation>
    </message>
    <message>
        <source>Broader terms</source>
        <translation>上位語</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyEditor</name>
    <message>
        <source>&amp;Accept</source>
        <translation>承認(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>棄却(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Leave to the Model</source>
        <translation>モデルに任せる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Move Under…</source>
        <translation>移動(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Into…</source>
        <translation>統合(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>分割(&amp;S)…</translation>
    </message>
    <message>
        <source>Accept or Reject Se&amp;veral Edges…</source>
        <translation>複数の辺を承認または棄却(&amp;V)…</translation>
    </message>
    <message>
        <source>Add an &amp;Edge…</source>
        <translation>辺を追加(&amp;E)…</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln edge(s)</source>
        <translation>
            <numerusform>%Ln 本の辺を承認</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln edge(s)</source>
        <translation>
            <numerusform>%Ln 本の辺を棄却</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln edge(s) to the model</source>
        <translation>
            <numerusform>%Ln 本の辺をモデルに任せる</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an Edge</source>
        <translation>辺の追加</translation>
    </message>
    <message>
        <source>One of the two may be a new term.</source>
        <translation>どちらか一方は新しい語でもかまいません。</translation>
    </message>
    <message>
        <source>Narrower term</source>
        <translation>下位語</translation>
    </message>
    <message>
        <source>Broader term</source>
        <translation>上位語</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Move a Term</source>
        <translation>語の移動</translation>
    </message>
    <message>
        <source>“%1” moves with everything under it.</source>
        <translation>「%1」は下位の語ごと移動します。</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>新しい親</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>「%1」の移動</translation>
    </message>
    <message>
        <source>Rename a Term</source>
        <translation>語の名前の変更</translation>
    </message>
    <message>
        <source>“%1” keeps its edges and sentences.</source>
        <translation>「%1」の辺と文はそのまま残ります。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>「%1」の名前の変更</translation>
    </message>
    <message>
        <source>Merge Two Terms</source>
        <translation>二つの語の統合</translation>
    </message>
    <message>
        <source>The edges and sentences of “%1” go to the other term.</source>
        <translation>「%1」の辺と文は、もう一方の語に移ります。</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>統合先</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Merge “%1”</source>
        <translation>「%1」の統合</translation>
    </message>
    <message>
        <source>Split a Term</source>
        <translation>語の分割</translation>
    </message>
    <message>
        <source>Select the edges that belong to another sense of “%1”, and name that sense, as in “turkey (country)”.</source>
        <translation>「%1」の別の語義に属する辺を選び、「turkey (country)」のようにその語義に名前を付けてください。</translation>
    </message>
    <message>
        <source>New term</source>
        <translation>新しい語</translation>
    </message>
    <message>
        <source>Its edges</source>
        <translation>その辺</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>「%1」の分割</translation>
    </message>
    <message>
        <source>Accept or Reject Edges</source>
        <translation>辺の承認と棄却</translation>
    </message>
    <message>
        <source>Select any of the edges of “%1”.</source>
        <translation>「%1」の辺を選んでください。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>left to the model</source>
        <translation>モデルに任せる</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>先に辺を一つ以上選んでください。</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyLists</name>
    <message>
        <source>Edges to look at</source>
        <translation>確認すべき辺</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Likeliest wrong</source>
        <translation>誤りの疑い</translation>
    </message>
    <message>
        <source>Likeliest missing</source>
        <translation>欠落の疑い</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Against gold</source>
        <translation>正解との比較</translation>
    </message>
    <message>
        <source>Taxonomy tree</source>
        <translation>タクソノミーの木</translation>
    </message>
    <message>
        <source>Gold taxonomy</source>
        <translation>正解タクソノミー</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>Applies to all the selected rows</source>
        <translation>選択したすべての行に適用します</translation>
    </message>
    <message>
        <source>Edges marked so</source>
        <translation>該当ラベルの辺</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Cycle, from its rejected edge</source>
        <translation>循環（棄却された辺から）</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>正解では逆</translation>
    </message>
    <message>
        <source>The first %L1 of %L2</source>
        <translation>%L2 件中最初の %L1 件</translation>
    </message>
    <message>
        <source>These edges were listed, not counted, so nothing tells which to doubt.</source>
        <translation>これらの辺は数えたものではなく列挙されたものなので、どれが疑わしいかはわかりません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s) to look at</source>
        <translation>
            <numerusform>確認すべき辺 %Ln 本</numerusform>
        </translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>先に辺を一つ以上選んでください。</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyView</name>
    <message>
        <source>Limit…</source>
        <translation>限定…</translation>
    </message>
    <message>
        <source>Limit the taxonomy to a root or a list of terms</source>
        <translation>タクソノミーを一つの根か語のリストに限定します</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観察</translation>
    </message>
    <message>
        <source>Train the embedding again, slowly enough to watch</source>
        <translation>埋め込みを、見て追える速さで学習し直します</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>タクソノミー</translation>
    </message>
    <message>
        <source>Reading the is-a pairs…</source>
        <translation>上位下位ペアを読み込み中…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>The tree laid out in the plane, or a two-dimensional embedding with its cones</source>
        <translation>平面に配置した木、または錐を伴う 2 次元の埋め込み</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Change the chosen term or edge</source>
        <translation>選んだ語や辺を変更します</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>学習…</translation>
    </message>
    <message>
        <source>Learn a clean taxonomy from the pairs</source>
        <translation>ペアから整ったタクソノミーを学習します</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>&amp;Export as an Edge List or SKOS…</source>
        <translation>辺のリストまたは SKOS として書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Hearst &amp;Patterns…</source>
        <translation>Hearst パターン(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;valuate…</source>
        <translation>評価(&amp;V)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation>拡大	+(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out	-</source>
        <translation>縮小	-(&amp;O)</translation>
    </message>
    <message>
        <source>Go to the &amp;Root	Home</source>
        <translation>根へ移動	Home(&amp;R)</translation>
    </message>
    <message>
        <source>Training: %1%</source>
        <translation>学習中: %1%</translation>
    </message>
    <message>
        <source>No is-a pairs yet</source>
        <translation>上位下位ペアがまだありません</translation>
    </message>
    <message>
        <source>They are found as the text is parsed.</source>
        <translation>テキストの解析が進むと見つかります。</translation>
    </message>
    <message>
        <source>Go On Parsing</source>
        <translation>解析を続ける</translation>
    </message>
    <message>
        <source>No is-a pairs</source>
        <translation>上位下位ペアがありません</translation>
    </message>
    <message>
        <source>No pattern, such as “animals such as goats”, matches the text. Add more text, a table of pairs or WordNet, or change the patterns.</source>
        <translation>「animals such as goats」のようなパターンがテキストに一致しません。テキスト、ペアの表、WordNet を追加するか、パターンを変更してください。</translation>
    </message>
    <message>
        <source>Hearst Patterns…</source>
        <translation>Hearst パターン…</translation>
    </message>
    <message>
        <source>Add a corpus, a table of narrower and broader terms, or WordNet&apos;s folder.</source>
        <translation>コーパス、下位語と上位語の表、または WordNet のフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>Listed Terms…</source>
        <translation>指定した語…</translation>
    </message>
    <message>
        <source>Under %1…</source>
        <translation>%1 の下位…</translation>
    </message>
    <message>
        <source>Make This the R&amp;oot</source>
        <translation>これを根にする(&amp;O)</translation>
    </message>
    <message>
        <source>The listed edges of %1</source>
        <translation>%1 の一覧の辺</translation>
    </message>
    <message>
        <source>The edges of %1</source>
        <translation>%1 の辺</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::KeywordsPage</name>
    <message>
        <source>Keywords by ratio and log-likelihood</source>
        <translation>比と対数尤度による特徴語</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>特徴語</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>keywords by log-likelihood</source>
        <translation>対数尤度順の特徴語</translation>
    </message>
    <message>
        <source>keywords by ratio</source>
        <translation>比の順の特徴語</translation>
    </message>
    <message>
        <source>words that are avoided</source>
        <translation>避けられる語</translation>
    </message>
    <message>
        <source>In at least</source>
        <translation>最小文書数</translation>
    </message>
    <message>
        <source>a few documents</source>
        <translation>数文書</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>1 文書</translation>
    </message>
    <message>
        <source>ten documents</source>
        <translation>10 文書</translation>
    </message>
    <message>
        <source>fifty documents</source>
        <translation>50 文書</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>参照での頻度</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>対数尤度</translation>
    </message>
    <message>
        <source>Times as frequent as in the reference</source>
        <translation>参照に対する頻度の倍率</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln 語。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is in at least %n document(s).</source>
        <translation>
            <numerusform>いずれも %n 文書以上に現れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart has the first %1.</source>
        <translation>図は最初の %1 個です。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 in %Ln document(s) of the collection</source>
        <translation>
            <numerusform>集合の %Ln 文書に %L1 回</numerusform>
        </translation>
    </message>
    <message>
        <source>The collection never has it. These are from the reference.</source>
        <translation>この集合には現れません。以下は参照コーパスのものです。</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::PlantedCorePage</name>
    <message>
        <source>Precision by method</source>
        <translation>手法別の適合率</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>混ぜる文書</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>混ぜる先</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>30%</source>
        <translation>30%</translation>
    </message>
    <message>
        <source>10%</source>
        <translation>10%</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>all other text</source>
        <translation>他のすべてのテキスト</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>テスト中…</translation>
    </message>
    <message numerus="yes">
        <source>In each of %1 trials, %L2 of %Ln document(s) were planted. Precision is their share of the first %L2.</source>
        <translation>
            <numerusform>%1 回の各試行で、%Ln 文書中 %L2 文書を埋め込みました。適合率は上位 %L2 件に占めるその割合です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>偶然</translation>
    </message>
    <message>
        <source>Planted, but ranked %L1.</source>
        <translation>埋め込んだ文書なのに %L1 位。</translation>
    </message>
    <message>
        <source>Not planted, but ranked %L1.</source>
        <translation>埋め込んだ文書ではないのに %L1 位。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) in the first trial</source>
        <translation>
            <numerusform>最初の試行の誤り %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicCorePage</name>
    <message>
        <source>The documents&apos; scores</source>
        <translation>文書のスコア</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>&amp;Save the Core…</source>
        <translation>中核を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Res&amp;t…</source>
        <translation>その他を保存(&amp;T)…</translation>
    </message>
    <message>
        <source>Lean towards</source>
        <translation>誘導する語</translation>
    </message>
    <message>
        <source>Lean towards…</source>
        <translation>誘導する語…</translation>
    </message>
    <message>
        <source>To find another topic than the strongest, name a word or two of it and press Enter</source>
        <translation>最も強いもの以外の話題を探すには、その語を一つか二つ入力して Enter を押します</translation>
    </message>
    <message>
        <source>Documents before the cut</source>
        <translation>境界より前の文書数</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>話題</translation>
    </message>
    <message>
        <source>first</source>
        <translation>1 番目</translation>
    </message>
    <message>
        <source>second</source>
        <translation>2 番目</translation>
    </message>
    <message>
        <source>third</source>
        <translation>3 番目</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>4 番目</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>per word</source>
        <translation>語あたり</translation>
    </message>
    <message>
        <source>summed</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Cut after</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>何も見つかりません</translation>
    </message>
    <message>
        <source>Search for another word, or look in more sources.</source>
        <translation>別の語を検索するか、対象のソースを広げてください。</translation>
    </message>
    <message>
        <source>No word stands out as the core&apos;s own.</source>
        <translation>中核に特有と言える語はありません。</translation>
    </message>
    <message>
        <source>The core&apos;s words: %1</source>
        <translation>中核の語: %1</translation>
    </message>
    <message numerus="yes">
        <source>The core has %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>中核は %Ln 文書中 %L1 文書です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it on the topic? Right puts it in the core, and wrong keeps it out.</source>
        <translation>この話題の文書ですか？「正しい」で中核に入れ、「誤り」で除きます。</translation>
    </message>
    <message>
        <source>Save the Core</source>
        <translation>中核の保存</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>その他の保存</translation>
    </message>
    <message>
        <source>The whole documents become a sub-corpus that every view can look in. One of the same name is replaced.</source>
        <translation>文書全体が、どのビューでも対象にできるサブコーパスになります。同名のものは置き換えられます。</translation>
    </message>
    <message>
        <source>%1, core</source>
        <translation>%1、中核</translation>
    </message>
    <message>
        <source>%1, rest</source>
        <translation>%1、その他</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>サブコーパスを保存中</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln document(s). Choose it beside the search box.</source>
        <translation>
            <numerusform>「%1」は %Ln 文書です。検索ボックスの横で選べます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The core of “%1”</source>
        <translation>「%1」の中核</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicalityView</name>
    <message>
        <source>Ways of looking at the topic</source>
        <translation>話題の見方</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>語の指定を外す(&amp;O)</translation>
    </message>
    <message>
        <source>Take all of the corpus or sub-corpus that is chosen beside the search box</source>
        <translation>検索ボックスの横で選んだコーパスまたはサブコーパス全体を使います</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>a sentence on each side</source>
        <translation>前後 1 文</translation>
    </message>
    <message>
        <source>the hit&apos;s sentence</source>
        <translation>ヒットした文</translation>
    </message>
    <message>
        <source>three sentences on each side</source>
        <translation>前後 3 文</translation>
    </message>
    <message>
        <source>whole documents</source>
        <translation>文書全体</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Core and outliers</source>
        <translation>中核と外れ値</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>特徴語</translation>
    </message>
    <message>
        <source>Planted core</source>
        <translation>埋め込み試験</translation>
    </message>
    <message>
        <source>There is no text to find topics in yet</source>
        <translation>話題を探すテキストがまだありません</translation>
    </message>
    <message>
        <source>Add a corpus. A second, general one makes a good reference for keywords.</source>
        <translation>コーパスを追加してください。一般的なものをもう一つ加えると、特徴語の良い参照になります。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>計数中…</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>すべてのコーパス</translation>
    </message>
    <message>
        <source>Around “%1”</source>
        <translation>「%1」の周辺</translation>
    </message>
    <message>
        <source>all other text</source>
        <translation>他のすべてのテキスト</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AddParallelDialog</name>
    <message>
        <source>&amp;Source:</source>
        <translation>原文(&amp;S):</translation>
    </message>
    <message>
        <source>A sentence to a line, or CoNLL-U; or both languages as TMX or a table</source>
        <translation>1 行 1 文か CoNLL-U。両言語なら TMX か表</translation>
    </message>
    <message>
        <source>&amp;Translation:</source>
        <translation>訳文(&amp;T):</translation>
    </message>
    <message>
        <source>The same sentences in the same order, unless the first file has them</source>
        <translation>同じ文を同じ順で（最初のファイルにあれば不要）</translation>
    </message>
    <message>
        <source>&amp;Word links:</source>
        <translation>単語の対応(&amp;W):</translation>
    </message>
    <message>
        <source>Optional: a line such as 0-0 1-2 for each pair</source>
        <translation>任意: ペアごとに 0-0 1-2 のような行</translation>
    </message>
    <message>
        <source>Swa&amp;p source and translation</source>
        <translation>原文と訳文を入れ替える(&amp;P)</translation>
    </message>
    <message>
        <source>Words are already set apart &amp;by spaces</source>
        <translation>語はすでに空白で区切られている(&amp;B)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus</source>
        <translation>対訳コーパスの追加</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>ライセンス(&amp;L):</translation>
    </message>
    <message>
        <source>Encoding:</source>
        <translation>文字コード:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose the files. The source is the language that is parsed, which is English unless you train another parser.</source>
        <translation>ファイルを選んでください。原文とは構文解析される側の言語で、別の解析器を学習しない限り英語です。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名前「%1」は使用済みです。</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AlignmentDiagram</name>
    <message>
        <source>Word links</source>
        <translation>単語の対応</translation>
    </message>
    <message>
        <source>Click a word, or use the arrow keys, to mark its links right or wrong.</source>
        <translation>語をクリックするか矢印キーで選ぶと、その対応の正誤を判定できます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLineTable</name>
    <message>
        <source>Sentence pairs</source>
        <translation>文ペア</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLinesPage</name>
    <message>
        <source>Look in</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>either language</source>
        <translation>どちらの言語でも</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>the translation</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>対応先</translation>
    </message>
    <message>
        <source>Show All Pairs</source>
        <translation>すべてのペアを表示</translation>
    </message>
    <message>
        <source>Nothing was found. Search for a word or phrase of either language; * is any letters, and | sets apart alternatives.</source>
        <translation>何も見つかりません。どちらかの言語の語や句を検索してください。* は任意の文字列、| は候補の区切りです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln 件のヒット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln 文ペア</numerusform>
        </translation>
    </message>
    <message>
        <source>links from the corpus</source>
        <translation>コーパス付属の対応</translation>
    </message>
    <message>
        <source>links from the aligner</source>
        <translation>アライナーによる対応</translation>
    </message>
    <message numerus="yes">
        <source>%1 fits %Ln phrase(s). A ◆ marks those that are not in the best parse.</source>
        <translation>
            <numerusform>%1 は %Ln 個の句に当てはまります。◆ は最良の解析にないものです。</numerusform>
        </translation>
    </message>
    <message>
        <source>anything (the first %1 of %L2)</source>
        <translation>すべて（%L2 件中最初の %1 件）</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Line %L1 of %L2</source>
        <translation>%L2 行中 %L1 行目</translation>
    </message>
    <message>
        <source>Sentence pairs</source>
        <translation>文ペア</translation>
    </message>
</context>
<context>
    <name>semascope::translation::RulesPage</name>
    <message>
        <source>Only ◆</source>
        <translation>◆ のみ</translation>
    </message>
    <message>
        <source>Orders in the translation</source>
        <translation>訳文での語順</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>構文</translation>
    </message>
    <message>
        <source>Or type your own in the search box, with words, labels such as NP/obj, or these names: %1.</source>
        <translation>検索ボックスに、語、NP/obj などのラベル、次の名前を使って自由に入力することもできます: %1。</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss</source>
        <translation>最良の解析だけでは得られない規則のみ</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>composed</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Extract Again…</source>
        <translation>再抽出…</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>No rules have been extracted yet</source>
        <translation>規則はまだ抽出されていません</translation>
    </message>
    <message>
        <source>Rules say how the translation puts a construction of the source, such as adjective + noun. To find them, Semascope parses the source sentences and follows the links between their words.</source>
        <translation>規則は、形容詞 + 名詞などの原文の構文が訳文でどう表されるかを示します。Semascope は原文を解析し、語の対応をたどって規則を見つけます。</translation>
    </message>
    <message>
        <source>Extract Rules…</source>
        <translation>規則を抽出…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>No rule matches. Ask for neighbouring word classes or words, as in “adjective + noun” or “very + adjective”.</source>
        <translation>一致する規則はありません。「adjective + noun」や「very + adjective」のように、隣り合う品詞や語を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s), of which the best parses alone would miss %L1 (◆).</source>
        <translation>
            <numerusform>規則 %Ln 個。うち %L1 個は最良の解析だけでは得られません（◆）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those for “%1”; click its bar again for all.</source>
        <translation>「%1」のものだけです。もう一度棒をクリックするとすべて表示します。</translation>
    </message>
    <message>
        <source>Most often %2 (%L1%).</source>
        <translation>最も多いのは %2（%L1%）。</translation>
    </message>
    <message>
        <source>%L1 are listed; Export gives all.</source>
        <translation>%L1 個を一覧しています。書き出しにはすべて含まれます。</translation>
    </message>
    <message>
        <source>% of phrases</source>
        <translation>句の %</translation>
    </message>
    <message>
        <source>%1: %2%, a count of %3</source>
        <translation>%1: %2%、頻度 %3</translation>
    </message>
    <message numerus="yes">
        <source>The rule, and then its %Ln phrase(s)</source>
        <translation>
            <numerusform>規則と、その %Ln 個の句</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln 文ペア</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the rule fits</source>
        <translation>規則が当てはまる箇所</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationPage</name>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationView</name>
    <message>
        <source>Ways of looking at the translations</source>
        <translation>翻訳の見方</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>単語ペア</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>コーパス</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus…</source>
        <translation>対訳コーパスを追加…</translation>
    </message>
    <message>
        <source>Align Anew…</source>
        <translation>対応付け直す…</translation>
    </message>
    <message>
        <source>Evaluate the Aligner…</source>
        <translation>アライナーを評価…</translation>
    </message>
    <message>
        <source>Evaluate the Rules…</source>
        <translation>規則を評価…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>There are no translations yet</source>
        <translation>翻訳がまだありません</translation>
    </message>
    <message>
        <source>Add sentences with their translations: two files that match line by line, two treebanks, a table or a TMX file. Semascope links their words, and finds the rules by which one language is put into the other.</source>
        <translation>文とその訳を追加してください: 行ごとに対応する二つのファイル、二つのツリーバンク、表、TMX ファイル。Semascope が語を対応付け、一方の言語を他方に訳す規則を見つけます。</translation>
    </message>
    <message>
        <source>There is no parallel corpus “%1”</source>
        <translation>対訳コーパス「%1」はありません</translation>
    </message>
    <message>
        <source>Show Another</source>
        <translation>他のものを表示</translation>
    </message>
    <message>
        <source>How is “%1” translated?</source>
        <translation>「%1」はどう訳される？</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 を追加中</translation>
    </message>
</context>
<context>
    <name>semascope::translation::WordPairsPage</name>
    <message>
        <source>Word pairs</source>
        <translation>単語ペア</translation>
    </message>
    <message>
        <source>Add as Pairs for Mapping</source>
        <translation>写像用のペアとして追加</translation>
    </message>
    <message>
        <source>Fewest links</source>
        <translation>最小対応数</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Least share</source>
        <translation>最小の割合</translation>
    </message>
    <message>
        <source>Of the links of either word</source>
        <translation>各語の対応に占める割合</translation>
    </message>
    <message>
        <source>Stores the pairs that pass these limits, with those marked right and without those marked wrong.</source>
        <translation>しきい値を満たすペアを、正しいと判定したものを含め、誤りと判定したものを除いて保存します。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>対応数</translation>
    </message>
    <message>
        <source>% of source</source>
        <translation>原語の %</translation>
    </message>
    <message>
        <source>% of translation</source>
        <translation>訳語の %</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>No two words pass these limits.</source>
        <translation>しきい値を満たす語の組はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word pair(s), commonest first</source>
        <translation>
            <numerusform>単語ペア %Ln 組（頻度順）</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the words are linked</source>
        <translation>語が対応している箇所</translation>
    </message>
    <message numerus="yes">
        <source>The pair, and then its %Ln link(s)</source>
        <translation>
            <numerusform>ペアと、その %Ln 個の対応</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding word pairs</source>
        <translation>単語ペアを追加中</translation>
    </message>
    <message numerus="yes">
        <source>Added “%1”, with %Ln pair(s). Choose it as the pairs of a new mapping.</source>
        <translation>
            <numerusform>%Ln 組の「%1」を追加しました。新しい写像のペアとして選べます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::welcome::WelcomeView</name>
    <message>
        <source>How hot is an oven?</source>
        <translation>オーブンの温度は？</translation>
    </message>
    <message>
        <source>Every temperature that the texts give for one.</source>
        <translation>テキストが挙げるすべての温度。</translation>
    </message>
    <message>
        <source>How heavy is a tiger?</source>
        <translation>トラの重さは？</translation>
    </message>
    <message>
        <source>Every weight that the texts give for one.</source>
        <translation>テキストが挙げるすべての重さ。</translation>
    </message>
    <message>
        <source>What kinds of metal are there?</source>
        <translation>金属にはどんな種類がある？</translation>
    </message>
    <message>
        <source>A taxonomy learnt from phrases like “metals such as iron”.</source>
        <translation>「metals such as iron」などの表現から学習したタクソノミー。</translation>
    </message>
    <message>
        <source>Which word does a picture land on?</source>
        <translation>画像はどの語に行き着く？</translation>
    </message>
    <message>
        <source>A mapping from pictures to words, with its hubs and errors.</source>
        <translation>画像から語への写像と、そのハブや誤り。</translation>
    </message>
    <message>
        <source>What does “again” take for granted?</source>
        <translation>「again」は何を前提とする？</translation>
    </message>
    <message>
        <source>Triggers in context, and the passages that they look back to.</source>
        <translation>文脈の中のトリガーと、それが指し示す先行箇所。</translation>
    </message>
    <message>
        <source>What can be done with a horse?</source>
        <translation>馬で何ができる？</translation>
    </message>
    <message>
        <source>All that is known of one word, on one screen.</source>
        <translation>一つの語についてわかることすべてを一画面に。</translation>
    </message>
    <message>
        <source>What does text take for granted?</source>
        <translation>テキストは何を当然とみなしているか</translation>
    </message>
    <message>
        <source>Choose a question, or type a word in the search box above.</source>
        <translation>問いを選ぶか、上の検索ボックスに語を入力してください。</translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation>自分のデータ</translation>
    </message>
    <message>
        <source>Drop a file or a folder of texts on this window, or download a public corpus. Nothing of yours leaves this computer.</source>
        <translation>テキストのファイルやフォルダーをこのウィンドウにドロップするか、公開コーパスをダウンロードしてください。あなたのデータがこのコンピューターの外に出ることはありません。</translation>
    </message>
    <message>
        <source>Add &amp;Data…</source>
        <translation>データを追加(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>リソースを入手(&amp;G)…</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Click any bar, dot or line, and what lies behind it is listed here.</source>
        <translation>棒、点、線をクリックすると、その根拠がここに並びます。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Press R if an item is right and W if it is wrong. Your labels are saved at once, and results leave out what you marked wrong.</source>
        <translation>項目が正しければ R、誤りなら W を押します。ラベルはすぐに保存され、誤りと判定したものは結果から除かれます。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Press F1 in any view for its page of the manual.</source>
        <translation>どのビューでも F1 でマニュアルの該当ページが開きます。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>semascope::word::FrequencyCard</name>
    <message>
        <source>Add texts to see how often and where it occurs.</source>
        <translation>テキストを追加すると、出現の頻度と位置がわかります。</translation>
    </message>
    <message>
        <source>“%1” does not occur in these texts.</source>
        <translation>「%1」はこれらのテキストに現れません。</translation>
    </message>
    <message>
        <source>%1 per million words; dispersion (DP) %2</source>
        <translation>100 万語あたり %1、分散（DP）%2</translation>
    </message>
    <message>
        <source>Part %1 of %2, around %3</source>
        <translation>%2 区間中 %1 番目、%3 のあたり</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Where “%1” occurs, from the first text to the last: %2; %3. DP is 0 for an even spread, and near 1 for a word of few documents.</source>
        <translation>「%1」の出現位置（最初のテキストから最後まで）: %2、%3。DP は均等なら 0、少数の文書に限られる語なら 1 に近づきます。</translation>
    </message>
    <message>
        <source>Open the Dispersion</source>
        <translation>分散を開く</translation>
    </message>
    <message>
        <source>Open the Concordance</source>
        <translation>コンコーダンスを開く</translation>
    </message>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1: 100 万語あたり %2</translation>
    </message>
    <message>
        <source>Look Only There</source>
        <translation>そこだけを見る</translation>
    </message>
    <message>
        <source>densest in</source>
        <translation>最も密なのは</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
</context>
<context>
    <name>semascope::word::KinCard</name>
    <message>
        <source>Add texts or WordNet to see what it is a kind of.</source>
        <translation>テキストか WordNet を追加すると、何の一種かがわかります。</translation>
    </message>
    <message>
        <source>both are</source>
        <translation>どちらも</translation>
    </message>
    <message>
        <source>“%1” is not in it.</source>
        <translation>「%1」は含まれていません。</translation>
    </message>
    <message>
        <source>%1 is a</source>
        <translation>%1 の上位語</translation>
    </message>
    <message>
        <source>is a</source>
        <translation>上位語</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>下位語</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>同位語</translation>
    </message>
    <message>
        <source>“%1” is a kind of “%2”</source>
        <translation>「%1」は「%2」の一種</translation>
    </message>
    <message>
        <source>Show in the Taxonomy</source>
        <translation>タクソノミーで表示</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>タクソノミー</translation>
    </message>
</context>
<context>
    <name>semascope::word::LinkButton</name>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
</context>
<context>
    <name>semascope::word::Mark</name>
    <message>
        <source>Go to “%1”</source>
        <translation>「%1」へ移動</translation>
    </message>
    <message>
        <source>Compare with “%1”</source>
        <translation>「%1」と比較</translation>
    </message>
</context>
<context>
    <name>semascope::word::NeighboursCard</name>
    <message>
        <source>“%1” is used like “%2”</source>
        <translation>「%1」は「%2」と似た使われ方をする</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) with both words</source>
        <translation>
            <numerusform>両方の語を含む %Ln 文</numerusform>
        </translation>
    </message>
    <message>
        <source>Add word vectors to see the words that are used like it.</source>
        <translation>単語ベクトルを追加すると、似た使われ方の語がわかります。</translation>
    </message>
    <message>
        <source>Word vectors show the words that are used like it.</source>
        <translation>単語ベクトルがあれば、似た使われ方の語がわかります。</translation>
    </message>
    <message>
        <source>Build them from the texts</source>
        <translation>テキストから作成</translation>
    </message>
    <message>
        <source>“%1” has no vector.</source>
        <translation>「%1」のベクトルはありません。</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>コサイン %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近傍</translation>
    </message>
</context>
<context>
    <name>semascope::word::PreferenceDialog</name>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Selectional Preferences</source>
        <translation>選択選好</translation>
    </message>
    <message>
        <source>Relation to test</source>
        <translation>テストする関係</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>Test These Settings on &amp;Held-out Pairs</source>
        <translation>この設定を評価用ペアでテスト(&amp;H)</translation>
    </message>
    <message>
        <source>Test the Model on &amp;Ratings…</source>
        <translation>モデルを評定値でテスト(&amp;R)…</translation>
    </message>
    <message>
        <source>A table of head, argument and rating</source>
        <translation>主辞、項、評定値の表</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>学習(&amp;T)</translation>
    </message>
    <message>
        <source>For each verb and adjective, the model learns to tell the nouns that it occurs with from others that are as common. It can then judge pairs that never occurred. Pairs that you have marked right or wrong are examples too.</source>
        <translation>モデルは、各動詞と形容詞について、共起する名詞を同程度の頻度の他の名詞から見分けることを学びます。これにより、一度も現れなかったペアも判定できます。あなたが正誤を付けたペアも学習例になります。</translation>
    </message>
    <message numerus="yes">
        <source>In use: “%1”, with %Ln classifier(s). %2.</source>
        <translation>
            <numerusform>使用中:「%1」、分類器 %Ln 個。%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>only those made from the counts</source>
        <translation>頻度から作ったもののみ</translation>
    </message>
    <message>
        <source>also “%1”</source>
        <translation>「%1」も使う</translation>
    </message>
    <message>
        <source>Learns from</source>
        <translation>学習元</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>すべてのテキスト</translation>
    </message>
    <message>
        <source>Knows a noun by</source>
        <translation>名詞の素性</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>ベクトル(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Occurrences of an example</source>
        <translation>学習例の出現回数(&amp;O)</translation>
    </message>
    <message>
        <source>Choose at least one thing to know a noun by.</source>
        <translation>名詞の素性を一つ以上選んでください。</translation>
    </message>
    <message>
        <source>Training the preference model</source>
        <translation>選択選好モデルを学習中</translation>
    </message>
    <message>
        <source>The preference model is ready.</source>
        <translation>選択選好モデルができました。</translation>
    </message>
    <message>
        <source>The figures will appear here when the job is done.</source>
        <translation>処理が終わると、ここに数値が表示されます。</translation>
    </message>
    <message>
        <source>Testing on held-out pairs</source>
        <translation>評価用ペアでテスト中</translation>
    </message>
    <message>
        <source>How often a held-out pair beats one with a noun as common that never occurs there. Chance is 0.5.</source>
        <translation>評価用ペアが、同程度の頻度でそこに現れない名詞とのペアに勝つ割合。偶然なら 0.5 です。</translation>
    </message>
    <message>
        <source>Open a Table of Ratings</source>
        <translation>評定値の表を開く</translation>
    </message>
    <message>
        <source>Testing on ratings</source>
        <translation>評定値でテスト中</translation>
    </message>
    <message>
        <source>How well each measure agrees with people. Pairs without a value are ranked last.</source>
        <translation>各指標が人間の判断とどれだけ一致するか。値のないペアは最下位になります。</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>関係</translation>
    </message>
    <message>
        <source>Seen at least</source>
        <translation>最小出現回数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>網羅率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>By PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>By χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Spearman’s ρ</source>
        <translation>スピアマンの ρ</translation>
    </message>
</context>
<context>
    <name>semascope::word::ProfileCard</name>
    <message>
        <source>Add data</source>
        <translation>データを追加</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
</context>
<context>
    <name>semascope::word::QuantitiesCard</name>
    <message>
        <source>Add texts or a table to see how large, heavy or fast it is.</source>
        <translation>テキストか表を追加すると、大きさ、重さ、速さがわかります。</translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”. These are estimates from %2 and others.</source>
        <translation>「%1」の測定値はありません。これらは %2 などからの推定です。</translation>
    </message>
    <message>
        <source>No measurements.</source>
        <translation>測定値はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more dimension(s)</source>
        <translation>
            <numerusform>他に %n 種類の量</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1: %2 estimated at %3</source>
        <translation>%1: %2の推定値は %3</translation>
    </message>
    <message>
        <source>%1: median %2 %3; %4</source>
        <translation>%1: %2の中央値 %3、%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Distribution</source>
        <translation>分布を開く</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>数量</translation>
    </message>
</context>
<context>
    <name>semascope::word::SketchCard</name>
    <message>
        <source>Word sketch</source>
        <translation>ワードスケッチ</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>most typical</source>
        <translation>典型的な順</translation>
    </message>
    <message>
        <source>commonest</source>
        <translation>頻度順</translation>
    </message>
    <message>
        <source>by logDice</source>
        <translation>logDice 順</translation>
    </message>
    <message>
        <source>by PMI</source>
        <translation>PMI 順</translation>
    </message>
    <message>
        <source>by chi-squared</source>
        <translation>カイ二乗順</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The order of the words, and the length of their bars. “Most typical” is logDice, with little trust in one or two occurrences.</source>
        <translation>語の順序と棒の長さ。「典型的な順」は logDice で、1、2 回だけの出現はあまり信頼しません。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>A preference model keeps the counts of the texts that it learnt from, without their sentences.</source>
        <translation>選択選好モデルは、学習したテキストの頻度を文なしで保持しています。</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>モデル(&amp;M)…</translation>
    </message>
    <message>
        <source>Train or evaluate the model that says which pairs are plausible</source>
        <translation>どのペアがもっともらしいかを判定するモデルを学習または評価します</translation>
    </message>
    <message>
        <source>as %1 (%L2)</source>
        <translation>%1として（%L2）</translation>
    </message>
    <message>
        <source>in the texts</source>
        <translation>テキスト内</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>「%1」内</translation>
    </message>
    <message>
        <source>“%1” has no subjects, objects or modifiers in these counts.</source>
        <translation>この頻度の中に「%1」の主語、目的語、修飾語はありません。</translation>
    </message>
    <message>
        <source>No pair of “%1” is marked so.</source>
        <translation>「%1」のペアにそのラベルのものはありません。</translation>
    </message>
    <message>
        <source>Train a model to see which unseen pairs are plausible</source>
        <translation>モデルを学習して、未出現でもっともらしいペアを見る</translation>
    </message>
    <message>
        <source>Store these counts, so that they need not be made again</source>
        <translation>数え直さなくて済むよう、この頻度を保存する</translation>
    </message>
    <message>
        <source>Storing the word pairs</source>
        <translation>語のペアを保存中</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln word(s), with their scores</source>
        <translation>
            <numerusform>%Ln 語すべてをスコア付きで表示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Never seen, but plausible</source>
        <translation>未出現だがもっともらしい</translation>
    </message>
    <message>
        <source>Seen, but odd</source>
        <translation>出現するが不自然</translation>
    </message>
    <message>
        <source>%1: margin %2. %3</source>
        <translation>%1: マージン %2。%3</translation>
    </message>
    <message>
        <source>Back to all relations</source>
        <translation>すべての関係に戻る</translation>
    </message>
    <message>
        <source>Counting the word pairs…</source>
        <translation>語のペアを計数中…</translation>
    </message>
</context>
<context>
    <name>semascope::word::TriggersCard</name>
    <message>
        <source>Add texts to see what is taken for granted of it.</source>
        <translation>テキストを追加すると、それについて何が前提とされているかがわかります。</translation>
    </message>
    <message>
        <source>“%1” governs no presupposition trigger.</source>
        <translation>「%1」が支配する前提トリガーはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>他 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>is one, with</source>
        <translation>トリガーとして</translation>
    </message>
    <message>
        <source>“%1” with “%2”</source>
        <translation>「%1」と「%2」</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Contexts</source>
        <translation>文脈を開く</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
</context>
<context>
    <name>semascope::word::WordView</name>
    <message>
        <source>Compare with</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>another word</source>
        <translation>別の語</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>表示できません</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>比較(&amp;O)</translation>
    </message>
    <message>
        <source>What do your texts take for granted?</source>
        <translation>あなたのテキストは何を当然とみなしているか</translation>
    </message>
    <message>
        <source>Add texts, word vectors or a taxonomy. This page then shows all that they say of a word.</source>
        <translation>テキスト、単語ベクトル、タクソノミーを追加してください。このページに、語についてわかることがすべて表示されます。</translation>
    </message>
    <message>
        <source>a form of “%1”</source>
        <translation>「%1」の語形</translation>
    </message>
</context>
</TS>
