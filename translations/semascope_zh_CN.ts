<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>semascope::AddDataDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Add Data</source>
        <translation>添加数据</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>类型(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>许可(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a file, or a folder to make one resource of all its files. Compressed files and archives need no unpacking. Nothing is stored until you press Add.</source>
        <translation>选择一个文件，或选择一个文件夹以将其中所有文件作为一个资源。压缩文件和归档无需解压。按“添加”之前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>选择文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose F&amp;older…</source>
        <translation>选择文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Parser</source>
        <translation>句法分析器</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Do not parse yet</source>
        <translation>暂不作句法分析</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”.</source>
        <translation>工作区中已有名为“%1”的内容。</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceDelegate</name>
    <message>
        <source>This item is not in the workspace now. Its labels are kept.</source>
        <translation>此条目目前不在工作区中。其标注会保留。</translation>
    </message>
</context>
<context>
    <name>semascope::EvidenceModel</name>
    <message>
        <source>Marked right</source>
        <translation>已标为正确</translation>
    </message>
    <message>
        <source>Marked wrong</source>
        <translation>已标为错误</translation>
    </message>
</context>
<context>
    <name>semascope::EvidencePanel</name>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Note on this item</source>
        <translation>此条目的备注</translation>
    </message>
    <message>
        <source>Get the Text…</source>
        <translation>获取文本…</translation>
    </message>
    <message>
        <source>Mark &amp;Right</source>
        <translation>标为正确(&amp;R)</translation>
    </message>
    <message>
        <source>R</source>
        <comment>Mark Right</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Mark &amp;Wrong</source>
        <translation>标为错误(&amp;W)</translation>
    </message>
    <message>
        <source>W</source>
        <comment>Mark Wrong</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Unmark</source>
        <translation>取消标记(&amp;U)</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Unmark</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Write a &amp;Note</source>
        <translation>写备注(&amp;N)</translation>
    </message>
    <message>
        <source>N</source>
        <comment>Write a Note</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Show in C&amp;ontext</source>
        <translation>在上下文中显示(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as Numbered &amp;Examples</source>
        <translation>复制为带编号的例句(&amp;E)</translation>
    </message>
    <message>
        <source>Copy as Examples for &amp;gb4e</source>
        <translation>复制为 gb4e 例句(&amp;G)</translation>
    </message>
    <message>
        <source>Copy as Examples for lingue&amp;x</source>
        <translation>复制为 linguex 例句(&amp;X)</translation>
    </message>
    <message>
        <source>Select one or more items of the evidence first.</source>
        <translation>请先选择一条或多条证据。</translation>
    </message>
    <message>
        <source>Filtering by label…</source>
        <translation>正在按标注筛选…</translation>
    </message>
    <message>
        <source>Choose any mark to read what lies behind it. R marks an item right and W wrong.</source>
        <translation>选择任一图形元素即可查看其背后的证据。按 R 标为正确，按 W 标为错误。</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Mark Right</source>
        <translation>标为正确</translation>
    </message>
    <message>
        <source>Mark Wrong</source>
        <translation>标为错误</translation>
    </message>
    <message>
        <source>Label as “%1”</source>
        <translation>标注为“%1”</translation>
    </message>
    <message>
        <source>Write a Note</source>
        <translation>写备注</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>semascope::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Help on This &amp;View</source>
        <translation>此视图的帮助(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Semascope</source>
        <translation>关于 Semascope(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Semascope %1</source>
        <translation>Semascope %1</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>探索文本中不言而喻的知识。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. The Sources view credits the data in a workspace.</source>
        <translation>依据 GNU 通用公共许可证第 3 版发布的自由软件。工作区中数据的署名见“来源”视图。</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated, and no native speaker has checked them.</source>
        <translation>德语、日语和中文文本由语言模型翻译，未经母语者校对。</translation>
    </message>
    <message>
        <source>About Semascope</source>
        <translation>关于 Semascope</translation>
    </message>
</context>
<context>
    <name>semascope::KwicModel</name>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
</context>
<context>
    <name>semascope::KwicTable</name>
    <message>
        <source>Concordance lines</source>
        <translation>索引行</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>第 %1 行，共 %2 行</translation>
    </message>
</context>
<context>
    <name>semascope::LabelFilterBox</name>
    <message>
        <source>marked</source>
        <comment>before a kind of label</comment>
        <translation>标注</translation>
    </message>
    <message>
        <source>Filter by label</source>
        <translation>按标注筛选</translation>
    </message>
</context>
<context>
    <name>semascope::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes the next time you start Semascope.</source>
        <translation>语言将在下次启动 Semascope 时更改。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>semascope::Loader</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
</context>
<context>
    <name>semascope::MainWindow</name>
    <message>
        <source>Starter</source>
        <translation>入门工作区</translation>
    </message>
    <message>
        <source>%1 — Semascope</source>
        <translation>%1 — Semascope</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Texts to look in</source>
        <translation>要查找的文本</translation>
    </message>
    <message>
        <source>in</source>
        <comment>between a search word and a corpus</comment>
        <translation>范围</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>正在添加 %1</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>A job is still running. Cancel it and quit?</source>
        <translation>仍有任务在运行。要取消并退出吗？</translation>
    </message>
</context>
<context>
    <name>semascope::MergeDialog</name>
    <message>
        <source>The merged workspace is %1.</source>
        <translation>合并后的工作区是 %1。</translation>
    </message>
    <message>
        <source>The workspaces have been merged</source>
        <translation>工作区已合并</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge Workspaces</source>
        <translation>合并工作区</translation>
    </message>
    <message>
        <source>Workspaces to merge</source>
        <translation>要合并的工作区</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>This makes a new workspace of all the data and labels in these, which stay as they are. Corpora of one name become one corpus, with their documents in this order.</source>
        <translation>将用其中的全部数据和标注建立新工作区，原工作区保持不变。同名语料库合为一个，文档按此顺序排列。</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Merging workspaces</source>
        <translation>正在合并工作区</translation>
    </message>
</context>
<context>
    <name>semascope::NavigationList</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
</context>
<context>
    <name>semascope::PassNotice</name>
    <message>
        <source>%1% of the text has been analysed so far, so these results are incomplete.</source>
        <translation>目前只分析了 %1% 的文本，因此结果不完整。</translation>
    </message>
    <message>
        <source>%1% of the text has been parsed so far, so lemmas and tags are incomplete.</source>
        <translation>目前只有 %1% 的文本完成了句法分析，因此词元和词性不完整。</translation>
    </message>
    <message>
        <source>Show What Is New</source>
        <translation>显示新结果</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>semascope::ResultTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the Table as &amp;LaTeX</source>
        <translation>将表格复制为 LaTeX(&amp;L)</translation>
    </message>
</context>
<context>
    <name>semascope::ReviewMenu</name>
    <message>
        <source>&amp;Draw a Sample…</source>
        <translation>抽取样本(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Label &amp;Schemes…</source>
        <translation>标注体系(&amp;S)…</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Place…</source>
        <translation>将此位置加入书签(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Go to a Bookmark</source>
        <translation>转到书签(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>加入报告(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>生成报告(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Table as LaTeX</source>
        <translation>将表格复制为 LaTeX(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;Figure</source>
        <translation>图(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>The Selected &amp;Evidence</source>
        <translation>所选证据(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;All Bookmarks</source>
        <translation>所有书签(&amp;A)</translation>
    </message>
    <message>
        <source>The evidence for %1</source>
        <translation>%1 的证据</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Your labels are saved under your name, so that they can be told from your colleagues&apos;. It is paired with the id %1, in case two of you share a name.</source>
        <translation>您的标注会以您的姓名保存，以便与同事的区分。为防重名，姓名与 ID %1 配对。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type a name, or initials.</source>
        <translation>请输入姓名或缩写。</translation>
    </message>
    <message>
        <source>There is no table here.</source>
        <translation>这里没有表格。</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>正在复制表格</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3</source>
        <translation>%1：%3 项中的前 %2 项</translation>
    </message>
</context>
<context>
    <name>semascope::SchemeBar</name>
    <message>
        <source>Define Categories or a Scale…</source>
        <translation>定义类别或量表…</translation>
    </message>
    <message>
        <source>Scheme that the keys label with</source>
        <translation>按键所用的标注体系</translation>
    </message>
    <message>
        <source>Schemes…</source>
        <translation>体系…</translation>
    </message>
    <message>
        <source>S, a number from %L1 to %L2, Enter</source>
        <translation>S、%L1 到 %L2 的数、回车</translation>
    </message>
    <message>
        <source>Give a Number</source>
        <translation>给出数值</translation>
    </message>
</context>
<context>
    <name>semascope::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for a word</source>
        <translation>搜索词语</translation>
    </message>
</context>
<context>
    <name>semascope::Session</name>
    <message>
        <source>Your changes are still being saved. Try again in a moment.</source>
        <translation>您的更改仍在保存中。请稍后重试。</translation>
    </message>
    <message>
        <source>My workspace</source>
        <translation>我的工作区</translation>
    </message>
    <message>
        <source>Your work is now saved in a copy: %1</source>
        <translation>您的工作现在保存在副本中：%1</translation>
    </message>
    <message>
        <source>Saving a copy to work in</source>
        <translation>正在保存工作副本</translation>
    </message>
    <message>
        <source>Parsing</source>
        <translation>句法分析</translation>
    </message>
</context>
<context>
    <name>semascope::ShareDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not everything was shared</source>
        <translation>并非全部内容都已分享</translation>
    </message>
    <message>
        <source>Also the &amp;sentences that they stand in</source>
        <translation>也包括它们所在的句子(&amp;S)</translation>
    </message>
    <message>
        <source>Share Results Without Text</source>
        <translation>分享不含文本的结果</translation>
    </message>
    <message>
        <source>Only the &amp;values and terms, as written</source>
        <translation>仅数值和词项（按原文写法）(&amp;V)</translation>
    </message>
    <message>
        <source>This saves a workspace with the measurements and is-a pairs of your corpora, the titles and short metadata of their documents, your vectors and models, and your labels and notes. Of the text it keeps:</source>
        <translation>将保存一个工作区，其中包含语料库的测量值和上下位词对、文档的标题和简短元数据、您的向量和模型，以及您的标注和备注。文本中保留：</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 结果</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>正在保存结果</translation>
    </message>
</context>
<context>
    <name>semascope::Tr</name>
    <message>
        <source>The record has no valid Content-Length.</source>
        <translation>该记录没有有效的 Content-Length。</translation>
    </message>
    <message>
        <source>Templates may be nested 256 deep at most.</source>
        <translation>模板最多可嵌套 256 层。</translation>
    </message>
    <message>
        <source>This is not %1 text.</source>
        <translation>这不是 %1 文本。</translation>
    </message>
    <message>
        <source>No column is called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的列。现有：%2。</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>estimate weak words</source>
        <translation>估计证据不足的词</translation>
    </message>
    <message>
        <source>estimate unmeasured words</source>
        <translation>估计无测量值的词</translation>
    </message>
    <message>
        <source>no estimates</source>
        <translation>不估计</translation>
    </message>
    <message>
        <source>A trigger is one to %1 words.</source>
        <translation>触发语由 1 到 %1 个词组成。</translation>
    </message>
    <message>
        <source>The table needs a column of names and a column of numbers.</source>
        <translation>表格需要名称列和数值列。</translation>
    </message>
    <message>
        <source>The line ends too soon for an entry of WordNet.</source>
        <translation>此行过短，不是完整的 WordNet 词条。</translation>
    </message>
    <message>
        <source>The table has no column “%1”.</source>
        <translation>表格没有列“%1”。</translation>
    </message>
    <message>
        <source>word2vec binary</source>
        <translation>word2vec 二进制</translation>
    </message>
    <message>
        <source>word2vec or fastText text</source>
        <translation>word2vec 或 fastText 文本</translation>
    </message>
    <message>
        <source>GloVe text</source>
        <translation>GloVe 文本</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>数值表</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged.</source>
        <translation>图片不完整或已损坏。</translation>
    </message>
    <message>
        <source>%1L: word %1 before</source>
        <translation>%1L：前第 %1 个词</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>%1R: word %1 after</source>
        <translation>%1R：后第 %1 个词</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>the table&apos;s</source>
        <translation>表格自带的</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>词类</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Median (%1)</source>
        <translation>中位数（%1）</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>中间一半</translation>
    </message>
    <message>
        <source>topic and background</source>
        <translation>主题与背景</translation>
    </message>
    <message>
        <source>co-clustering</source>
        <translation>协同聚类</translation>
    </message>
    <message>
        <source>topicality ratio</source>
        <translation>主题性比值</translation>
    </message>
    <message>
        <source>--%1 is needed.</source>
        <translation>需要 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, not “%3”.</source>
        <translation>--%1 需要不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 takes a number, not “%2”.</source>
        <translation>--%1 需要数值，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Look only at this corpus or sub-corpus.</source>
        <translation>只查看此语料库或子语料库。</translation>
    </message>
    <message>
        <source>Only items labelled so: right, wrong, none, noted, SCHEME=VALUE, SCHEME&gt;=N.</source>
        <translation>仅限带此标注的条目：right、wrong、none、noted、SCHEME=VALUE、SCHEME&gt;=N。</translation>
    </message>
    <message>
        <source>The documents have no field “%1”. They have: %2.</source>
        <translation>文档没有字段“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Only documents that meet a condition such as year&gt;=1900, gender=F or title~lion. May be repeated.</source>
        <translation>仅限满足条件的文档，如 year&gt;=1900、gender=F 或 title~lion。可重复指定。</translation>
    </message>
    <message>
        <source>Only documents with this text in some cell.</source>
        <translation>仅限某个单元格含有此文本的文档。</translation>
    </message>
    <message>
        <source>Say what would happen, and store nothing.</source>
        <translation>只说明将发生什么，不保存任何内容。</translation>
    </message>
    <message>
        <source>There is no such document.</source>
        <translation>没有这样的文档。</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>第 %1 行，“%2”：%3</translation>
    </message>
    <message>
        <source>Among the documents not matched: %1</source>
        <translation>未匹配的文档包括：%1</translation>
    </message>
    <message>
        <source>Lists the documents with their metadata.</source>
        <translation>列出文档及其元数据。</translation>
    </message>
    <message>
        <source>The column to sort by.</source>
        <translation>用于排序的列。</translation>
    </message>
    <message>
        <source>Sort from high to low.</source>
        <translation>从高到低排序。</translation>
    </message>
    <message>
        <source>Gives documents a value. An empty one removes the field.</source>
        <translation>为文档设定一个值。空值会删除该字段。</translation>
    </message>
    <message>
        <source>Takes metadata from titles or file names, by a pattern such as {author}_{year}.</source>
        <translation>按 {author}_{year} 之类的模式从标题或文件名中提取元数据。</translation>
    </message>
    <message>
        <source>What the pattern is matched with: title, file.</source>
        <translation>模式的匹配对象：title、file。</translation>
    </message>
    <message>
        <source>Takes metadata from a CSV or TSV table.</source>
        <translation>从 CSV 或 TSV 表格中获取元数据。</translation>
    </message>
    <message>
        <source>The table&apos;s column that names the documents.</source>
        <translation>表格中指明文档的列。</translation>
    </message>
    <message>
        <source>What it is compared with: title, file or another field.</source>
        <translation>比较对象：title、file 或其他字段。</translation>
    </message>
    <message>
        <source>The table&apos;s encoding, if it is not Unicode.</source>
        <translation>表格的编码（若不是 Unicode）。</translation>
    </message>
    <message>
        <source>Writes the documents as CoNLL-U, with sentence ids and metadata.</source>
        <translation>将文档写为 CoNLL-U，包含句子 ID 和元数据。</translation>
    </message>
    <message>
        <source>Names the documents that meet all conditions, such as year&gt;=1900, for use with --in.</source>
        <translation>为满足所有条件（如 year&gt;=1900）的文档命名，供 --in 使用。</translation>
    </message>
    <message>
        <source>The code of a language, such as de, for what comes in many.</source>
        <translation>语言代码（如 de），用于有多种语言版本的资源。</translation>
    </message>
    <message>
        <source>Another address: a mirror, another edition, or a SHA256SUMS list of files.</source>
        <translation>其他地址：镜像、其他版本或 SHA256SUMS 文件列表。</translation>
    </message>
    <message>
        <source>Your email address or web page, which Wikimedia asks for.</source>
        <translation>您的电子邮件地址或网页（Wikimedia 要求提供）。</translation>
    </message>
    <message>
        <source>%1 comes in one language only.</source>
        <translation>%1 只有一种语言版本。</translation>
    </message>
    <message>
        <source>Lists the public resources with size and licence, without using the network.</source>
        <translation>列出公开资源及其大小和许可，不使用网络。</translation>
    </message>
    <message>
        <source>Downloads a public resource and adds it, making the workspace if need be.</source>
        <translation>下载并添加公开资源，必要时创建工作区。</translation>
    </message>
    <message>
        <source>Its name in the workspace.</source>
        <translation>它在工作区中的名称。</translation>
    </message>
    <message>
        <source>Only read and index a corpus; `parse` does the rest</source>
        <translation>只读取语料库并建立索引；其余由 `parse` 完成</translation>
    </message>
    <message>
        <source>Only downloads a public resource, and says where it is.</source>
        <translation>仅下载公开资源，并给出其位置。</translation>
    </message>
    <message>
        <source>Deletes the downloads that are unfinished or were not added.</source>
        <translation>删除未完成或未添加的下载。</translation>
    </message>
    <message>
        <source>The fluency model, if it is not the newest.</source>
        <translation>流畅度模型（若不用最新的）。</translation>
    </message>
    <message>
        <source>The seed of the random choices.</source>
        <translation>随机选择的种子。</translation>
    </message>
    <message>
        <source>Boilerplate has at least this many copies; 0 for no such test.</source>
        <translation>套话至少重复这么多次；0 表示不作此判断。</translation>
    </message>
    <message>
        <source>Boilerplate has less than this share of the median surprisal.</source>
        <translation>套话的惊异度低于中位数的这一比例。</translation>
    </message>
    <message>
        <source>Junk has more than this multiple of the median surprisal; 0 for no junk.</source>
        <translation>杂质的惊异度高于中位数的这一倍数；0 表示不判定杂质。</translation>
    </message>
    <message>
        <source>Sentences of fewer tokens are neither listed nor left out.</source>
        <translation>词例少于此数的句子既不列出也不排除。</translation>
    </message>
    <message>
        <source>That is too little to hold any out, so the model is neither refined nor tested.</source>
        <translation>文本太少，无法留出数据，因此模型既不精化也不测试。</translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln sentence(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>这是 %Ln 个句子中的前 %L1 个。--limit 0 可列出全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>The findings of “%1” will follow when it is parsed.</source>
        <translation>“%1”的结果将在句法分析后更新。</translation>
    </message>
    <message>
        <source>Trains a trigram model, refines it against its own samples, and tests it on held-out text.</source>
        <translation>训练三元模型，用其自身的样本加以精化，并在留出文本上测试。</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of the same name is replaced.</source>
        <translation>模型的名称。同名模型会被替换。</translation>
    </message>
    <message>
        <source>Of more text than this, a random sample is taken.</source>
        <translation>文本超过此量时随机抽样。</translation>
    </message>
    <message>
        <source>The most rounds of refinement; 0 for the plain trigram.</source>
        <translation>精化的最多轮数；0 表示普通三元模型。</translation>
    </message>
    <message>
        <source>Gives the natural logarithm of each line&apos;s probability.</source>
        <translation>给出每行概率的自然对数。</translation>
    </message>
    <message>
        <source>Give each token&apos;s surprisal instead.</source>
        <translation>改为给出每个词例的惊异度。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if it is not Unicode.</source>
        <translation>文件的编码（若不是 Unicode）。</translation>
    </message>
    <message>
        <source>Gives the perplexity of the trigram and of the refined model on held-out text.</source>
        <translation>给出三元模型和精化模型在留出文本上的困惑度。</translation>
    </message>
    <message>
        <source>Measure on this corpus or sub-corpus instead.</source>
        <translation>改为在此语料库或子语料库上测量。</translation>
    </message>
    <message>
        <source>Shows what each round of refinement learnt.</source>
        <translation>显示每轮精化学到了什么。</translation>
    </message>
    <message>
        <source>Draws sentences from the refined model.</source>
        <translation>从精化模型中抽取句子。</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>数量。</translation>
    </message>
    <message>
        <source>Ranks the sentences, or those with a hit, by their surprisal.</source>
        <translation>按惊异度对句子（或含命中的句子）排序。</translation>
    </message>
    <message>
        <source>Which: %1.</source>
        <translation>哪一种：%1。</translation>
    </message>
    <message>
        <source>The most rows; 0 for all.</source>
        <translation>最多行数；0 表示全部。</translation>
    </message>
    <message>
        <source>Only those labelled so, such as right or wrong.</source>
        <translation>仅限带此标注的，如 right 或 wrong。</translation>
    </message>
    <message>
        <source>Has the other analyses pass over boilerplate and junk.</source>
        <translation>让其他分析跳过套话和杂质。</translation>
    </message>
    <message>
        <source>Only say how much it would be.</source>
        <translation>只说明会有多少。</translation>
    </message>
    <message>
        <source>Has the analyses read what was left out.</source>
        <translation>让各项分析重新读取被排除的内容。</translation>
    </message>
    <message>
        <source>In a workspace, the imported table, or a question such as measurement/verdict.</source>
        <translation>在工作区中，指导入的表格或 measurement/verdict 之类的问题。</translation>
    </message>
    <message>
        <source>The column of items, by heading or number.</source>
        <translation>条目所在的列（标题或序号）。</translation>
    </message>
    <message>
        <source>The column of annotators, or a wide table&apos;s columns with commas between.</source>
        <translation>标注者所在的列；宽表则为以逗号分隔的各列。</translation>
    </message>
    <message>
        <source>The column of labels.</source>
        <translation>标注所在的列。</translation>
    </message>
    <message>
        <source>The column of gold labels.</source>
        <translation>标准答案所在的列。</translation>
    </message>
    <message>
        <source>A table of items and their gold labels.</source>
        <translation>条目及其标准答案的表格。</translation>
    </message>
    <message>
        <source>A table of items and their texts.</source>
        <translation>条目及其文本的表格。</translation>
    </message>
    <message>
        <source>Take this annotator&apos;s labels as gold; with “none”, use no gold.</source>
        <translation>以此标注者的标注为标准答案；“none”表示不用标准答案。</translation>
    </message>
    <message>
        <source>Whether the labels are categories or numbers.</source>
        <translation>标注是类别还是数值。</translation>
    </message>
    <message>
        <source>How to combine: %1.</source>
        <translation>合并方法：%1。</translation>
    </message>
    <message>
        <source>What Dawid-Skene adds to each count.</source>
        <translation>Dawid-Skene 给每个计数加上的值。</translation>
    </message>
    <message>
        <source>For MACE&apos;s restarts and the curve&apos;s subsets.</source>
        <translation>用于 MACE 的重启和曲线的子集。</translation>
    </message>
    <message>
        <source>Leave out this annotator. It may be repeated.</source>
        <translation>排除此标注者。可重复指定。</translation>
    </message>
    <message>
        <source>Leave out the annotators whose agreement with the others is near chance.</source>
        <translation>排除与他人的一致性接近随机的标注者。</translation>
    </message>
    <message>
        <source>Of “%1”:</source>
        <translation>关于“%1”：</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>方法：%1</translation>
    </message>
    <message>
        <source>Give an item and its label, an item and --reopen, or --all.</source>
        <translation>请给出条目及其标注、条目加 --reopen，或 --all。</translation>
    </message>
    <message>
        <source>--delete is for the workspace&apos;s own labels, not for an imported table.</source>
        <translation>--delete 适用于工作区自身的标注，不适用于导入的表格。</translation>
    </message>
    <message>
        <source>The file exists already.</source>
        <translation>文件已存在。</translation>
    </message>
    <message>
        <source>The name of a hand-out ends in .csv or .semascope.</source>
        <translation>分发文件的名称须以 .csv 或 .semascope 结尾。</translation>
    </message>
    <message>
        <source>Lists every author&apos;s labels, and says whose item is gone.</source>
        <translation>列出每位作者的标注，并指出哪些条目已不存在。</translation>
    </message>
    <message>
        <source>Only those whose item is gone.</source>
        <translation>仅限条目已不存在的。</translation>
    </message>
    <message>
        <source>Only items labelled so, such as “wrong”.</source>
        <translation>仅限带此标注的条目，如“wrong”。</translation>
    </message>
    <message>
        <source>Writes a sample as a spreadsheet (.csv) or a small workspace (.semascope).</source>
        <translation>将样本写为电子表格（.csv）或小型工作区（.semascope）。</translation>
    </message>
    <message>
        <source>Write a spreadsheet for this annotator. It may be repeated.</source>
        <translation>为此标注者写出电子表格。可重复指定。</translation>
    </message>
    <message>
        <source>What the workspace shows when it opens.</source>
        <translation>工作区打开时显示的内容。</translation>
    </message>
    <message>
        <source>Leave the items&apos; documents out of the workspace.</source>
        <translation>不把条目所在的文档放入工作区。</translation>
    </message>
    <message>
        <source>Put all the bookmarks into the workspace.</source>
        <translation>把所有书签放入工作区。</translation>
    </message>
    <message>
        <source>Saves the labels alone, as a .semalabels file.</source>
        <translation>仅将标注保存为 .semalabels 文件。</translation>
    </message>
    <message>
        <source>Only your own.</source>
        <translation>仅限您自己的。</translation>
    </message>
    <message>
        <source>Takes in label files, filled-in spreadsheets and workspaces&apos; labels: all or none.</source>
        <translation>导入标注文件、填好的电子表格和工作区的标注：要么全部导入，要么都不导入。</translation>
    </message>
    <message>
        <source>Who filled in the spreadsheet.</source>
        <translation>电子表格的填写者。</translation>
    </message>
    <message>
        <source>Lists the items and edits on which the authors differ.</source>
        <translation>列出各作者意见不一的条目和编辑。</translation>
    </message>
    <message>
        <source>Gives each item one label, from a table of judgements or a workspace.</source>
        <translation>根据判断表或工作区，为每个条目确定一个标注。</translation>
    </message>
    <message>
        <source>Gives Fleiss&apos; kappa and Krippendorff&apos;s alpha.</source>
        <translation>给出 Fleiss kappa 和 Krippendorff alpha。</translation>
    </message>
    <message>
        <source>A row for each label.</source>
        <translation>每个标注一行。</translation>
    </message>
    <message>
        <source>Lists each annotator&apos;s volume and skill, and flags the near-random.</source>
        <translation>列出每位标注者的标注量和水平，并标出近乎随机者。</translation>
    </message>
    <message>
        <source>Gives the annotators&apos; confusion matrices.</source>
        <translation>给出各标注者的混淆矩阵。</translation>
    </message>
    <message>
        <source>Gives accuracy against the number of annotators.</source>
        <translation>给出准确率随标注者人数的变化。</translation>
    </message>
    <message>
        <source>Scores every way of combining against the gold labels.</source>
        <translation>用标准答案评估每种合并方法。</translation>
    </message>
    <message>
        <source>Lists the items whose annotators differ, the least certain first.</source>
        <translation>列出标注者意见不一的条目，最不确定的在前。</translation>
    </message>
    <message>
        <source>Decides a disputed item. The annotators&apos; own labels stay.</source>
        <translation>裁定有分歧的条目。标注者自己的标注会保留。</translation>
    </message>
    <message>
        <source>Give every open dispute its combined label.</source>
        <translation>为所有未决分歧采用合并后的标注。</translation>
    </message>
    <message>
        <source>Take back your decision on the item.</source>
        <translation>撤回您对该条目的裁定。</translation>
    </message>
    <message>
        <source>Leaves annotators out of combining, from now on.</source>
        <translation>从现在起在合并时排除这些标注者。</translation>
    </message>
    <message>
        <source>Count them again.</source>
        <translation>重新计入他们。</translation>
    </message>
    <message>
        <source>Delete all their labels from the workspace.</source>
        <translation>从工作区删除他们的所有标注。</translation>
    </message>
    <message>
        <source>Usage: semascope-cli COMMAND [--json] ...
Add --help to a command for its options.</source>
        <translation>用法：semascope-cli 命令 [--json] ...
在命令后加 --help 可查看其选项。</translation>
    </message>
    <message>
        <source>Usage: semascope-cli %1</source>
        <translation>用法：semascope-cli %1</translation>
    </message>
    <message>
        <source>Print one JSON object per row.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>There is no command “%1”. See semascope-cli --help.</source>
        <translation>没有命令“%1”。请参阅 semascope-cli --help。</translation>
    </message>
    <message>
        <source>--%1 must be from 0 to %2.</source>
        <translation>--%1 必须在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>--%1 must be from 1 to %2.</source>
        <translation>--%1 必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Settings of a map go with --method.</source>
        <translation>映射的设置须与 --method 一起使用。</translation>
    </message>
    <message>
        <source>Settings of a retrieval go with --retrieval.</source>
        <translation>检索的设置须与 --retrieval 一起使用。</translation>
    </message>
    <message>
        <source>--beta must be above 0.</source>
        <translation>--beta 必须大于 0。</translation>
    </message>
    <message>
        <source>The mapping&apos;s name.</source>
        <translation>映射的名称。</translation>
    </message>
    <message>
        <source>The space of the queries.</source>
        <translation>查询所在的空间。</translation>
    </message>
    <message>
        <source>The space that is searched.</source>
        <translation>被检索的空间。</translation>
    </message>
    <message>
        <source>Training pairs, or a list of labels that both spaces have. Without it, rows are paired by label.</source>
        <translation>训练词对，或两个空间共有的标签列表。若不指定，则按标签配对。</translation>
    </message>
    <message>
        <source>Test pairs, which the inspectors then use.</source>
        <translation>测试词对，供之后的检查使用。</translation>
    </message>
    <message>
        <source>Without --test, the percentage kept for testing: 0 with --pairs, otherwise 25.</source>
        <translation>未指定 --test 时留作测试的百分比：有 --pairs 时为 0，否则为 25。</translation>
    </message>
    <message>
        <source>%1. By default the best on validation pairs.</source>
        <translation>%1。默认取验证词对上最好的。</translation>
    </message>
    <message>
        <source>%1. By default cosine for a named method, otherwise the best on validation pairs.</source>
        <translation>%1。指定方法时默认为 cosine，否则取验证词对上最好的。</translation>
    </message>
    <message>
        <source>Choose a named method&apos;s settings and retrieval on validation pairs.</source>
        <translation>在验证词对上为指定方法选择设置和检索方式。</translation>
    </message>
    <message>
        <source>Train nothing, and multiply the queries by this matrix.</source>
        <translation>不训练，直接用此矩阵乘以查询。</translation>
    </message>
    <message>
        <source>The labels that your own model was trained on, one to a line.</source>
        <translation>您自己的模型训练时用到的标签，每行一个。</translation>
    </message>
    <message>
        <source>What is done to both spaces first: %1.</source>
        <translation>对两个空间的预处理：%1。</translation>
    </message>
    <message>
        <source>The ridge penalty (1).</source>
        <translation>岭回归的惩罚项（1）。</translation>
    </message>
    <message>
        <source>How far the target space is whitened, from 0 to 1 (0).</source>
        <translation>目标空间的白化程度，0 到 1（0）。</translation>
    </message>
    <message>
        <source>The whitened map&apos;s weight on its best axes (0.5).</source>
        <translation>白化映射在最佳轴上的权重（0.5）。</translation>
    </message>
    <message>
        <source>Add chimeras, each the mean of this many training labels&apos; inputs.</source>
        <translation>添加嵌合体，每个是这么多训练标签的输入的均值。</translation>
    </message>
    <message>
        <source>The ranking margin (0.4).</source>
        <translation>排序间隔（0.4）。</translation>
    </message>
    <message>
        <source>Random negatives for each pair (10).</source>
        <translation>每个词对的随机负例数（10）。</translation>
    </message>
    <message>
        <source>Adagrad&apos;s learning rate (0.05).</source>
        <translation>Adagrad 的学习率（0.05）。</translation>
    </message>
    <message>
        <source>By default as many as do best on validation pairs.</source>
        <translation>默认取验证词对上效果最好的次数。</translation>
    </message>
    <message>
        <source>How strongly CSLS lowers hubs (1).</source>
        <translation>CSLS 压低枢纽词的强度（1）。</translation>
    </message>
    <message>
        <source>The neighbours on which CSLS measures a hub (10).</source>
        <translation>CSLS 衡量枢纽词所用的近邻数（10）。</translation>
    </message>
    <message>
        <source>The inverted softmax&apos;s inverse temperature (30).</source>
        <translation>反向 softmax 的逆温度（30）。</translation>
    </message>
    <message>
        <source>How strongly answers rarer than the query are lowered (0).</source>
        <translation>压低比查询更罕见的答案的强度（0）。</translation>
    </message>
    <message>
        <source>Taken off the score of every training label (0).</source>
        <translation>从每个训练标签的得分中扣除的值（0）。</translation>
    </message>
    <message>
        <source>For the splits and for ranking.</source>
        <translation>用于数据划分和排序。</translation>
    </message>
    <message>
        <source>Replace a mapping of the same name.</source>
        <translation>替换同名映射。</translation>
    </message>
    <message>
        <source>The new space&apos;s name.</source>
        <translation>新空间的名称。</translation>
    </message>
    <message>
        <source>The length of the vectors.</source>
        <translation>向量的维数。</translation>
    </message>
    <message>
        <source>Words of context on each side.</source>
        <translation>每侧的上下文词数。</translation>
    </message>
    <message>
        <source>Rarer words are left out.</source>
        <translation>更罕见的词会被略去。</translation>
    </message>
    <message>
        <source>The most frequent ones are taken.</source>
        <translation>取最高频的。</translation>
    </message>
    <message>
        <source>For thinning out frequent words.</source>
        <translation>用于对高频词降采样。</translation>
    </message>
    <message>
        <source>Builds word vectors from corpora.</source>
        <translation>从语料库构建词向量。</translation>
    </message>
    <message>
        <source>Saves a space, with its labels and any thumbnails beside it.</source>
        <translation>保存一个空间，并在旁边保存其标签和缩略图。</translation>
    </message>
    <message>
        <source>In 16-bit numbers.</source>
        <translation>使用 16 位数值。</translation>
    </message>
    <message>
        <source>Learns a map from one space to another, or sets up your own for inspection.</source>
        <translation>学习从一个空间到另一个空间的映射，或设置您自己的映射以供检查。</translation>
    </message>
    <message>
        <source>Lists the settings that training tried on validation pairs, best first.</source>
        <translation>列出训练时在验证词对上试过的设置，最好的在前。</translation>
    </message>
    <message>
        <source>Prints the learning curves.</source>
        <translation>输出学习曲线。</translation>
    </message>
    <message>
        <source>Trains every method on the mapping&apos;s pairs, and tests each with every retrieval.</source>
        <translation>用该映射的词对训练每种方法，并用每种检索方式测试。</translation>
    </message>
    <message>
        <source>Saves the mapped vectors, with their labels beside them.</source>
        <translation>保存映射后的向量，并在旁边保存其标签。</translation>
    </message>
    <message>
        <source>Instead of the mapping&apos;s own: %1.</source>
        <translation>代替映射自身的设置：%1。</translation>
    </message>
    <message>
        <source>Leave the training labels out of the search, which hides pollution.</source>
        <translation>检索时排除训练标签，这会掩盖污染。</translation>
    </message>
    <message>
        <source>Test pairs, instead of the mapping&apos;s own.</source>
        <translation>测试词对，代替映射自带的。</translation>
    </message>
    <message>
        <source>The length of the lists in which hubs are counted.</source>
        <translation>统计枢纽词所用列表的长度。</translation>
    </message>
    <message>
        <source>The N_k above which a word is a hub. By default it is worked out from the data.</source>
        <translation>N_k 超过此值的词即为枢纽词。默认由数据算出。</translation>
    </message>
    <message numerus="yes">
        <source>There are no test pairs (see --test), so the queries are the first %Ln source row(s) not trained on.</source>
        <translation>
            <numerusform>没有测试词对（见 --test），因此以未参与训练的前 %Ln 个源行作为查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no vector for “%2”.</source>
        <translation>“%1”中没有“%2”的向量。</translation>
    </message>
    <message>
        <source>Its intruder is “%1”.</source>
        <translation>它的入侵词是“%1”。</translation>
    </message>
    <message>
        <source>A hub has an N_k above %L1. Spearman&apos;s correlation of N_k with the distance from the centre is %L2.</source>
        <translation>N_k 高于 %L1 的词为枢纽词。N_k 与到中心距离的斯皮尔曼相关系数为 %L2。</translation>
    </message>
    <message>
        <source>How many neighbours.</source>
        <translation>近邻的数量。</translation>
    </message>
    <message>
        <source>Lists each word&apos;s nearest answers, best first.</source>
        <translation>列出每个词最近的答案，最好的在前。</translation>
    </message>
    <message>
        <source>Measures precision, hubness and pollution, in percent.</source>
        <translation>测量精确率、枢纽度和污染度（百分比）。</translation>
    </message>
    <message>
        <source>Lists one query&apos;s answers, with gold, training labels and hubs marked.</source>
        <translation>列出一个查询的答案，并标出标准答案、训练标签和枢纽词。</translation>
    </message>
    <message>
        <source>Which of several rows with this label.</source>
        <translation>带此标签的多行中的第几行。</translation>
    </message>
    <message>
        <source>List the nearest training pairs instead.</source>
        <translation>改为列出最近的训练词对。</translation>
    </message>
    <message>
        <source>Lists the training pairs that a word&apos;s chimera is averaged from.</source>
        <translation>列出用来平均出某词嵌合体的训练词对。</translation>
    </message>
    <message>
        <source>Lists the hubs, or the queries that one captures.</source>
        <translation>列出枢纽词，或某个枢纽词吸引的查询。</translation>
    </message>
    <message>
        <source>Count the words with each N_k instead.</source>
        <translation>改为统计每个 N_k 的词数。</translation>
    </message>
    <message>
        <source>Measures pollution beside its chance level, or lists the polluting labels.</source>
        <translation>对照随机水平测量污染度，或列出造成污染的标签。</translation>
    </message>
    <message>
        <source>k, size or label.</source>
        <translation>k、size 或 label。</translation>
    </message>
    <message>
        <source>Sorts the errors into pollution, hub, near miss and other.</source>
        <translation>将错误分为污染、枢纽词、接近正确和其他。</translation>
    </message>
    <message>
        <source>List the right answers too.</source>
        <translation>同时列出正确答案。</translation>
    </message>
    <message>
        <source>Lists what the second mapping fixed and broke.</source>
        <translation>列出第二个映射改对和改错的项。</translation>
    </message>
    <message>
        <source>Measures what a correction against training labels costs on new examples of them.</source>
        <translation>测量抑制训练标签的校正在这些标签的新样例上的代价。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed; “parse” goes on with it.</source>
        <translation>只有 %1% 的文本完成了句法分析；可用“parse”继续。</translation>
    </message>
    <message>
        <source>%1 (default %2).</source>
        <translation>%1（默认 %2）。</translation>
    </message>
    <message>
        <source>The feature groups to use (default %1).</source>
        <translation>要使用的特征组（默认 %1）。</translation>
    </message>
    <message>
        <source>The feature groups to leave out.</source>
        <translation>要排除的特征组。</translation>
    </message>
    <message>
        <source>Word vectors to use beside those made from the counts.</source>
        <translation>除由频数生成的向量外还要使用的词向量。</translation>
    </message>
    <message>
        <source>How many of the commonest words to know</source>
        <translation>收录多少个最常见的词</translation>
    </message>
    <message>
        <source>Forget pairs that occur fewer times</source>
        <translation>舍弃出现次数更少的词对</translation>
    </message>
    <message>
        <source>Occurrences that a positive example needs</source>
        <translation>正例所需的出现次数</translation>
    </message>
    <message>
        <source>PMI that a positive example must exceed</source>
        <translation>正例必须超过的 PMI</translation>
    </message>
    <message>
        <source>Negative examples for each positive</source>
        <translation>每个正例的负例数</translation>
    </message>
    <message>
        <source>The C of the support vector machines</source>
        <translation>支持向量机的 C</translation>
    </message>
    <message>
        <source>Dimensions of the vectors made from the counts</source>
        <translation>由频数生成的向量的维数</translation>
    </message>
    <message>
        <source>Seed for drawing the negative examples</source>
        <translation>抽取负例的随机种子</translation>
    </message>
    <message>
        <source>obj (verb, object), nsubj (verb, subject) or amod (noun, adjective).</source>
        <translation>obj（动词、宾语）、nsubj（动词、主语）或 amod（名词、形容词）。</translation>
    </message>
    <message>
        <source>The preference model; by default the newest.</source>
        <translation>选择偏好模型；默认为最新的。</translation>
    </message>
    <message>
        <source>Learn which nouns each verb and adjective takes.</source>
        <translation>学习每个动词和形容词搭配哪些名词。</translation>
    </message>
    <message>
        <source>What to call the model.</source>
        <translation>模型的名称。</translation>
    </message>
    <message>
        <source>Say how plausible each pair of a head and an argument is.</source>
        <translation>给出每个中心词与论元词对的合理程度。</translation>
    </message>
    <message>
        <source>What to give as the score: %1.</source>
        <translation>用作得分的指标：%1。</translation>
    </message>
    <message>
        <source>Say why the model accepts or refuses each pair.</source>
        <translation>说明模型接受或拒绝每个词对的原因。</translation>
    </message>
    <message>
        <source>Set the model against people&apos;s judgements in FILE; with no FILE, test the method on held-out pairs.</source>
        <translation>将模型与 FILE 中的人工判断对照；不给 FILE 时在留出词对上测试该方法。</translation>
    </message>
    <message>
        <source>Which pairs to hold out: test or dev.</source>
        <translation>留出哪些词对：test 或 dev。</translation>
    </message>
    <message>
        <source>Implausible triples, where FILE holds plausible ones.</source>
        <translation>不合理的三元组（FILE 中为合理的）。</translation>
    </message>
    <message>
        <source>Print every item of FILE instead of the figures.</source>
        <translation>输出 FILE 的每个条目而非指标。</translation>
    </message>
    <message>
        <source>Only those that modify this lemma.</source>
        <translation>仅限修饰此词元的。</translation>
    </message>
    <message>
        <source>Only those in a sentence that matches this query.</source>
        <translation>仅限所在句子匹配此查询的。</translation>
    </message>
    <message>
        <source>Which uses: presupposing, excluded or all.</source>
        <translation>哪些用法：presupposing、excluded 或 all。</translation>
    </message>
    <message>
        <source>Only those labelled with this reading.</source>
        <translation>仅限标注为此解读的。</translation>
    </message>
    <message>
        <source>Only those excluded for this reason: %1.</source>
        <translation>仅限因此原因被排除的：%1。</translation>
    </message>
    <message>
        <source>“%1” is not among the triggers, which are: %2. Add it with “triggers study”.</source>
        <translation>“%1”不在触发语之列，现有：%2。可用“triggers study”添加。</translation>
    </message>
    <message>
        <source>The workspace has no trigger with this id.</source>
        <translation>工作区中没有此 ID 的触发语。</translation>
    </message>
    <message>
        <source>Finds the presupposition triggers in a text, line by line.</source>
        <translation>逐行查找文本中的预设触发语。</translation>
    </message>
    <message>
        <source>Look for the triggers of this list instead.</source>
        <translation>改为查找此列表中的触发语。</translation>
    </message>
    <message>
        <source>Lists the presupposition triggers in their contexts.</source>
        <translation>列出预设触发语及其语境。</translation>
    </message>
    <message>
        <source>Only count them.</source>
        <translation>只计数。</translation>
    </message>
    <message>
        <source>Says what each trigger takes for granted, and where that was said.</source>
        <translation>说明每个触发语预设了什么，以及此前在哪里提到过。</translation>
    </message>
    <message>
        <source>Only so many, drawn at random.</source>
        <translation>只随机抽取这么多。</translation>
    </message>
    <message>
        <source>Add the sentences before each.</source>
        <translation>加上每项之前的句子。</translation>
    </message>
    <message>
        <source>Labels a use with its reading, such as restitutive, or with none.</source>
        <translation>为一个用法标注解读，如 restitutive，或 none。</translation>
    </message>
    <message>
        <source>Adds a trigger of your own, such as “even”, and finds it in every corpus.</source>
        <translation>添加自定义触发语（如“even”），并在每个语料库中查找。</translation>
    </message>
    <message>
        <source>What it takes for granted: %1.</source>
        <translation>它预设的内容：%1。</translation>
    </message>
    <message>
        <source>The readings that its uses can be labelled with.</source>
        <translation>可用来标注其用法的解读。</translation>
    </message>
    <message>
        <source>Your own gloss, with ... for the clause.</source>
        <translation>您自己的释义，用 ... 表示小句。</translation>
    </message>
    <message>
        <source>Measures the triggers and governors found against a treebank&apos;s trees.</source>
        <translation>对照树库的句法树评估找到的触发语和支配词。</translation>
    </message>
    <message>
        <source>Measures the antecedents found against a table of labels.</source>
        <translation>对照标注表评估找到的先行语。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the filters leave out %n observation(s).</source>
        <translation>
            <numerusform>%1：筛选条件排除了 %n 个观测值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”.</source>
        <translation>“%1”没有任何测量值。</translation>
    </message>
    <message>
        <source>The words that the estimate rests on are not much like it.</source>
        <translation>估计所依据的词与它并不很相似。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”.</source>
        <translation>没有已知与“%1”相似且有测量值的词。</translation>
    </message>
    <message>
        <source>Estimated median: %1 %2.</source>
        <translation>估计的中位数：%1 %2。</translation>
    </message>
    <message>
        <source>Observations that a word needs (default %1).</source>
        <translation>一个词所需的观测值数（默认 %1）。</translation>
    </message>
    <message>
        <source>Find the measurements in a text, and what each describes.</source>
        <translation>查找文本中的测量值及其描述的对象。</translation>
    </message>
    <message>
        <source>What “it” and “males” stand for.</source>
        <translation>“it”和“males”所指的对象。</translation>
    </message>
    <message>
        <source>A table of further units, number words or cues; may be repeated.</source>
        <translation>补充的单位、数词或线索词表；可重复指定。</translation>
    </message>
    <message>
        <source>Summarise a word&apos;s distributions.</source>
        <translation>汇总一个词的分布。</translation>
    </message>
    <message>
        <source>The co-occurring words to split by, with commas between them.</source>
        <translation>用于拆分的共现词，以逗号分隔。</translation>
    </message>
    <message>
        <source>List the words that an estimate rests on, leaving the word&apos;s own measurements aside.</source>
        <translation>列出估计所依据的词，不计该词自身的测量值。</translation>
    </message>
    <message>
        <source>List a word&apos;s observations with their sentences.</source>
        <translation>列出一个词的观测值及其句子。</translation>
    </message>
    <message>
        <source>Say which word of each pair is the greater.</source>
        <translation>指出每对词中哪个更大。</translation>
    </message>
    <message>
        <source>The dimension to compare in.</source>
        <translation>比较所用的量纲。</translation>
    </message>
    <message>
        <source>List every word that is measured in a dimension.</source>
        <translation>列出在某量纲上有测量值的所有词。</translation>
    </message>
    <message>
        <source>List what else measures this much.</source>
        <translation>列出还有什么具有相近的量。</translation>
    </message>
    <message>
        <source>Order a word and its phrases.</source>
        <translation>对一个词及其短语排序。</translation>
    </message>
    <message>
        <source>Order adjectives by the nouns that they share.</source>
        <translation>按共同修饰的名词对形容词排序。</translation>
    </message>
    <message>
        <source>Name the peaks of a distribution by their words.</source>
        <translation>用特征词为分布的峰命名。</translation>
    </message>
    <message>
        <source>Count ALIAS as WORD, or without WORD as itself again; list the aliases.</source>
        <translation>将 ALIAS 计为 WORD；不给 WORD 则恢复原样；并列出别名。</translation>
    </message>
    <message>
        <source>Write all distributions as a DoQ table.</source>
        <translation>将所有分布写为 DoQ 表。</translation>
    </message>
    <message>
        <source>Leave out the histograms.</source>
        <translation>省略直方图。</translation>
    </message>
    <message>
        <source>Only --repair takes several files.</source>
        <translation>只有 --repair 可接受多个文件。</translation>
    </message>
    <message>
        <source>Set the text&apos;s medians against a table of true values.</source>
        <translation>将文本中的中位数与真实值表对照。</translation>
    </message>
    <message>
        <source>Print the coverage by size instead.</source>
        <translation>改为输出按大小划分的覆盖率。</translation>
    </message>
    <message>
        <source>Print the rows without a match instead.</source>
        <translation>改为输出未匹配的行。</translation>
    </message>
    <message>
        <source>Evaluate on comparisons, adjective scales, true values or labelled sentences; audit or repair a split.</source>
        <translation>用比较、形容词量级、真实值或已标注句子评估；检查或修复数据划分。</translation>
    </message>
    <message>
        <source>Print the errors instead of the figures.</source>
        <translation>输出错误而非指标。</translation>
    </message>
    <message>
        <source>Print every item instead of the figures.</source>
        <translation>输出每个条目而非指标。</translation>
    </message>
    <message>
        <source>Write --train and the files into this folder, split anew without leaks.</source>
        <translation>将 --train 和各文件重新划分（无泄漏）后写入此文件夹。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been analysed; “parse” goes on with it.</source>
        <translation>只有 %1% 的文本已分析；可用“parse”继续。</translation>
    </message>
    <message>
        <source>--scale takes two whole numbers, as in 1..5, and no categories.</source>
        <translation>--scale 需要两个整数（如 1..5），不能带类别。</translation>
    </message>
    <message>
        <source>--marks takes right or wrong, not “%1”.</source>
        <translation>--marks 应为 right 或 wrong，而不是“%1”。</translation>
    </message>
    <message>
        <source>No bookmark has the title or place “%1”.</source>
        <translation>没有标题或位置为“%1”的书签。</translation>
    </message>
    <message>
        <source>No item of the sample is marked so.</source>
        <translation>样本中没有这样标注的条目。</translation>
    </message>
    <message>
        <source>The report has no part “%1”; “report list” gives the numbers.</source>
        <translation>报告中没有“%1”这一部分；“report list”可给出编号。</translation>
    </message>
    <message>
        <source>The file must end in .html. For a PDF, run: semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</source>
        <translation>文件名须以 .html 结尾。若需 PDF，请运行：semascope WS --go &quot;review?tab=report&quot; --export FILE.pdf</translation>
    </message>
    <message>
        <source>What to call it.</source>
        <translation>它的名称。</translation>
    </message>
    <message>
        <source>Shows or sets the name that your labels are saved under.</source>
        <translation>显示或设置保存您的标注时所用的姓名。</translation>
    </message>
    <message>
        <source>Lists the schemes of categories and the scales.</source>
        <translation>列出类别体系和量表。</translation>
    </message>
    <message>
        <source>Defines a scheme of categories, or a scale.</source>
        <translation>定义类别体系或量表。</translation>
    </message>
    <message>
        <source>The ends of a scale, as in 1..5.</source>
        <translation>量表的两端，如 1..5。</translation>
    </message>
    <message>
        <source>An item may have several of the categories.</source>
        <translation>一个条目可属于多个类别。</translation>
    </message>
    <message>
        <source>The categories&apos; keys, between commas; by default 1, 2, 3.</source>
        <translation>各类别的按键，以逗号分隔；默认为 1, 2, 3。</translation>
    </message>
    <message>
        <source>The verdict that all the categories imply, or one for each between commas.</source>
        <translation>所有类别隐含的判定，或以逗号分隔为每个类别各给一个。</translation>
    </message>
    <message>
        <source>Removes a scheme. Its labels stay.</source>
        <translation>移除一个体系。其标注会保留。</translation>
    </message>
    <message>
        <source>Lists the bookmarks.</source>
        <translation>列出书签。</translation>
    </message>
    <message>
        <source>Keeps a place, such as quantities/lion/mass.</source>
        <translation>保存一个位置，如 quantities/lion/mass。</translation>
    </message>
    <message>
        <source>A note on it.</source>
        <translation>相关备注。</translation>
    </message>
    <message>
        <source>Open the workspace on its bookmarks.</source>
        <translation>打开工作区时显示其书签。</translation>
    </message>
    <message>
        <source>Removes a bookmark.</source>
        <translation>移除书签。</translation>
    </message>
    <message>
        <source>Lists what has been chosen for the report.</source>
        <translation>列出已选入报告的内容。</translation>
    </message>
    <message>
        <source>Adds a sample&apos;s results to the report, or with --marked those items as examples.</source>
        <translation>将样本结果加入报告；带 --marked 时将这些条目作为例句加入。</translation>
    </message>
    <message>
        <source>A paragraph about it.</source>
        <translation>相关的一段说明。</translation>
    </message>
    <message>
        <source>Takes a part out of the report.</source>
        <translation>从报告中移除一部分。</translation>
    </message>
    <message>
        <source>Writes the report as one HTML file.</source>
        <translation>将报告写为一个 HTML 文件。</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>“%1”的索引行</translation>
    </message>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>“%1”的测量值：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>There is a sample called “%1” already. Choose another name, or remove that first.</source>
        <translation>已有名为“%1”的样本。请另选名称，或先将其移除。</translation>
    </message>
    <message>
        <source>A label is right, wrong, none, note=TEXT or SCHEME=VALUE, not “%1”.</source>
        <translation>标注应为 right、wrong、none、note=TEXT 或 SCHEME=VALUE，而不是“%1”。</translation>
    </message>
    <message>
        <source>The sample has the items 1 to %1, not “%2”.</source>
        <translation>样本的条目为 1 到 %1，没有“%2”。</translation>
    </message>
    <message>
        <source>Count other people&apos;s labels, though the sample is blind.</source>
        <translation>即使是盲评样本，也计入他人的标注。</translation>
    </message>
    <message>
        <source>Draws a random or stratified sample of a query&apos;s hits for review.</source>
        <translation>从查询的命中中抽取随机或分层样本以供审查。</translation>
    </message>
    <message>
        <source>The query&apos;s lines, that word&apos;s measurements, or its uses as a trigger.</source>
        <translation>查询的索引行、该词的测量值，或其作为触发语的用例。</translation>
    </message>
    <message>
        <source>The dimension of the measurements.</source>
        <translation>测量值的量纲。</translation>
    </message>
    <message>
        <source>How many items.</source>
        <translation>条目数量。</translation>
    </message>
    <message>
        <source>The same seed draws the same items.</source>
        <translation>相同的种子会抽到相同的条目。</translation>
    </message>
    <message>
        <source>Stratify by corpus, title, match, a metadata field, or a key such as pos@1R.</source>
        <translation>按 corpus、title、match、元数据字段或 pos@1R 之类的键分层。</translation>
    </message>
    <message>
        <source>Take equally many from each stratum.</source>
        <translation>每层抽取相同数量。</translation>
    </message>
    <message>
        <source>Hide sources, strata and other people&apos;s labels.</source>
        <translation>隐藏来源、分层和他人的标注。</translation>
    </message>
    <message>
        <source>Lists the samples.</source>
        <translation>列出样本。</translation>
    </message>
    <message>
        <source>Lists a sample&apos;s items with their labels.</source>
        <translation>列出样本的条目及其标注。</translation>
    </message>
    <message>
        <source>Labels an item: right, wrong, none, note=TEXT or SCHEME=VALUE.</source>
        <translation>标注一个条目：right、wrong、none、note=TEXT 或 SCHEME=VALUE。</translation>
    </message>
    <message>
        <source>Gives a sample&apos;s precision with its interval, by stratum and category.</source>
        <translation>给出样本的精确率及其区间，按层和类别细分。</translation>
    </message>
    <message>
        <source>Print a LaTeX table.</source>
        <translation>输出 LaTeX 表格。</translation>
    </message>
    <message>
        <source>Prints a sample&apos;s items as numbered linguistic examples.</source>
        <translation>将样本条目输出为带编号的语言学例句。</translation>
    </message>
    <message>
        <source>plain, gb4e or linguex.</source>
        <translation>plain、gb4e 或 linguex。</translation>
    </message>
    <message>
        <source>Removes a sample. Its labels stay.</source>
        <translation>移除样本。其标注会保留。</translation>
    </message>
    <message>
        <source>Only %1% of the text has been parsed, so lemmas and tags are incomplete.</source>
        <translation>只有 %1% 的文本完成了句法分析，因此词元和词性不完整。</translation>
    </message>
    <message>
        <source>Gries&apos;s DP: %1</source>
        <translation>Gries 的 DP：%1</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>因缺少值而略去：%Ln 篇文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tell capitals from small letters in a plain query.</source>
        <translation>在普通查询中区分大小写。</translation>
    </message>
    <message>
        <source>Finds a word, a phrase, a wildcard or a CQL query.</source>
        <translation>查找词、短语、通配符或 CQL 查询。</translation>
    </message>
    <message>
        <source>Only count the hits.</source>
        <translation>只统计命中数。</translation>
    </message>
    <message>
        <source>Keys between commas: 1L, 2R, match, lemma@1R, a metadata field; or random.</source>
        <translation>以逗号分隔的键：1L、2R、match、lemma@1R、元数据字段；或 random。</translation>
    </message>
    <message>
        <source>Add ids, verdicts and metadata, as --json does.</source>
        <translation>像 --json 一样加上 ID、判定和元数据。</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by an attribute, a neighbour or a metadata field.</source>
        <translation>按属性、邻词或元数据字段统计查询的命中。</translation>
    </message>
    <message>
        <source>Such as lemma, pos@1R or year.</source>
        <translation>如 lemma、pos@1R 或 year。</translation>
    </message>
    <message>
        <source>Ranks the words near a query&apos;s hits.</source>
        <translation>对查询命中附近的词排序。</translation>
    </message>
    <message>
        <source>The attribute to count.</source>
        <translation>要统计的属性。</translation>
    </message>
    <message>
        <source>Tokens before a hit.</source>
        <translation>命中之前的词例数。</translation>
    </message>
    <message>
        <source>Tokens after a hit.</source>
        <translation>命中之后的词例数。</translation>
    </message>
    <message>
        <source>The fewest co-occurrences to list.</source>
        <translation>列出所需的最少共现次数。</translation>
    </message>
    <message>
        <source>Counts a query&apos;s hits by document.</source>
        <translation>按文档统计查询的命中。</translation>
    </message>
    <message>
        <source>Gives a query&apos;s rate by year or category, with intervals.</source>
        <translation>按年份或类别给出查询的频率及区间。</translation>
    </message>
    <message>
        <source>The metadata field.</source>
        <translation>元数据字段。</translation>
    </message>
    <message>
        <source>A parser file, or with --workspace a parser&apos;s name, instead of the English one.</source>
        <translation>句法分析器文件，或（带 --workspace 时）分析器名称，用以代替英语分析器。</translation>
    </message>
    <message>
        <source>The workspace that holds the parser.</source>
        <translation>存放分析器的工作区。</translation>
    </message>
    <message>
        <source>This is not a whole parser made by this version of Semascope.</source>
        <translation>这不是此版本 Semascope 生成的完整分析器。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree skipped.</source>
        <translation>
            <numerusform>已跳过 %Ln 个没有完整句法树的句子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parsing %1</source>
        <translation>正在对 %1 作句法分析</translation>
    </message>
    <message>
        <source>Prints CoNLL-U for text with a paragraph to a line, or for the tokens of a CoNLL-U file.</source>
        <translation>为每行一段的文本或 CoNLL-U 文件的词例输出 CoNLL-U。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, if not Unicode.</source>
        <translation>文件的编码（若不是 Unicode）。</translation>
    </message>
    <message>
        <source>Trains a tagger and parser on CoNLL-U files. For WS, a name ending in .parser saves it as a file.</source>
        <translation>用 CoNLL-U 文件训练词性标注器和句法分析器。WS 以 .parser 结尾时保存为文件。</translation>
    </message>
    <message>
        <source>The parser&apos;s name, instead of the first treebank&apos;s.</source>
        <translation>分析器的名称，代替第一个树库的名称。</translation>
    </message>
    <message>
        <source>A corpus in the same language to learn words from. May be repeated.</source>
        <translation>用于学习词汇的同语言语料库。可重复指定。</translation>
    </message>
    <message>
        <source>Passes over the treebank.</source>
        <translation>遍历树库的次数。</translation>
    </message>
    <message>
        <source>The seed of the random numbers.</source>
        <translation>随机数种子。</translation>
    </message>
    <message>
        <source>The licence and credit to record.</source>
        <translation>要记录的许可和署名。</translation>
    </message>
    <message>
        <source>Scores the tagger and each parser level on CoNLL-U files, from gold tokens and from raw text.</source>
        <translation>在 CoNLL-U 文件上评估标注器和各级分析器，分别从标准词例和原始文本出发。</translation>
    </message>
    <message>
        <source>A trained taxonomy, a table, or %1 for the corpora&apos;s matches. By default the newest trained taxonomy, or else the first table.</source>
        <translation>已训练的分类体系、表格，或表示语料库中匹配项的 %1。默认为最新训练的分类体系，否则为第一个表格。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>没有模型“%1”。现有模型：%2。</translation>
    </message>
    <message>
        <source>“%1” has no model “%2”. Run `taxonomy train` first; WeedsPrec, invCL and SLQS need a parsed corpus too.</source>
        <translation>“%1”没有模型“%2”。请先运行 `taxonomy train`；WeedsPrec、invCL 和 SLQS 还需要已分析的语料库。</translation>
    </message>
    <message>
        <source>“%1” is not trained, so the scores are its counts.</source>
        <translation>“%1”未经训练，因此得分即其频数。</translation>
    </message>
    <message>
        <source>The taxonomy&apos;s name. An earlier one of that name is replaced.</source>
        <translation>分类体系的名称。先前的同名体系会被替换。</translation>
    </message>
    <message>
        <source>A table to learn from, or %1 for the corpora&apos;s matches; may be repeated. By default everything but WordNet and gold taxonomies.</source>
        <translation>用于学习的表格，或表示语料库中匹配项的 %1；可重复指定。默认为 WordNet 和标准分类体系以外的全部。</translation>
    </message>
    <message>
        <source>Learn only the terms under this one.</source>
        <translation>只学习此词之下的词项。</translation>
    </message>
    <message>
        <source>Train only this model; may be repeated. One of: %1.</source>
        <translation>只训练此模型；可重复指定。可选：%1。</translation>
    </message>
    <message>
        <source>For the cones: logistic, or the paper&apos;s margin.</source>
        <translation>用于蕴涵锥：logistic，或论文中的 margin。</translation>
    </message>
    <message>
        <source>Of the embeddings.</source>
        <translation>嵌入的维数。</translation>
    </message>
    <message>
        <source>Draws for each edge.</source>
        <translation>每条边的抽样次数。</translation>
    </message>
    <message>
        <source>False parents for each draw.</source>
        <translation>每次抽样的假父节点数。</translation>
    </message>
    <message>
        <source>A multiple of the usual learning rate.</source>
        <translation>常用学习率的倍数。</translation>
    </message>
    <message>
        <source>Of the cones&apos; loss, in radians.</source>
        <translation>蕴涵锥损失的间隔（弧度）。</translation>
    </message>
    <message>
        <source>Of the SVDs.</source>
        <translation>SVD 的秩。</translation>
    </message>
    <message>
        <source>How many different patterns must have found a pair in the text.</source>
        <translation>一个词对须在文本中被多少种不同模式找到。</translation>
    </message>
    <message>
        <source>How many of a noun&apos;s contexts SLQS looks at.</source>
        <translation>SLQS 考察名词的多少个上下文。</translation>
    </message>
    <message>
        <source>The same seed gives the same models.</source>
        <translation>相同的种子得到相同的模型。</translation>
    </message>
    <message>
        <source>Name a benchmark or a folder of them, or give --reconstruct.</source>
        <translation>请指定基准数据或其文件夹，或给出 --reconstruct。</translation>
    </message>
    <message>
        <source>Only the cones and the Poincaré model have points.</source>
        <translation>只有蕴涵锥和庞加莱模型有坐标点。</translation>
    </message>
    <message>
        <source>Only the terms under this one.</source>
        <translation>仅限此词之下的词项。</translation>
    </message>
    <message>
        <source>Only the terms in this file, one to a line.</source>
        <translation>仅限此文件中的词项，每行一个。</translation>
    </message>
    <message>
        <source>Find the is-a pairs that a text states.</source>
        <translation>查找文本陈述的上下位词对。</translation>
    </message>
    <message>
        <source>Use these patterns instead of the built-in ones.</source>
        <translation>使用这些模式代替内置模式。</translation>
    </message>
    <message>
        <source>Print the workspace&apos;s Hearst patterns, or change them.</source>
        <translation>输出或更改工作区的 Hearst 模式。</translation>
    </message>
    <message>
        <source>Use the patterns of this file, and read the corpora anew.</source>
        <translation>使用此文件中的模式，并重新读取语料库。</translation>
    </message>
    <message>
        <source>Go back to the built-in patterns, and read the corpora anew.</source>
        <translation>恢复内置模式，并重新读取语料库。</translation>
    </message>
    <message>
        <source>Train the hypernymy models.</source>
        <translation>训练上下位关系模型。</translation>
    </message>
    <message>
        <source>Score pairs of a hyponym and a hypernym.</source>
        <translation>为下位词与上位词的词对打分。</translation>
    </message>
    <message>
        <source>Measure a model on benchmarks and gold taxonomies.</source>
        <translation>在基准数据和标准分类体系上评估模型。</translation>
    </message>
    <message>
        <source>The fold to report: test or val.</source>
        <translation>要报告的数据部分：test 或 val。</translation>
    </message>
    <message>
        <source>Rank hypernyms under this term of the gold taxonomy; may be repeated.</source>
        <translation>对标准分类体系中此词之下的上位词排序；可重复指定。</translation>
    </message>
    <message>
        <source>The gold taxonomy, if not the first.</source>
        <translation>标准分类体系（若不用第一个）。</translation>
    </message>
    <message>
        <source>Print each term&apos;s point in the Poincaré ball.</source>
        <translation>输出每个词项在庞加莱球中的坐标。</translation>
    </message>
    <message>
        <source>The lists are: %1.</source>
        <translation>列表有：%1。</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2; --limit gives more.</source>
        <translation>这是 %L2 项中的前 %L1 项；--limit 可给出更多。</translation>
    </message>
    <message>
        <source>There is no edge between “%1” and “%2”.</source>
        <translation>“%1”与“%2”之间没有边。</translation>
    </message>
    <message>
        <source>Which edges: tree, kept, or all with the rejected ones.</source>
        <translation>哪些边：tree、kept，或包括被拒绝的 all。</translation>
    </message>
    <message>
        <source>List the induced taxonomy&apos;s edges, or those of one term.</source>
        <translation>列出归纳出的分类体系的边，或某个词项的边。</translation>
    </message>
    <message>
        <source>Give an edge&apos;s scores, and its sentences or its chain.</source>
        <translation>给出一条边的得分及其句子或推理链。</translation>
    </message>
    <message>
        <source>List the edges that are likeliest wrong or missing, the cycles, or the disagreements with gold.</source>
        <translation>列出最可能错误或缺失的边、环路，或与标准不一致之处。</translation>
    </message>
    <message>
        <source>The most rows to print.</source>
        <translation>最多输出的行数。</translation>
    </message>
    <message>
        <source>Save the taxonomy as an edge list (.tsv, .csv) or as SKOS (.ttl, .rdf).</source>
        <translation>将分类体系保存为边列表（.tsv、.csv）或 SKOS（.ttl、.rdf）。</translation>
    </message>
    <message>
        <source>Accept edges, adding those that are missing.</source>
        <translation>接受边，并添加缺失的。</translation>
    </message>
    <message>
        <source>Reject edges.</source>
        <translation>拒绝边。</translation>
    </message>
    <message>
        <source>Take back the accepting or rejecting of edges.</source>
        <translation>撤回对边的接受或拒绝。</translation>
    </message>
    <message>
        <source>Put a term under another parent.</source>
        <translation>将词项移到另一个父节点下。</translation>
    </message>
    <message>
        <source>Give a term another name.</source>
        <translation>为词项改名。</translation>
    </message>
    <message>
        <source>Make two terms one.</source>
        <translation>将两个词项合而为一。</translation>
    </message>
    <message>
        <source>Take a term&apos;s edges with these neighbours to a new term.</source>
        <translation>将词项与这些邻居之间的边移到一个新词项。</translation>
    </message>
    <message>
        <source>The corpus or sub-corpus that stands for the general language, if not all.</source>
        <translation>代表一般语言的语料库或子语料库（若不用全部）。</translation>
    </message>
    <message>
        <source>Take only the text around the hits of this query.</source>
        <translation>只取此查询命中周围的文本。</translation>
    </message>
    <message>
        <source>The sentences on each side of a hit&apos;s own, or “document”.</source>
        <translation>命中句两侧的句子数，或“document”。</translation>
    </message>
    <message>
        <source>Name a corpus or sub-corpus, or give --hits.</source>
        <translation>请指定语料库或子语料库，或给出 --hits。</translation>
    </message>
    <message>
        <source>Nothing was found, so there is no collection.</source>
        <translation>未找到任何内容，因此没有文档集。</translation>
    </message>
    <message numerus="yes">
        <source>The core has %Ln document(s). Its words: %1</source>
        <translation>
            <numerusform>核心有 %Ln 篇文档。其特征词：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are the first %L1 of %Ln keyword(s). --limit 0 lists all.</source>
        <translation>
            <numerusform>这是 %Ln 个关键词中的前 %L1 个。--limit 0 可列出全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranks a collection&apos;s documents from the core of its topic to the outliers.</source>
        <translation>将文档集中的文档从主题核心到离群者排序。</translation>
    </message>
    <message>
        <source>Sum over a document&apos;s words instead of taking their mean.</source>
        <translation>对文档的词求和而非取平均。</translation>
    </message>
    <message>
        <source>Start from the documents that have one of these words.</source>
        <translation>从含有这些词之一的文档开始。</translation>
    </message>
    <message>
        <source>1 for the strongest topic, 2 for the strongest of what that leaves, and so on.</source>
        <translation>1 为最强的主题，2 为剩余部分中最强的，依此类推。</translation>
    </message>
    <message>
        <source>Its size, such as 40 or 30%, if not the method&apos;s own.</source>
        <translation>其大小，如 40 或 30%（若不由方法决定）。</translation>
    </message>
    <message>
        <source>Save the core as a sub-corpus.</source>
        <translation>将核心保存为子语料库。</translation>
    </message>
    <message>
        <source>Save the other documents as a sub-corpus.</source>
        <translation>将其余文档保存为子语料库。</translation>
    </message>
    <message>
        <source>Lists the words that a collection uses more than a reference does.</source>
        <translation>列出文档集比参照语料用得更多的词。</translation>
    </message>
    <message>
        <source>The fewest documents that a keyword is in; usually 3.</source>
        <translation>关键词至少出现的文档数；通常为 3。</translation>
    </message>
    <message>
        <source>Hides documents of CORE among others, and gives each method&apos;s precision in finding them.</source>
        <translation>将 CORE 的文档混入其他文档，并给出每种方法找回它们的精确率。</translation>
    </message>
    <message>
        <source>Where the other documents come from, if not from all corpora.</source>
        <translation>其他文档的来源（若不取自全部语料库）。</translation>
    </message>
    <message>
        <source>The core&apos;s share of the documents.</source>
        <translation>核心在文档中所占的比例。</translation>
    </message>
    <message>
        <source>The most documents in a trial.</source>
        <translation>每次试验的最多文档数。</translation>
    </message>
    <message>
        <source>How many mixtures to draw.</source>
        <translation>抽取多少个混合集。</translation>
    </message>
    <message>
        <source>Give two or three word classes or functions, as in “adjective + noun”. Their names are: %1.</source>
        <translation>请给出两到三个词类或语法功能，如“adjective + noun”。可用名称：%1。</translation>
    </message>
    <message>
        <source>Also learn from this parallel corpus in the same languages. May be repeated.</source>
        <translation>同时从这个相同语言对的平行语料库学习。可重复指定。</translation>
    </message>
    <message>
        <source>Finds a phrase in a parallel corpus, with what it is linked to.</source>
        <translation>在平行语料库中查找短语及其对齐的内容。</translation>
    </message>
    <message>
        <source>source or target. By default the target if the source has no hit.</source>
        <translation>source 或 target。源语言无命中时默认取目标语言。</translation>
    </message>
    <message>
        <source>Only the hits with this equivalent.</source>
        <translation>仅限具有此对应词的命中。</translation>
    </message>
    <message>
        <source>Count the equivalents.</source>
        <translation>统计对应词。</translation>
    </message>
    <message>
        <source>Lists the sentence pairs with their word links.</source>
        <translation>列出句对及其词对齐。</translation>
    </message>
    <message>
        <source>Aligns the words anew, into a copy of the corpus.</source>
        <translation>重新进行词对齐，存入语料库的副本。</translation>
    </message>
    <message>
        <source>The copy&apos;s name.</source>
        <translation>副本的名称。</translation>
    </message>
    <message>
        <source>Scores the aligner on the links that a corpus brought.</source>
        <translation>用语料库自带的对齐评估对齐器。</translation>
    </message>
    <message>
        <source>Lists the aligned word pairs, which can train a mapping.</source>
        <translation>列出对齐的词对，可用于训练映射。</translation>
    </message>
    <message>
        <source>The fewest links of a pair (%1).</source>
        <translation>词对的最少对齐次数（%1）。</translation>
    </message>
    <message>
        <source>The least share of either word&apos;s links (%1).</source>
        <translation>在任一词的对齐中所占的最小比例（%1）。</translation>
    </message>
    <message>
        <source>Add them to the workspace as pairs of this name.</source>
        <translation>以此名称作为词对添加到工作区。</translation>
    </message>
    <message>
        <source>Save them as CSV.</source>
        <translation>保存为 CSV。</translation>
    </message>
    <message>
        <source>Join up to this many minimal rules (%1); 1 for minimal rules alone.</source>
        <translation>最多组合这么多条最小规则（%1）；1 表示只用最小规则。</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one.</source>
        <translation>用此已训练的分析器代替英语分析器。</translation>
    </message>
    <message>
        <source>Print only the commonest rules.</source>
        <translation>只输出最常见的规则。</translation>
    </message>
    <message>
        <source>Extracts, stores and lists the translation rules of a parallel corpus.</source>
        <translation>抽取、保存并列出平行语料库的翻译规则。</translation>
    </message>
    <message>
        <source>Keep parses up to this much worse than the best, in negative log probability (%1); 0 for the best alone.</source>
        <translation>保留比最佳分析差至多此值（负对数概率）的分析（%1）；0 表示只留最佳。</translation>
    </message>
    <message>
        <source>Parse the source even if it brought its trees.</source>
        <translation>即使源语言自带句法树也重新分析。</translation>
    </message>
    <message>
        <source>Keep only rules with this count (%1).</source>
        <translation>只保留达到此频数的规则（%1）。</translation>
    </message>
    <message>
        <source>Use only the first sentence pairs.</source>
        <translation>只使用前面的句对。</translation>
    </message>
    <message>
        <source>Lists the stored rules that have a word, or a sequence such as “adjective + noun”.</source>
        <translation>列出含某个词或“adjective + noun”之类序列的已存规则。</translation>
    </message>
    <message>
        <source>minimal or composed.</source>
        <translation>minimal 或 composed。</translation>
    </message>
    <message>
        <source>Only the rules behind this row of `rules order`.</source>
        <translation>仅限 `rules order` 中此行背后的规则。</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss.</source>
        <translation>仅限只用最佳分析会遗漏的规则。</translation>
    </message>
    <message>
        <source>Counts the orders in which a sequence such as “adjective + noun” is translated.</source>
        <translation>统计“adjective + noun”之类序列在译文中的各种语序。</translation>
    </message>
    <message>
        <source>Lists the sentence pairs behind a rule.</source>
        <translation>列出规则背后的句对。</translation>
    </message>
    <message>
        <source>Measures how many rules of a treebank&apos;s own trees come from forests and from lists of best parses.</source>
        <translation>测量树库自身句法树的规则有多少能从句法森林和最佳分析列表中得到。</translation>
    </message>
    <message>
        <source>Try this threshold instead of 2, 5 and 8.</source>
        <translation>尝试此阈值而非 2、5 和 8。</translation>
    </message>
    <message>
        <source>The length of the list (30).</source>
        <translation>列表的长度（30）。</translation>
    </message>
    <message>
        <source>The dataset; by default the newest.</source>
        <translation>数据集；默认为最新的。</translation>
    </message>
    <message>
        <source>Only this trigger and its negatives.</source>
        <translation>仅限此触发语及其负例。</translation>
    </message>
    <message>
        <source>Which examples: dev or test.</source>
        <translation>哪些样例：dev 或 test。</translation>
    </message>
    <message numerus="yes">
        <source>The dataset “%1” has %Ln example(s).</source>
        <translation>
            <numerusform>数据集“%1”有 %Ln 个样例。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are drawn from %Ln use(s) of a trigger.</source>
        <translation>
            <numerusform>它们抽自触发语的 %Ln 个用例。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn use(s) found no negative.</source>
        <translation>
            <numerusform>有 %Ln 个抽到的用例未找到负例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Epoch %1: loss %2 in training and %3 in development, accuracy %4%</source>
        <translation>第 %1 轮：训练损失 %2，开发损失 %3，准确率 %4%</translation>
    </message>
    <message>
        <source>Accuracy on the development split, in per cent:</source>
        <translation>开发集上的准确率（百分比）：</translation>
    </message>
    <message>
        <source>Predicting with “%1”. For the model that comes with the program, add --model %2.</source>
        <translation>正在用“%1”预测。若要使用程序自带的模型，请加上 --model %2。</translation>
    </message>
    <message>
        <source>Another number gives another random draw.</source>
        <translation>换一个数会得到不同的随机抽样。</translation>
    </message>
    <message>
        <source>Makes a dataset of passages with and without a trigger.</source>
        <translation>生成由带与不带触发语的段落组成的数据集。</translation>
    </message>
    <message>
        <source>The dataset&apos;s name.</source>
        <translation>数据集的名称。</translation>
    </message>
    <message>
        <source>Only from this corpus or sub-corpus; may be repeated.</source>
        <translation>仅取自此语料库或子语料库；可重复指定。</translation>
    </message>
    <message>
        <source>Only this trigger; may be repeated.</source>
        <translation>仅限此触发语；可重复指定。</translation>
    </message>
    <message>
        <source>The most examples, or 0 for all that there are.</source>
        <translation>最多样例数，0 表示全部。</translation>
    </message>
    <message>
        <source>Give every trigger as many examples as the rarest has.</source>
        <translation>让每个触发语的样例数与最少的那个相同。</translation>
    </message>
    <message>
        <source>Add up to so many positives to the training split.</source>
        <translation>向训练集最多添加这么多正例。</translation>
    </message>
    <message>
        <source>So many negatives for each positive of the training split.</source>
        <translation>训练集中每个正例的负例数。</translation>
    </message>
    <message>
        <source>Prints or saves the examples of a dataset.</source>
        <translation>输出或保存数据集的样例。</translation>
    </message>
    <message>
        <source>Which examples: train, dev, test or all.</source>
        <translation>哪些样例：train、dev、test 或 all。</translation>
    </message>
    <message>
        <source>Measures what case and punctuation beside the deleted trigger give away.</source>
        <translation>测量被删触发语旁的大小写和标点泄露了多少信息。</translation>
    </message>
    <message>
        <source>Trains a model of where triggers stand. After Ctrl+C it can be resumed.</source>
        <translation>训练预测触发语位置的模型。按 Ctrl+C 后可继续。</translation>
    </message>
    <message>
        <source>The model&apos;s name. One of that name is replaced.</source>
        <translation>模型的名称。同名模型会被替换。</translation>
    </message>
    <message>
        <source>Use the words alone, without tags or trees.</source>
        <translation>只使用词，不用词性或句法树。</translation>
    </message>
    <message>
        <source>The LSTM&apos;s units in each direction, or the filters of each width.</source>
        <translation>LSTM 每个方向的单元数，或每种宽度的卷积核数。</translation>
    </message>
    <message>
        <source>Take fixed word vectors from this space.</source>
        <translation>使用此空间中固定的词向量。</translation>
    </message>
    <message>
        <source>The most passes through the training split.</source>
        <translation>遍历训练集的最多次数。</translation>
    </message>
    <message>
        <source>Stop after so many points of the curve without a better one.</source>
        <translation>曲线连续这么多个点没有改进即停止。</translation>
    </message>
    <message>
        <source>Go on with a cancelled training: the one that --name names, or the latest.</source>
        <translation>继续已取消的训练：--name 指定的或最近的那次。</translation>
    </message>
    <message>
        <source>Says for each word of a text how likely a trigger is to modify it.</source>
        <translation>给出文本中每个词被触发语修饰的可能性。</translation>
    </message>
    <message>
        <source>By default the newest of the default kind, or else the built-in one.</source>
        <translation>默认为默认类型中最新的，否则为内置模型。</translation>
    </message>
    <message>
        <source>Only words with at least this probability.</source>
        <translation>仅限概率不低于此值的词。</translation>
    </message>
    <message>
        <source>Only the likeliest word of each line.</source>
        <translation>仅限每行最可能的词。</translation>
    </message>
    <message>
        <source>Take each line as a text of its own.</source>
        <translation>将每行视为独立的文本。</translation>
    </message>
    <message>
        <source>Gives the accuracy of models and imported predictions, by trigger.</source>
        <translation>按触发语给出模型和导入预测的准确率。</translation>
    </message>
    <message>
        <source>Saves a trained model in the format of the built-in one.</source>
        <translation>以内置模型的格式保存已训练的模型。</translation>
    </message>
    <message>
        <source>A trained model or imported predictions; otherwise the built-in model.</source>
        <translation>已训练的模型或导入的预测；否则为内置模型。</translation>
    </message>
    <message>
        <source>A dataset, or “sample”; otherwise the model&apos;s own or the newest.</source>
        <translation>数据集或“sample”；否则为模型自己的或最新的数据集。</translation>
    </message>
    <message>
        <source>Only examples with this governor.</source>
        <translation>仅限具有此支配词的样例。</translation>
    </message>
    <message>
        <source>Only those that the model is at least so sure of.</source>
        <translation>仅限模型置信度不低于此值的。</translation>
    </message>
    <message>
        <source>Only those with this cue phrase.</source>
        <translation>仅限含此线索短语的。</translation>
    </message>
    <message>
        <source>Look for cues before the governor&apos;s sentence too.</source>
        <translation>也在支配词所在句之前查找线索。</translation>
    </message>
    <message>
        <source>There are no examples: one needs a trigger, and the same governor in a sentence without one.</source>
        <translation>没有样例：样例需要一个触发语，以及同一支配词在无触发语句子中的用例。</translation>
    </message>
    <message>
        <source>These examples have no “%1”. They have: %2.</source>
        <translation>这些样例中没有“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>--confidence is a percentage from 50 to 100.</source>
        <translation>--confidence 是 50 到 100 的百分数。</translation>
    </message>
    <message>
        <source>There is no question %1 among these examples.</source>
        <translation>这些样例中没有第 %1 题。</translation>
    </message>
    <message>
        <source>The text does not have the word “%1”.</source>
        <translation>文本中没有“%1”这个词。</translation>
    </message>
    <message>
        <source>Shows a trigger model&apos;s confusion matrix, or one cell&apos;s examples.</source>
        <translation>显示触发语模型的混淆矩阵，或某个单元格的样例。</translation>
    </message>
    <message>
        <source>List the examples of tp, fn, fp or tn.</source>
        <translation>列出 tp、fn、fp 或 tn 的样例。</translation>
    </message>
    <message>
        <source>Score against what did occur, or what you marked as could.</source>
        <translation>按实际出现（did）或您标为可能出现（could）来评分。</translation>
    </message>
    <message>
        <source>Ranks cue phrases, with the model&apos;s accuracy with and without each.</source>
        <translation>对线索短语排序，并给出有无该短语时模型的准确率。</translation>
    </message>
    <message>
        <source>Store these, between commas, as the cues always shown.</source>
        <translation>将这些（以逗号分隔）保存为始终显示的线索。</translation>
    </message>
    <message>
        <source>Lists where the model would put a trigger that the writer did not.</source>
        <translation>列出作者未用、但模型会加上触发语的位置。</translation>
    </message>
    <message>
        <source>Compares two trigger models with McNemar&apos;s test.</source>
        <translation>用 McNemar 检验比较两个触发语模型。</translation>
    </message>
    <message>
        <source>The second model.</source>
        <translation>第二个模型。</translation>
    </message>
    <message>
        <source>List the examples that both, first, second or neither gets right.</source>
        <translation>列出 both、first、second 或 neither 答对的样例。</translation>
    </message>
    <message>
        <source>Asks blind questions, takes your answers, and scores you against a model.</source>
        <translation>出盲测题，接收您的回答，并将您的成绩与模型比较。</translation>
    </message>
    <message>
        <source>Print the next so many questions.</source>
        <translation>输出接下来这么多道题。</translation>
    </message>
    <message>
        <source>Answer this question, with --did and --could.</source>
        <translation>用 --did 和 --could 回答此题。</translation>
    </message>
    <message>
        <source>Whether you think that the writer put a trigger.</source>
        <translation>您是否认为作者用了触发语。</translation>
    </message>
    <message>
        <source>Whether one could stand there.</source>
        <translation>那里是否可以用触发语。</translation>
    </message>
    <message>
        <source>Predicts a trigger for the last WORD of a text, and weighs each word&apos;s part in it.</source>
        <translation>为文本中最后一个 WORD 预测触发语，并衡量每个词的作用。</translation>
    </message>
    <message>
        <source>occlusion or attention.</source>
        <translation>occlusion 或 attention。</translation>
    </message>
    <message>
        <source>“%1” occurs in no pair.</source>
        <translation>“%1”未出现在任何词对中。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n of each relation are shown; “--limit 0” shows all.</source>
        <translation>
            <numerusform>每种关系只显示前 %n 项；“--limit 0”可显示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no relation “%1”. “word sketch” names them.</source>
        <translation>没有关系“%1”。“word sketch”可列出关系名称。</translation>
    </message>
    <message>
        <source>noun, verb, adjective or adverb; by default the word&apos;s commonest.</source>
        <translation>noun、verb、adjective 或 adverb；默认为该词最常见的词类。</translation>
    </message>
    <message>
        <source>A preference model whose counts to read in place of the texts&apos;.</source>
        <translation>选择偏好模型，用其频数代替文本的频数。</translation>
    </message>
    <message>
        <source>Show a word&apos;s frequency, quantities, place in the taxonomy, neighbours and triggers.</source>
        <translation>显示一个词的频率、数量、在分类体系中的位置、近邻和触发语。</translation>
    </message>
    <message>
        <source>List the typical subjects, objects and modifiers of one word or two.</source>
        <translation>列出一个或两个词的典型主语、宾语和修饰语。</translation>
    </message>
    <message>
        <source>What to order by: %1.</source>
        <translation>排序依据：%1。</translation>
    </message>
    <message>
        <source>Occurrences that a pair needs (default 1).</source>
        <translation>词对所需的出现次数（默认 1）。</translation>
    </message>
    <message>
        <source>Partners to show of each relation, or 0 for all (default 10).</source>
        <translation>每种关系显示的搭配词数，0 表示全部（默认 10）。</translation>
    </message>
    <message>
        <source>List the unseen pairs that the preference model accepts, and the attested ones that it finds odd.</source>
        <translation>列出偏好模型接受的未见词对，以及它认为反常的已见词对。</translation>
    </message>
    <message>
        <source>Pairs of each sort to show of each relation (default 5).</source>
        <translation>每种关系中各类词对的显示数（默认 5）。</translation>
    </message>
    <message>
        <source>List the sentences behind one line of a sketch.</source>
        <translation>列出词语素描中某一行背后的句子。</translation>
    </message>
    <message>
        <source>Parse with this trained parser instead of the English one</source>
        <translation>用此已训练的分析器代替英语分析器</translation>
    </message>
    <message>
        <source>How many threads tag, parse and extract, instead of one for each core.</source>
        <translation>用于标注词性、句法分析和抽取的线程数，默认每个核心一个。</translation>
    </message>
    <message>
        <source>The resource&apos;s name, instead of the file&apos;s.</source>
        <translation>资源的名称，代替文件名。</translation>
    </message>
    <message>
        <source>What the file holds, if it is not to be detected: %1.</source>
        <translation>文件的内容类型（若不自动识别）：%1。</translation>
    </message>
    <message>
        <source>Where the data comes from, instead of the file&apos;s name.</source>
        <translation>数据的出处，代替文件名。</translation>
    </message>
    <message>
        <source>--name goes with one file or folder.</source>
        <translation>--name 只能用于一个文件或文件夹。</translation>
    </message>
    <message>
        <source>The workspace already has a corpus called “%1”, whose parsing is not finished. Go on with “parse”, or choose another name.</source>
        <translation>工作区中已有名为“%1”的语料库，其句法分析尚未完成。请用“parse”继续，或另选名称。</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>正在保存副本</translation>
    </message>
    <message>
        <source>Give either --without-text or --evidence-only. For the whole workspace, use `copy`.</source>
        <translation>请指定 --without-text 或 --evidence-only 之一。要复制整个工作区，请用 `copy`。</translation>
    </message>
    <message>
        <source>Adds each file or folder as a resource, making the workspace if need be.</source>
        <translation>将每个文件或文件夹添加为资源，必要时创建工作区。</translation>
    </message>
    <message>
        <source>Goes on with tagging, parsing and extracting where it stopped.</source>
        <translation>从中断处继续标注、分析和抽取。</translation>
    </message>
    <message>
        <source>Extract anew, after a change of rules.</source>
        <translation>规则更改后重新抽取。</translation>
    </message>
    <message>
        <source>Lists the resources.</source>
        <translation>列出资源。</translation>
    </message>
    <message>
        <source>Looks for damage, and lists the resources.</source>
        <translation>检查损坏情况并列出资源。</translation>
    </message>
    <message>
        <source>Removes a resource. Labels stay.</source>
        <translation>移除资源。标注会保留。</translation>
    </message>
    <message>
        <source>Saves a compact copy, even while the workspace is in use.</source>
        <translation>保存紧凑的副本，工作区使用中也可以。</translation>
    </message>
    <message>
        <source>Makes a new workspace of all that these hold. Corpora of one name become one.</source>
        <translation>用这些工作区的全部内容建立新工作区。同名语料库合为一个。</translation>
    </message>
    <message>
        <source>Saves the results as a workspace that can be shared where the text cannot.</source>
        <translation>将结果保存为工作区，在文本不能分发时也可分享。</translation>
    </message>
    <message>
        <source>Keep only the values and terms that were found.</source>
        <translation>只保留找到的数值和词项。</translation>
    </message>
    <message>
        <source>Keep the sentences that they were found in, too.</source>
        <translation>同时保留它们所在的句子。</translation>
    </message>
    <message>
        <source>Lists the labels.</source>
        <translation>列出标注。</translation>
    </message>
    <message>
        <source>Explore what text takes for granted.</source>
        <translation>探索文本中不言而喻的知识。</translation>
    </message>
    <message>
        <source>The workspace to open, instead of the last one or the starter.</source>
        <translation>要打开的工作区，代替上次的或入门工作区。</translation>
    </message>
    <message>
        <source>Open at this place, such as quantities/lion/mass.</source>
        <translation>在此位置打开，如 quantities/lion/mass。</translation>
    </message>
    <message>
        <source>Save the view&apos;s figure (png, svg, pdf), table (csv) or report (html), and exit.</source>
        <translation>保存视图的图（png、svg、pdf）、表（csv）或报告（html）后退出。</translation>
    </message>
    <message>
        <source>Save a picture of the window (png), and exit.</source>
        <translation>保存窗口的图片（png）后退出。</translation>
    </message>
    <message>
        <source>Look light or dark this time.</source>
        <translation>本次使用浅色或深色外观。</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>窗口大小，如 1280x720。</translation>
    </message>
    <message>
        <source>Only one workspace can be opened.</source>
        <translation>只能打开一个工作区。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme 应为 light 或 dark。</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x720.</source>
        <translation>--size 需要宽和高，如 1280x720。</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot or --export to save a view as a file.</source>
        <translation>没有显示器。请用 --screenshot 或 --export 将视图保存为文件。</translation>
    </message>
    <message>
        <source>The picture could not be saved. Check the folder, and that the name ends in .png.</source>
        <translation>无法保存图片。请检查文件夹，并确认名称以 .png 结尾。</translation>
    </message>
    <message>
        <source>There is no table at this place.</source>
        <translation>此位置没有表格。</translation>
    </message>
    <message>
        <source>There is no figure at this place. Its table can be exported as .csv.</source>
        <translation>此位置没有图。其表格可导出为 .csv。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>No font on this computer has some of these letters. For Chinese and Japanese on Linux, install fonts-noto-cjk.</source>
        <translation>此计算机上没有能显示其中某些字符的字体。在 Linux 上显示中文和日文，请安装 fonts-noto-cjk。</translation>
    </message>
    <message numerus="yes">
        <source>%n s left</source>
        <translation>
            <numerusform>剩余 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min left</source>
        <translation>
            <numerusform>剩余 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Semascope workspace (*.%1)</source>
        <translation>Semascope 工作区 (*.%1)</translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>分类体系</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Presupposition</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>语词索引</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>There is no view called “%1”. A place starts with one of: %2.</source>
        <translation>没有名为“%1”的视图。位置须以下列之一开头：%2。</translation>
    </message>
    <message>
        <source>One line or record may hold 256 MiB at most.</source>
        <translation>一行或一条记录最大为 256 MiB。</translation>
    </message>
    <message>
        <source>A CoNLL-U row has 10 columns between tabs; this has %1.</source>
        <translation>CoNLL-U 的一行应有 10 个以制表符分隔的列；此行有 %1 列。</translation>
    </message>
    <message>
        <source>Word %1 should come here, with its form.</source>
        <translation>此处应为第 %1 个词及其词形。</translation>
    </message>
    <message>
        <source>“%1” cannot be this word&apos;s head.</source>
        <translation>“%1”不能作此词的中心词。</translation>
    </message>
    <message>
        <source>The range names words that are not there.</source>
        <translation>该范围指向不存在的词。</translation>
    </message>
    <message>
        <source>The sentence that ends here has a head beyond its last word.</source>
        <translation>在此结束的句子有一个中心词超出了最后一个词。</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>其中没有文本。</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1. These are the first %n document(s).</source>
        <translation>
            <numerusform>已按 %1 读取。这是前 %n 篇文档。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1: %n document(s).</source>
        <translation>
            <numerusform>已按 %1 读取：%n 篇文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>The document “%1” has no text.</source>
        <translation>文档“%1”没有文本。</translation>
    </message>
    <message>
        <source>There is no format called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的格式。现有：%2。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It holds zero bytes, so it is binary data, not a text. If it is UTF-16 text, name that encoding.</source>
        <translation>其中含有零字节，是二进制数据而非文本。若为 UTF-16 文本，请指明该编码。</translation>
    </message>
    <message>
        <source>This is not a text in a format that Semascope reads.</source>
        <translation>这不是 Semascope 能读取的文本格式。</translation>
    </message>
    <message>
        <source>The name does not fit the pattern, so its text was read without those fields.</source>
        <translation>名称与模式不符，因此读取文本时未带这些字段。</translation>
    </message>
    <message>
        <source>This is a PDF file. Save its text as plain text or docx, and add that.</source>
        <translation>这是 PDF 文件。请将其文本另存为纯文本或 docx 后添加。</translation>
    </message>
    <message>
        <source>This is a picture, not a text.</source>
        <translation>这是图片，不是文本。</translation>
    </message>
    <message>
        <source>This is a workspace or another database, not a text. A workspace is opened, not added.</source>
        <translation>这是工作区或其他数据库，不是文本。工作区应打开，而不是添加。</translation>
    </message>
    <message>
        <source>Semascope does not read this office format. Save it as docx, CSV or plain text.</source>
        <translation>Semascope 无法读取此办公文档格式。请另存为 docx、CSV 或纯文本。</translation>
    </message>
    <message>
        <source>This is a web page, not the data that its name promises. Download it again.</source>
        <translation>这是网页，而不是其名称所示的数据。请重新下载。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>A document in plain text is</source>
        <translation>纯文本中的一篇文档是</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>一个文件</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>一个段落</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>Text column or field</source>
        <translation>文本列或字段</translation>
    </message>
    <message>
        <source>Title column or field</source>
        <translation>标题列或字段</translation>
    </message>
    <message>
        <source>Columns of vertical text</source>
        <translation>竖排格式文本的列</translation>
    </message>
    <message>
        <source>Metadata in file names</source>
        <translation>文件名中的元数据</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Only titles with one of these, separated by |</source>
        <translation>仅限含其中之一的标题，以 | 分隔</translation>
    </message>
    <message>
        <source>Of a web crawl, only pages in these languages, such as eng,deu</source>
        <translation>对于网页抓取数据，只取这些语言的页面，例如 eng,deu</translation>
    </message>
    <message>
        <source>Keep line breaks, footnote marks and boilerplate</source>
        <translation>保留换行、脚注标记和套话</translation>
    </message>
    <message>
        <source>Of the GCIDE dictionary, keep only the 1913 text</source>
        <translation>只保留 GCIDE 词典中 1913 年的文本</translation>
    </message>
    <message>
        <source>GCIDE source files</source>
        <translation>GCIDE 源文件</translation>
    </message>
    <message>
        <source>This dictionary does not mark any text as that of 1913.</source>
        <translation>此词典未将任何文本标为 1913 年版。</translation>
    </message>
    <message>
        <source>dictd dictionary</source>
        <translation>dictd 词典</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file or, if it is plain text, make each line or paragraph a document.</source>
        <translation>一篇文档最大为 256 MiB。请拆分文件；若为纯文本，可将每行或每段作为一篇文档。</translation>
    </message>
    <message>
        <source>JSON may be nested 256 deep at most.</source>
        <translation>JSON 最多可嵌套 256 层。</translation>
    </message>
    <message>
        <source>The JSON that begins here is not valid. Look for a stray comma or comment, or the file may be cut short.</source>
        <translation>从此处开始的 JSON 无效。请查找多余的逗号或注释，文件也可能不完整。</translation>
    </message>
    <message>
        <source>No field is called “%1”. Name the text field, one of: %2.</source>
        <translation>没有名为“%1”的字段。请从下列中指定文本字段：%2。</translation>
    </message>
    <message>
        <source>No field is called “%1”, so the documents are numbered.</source>
        <translation>没有名为“%1”的字段，因此为文档编号。</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>This is not a Word document.</source>
        <translation>这不是 Word 文档。</translation>
    </message>
    <message>
        <source>This is not a Word document, or it is cut short.</source>
        <translation>这不是 Word 文档，或文件不完整。</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>The book is copy-protected, so its text cannot be read.</source>
        <translation>此书有复制保护，无法读取其文本。</translation>
    </message>
    <message>
        <source>The book lacks its part “%1”. It may be cut short.</source>
        <translation>此书缺少“%1”部分，可能不完整。</translation>
    </message>
    <message>
        <source>The book has no list of its parts.</source>
        <translation>此书没有内容清单。</translation>
    </message>
    <message>
        <source>This is not an EPUB book.</source>
        <translation>这不是 EPUB 图书。</translation>
    </message>
    <message>
        <source>TEI or other XML</source>
        <translation>TEI 或其他 XML</translation>
    </message>
    <message>
        <source>An XML tag may have 5,000 attributes at most.</source>
        <translation>一个 XML 标签最多可有 5,000 个属性。</translation>
    </message>
    <message>
        <source>XML may be nested 256 deep at most.</source>
        <translation>XML 最多可嵌套 256 层。</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1 The file may be cut short, or need its encoding named.</source>
        <translation>XML 格式不正确：%1 文件可能不完整，或需要指明编码。</translation>
    </message>
    <message>
        <source>A document is a “file”, a “paragraph” or a “line”, not “%1”.</source>
        <translation>文档单位应为“file”、“paragraph”或“line”，而不是“%1”。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Taken for a title above the table.</source>
        <translation>已视为表格上方的标题。</translation>
    </message>
    <message>
        <source>The row has %1 cells where the table has %2. Put text that holds the separator in quotation marks.</source>
        <translation>此行有 %1 个单元格，而表格有 %2 列。含分隔符的文本请加引号。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The row has no text.</source>
        <translation>此行没有文本。</translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation>CSV 或 TSV 表格</translation>
    </message>
    <message>
        <source>No column of this table holds running text. If it is a corpus, name its text column.</source>
        <translation>此表没有含连续文本的列。若是语料库，请指明文本列。</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1，第 %2 部分</translation>
    </message>
    <message>
        <source>“%1” is not the name of a column. Use: %2.</source>
        <translation>“%1”不是列名。请使用：%2。</translation>
    </message>
    <message>
        <source>Exactly one of the columns must be “word”.</source>
        <translation>必须恰有一列为“word”。</translation>
    </message>
    <message>
        <source>The file ends before its last closing tag. It may be cut short.</source>
        <translation>文件在最后的结束标签之前就结束了，可能不完整。</translation>
    </message>
    <message>
        <source>Only %1 of %2 columns are here. The token is kept without the rest.</source>
        <translation>%2 列中此处只有 %1 列。词例已保留，其余缺省。</translation>
    </message>
    <message>
        <source>Vertical text</source>
        <translation>竖排格式文本</translation>
    </message>
    <message>
        <source>word_TAG text</source>
        <translation>word_TAG 文本</translation>
    </message>
    <message>
        <source>A WARC record should begin here. The file is damaged, or has been edited.</source>
        <translation>此处应是一条 WARC 记录的开头。文件已损坏或被编辑过。</translation>
    </message>
    <message>
        <source>The file ends inside this record. It may be cut short.</source>
        <translation>文件在此记录中间结束，可能不完整。</translation>
    </message>
    <message>
        <source>A line of this record&apos;s header has no colon.</source>
        <translation>此记录的头部有一行没有冒号。</translation>
    </message>
    <message>
        <source>This WARC file holds a raw crawl or its metadata, not the pages&apos; text. Add the WET file instead.</source>
        <translation>此 WARC 文件包含原始抓取数据或其元数据，而非页面文本。请改为添加 WET 文件。</translation>
    </message>
    <message>
        <source>A record of the type “%1” holds no text.</source>
        <translation>类型为“%1”的记录不含文本。</translation>
    </message>
    <message>
        <source>The page&apos;s language is not given.</source>
        <translation>未给出页面的语言。</translation>
    </message>
    <message>
        <source>The page&apos;s language is “%1”, which was not asked for.</source>
        <translation>页面的语言是“%1”，不在所要求之列。</translation>
    </message>
    <message>
        <source>The page is not UTF-8 text.</source>
        <translation>该页面不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Web crawl text (WET)</source>
        <translation>网页抓取文本 (WET)</translation>
    </message>
    <message>
        <source>“%1” is a redirect.</source>
        <translation>“%1”是重定向。</translation>
    </message>
    <message>
        <source>“%1” is not an article.</source>
        <translation>“%1”不是条目页。</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWiki 转储</translation>
    </message>
    <message>
        <source>An article begins before the last one has ended.</source>
        <translation>上一篇文章尚未结束，新的文章就开始了。</translation>
    </message>
    <message>
        <source>The line is outside any article.</source>
        <translation>此行不属于任何文章。</translation>
    </message>
    <message>
        <source>The file ends inside an article. It may be cut short.</source>
        <translation>文件在文章中间结束，可能不完整。</translation>
    </message>
    <message>
        <source>WikiExtractor output</source>
        <translation>WikiExtractor 输出</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sentence(s).</source>
        <translation>
            <numerusform>已写入 %Ln 个句子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Parsing has not reached %Ln of them yet.</source>
        <translation>
            <numerusform>其中 %Ln 个尚未作句法分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing CoNLL-U</source>
        <translation>正在写入 CoNLL-U</translation>
    </message>
    <message>
        <source>No document has a field called “%1”. There are: %2.</source>
        <translation>没有文档带有字段“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>A sub-corpus is chosen by metadata, not by the number of tokens.</source>
        <translation>子语料库按元数据选取，不能按词例数。</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>字段需要名称。</translation>
    </message>
    <message>
        <source>Semascope fills in “%1” itself. Choose another name.</source>
        <translation>“%1”由 Semascope 自动填写。请另选名称。</translation>
    </message>
    <message>
        <source>A document needs a title.</source>
        <translation>文档需要标题。</translation>
    </message>
    <message>
        <source>This is not a CSV or TSV table. Save a spreadsheet as CSV first.</source>
        <translation>这不是 CSV 或 TSV 表格。请先将电子表格另存为 CSV。</translation>
    </message>
    <message>
        <source>It has more cells than the table has columns.</source>
        <translation>其单元格多于表格的列数。</translation>
    </message>
    <message>
        <source>A table of metadata needs a row of headings, a column that names the documents, and at least one more row and column.</source>
        <translation>元数据表需要标题行、指明文档的列，以及至少再多一行和一列。</translation>
    </message>
    <message>
        <source>The first row is about the document “%1”. Put a row of headings above it.</source>
        <translation>第一行是关于文档“%1”的。请在其上方加一行标题。</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has no heading of its own.</source>
        <translation>第 %1 列没有自己的标题，已略去。</translation>
    </message>
    <message>
        <source>No document matches it.</source>
        <translation>没有与之匹配的文档。</translation>
    </message>
    <message>
        <source>It repeats line %1.</source>
        <translation>与第 %1 行重复。</translation>
    </message>
    <message numerus="yes">
        <source>Matched %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>%Ln 篇文档中匹配了 %L1 篇。</numerusform>
        </translation>
    </message>
    <message>
        <source>The column “%1” is compared with the field “%2”.</source>
        <translation>将列“%1”与字段“%2”比较。</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln row(s) of the table unused.</source>
        <translation>
            <numerusform>表格中有 %Ln 行未使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This replaces %Ln existing value(s).</source>
        <translation>
            <numerusform>这将替换 %Ln 个现有值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates such as “%1” sort and compare as plain text. Write them like 2024-01-31.</source>
        <translation>“%1”之类的日期会按纯文本排序和比较。请写成 2024-01-31 的形式。</translation>
    </message>
    <message>
        <source>They have these values already.</source>
        <translation>它们已有这些值。</translation>
    </message>
    <message>
        <source>The pattern names “%1” twice.</source>
        <translation>模式中两次出现“%1”。</translation>
    </message>
    <message>
        <source>Braces in a pattern go around the name of a field, as in {author}.</source>
        <translation>模式中的花括号用于括起字段名，如 {author}。</translation>
    </message>
    <message>
        <source>The pattern names no field. Write one like {author}_{year}.</source>
        <translation>模式中没有字段。请写成 {author}_{year} 之类。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write one like year&gt;=1900, gender=F or title~lion.</source>
        <translation>“%1”不是条件。请写成 year&gt;=1900、gender=F 或 title~lion 之类。</translation>
    </message>
    <message>
        <source>After “within” comes &lt;s/&gt;. To search some documents only, make a sub-corpus.</source>
        <translation>“within”之后应为 &lt;s/&gt;。若只搜索部分文档，请建立子语料库。</translation>
    </message>
    <message>
        <source>A token is written in square brackets or quotation marks, as [lemma=&quot;lion&quot;] or &quot;lion&quot;.</source>
        <translation>词例须写在方括号或引号中，如 [lemma=&quot;lion&quot;] 或 &quot;lion&quot;。</translation>
    </message>
    <message>
        <source>The query is nested too deeply.</source>
        <translation>查询嵌套过深。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>此处应为“%1”。</translation>
    </message>
    <message>
        <source>A token should come here, such as [lemma=&quot;lion&quot;].</source>
        <translation>此处应为词例，如 [lemma=&quot;lion&quot;]。</translation>
    </message>
    <message>
        <source>A repetition is written {2}, {1,3} or {2,}.</source>
        <translation>重复写作 {2}、{1,3} 或 {2,}。</translation>
    </message>
    <message>
        <source>A repetition goes from the smaller number to the larger, which is from 1 to %1.</source>
        <translation>重复次数应从小到大，较大者在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The query has too many repetitions inside each other.</source>
        <translation>查询中相互嵌套的重复过多。</translation>
    </message>
    <message>
        <source>“=” or “!=” should come here.</source>
        <translation>此处应为“=”或“!=”。</translation>
    </message>
    <message>
        <source>An attribute should come here: %1.</source>
        <translation>此处应为属性：%1。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>A value in quotation marks should come here.</source>
        <translation>此处应为带引号的值。</translation>
    </message>
    <message>
        <source>This regular expression is wrong: %1.</source>
        <translation>此正则表达式有误：%1。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>% of hits</source>
        <translation>占命中的 %</translation>
    </message>
    <message>
        <source>Per million words</source>
        <translation>每百万词</translation>
    </message>
    <message>
        <source>Collocate</source>
        <translation>搭配词</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>共现</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总频数</translation>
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
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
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
        <translation>正则表达式在“%1”上所需步骤过多。请将其简化。</translation>
    </message>
    <message>
        <source>The query must ask for at least one token.</source>
        <translation>查询须至少包含一个词例。</translation>
    </message>
    <message>
        <source>A hit may be %1 tokens long at most.</source>
        <translation>一个命中最长为 %1 个词例。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most. Add it in parts.</source>
        <translation>一个语料库最多 20 亿个词例。请分批添加。</translation>
    </message>
    <message>
        <source>Indexing the lemmas of %1</source>
        <translation>正在为 %1 的词元建立索引</translation>
    </message>
    <message>
        <source>No document meets these conditions.</source>
        <translation>没有满足这些条件的文档。</translation>
    </message>
    <message>
        <source>A sub-corpus needs at least one document.</source>
        <translation>子语料库至少需要一篇文档。</translation>
    </message>
    <message>
        <source>A fluency model takes from %L1 to %L2 tokens.</source>
        <translation>流畅度模型可用 %L1 到 %L2 个词例。</translation>
    </message>
    <message numerus="yes">
        <source>A fluency model has at most %n round(s).</source>
        <translation>
            <numerusform>流畅度模型最多 %n 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fluency of %1</source>
        <translation>%1 的流畅度</translation>
    </message>
    <message>
        <source>Trained on all corpora</source>
        <translation>训练自全部语料库</translation>
    </message>
    <message>
        <source>Trained on %1</source>
        <translation>训练自 %1</translation>
    </message>
    <message>
        <source>There is no fluency model yet. Train one first.</source>
        <translation>还没有流畅度模型。请先训练一个。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>正在统计三元组</translation>
    </message>
    <message>
        <source>The model was made from a random sample: %L1 of %L2 tokens.</source>
        <translation>模型由随机样本生成：%L2 个词例中的 %L1 个。</translation>
    </message>
    <message numerus="yes">
        <source>The model was made from %Ln token(s).</source>
        <translation>
            <numerusform>模型由 %Ln 个词例生成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring the perplexity</source>
        <translation>正在测量困惑度</translation>
    </message>
    <message>
        <source>Normalising on fresh samples</source>
        <translation>正在用新样本归一化</translation>
    </message>
    <message>
        <source>Drawing sentences from the trigram</source>
        <translation>正在从三元模型抽取句子</translation>
    </message>
    <message>
        <source>Refining, round %1</source>
        <translation>正在精化，第 %1 轮</translation>
    </message>
    <message>
        <source>word classes</source>
        <translation>词类</translation>
    </message>
    <message>
        <source>distant words</source>
        <translation>远距离词</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>rarity</source>
        <translation>罕见度</translation>
    </message>
    <message>
        <source>In real sentences, kinds of words follow each other in a likelier order.</source>
        <translation>在真实句子中，各类词以更合理的顺序相连。</translation>
    </message>
    <message>
        <source>In real sentences, a word fits those two and three places before it.</source>
        <translation>在真实句子中，词与其前两三个位置的词相协调。</translation>
    </message>
    <message>
        <source>Real sentences come back to their own words.</source>
        <translation>真实句子会重复使用自己的词。</translation>
    </message>
    <message>
        <source>The words of a real sentence keep to one subject.</source>
        <translation>真实句子的词围绕同一话题。</translation>
    </message>
    <message>
        <source>Real sentences close their brackets and quotation marks.</source>
        <translation>真实句子的括号和引号是闭合的。</translation>
    </message>
    <message>
        <source>The samples are too often very short or very long.</source>
        <translation>样本中过短或过长的句子太多。</translation>
    </message>
    <message>
        <source>The samples have another share of rare words and phrases than new text has.</source>
        <translation>样本中罕见词语的比例与新文本不同。</translation>
    </message>
    <message>
        <source>Finding broad classes of words</source>
        <translation>正在寻找粗粒度词类</translation>
    </message>
    <message>
        <source>Finding narrow classes of words</source>
        <translation>正在寻找细粒度词类</translation>
    </message>
    <message>
        <source>Finding subjects</source>
        <translation>正在寻找话题</translation>
    </message>
    <message>
        <source>“%1” takes a number from 0 to a million, not “%2”.</source>
        <translation>“%1”需要 0 到一百万之间的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>Every sentence has one copy. Ask for 2 or more, or for 0 to ignore repeats.</source>
        <translation>每个句子至少出现一次。请指定 2 或以上，或用 0 忽略重复。</translation>
    </message>
    <message>
        <source>Scoring the sentences of %1</source>
        <translation>正在为 %1 的句子打分</translation>
    </message>
    <message>
        <source>Reading the text</source>
        <translation>正在读取文本</translation>
    </message>
    <message>
        <source>There is no text to train on. Add a corpus first.</source>
        <translation>没有可供训练的文本。请先添加语料库。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Copy or download it again.</source>
        <translation>文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>Taken for a row of totals.</source>
        <translation>视为合计行。</translation>
    </message>
    <message>
        <source>Nothing can be saved here. The disk may be full.</source>
        <translation>此处无法保存。磁盘可能已满。</translation>
    </message>
    <message>
        <source>Waiting for another download from %1</source>
        <translation>正在等待来自 %1 的另一个下载</translation>
    </message>
    <message>
        <source>%1 could not be downloaded.</source>
        <translation>无法下载 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The host asks you to wait %n minute(s).</source>
        <translation>
            <numerusform>服务器要求等待 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>What has arrived is kept, and the next attempt goes on from there.</source>
        <translation>已收到的部分会保留，下次将从此处继续。</translation>
    </message>
    <message>
        <source>“%1” is not a web address that starts with https:// or http://.</source>
        <translation>“%1”不是以 https:// 或 http:// 开头的网址。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>The download needs another %1, but the disk has only %2 free. Make room and try again.</source>
        <translation>下载还需要 %1，但磁盘只剩 %2。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The download could not be saved (%1). If the disk is full, make room and try again.</source>
        <translation>无法保存下载内容（%1）。若磁盘已满，请腾出空间后重试。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>What came from %1 does not have the expected checksum, so it was deleted. Try again. If it happens again, the file has been changed.</source>
        <translation>来自 %1 的内容校验和不符，已删除。请重试。若再次出现，说明文件已被更改。</translation>
    </message>
    <message>
        <source>The file could not be replaced.</source>
        <translation>无法替换该文件。</translation>
    </message>
    <message>
        <source>The host answered “%1 %2”.</source>
        <translation>服务器返回“%1 %2”。</translation>
    </message>
    <message>
        <source>The host stopped answering.</source>
        <translation>服务器停止了响应。</translation>
    </message>
    <message>
        <source>The connection was lost (%1).</source>
        <translation>连接已中断（%1）。</translation>
    </message>
    <message>
        <source>Check the connection and the system’s proxy settings (%1).</source>
        <translation>请检查网络连接和系统代理设置（%1）。</translation>
    </message>
    <message>
        <source>The host sent only part of the file, or nothing.</source>
        <translation>服务器只发送了部分文件，或什么也没发送。</translation>
    </message>
    <message>
        <source>A web page came instead of the file. The network may want you to sign in, or the file may have moved.</source>
        <translation>收到的是网页而非文件。网络可能要求登录，或文件已被移动。</translation>
    </message>
    <message>
        <source>The host could not go on from where the download stopped.</source>
        <translation>服务器无法从中断处继续下载。</translation>
    </message>
    <message>
        <source>The host redirects to an address that is not secure.</source>
        <translation>服务器重定向到了不安全的地址。</translation>
    </message>
    <message>
        <source>The host redirects in circles.</source>
        <translation>服务器循环重定向。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Archives may be nested 3 deep at most. Unpack it first.</source>
        <translation>归档最多可嵌套 3 层。请先解压。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”.</source>
        <translation>没有名为“%1”的编码。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>One document may hold 256 MiB at most. Split the file.</source>
        <translation>一篇文档最大为 256 MiB。请拆分文件。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Name the file&apos;s encoding, for example Windows-1252.</source>
        <translation>这不是 UTF-8 文本。请指明文件的编码，例如 GB18030 或 Windows-1252。</translation>
    </message>
    <message>
        <source>This is the workspace itself. Choose another name.</source>
        <translation>这是工作区本身。请另选名称。</translation>
    </message>
    <message>
        <source>Some data in the workspace is damaged. Remove that resource and add it again.</source>
        <translation>工作区中有数据已损坏。请移除该资源后重新添加。</translation>
    </message>
    <message>
        <source>A pair needs two words.</source>
        <translation>词对需要两个词。</translation>
    </message>
    <message>
        <source>Ambiguous: more than two fields. Put a tab between the two terms.</source>
        <translation>有歧义：字段多于两个。请在两个词项之间加制表符。</translation>
    </message>
    <message>
        <source>The file holds no pairs.</source>
        <translation>文件中没有词对。</translation>
    </message>
    <message>
        <source>The disk is full or cannot be written to. Make room and try again.</source>
        <translation>磁盘已满或无法写入。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>This is a workspace, which an export must not replace.</source>
        <translation>这是一个工作区，不能被导出文件替换。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped, among them:</source>
        <translation>
            <numerusform>已跳过 %Ln 项，其中包括：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) skipped:</source>
        <translation>
            <numerusform>已跳过 %Ln 项：</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark opens a cell and none closes it. The file may be cut short.</source>
        <translation>单元格的引号未闭合。文件可能不完整。</translation>
    </message>
    <message>
        <source>A table may have 65,536 columns at most.</source>
        <translation>表格最多可有 65,536 列。</translation>
    </message>
    <message>
        <source>A verdict is “right” or “wrong”, not “%1”.</source>
        <translation>判定应为“right”或“wrong”，而不是“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>The row&apos;s key is missing or has been changed.</source>
        <translation>此行的键缺失或已被更改。</translation>
    </message>
    <message>
        <source>Name the columns of item, annotator and label, by heading or by number. There are: %1.</source>
        <translation>请按标题或序号指明条目、标注者和标注所在的列。现有：%1。</translation>
    </message>
    <message>
        <source>Item, annotator and label must be three different columns.</source>
        <translation>条目、标注者和标注必须是三个不同的列。</translation>
    </message>
    <message>
        <source>A judgement a row: the item is “%1”, the annotator “%2” and the label “%3”.</source>
        <translation>每行一个判断：条目为“%1”，标注者为“%2”，标注为“%3”。</translation>
    </message>
    <message>
        <source>A judgement a row, without headings.</source>
        <translation>每行一个判断，无标题行。</translation>
    </message>
    <message>
        <source>An item a row, and a column for each annotator: %1.</source>
        <translation>每行一个条目，每位标注者一列：%1。</translation>
    </message>
    <message>
        <source>An annotator a row, and a column for each item: %1.</source>
        <translation>每行一位标注者，每个条目一列：%1。</translation>
    </message>
    <message>
        <source>A Mechanical Turk batch, with the answers to: %1.</source>
        <translation>Mechanical Turk 批次文件，包含对以下问题的回答：%1。</translation>
    </message>
    <message>
        <source>A file for each annotator: the item is “%1” and the label “%2”.</source>
        <translation>每位标注者一个文件：条目为“%1”，标注为“%2”。</translation>
    </message>
    <message>
        <source>The row holds a zero byte.</source>
        <translation>此行含有零字节。</translation>
    </message>
    <message>
        <source>The row names no item.</source>
        <translation>此行未指明条目。</translation>
    </message>
    <message>
        <source>The row names no annotator.</source>
        <translation>此行未指明标注者。</translation>
    </message>
    <message>
        <source>The assignment was rejected.</source>
        <translation>该任务已被拒绝。</translation>
    </message>
    <message>
        <source>The row has no label.</source>
        <translation>此行没有标注。</translation>
    </message>
    <message>
        <source>A file of gold labels needs two columns: the item and its label.</source>
        <translation>标准答案文件需要两列：条目及其标注。</translation>
    </message>
    <message>
        <source>A file of texts needs two columns: the item and its text.</source>
        <translation>文本文件需要两列：条目及其文本。</translation>
    </message>
    <message>
        <source>Column of items</source>
        <translation>条目列</translation>
    </message>
    <message>
        <source>Column of annotators</source>
        <translation>标注者列</translation>
    </message>
    <message>
        <source>Column of labels</source>
        <translation>标注列</translation>
    </message>
    <message>
        <source>Column of gold labels</source>
        <translation>标准答案列</translation>
    </message>
    <message>
        <source>File of gold labels</source>
        <translation>标准答案文件</translation>
    </message>
    <message>
        <source>File of the items&apos; texts</source>
        <translation>条目文本的文件</translation>
    </message>
    <message>
        <source>The labels are</source>
        <translation>标注类型</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A scale is “categories” or “numbers”, not “%1”.</source>
        <translation>量表应为“categories”或“numbers”，而不是“%1”。</translation>
    </message>
    <message>
        <source>Reading the judgements</source>
        <translation>正在读取判断</translation>
    </message>
    <message>
        <source>The table holds no judgements.</source>
        <translation>表格中没有判断。</translation>
    </message>
    <message>
        <source>None of its items is among those that were judged.</source>
        <translation>其条目均不在被判断的条目之中。</translation>
    </message>
    <message>
        <source>This line of the label file is damaged or cut short. Export the file again.</source>
        <translation>标注文件的此行已损坏或不完整。请重新导出该文件。</translation>
    </message>
    <message>
        <source>There are no labels to export.</source>
        <translation>没有可导出的标注。</translation>
    </message>
    <message>
        <source>This label file is from a newer Semascope. Please update Semascope.</source>
        <translation>此标注文件来自更新版本的 Semascope。请更新 Semascope。</translation>
    </message>
    <message>
        <source>A label needs a kind, a field, a value, an author and a time.</source>
        <translation>标注需要类型、字段、值、作者和时间。</translation>
    </message>
    <message>
        <source>The file is cut short: it has %L1 of its %L2 labels. Export it again.</source>
        <translation>文件不完整：%L2 个标注中只有 %L1 个。请重新导出。</translation>
    </message>
    <message>
        <source>A workbook has no document type declaration.</source>
        <translation>工作簿不应有文档类型声明。</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1</source>
        <translation>工作簿已损坏：%1</translation>
    </message>
    <message>
        <source>Only a workbook&apos;s first sheet is read.</source>
        <translation>只读取工作簿的第一个工作表。</translation>
    </message>
    <message>
        <source>The workbook has no sheet with anything in it.</source>
        <translation>工作簿中没有含内容的工作表。</translation>
    </message>
    <message>
        <source>One sheet may hold 256 MiB at most. Save it as CSV.</source>
        <translation>一个工作表最大为 256 MiB。请另存为 CSV。</translation>
    </message>
    <message>
        <source>Not all of these labels are numbers, so they can only be taken as categories.</source>
        <translation>这些标注并非都是数值，因此只能视为类别。</translation>
    </message>
    <message>
        <source>One table may hold 100 million judgements at most.</source>
        <translation>一个表格最多 1 亿个判断。</translation>
    </message>
    <message>
        <source>“%1” already has the gold label “%2”, which is kept.</source>
        <translation>“%1”已有标准答案“%2”，予以保留。</translation>
    </message>
    <message>
        <source>%1 labelled “%2” more than once. The last label counts.</source>
        <translation>%1 多次标注了“%2”。以最后一次为准。</translation>
    </message>
    <message>
        <source>%1 of %2 by %3, %4.</source>
        <comment>judgements of items by annotators, as categories</comment>
        <translation>%3对%2的%1，%4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgement(s)</source>
        <translation>
            <numerusform>%Ln 个判断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotator(s)</source>
        <translation>
            <numerusform>%Ln 位标注者</numerusform>
        </translation>
    </message>
    <message>
        <source>taken as numbers</source>
        <translation>按数值处理</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln different label(s)</source>
        <translation>
            <numerusform>共 %Ln 种不同标注</numerusform>
        </translation>
    </message>
    <message>
        <source>Judgements by several annotators</source>
        <translation>多位标注者的判断</translation>
    </message>
    <message>
        <source>Only its start has been read so far.</source>
        <translation>目前只读取了开头部分。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>正在读取标注</translation>
    </message>
    <message>
        <source>The folder holds no data.</source>
        <translation>文件夹中没有数据。</translation>
    </message>
    <message>
        <source>This is neither a label file, a workspace nor an answer sheet with its column of keys.</source>
        <translation>这既不是标注文件、工作区，也不是带键列的答题表。</translation>
    </message>
    <message>
        <source>It holds no labels.</source>
        <translation>其中没有标注。</translation>
    </message>
    <message>
        <source>No answer has been filled in.</source>
        <translation>未填写任何回答。</translation>
    </message>
    <message>
        <source>The sheet does not say whose it is, and other answers have been taken from a file called “%1”. Write a name in its annotator column.</source>
        <translation>该表未注明填写者，且已从名为“%1”的文件导入过其他回答。请在 annotator 列填写姓名。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln file(s): %L1 new, %L2 changed by their authors, %L3 known already.</source>
        <comment>labels</comment>
        <translation>
            <numerusform>来自 %Ln 个文件：新增 %L1，作者更改 %L2，已有 %L3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels from colleagues</source>
        <translation>同事的标注</translation>
    </message>
    <message>
        <source>Who filled in the sheet, or the column of annotators</source>
        <translation>填表人，或标注者所在的列</translation>
    </message>
    <message>
        <source>%1 by %2. They join this workspace&apos;s labels, and none is stored twice.</source>
        <translation>%2 的 %1。它们将并入此工作区的标注，不会重复保存。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln 个标注</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Combining subsets of the annotators</source>
        <translation>正在合并标注者的子集</translation>
    </message>
    <message>
        <source>The smoothing must be more than 0.</source>
        <translation>平滑值必须大于 0。</translation>
    </message>
    <message>
        <source>Correcting for bias needs the gold labels of some items.</source>
        <translation>偏差校正需要部分条目的标准答案。</translation>
    </message>
    <message>
        <source>This method combines categories, and these labels are taken as numbers.</source>
        <translation>此方法用于合并类别，而这些标注被视为数值。</translation>
    </message>
    <message>
        <source>%L1 different labels are too many for this method: items × labels and annotators × labels × labels may each be 64 million at most.</source>
        <translation>%L1 种不同标注对此方法来说太多：条目 × 标注以及标注者 × 标注 × 标注各自最多为 6400 万。</translation>
    </message>
    <message>
        <source>Dawid-Skene, shrunk</source>
        <translation>Dawid-Skene（收缩）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数票</translation>
    </message>
    <message>
        <source>Corrected from gold</source>
        <translation>用标准答案校正</translation>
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
        <translation>没有方法“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>“%1” is no filter of labels. Use right, wrong, none, noted, labelled, or the name of a scheme, alone or as in error=unit or fluency&gt;=4.</source>
        <translation>“%1”不是标注筛选条件。请用 right、wrong、none、noted、labelled 或体系名称（单独使用，或如 error=unit、fluency&gt;=4）。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>anything but wrong</source>
        <translation>错误以外的</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>with any label</source>
        <translation>有任何标注</translation>
    </message>
    <message>
        <source>%1: not yet</source>
        <translation>%1：未标注</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：至多 %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1：至少 %2</translation>
    </message>
    <message>
        <source>“%1” needs from 1 to %2 categories.</source>
        <translation>“%1”需要 1 到 %2 个类别。</translation>
    </message>
    <message>
        <source>Each category of “%1” needs a name, without a semicolon.</source>
        <translation>“%1”的每个类别都需要名称，且不能含分号。</translation>
    </message>
    <message>
        <source>“%1” has two categories called “%2”.</source>
        <translation>“%1”有两个名为“%2”的类别。</translation>
    </message>
    <message>
        <source>The key of “%1” must be one letter or digit.</source>
        <translation>“%1”的按键必须是一个字母或数字。</translation>
    </message>
    <message>
        <source>The key %1 is taken. Choose another for “%2”.</source>
        <translation>按键 %1 已被占用。请为“%2”另选一个。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>A scheme needs a name.</source>
        <translation>体系需要名称。</translation>
    </message>
    <message>
        <source>A scheme cannot be called “%1”, since “%2” has a meaning in filters.</source>
        <translation>体系不能命名为“%1”，因为“%2”在筛选条件中有特定含义。</translation>
    </message>
    <message>
        <source>The scale “%1” must run from a smaller to a greater number, within ±%L2.</source>
        <translation>量表“%1”须从较小的数到较大的数，且在 ±%L2 之内。</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3, not “%4”.</source>
        <translation>“%1”需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>“%1” has no category “%2”. It has: %3.</source>
        <translation>“%1”没有类别“%2”。现有：%3。</translation>
    </message>
    <message>
        <source>“%1” takes one category for an item.</source>
        <translation>“%1”中每个条目只能有一个类别。</translation>
    </message>
    <message>
        <source>Two schemes are called “%1”.</source>
        <translation>有两个体系名为“%1”。</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”.</source>
        <translation>没有名为“%1”的体系。</translation>
    </message>
    <message>
        <source>There is no scheme called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的体系。现有：%2。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 %2. %3</source>
        <comment>Figure 1. Title</comment>
        <translation>%1 %2&#x3000;%3</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows.</source>
        <translation>这是 %L2 行中的前 %L1 行。</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 错误</translation>
    </message>
    <message>
        <source>The sample “%1” has been removed.</source>
        <translation>样本“%1”已被移除。</translation>
    </message>
    <message>
        <source>%1: %2, reviewed blind.</source>
        <translation>%1：%2，盲评。</translation>
    </message>
    <message>
        <source>sources %1</source>
        <translation>来源 %1</translation>
    </message>
    <message>
        <source>unnamed (%1)</source>
        <translation>未命名（%1）</translation>
    </message>
    <message>
        <source>Labels were given by: %1. Where they differ, the latest counts.</source>
        <translation>标注者：%1。不一致时以最新的为准。</translation>
    </message>
    <message>
        <source>Scheme “%1”: %2.</source>
        <translation>体系“%1”：%2。</translation>
    </message>
    <message>
        <source>Intervals of shares are Wilson&apos;s, and those of means Student&apos;s. The items of a stratified sample are weighted by the size of their stratum, and its intervals use Kish&apos;s effective size.</source>
        <translation>比例的区间采用 Wilson 法，均值的区间采用 Student 法。分层样本的条目按所在层的大小加权，其区间使用 Kish 有效样本量。</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Sources and settings</source>
        <translation>来源与设置</translation>
    </message>
    <message>
        <source>The grey line under each part names its place, which holds all the settings of its view. To repeat a part, add these sources to a workspace and paste the place into the search box.</source>
        <translation>每部分下方的灰色行给出其位置，其中包含该视图的全部设置。若要重现，请将这些来源添加到工作区，再把位置粘贴到搜索框。</translation>
    </message>
    <message numerus="yes">
        <source>[%1] %2 (%3, %Ln item(s))</source>
        <translation>
            <numerusform>[%1] %2（%3，%Ln 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>The report is empty. Add a figure, a table, examples or a sample to it first.</source>
        <translation>报告为空。请先加入图、表、例句或样本。</translation>
    </message>
    <message>
        <source>Written on %1 by Semascope %2 from %3</source>
        <translation>由 Semascope %2 于 %1 根据 %3 生成</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No item has been marked right or wrong yet.</source>
        <translation>还没有条目被标为正确或错误。</translation>
    </message>
    <message>
        <source>Precision %1 (95% interval %2 to %3): %4 right of %5 judged.</source>
        <translation>精确率 %1（95% 区间 %2 至 %3）：已判定 %5 项，其中 %4 项正确。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %Ln group(s) with no item judged.</source>
        <translation>
            <numerusform>未计入 %Ln 个没有已判定条目的组。</numerusform>
        </translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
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
        <translation>%1：正确</translation>
    </message>
    <message>
        <source>%1: mean</source>
        <translation>%1：均值</translation>
    </message>
    <message>
        <source>%1 of %2, at random, seed %3</source>
        <translation>%2 项中的 %1 项，随机，种子 %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in equal numbers, seed %3</source>
        <translation>%2 项中的 %1 项，按%4等量分层，种子 %3</translation>
    </message>
    <message>
        <source>%1 of %2, stratified by %4 in proportion, seed %3</source>
        <translation>%2 项中的 %1 项，按%4比例分层，种子 %3</translation>
    </message>
    <message>
        <source>There is no sample called “%1”.</source>
        <translation>没有名为“%1”的样本。</translation>
    </message>
    <message>
        <source>There is no sample called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的样本。现有：%2。</translation>
    </message>
    <message>
        <source>A sample needs a name.</source>
        <translation>样本需要名称。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln other(s))</source>
        <translation>
            <numerusform>（其他 %Ln 个）</numerusform>
        </translation>
    </message>
    <message>
        <source>A sample holds from 1 to %L1 items.</source>
        <translation>样本可含 1 到 %L1 个条目。</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>没有可供抽样的条目。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽词</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>接近正确</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>No gold answer</source>
        <translation>无标准答案</translation>
    </message>
    <message numerus="yes">
        <source>Answering %Ln query(s)</source>
        <translation>
            <numerusform>正在回答 %Ln 个查询</numerusform>
        </translation>
    </message>
    <message>
        <source>k must be from 1 to %1.</source>
        <translation>k 必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Training: %1</source>
        <translation>正在训练：%1</translation>
    </message>
    <message>
        <source>Methods can be compared only on pairs whose right answers are known. Make the mapping with test pairs.</source>
        <translation>只能在已知正确答案的词对上比较方法。请用测试词对创建映射。</translation>
    </message>
    <message>
        <source>Searching smaller spaces</source>
        <translation>正在检索较小的空间</translation>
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
        <translation>首位为枢纽词</translation>
    </message>
    <message>
        <source>Top N%1</source>
        <translation>最高 N%1</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>Robin Hood</source>
        <translation>罗宾汉指数</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>training label</source>
        <translation>训练标签</translation>
    </message>
    <message>
        <source>hub</source>
        <translation>枢纽词</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Words searched</source>
        <translation>检索词数</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Hubs above</source>
        <translation>枢纽词阈值</translation>
    </message>
    <message>
        <source>Pollution by chance</source>
        <translation>随机污染度</translation>
    </message>
    <message>
        <source>Pollution of the gold answers</source>
        <translation>标准答案的污染度</translation>
    </message>
    <message>
        <source>Skewness of the gold vectors</source>
        <translation>标准向量的偏度</translation>
    </message>
    <message>
        <source>Robin Hood of the gold vectors</source>
        <translation>标准向量的罗宾汉指数</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>首位答案</translation>
    </message>
    <message>
        <source>Gold rank</source>
        <translation>标准答案排名</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>改对</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>改错</translation>
    </message>
    <message>
        <source>Under gold</source>
        <translation>标准向量下</translation>
    </message>
    <message>
        <source>From centre</source>
        <translation>距中心</translation>
    </message>
    <message>
        <source>Nearest for</source>
        <translation>为其最近邻的查询</translation>
    </message>
    <message>
        <source>Words under gold</source>
        <translation>标准向量下的词数</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Training label</source>
        <translation>训练标签</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>受影响者</translation>
    </message>
    <message>
        <source>First answer for</source>
        <translation>为其首位答案的查询</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>训练标签</translation>
    </message>
    <message>
        <source>P@1 by cosine</source>
        <translation>余弦 P@1</translation>
    </message>
    <message>
        <source>P@1 uncorrected</source>
        <translation>未校正 P@1</translation>
    </message>
    <message>
        <source>P@1 corrected</source>
        <translation>校正后 P@1</translation>
    </message>
    <message>
        <source>Relative fall</source>
        <translation>相对降幅</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>MRR@5</source>
        <translation>MRR@5</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>This check trains the map again, so it needs a mapping that was trained here.</source>
        <translation>此检查会重新训练映射，因此需要在这里训练的映射。</translation>
    </message>
    <message>
        <source>The examples have %1 dimensions, and the space mapped from has %2.</source>
        <translation>样例有 %1 维，而源空间有 %2 维。</translation>
    </message>
    <message>
        <source>No training label has three examples in that space.</source>
        <translation>该空间中没有哪个训练标签有三个样例。</translation>
    </message>
    <message>
        <source>Training on two examples of each label</source>
        <translation>正在用每个标签的两个样例训练</translation>
    </message>
    <message numerus="yes">
        <source>On a third example of each of %Ln training label(s), P@1 is %L1% with the correction and %L2% without it.</source>
        <translation>
            <numerusform>在 %Ln 个训练标签各自的第三个样例上，P@1 校正后为 %L1%，未校正为 %L2%。</numerusform>
        </translation>
    </message>
    <message>
        <source>Validating: %1</source>
        <translation>正在验证：%1</translation>
    </message>
    <message numerus="yes">
        <source>Trying %n setting(s) on validation pairs</source>
        <translation>
            <numerusform>正在验证词对上尝试 %n 种设置</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, searched by %2.</source>
        <translation>%1，以 %2 检索。</translation>
    </message>
    <message numerus="yes">
        <source>%1 It was the best of %n map(s) on held-out training pairs, with P@1 %L2%.</source>
        <translation>
            <numerusform>%1 它在留出的训练词对上是 %n 个映射中最好的，P@1 为 %L2%。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting mapped vectors</source>
        <translation>正在导出映射后的向量</translation>
    </message>
    <message>
        <source>There is no vector for “%1”.</source>
        <translation>没有“%1”的向量。</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>Max-margin</source>
        <translation>最大间隔</translation>
    </message>
    <message>
        <source>Max-margin with intruders</source>
        <translation>带入侵词的最大间隔</translation>
    </message>
    <message>
        <source>Reverse ridge</source>
        <translation>反向岭回归</translation>
    </message>
    <message>
        <source>Procrustes</source>
        <translation>普氏变换</translation>
    </message>
    <message>
        <source>Whitened (VecMap)</source>
        <translation>白化（VecMap）</translation>
    </message>
    <message>
        <source>Already in one space</source>
        <translation>已在同一空间</translation>
    </message>
    <message>
        <source>Imported matrix</source>
        <translation>导入的矩阵</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>unit length</source>
        <translation>单位长度</translation>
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
        <translation>反向 softmax</translation>
    </message>
    <message>
        <source>Global correction</source>
        <translation>全局校正</translation>
    </message>
    <message>
        <source>Mutual proximity</source>
        <translation>互邻近度</translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>λ = %L1</source>
        <translation>λ = %L1</translation>
    </message>
    <message>
        <source>reweighting %L1</source>
        <translation>重加权 %L1</translation>
    </message>
    <message>
        <source>margin %L1</source>
        <translation>间隔 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n negative(s)</source>
        <translation>
            <numerusform>%n 个负例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n epoch(s)</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>targets whitened %L1%</source>
        <translation>目标白化 %L1%</translation>
    </message>
    <message>
        <source>chimeras of %L1</source>
        <translation>%L1 个的嵌合体</translation>
    </message>
    <message>
        <source>hub weight %L1</source>
        <translation>枢纽权重 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n 个近邻</numerusform>
        </translation>
    </message>
    <message>
        <source>β = %L1</source>
        <translation>β = %L1</translation>
    </message>
    <message>
        <source>frequency weight %L1</source>
        <translation>频率权重 %L1</translation>
    </message>
    <message>
        <source>training labels hidden</source>
        <translation>隐藏训练标签</translation>
    </message>
    <message>
        <source>training labels lowered by %L1</source>
        <translation>训练标签压低 %L1</translation>
    </message>
    <message>
        <source>The columns seem to be the wrong way round: the first should hold words of the space mapped from. Exchange the columns, or the two spaces.</source>
        <translation>两列似乎颠倒了：第一列应为源空间的词。请交换两列或两个空间。</translation>
    </message>
    <message>
        <source>No pair has a vector for both its words.</source>
        <translation>没有哪个词对的两个词都有向量。</translation>
    </message>
    <message>
        <source>None of these training labels is in the space searched.</source>
        <translation>这些训练标签都不在被检索的空间中。</translation>
    </message>
    <message>
        <source>There are no pairs to learn from. Name a table of pairs, or choose spaces that share labels.</source>
        <translation>没有可供学习的词对。请指定词对表，或选择有共同标签的空间。</translation>
    </message>
    <message>
        <source>Name the file that holds the matrix.</source>
        <translation>请指定含有矩阵的文件。</translation>
    </message>
    <message>
        <source>The matrix is %1 × %2, but these spaces need %3 × %4.</source>
        <translation>矩阵为 %1 × %2，但这些空间需要 %3 × %4。</translation>
    </message>
    <message>
        <source>The matrix is applied to column vectors, as Wx.</source>
        <translation>矩阵作用于列向量，即 Wx。</translation>
    </message>
    <message>
        <source>The matrix is applied to row vectors, as xW.</source>
        <translation>矩阵作用于行向量，即 xW。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，使用 %2</translation>
    </message>
    <message>
        <source>Reading the spaces</source>
        <translation>正在读取空间</translation>
    </message>
    <message>
        <source>“%1” has %2 dimensions and “%3” has %4, so they are not one space. Train a map, or import its matrix.</source>
        <translation>“%1”有 %2 维，“%3”有 %4 维，因此不是同一空间。请训练映射或导入其矩阵。</translation>
    </message>
    <message>
        <source>Training on all the pairs</source>
        <translation>正在用全部词对训练</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln training pair(s)</source>
        <translation>
            <numerusform>%Ln 个训练词对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test pair(s)</source>
        <translation>
            <numerusform>%Ln 个测试词对</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is in the training pairs, so it is no test.</source>
        <translation>“%1”在训练词对中，不能用于测试。</translation>
    </message>
    <message>
        <source>All these pairs were used in training. Test on other words.</source>
        <translation>这些词对都已用于训练。请用其他词测试。</translation>
    </message>
    <message>
        <source>Dictionary, for mapping</source>
        <translation>词典（用于映射）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) to train or test a mapping on.</source>
        <translation>
            <numerusform>%Ln 个可用于训练或测试映射的词对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Indexing %Ln vector(s)</source>
        <translation>
            <numerusform>正在为 %Ln 个向量建立索引</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring hubs</source>
        <translation>正在测量枢纽词</translation>
    </message>
    <message>
        <source>Training broke down: the weights are no longer finite numbers.</source>
        <translation>训练失败：权重已不再是有限数。</translation>
    </message>
    <message>
        <source>This is not a model of the expected kind, or another version of Semascope made it.</source>
        <translation>这不是预期类型的模型，或由其他版本的 Semascope 生成。</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>没有类型“%1”。现有类型：%2。</translation>
    </message>
    <message>
        <source>It holds zero bytes, which no table has. Save it again as CSV in UTF-8.</source>
        <translation>其中含有表格不应有的零字节。请重新保存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>It is not clear what this table holds. Choose its kind.</source>
        <translation>无法判断此表格的内容。请选择其类型。</translation>
    </message>
    <message>
        <source>This is not a kind of file that Semascope reads: it is neither text, a table, vectors nor labelled pictures.</source>
        <translation>Semascope 无法读取这种文件：它既不是文本、表格、向量，也不是带标签的图片。</translation>
    </message>
    <message>
        <source>All its articles as a corpus: plain English about everyday things, rich in measurements and is-a patterns.</source>
        <translation>以其全部条目作为语料库：关于日常事物的简明英语，富含测量值和上下位模式。</translation>
    </message>
    <message>
        <source>Last month’s export of any Wikipedia, in the form that is replacing the older dumps. The large ones take tens of gigabytes, and the English one is more than a corpus may hold. Only English is parsed unasked.</source>
        <translation>任一语言维基百科上个月的导出文件，采用取代旧式转储的新形式。大型版本有数十 GB，英文版超出一个语料库的容量。只有英语会自动作句法分析。</translation>
    </message>
    <message>
        <source>A thousand sentences of news and Wikipedia with their trees. They are the same in every language of this set.</source>
        <translation>来自新闻和维基百科的一千个句子及其句法树。此系列各语言的内容相同。</translation>
    </message>
    <message>
        <source>The development part of a treebank of blogs, mail and reviews.</source>
        <translation>一个由博客、邮件和评论组成的树库的开发集。</translation>
    </message>
    <message>
        <source>The development part of a treebank of many spoken and written genres. Not for commercial use.</source>
        <translation>一个涵盖多种口语和书面语体的树库的开发集。不可商用。</translation>
    </message>
    <message>
        <source>All 402 treebanks. Download them from the page, and add the folder of the one that you want.</source>
        <translation>全部 402 个树库。请从网页下载，再添加所需树库的文件夹。</translation>
    </message>
    <message>
        <source>Each has its own</source>
        <translation>各有各的许可</translation>
    </message>
    <message>
        <source>The nouns as a gold taxonomy, to compare with what the texts say.</source>
        <translation>以名词作为标准分类体系，用来与文本所述比较。</translation>
    </message>
    <message>
        <source>431,684 is-a pairs, with how often patterns found each in Wikipedia and Gigaword. The data has no licence of its own; that of its repository forbids commercial use.</source>
        <translation>431,684 个上下位词对，附模式在维基百科和 Gigaword 中找到各词对的次数。数据本身没有许可；其代码仓库的许可禁止商用。</translation>
    </message>
    <message>
        <source>WordNet licence</source>
        <translation>WordNet 许可</translation>
    </message>
    <message>
        <source>WordNet as it is kept up today, without proper nouns, as a gold taxonomy.</source>
        <translation>当前维护的 WordNet（不含专有名词），作为标准分类体系。</translation>
    </message>
    <message>
        <source>Free for any purpose</source>
        <translation>可自由用于任何目的</translation>
    </message>
    <message>
        <source>Distributions over Quantities: how large, heavy, fast or dear the web says that things are. It comes without sentences, and its units are assumed.</source>
        <translation>Distributions over Quantities：网络上所说的事物有多大、多重、多快或多贵。不含句子，单位为假定值。</translation>
    </message>
    <message>
        <source>The other tables of Distributions over Quantities. Download one from the page, and add it.</source>
        <translation>Distributions over Quantities 的其他表格。请从网页下载后添加。</translation>
    </message>
    <message>
        <source>Word vectors from Wikipedia in 294 languages; “simple” is Simple English. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>294 种语言的维基百科词向量；“simple”指简明英语。大语种有数 GB。最多添加最常见的 20 万个词。</translation>
    </message>
    <message>
        <source>Word vectors from the web in 157 languages. Expect a gigabyte or more. The 200,000 commonest words are added.</source>
        <translation>157 种语言的网络词向量。大小约 1 GB 或更多。将添加最常见的 20 万个词。</translation>
    </message>
    <message>
        <source>Word vectors in one space for 44 languages. Large languages take gigabytes. At most the 200,000 commonest words are added.</source>
        <translation>44 种语言处于同一空间的词向量。大语种有数 GB。最多添加最常见的 20 万个词。</translation>
    </message>
    <message>
        <source>400,000 English words in lower case. The vectors of 300 dimensions are added.</source>
        <translation>40 万个小写英语单词。将添加 300 维的向量。</translation>
    </message>
    <message>
        <source>1.2 million English words in 50 dimensions, from Wikipedia and Gigaword.</source>
        <translation>120 万个英语单词，50 维，来自维基百科和 Gigaword。</translation>
    </message>
    <message>
        <source>Up to 100,000 English words with a translation. Not for commercial use.</source>
        <translation>最多 10 万个英语单词及其译词。不可商用。</translation>
    </message>
    <message>
        <source>The translations of 5,000 English words, to train a mapping. Not for commercial use.</source>
        <translation>5,000 个英语单词的译词，用于训练映射。不可商用。</translation>
    </message>
    <message>
        <source>The translations of 1,500 other words, to test a mapping. Not for commercial use.</source>
        <translation>另外 1,500 个词的译词，用于测试映射。不可商用。</translation>
    </message>
    <message>
        <source>The definitions and quotations of Webster’s dictionary of 1913, with later additions, as a corpus.</source>
        <translation>以 1913 年版韦氏词典的释义和引文（含后来的增补）作为语料库。</translation>
    </message>
    <message>
        <source>Pictures of everyday things, labelled by their file names. To turn them into vectors, ResNet-50 is downloaded from huggingface.co as well (about 100 MB).</source>
        <translation>日常事物的图片，以文件名为标签。为将其转为向量，还会从 huggingface.co 下载 ResNet-50（约 100 MB）。</translation>
    </message>
    <message>
        <source>“%1” is not the code of a language, such as de or ja.</source>
        <translation>“%1”不是语言代码（如 de 或 ja）。</translation>
    </message>
    <message>
        <source>There is no public resource “%1”. There are: %2.</source>
        <translation>没有公开资源“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Merging %1, shard %L2 of %L3</source>
        <translation>正在合并 %1，第 %L2 个分片，共 %L3 个</translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, %Ln document(s) repeat a text of an earlier shard. As in one run, all were kept.</source>
        <translation>
            <numerusform>“%1”中有 %Ln 篇文档与先前分片的文本重复。与一次性添加时一样，已全部保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copies of “%1” disagree on the metadata of %Ln document(s). One copy&apos;s values were kept.</source>
        <translation>
            <numerusform>“%1”的各副本在 %Ln 篇文档的元数据上不一致。已保留其中一个副本的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, so “%1” is analysed again.</source>
        <translation>各工作区的单位、模式或触发语不同，因此将重新分析“%1”。</translation>
    </message>
    <message>
        <source>The workspaces differ in their units, patterns or triggers, and “%1” has no text to analyse again.</source>
        <translation>各工作区的单位、模式或触发语不同，而“%1”没有可供重新分析的文本。</translation>
    </message>
    <message>
        <source>Not all of “%1” had been parsed. Its analysis can go on in the merged workspace.</source>
        <translation>“%1”尚未全部完成句法分析。可在合并后的工作区中继续。</translation>
    </message>
    <message>
        <source>Combining the judgements</source>
        <translation>正在合并判断</translation>
    </message>
    <message>
        <source>This workspace has no labels and no table of judgements.</source>
        <translation>此工作区没有标注，也没有判断表。</translation>
    </message>
    <message>
        <source>There are no judgements called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的判断。现有：%2。</translation>
    </message>
    <message>
        <source>right or wrong</source>
        <translation>正确或错误</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No annotator of these judgements is called “%1”.</source>
        <translation>这些判断中没有名为“%1”的标注者。</translation>
    </message>
    <message>
        <source>No item of these judgements is called “%1”.</source>
        <translation>这些判断中没有名为“%1”的条目。</translation>
    </message>
    <message>
        <source>%2 for “%1”</source>
        <comment>a label and its votes</comment>
        <translation>“%1”得 %2 票</translation>
    </message>
    <message>
        <source>A confusion matrix needs categories, and these labels are taken as numbers.</source>
        <translation>混淆矩阵需要类别，而这些标注被视为数值。</translation>
    </message>
    <message>
        <source>A curve needs gold labels, or items that two annotators or more have labelled.</source>
        <translation>绘制曲线需要标准答案，或至少两位标注者标注过的条目。</translation>
    </message>
    <message numerus="yes">
        <source>Against the gold labels of %Ln item(s).</source>
        <translation>
            <numerusform>对照 %Ln 个条目的标准答案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the mean of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>无标准答案：在 %Ln 个条目上对照留出的一半标注者的均值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without gold: against the majority of half the annotators, held out, on %Ln item(s).</source>
        <translation>
            <numerusform>无标准答案：在 %Ln 个条目上对照留出的一半标注者的多数票。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing the methods needs gold labels.</source>
        <translation>比较各方法需要标准答案。</translation>
    </message>
    <message>
        <source>Looking for the labelled items</source>
        <translation>正在查找已标注的条目</translation>
    </message>
    <message>
        <source>Nobody gave the label “%1”. There are: %2.</source>
        <translation>没有人给出标注“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Copying documents of %1</source>
        <translation>正在复制 %1 的文档</translation>
    </message>
    <message>
        <source>Two annotators are called “%1”. Their answers could not be told apart.</source>
        <translation>有两位标注者名为“%1”，无法区分他们的回答。</translation>
    </message>
    <message>
        <source>A copy needs another name than the workspace itself.</source>
        <translation>副本的名称须不同于工作区本身。</translation>
    </message>
    <message>
        <source>One corpus may hold 2 billion tokens at most, and the shards of “%1” have %L2. Merge fewer of them, or their results without text.</source>
        <translation>一个语料库最多可容纳 20 亿词符，而“%1”的分片共有 %L2 个。请减少分片，或合并其不含文本的结果。</translation>
    </message>
    <message>
        <source>Texts of which several workspaces have a copy were taken once, in: %1.</source>
        <translation>多个工作区都有副本的文本只取了一次，涉及：%1。</translation>
    </message>
    <message>
        <source>“%1” of %2 was made with another parser than its namesake, so it is now “%3”.</source>
        <translation>%2 中的“%1”与同名项所用的句法分析器不同，因此现名为“%3”。</translation>
    </message>
    <message>
        <source>“%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>%2 中的“%1”与同名项不同，因此现名为“%3”。</translation>
    </message>
    <message>
        <source>While merging %1: %2</source>
        <translation>合并 %1 时：%2</translation>
    </message>
    <message>
        <source>Comparing the workspaces</source>
        <translation>正在比较工作区</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>正在复制 %1</translation>
    </message>
    <message>
        <source>Merging the labels</source>
        <translation>正在合并标注</translation>
    </message>
    <message>
        <source>The file exists already. Merging makes a new workspace.</source>
        <translation>该文件已存在。合并会建立新的工作区。</translation>
    </message>
    <message>
        <source>Aligned words of %1</source>
        <translation>%1 的对齐词</translation>
    </message>
    <message>
        <source>No two words of “%1” are linked often enough. Lower the least count.</source>
        <translation>“%1”中没有对齐次数足够多的词对。请降低最少次数。</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>This is not a checksum followed by a file’s name.</source>
        <translation>这不是“校验和加文件名”的形式。</translation>
    </message>
    <message>
        <source>%1 is not one file. Choose what you need at %2</source>
        <translation>%1 不是单个文件。请在 %2 选择所需内容</translation>
    </message>
    <message>
        <source>%1 is being downloaded or added already.</source>
        <translation>%1 已在下载或添加中。</translation>
    </message>
    <message>
        <source>This host asks for an email address or web page at which you can be reached.</source>
        <translation>此服务器要求提供可联系到您的电子邮件地址或网页。</translation>
    </message>
    <message>
        <source>Downloading %1, file %2 of %3</source>
        <translation>正在下载 %1，第 %2 个文件（共 %3 个）</translation>
    </message>
    <message>
        <source>The download is kept. To fetch it anew, delete the downloads first.</source>
        <translation>下载内容已保留。若要重新获取，请先删除下载。</translation>
    </message>
    <message>
        <source>Waiting for another job on %1</source>
        <translation>正在等待处理 %1 的另一个任务</translation>
    </message>
    <message>
        <source>Finding evidence in %1</source>
        <translation>正在 %1 中查找证据</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>cut down to its measurements and is-a pairs</source>
        <translation>已精简为测量值和上下位词对</translation>
    </message>
    <message>
        <source>left out, as it holds or needs the text</source>
        <translation>已略去，因其包含或需要文本</translation>
    </message>
    <message>
        <source>left out, as its analysis is not finished</source>
        <translation>已略去，因其分析尚未完成</translation>
    </message>
    <message>
        <source>left out, as nothing was found in it</source>
        <translation>已略去，因其中未找到任何内容</translation>
    </message>
    <message>
        <source>There are no results to share yet. Let the analysis of a corpus finish first.</source>
        <translation>还没有可分享的结果。请先让一个语料库的分析完成。</translation>
    </message>
    <message>
        <source>The sample “%1” of %2 differs from its namesake, so it is now “%3”.</source>
        <translation>%2 中的样本“%1”与同名样本不同，因此现名为“%3”。</translation>
    </message>
    <message>
        <source>The is-a patterns of %1 differ from those of an earlier workspace, which were kept.</source>
        <translation>%1 的上下位模式与先前工作区的不同，已保留先前的模式。</translation>
    </message>
    <message>
        <source>results without text</source>
        <translation>不含文本的结果</translation>
    </message>
    <message>
        <source>results with their sentences</source>
        <translation>带句子的结果</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message numerus="yes">
        <source>ready, %Ln sentence(s) left out</source>
        <translation>
            <numerusform>就绪，已排除 %Ln 个句子</numerusform>
        </translation>
    </message>
    <message>
        <source>searchable, %1% parsed</source>
        <translation>可搜索，句法分析已完成 %1%</translation>
    </message>
    <message>
        <source>searchable, %1% analysed</source>
        <translation>可搜索，已分析 %1%</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>宾语</translation>
    </message>
    <message>
        <source>Object of</source>
        <translation>作宾语</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>主语</translation>
    </message>
    <message>
        <source>Subject of</source>
        <translation>作主语</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>Describes</source>
        <translation>所形容的词</translation>
    </message>
    <message>
        <source>Noun modifiers</source>
        <translation>名词修饰语</translation>
    </message>
    <message>
        <source>Modifies</source>
        <translation>所修饰的词</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>副词</translation>
    </message>
    <message>
        <source>Modifies verbs</source>
        <translation>所修饰的动词</translation>
    </message>
    <message>
        <source>Modifies adjectives</source>
        <translation>所修饰的形容词</translation>
    </message>
    <message>
        <source>And, or</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>modified by %1</source>
        <translation>被 %1 修饰</translation>
    </message>
    <message>
        <source>modifies %1</source>
        <translation>修饰 %1</translation>
    </message>
    <message>
        <source>takes the object %1</source>
        <translation>以 %1 为宾语</translation>
    </message>
    <message>
        <source>object of %1</source>
        <translation>%1 的宾语</translation>
    </message>
    <message>
        <source>takes the subject %1</source>
        <translation>以 %1 为主语</translation>
    </message>
    <message>
        <source>subject of %1</source>
        <translation>%1 的主语</translation>
    </message>
    <message>
        <source>described as %1</source>
        <translation>被形容为 %1</translation>
    </message>
    <message>
        <source>listed with %1</source>
        <translation>与 %1 并列</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名词</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副词</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Counting the word pairs of %1</source>
        <translation>正在统计 %1 的词对</translation>
    </message>
    <message>
        <source>Gathering the word pairs</source>
        <translation>正在汇集词对</translation>
    </message>
    <message>
        <source>The file holds nothing to evaluate on.</source>
        <translation>文件中没有可供评估的内容。</translation>
    </message>
    <message>
        <source>A row needs a head, an argument and a rating.</source>
        <translation>每行需要中心词、论元和评分。</translation>
    </message>
    <message>
        <source>The header must name the columns “good_continuation” and “bad_continuation”.</source>
        <translation>标题行须包含“good_continuation”和“bad_continuation”两列。</translation>
    </message>
    <message>
        <source>A row needs a prefix and two continuations.</source>
        <translation>每行需要一个前缀和两个续接。</translation>
    </message>
    <message>
        <source>A row needs a subject, a verb and an object.</source>
        <translation>每行需要主语、动词和宾语。</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>There are too few word pairs to hold some out. Use more text.</source>
        <translation>词对太少，无法留出。请使用更多文本。</translation>
    </message>
    <message>
        <source>A preference model takes vectors of %L1 dimensions at most.</source>
        <translation>偏好模型所用向量最多 %L1 维。</translation>
    </message>
    <message>
        <source>Making vectors for the nouns</source>
        <translation>正在为名词生成向量</translation>
    </message>
    <message>
        <source>Other predicates</source>
        <translation>其他谓词</translation>
    </message>
    <message>
        <source>Other relations</source>
        <translation>其他关系</translation>
    </message>
    <message>
        <source>Spelling and names</source>
        <translation>拼写与专名</translation>
    </message>
    <message>
        <source>Word clusters</source>
        <translation>词簇</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>There is no feature group “%1”. The groups are: %2.</source>
        <translation>没有特征组“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The model needs at least one feature group.</source>
        <translation>模型至少需要一个特征组。</translation>
    </message>
    <message>
        <source>A preference model may have %L1 words and %L2 dimensions at most.</source>
        <translation>偏好模型最多 %L1 个词、%L2 维。</translation>
    </message>
    <message>
        <source>There must be 1 to %1 negatives for each positive, and a cost above 0 and up to %L2.</source>
        <translation>每个正例须有 1 到 %1 个负例，代价须大于 0 且不超过 %L2。</translation>
    </message>
    <message>
        <source>There is no preference model here. Make one with “preferences train”.</source>
        <translation>这里没有偏好模型。请用“preferences train”创建。</translation>
    </message>
    <message>
        <source>Learnt from %1</source>
        <translation>学习自 %1</translation>
    </message>
    <message>
        <source>There are no word pairs to learn from. Add a corpus, and let it be parsed.</source>
        <translation>没有可供学习的词对。请添加语料库并等待句法分析完成。</translation>
    </message>
    <message>
        <source>Learning the objects of verbs</source>
        <translation>正在学习动词的宾语</translation>
    </message>
    <message>
        <source>Learning the subjects of verbs</source>
        <translation>正在学习动词的主语</translation>
    </message>
    <message>
        <source>Learning the nouns of adjectives</source>
        <translation>正在学习形容词修饰的名词</translation>
    </message>
    <message>
        <source>Storing %1</source>
        <translation>正在存储 %1</translation>
    </message>
    <message>
        <source>“%1” is used like words that do occur with “%2”: %3.</source>
        <translation>“%1”的用法与确实和“%2”共现的词相似：%3。</translation>
    </message>
    <message>
        <source>In its favour: %1.</source>
        <translation>支持的理由：%1。</translation>
    </message>
    <message>
        <source>“%1” is used unlike the words that usually occur with “%2”.</source>
        <translation>“%1”的用法不同于通常和“%2”共现的词。</translation>
    </message>
    <message>
        <source>Against it: %1.</source>
        <translation>反对的理由：%1。</translation>
    </message>
    <message>
        <source>Expected numbers of sentences, or “none”.</source>
        <translation>应为句子数或“none”。</translation>
    </message>
    <message>
        <source>A sentence has no tree to compare with.</source>
        <translation>有句子没有可供比较的句法树。</translation>
    </message>
    <message>
        <source>The table needs the columns “id” and “sentences_back”.</source>
        <translation>表格需要“id”和“sentences_back”两列。</translation>
    </message>
    <message>
        <source>Parsing the examples without their triggers</source>
        <translation>正在分析去掉触发语的样例</translation>
    </message>
    <message numerus="yes">
        <source>A positive can have from 1 to %n negative(s).</source>
        <translation>
            <numerusform>每个正例可有 1 到 %n 个负例。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size of a dataset cannot be negative.</source>
        <translation>数据集的大小不能为负。</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %Ln example(s) at most.</source>
        <translation>
            <numerusform>数据集最多 %Ln 个样例。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset needs a corpus. Add one first.</source>
        <translation>数据集需要语料库。请先添加一个。</translation>
    </message>
    <message>
        <source>A dataset must wait until all the triggers of %1 have been found. Let the analysis of that corpus go on, and try again.</source>
        <translation>须等 %1 的所有触发语都找到后才能生成数据集。请让该语料库的分析继续，然后重试。</translation>
    </message>
    <message>
        <source>examples from %1</source>
        <translation>来自 %1 的样例</translation>
    </message>
    <message>
        <source>Storing the dataset</source>
        <translation>正在保存数据集</translation>
    </message>
    <message>
        <source>Listing the triggers</source>
        <translation>正在列出触发语</translation>
    </message>
    <message>
        <source>These texts have no use of “%1” as a trigger.</source>
        <translation>这些文本中没有“%1”用作触发语的例子。</translation>
    </message>
    <message>
        <source>These texts have no triggers to make a dataset of.</source>
        <translation>这些文本中没有可用于生成数据集的触发语。</translation>
    </message>
    <message numerus="yes">
        <source>A dataset can have %n trigger(s) at most.</source>
        <translation>
            <numerusform>数据集最多 %n 个触发语。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dataset is split by document, so it needs triggers in at least three documents. Add a long text as one file for each chapter.</source>
        <translation>数据集按文档划分，因此至少需要三篇含触发语的文档。长文本请按章分成文件添加。</translation>
    </message>
    <message>
        <source>Finding negatives in %1</source>
        <translation>正在 %1 中查找负例</translation>
    </message>
    <message>
        <source>These texts give no example of some trigger, as no governor of it also stands without one. Add more text, or choose other triggers.</source>
        <translation>某个触发语在这些文本中得不到样例，因为其支配词都没有不带触发语的用例。请添加更多文本或选择其他触发语。</translation>
    </message>
    <message>
        <source>The workspace has no dataset of triggers. Make one in the Presupposition view, or with “triggers dataset”.</source>
        <translation>工作区没有触发语数据集。请在“预设”视图中或用“triggers dataset”创建。</translation>
    </message>
    <message>
        <source>The dataset has no task “%1”. Its triggers are: %2.</source>
        <translation>数据集没有任务“%1”。其触发语为：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The trees have more than %n kind(s) of relation.</source>
        <translation>
            <numerusform>句法树的关系种类超过 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not something that a trigger can presuppose. Choose from: %2.</source>
        <translation>“%1”不是触发语可预设的内容。请从下列中选择：%2。</translation>
    </message>
    <message>
        <source>A list of several columns needs a header with the column “trigger”.</source>
        <translation>多列的列表需要含“trigger”列的标题行。</translation>
    </message>
    <message>
        <source>A list holds at most %1 triggers.</source>
        <translation>一个列表最多 %1 个触发语。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格没有行。</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Presupposition triggers</source>
        <translation>预设触发语</translation>
    </message>
    <message numerus="yes">
        <source>%n trigger(s), which will be looked for in every corpus.</source>
        <translation>
            <numerusform>%n 个触发语，将在每个语料库中查找。</numerusform>
        </translation>
    </message>
    <message>
        <source>the same word</source>
        <translation>同一个词</translation>
    </message>
    <message>
        <source>a related word</source>
        <translation>相关的词</translation>
    </message>
    <message>
        <source>the change that is undone</source>
        <translation>被逆转的变化</translation>
    </message>
    <message>
        <source>shared words</source>
        <translation>共有的词</translation>
    </message>
    <message>
        <source>the statement that is added to</source>
        <translation>被追加的陈述</translation>
    </message>
    <message>
        <source>what is conceded</source>
        <translation>所让步的内容</translation>
    </message>
    <message>
        <source>A text that is tried here holds at most %L1 characters. Add a longer one as a corpus.</source>
        <translation>在此试用的文本最多 %L1 个字符。更长的请作为语料库添加。</translation>
    </message>
    <message>
        <source>This trigger is no longer among those found.</source>
        <translation>此触发语已不在找到的结果中。</translation>
    </message>
    <message>
        <source>“%1” has no reading “%2”. Its readings are: %3.</source>
        <translation>“%1”没有解读“%2”。其解读有：%3。</translation>
    </message>
    <message>
        <source>Someone or something besides “%1” does or is the same.</source>
        <translation>除“%1”之外，还有某人或某物也是如此。</translation>
    </message>
    <message>
        <source>Something comparable is true besides “%1”.</source>
        <translation>除“%1”之外，还有类似的情况成立。</translation>
    </message>
    <message>
        <source>The state that “%1” brings about has held before.</source>
        <translation>“%1”带来的状态以前曾经存在。</translation>
    </message>
    <message>
        <source>“%1” speaks of something that has happened before.</source>
        <translation>“%1”所说的事以前发生过。</translation>
    </message>
    <message>
        <source>Something that has been said speaks against “%1”.</source>
        <translation>前面说过的某事与“%1”相抵触。</translation>
    </message>
    <message>
        <source>“%1” was already true earlier.</source>
        <translation>“%1”早先就已成立。</translation>
    </message>
    <message>
        <source>“%1” has held so far, and may change.</source>
        <translation>“%1”迄今成立，但可能改变。</translation>
    </message>
    <message>
        <source>“%1” speaks of something that used to be so.</source>
        <translation>“%1”所说的是过去曾有的情况。</translation>
    </message>
    <message>
        <source>“%1” was not true earlier, and might have been expected only later.</source>
        <translation>“%1”早先并不成立，而且本可能预期要更晚才成立。</translation>
    </message>
    <message>
        <source>“%1” is less to be expected than its alternatives.</source>
        <translation>“%1”比其他可能更出人意料。</translation>
    </message>
    <message>
        <source>At least this is true: “%1”.</source>
        <translation>至少这一点成立：“%1”。</translation>
    </message>
    <message>
        <source>Something about “%1”. The list does not say what this trigger presupposes.</source>
        <translation>与“%1”有关的某事。列表未说明此触发语预设什么。</translation>
    </message>
    <message>
        <source>Nothing called “%1” has predictions for %2. These have: %3.</source>
        <translation>没有名为“%1”的内容含有对 %2 的预测。含有预测的是：%3。</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>The dataset is too small: training needs examples in both the training and the development split. Make it from more documents.</source>
        <translation>数据集太小：训练需要训练集和开发集中都有样例。请用更多文档生成。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message numerus="yes">
        <source>A model&apos;s word vectors can have %Ln dimension(s) at most.</source>
        <translation>
            <numerusform>模型的词向量最多 %Ln 维。</numerusform>
        </translation>
    </message>
    <message>
        <source>The id is not the number of an example.</source>
        <translation>ID 不是样例的编号。</translation>
    </message>
    <message>
        <source>The probability is not a number from 0 to 1.</source>
        <translation>概率不是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>The weights are not all numbers.</source>
        <translation>权重并非都是数值。</translation>
    </message>
    <message>
        <source>The line is not a JSON object.</source>
        <translation>此行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The first row must name the columns “id” and “probability”.</source>
        <translation>第一行须包含“id”和“probability”两列。</translation>
    </message>
    <message>
        <source>The dataset has no example %1.</source>
        <translation>数据集中没有样例 %1。</translation>
    </message>
    <message>
        <source>Example %1 has a prediction already.</source>
        <translation>样例 %1 已有预测。</translation>
    </message>
    <message>
        <source>The dataset has no trigger “%1”.</source>
        <translation>数据集没有触发语“%1”。</translation>
    </message>
    <message>
        <source>There are more weights than example %1 has tokens.</source>
        <translation>权重数多于样例 %1 的词例数。</translation>
    </message>
    <message>
        <source>Predictions of your own model, for a dataset of triggers</source>
        <translation>您自己的模型对触发语数据集的预测</translation>
    </message>
    <message>
        <source>Dataset (the newest if empty)</source>
        <translation>数据集（留空则为最新的）</translation>
    </message>
    <message>
        <source>The probability of a trigger, for the examples of an exported dataset.</source>
        <translation>导出的数据集中各样例出现触发语的概率。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>Token weights</source>
        <translation>词例权重</translation>
    </message>
    <message>
        <source>“%1” is the model that comes with the program. Choose another name.</source>
        <translation>“%1”是程序自带的模型。请另选名称。</translation>
    </message>
    <message>
        <source>No row is a prediction for an example of %1.</source>
        <translation>没有哪一行是对 %1 中样例的预测。</translation>
    </message>
    <message>
        <source>BiLSTM with tree features</source>
        <translation>带句法树特征的 BiLSTM</translation>
    </message>
    <message>
        <source>Most frequent class</source>
        <translation>最高频类</translation>
    </message>
    <message>
        <source>Logistic regression on bigrams</source>
        <translation>二元组逻辑回归</translation>
    </message>
    <message>
        <source>CNN</source>
        <translation>CNN</translation>
    </message>
    <message>
        <source>BiLSTM with mean pooling</source>
        <translation>均值池化 BiLSTM</translation>
    </message>
    <message>
        <source>BiLSTM with weighted pooling</source>
        <translation>加权池化 BiLSTM</translation>
    </message>
    <message>
        <source>The sentence has no word besides the trigger.</source>
        <translation>句中除触发语外没有别的词。</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1，训练自 %2</translation>
    </message>
    <message numerus="yes">
        <source>A network can have %Ln unit(s) at most.</source>
        <translation>
            <numerusform>网络最多 %Ln 个单元。</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>正在准备模型</translation>
    </message>
    <message>
        <source>No model&apos;s training is unfinished, so there is nothing to resume.</source>
        <translation>没有未完成的训练，无需继续。</translation>
    </message>
    <message>
        <source>The training of “%1” is finished, so there is nothing to resume.</source>
        <translation>“%1”的训练已完成，无需继续。</translation>
    </message>
    <message>
        <source>Ranking cue phrases</source>
        <translation>正在对线索短语排序</translation>
    </message>
    <message>
        <source>There is no model “%1” for these examples. The models are: %2.</source>
        <translation>这些样例没有模型“%1”。现有模型：%2。</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>不计为触发语：%1。</translation>
    </message>
    <message>
        <source>“%1” modifies “%2”.</source>
        <translation>“%1”修饰“%2”。</translation>
    </message>
    <message>
        <source>it tells a degree</source>
        <translation>它表示程度</translation>
    </message>
    <message>
        <source>it tells a manner</source>
        <translation>它表示方式</translation>
    </message>
    <message>
        <source>it is not an adverb here</source>
        <translation>它在此不是副词</translation>
    </message>
    <message>
        <source>it joins, as “but” does</source>
        <translation>它像“but”一样起连接作用</translation>
    </message>
    <message>
        <source>it modifies nothing</source>
        <translation>它不修饰任何成分</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配词</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Finding triggers in %1</source>
        <translation>正在 %1 中查找触发语</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>“%1” is not a dimension. The dimensions are: %2.</source>
        <translation>“%1”不是量纲。量纲有：%2。</translation>
    </message>
    <message>
        <source>%1 (logarithmic)</source>
        <translation>%1（对数）</translation>
    </message>
    <message>
        <source>all values</source>
        <translation>全部数值</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>light-years</source>
        <translation>光年</translation>
    </message>
    <message>
        <source>d</source>
        <comment>days</comment>
        <translation>天</translation>
    </message>
    <message>
        <source>yr</source>
        <comment>years</comment>
        <translation>年</translation>
    </message>
    <message>
        <source>short tons</source>
        <translation>短吨</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1×百万</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1×十亿</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 万亿</translation>
    </message>
    <message>
        <source>young</source>
        <translation>幼年</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>成年</translation>
    </message>
    <message>
        <source>in a compound</source>
        <translation>在复合词中</translation>
    </message>
    <message>
        <source>Is “%1” bigger than “%2”?</source>
        <translation>“%1”比“%2”大吗？</translation>
    </message>
    <message>
        <source>Does “%1” cover more than “%2”?</source>
        <translation>“%1”的面积比“%2”大吗？</translation>
    </message>
    <message>
        <source>Does “%1” hold more than “%2”?</source>
        <translation>“%1”的容量比“%2”大吗？</translation>
    </message>
    <message>
        <source>Is “%1” heavier than “%2”?</source>
        <translation>“%1”比“%2”重吗？</translation>
    </message>
    <message>
        <source>Is “%1” hotter than “%2”?</source>
        <translation>“%1”比“%2”热吗？</translation>
    </message>
    <message>
        <source>Does “%1” last longer than “%2”?</source>
        <translation>“%1”比“%2”持续得久吗？</translation>
    </message>
    <message>
        <source>Is “%1” faster than “%2”?</source>
        <translation>“%1”比“%2”快吗？</translation>
    </message>
    <message>
        <source>Has “%1” a higher voltage than “%2”?</source>
        <translation>“%1”的电压比“%2”高吗？</translation>
    </message>
    <message>
        <source>Is “%1” later in the day than “%2”?</source>
        <translation>“%1”在一天中比“%2”晚吗？</translation>
    </message>
    <message>
        <source>Does “%1” cost more than “%2”?</source>
        <translation>“%1”比“%2”贵吗？</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>强</translation>
    </message>
    <message>
        <source>%1 No answer: nothing comparable was found for “%2”.</source>
        <translation>%1 无法回答：未找到“%2”的可比数据。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>They are about equal</source>
        <translation>大致相等</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1 %2, on %3 evidence. It is the greater in %4% of pairs.</source>
        <translation>%1 %2（证据：%3）。在 %4% 的配对中前者更大。</translation>
    </message>
    <message>
        <source>%1% of resamples agree.</source>
        <translation>%1% 的重抽样结果一致。</translation>
    </message>
    <message numerus="yes">
        <source>One document gives %L1 of the %Ln observation(s): “%2” in %3.</source>
        <translation>
            <numerusform>%Ln 个观测值中有 %L1 个来自同一篇文档：%3 中的“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no value of “%2”. Choose from: %3.</source>
        <translation>“%1”不是“%2”的取值。请从下列中选择：%3。</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>the thing described</source>
        <translation>所描述的事物</translation>
    </message>
    <message>
        <source>every word of the sentence</source>
        <translation>句中每个词</translation>
    </message>
    <message>
        <source>words within 10 tokens</source>
        <translation>10 个词例以内的词</translation>
    </message>
    <message>
        <source>words within 3 tokens</source>
        <translation>3 个词例以内的词</translation>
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
        <translation>性别</translation>
    </message>
    <message>
        <source>Life stage</source>
        <translation>生长阶段</translation>
    </message>
    <message>
        <source>adult or unstated</source>
        <translation>成年或未说明</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>限定</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>复合词</translation>
    </message>
    <message>
        <source>apart: a sea lion is no lion</source>
        <translation>分开：sea lion 不算 lion</translation>
    </message>
    <message>
        <source>count for their last word</source>
        <translation>计入其末尾的词</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>In sentences with</source>
        <translation>句中含有</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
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
        <translation>纪录</translation>
    </message>
    <message>
        <source>sex unstated</source>
        <translation>性别未说明</translation>
    </message>
    <message>
        <source>male</source>
        <translation>雄性</translation>
    </message>
    <message>
        <source>female</source>
        <translation>雌性</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>co-occurring word</source>
        <translation>共现词</translation>
    </message>
    <message>
        <source>attribute unstated</source>
        <translation>属性未说明</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（与 %2 共现）</translation>
    </message>
    <message>
        <source>The header must name the columns “scale”, “rank” and “adjective”.</source>
        <translation>标题行须包含“scale”、“rank”和“adjective”三列。</translation>
    </message>
    <message>
        <source>A row needs a rank and an adjective.</source>
        <translation>每行需要等级和形容词。</translation>
    </message>
    <message>
        <source>Comparing nouns by their medians</source>
        <translation>按中位数比较名词</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1：%2 对 %3</translation>
    </message>
    <message>
        <source>Ordering adjectives by their shared heads</source>
        <translation>按共同中心词对形容词排序</translation>
    </message>
    <message>
        <source>The scale “%1” has no dimension.</source>
        <translation>量级“%1”没有量纲。</translation>
    </message>
    <message>
        <source>%1: %2 heads against %3</source>
        <translation>%1：中心词 %2 对 %3</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>这不是 JSON：%1。</translation>
    </message>
    <message>
        <source>Each sentence needs the fields “text” and “quantities”.</source>
        <translation>每个句子都需要“text”和“quantities”字段。</translation>
    </message>
    <message>
        <source>Reading values and units</source>
        <translation>识别数值和单位</translation>
    </message>
    <message>
        <source>in training: %1</source>
        <translation>训练集中：%1</translation>
    </message>
    <message>
        <source>chain in training: %1</source>
        <translation>训练集中的推理链：%1</translation>
    </message>
    <message>
        <source>no leak</source>
        <translation>无泄漏</translation>
    </message>
    <message>
        <source>Leakage from the training pairs</source>
        <translation>来自训练词对的泄漏</translation>
    </message>
    <message>
        <source>Its columns differ from those of %1.</source>
        <translation>其列与 %1 的不同。</translation>
    </message>
    <message>
        <source>A file of this name exists already. Choose an empty folder.</source>
        <translation>已存在同名文件。请选择空文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>development half</source>
        <translation>开发用的一半</translation>
    </message>
    <message>
        <source>test half</source>
        <translation>测试用的一半</translation>
    </message>
    <message>
        <source>Column of true values</source>
        <translation>真实值所在列</translation>
    </message>
    <message>
        <source>Unit of the true values</source>
        <translation>真实值的单位</translation>
    </message>
    <message>
        <source>Dimension of a list of pairs</source>
        <translation>词对列表的量纲</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>一个词所需的观测值数</translation>
    </message>
    <message>
        <source>Training file to audit against</source>
        <translation>用于核查的训练文件</translation>
    </message>
    <message>
        <source>“%1” is not a number of observations.</source>
        <translation>“%1”不是观测值的数目。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无答案</translation>
    </message>
    <message>
        <source>The first row must name the columns, such as “name” and “mass (kg)”.</source>
        <translation>第一行须给出列名，如“name”和“mass (kg)”。</translation>
    </message>
    <message>
        <source>The table has no column of numbers.</source>
        <translation>表格没有数值列。</translation>
    </message>
    <message>
        <source>A row needs a name and a value above zero.</source>
        <translation>每行需要名称和大于零的值。</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose from: %2.</source>
        <translation>没有列“%1”。请从下列中选择：%2。</translation>
    </message>
    <message>
        <source>The column “%1” names no unit. Give one, such as kg.</source>
        <translation>列“%1”未注明单位。请给出单位，如 kg。</translation>
    </message>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>“%1”不是单位。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) have %2 or more observations.</source>
        <translation>
            <numerusform>%Ln 行中有 %L1 行的观测值不少于 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Of those, %1% are within a factor of 2, and the text&apos;s median is typically %L2 times the truth.</source>
        <translation>其中 %1% 的误差在 2 倍以内，文本中位数通常是真实值的 %L2 倍。</translation>
    </message>
    <message>
        <source>Text against true values: %1</source>
        <translation>文本与真实值对照：%1</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是下列之一：%2。</translation>
    </message>
    <message>
        <source>The header must name the columns “unit”, “dimension” and “after”; or “number” and “words”; or “cue” and “words”.</source>
        <translation>标题行须包含“unit”、“dimension”和“after”；或“number”和“words”；或“cue”和“words”。</translation>
    </message>
    <message>
        <source>“%1” is neither a dimension with units nor a currency code such as EUR.</source>
        <translation>“%1”既不是有单位的量纲，也不是 EUR 之类的货币代码。</translation>
    </message>
    <message>
        <source>A unit needs a size above zero.</source>
        <translation>单位的大小须大于零。</translation>
    </message>
    <message>
        <source>The number is missing.</source>
        <translation>缺少数值。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of cue.</source>
        <translation>“%1”不是线索词的类型。</translation>
    </message>
    <message numerus="yes">
        <source>There can be at most %n context(s).</source>
        <translation>
            <numerusform>最多可有 %n 个上下文。</numerusform>
        </translation>
    </message>
    <message>
        <source>Units, number words or cues</source>
        <translation>单位、数词或线索词</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for reading measurements. They apply to corpora that are added or analysed again from now on.</source>
        <translation>
            <numerusform>%n 行用于识别测量值的规则。适用于此后添加或重新分析的语料库。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2.</source>
        <translation>“%1”不是%2的单位。</translation>
    </message>
    <message>
        <source>A row needs ten columns: obj, head, dim, mean, five percentiles and std.</source>
        <translation>每行需要十列：obj、head、dim、mean、五个百分位数和 std。</translation>
    </message>
    <message>
        <source>“%1” is not one of the ten dimensions.</source>
        <translation>“%1”不是十种量纲之一。</translation>
    </message>
    <message>
        <source>The histogram is empty.</source>
        <translation>直方图为空。</translation>
    </message>
    <message>
        <source>“%1” is not a bin of the form lower:upper:count.</source>
        <translation>“%1”不是 lower:upper:count 形式的区间。</translation>
    </message>
    <message>
        <source>Distributions over quantities</source>
        <translation>数量分布</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1的单位</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>中心词</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>量纲</translation>
    </message>
    <message>
        <source>Median in the file</source>
        <translation>文件中的中位数</translation>
    </message>
    <message>
        <source>Assumed unit</source>
        <translation>假定的单位</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>A table of distributions. It states no units: check those assumed, above all for speed, volume and time of day.</source>
        <translation>分布表。其中未注明单位：请核对假定的单位，尤其是速度、体积和时刻。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Annotating</source>
        <translation>正在标注</translation>
    </message>
    <message numerus="yes">
        <source>A sentence has more than %n word(s), and cannot be parsed.</source>
        <translation>
            <numerusform>有句子超过 %n 个词，无法分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>正在学习词向量</translation>
    </message>
    <message>
        <source>Cross-validating the first level</source>
        <translation>正在交叉验证第一级</translation>
    </message>
    <message>
        <source>Stacking the two levels</source>
        <translation>正在堆叠两级分析器</translation>
    </message>
    <message numerus="yes">
        <source>Training needs at least %n sentence(s) with trees.</source>
        <translation>
            <numerusform>训练至少需要 %n 个带句法树的句子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training the tagger and parser</source>
        <translation>正在训练标注器和分析器</translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different relation(s).</source>
        <translation>
            <numerusform>树库的关系超过 %n 种。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The treebank has more than %n different UPOS tag(s).</source>
        <translation>
            <numerusform>树库的 UPOS 标记超过 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the treebank</source>
        <translation>正在读取树库</translation>
    </message>
    <message>
        <source>No sentence has a head and a relation for every word.</source>
        <translation>没有哪个句子的每个词都有中心词和关系。</translation>
    </message>
    <message>
        <source>A benchmark needs the columns word1, word2, and label or score.</source>
        <translation>基准数据需要 word1、word2 以及 label 或 score 列。</translation>
    </message>
    <message>
        <source>“%1” is neither True, False nor a number.</source>
        <translation>“%1”既不是 True、False，也不是数值。</translation>
    </message>
    <message>
        <source>“%1” has no terms under “%2” that the model knows.</source>
        <translation>“%1”中“%2”之下没有模型认识的词项。</translation>
    </message>
    <message>
        <source>At most %L1 terms can be reconstructed. Choose a narrower root.</source>
        <translation>最多可重建 %L1 个词项。请选择更窄的根。</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>正在 %1 上评估</translation>
    </message>
    <message>
        <source>There is no benchmark with the fold “%1” here.</source>
        <translation>这里没有含“%1”部分的基准数据。</translation>
    </message>
    <message>
        <source>Ambiguous: too many fields. Put a tab between the two terms.</source>
        <translation>有歧义：字段过多。请在两个词项之间加制表符。</translation>
    </message>
    <message>
        <source>An edge needs two terms.</source>
        <translation>一条边需要两个词项。</translation>
    </message>
    <message>
        <source>A term can have at most %1 bytes.</source>
        <translation>一个词项最多 %1 字节。</translation>
    </message>
    <message>
        <source>A term cannot be a kind of itself.</source>
        <translation>词项不能是其自身的下位词。</translation>
    </message>
    <message>
        <source>The row says that its edge does not hold.</source>
        <translation>此行表明该边不成立。</translation>
    </message>
    <message>
        <source>“%1” is not a count above 0, written without thousands separators.</source>
        <translation>“%1”不是大于 0 且不带千位分隔符的频数。</translation>
    </message>
    <message>
        <source>The header is repeated.</source>
        <translation>标题行重复。</translation>
    </message>
    <message>
        <source>The file holds no is-a pairs.</source>
        <translation>文件中没有上下位词对。</translation>
    </message>
    <message>
        <source>These are not Poincaré vectors: that of “%1” has the length %2, which is not below 1.</source>
        <translation>这些不是庞加莱向量：“%1”的向量长度为 %2，不小于 1。</translation>
    </message>
    <message>
        <source>“%1” has a vector already.</source>
        <translation>“%1”已有向量。</translation>
    </message>
    <message>
        <source>A hierarchy needs at least two vectors.</source>
        <translation>层级至少需要两个向量。</translation>
    </message>
    <message>
        <source>Finding each term&apos;s parent</source>
        <translation>正在查找每个词项的父节点</translation>
    </message>
    <message>
        <source>“%1” stands where WordNet has a number.</source>
        <translation>WordNet 中应为数字的位置出现了“%1”。</translation>
    </message>
    <message>
        <source>Synset %1 is missing. A file may be cut short.</source>
        <translation>缺少同义词集 %1。可能有文件不完整。</translation>
    </message>
    <message>
        <source>“%1” is missing from the index. It may be cut short.</source>
        <translation>索引中缺少“%1”。索引可能不完整。</translation>
    </message>
    <message>
        <source>WordNet needs both %1 and %2.</source>
        <translation>WordNet 同时需要 %1 和 %2。</translation>
    </message>
    <message>
        <source>A graph can have at most %L1 edges.</source>
        <translation>一个图最多 %L1 条边。</translation>
    </message>
    <message>
        <source>%1 is an %2</source>
        <translation>%1 是一种 %2</translation>
    </message>
    <message>
        <source>%1 is a %2</source>
        <translation>%1 是一种 %2</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>“%1” is neither a word, a class defined above, nor a term that must be there.</source>
        <translation>“%1”既不是词、上文定义的类，也不是必需的词项。</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 parts.</source>
        <translation>一个模式最多 %1 个部分。</translation>
    </message>
    <message>
        <source>A pattern needs one Y, and one of X, X... and SUBJECT.</source>
        <translation>模式需要一个 Y，以及 X、X... 和 SUBJECT 之一。</translation>
    </message>
    <message>
        <source>SUBJECT can stand only at the start.</source>
        <translation>SUBJECT 只能位于开头。</translation>
    </message>
    <message>
        <source>A pattern needs at least one word that must be there.</source>
        <translation>模式至少需要一个必须出现的词。</translation>
    </message>
    <message>
        <source>A line is either “name: parts” or “NAME = words”.</source>
        <translation>每行应为“name: 各部分”或“NAME = 词”。</translation>
    </message>
    <message>
        <source>There is no pattern.</source>
        <translation>没有模式。</translation>
    </message>
    <message numerus="yes">
        <source>WordNet, with %Ln synset(s) and their definitions: “%1”.</source>
        <translation>
            <numerusform>WordNet，含 %Ln 个同义词集及其释义：“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Poincaré vectors in %n dimension(s). Broader terms lie nearer to the origin: “%1”.</source>
        <translation>
            <numerusform>%n 维庞加莱向量。越宽泛的词项越靠近原点：“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”. If that is the wrong way round, say that the broader term comes first.</source>
        <translation>读作“%1”。若方向相反，请指明上位词在前。</translation>
    </message>
    <message>
        <source>Is-a pairs, WordNet or Poincaré vectors</source>
        <translation>上下位词对、WordNet 或庞加莱向量</translation>
    </message>
    <message>
        <source>The broader term comes first</source>
        <translation>上位词在前</translation>
    </message>
    <message>
        <source>A gold taxonomy: compare with it, do not learn from it</source>
        <translation>标准分类体系：用于比较，不用于学习</translation>
    </message>
    <message>
        <source>Of WordNet, the verbs instead of the nouns</source>
        <translation>取 WordNet 的动词而非名词</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>The edges run in a cycle, which the taxonomy cuts: %1.</source>
        <translation>这些边构成环路，分类体系会将其切断：%1。</translation>
    </message>
    <message>
        <source>A term needs a name.</source>
        <translation>词项需要名称。</translation>
    </message>
    <message>
        <source>The two terms must differ, but both are “%1”.</source>
        <translation>两个词项必须不同，但都是“%1”。</translation>
    </message>
    <message>
        <source>Choose at least one edge for “%1”.</source>
        <translation>请至少为“%1”选择一条边。</translation>
    </message>
    <message>
        <source>“%1” cannot be the root, since it is not a term.</source>
        <translation>“%1”不是词项，不能作根。</translation>
    </message>
    <message>
        <source>Judging the edges</source>
        <translation>正在判定各条边</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>在标准中方向相反</translation>
    </message>
    <message>
        <source>not in gold</source>
        <translation>不在标准中</translation>
    </message>
    <message>
        <source>rejected here</source>
        <translation>在此被拒绝</translation>
    </message>
    <message>
        <source>only in gold</source>
        <translation>仅在标准中</translation>
    </message>
    <message>
        <source>Rejected by you.</source>
        <translation>已被您拒绝。</translation>
    </message>
    <message>
        <source>Rejected: the rest of the evidence speaks against it.</source>
        <translation>已拒绝：其余证据与之相悖。</translation>
    </message>
    <message>
        <source>Rejected: the reverse is said more often.</source>
        <translation>已拒绝：相反的说法更常见。</translation>
    </message>
    <message>
        <source>Rejected: it would close a cycle.</source>
        <translation>已拒绝：会形成环路。</translation>
    </message>
    <message>
        <source>Added by you.</source>
        <translation>由您添加。</translation>
    </message>
    <message>
        <source>Accepted by you.</source>
        <translation>已被您接受。</translation>
    </message>
    <message>
        <source>Extracted.</source>
        <translation>已抽取。</translation>
    </message>
    <message>
        <source>Inferred: nothing states it.</source>
        <translation>推断得出：没有直接的陈述。</translation>
    </message>
    <message>
        <source>“%1” is the head of the phrase “%2”.</source>
        <translation>“%1”是短语“%2”的中心词。</translation>
    </message>
    <message>
        <source>It follows by way of “%1”.</source>
        <translation>经由“%1”推出。</translation>
    </message>
    <message>
        <source>It holds for “%1”, which is of one kind with “%2”.</source>
        <translation>它对与“%2”同类的“%1”成立。</translation>
    </message>
    <message>
        <source>No chain of edges leads there. It is the best place among the terms at hand.</source>
        <translation>没有边的链条通向那里。这是现有词项中最合适的位置。</translation>
    </message>
    <message>
        <source>There is no gold taxonomy to compare with. Add WordNet, or a table as gold.</source>
        <translation>没有可供比较的标准分类体系。请添加 WordNet，或将表格添加为标准。</translation>
    </message>
    <message>
        <source>extracted</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>added</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>全部词项</translation>
    </message>
    <message>
        <source>“%1” is not a term of “%2”.</source>
        <translation>“%1”不是“%2”中的词项。</translation>
    </message>
    <message>
        <source>At least one of the two must be a term already.</source>
        <translation>两者中至少一个须为已有词项。</translation>
    </message>
    <message>
        <source>That would close a cycle, since “%1” is under “%2”. Reject or move that first.</source>
        <translation>这会形成环路，因为“%1”位于“%2”之下。请先拒绝或移动该关系。</translation>
    </message>
    <message>
        <source>“%1” is a term already. Merge the two to make them one.</source>
        <translation>“%1”已是词项。若要合而为一，请使用合并。</translation>
    </message>
    <message>
        <source>“%1” cannot go under “%2”, which is under it.</source>
        <translation>“%1”不能放在其下位的“%2”之下。</translation>
    </message>
    <message>
        <source>A taxonomy is saved as .tsv or .csv, or as SKOS in .ttl or .rdf.</source>
        <translation>分类体系可保存为 .tsv 或 .csv，或以 SKOS 保存为 .ttl 或 .rdf。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>蕴涵锥</translation>
    </message>
    <message>
        <source>Poincaré</source>
        <translation>庞加莱</translation>
    </message>
    <message>
        <source>PPMI</source>
        <translation>PPMI</translation>
    </message>
    <message>
        <source>SVD of count</source>
        <translation>频数的 SVD</translation>
    </message>
    <message>
        <source>SVD of PPMI</source>
        <translation>PPMI 的 SVD</translation>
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
        <translation>文本中的模式</translation>
    </message>
    <message>
        <source>The workspace has no is-a pairs. Add a corpus, a table of pairs or WordNet.</source>
        <translation>工作区没有上下位词对。请添加语料库、词对表或 WordNet。</translation>
    </message>
    <message>
        <source>There is no taxonomy or table of is-a pairs called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的分类体系或上下位词对表。现有：%2。</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from.</source>
        <translation>没有可供学习的上下位词对。</translation>
    </message>
    <message>
        <source>Terms times dimensions can be at most %L1.</source>
        <translation>词项数乘以维数最多为 %L1。</translation>
    </message>
    <message>
        <source>An embedding has from 2 to %L1 dimensions.</source>
        <translation>嵌入的维数为 2 到 %L1。</translation>
    </message>
    <message>
        <source>The rank of an SVD is from 1 to %L1.</source>
        <translation>SVD 的秩为 1 到 %L1。</translation>
    </message>
    <message>
        <source>The rate must be above 0 and at most 100, the margin from 0 to 3, and the number of negatives at most 1,000.</source>
        <translation>学习率须大于 0 且不超过 100，间隔为 0 到 3，负例数最多 1,000。</translation>
    </message>
    <message>
        <source>There are no is-a pairs to learn from. Add a corpus or a table of pairs. WordNet and gold taxonomies are learnt from only if they are named.</source>
        <translation>没有可供学习的上下位词对。请添加语料库或词对表。WordNet 和标准分类体系只有在明确指定时才用于学习。</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>训练自：%1</translation>
    </message>
    <message>
        <source>Gathering is-a pairs</source>
        <translation>正在汇集上下位词对</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>正在训练 %1</translation>
    </message>
    <message>
        <source>%1 needs a parsed corpus.</source>
        <translation>%1 需要已作句法分析的语料库。</translation>
    </message>
    <message>
        <source>Counting the words of the reference</source>
        <translation>正在统计参照语料的词</translation>
    </message>
    <message>
        <source>Counting the words of %1</source>
        <translation>正在统计 %1 的词</translation>
    </message>
    <message>
        <source>The context is a number of sentences from 0 to %1, or “document”, not “%2”.</source>
        <translation>上下文应为 0 到 %1 的句子数或“document”，而不是“%2”。</translation>
    </message>
    <message>
        <source>The reference has no text outside the collection. Choose another reference, a smaller collection, or a word.</source>
        <translation>参照语料在文档集之外没有文本。请另选参照语料、更小的文档集或一个词。</translation>
    </message>
    <message>
        <source>Reading around the hits</source>
        <translation>正在读取命中周围的文本</translation>
    </message>
    <message numerus="yes">
        <source>%L1 words in %Ln document(s), against %L2 words outside them.</source>
        <translation>
            <numerusform>%Ln 篇文档中的 %L1 个词，对照其外的 %L2 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not among the collection&apos;s words.</source>
        <translation>“%1”不在文档集的词之中。</translation>
    </message>
    <message>
        <source>Topics are numbered from 1 to %1.</source>
        <translation>主题的编号为 1 到 %1。</translation>
    </message>
    <message>
        <source>The collection has no words.</source>
        <translation>文档集中没有词。</translation>
    </message>
    <message>
        <source>Looking for the core</source>
        <translation>正在寻找核心</translation>
    </message>
    <message>
        <source>No document is left for topic number %1.</source>
        <translation>第 %1 个主题已没有剩余文档。</translation>
    </message>
    <message>
        <source>The core&apos;s share must lie between 0 and 1.</source>
        <translation>核心的比例必须在 0 和 1 之间。</translation>
    </message>
    <message>
        <source>There are too few documents to plant a core: it needs two, and others outside it.</source>
        <translation>文档太少，无法植入核心：核心需要两篇，且其外还需其他文档。</translation>
    </message>
    <message>
        <source>The core is a number of documents or a share such as 30%, not “%1”.</source>
        <translation>核心应为文档数或 30% 之类的比例，而不是“%1”。</translation>
    </message>
    <message>
        <source>The core of the topic “%1”</source>
        <translation>主题“%1”的核心</translation>
    </message>
    <message>
        <source>Outside the core of the topic “%1”</source>
        <translation>主题“%1”的核心之外</translation>
    </message>
    <message>
        <source>“%1” brought no links of its own to compare with.</source>
        <translation>“%1”没有自带可供比较的对齐。</translation>
    </message>
    <message>
        <source>Aligning the words</source>
        <translation>正在进行词对齐</translation>
    </message>
    <message>
        <source>The file has no two columns of sentences. If the translation is in a file of its own, name that too.</source>
        <translation>文件中没有两列句子。若译文在单独的文件中，请一并指定。</translation>
    </message>
    <message>
        <source>lines of “source ||| target”</source>
        <translation>“源语 ||| 译文”形式的行</translation>
    </message>
    <message>
        <source>a table, from column %1 to column %2</source>
        <translation>表格（从第 %1 列到第 %2 列）</translation>
    </message>
    <message>
        <source>Parallel corpus</source>
        <translation>平行语料库</translation>
    </message>
    <message>
        <source>File of translations</source>
        <translation>译文文件</translation>
    </message>
    <message>
        <source>File of word links</source>
        <translation>词对齐文件</translation>
    </message>
    <message>
        <source>Source column or language</source>
        <translation>源语言的列或语种</translation>
    </message>
    <message>
        <source>Target column or language</source>
        <translation>目标语言的列或语种</translation>
    </message>
    <message>
        <source>Links count words from</source>
        <translation>对齐的词序号起始于</translation>
    </message>
    <message>
        <source>Swap source and target</source>
        <translation>交换源语言和目标语言</translation>
    </message>
    <message>
        <source>Words are already set apart by spaces</source>
        <translation>词已用空格分开</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>A parallel corpus is one file or two, not a folder.</source>
        <translation>平行语料库应为一个或两个文件，而不是文件夹。</translation>
    </message>
    <message>
        <source>A parallel corpus may have 50 million words in each language. Split the file.</source>
        <translation>平行语料库每种语言最多 5000 万词。请拆分文件。</translation>
    </message>
    <message>
        <source>A pair needs both a sentence and its translation.</source>
        <translation>句对需要句子及其译文。</translation>
    </message>
    <message>
        <source>Each side of a pair may have 400 words and 40,000 bytes at most.</source>
        <translation>句对的每一侧最多 400 个词、40,000 字节。</translation>
    </message>
    <message>
        <source>Links are written as in “0-0 1-2 2p1”.</source>
        <translation>对齐写作“0-0 1-2 2p1”。</translation>
    </message>
    <message>
        <source>The link %1-%2 names a word that is not there. Words are counted between spaces, from %3.</source>
        <translation>对齐 %1-%2 指向不存在的词。词按空格分隔，从 %3 起计数。</translation>
    </message>
    <message>
        <source>Cutting the sentences into words</source>
        <translation>正在对句子分词</translation>
    </message>
    <message>
        <source>The file holds no sentence pairs.</source>
        <translation>文件中没有句对。</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>已按%1读取。</translation>
    </message>
    <message>
        <source>Its links count words from %1.</source>
        <translation>其对齐的词序号从 %1 开始。</translation>
    </message>
    <message>
        <source>The words will be aligned.</source>
        <translation>将进行词对齐。</translation>
    </message>
    <message>
        <source>The source&apos;s trees are kept.</source>
        <translation>源语言的句法树会保留。</translation>
    </message>
    <message>
        <source>The unit has neither of the two languages.</source>
        <translation>该翻译单元不含这两种语言。</translation>
    </message>
    <message>
        <source>The file holds no translation units.</source>
        <translation>文件中没有翻译单元。</translation>
    </message>
    <message>
        <source>No unit has both of the languages. Those in the file are: %1.</source>
        <translation>没有同时含两种语言的单元。文件中的语言有：%1。</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2 (it has %3)</source>
        <translation>TMX（从 %1 到 %2；含 %3）</translation>
    </message>
    <message>
        <source>TMX, from %1 to %2</source>
        <translation>TMX（从 %1 到 %2）</translation>
    </message>
    <message>
        <source>No sentence has the id “%1”, which a translation has.</source>
        <translation>没有句子具有某条译文的 ID“%1”。</translation>
    </message>
    <message>
        <source>two treebanks</source>
        <translation>两个树库</translation>
    </message>
    <message>
        <source>two files with their sentences in one order</source>
        <translation>句子顺序一致的两个文件</translation>
    </message>
    <message>
        <source>The files must match line by line, but this one ends at sentence %L1 and %3 at sentence %L2.</source>
        <translation>两个文件须逐行对应，但此文件止于第 %L1 句，而 %3 止于第 %L2 句。</translation>
    </message>
    <message>
        <source>The links end here, before the sentences do.</source>
        <translation>对齐在此结束，而句子尚未结束。</translation>
    </message>
    <message>
        <source>The links go on here, after the last sentence pair.</source>
        <translation>最后一个句对之后仍有对齐。</translation>
    </message>
    <message>
        <source>A parallel corpus may hold 1 GiB at most. Split the file.</source>
        <translation>平行语料库最大为 1 GiB。请拆分文件。</translation>
    </message>
    <message>
        <source>There may be 20 million rules with 100 million uses at most. Compose fewer rules, prune more, or take fewer sentence pairs.</source>
        <translation>最多 2000 万条规则、1 亿次使用。请减少组合的规则、加强剪枝或减少句对。</translation>
    </message>
    <message>
        <source>Counting the rules</source>
        <translation>正在统计规则</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>正在测量 %1</translation>
    </message>
    <message>
        <source>To measure rules, the corpus&apos;s source must be a treebank in CoNLL-U.</source>
        <translation>要评估规则，语料库的源语言须为 CoNLL-U 树库。</translation>
    </message>
    <message>
        <source>Finding the best parses</source>
        <translation>正在寻找最佳分析</translation>
    </message>
    <message>
        <source>Rules can be extracted from 10 million source words at most. Take fewer sentence pairs.</source>
        <translation>最多可从 1000 万个源语言词中抽取规则。请减少句对。</translation>
    </message>
    <message>
        <source>Extracting rules</source>
        <translation>正在抽取规则</translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the forests of %Ln sentence pair(s), pruned at %L1.</source>
        <translation>
            <numerusform>规则来自 %Ln 个句对的句法森林，剪枝阈值为 %L1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules come from the corpus&apos;s own trees of %Ln sentence pair(s).</source>
        <translation>
            <numerusform>规则来自 %Ln 个句对的自带句法树。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln later pair(s) went unused.</source>
        <translation>
            <numerusform>其后的 %Ln 个句对未使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) with a source of more than %1 words.</source>
        <translation>
            <numerusform>已略去：源句超过 %1 个词的 %Ln 个句对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln pair(s) without links or marked wrong.</source>
        <translation>
            <numerusform>已略去：无对齐或被标为错误的 %Ln 个句对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln rule(s) with a count below %L1.</source>
        <translation>
            <numerusform>已略去：频数低于 %L1 的 %Ln 条规则。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln phrase(s) whose smallest rule has more than %1 words and variables.</source>
        <translation>
            <numerusform>已略去：最小规则含超过 %1 个词和变量的 %Ln 个短语。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut short: the rules of %Ln phrase(s), after %L1 each.</source>
        <translation>
            <numerusform>已截断：%Ln 个短语的规则，各保留 %L1 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>merged or left out</source>
        <translation>合并或省略</translation>
    </message>
    <message>
        <source>No rules have been extracted from “%1” yet.</source>
        <translation>尚未从“%1”抽取规则。</translation>
    </message>
    <message>
        <source>“%1” has no rule “%2”.</source>
        <translation>“%1”没有规则“%2”。</translation>
    </message>
    <message>
        <source>Saving the rules</source>
        <translation>正在保存规则</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>“%1” should have the number of its row.</source>
        <translation>“%1”应带有其行号。</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most.</source>
        <translation>一个空间最多 1000 万个向量。</translation>
    </message>
    <message>
        <source>There are %L1 labels for %L2 vectors. Name the file that has one label for each row.</source>
        <translation>%L2 个向量却有 %L1 个标签。请指定每行一个标签的文件。</translation>
    </message>
    <message>
        <source>The file’s header is damaged.</source>
        <translation>文件头已损坏。</translation>
    </message>
    <message numerus="yes">
        <source>There should be %n number(s) here, not %L1.</source>
        <translation>
            <numerusform>此处应有 %n 个数，而不是 %L1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for a title above the vectors.</source>
        <translation>已视为向量上方的标题。</translation>
    </message>
    <message>
        <source>The file is damaged at vector %L1.</source>
        <translation>文件在第 %L1 个向量处损坏。</translation>
    </message>
    <message>
        <source>Vector %L1: %2</source>
        <translation>向量 %L1：%2</translation>
    </message>
    <message>
        <source>These are not vectors. Each line should hold a word and then numbers, equally many on every line.</source>
        <translation>这些不是向量。每行应为一个词及其后的数值，且各行个数相同。</translation>
    </message>
    <message>
        <source>This is a web page, not vectors. The download may have failed.</source>
        <translation>这是网页而非向量。下载可能失败了。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not vectors. Download the file that it stands for.</source>
        <translation>这是 Git LFS 指针而非向量。请下载它所指向的文件。</translation>
    </message>
    <message>
        <source>This is a fastText model. Add the .vec file that comes with it.</source>
        <translation>这是 fastText 模型。请添加随附的 .vec 文件。</translation>
    </message>
    <message>
        <source>This is a pickled Python file, which can run programs when it is opened, so Semascope does not read it. This line converts a PyTorch tensor:
%1</source>
        <translation>这是 Python pickle 文件，打开时可能运行程序，因此 Semascope 不读取。下面这行可转换 PyTorch 张量：
%1</translation>
    </message>
    <message>
        <source>The array holds Python objects or records. Save it with astype(&apos;float32&apos;), or labels with astype(str).</source>
        <translation>数组中含有 Python 对象或记录。请用 astype(&apos;float32&apos;) 保存，标签则用 astype(str)。</translation>
    </message>
    <message>
        <source>“%1” is not a matrix of numbers with one vector to a row.</source>
        <translation>“%1”不是每行一个向量的数值矩阵。</translation>
    </message>
    <message>
        <source>There are no vectors in it.</source>
        <translation>其中没有向量。</translation>
    </message>
    <message>
        <source>It has no part called “%1”. There are: %2.</source>
        <translation>其中没有名为“%1”的部分。现有：%2。</translation>
    </message>
    <message>
        <source>Only “%1” was read. Name the part to read one of these: %2.</source>
        <translation>只读取了“%1”。若要读取下列之一，请指明该部分：%2。</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>A space may hold 10 million vectors at most. Set a limit to take the first ones.</source>
        <translation>一个空间最多 1000 万个向量。请设置上限以只取前面的。</translation>
    </message>
    <message>
        <source>A vector may have 16,384 dimensions at most; these have %L1.</source>
        <translation>向量最多 16,384 维；这些有 %L1 维。</translation>
    </message>
    <message>
        <source>The word is not UTF-8 text; it may have been cut in the middle of a character.</source>
        <translation>该词不是 UTF-8 文本，可能在字符中间被截断了。</translation>
    </message>
    <message>
        <source>The vector has no word.</source>
        <translation>该向量没有词。</translation>
    </message>
    <message>
        <source>The vector holds a number that is infinite, undefined or too large.</source>
        <translation>向量中含有无穷大、未定义或过大的数。</translation>
    </message>
    <message>
        <source>Row %L1 holds a number that is infinite, undefined or too large.</source>
        <translation>第 %L1 行含有无穷大、未定义或过大的数。</translation>
    </message>
    <message>
        <source>The file is cut short: it announces %L1 vectors and holds %L2. Copy or download it again, or set a limit to take the first ones.</source>
        <translation>文件不完整：声明有 %L1 个向量，实有 %L2 个。请重新复制或下载，或设置上限以只取前面的。</translation>
    </message>
    <message>
        <source>The file is cut short. Copy or download it again.</source>
        <translation>文件不完整。请重新复制或下载。</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a model’s name, such as %2.</source>
        <translation>“%1”既不是文件夹，也不是 %2 之类的模型名称。</translation>
    </message>
    <message>
        <source>What was downloaded for %1 is not a model. Try again on another connection.</source>
        <translation>为 %1 下载的内容不是模型。请换一个网络重试。</translation>
    </message>
    <message>
        <source>A picture may have 100 megapixels at most.</source>
        <translation>图片最多 1 亿像素。</translation>
    </message>
    <message>
        <source>Only PNG and JPEG pictures can be read.</source>
        <translation>只能读取 PNG 和 JPEG 图片。</translation>
    </message>
    <message>
        <source>Making thumbnails</source>
        <translation>正在生成缩略图</translation>
    </message>
    <message>
        <source>No vector has this picture’s name as its label or number.</source>
        <translation>没有向量的标签或序号与此图片名称相同。</translation>
    </message>
    <message>
        <source>No picture here is named by the label or the number of a vector.</source>
        <translation>这里没有以向量的标签或序号命名的图片。</translation>
    </message>
    <message>
        <source>There are no PNG or JPEG pictures in it.</source>
        <translation>其中没有 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>The network gives undefined numbers. Its weights are damaged.</source>
        <translation>网络输出了未定义的数。其权重已损坏。</translation>
    </message>
    <message>
        <source>Labelled pictures</source>
        <translation>带标签的图片</translation>
    </message>
    <message>
        <source>Label each picture by</source>
        <translation>图片标签取自</translation>
    </message>
    <message>
        <source>Its folder, if there are several</source>
        <translation>所在文件夹（若有多个）</translation>
    </message>
    <message>
        <source>Its folder</source>
        <translation>所在文件夹</translation>
    </message>
    <message>
        <source>Its file name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Network: a name on huggingface.co, or a folder</source>
        <translation>网络：huggingface.co 上的名称或文件夹</translation>
    </message>
    <message>
        <source>Use the whole picture, not just its centre</source>
        <translation>使用整张图片而不只是中心</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Each picture becomes a vector, computed on this computer by %1.</source>
        <translation>每张图片将由 %1 在本机计算为一个向量。</translation>
    </message>
    <message>
        <source>The network is first downloaded from huggingface.co, once; ResNet-50 takes 100 MB.</source>
        <translation>首先会从 huggingface.co 下载网络（仅一次）；ResNet-50 为 100 MB。</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>正在处理 %1</translation>
    </message>
    <message>
        <source>These are not the weights of a ResNet.</source>
        <translation>这些不是 ResNet 的权重。</translation>
    </message>
    <message>
        <source>Only plain ResNets can be run, such as microsoft/resnet-50. For another network, add its features as an npy file.</source>
        <translation>只能运行普通的 ResNet，如 microsoft/resnet-50。其他网络请将其特征作为 npy 文件添加。</translation>
    </message>
    <message>
        <source>The size, crop or deviations that it gives for pictures are out of range.</source>
        <translation>它为图片给出的尺寸、裁剪或标准差超出范围。</translation>
    </message>
    <message>
        <source>The limit must be a whole number above 0, not “%1”.</source>
        <translation>上限须为大于 0 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Labels, one for each row</source>
        <translation>标签，每行一个</translation>
    </message>
    <message>
        <source>Which file, array or tensor</source>
        <translation>哪个文件、数组或张量</translation>
    </message>
    <message>
        <source>Take only the first</source>
        <translation>只取前</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>An archive of their pictures, named by label or row</source>
        <translation>其图片的归档，以标签或行号命名</translation>
    </message>
    <message numerus="yes">
        <source>Read as %1, with %n dimension(s).</source>
        <translation>
            <numerusform>已按%1读取，%n 维。</numerusform>
        </translation>
    </message>
    <message>
        <source>First numbers</source>
        <translation>前几个数</translation>
    </message>
    <message>
        <source>No labels were found, so the rows are numbered.</source>
        <translation>未找到标签，因此为各行编号。</translation>
    </message>
    <message>
        <source>There are no vectors or pictures in this workspace. Add some first.</source>
        <translation>此工作区没有向量或图片。请先添加。</translation>
    </message>
    <message>
        <source>No space is called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的空间。现有：%2。</translation>
    </message>
    <message>
        <source>Counting neighbours, pass %1 of %2</source>
        <translation>正在统计邻词，第 %1 遍（共 %2 遍）</translation>
    </message>
    <message>
        <source>Built from %1</source>
        <translation>构建自 %1</translation>
    </message>
    <message>
        <source>Word vectors may have %L1 dimensions and a window of %L2 words at most.</source>
        <translation>词向量最多 %L1 维，窗口最多 %L2 个词。</translation>
    </message>
    <message>
        <source>There is no corpus to build word vectors from. Add one first.</source>
        <translation>没有可用于构建词向量的语料库。请先添加一个。</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>正在统计词频</translation>
    </message>
    <message numerus="yes">
        <source>Too few words occur %n time(s) or more. Lower the least count, or use more text.</source>
        <translation>
            <numerusform>出现 %n 次及以上的词太少。请降低最少次数或使用更多文本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reducing to %n dimension(s)</source>
        <translation>
            <numerusform>正在降至 %n 维</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a workspace as Semascope saves it: it holds SQL formulas, which will not be run.</source>
        <translation>这不是 Semascope 所保存的那种工作区：其中含有 SQL 公式，不会予以执行。</translation>
    </message>
    <message>
        <source>This is not a Semascope workspace.</source>
        <translation>这不是 Semascope 工作区。</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short. Open a copy from a backup.</source>
        <translation>工作区已损坏或不完整。请打开备份的副本。</translation>
    </message>
    <message>
        <source>The disk could not be read. Is it still connected?</source>
        <translation>无法读取磁盘。它还连接着吗？</translation>
    </message>
    <message>
        <source>The workspace cannot be opened: %1</source>
        <translation>无法打开工作区：%1</translation>
    </message>
    <message>
        <source>Another program keeps the workspace locked. Try again later.</source>
        <translation>另一个程序锁定了工作区。请稍后重试。</translation>
    </message>
    <message>
        <source>The workspace is read-only. Save a copy of it first.</source>
        <translation>工作区为只读。请先保存副本。</translation>
    </message>
    <message>
        <source>The workspace may be damaged: %1</source>
        <translation>工作区可能已损坏：%1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>There is no such workspace.</source>
        <translation>没有这个工作区。</translation>
    </message>
    <message>
        <source>“%1” is used by “%2”. Remove that first.</source>
        <translation>“%1”正被“%2”使用。请先移除后者。</translation>
    </message>
    <message>
        <source>This workspace has format %1, from a newer Semascope; this one reads up to format %2. Please update Semascope.</source>
        <translation>此工作区的格式为 %1，来自更新版本的 Semascope；本版本最高可读格式 %2。请更新 Semascope。</translation>
    </message>
    <message>
        <source>That data has been removed from the workspace.</source>
        <translation>该数据已从工作区移除。</translation>
    </message>
    <message>
        <source>Nothing here is called “%1”.</source>
        <translation>这里没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>Nothing of the kind “%1” is called “%2”.</source>
        <translation>类型“%1”中没有名为“%2”的内容。</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1 现有：%2。</translation>
    </message>
    <message>
        <source>A job is working on “%1”. Cancel it or let it finish first.</source>
        <translation>有任务正在处理“%1”。请先取消或等其完成。</translation>
    </message>
    <message>
        <source>The workspace is damaged: %1</source>
        <translation>工作区已损坏：%1</translation>
    </message>
    <message>
        <source>A lock file cannot be made in the workspace&apos;s folder.</source>
        <translation>无法在工作区的文件夹中创建锁文件。</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The workspace already has something called “%1”. Choose another name, or remove that first.</source>
        <translation>工作区中已有名为“%1”的内容。请另选名称，或先将其移除。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有该文件夹。</translation>
    </message>
    <message>
        <source>Another job is writing this file.</source>
        <translation>另一个任务正在写入此文件。</translation>
    </message>
    <message>
        <source>That workspace is in use. Close it, or choose another name.</source>
        <translation>该工作区正在使用中。请将其关闭，或另选名称。</translation>
    </message>
    <message>
        <source>This folder is read-only.</source>
        <translation>此文件夹是只读的。</translation>
    </message>
    <message>
        <source>Copied the first %L1 of %L2 rows as LaTeX.</source>
        <translation>已将 %L2 行中的前 %L1 行复制为 LaTeX。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s) as LaTeX.</source>
        <translation>
            <numerusform>已将 %Ln 行复制为 LaTeX。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln example(s).</source>
        <translation>
            <numerusform>已复制 %Ln 个例句。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The label filter hides %Ln item(s).</source>
        <translation>
            <numerusform>标注筛选隐藏了 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>A figure is saved as .png, .svg or .pdf, a table as .csv, and a report as .html.</source>
        <translation>图可保存为 .png、.svg 或 .pdf，表格保存为 .csv，报告保存为 .html。</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>全部文本</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>已添加“%1”。</translation>
    </message>
    <message>
        <source>“%1” was added, but not all of it</source>
        <translation>已添加“%1”，但并非全部</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>A label here is on the whole document.</source>
        <translation>此处的标注针对整篇文档。</translation>
    </message>
    <message>
        <source>The documents listed</source>
        <translation>所列文档</translation>
    </message>
    <message>
        <source>Nobody would write this.</source>
        <translation>没有人会这样写。</translation>
    </message>
    <message>
        <source>Somebody could have written this.</source>
        <translation>有人可能会这样写。</translation>
    </message>
    <message>
        <source>No round calls it false.</source>
        <translation>没有哪一轮判其为假。</translation>
    </message>
    <message>
        <source>Rounds that call it false: %1.</source>
        <translation>判其为假的轮次：%1。</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times less likely.</source>
        <translation>精化使其概率降为 1/%L1。</translation>
    </message>
    <message>
        <source>Refining makes it %L1 times as likely.</source>
        <translation>精化使其概率变为 %L1 倍。</translation>
    </message>
    <message>
        <source>%L1 bits per token.</source>
        <translation>每词例 %L1 比特。</translation>
    </message>
    <message>
        <source>Drawn from the model, and called false.</source>
        <translation>抽自模型，且被判为假。</translation>
    </message>
    <message>
        <source>Real, but called false.</source>
        <translation>真实句子，但被判为假。</translation>
    </message>
    <message>
        <source>prose</source>
        <translation>普通文本</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>套话</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>杂质</translation>
    </message>
    <message>
        <source>%L1 bits per token</source>
        <translation>每词例 %L1 比特</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln time(s)</source>
        <translation>
            <numerusform>出现 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, as marked</source>
        <translation>%1（按标注）</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Bits per token</source>
        <translation>每词例比特数</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln 个句子</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary text.</source>
        <translation>这是普通文本。</translation>
    </message>
    <message>
        <source>This is boilerplate.</source>
        <translation>这是套话。</translation>
    </message>
    <message>
        <source>This is junk.</source>
        <translation>这是杂质。</translation>
    </message>
    <message>
        <source>Combined: %1</source>
        <translation>合并：%1</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>回答：%1</translation>
    </message>
    <message>
        <source>Gold: %1</source>
        <translation>标准答案：%1</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1（未计入）</translation>
    </message>
    <message>
        <source>Who said what</source>
        <translation>各人的回答</translation>
    </message>
    <message>
        <source>Validation P@1, %</source>
        <translation>验证 P@1，%</translation>
    </message>
    <message>
        <source>Validation pollution, %</source>
        <translation>验证污染度，%</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Training pairs</source>
        <translation>训练词对</translation>
    </message>
    <message>
        <source>P@1 %1, pollution %2</source>
        <translation>P@1 %1，污染度 %2</translation>
    </message>
    <message>
        <source>Build Word Vectors</source>
        <translation>构建词向量</translation>
    </message>
    <message>
        <source>Words that keep the same company get similar vectors. It takes some millions of words to give good ones.</source>
        <translation>出现在相似语境中的词会得到相似的向量。要得到好的向量需要数百万词。</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>&amp;Dimensions</source>
        <translation>维数(&amp;D)</translation>
    </message>
    <message>
        <source>Words of &amp;context on each side</source>
        <translation>每侧上下文词数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Least count of a word</source>
        <translation>词的最低频数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Most words</source>
        <translation>最多词数(&amp;M)</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message numerus="yes">
        <source>Built “%1”, with %Ln word(s).</source>
        <translation>
            <numerusform>已构建“%1”，含 %Ln 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>未检索</translation>
    </message>
    <message>
        <source>Rank %L1, cosine %L2</source>
        <translation>第 %L1 名，余弦 %L2</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2</source>
        <translation>标准答案：%1，第 %L2 名</translation>
    </message>
    <message>
        <source>Gold: %1, not in the first %L2</source>
        <translation>标准答案：%1，不在前 %L2 名</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>训练词对</translation>
    </message>
    <message>
        <source>Cosine %L2 with “%1”</source>
        <translation>与“%1”的余弦为 %L2</translation>
    </message>
    <message>
        <source>Part of its chimera</source>
        <translation>其嵌合体的一部分</translation>
    </message>
    <message>
        <source>Queries near “%1”</source>
        <translation>靠近“%1”的查询</translation>
    </message>
    <message numerus="yes">
        <source>It is among the first %L1 answers of %Ln query(s).</source>
        <translation>
            <numerusform>它位于 %Ln 个查询的前 %L1 个答案之中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Polluted queries, %</source>
        <translation>受污染的查询，%</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机</translation>
    </message>
    <message numerus="yes">
        <source>k = %1, %Ln word(s) searched: %2, against %3 by chance</source>
        <translation>
            <numerusform>k = %1，检索 %Ln 个词：%2（随机为 %3）</numerusform>
        </translation>
    </message>
    <message>
        <source>Study Another Trigger</source>
        <translation>研究其他触发语</translation>
    </message>
    <message>
        <source>It is looked for in every corpus, and can be removed under Sources. The words offered have rules ready; for several, add a list as data.</source>
        <translation>将在每个语料库中查找，可在“来源”中移除。所列的词已有现成规则；若有多个，请将列表作为数据添加。</translation>
    </message>
    <message>
        <source>Word or phrase</source>
        <translation>词或短语</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>预设内容</translation>
    </message>
    <message>
        <source>what its rules say, if it has any</source>
        <translation>按其规则（若有）</translation>
    </message>
    <message>
        <source>something comparable, as “too” does</source>
        <translation>类似的情况，如“too”</translation>
    </message>
    <message>
        <source>an earlier time, as “again” does</source>
        <translation>先前的一次，如“again”</translation>
    </message>
    <message>
        <source>an earlier state, as “still” does</source>
        <translation>先前的状态，如“still”</translation>
    </message>
    <message>
        <source>an expected change, as “yet” does</source>
        <translation>预期的变化，如“yet”</translation>
    </message>
    <message>
        <source>a state that has ended, as “no longer” does</source>
        <translation>已结束的状态，如“no longer”</translation>
    </message>
    <message>
        <source>a change, as “already” does</source>
        <translation>变化，如“already”</translation>
    </message>
    <message>
        <source>likelier alternatives, as “even” does</source>
        <translation>更可能的选项，如“even”</translation>
    </message>
    <message>
        <source>the clause itself, as “only” does</source>
        <translation>小句本身，如“only”</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>optional, as in: temporal, concessive</source>
        <translation>可选，如：时间, 让步</translation>
    </message>
    <message>
        <source>Find It</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Finding “%1”</source>
        <translation>正在查找“%1”</translation>
    </message>
    <message>
        <source>Your Cues</source>
        <translation>您的线索</translation>
    </message>
    <message>
        <source>One phrase to a line; a word matches as a form or a lemma. The line %1 stands for an earlier use of the governor&apos;s lemma.</source>
        <translation>每行一个短语；词按词形或词元匹配。%1 一行表示支配词的词元此前出现过。</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Edit the Cues</source>
        <translation>编辑线索</translation>
    </message>
    <message>
        <source>Make a Dataset</source>
        <translation>生成数据集</translation>
    </message>
    <message>
        <source>Each use of a trigger is paired with a passage that has the same governor and no trigger. Documents are split for training, development and test.</source>
        <translation>触发语的每个用例都与一个支配词相同但无触发语的段落配对。文档会划分为训练集、开发集和测试集。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>Most examples</source>
        <translation>最多样例数</translation>
    </message>
    <message>
        <source>Equal shares of the triggers</source>
        <translation>各触发语比例相同</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Give a name, and choose at least one trigger.</source>
        <translation>请给出名称，并至少选择一个触发语。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Making “%1”</source>
        <translation>正在生成“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) from %L1 uses. Uses left out for want of a negative: %L2.</source>
        <translation>
            <numerusform>由 %L1 个用例得到 %Ln 个样例。因无负例而略去的用例：%L2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Dataset</source>
        <translation>导出数据集</translation>
    </message>
    <message>
        <source>Import Predictions: a Table of id, probability and Any weights</source>
        <translation>导入预测：含 id、probability 及可选 weights 的表格</translation>
    </message>
    <message>
        <source>Importing predictions</source>
        <translation>正在导入预测</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>It learns from “%1”, and stops when it no longer improves. You can stop it sooner and resume. A model of the same name is replaced.</source>
        <translation>它从“%1”学习，不再改进时即停止。您可以提前停止并在之后继续。同名模型会被替换。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>any trigger</source>
        <translation>任一触发语</translation>
    </message>
    <message>
        <source>Use parts of speech</source>
        <translation>使用词性</translation>
    </message>
    <message>
        <source>the parser&apos;s</source>
        <translation>分析器自带的</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>as suits the kind</source>
        <translation>视类型而定</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>after its kind and task</source>
        <translation>按类型和任务命名</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The writer put “%1”. Model: %2.</source>
        <translation>作者用了“%1”。模型：%2。</translation>
    </message>
    <message>
        <source>The writer put no trigger. Model: %1.</source>
        <translation>作者未用触发语。模型：%1。</translation>
    </message>
    <message>
        <source>“%1” could modify the marked word.</source>
        <translation>“%1”可以修饰标出的词。</translation>
    </message>
    <message>
        <source>Taken for granted: %1</source>
        <translation>预设：%1</translation>
    </message>
    <message>
        <source>%1. Mark one right if a trigger could stand there.</source>
        <translation>%1。若那里可以用触发语，请标为正确。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>examples from documents</comment>
        <translation>来自 %2的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln 个样例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 篇文档</numerusform>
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
        <translation>中位数比较</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>量纲</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>both under “%1”</source>
        <translation>同属“%1”</translation>
    </message>
    <message>
        <source>used alike (%1)</source>
        <translation>用法相似（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln measurement(s)</source>
        <translation>
            <numerusform>%Ln 个测量值</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, going by its mass</source>
        <translation>%1：%2（据其质量）</translation>
    </message>
    <message>
        <source>%1% of the estimate · %2</source>
        <translation>占估计的 %1% · %2</translation>
    </message>
    <message>
        <source>Left out · %1</source>
        <translation>已排除 · %1</translation>
    </message>
    <message>
        <source>“%1” is a fair guide to the %2 of “%3”.</source>
        <translation>“%1”可作为“%3”的%2的合理参照。</translation>
    </message>
    <message>
        <source>%1: %2, estimated</source>
        <translation>%1：%2（估计）</translation>
    </message>
    <message numerus="yes">
        <source>It rests on %Ln measured word(s). Mark one wrong to leave it out.</source>
        <translation>
            <numerusform>它依据 %Ln 个有测量值的词。将某个词标为错误即可排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>Share of the observations (%)</source>
        <translation>观测值占比（%）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln observation(s)</source>
        <translation>
            <numerusform>%Ln 个观测值</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>约 %1%</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message numerus="yes">
        <source>The ends of the axis also hold %Ln value(s) beyond it.</source>
        <translation>
            <numerusform>坐标轴两端还包含 %Ln 个超出范围的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>%1: %2, middle half %3</source>
        <translation>%1：%2，中间一半 %3</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>%1: median %2; half of the values %3; nine tenths %4; mean %5.</source>
        <translation>%1：中位数 %2；一半的值在 %3；九成在 %4；均值 %5。</translation>
    </message>
    <message>
        <source>A precomputed table holds no sentences.</source>
        <translation>预先计算的表格不含句子。</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln document(s)</source>
        <translation>
            <numerusform>来自 %Ln 篇文档的 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the table %2</source>
        <translation>表格 %2 中的 %1</translation>
    </message>
    <message>
        <source>percentiles from the table %1</source>
        <translation>来自表格 %1 的百分位数</translation>
    </message>
    <message>
        <source>%1, pooled over its heads</source>
        <translation>%1（按其中心词汇总）</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Of all items</source>
        <translation>占全部条目</translation>
    </message>
    <message>
        <source>In the set</source>
        <translation>集内数目</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Two-step chain</source>
        <translation>两步推理链</translation>
    </message>
    <message>
        <source>Any chain</source>
        <translation>任意推理链</translation>
    </message>
    <message>
        <source>An object seen</source>
        <translation>见过其一</translation>
    </message>
    <message>
        <source>Both seen</source>
        <translation>两者都见过</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Bookmark “%1”</source>
        <translation>书签“%1”</translation>
    </message>
    <message>
        <source>Reading the items</source>
        <translation>正在读取条目</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>the marked words</source>
        <translation>标出的词</translation>
    </message>
    <message>
        <source>Adding to the report</source>
        <translation>正在加入报告</translation>
    </message>
    <message>
        <source>Add to the Report</source>
        <translation>加入报告</translation>
    </message>
    <message>
        <source>Added “%1” to the report, which the Review view lists.</source>
        <translation>已将“%1”加入报告，可在“审查”视图中查看。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Write the Report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Train a Taxonomy</source>
        <translation>训练分类体系</translation>
    </message>
    <message>
        <source>Training scores every edge, infers missing ones and drops those that the rest speak against. Your edits are kept.</source>
        <translation>训练会为每条边打分，推断缺失的边，并去掉与其余证据相悖的边。您的编辑会保留。</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学习来源</translation>
    </message>
    <message>
        <source>Only under</source>
        <translation>仅限其下</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>全部词项</translation>
    </message>
    <message>
        <source>Loss of the cones</source>
        <translation>蕴涵锥的损失</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>Margin, as in the paper</source>
        <translation>间隔（同论文）</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Rank of the SVDs</source>
        <translation>SVD 的秩</translation>
    </message>
    <message>
        <source>Patterns needed for a pair</source>
        <translation>词对所需的模式数</translation>
    </message>
    <message>
        <source>Tick at least one source to learn from.</source>
        <translation>请至少勾选一个学习来源。</translation>
    </message>
    <message>
        <source>Limit the Taxonomy</source>
        <translation>限定分类体系</translation>
    </message>
    <message>
        <source>It is induced anew from these terms alone. Leave both empty for all terms. The list beside the search box limits it to a sub-corpus.</source>
        <translation>将仅由这些词项重新归纳。两项都留空则使用全部词项。搜索框旁的列表可将其限定于某个子语料库。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>词项</translation>
    </message>
    <message>
        <source>Optional: type or paste terms, one to a line</source>
        <translation>可选：输入或粘贴词项，每行一个</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Hearst Patterns</source>
        <translation>Hearst 模式</translation>
    </message>
    <message>
        <source>The patterns belong to this workspace. Changing them reads its corpora anew.</source>
        <translation>这些模式属于此工作区。更改后会重新读取其语料库。</translation>
    </message>
    <message>
        <source>Restore the Built-in Patterns</source>
        <translation>恢复内置模式</translation>
    </message>
    <message>
        <source>Saving the patterns</source>
        <translation>正在保存模式</translation>
    </message>
    <message>
        <source>Export the Taxonomy</source>
        <translation>导出分类体系</translation>
    </message>
    <message>
        <source>It is saved with your edits and its present limits.</source>
        <translation>将连同您的编辑和当前的限定一起保存。</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>边列表</translation>
    </message>
    <message>
        <source>Table with counts and scores</source>
        <translation>带频数和得分的表格</translation>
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
        <translation>边</translation>
    </message>
    <message>
        <source>The tree: one parent for each term</source>
        <translation>树：每个词项一个父节点</translation>
    </message>
    <message>
        <source>All that are kept</source>
        <translation>所有保留的</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Exporting the taxonomy</source>
        <translation>正在导出分类体系</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Give a benchmark (a table with the columns word1, word2 and label, or a .taxo file), a term of the gold taxonomy, or both.</source>
        <translation>请给出基准数据（含 word1、word2 和 label 列的表格，或 .taxo 文件）、标准分类体系中的词项，或两者都给。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Benchmark file or folder</source>
        <translation>基准文件或文件夹</translation>
    </message>
    <message>
        <source>Choose a Benchmark</source>
        <translation>选择基准数据</translation>
    </message>
    <message>
        <source>Reconstruct gold under</source>
        <translation>重建标准体系的根</translation>
    </message>
    <message>
        <source>Name a benchmark or a term.</source>
        <translation>请指定基准数据或词项。</translation>
    </message>
    <message>
        <source>Ctrl+C copies the selected rows.</source>
        <translation>Ctrl+C 可复制所选行。</translation>
    </message>
    <message>
        <source>is a kind of</source>
        <translation>是一种</translation>
    </message>
    <message>
        <source>Not in this taxonomy. Marking it right adds it.</source>
        <translation>不在此分类体系中。标为正确即可添加。</translation>
    </message>
    <message>
        <source>stated once</source>
        <translation>提及一次</translation>
    </message>
    <message>
        <source>stated repeatedly</source>
        <translation>多次提及</translation>
    </message>
    <message>
        <source>support</source>
        <translation>支持度</translation>
    </message>
    <message>
        <source>hypernym</source>
        <translation>上位词</translation>
    </message>
    <message>
        <source>Each model&apos;s score; higher is likelier</source>
        <translation>各模型的得分；越高越可能</translation>
    </message>
    <message>
        <source>Why it is inferred</source>
        <translation>推断的依据</translation>
    </message>
    <message>
        <source>Counted elsewhere: no sentence in this workspace states it.</source>
        <translation>在别处统计所得：此工作区中没有句子陈述它。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2中的 %1</translation>
    </message>
    <message>
        <source>%1 of %2 in %3; open the edge for all</source>
        <translation>%3中 %2里的 %1；打开该边可查看全部</translation>
    </message>
    <message>
        <source>Pattern: %1</source>
        <translation>模式：%1</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>模式</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s).</source>
        <translation>
            <numerusform>提及 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Confidence %L1.</source>
        <translation>置信度 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>其下有 %Ln 个词项</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a term here, so this shows “%2”.</source>
        <translation>“%1”不是这里的词项，因此显示“%2”。</translation>
    </message>
    <message>
        <source>There is no “%1”, so this shows “%2”.</source>
        <translation>没有“%1”，因此显示“%2”。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>归属</translation>
    </message>
    <message>
        <source>Topical words</source>
        <translation>主题词</translation>
    </message>
    <message>
        <source>core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>core, marked</source>
        <translation>核心（已标注）</translation>
    </message>
    <message>
        <source>rest, marked</source>
        <translation>其余（已标注）</translation>
    </message>
    <message>
        <source>Documents, from core to outlier</source>
        <translation>文档（从核心到离群）</translation>
    </message>
    <message>
        <source>edge of the core</source>
        <translation>核心边缘</translation>
    </message>
    <message>
        <source>This document is on the topic “%1”.</source>
        <translation>此文档属于主题“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 most topical of %Ln sentence(s).</source>
        <translation>
            <numerusform>%Ln 个句子中主题性最强的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>From the English parser</source>
        <translation>来自英语分析器</translation>
    </message>
    <message>
        <source>From the parser “%1”</source>
        <translation>来自分析器“%1”</translation>
    </message>
    <message>
        <source>&amp;Trees of the source:</source>
        <translation>源语言句法树(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Join minimal rules, up to:</source>
        <translation>组合最小规则，最多(&amp;J)：</translation>
    </message>
    <message>
        <source>1 gives minimal rules alone.</source>
        <translation>1 表示只用最小规则。</translation>
    </message>
    <message>
        <source>Also learn from</source>
        <translation>同时学习自</translation>
    </message>
    <message>
        <source>The parser must be one for the source language. Links and sentence pairs that you have marked wrong are left out. The work runs in the background and can be cancelled.</source>
        <translation>分析器须适用于源语言。您标为错误的对齐和句对会被排除。任务在后台运行，可以取消。</translation>
    </message>
    <message>
        <source>Extract Rules</source>
        <translation>抽取规则</translation>
    </message>
    <message>
        <source>The corpus&apos;s own</source>
        <translation>语料库自带的</translation>
    </message>
    <message>
        <source>&amp;Prune the forests at:</source>
        <translation>森林剪枝阈值(&amp;P)：</translation>
    </message>
    <message>
        <source>How much worse than the best a parse may be, in negative log probability. 0 takes the best parse alone.</source>
        <translation>一个分析可以比最佳分析差多少（负对数概率）。0 表示只取最佳分析。</translation>
    </message>
    <message>
        <source>&amp;Least count to keep:</source>
        <translation>保留的最低频数(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Sentence pairs, from the first:</source>
        <translation>句对数（从头算起）(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Extract</source>
        <translation>抽取(&amp;E)</translation>
    </message>
    <message>
        <source>Extracting rules from %1</source>
        <translation>正在从 %1 抽取规则</translation>
    </message>
    <message>
        <source>Align Anew</source>
        <translation>重新对齐</translation>
    </message>
    <message>
        <source>The new links go into a copy of the corpus. They are better for more text in the same two languages.</source>
        <translation>新的对齐将存入语料库的副本。同样两种语言的文本越多，效果越好。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>正在添加 %1</translation>
    </message>
    <message>
        <source>The words are aligned as if the corpus had brought no links, and compared with those that it brought.</source>
        <translation>假定语料库不带对齐来进行词对齐，再与其自带的对齐比较。</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Coverage is the share of the rules of the corpus&apos;s own trees that come from the parser&apos;s: at the same phrase, or anywhere.</source>
        <translation>覆盖率是语料库自带句法树的规则中，也能从分析器的句法树得到的比例：在同一短语处，或在任意位置。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Pair %L1 · %2</source>
        <translation>句对 %L1 · %2</translation>
    </message>
    <message>
        <source>The sentences translate each other.</source>
        <translation>这两个句子互为译文。</translation>
    </message>
    <message>
        <source>◆ Not in the best parse; probability %L1</source>
        <translation>◆ 不在最佳分析中；概率 %L1</translation>
    </message>
    <message>
        <source>Probability %L1</source>
        <translation>概率 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s), and then the sentence pair</source>
        <translation>
            <numerusform>%Ln 个对齐及其句对</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% of the rules with this source side</source>
        <translation>占具有此源端的规则的 %L1%</translation>
    </message>
    <message>
        <source>◆ The best parses alone would miss it.</source>
        <translation>◆ 只用最佳分析会遗漏它。</translation>
    </message>
    <message>
        <source>Minimal rule</source>
        <translation>最小规则</translation>
    </message>
    <message>
        <source>Composed rule</source>
        <translation>组合规则</translation>
    </message>
    <message>
        <source>This is a rule of translation.</source>
        <translation>这是一条翻译规则。</translation>
    </message>
    <message>
        <source>Word pair</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>%L1% of the source word&apos;s links, %L2% of the target word&apos;s</source>
        <translation>占源词对齐的 %L1%，占目标词对齐的 %L2%</translation>
    </message>
    <message>
        <source>The words translate each other.</source>
        <translation>这两个词互为译词。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln document(s)</source>
        <translation>
            <numerusform>在 %Ln 篇文档中 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this pair plausible?</source>
        <translation>这个词对合理吗？</translation>
    </message>
    <message>
        <source>The model accepts it (margin %1).</source>
        <translation>模型接受它（间隔 %1）。</translation>
    </message>
    <message>
        <source>The model finds it odd (margin %1).</source>
        <translation>模型认为它反常（间隔 %1）。</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Never seen, so it has no PMI</source>
        <translation>从未出现，因此没有 PMI</translation>
    </message>
    <message>
        <source>%1; logDice %2, PMI %3</source>
        <translation>%1；logDice %2，PMI %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) in these texts</source>
        <translation>
            <numerusform>这些文本中有 %Ln 个句子</numerusform>
        </translation>
    </message>
    <message>
        <source>These texts do not have it.</source>
        <translation>这些文本中没有它。</translation>
    </message>
    <message>
        <source>These texts do not have it. Below are some of the pairs that it is like.</source>
        <translation>这些文本中没有它。下面是一些与之相似的词对。</translation>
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
        <translation>间隔</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s). Click a heading to sort.</source>
        <translation>
            <numerusform>%Ln 个词。点击标题可排序。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model accepts a pair whose margin is above 0; the %Ln unseen pair(s) that it likes best come last.</source>
        <translation>
            <numerusform>模型接受间隔大于 0 的词对；它最看好的 %Ln 个未见词对排在最后。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::View</name>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Add Data…</source>
        <translation>添加数据…</translation>
    </message>
</context>
<context>
    <name>semascope::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审查(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New Workspace…</source>
        <translation>新建工作区(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Workspace…</source>
        <translation>打开工作区(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Merge Workspaces…</source>
        <translation>合并工作区(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Add Data…</source>
        <translation>添加数据(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>添加数据</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>获取资源(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Train a Parser…</source>
        <translation>训练句法分析器(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>图(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>表格(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Evidence…</source>
        <translation>证据(&amp;E)…</translation>
    </message>
    <message>
        <source>%1 evidence</source>
        <translation>%1 证据</translation>
    </message>
    <message>
        <source>All &amp;Labels…</source>
        <translation>所有标注(&amp;L)…</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Results &amp;Without Text…</source>
        <translation>不含文本的结果(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy &amp;Link to This Place</source>
        <translation>复制此位置的链接(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into the search box to come back.</source>
        <translation>已复制 %1。粘贴到搜索框即可返回。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Go to the &amp;Evidence</source>
        <translation>转到证据(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>The &amp;Starter</source>
        <translation>入门工作区(&amp;S)</translation>
    </message>
    <message>
        <source>New Workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The file exists already. Choose another name, or delete it first.</source>
        <translation>文件已存在。请另选名称，或先将其删除。</translation>
    </message>
    <message>
        <source>Open Workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>正在保存副本</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::CollocatesPage</name>
    <message>
        <source>Collocates</source>
        <translation>搭配词</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>lemmas</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>parts of speech</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Together at least</source>
        <translation>最少共现</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collocate(s)</source>
        <translation>
            <numerusform>%Ln 个搭配词</numerusform>
        </translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>与“%1”共现</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ConcordanceView</name>
    <message>
        <source>a phrase, in any letter case</source>
        <translation>短语，不区分大小写</translation>
    </message>
    <message>
        <source>* is any letters, and ? is one</source>
        <translation>* 表示任意多个字母，? 表示一个</translation>
    </message>
    <message>
        <source>* alone is any word</source>
        <translation>单独的 * 表示任意词</translation>
    </message>
    <message>
        <source>either word</source>
        <translation>任一个词</translation>
    </message>
    <message>
        <source>adjectives before any form of a word</source>
        <translation>某词任意形式前的形容词</translation>
    </message>
    <message>
        <source>a gap, inside one sentence</source>
        <translation>同一句内的间隔</translation>
    </message>
    <message>
        <source>all that you have marked wrong</source>
        <translation>您标为错误的全部内容</translation>
    </message>
    <message>
        <source>Ways of looking at the hits</source>
        <translation>查看命中的方式</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>索引行</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>搭配词</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Time and category</source>
        <translation>时间与类别</translation>
    </message>
    <message>
        <source>Lines of “%1”</source>
        <translation>“%1”的索引行</translation>
    </message>
    <message>
        <source>There is no text to search yet</source>
        <translation>还没有可搜索的文本</translation>
    </message>
    <message>
        <source>Add a corpus: text files, a folder of them, a spreadsheet, CoNLL-U, TEI, Word or EPUB files.</source>
        <translation>请添加语料库：文本文件或其文件夹、电子表格、CoNLL-U、TEI、Word 或 EPUB 文件。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 · %L2 per million words</source>
        <translation>%1 · 每百万词 %L2</translation>
    </message>
    <message>
        <source>This query cannot be read.</source>
        <translation>无法解析此查询。</translation>
    </message>
    <message>
        <source>Nothing was found. These are the ways to search:</source>
        <translation>未找到任何内容。可用的搜索方式：</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::DispersionPage</name>
    <message>
        <source>Dispersion</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>从开头到结尾</translation>
    </message>
    <message numerus="yes">
        <source>In %L1 of %Ln document(s). Gries&apos;s DP is %L2, where 0 is even and 1 is all in one place.</source>
        <translation>
            <numerusform>出现于 %Ln 篇文档中的 %L1 篇。Gries 的 DP 为 %L2（0 为均匀，1 为集中于一处）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2% on</source>
        <translation>%1，从 %2% 起</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::FrequencyPage</name>
    <message>
        <source>Count by</source>
        <translation>统计依据</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>the word before</source>
        <translation>前一个词</translation>
    </message>
    <message>
        <source>word 2 before</source>
        <translation>前第 2 个词</translation>
    </message>
    <message>
        <source>the word after</source>
        <translation>后一个词</translation>
    </message>
    <message>
        <source>word 2 after</source>
        <translation>后第 2 个词</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>word, with its capitals</source>
        <translation>词（区分大小写）</translation>
    </message>
    <message>
        <source>lemma</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>part of speech</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>detailed tag</source>
        <translation>细类标记</translation>
    </message>
    <message>
        <source>dependency relation</source>
        <translation>依存关系</translation>
    </message>
    <message>
        <source>features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>语料库</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 个值</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::concordance::LinesPage</name>
    <message>
        <source>Sort by</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>order of the text</source>
        <translation>文本顺序</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>the next words</source>
        <translation>接下来的词</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::MissingTextDialog</name>
    <message>
        <source>Get the Text</source>
        <translation>获取文本</translation>
    </message>
    <message>
        <source>&amp;Add the Corpus…</source>
        <translation>添加语料库(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>获取资源(&amp;G)…</translation>
    </message>
    <message>
        <source>These results were shared without their text. If you have the corpus, add it: its sentences then take the place of these excerpts, and your labels stay. You can also download a public corpus.</source>
        <translation>这些结果在分享时未附文本。若您有该语料库，请添加：其句子将取代这些摘录，您的标注会保留。您也可以下载公开语料库。</translation>
    </message>
    <message>
        <source>&amp;Open on the Web</source>
        <translation>在网页中打开(&amp;O)</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::PassageDialog</name>
    <message>
        <source>More &amp;Before</source>
        <translation>更多上文(&amp;B)</translation>
    </message>
    <message>
        <source>More &amp;After</source>
        <translation>更多下文(&amp;A)</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>&amp;Export Tree…</source>
        <translation>导出句法树(&amp;E)…</translation>
    </message>
    <message>
        <source>Click any sentence to see its tree.</source>
        <translation>点击任一句子可查看其句法树。</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>句法树</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Is this tree right?</source>
        <translation>这棵句法树正确吗？</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::ResultPage</name>
    <message>
        <source>%1 in %2</source>
        <comment>hits in documents</comment>
        <translation>%2中的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln 个命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 篇文档</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>semascope::concordance::TrendPage</name>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1：每百万词 %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out for lack of a value: %Ln document(s).</source>
        <translation>
            <numerusform>因缺少值而略去：%Ln 篇文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits per million words</source>
        <translation>每百万词命中数</translation>
    </message>
    <message>
        <source>The %1 largest of %L2 groups are drawn.</source>
        <translation>%L2 个组中绘出了最大的 %1 个。</translation>
    </message>
    <message>
        <source>Group, with 95% interval</source>
        <translation>组（含 95% 区间）</translation>
    </message>
    <message>
        <source>Documents without a hit are counted but not drawn.</source>
        <translation>无命中的文档已计入但未绘出。</translation>
    </message>
    <message>
        <source>Dots on the top edge lie above it.</source>
        <translation>上边缘的点实际位于其上方。</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>what suits best</source>
        <translation>最合适的</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>语料库</translation>
    </message>
</context>
<context>
    <name>semascope::documents::ConditionRow</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
</context>
<context>
    <name>semascope::documents::DocumentGrid</name>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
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
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: any text, or year&gt;=1900</source>
        <translation>筛选：任意文本或 year&gt;=1900</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Add F&amp;ield…</source>
        <translation>添加字段(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a column, or give many documents one value</source>
        <translation>添加一列，或为多篇文档设定同一个值</translation>
    </message>
    <message>
        <source>From Titles or File &amp;Names…</source>
        <translation>从标题或文件名(&amp;N)…</translation>
    </message>
    <message>
        <source>From a CSV &amp;Table…</source>
        <translation>从 CSV 表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Add &amp;Metadata</source>
        <translation>添加元数据(&amp;M)</translation>
    </message>
    <message>
        <source>Fill in fields for all the documents shown</source>
        <translation>为显示的所有文档填写字段</translation>
    </message>
    <message>
        <source>New &amp;Sub-corpus…</source>
        <translation>新建子语料库(&amp;S)…</translation>
    </message>
    <message>
        <source>Name a set of documents that every view can look in</source>
        <translation>为一组文档命名，供各视图查看</translation>
    </message>
    <message>
        <source>Export &amp;CoNLL-U…</source>
        <translation>导出 CoNLL-U(&amp;C)…</translation>
    </message>
    <message>
        <source>Save the documents shown, with their tags, trees and metadata</source>
        <translation>保存显示的文档及其词性、句法树和元数据</translation>
    </message>
    <message>
        <source>There are no documents yet</source>
        <translation>还没有文档</translation>
    </message>
    <message>
        <source>Add texts: files, a folder or an archive.</source>
        <translation>请添加文本：文件、文件夹或归档。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s), with %L1 tokens.</source>
        <translation>
            <numerusform>%Ln 篇文档，共 %L1 个词例。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens.</source>
        <translation>
            <numerusform>%Ln 篇文档中的 %L1 篇，共 %L2 个词例。</numerusform>
        </translation>
    </message>
    <message>
        <source>No title has “%1” in it.</source>
        <translation>没有标题包含“%1”。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>双击单元格即可修改。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) in %1. It begins:</source>
        <translation>
            <numerusform>%1 中的 %Ln 个词例。开头为：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %Ln metadata value(s)</source>
        <translation>
            <numerusform>更改 %Ln 个元数据值</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Metadata from a Table</source>
        <translation>来自表格的元数据</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>正在保存子语料库</translation>
    </message>
    <message>
        <source>Export CoNLL-U</source>
        <translation>导出 CoNLL-U</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu)</source>
        <translation>CoNLL-U (*.conllu)</translation>
    </message>
    <message>
        <source>Exporting CoNLL-U</source>
        <translation>正在导出 CoNLL-U</translation>
    </message>
</context>
<context>
    <name>semascope::documents::FieldDialog</name>
    <message>
        <source>&amp;All documents shown (%L1)</source>
        <translation>显示的所有文档（%L1）(&amp;A)</translation>
    </message>
    <message>
        <source>Add or Set a Field</source>
        <translation>添加或设置字段</translation>
    </message>
    <message>
        <source>&amp;Selected documents (%L1)</source>
        <translation>所选文档（%L1）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Field:</source>
        <translation>字段(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>值(&amp;V)：</translation>
    </message>
    <message>
        <source>For:</source>
        <translation>对象：</translation>
    </message>
    <message>
        <source>Type the name of a new field, such as genre, or choose one that exists.</source>
        <translation>输入新字段的名称（如 genre），或选择已有字段。</translation>
    </message>
    <message>
        <source>With no value, the field is removed from these documents.</source>
        <translation>不填值则从这些文档中移除该字段。</translation>
    </message>
    <message>
        <source>With no value, you get an empty column to fill in.</source>
        <translation>不填值则得到一个待填写的空列。</translation>
    </message>
</context>
<context>
    <name>semascope::documents::JoinDialog</name>
    <message>
        <source>Metadata from %1</source>
        <translation>来自 %1 的元数据</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>&amp;Column that names the documents:</source>
        <translation>指明文档的列(&amp;C)：</translation>
    </message>
    <message>
        <source>Compare it with &amp;their:</source>
        <translation>比较对象(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
</context>
<context>
    <name>semascope::documents::MetadataDialog</name>
    <message>
        <source>New values</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Documents not matched</source>
        <translation>未匹配的文档</translation>
    </message>
    <message>
        <source>Rows not used</source>
        <translation>未使用的行</translation>
    </message>
    <message>
        <source>&amp;Add Metadata</source>
        <translation>添加元数据(&amp;A)</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Matched (first %L1 of %L2)</source>
        <translation>已匹配（%L2 项中的前 %L1 项）</translation>
    </message>
    <message>
        <source>Matched (%L1)</source>
        <translation>已匹配（%L1）</translation>
    </message>
    <message>
        <source>Documents not matched (%L1)</source>
        <translation>未匹配的文档（%L1）</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Rows not used (%L1)</source>
        <translation>未使用的行（%L1）</translation>
    </message>
</context>
<context>
    <name>semascope::documents::PatternDialog</name>
    <message>
        <source>Metadata from Names</source>
        <translation>来自名称的元数据</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>File and folder names</source>
        <translation>文件名和文件夹名</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>模式(&amp;P)：</translation>
    </message>
    <message>
        <source>Write a name with each part you want as {field}, and a * for each part you do not.</source>
        <translation>写出一个名称，需要的部分写成 {字段}，不需要的部分写成 *。</translation>
    </message>
    <message>
        <source>The first name is: %1</source>
        <translation>第一个名称是：%1</translation>
    </message>
</context>
<context>
    <name>semascope::documents::SubcorpusDialog</name>
    <message>
        <source>The first documents</source>
        <translation>前几篇文档</translation>
    </message>
    <message>
        <source>New Sub-corpus</source>
        <translation>新建子语料库</translation>
    </message>
    <message>
        <source>&amp;Add a Condition</source>
        <translation>添加条件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Documents that meet all these conditions</source>
        <translation>满足以下所有条件的文档</translation>
    </message>
    <message numerus="yes">
        <source>The first %n document(s)</source>
        <translation>
            <numerusform>前 %n 篇文档</numerusform>
        </translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln document(s), with %L2 tokens</source>
        <translation>
            <numerusform>%Ln 篇文档中的 %L1 篇，共 %L2 个词例</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Name Is Taken</source>
        <translation>名称已被占用</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::FluencyView</name>
    <message>
        <source>Ways of looking at fluency</source>
        <translation>查看流畅度的方式</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>不限定该词(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>您的文本</translation>
    </message>
    <message>
        <source>There is no text to learn from yet</source>
        <translation>还没有可供学习的文本</translation>
    </message>
    <message>
        <source>Add a corpus. A model of its language then finds its boilerplate and its junk.</source>
        <translation>请添加语料库。其语言模型随后会找出套话和杂质。</translation>
    </message>
    <message>
        <source>There is no language model yet</source>
        <translation>还没有语言模型</translation>
    </message>
    <message>
        <source>A model of your own text shades each word by how surprising it is, and finds boilerplate and junk. Training takes less than a minute.</source>
        <translation>基于您自己文本的模型会按意外程度为每个词着色，并找出套话和杂质。训练不到一分钟。</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>训练模型…</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>与“%1”共现</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>Train a Language Model</source>
        <translation>训练语言模型</translation>
    </message>
    <message>
        <source>Up to a fifth of the text is held out, to refine the model and to test it. Of more tokens than you allow, a random sample is taken. An earlier model of the same text is replaced.</source>
        <translation>最多留出五分之一的文本用于精化和测试模型。词例数超过上限时随机抽样。同一文本的旧模型会被替换。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>最多词例数</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>正在训练语言模型</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::OwnTextPage</name>
    <message>
        <source>Your sentences</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>您的文本</translation>
    </message>
    <message>
        <source>Dra&amp;w from the Model</source>
        <translation>从模型抽取(&amp;W)</translation>
    </message>
    <message>
        <source>Type or paste a text. Point at a word below to read its surprisal.</source>
        <translation>输入或粘贴文本。将指针移到下方的词上可查看其惊异度。</translation>
    </message>
    <message>
        <source>Your sentence</source>
        <translation>您的句子</translation>
    </message>
    <message>
        <source>Drawing sentences</source>
        <translation>正在抽取句子</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::RoundsPage</name>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>What the round went by</source>
        <translation>该轮的判断依据</translation>
    </message>
    <message>
        <source>That is too little to hold any out for refining or testing.</source>
        <translation>文本太少，无法留出用于精化或测试的部分。</translation>
    </message>
    <message>
        <source>Its perplexity on held-out text is %L1.</source>
        <translation>其在留出文本上的困惑度为 %L1。</translation>
    </message>
    <message>
        <source>This is a plain trigram, with no rounds</source>
        <translation>这是未经精化的普通三元模型</translation>
    </message>
    <message>
        <source>Refining took the perplexity from %L1 to %L2: %3 lower (%4 to %5)</source>
        <translation>精化使困惑度从 %L1 变为 %L2：降低 %3（%4 至 %5）</translation>
    </message>
    <message numerus="yes">
        <source>It was tested on %L1 held-out tokens in %Ln passage(s), which the 95% interval resamples.</source>
        <translation>
            <numerusform>在 %Ln 个段落的 %L1 个留出词例上测试，95% 区间由段落重抽样得到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round learns to tell real sentences from the model&apos;s own, and makes what it calls false less likely.</source>
        <translation>每一轮都学习区分真实句子和模型生成的句子，并降低被判为假者的概率。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Samples called false, %</source>
        <translation>样本判假，%</translation>
    </message>
    <message>
        <source>Real called false, %</source>
        <translation>真句判假，%</translation>
    </message>
    <message>
        <source>Bits gained</source>
        <translation>增益比特</translation>
    </message>
    <message>
        <source>Went most by</source>
        <translation>主要依据</translation>
    </message>
    <message>
        <source>What set real sentences apart in round %1</source>
        <translation>第 %1 轮中区分真实句子的特征</translation>
    </message>
    <message>
        <source>Share of the gap, %</source>
        <translation>占差距的比例，%</translation>
    </message>
    <message>
        <source>Called false in round %1</source>
        <translation>第 %1 轮中被判为假</translation>
    </message>
    <message>
        <source>The first few samples, and then the first few real sentences</source>
        <translation>前几个样本，然后是前几个真实句子</translation>
    </message>
    <message>
        <source>In this round, the cue “%1” only offsets the others.</source>
        <translation>在这一轮中，线索“%1”只起抵消其他线索的作用。</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::SentencesPage</name>
    <message>
        <source>A&amp;ny Surprisal</source>
        <translation>任意惊异度(&amp;N)</translation>
    </message>
    <message>
        <source>Sentences by surprisal</source>
        <translation>按惊异度排列的句子</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Leave O&amp;ut</source>
        <translation>排除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Put Back</source>
        <translation>恢复(&amp;P)</translation>
    </message>
    <message>
        <source>Have the other analyses pass over the boilerplate and the junk. Searches still find them.</source>
        <translation>让其他分析跳过套话和杂质。搜索仍能找到它们。</translation>
    </message>
    <message>
        <source>L&amp;imits…</source>
        <translation>界限(&amp;I)…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>the most surprising</source>
        <translation>最意外的</translation>
    </message>
    <message>
        <source>the most fluent</source>
        <translation>最流畅的</translation>
    </message>
    <message>
        <source>the most repeated</source>
        <translation>重复最多的</translation>
    </message>
    <message>
        <source>boilerplate</source>
        <translation>套话</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>杂质</translation>
    </message>
    <message>
        <source>what is left out</source>
        <translation>已排除的</translation>
    </message>
    <message>
        <source>Leave Out Boilerplate and Junk</source>
        <translation>排除套话和杂质</translation>
    </message>
    <message>
        <source>Put Back Sentences</source>
        <translation>恢复句子</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在打分…</translation>
    </message>
    <message>
        <source>There is no such sentence.</source>
        <translation>没有这样的句子。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s). The stronger a word&apos;s shade, the more it surprises.</source>
        <translation>
            <numerusform>%Ln 个句子。词的颜色越深，越出人意料。</numerusform>
        </translation>
    </message>
    <message>
        <source>Boilerplate: %L1. Junk: %L2. Together %3% of the tokens.</source>
        <translation>套话：%L1。杂质：%L2。合计占词例的 %3%。</translation>
    </message>
    <message>
        <source>The analyses read every sentence.</source>
        <translation>各项分析读取所有句子。</translation>
    </message>
    <message numerus="yes">
        <source>The analyses leave out %Ln sentence(s), %1% of the tokens.</source>
        <translation>
            <numerusform>各项分析排除了 %Ln 个句子，占词例的 %1%。</numerusform>
        </translation>
    </message>
    <message>
        <source>Said once</source>
        <translation>出现一次</translation>
    </message>
    <message numerus="yes">
        <source>%L1 copies in %Ln document(s)</source>
        <translation>
            <numerusform>在 %Ln 篇文档中出现 %L1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark it wrong to have it left out.</source>
        <translation>将其标为错误即可排除。</translation>
    </message>
    <message>
        <source>Mark it wrong to keep it.</source>
        <translation>将其标为错误即可保留。</translation>
    </message>
    <message>
        <source>Limits of Boilerplate and Junk</source>
        <translation>套话和杂质的界限</translation>
    </message>
    <message>
        <source>The median sentence has %L1 bits per token. A limit of 0 turns its test off.</source>
        <translation>句子的中位数为每词例 %L1 比特。界限设为 0 即关闭该项判断。</translation>
    </message>
    <message>
        <source>Boilerplate: copies, at least</source>
        <translation>套话：重复次数至少</translation>
    </message>
    <message>
        <source>Boilerplate: share of the median, below</source>
        <translation>套话：低于中位数的比例</translation>
    </message>
    <message>
        <source>Junk: multiple of the median, above</source>
        <translation>杂质：高于中位数的倍数</translation>
    </message>
    <message>
        <source>Either: tokens, at least</source>
        <translation>两者：词例数至少</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>semascope::fluency::ShadedList</name>
    <message>
        <source>%1: %2 bits</source>
        <translation>%1：%2 比特</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement by label</source>
        <translation>各标注的一致性</translation>
    </message>
    <message>
        <source>Methods against gold</source>
        <translation>各方法与标准答案对照</translation>
    </message>
    <message>
        <source>Where the annotators differ</source>
        <translation>标注者意见不一之处</translation>
    </message>
    <message>
        <source>the least certain first</source>
        <translation>最不确定的在前</translation>
    </message>
    <message>
        <source>No item has been labelled by two annotators yet. Hand out a sample, and merge what comes back.</source>
        <translation>还没有条目被两位标注者标注过。请分发样本，再合并返回的结果。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.</source>
        <translation>
            <numerusform>有两个及以上判断的条目共 %Ln 个，其中 %L1 个意见一致。kappa 和 alpha 在完全一致时为 1，随机时为 0。</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>皮尔逊 r</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>A single judgement</source>
        <translation>单个判断</translation>
    </message>
    <message>
        <source>Choose an annotator as gold to compare the methods of combining.</source>
        <translation>选择一位标注者作为标准，以比较各种合并方法。</translation>
    </message>
    <message>
        <source>Against gold, with correction cross-validated</source>
        <translation>对照标准答案（校正经交叉验证）</translation>
    </message>
    <message>
        <source>Against gold, with ties shared out and correction cross-validated</source>
        <translation>对照标准答案（平票均分，校正经交叉验证）</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, interval</source>
        <translation>Krippendorff alpha（定距）</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, nominal</source>
        <translation>Krippendorff alpha（定类）</translation>
    </message>
    <message>
        <source>Fleiss&apos; kappa</source>
        <translation>Fleiss kappa</translation>
    </message>
    <message>
        <source>Share of pairs that agree</source>
        <translation>一致配对的比例</translation>
    </message>
    <message>
        <source>Where only some say “%1”</source>
        <translation>只有部分人答“%1”之处</translation>
    </message>
    <message>
        <source>%1: errors</source>
        <translation>%1：错误</translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>最差的在前</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AllLabelsPage</name>
    <message>
        <source>All labels</source>
        <translation>所有标注</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1: note</source>
        <translation>%1：备注</translation>
    </message>
    <message>
        <source>settled by %1</source>
        <translation>由 %1 裁定</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>item gone</source>
        <translation>条目已不存在</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) with “%1”.</source>
        <translation>
            <numerusform>含“%1”的标注有 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) whose item is gone. They are kept, and apply again if it comes back.</source>
        <translation>
            <numerusform>%Ln 个标注的条目已不存在。它们会保留，条目恢复后重新生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has been labelled in this workspace. Imported tables are on the other tabs.</source>
        <translation>此工作区中尚无标注。导入的表格在其他选项卡中。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s), the newest first.</source>
        <translation>
            <numerusform>%Ln 个标注，最新的在前。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln Whose Item Is &amp;Gone</source>
        <translation>
            <numerusform>显示条目已不存在的 %Ln 个(&amp;G)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Conflict(s)</source>
        <translation>
            <numerusform>显示 %Ln 个冲突(&amp;C)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Skill against volume</source>
        <translation>水平与标注量</translation>
    </message>
    <message>
        <source>The annotator&apos;s answers against the reference</source>
        <translation>标注者的回答与参照对照</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>排除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Their Labels</source>
        <translation>删除其标注(&amp;D)</translation>
    </message>
    <message>
        <source>Takes all this annotator&apos;s labels out of the workspace, and so out of every view. It can be undone.</source>
        <translation>将此标注者的所有标注从工作区（即所有视图）中移除。可以撤销。</translation>
    </message>
    <message>
        <source>%1 said “%2” where it is “%3”</source>
        <translation>%1 将“%3”答为“%2”</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>皮尔逊 r</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>near random</source>
        <translation>近乎随机</translation>
    </message>
    <message>
        <source>contrary</source>
        <translation>相反</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Each annotator is compared with the gold labels.</source>
        <translation>每位标注者都与标准答案比较。</translation>
    </message>
    <message>
        <source>Each annotator is compared with gold where there is any, and elsewhere with the others.</source>
        <translation>每位标注者在有标准答案处与之比较，其余与他人比较。</translation>
    </message>
    <message>
        <source>Each annotator is compared with the mean of the others.</source>
        <translation>每位标注者都与其他人的均值比较。</translation>
    </message>
    <message>
        <source>Each annotator is compared with the majority of the others.</source>
        <translation>每位标注者都与其他人的多数票比较。</translation>
    </message>
    <message numerus="yes">
        <source>Leave Out the %Ln &amp;Near Random</source>
        <translation>
            <numerusform>排除近乎随机的 %Ln 位(&amp;N)</numerusform>
        </translation>
    </message>
    <message>
        <source>Items labelled</source>
        <translation>已标注条目数</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>已计入</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>&amp;Count Again</source>
        <translation>重新计入(&amp;C)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Where %1 differs</source>
        <translation>%1 不一致之处</translation>
    </message>
    <message numerus="yes">
        <source>of %Ln compared</source>
        <translation>
            <numerusform>共比较 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Annotators</source>
        <translation>排除标注者</translation>
    </message>
    <message>
        <source>Count an Annotator Again</source>
        <translation>重新计入标注者</translation>
    </message>
    <message>
        <source>Delete an Annotator&apos;s Labels</source>
        <translation>删除标注者的标注</translation>
    </message>
</context>
<context>
    <name>semascope::labels::AnswerGrid</name>
    <message>
        <source>is %1</source>
        <translation>实为 %1</translation>
    </message>
    <message>
        <source>said %1</source>
        <translation>答为 %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CombinedPage</name>
    <message>
        <source>Combined labels</source>
        <translation>合并后的标注</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Judgements</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>One label for each item, with those that you have settled in place of the method&apos;s.</source>
        <translation>每个条目一个标注；您裁定过的取代方法给出的结果。</translation>
    </message>
    <message>
        <source>One label for each item. The other views go by an item&apos;s latest label until you settle it under Disputes.</source>
        <translation>每个条目一个标注。在您于“分歧”中裁定之前，其他视图以条目最新的标注为准。</translation>
    </message>
</context>
<context>
    <name>semascope::labels::CrowdCurvePage</name>
    <message>
        <source>Accuracy against the number of annotators</source>
        <translation>准确率与标注者人数</translation>
    </message>
    <message>
        <source>Points of the curve</source>
        <translation>曲线上的点</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>皮尔逊 r</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Annotators for each item</source>
        <translation>每个条目的标注者数</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注者</translation>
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
        <translation>子集</translation>
    </message>
    <message>
        <source>All there are</source>
        <translation>已穷举</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1: errors with %Ln annotator(s)</source>
        <translation>
            <numerusform>%1：%Ln 位标注者时的错误</numerusform>
        </translation>
    </message>
    <message>
        <source>the worst first</source>
        <translation>最差的在前</translation>
    </message>
</context>
<context>
    <name>semascope::labels::DisputesPage</name>
    <message>
        <source>Disputed items</source>
        <translation>有分歧的条目</translation>
    </message>
    <message>
        <source>Accept Combined (A)</source>
        <translation>接受合并结果 (A)</translation>
    </message>
    <message>
        <source>Reopen (U)</source>
        <translation>重新打开 (U)</translation>
    </message>
    <message>
        <source>Accept All &amp;Open</source>
        <translation>接受所有未决项(&amp;O)</translation>
    </message>
    <message>
        <source>Settle All Disputes</source>
        <translation>裁定所有分歧</translation>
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
        <translation>裁定为其他标注</translation>
    </message>
    <message>
        <source>Another label, then Enter</source>
        <translation>输入其他标注后按回车</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>The annotators differ on no item.</source>
        <translation>标注者在所有条目上意见一致。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed item(s), the least certain first; %L1 still open. A number key settles one and moves on.</source>
        <translation>
            <numerusform>%Ln 个有分歧的条目，最不确定的在前；%L1 个未决。按数字键裁定并转到下一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <comment>a label and its key</comment>
        <translation>“%1”(%2)</translation>
    </message>
    <message>
        <source>Reopen a Dispute</source>
        <translation>重新打开分歧</translation>
    </message>
    <message>
        <source>Settle a Dispute</source>
        <translation>裁定分歧</translation>
    </message>
</context>
<context>
    <name>semascope::labels::ExchangePage</name>
    <message>
        <source>There is no sample yet. Draw one from whatever is on screen in another view, and it will be offered here.</source>
        <translation>还没有样本。请在其他视图中从当前内容抽取一个，之后会出现在这里。</translation>
    </message>
    <message>
        <source>With documents</source>
        <translation>附带文档</translation>
    </message>
    <message>
        <source>With bookmarks</source>
        <translation>附带书签</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Annotators&apos; names, with commas between (optional)</source>
        <translation>标注者姓名，以逗号分隔（可选）</translation>
    </message>
    <message>
        <source>Instructions (optional)</source>
        <translation>说明（可选）</translation>
    </message>
    <message>
        <source>The documents in which the items stand go along, so that their context can be read.</source>
        <translation>条目所在的文档会一并附上，以便阅读上下文。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>As &amp;Spreadsheets…</source>
        <translation>作为电子表格(&amp;S)…</translation>
    </message>
    <message>
        <source>As a &amp;Workspace…</source>
        <translation>作为工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>Export &amp;My Labels…</source>
        <translation>导出我的标注(&amp;M)…</translation>
    </message>
    <message>
        <source>Export Ever&amp;yone&apos;s…</source>
        <translation>导出所有人的(&amp;Y)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Files…</source>
        <translation>合并文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>合并标注</translation>
    </message>
    <message>
        <source>Merge a Fo&amp;lder…</source>
        <translation>合并文件夹(&amp;L)…</translation>
    </message>
    <message>
        <source>Send and collect</source>
        <translation>发送与收集</translation>
    </message>
    <message>
        <source>Label files, filled-in spreadsheets and workspaces all merge, and no label is stored twice.</source>
        <translation>标注文件、填好的电子表格和工作区都可合并，标注不会重复保存。</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>没有冲突</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s), %L1 still open. Press Enter on one to settle it.</source>
        <translation>
            <numerusform>%Ln 个冲突，%L1 个未决。选中后按回车即可裁定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>Hand Out Spreadsheets</source>
        <translation>分发电子表格</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Writing spreadsheets</source>
        <translation>正在写入电子表格</translation>
    </message>
    <message>
        <source>Hand Out a Workspace</source>
        <translation>分发工作区</translation>
    </message>
    <message>
        <source>Workspace (*.semascope)</source>
        <translation>工作区 (*.semascope)</translation>
    </message>
    <message>
        <source>Writing a workspace</source>
        <translation>正在写入工作区</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>导出标注</translation>
    </message>
    <message>
        <source>Labels (*.%1)</source>
        <translation>标注 (*.%1)</translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>正在导出标注</translation>
    </message>
    <message>
        <source>Merging labels</source>
        <translation>正在合并标注</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsPage</name>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>semascope::labels::LabelsView</name>
    <message>
        <source>Ways of looking at the labels</source>
        <translation>查看标注的方式</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>所有标注</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Hand out and merge</source>
        <translation>分发与合并</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>As</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln annotator(s).</source>
        <translation>
            <numerusform>已排除：%Ln 位标注者。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labels yet</source>
        <translation>还没有标注</translation>
    </message>
    <message>
        <source>Mark items right or wrong in any view, with R and W. Or add colleagues&apos; label files, a table of item, annotator and label, or a Mechanical Turk batch file.</source>
        <translation>在任一视图中用 R 和 W 将条目标为正确或错误。也可添加同事的标注文件、含条目、标注者和标注的表格，或 Mechanical Turk 批次文件。</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>semascope::manual::ManualWindow</name>
    <message>
        <source>Semascope Manual</source>
        <translation>Semascope 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>semascope::manual::PageBrowser</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ComparePage</name>
    <message>
        <source>Fixed and broken</source>
        <translation>改对与改错</translation>
    </message>
    <message>
        <source>Mapping to compare with</source>
        <translation>用于比较的映射</translation>
    </message>
    <message>
        <source>Retrieval to compare with</source>
        <translation>用于比较的检索方式</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>按训练设置</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Answers before</source>
        <translation>之前的答案</translation>
    </message>
    <message>
        <source>Answers after</source>
        <translation>之后的答案</translation>
    </message>
    <message>
        <source>Both need test pairs to tell what was fixed and broken.</source>
        <translation>两者都需要测试词对，才能判断哪些改对、哪些改错。</translation>
    </message>
    <message>
        <source>%L1 fixed and %L2 broken: P@1 from %3 to %4</source>
        <translation>改对 %L1 项，改错 %L2 项：P@1 从 %3 变为 %4</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>改对</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>改错</translation>
    </message>
    <message>
        <source>Before, the first answer was “%1”.</source>
        <translation>之前的首位答案是“%1”。</translation>
    </message>
    <message>
        <source>Before: “%1” by %2, %3</source>
        <translation>之前：“%1”，%2，%3</translation>
    </message>
    <message>
        <source>After: “%1” by %2, %3</source>
        <translation>之后：“%1”，%2，%3</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::ErrorsPage</name>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>The first answer is a right one.</source>
        <translation>首位答案是正确的。</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a training label.</source>
        <translation>首位答案错误，且是训练标签。</translation>
    </message>
    <message>
        <source>The first answer is wrong, and is a hub but no training label.</source>
        <translation>首位答案错误，是枢纽词但不是训练标签。</translation>
    </message>
    <message>
        <source>A right answer is among the first five, behind an ordinary word.</source>
        <translation>正确答案在前五名之内，排在一个普通词之后。</translation>
    </message>
    <message>
        <source>The first answer is an ordinary word, and no right one is among the first five.</source>
        <translation>首位答案是普通词，且前五名中没有正确答案。</translation>
    </message>
    <message>
        <source>No right answer is known for these. Label one to have it counted.</source>
        <translation>这些查询没有已知的正确答案。标注一个即可计入。</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::FileChoice</name>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::HubsPage</name>
    <message>
        <source>Occurrence histogram</source>
        <translation>出现次数直方图</translation>
    </message>
    <message>
        <source>Hubness against distance from the centre</source>
        <translation>枢纽度与到中心的距离</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽词</translation>
    </message>
    <message>
        <source>Length of the lists</source>
        <translation>列表长度</translation>
    </message>
    <message>
        <source>k = </source>
        <translation>k = </translation>
    </message>
    <message>
        <source>Hub threshold</source>
        <translation>枢纽词阈值</translation>
    </message>
    <message>
        <source>hub above </source>
        <translation>枢纽词 &gt; </translation>
    </message>
    <message>
        <source>Unless you change it: above what chance would give any word, and above 99% of the words that the gold vectors reach.</source>
        <translation>除非您更改：高于任何词随机可达到的值，且高于标准向量所及的 99% 的词。</translation>
    </message>
    <message>
        <source>%1 (gold %L2)</source>
        <translation>%1（标准 %L2）</translation>
    </message>
    <message numerus="yes">
        <source>Skewness %1, Robin Hood index %2. %Ln hub(s), first for %3 of the queries. Rank correlation with distance %L4.</source>
        <translation>
            <numerusform>偏度 %1，罗宾汉指数 %2。%Ln 个枢纽词，在 %3 的查询中居首位。与距离的秩相关为 %L4。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists that a word is in (N%1)</source>
        <translation>词所在的列表数（N%1）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>映射后</translation>
    </message>
    <message>
        <source>Gold vectors</source>
        <translation>标准向量</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 个词</numerusform>
        </translation>
    </message>
    <message>
        <source>hubs →</source>
        <translation>枢纽词 →</translation>
    </message>
    <message>
        <source>Distance from the queries’ centre</source>
        <translation>到查询中心的距离</translation>
    </message>
    <message>
        <source>N%1</source>
        <translation>N%1</translation>
    </message>
    <message>
        <source>Next of the top %L1</source>
        <translation>前 %L1 名中的其余</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>其他答案</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln list(s) of the mapping</source>
        <translation>
            <numerusform>在映射的 %Ln 个列表中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::LocalMap</name>
    <message>
        <source>Local map</source>
        <translation>局部图</translation>
    </message>
    <message>
        <source>Two axes show %1 of the spread</source>
        <translation>两个轴显示了 %1 的离散度</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MappingView</name>
    <message>
        <source>Inspectors</source>
        <translation>检查工具</translation>
    </message>
    <message>
        <source>Hide training labels</source>
        <translation>隐藏训练标签</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽词</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Reading and searching the vectors…</source>
        <translation>正在读取并检索向量…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>As trained</source>
        <translation>按训练设置</translation>
    </message>
    <message>
        <source>Leaves the training labels out of the search. That hides pollution and flatters every figure.</source>
        <translation>检索时排除训练标签。这会掩盖污染，使各项指标显得更好。</translation>
    </message>
    <message>
        <source>New Mapping…</source>
        <translation>新建映射…</translation>
    </message>
    <message>
        <source>Build Word Vectors from a Corpus…</source>
        <translation>从语料库构建词向量…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors…</source>
        <translation>导出映射后的向量…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>First answers of “%1”</source>
        <translation>“%1”的首位答案</translation>
    </message>
    <message>
        <source>No vector for “%1”</source>
        <translation>没有“%1”的向量</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has nothing of that name among its %Ln item(s).</source>
        <translation>
            <numerusform>“%1”的 %Ln 个条目中没有这个名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show an Example</source>
        <translation>显示示例</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>按训练设置：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) searched</source>
        <translation>
            <numerusform>检索 %Ln 个词</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item(s), %5</source>
        <translation>
            <numerusform>P@1 %1 · P@5 %2 · P@10 %3 · 污染度 %4 · %Ln 个测试条目，%5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pollution %1 on %Ln item(s) without test pairs, %2</source>
        <translation>
            <numerusform>%Ln 个无测试词对的条目上污染度为 %1，%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Validation P@1 %1 · %2</source>
        <translation>验证 P@1 %1 · %2</translation>
    </message>
    <message>
        <source>A mapping takes the words or pictures of one vector space to the words of another, learning from a table of pairs.</source>
        <translation>映射从词对表中学习，把一个向量空间的词或图片对应到另一个空间的词。</translation>
    </message>
    <message>
        <source>No vectors yet</source>
        <translation>还没有向量</translation>
    </message>
    <message>
        <source>Add two files of vectors, or a folder of pictures and one of word vectors.</source>
        <translation>请添加两个向量文件，或一个图片文件夹和一个词向量文件。</translation>
    </message>
    <message>
        <source>No mapping yet</source>
        <translation>还没有映射</translation>
    </message>
    <message>
        <source>Make a Mapping…</source>
        <translation>创建映射…</translation>
    </message>
    <message>
        <source>Export Mapped Vectors</source>
        <translation>导出映射后的向量</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::MethodsPage</name>
    <message>
        <source>Compare All Methods</source>
        <translation>比较所有方法</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Which methods</source>
        <translation>哪些方法</translation>
    </message>
    <message>
        <source>Tried on validation pairs</source>
        <translation>在验证词对上试过的</translation>
    </message>
    <message>
        <source>All methods on the test pairs</source>
        <translation>测试词对上的所有方法</translation>
    </message>
    <message>
        <source>What the curves show</source>
        <translation>曲线显示的内容</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Trains every method on this mapping’s pairs. It can take some minutes.</source>
        <translation>用此映射的词对训练每种方法。可能需要几分钟。</translation>
    </message>
    <message>
        <source>All methods on held-out pairs</source>
        <translation>留出词对上的所有方法</translation>
    </message>
    <message>
        <source>Shares are in percent.</source>
        <translation>比例以百分数表示。</translation>
    </message>
    <message>
        <source>Comparing methods</source>
        <translation>正在比较方法</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NeighboursPage</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Nearest training pairs</source>
        <translation>最近的训练词对</translation>
    </message>
    <message>
        <source>The query’s picture</source>
        <translation>查询的图片</translation>
    </message>
    <message>
        <source>Which item of this name</source>
        <translation>此名称的第几个条目</translation>
    </message>
    <message>
        <source>The training label that is nearest to the mapped query and farthest from its gold answer.</source>
        <translation>离映射后的查询最近、离其标准答案最远的训练标签。</translation>
    </message>
    <message>
        <source>The training items whose mean stands in for the gold answer when training with chimeras.</source>
        <translation>用嵌合体训练时，以其均值代替标准答案的那些训练条目。</translation>
    </message>
    <message>
        <source> of %L1</source>
        <translation> / %L1</translation>
    </message>
    <message>
        <source>Intruder: %1</source>
        <translation>入侵词：%1</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>嵌合体</translation>
    </message>
    <message>
        <source>No right answer is known. Label one to make it gold.</source>
        <translation>没有已知的正确答案。标注一个即可作为标准答案。</translation>
    </message>
    <message>
        <source>Gold: %1, at rank %L2.</source>
        <translation>标准答案：%1，第 %L2 名。</translation>
    </message>
    <message>
        <source>Gold: %1, left out of the search.</source>
        <translation>标准答案：%1，未纳入检索。</translation>
    </message>
    <message>
        <source>%1 The map was trained on this item.</source>
        <translation>%1 映射曾用此条目训练。</translation>
    </message>
    <message>
        <source>Answers for “%1”</source>
        <translation>“%1”的答案</translation>
    </message>
    <message>
        <source>An answer that you label right counts as gold.</source>
        <translation>您标为正确的答案将算作标准答案。</translation>
    </message>
    <message>
        <source>The map was trained on it.</source>
        <translation>映射曾用它训练。</translation>
    </message>
    <message>
        <source>The map was trained on its chimera.</source>
        <translation>映射曾用其嵌合体训练。</translation>
    </message>
    <message numerus="yes">
        <source>It is also near %Ln other query(s).</source>
        <translation>
            <numerusform>它还靠近其他 %Ln 个查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>A training pair near the query</source>
        <translation>靠近查询的训练词对</translation>
    </message>
    <message>
        <source>Cosine %L1 with the query</source>
        <translation>与查询的余弦为 %L1</translation>
    </message>
    <message>
        <source>Training pair</source>
        <translation>训练词对</translation>
    </message>
    <message>
        <source>Intruder</source>
        <translation>入侵词</translation>
    </message>
    <message>
        <source>Its cosine with the mapped query is %L1 above that with the gold answer.</source>
        <translation>它与映射后查询的余弦比与标准答案的高 %L1。</translation>
    </message>
    <message>
        <source>The chimera of “%1”</source>
        <translation>“%1”的嵌合体</translation>
    </message>
    <message>
        <source>In training, the mean of these stood in for it.</source>
        <translation>训练时以这些的均值代替它。</translation>
    </message>
    <message>
        <source>This map was trained without chimeras. With them, the mean of these would stand in for it.</source>
        <translation>此映射训练时未用嵌合体。若使用，将以这些的均值代替它。</translation>
    </message>
</context>
<context>
    <name>semascope::mapping::NewMappingDialog</name>
    <message>
        <source>Training pairs</source>
        <translation>训练词对</translation>
    </message>
    <message>
        <source>Items with the same label in both</source>
        <translation>两边标签相同的条目</translation>
    </message>
    <message>
        <source>Test pairs</source>
        <translation>测试词对</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keep a quarter of the pairs for testing</source>
        <translation>留四分之一的词对用于测试</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>An npy file or a table of numbers</source>
        <translation>npy 文件或数值表</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>训练标签</translation>
    </message>
    <message>
        <source>What your model was trained on, one to a line</source>
        <translation>您的模型训练所用的标签，每行一个</translation>
    </message>
    <message>
        <source>Choose its settings on validation pairs</source>
        <translation>在验证词对上选择设置</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>New Mapping</source>
        <translation>新建映射</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Add Vectors or Pictures…</source>
        <translation>添加向量或图片…</translation>
    </message>
    <message>
        <source>Build from a Corpus…</source>
        <translation>从语料库构建…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>A table of two columns, or a list of labels that both spaces have.</source>
        <translation>两列的表格，或两个空间共有的标签列表。</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Training &amp;pairs</source>
        <translation>训练词对(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;est pairs</source>
        <translation>测试词对(&amp;E)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The best on validation pairs</source>
        <translation>验证词对上最好的</translation>
    </message>
    <message>
        <source>each the mean of </source>
        <translation>各取均值的个数：</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>矩阵(&amp;X)</translation>
    </message>
    <message>
        <source>Training &amp;labels</source>
        <translation>训练标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>向量(&amp;V)</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚 λ</translation>
    </message>
    <message>
        <source>Mar&amp;gin</source>
        <translation>间隔(&amp;G)</translation>
    </message>
    <message>
        <source>Negat&amp;ives</source>
        <translation>负例(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Chimeras</source>
        <translation>嵌合体(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Retrieval</source>
        <translation>检索(&amp;R)</translation>
    </message>
    <message>
        <source>Default: cosine</source>
        <translation>默认：余弦</translation>
    </message>
    <message>
        <source>Training a mapping</source>
        <translation>正在训练映射</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln row(s) could not be used, such as: %2</source>
        <translation>
            <numerusform>%1 有 %Ln 行无法使用，例如：%2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::mapping::PollutionPage</name>
    <message>
        <source>Pollution by k</source>
        <translation>污染度随 k 的变化</translation>
    </message>
    <message>
        <source>Pollution by size of the search space</source>
        <translation>污染度随检索空间大小的变化</translation>
    </message>
    <message>
        <source>Polluting labels</source>
        <translation>造成污染的标签</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>受影响者</translation>
    </message>
    <message>
        <source>Space with three examples of each label</source>
        <translation>每个标签有三个样例的空间</translation>
    </message>
    <message>
        <source>Measure the Cost</source>
        <translation>测量代价</translation>
    </message>
    <message>
        <source>Trains on two examples of each training label, and tests on a third with and without the correction.</source>
        <translation>用每个训练标签的两个样例训练，再用第三个样例在校正与不校正两种情况下测试。</translation>
    </message>
    <message>
        <source>A training label is the first answer for %1 of the queries, against %2 by chance.</source>
        <translation>%1 的查询的首位答案是训练标签（随机为 %2）。</translation>
    </message>
    <message>
        <source>For %1 the gold answer is one.</source>
        <translation>%1 的标准答案本身是训练标签。</translation>
    </message>
    <message>
        <source>No training labels are known, so nothing can pollute. Name them when you make the mapping.</source>
        <translation>没有已知的训练标签，因此不存在污染。请在创建映射时指明。</translation>
    </message>
    <message>
        <source>Answers looked at (k)</source>
        <translation>考察的答案数（k）</translation>
    </message>
    <message>
        <source>Words searched, at k = 1</source>
        <translation>检索词数（k = 1）</translation>
    </message>
    <message>
        <source>Polluted at k = %1</source>
        <translation>k = %1 时受污染</translation>
    </message>
    <message>
        <source>Each query with its nearest training label.</source>
        <translation>每个查询及其最近的训练标签。</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>首位答案</translation>
    </message>
    <message numerus="yes">
        <source>Polluted among %Ln word(s)</source>
        <translation>
            <numerusform>在 %Ln 个词中受污染</numerusform>
        </translation>
    </message>
    <message>
        <source>Victims of “%1”</source>
        <translation>受“%1”影响的查询</translation>
    </message>
    <message>
        <source>After them, what it was trained on.</source>
        <translation>其后是它的训练样例。</translation>
    </message>
    <message>
        <source>Training labels are hidden, so none can ever be the answer.</source>
        <translation>训练标签已隐藏，因此永远不会成为答案。</translation>
    </message>
    <message>
        <source>Training labels are lowered by %L1, which costs accuracy on them.</source>
        <translation>训练标签被压低 %L1，这会降低它们的准确率。</translation>
    </message>
    <message>
        <source>Testing on training labels</source>
        <translation>正在训练标签上测试</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CellMatrix</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ConfusionPage</name>
    <message>
        <source>No example has been marked yet. Mark some right or wrong, or take the quiz.</source>
        <translation>还没有已标注的样例。请将一些标为正确或错误，或参加测验。</translation>
    </message>
    <message>
        <source>No example passes these filters.</source>
        <translation>没有符合这些筛选条件的样例。</translation>
    </message>
    <message>
        <source>Right on %1 of %2 (95% interval: %3 to %4).</source>
        <translation>%2中答对 %1（95% 区间：%3 至 %4）。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Against what</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>did occur</source>
        <translation>实际出现</translation>
    </message>
    <message>
        <source>could occur</source>
        <translation>可能出现</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>单元格“%1”中的样例</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Could not</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写出</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未写出</translation>
    </message>
    <message>
        <source>Model: yes</source>
        <translation>模型：是</translation>
    </message>
    <message>
        <source>Model: no</source>
        <translation>模型：否</translation>
    </message>
    <message>
        <source>found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>漏报</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>rightly none</source>
        <translation>正确判无</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextNotes</name>
    <message>
        <source>This trigger needs none.</source>
        <translation>此触发语不需要先行语。</translation>
    </message>
    <message>
        <source>None was found: the text begins here.</source>
        <translation>未找到：文本从这里开始。</translation>
    </message>
    <message numerus="yes">
        <source>None was found in this sentence or the %n before it.</source>
        <translation>
            <numerusform>在本句及之前的 %n 句中均未找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the same sentence (%2)</source>
        <translation>%1，在同一句中（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n sentence(s) back (%2)</source>
        <translation>
            <numerusform>%1，在前 %n 句（%2）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here, against %2 before your edit.</source>
        <translation>此处应有触发语的概率为 %1（编辑前为 %2）。</translation>
    </message>
    <message>
        <source>%1 that a trigger belongs here.</source>
        <translation>此处应有触发语的概率为 %1。</translation>
    </message>
    <message>
        <source>Its first choice: “%1”.</source>
        <translation>其首选：“%1”。</translation>
    </message>
    <message>
        <source>In running text: %1.</source>
        <translation>在连续文本中：%1。</translation>
    </message>
    <message>
        <source>under %L1%</source>
        <translation>低于 %L1%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>先行语</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model reads the darker text, with the triggers taken out. The first figure supposes that half of all places have a trigger; the one for running text allows for how rare they are.</source>
        <translation>模型读取的是颜色较深、已去掉触发语的文本。第一个数字假定一半的位置有触发语；连续文本中的数字则考虑了触发语的罕见程度。</translation>
    </message>
    <message>
        <source>Not counted as a trigger: %1.</source>
        <translation>不计为触发语：%1。</translation>
    </message>
    <message>
        <source>Takes for granted</source>
        <translation>预设内容</translation>
    </message>
    <message>
        <source>Would take for granted</source>
        <translation>将预设</translation>
    </message>
    <message>
        <source>This model has not learned “%1”. Train one under Models.</source>
        <translation>此模型未学过“%1”。请在“模型”中训练一个。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextReader</name>
    <message>
        <source>Shade by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Occlusion takes out one word at a time: orange words speak for a trigger, and purple ones against. A model without attention is shaded by occlusion.</source>
        <translation>遮挡法每次去掉一个词：橙色的词支持触发语，紫色的词反对。没有注意力机制的模型按遮挡法着色。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Reading of this use</source>
        <translation>此用例的解读</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>Edit the context</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Change the text and watch the prediction (F2). The corpus stays as it is.</source>
        <translation>修改文本并观察预测的变化（F2）。语料库保持不变。</translation>
    </message>
    <message>
        <source>not labelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>The governor has been deleted. Press Edit again to get the context back.</source>
        <translation>支配词已被删除。再按一次“编辑”可恢复语境。</translation>
    </message>
    <message>
        <source>Label the Reading</source>
        <translation>标注解读</translation>
    </message>
    <message>
        <source>Antecedent</source>
        <translation>先行语</translation>
    </message>
    <message>
        <source>Mark it right if it says what the trigger takes for granted.</source>
        <translation>若它陈述了触发语所预设的内容，请标为正确。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ContextsPage</name>
    <message>
        <source>Governors</source>
        <translation>支配词</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>other uses</source>
        <translation>其他用法</translation>
    </message>
    <message>
        <source>all uses</source>
        <translation>全部用法</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>text order</source>
        <translation>文本顺序</translation>
    </message>
    <message>
        <source>word before</source>
        <translation>前一个词</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>word after</source>
        <translation>后一个词</translation>
    </message>
    <message>
        <source>document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>All triggers</source>
        <translation>全部触发语</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>None was found. Try another word, or loosen a filter.</source>
        <translation>未找到。请换一个词，或放宽筛选条件。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>uses in documents</comment>
        <translation>%2中的 %1</translation>
    </message>
    <message>
        <source>%1 in sentences with “%3”, in %2</source>
        <comment>uses in documents</comment>
        <translation>%2中含“%3”的句子里的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s)</source>
        <translation>
            <numerusform>%Ln 个用例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln document(s)</source>
        <translation>
            <numerusform>%Ln 篇文档</numerusform>
        </translation>
    </message>
    <message>
        <source>Study “%1”…</source>
        <translation>研究“%1”…</translation>
    </message>
    <message>
        <source>Another Trigger…</source>
        <translation>其他触发语…</translation>
    </message>
    <message>
        <source>any way</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>(any)</source>
        <translation>（任意）</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CouldStandPage</name>
    <message>
        <source>Places where a trigger could stand</source>
        <translation>可以用触发语的位置</translation>
    </message>
    <message>
        <source>The model puts a trigger nowhere that the writer did not, within these filters.</source>
        <translation>在这些筛选条件下，模型没有在作者未用之处加上触发语。</translation>
    </message>
    <message>
        <source>The writer put no trigger, but the model would: %1, surest first.</source>
        <translation>作者未用而模型会用触发语的位置：%1，最有把握的在前。</translation>
    </message>
    <message numerus="yes">
        <source>You accept %L1 of the %Ln marked.</source>
        <translation>
            <numerusform>已标注的 %Ln 个中您接受了 %L1 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::CuesPage</name>
    <message>
        <source>Cue phrases</source>
        <translation>线索短语</translation>
    </message>
    <message>
        <source>Look in</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>the sentence</source>
        <translation>本句</translation>
    </message>
    <message>
        <source>the whole context</source>
        <translation>整个上下文</translation>
    </message>
    <message>
        <source>Your Cues…</source>
        <translation>您的线索…</translation>
    </message>
    <message>
        <source>Log odds above 0 speak for a trigger. The last three columns are the model&apos;s accuracy on examples with the cue, on those without it, and on those with it once it is deleted. Enter opens a cue&apos;s errors.</source>
        <translation>对数几率大于 0 表示支持触发语。最后三列分别是模型在含该线索、不含该线索、以及删除该线索后的样例上的准确率。按回车可打开该线索的错误。</translation>
    </message>
    <message numerus="yes">
        <source>Your cues and the %1 strongest phrases, on %Ln example(s).</source>
        <translation>
            <numerusform>您的线索和最强的 %1 个短语，基于 %Ln 个样例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Log odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>Trigger, %</source>
        <translation>触发语，%</translation>
    </message>
    <message>
        <source>With, %</source>
        <translation>有，%</translation>
    </message>
    <message>
        <source>Without, %</source>
        <translation>无，%</translation>
    </message>
    <message>
        <source>Deleted, %</source>
        <translation>删除后，%</translation>
    </message>
    <message>
        <source>(governor repeated)</source>
        <translation>（支配词重复）</translation>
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
        <translation>第一个，%</translation>
    </message>
    <message>
        <source>Second, %</source>
        <translation>第二个，%</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Model, %</source>
        <translation>模型，%</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>Example %L1 of %L2</source>
        <translation>样例 %L1 / %L2</translation>
    </message>
    <message>
        <source>Mark it right if a trigger could stand here, whatever the writer did.</source>
        <translation>不论作者怎么写，若此处可以用触发语，请标为正确。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::McNemarPage</name>
    <message>
        <source>McNemar&apos;s p is below %L1: the gap is not chance.</source>
        <translation>McNemar 检验的 p 小于 %L1：差异并非偶然。</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap is unlikely to be chance.</source>
        <translation>McNemar 检验的 p 为 %L1：差异不太可能是偶然。</translation>
    </message>
    <message>
        <source>McNemar&apos;s p is %L1: the gap may be chance.</source>
        <translation>McNemar 检验的 p 为 %L1：差异可能是偶然。</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Agreement of the models</source>
        <translation>模型间的一致性</translation>
    </message>
    <message>
        <source>Examples in the cell “%1”</source>
        <translation>单元格“%1”中的样例</translation>
    </message>
    <message>
        <source>There is only one model</source>
        <translation>只有一个模型</translation>
    </message>
    <message>
        <source>Train a second one, or import the predictions of your own, to compare it with the built-in model.</source>
        <translation>请再训练一个，或导入您自己模型的预测，以便与内置模型比较。</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>转到模型</translation>
    </message>
    <message>
        <source>No example passes these filters and has an answer from both.</source>
        <translation>没有既符合筛选条件又有两个模型回答的样例。</translation>
    </message>
    <message>
        <source>The first is right on %L1% and the second on %L2%. %3</source>
        <translation>第一个的准确率为 %L1%，第二个为 %L2%。%3</translation>
    </message>
    <message>
        <source>First right</source>
        <translation>第一个对</translation>
    </message>
    <message>
        <source>First wrong</source>
        <translation>第一个错</translation>
    </message>
    <message>
        <source>Second right</source>
        <translation>第二个对</translation>
    </message>
    <message>
        <source>Second wrong</source>
        <translation>第二个错</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者都对</translation>
    </message>
    <message>
        <source>only the first</source>
        <translation>仅第一个</translation>
    </message>
    <message>
        <source>only the second</source>
        <translation>仅第二个</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>两者都错</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PastePage</name>
    <message>
        <source>Your text</source>
        <translation>您的文本</translation>
    </message>
    <message>
        <source>Places where a trigger would fit</source>
        <translation>适合用触发语的位置</translation>
    </message>
    <message>
        <source>Type or paste any English text.</source>
        <translation>输入或粘贴任意英语文本。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Mark from</source>
        <translation>标记下限</translation>
    </message>
    <message>
        <source>In running text, %</source>
        <translation>在连续文本中，%</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配词</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>%1 (written)</source>
        <translation>%1（已写出）</translation>
    </message>
    <message>
        <source>No word here could take a trigger.</source>
        <translation>这里没有可以带触发语的词。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::PresuppositionView</name>
    <message>
        <source>Ways of studying triggers</source>
        <translation>研究触发语的方式</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>语境</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Could stand</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>试用文本</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::ProseView</name>
    <message>
        <source>%L1% of the attention</source>
        <translation>注意力的 %L1%</translation>
    </message>
    <message>
        <source>Without this word, the probability falls by %L1 points.</source>
        <translation>去掉此词，概率下降 %L1 个百分点。</translation>
    </message>
    <message>
        <source>Without this word, the probability rises by %L1 points.</source>
        <translation>去掉此词，概率上升 %L1 个百分点。</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::QuizPage</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
    <message>
        <source>You against the model</source>
        <translation>您与模型对比</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>您的回答</translation>
    </message>
    <message>
        <source>No question is left within these filters.</source>
        <translation>在这些筛选条件下已没有题目。</translation>
    </message>
    <message>
        <source>Whatever the writer did, could one stand with “%1”?</source>
        <translation>不论作者怎么写，“%1”能带触发语吗？</translation>
    </message>
    <message>
        <source>Did the writer put one of these with “%1”: %2?</source>
        <translation>作者是否给“%1”加了其中之一：%2？</translation>
    </message>
    <message>
        <source>Whatever the writer did, could “%2” stand with “%1”?</source>
        <translation>不论作者怎么写，“%1”能带“%2”吗？</translation>
    </message>
    <message>
        <source>Did the writer put “%2” with “%1”?</source>
        <translation>作者是否给“%1”加了“%2”？</translation>
    </message>
    <message>
        <source>Answer a Question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>You right</source>
        <translation>您对</translation>
    </message>
    <message>
        <source>You wrong</source>
        <translation>您错</translation>
    </message>
    <message>
        <source>Model right</source>
        <translation>模型对</translation>
    </message>
    <message>
        <source>Model wrong</source>
        <translation>模型错</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者都对</translation>
    </message>
    <message>
        <source>only you</source>
        <translation>仅您</translation>
    </message>
    <message>
        <source>only the model</source>
        <translation>仅模型</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>两者都错</translation>
    </message>
    <message>
        <source>You see what the model sees. In half of these passages a trigger has been taken out.</source>
        <translation>您看到的与模型相同。这些段落中有一半被去掉了触发语。</translation>
    </message>
    <message>
        <source>Answer with Y and N. Your answers are kept as labels, so you can stop and go on later.</source>
        <translation>用 Y 和 N 作答。回答会保存为标注，因此可以中途停下、以后继续。</translation>
    </message>
    <message>
        <source>In the last passage the writer put “%1”. The model said %2.</source>
        <translation>上一段中作者用了“%1”。模型给出 %2。</translation>
    </message>
    <message>
        <source>In the last passage the writer put no trigger. The model said %1.</source>
        <translation>上一段中作者未用触发语。模型给出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Did occur: you are right on %1 and the model on %2 of %Ln passage(s). %3</source>
        <translation>
            <numerusform>实际出现：%Ln 个段落中，您答对 %1，模型答对 %2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>Could occur: you accept a trigger in %L1 of the %L2 where none was written, and in %L3 of the %L4 where one was. The model agrees with you on %5.</source>
        <translation>可能出现：原文没有触发语的 %L2 段中您接受 %L1 段，原文有的 %L4 段中您接受 %L3 段。模型与您的一致率为 %5。</translation>
    </message>
    <message numerus="yes">
        <source>Others guessed as you did in %1 of %Ln case(s).</source>
        <translation>
            <numerusform>%Ln 例中有 %1 他人与您的猜测相同。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::StudyPage</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>支配词</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>%L1% or more</source>
        <translation>%L1% 及以上</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>These examples have no “%1”. Make a dataset with it under Models.</source>
        <translation>这些样例中没有“%1”。请在“模型”中生成包含它的数据集。</translation>
    </message>
    <message>
        <source>In sentences with “%1”. %2</source>
        <translation>在含“%1”的句子中。%2</translation>
    </message>
    <message>
        <source>There are no examples to study</source>
        <translation>没有可研究的样例</translation>
    </message>
    <message>
        <source>An example needs a trigger, and the same governor in a sentence without one. Add more text.</source>
        <translation>样例需要一个触发语，以及同一支配词在无触发语句子中的用例。请添加更多文本。</translation>
    </message>
    <message>
        <source>(any listed)</source>
        <translation>（任一已列出的）</translation>
    </message>
    <message>
        <source>(none listed)</source>
        <translation>（均未列出）</translation>
    </message>
    <message>
        <source>whichever</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerChips</name>
    <message>
        <source>Triggers</source>
        <translation>触发语</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerModelsPage</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Accuracy by trigger</source>
        <translation>各触发语的准确率</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>正在训练“%1”</translation>
    </message>
    <message>
        <source>Make a Dataset…</source>
        <translation>生成数据集…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation>导入预测…</translation>
    </message>
    <message>
        <source>Train a Model…</source>
        <translation>训练模型…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Accuracy in percent on a sample of %1; chance is 50. To train a model or bring your own, make a dataset.</source>
        <translation>在%1的样本上的准确率（百分比）；随机水平为 50。若要训练模型或导入自己的模型，请生成数据集。</translation>
    </message>
    <message>
        <source>Accuracy in percent on the test split, %1; chance is 50. The dataset has %L2 in all.</source>
        <translation>测试集（%1）上的准确率（百分比）；随机水平为 50。数据集共有 %L2 个。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>comes with Semascope</source>
        <translation>Semascope 自带</translation>
    </message>
    <message>
        <source>imported predictions</source>
        <translation>导入的预测</translation>
    </message>
    <message>
        <source>%1, no tags</source>
        <translation>%1，无词性</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1（已停止）</translation>
    </message>
    <message>
        <source>Mistakes of “%1”</source>
        <translation>“%1”的错误</translation>
    </message>
    <message>
        <source>How “%1” was trained</source>
        <translation>“%1”的训练过程</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>%L1% right; loss %L2, and %L3 in training</source>
        <translation>准确率 %L1%；损失 %L2，训练损失 %L3</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Development accuracy, %</source>
        <translation>开发集准确率，%</translation>
    </message>
</context>
<context>
    <name>semascope::presupposition::TriggerPage</name>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>The test split of a dataset, or a sample of up to %L1 examples drawn on the spot.</source>
        <translation>数据集的测试集，或即时抽取的最多 %L1 个样例的样本。</translation>
    </message>
    <message>
        <source>a sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>There is no text to look in yet</source>
        <translation>还没有可查看的文本</translation>
    </message>
    <message>
        <source>Add a corpus, and each “too”, “again”, “also”, “still” and “yet” appears here in its context. “Try a text”, above, needs none.</source>
        <translation>添加语料库后，每个“too”、“again”、“also”、“still”和“yet”都会连同语境显示在这里。上方的“试用文本”不需要语料库。</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>内置</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::AdjectivePage</name>
    <message>
        <source>Adjectives</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>adjectives, with commas</source>
        <translation>形容词，以逗号分隔</translation>
    </message>
    <message>
        <source>Adjectives in order</source>
        <translation>形容词的顺序</translation>
    </message>
    <message>
        <source>Votes of the shared heads</source>
        <translation>共同中心词的投票</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>排序(&amp;O)</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>Heads: second greater</source>
        <translation>中心词：第二个更大</translation>
    </message>
    <message>
        <source>first greater</source>
        <translation>第一个更大</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>Shared heads</source>
        <translation>共同中心词</translation>
    </message>
    <message>
        <source>No two of them modify the same noun; a wider “Count for” finds more.</source>
        <translation>其中没有两个修饰同一名词；放宽“计入”可找到更多。</translation>
    </message>
    <message>
        <source>From least to greatest by the vote of the nouns that they share, since overall medians mislead.</source>
        <translation>因总体中位数会误导，故按共同名词的投票从小到大排列。</translation>
    </message>
    <message>
        <source>Nothing was found for: %1.</source>
        <translation>未找到：%1。</translation>
    </message>
    <message>
        <source>%1 and %2, on shared heads</source>
        <translation>%1 和 %2（基于共同中心词）</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ClockFace</name>
    <message>
        <source>Clock face</source>
        <translation>钟面</translation>
    </message>
    <message>
        <source>%1:00</source>
        <translation>%1:00</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %Ln observation(s)</source>
        <translation>
            <numerusform>%1，%2：%Ln 个观测值</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::DistributionPage</name>
    <message>
        <source>Type words that occur in its sentences, such as “summer, winter”, to split it by them.</source>
        <translation>输入其句子中出现的词（如“summer, winter”），即可按它们拆分。</translation>
    </message>
    <message numerus="yes">
        <source>The picture has no room for the last %n distribution(s).</source>
        <translation>
            <numerusform>图中容纳不下最后 %n 个分布。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 is shown. The filters offer other currencies.</source>
        <translation>只显示 %1。可在筛选条件中选择其他货币。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>other words, with commas</source>
        <translation>其他词，以逗号分隔</translation>
    </message>
    <message>
        <source>Co-occurring words</source>
        <translation>共现词</translation>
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
        <translation>比较对象(&amp;O)</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1（95% 区间 %2）</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>Middle half %1; 5th to 95th percentile %2.</source>
        <translation>中间一半为 %1；第 5 至 95 百分位为 %2。</translation>
    </message>
    <message>
        <source>All are amounts of it, as in “5 kg of …”.</source>
        <translation>全部是其分量，如“5 kg of …”。</translation>
    </message>
    <message>
        <source>No %1 of “%2” passes the label filter.</source>
        <translation>“%2”的%1中没有符合标注筛选的。</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.
Try another dimension, or a wider “Count for”.</source>
        <translation>未找到“%2”的%1。
请尝试其他量纲，或放宽“计入”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>峰值位于 %1</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out by the filters (young, parts, amounts, compounds)</source>
        <translation>
            <numerusform>筛选排除了 %Ln 个（幼年、部位、分量、复合词）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out as marked wrong</source>
        <translation>
            <numerusform>%Ln 个因标为错误而排除</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::EstimatePage</name>
    <message>
        <source>Estimated distribution</source>
        <translation>估计的分布</translation>
    </message>
    <message>
        <source>Words that it rests on</source>
        <translation>所依据的词</translation>
    </message>
    <message>
        <source>No measured word is known to be like “%1”. Estimates rest on a taxonomy, on word vectors, or on the words that the texts list it with.</source>
        <translation>没有已知与“%1”相似且有测量值的词。估计依据分类体系、词向量或文本中与它并列的词。</translation>
    </message>
    <message>
        <source>Estimated, not measured: about %1</source>
        <translation>估计而非测量：约 %1</translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>未找到“%2”的%1。</translation>
    </message>
    <message>
        <source>Its own measurements, whose median is %1, are left aside here.</source>
        <translation>其自身的测量值（中位数 %1）在此未予采用。</translation>
    </message>
    <message numerus="yes">
        <source>The estimate rests on %Ln word(s) like it, above all %1; the middle half of it is %2.</source>
        <translation>
            <numerusform>估计依据 %Ln 个相似的词，主要是 %1；中间一半为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are not much like it, so this says little.</source>
        <translation>它们与之并不很相似，因此参考价值有限。</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>Suggests</source>
        <translation>提示值</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Why it counts</source>
        <translation>采用原因</translation>
    </message>
    <message>
        <source>words that it rests on</source>
        <translation>所依据的词</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Share of the estimate (%)</source>
        <translation>占估计的比例（%）</translation>
    </message>
    <message>
        <source>estimated median %1</source>
        <translation>估计中位数 %1</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::ObservationFilterPanel</name>
    <message>
        <source>Also called</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>other names, with commas</source>
        <translation>其他名称，以逗号分隔</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>其自身的</translation>
    </message>
    <message>
        <source>any, amounts too</source>
        <translation>任意（含分量）</translation>
    </message>
    <message>
        <source>the whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>the commonest</source>
        <translation>最常见的</translation>
    </message>
    <message>
        <source>the texts</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantitiesView</name>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>相近</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>修饰语</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>所有词</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>量纲</translation>
    </message>
    <message>
        <source>Count for</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>Which words a measurement counts for</source>
        <translation>测量值计入哪些词</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>公制</translation>
    </message>
    <message>
        <source>imperial</source>
        <translation>英制</translation>
    </message>
    <message>
        <source>How large is a lion?</source>
        <translation>狮子有多大？</translation>
    </message>
    <message>
        <source>Add texts to see what they say of sizes, weights, speeds and prices, or add a table of Distributions over Quantities.</source>
        <translation>添加文本即可看到它们对尺寸、重量、速度和价格的描述；也可添加 Distributions over Quantities 表。</translation>
    </message>
    <message>
        <source>No measurements here</source>
        <translation>这里没有测量值</translation>
    </message>
    <message>
        <source>These texts hold no number with a unit that could be tied to a word. Add others.</source>
        <translation>这些文本中没有能与词关联的带单位数值。请添加其他文本。</translation>
    </message>
    <message>
        <source>No measurements yet</source>
        <translation>还没有测量值</translation>
    </message>
    <message>
        <source>They will appear here as the texts are analysed.</source>
        <translation>随着文本分析的进行，它们会出现在这里。</translation>
    </message>
    <message>
        <source>The texts have not been analysed.</source>
        <translation>文本尚未分析。</translation>
    </message>
    <message>
        <source>Analyse Them</source>
        <translation>开始分析</translation>
    </message>
    <message>
        <source>Fi&amp;lters (%1)</source>
        <translation>筛选（%1）(&amp;L)</translation>
    </message>
    <message>
        <source>Fi&amp;lters</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>Word windows and co-occurring words need the full text, so results that were shared without it are left out.</source>
        <translation>词窗口和共现词需要全文，因此不含文本的分享结果未计入。</translation>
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
        <translation>更改“%1”的名称</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityEvaluationPage</name>
    <message>
        <source>Re&amp;pair…</source>
        <translation>修复(&amp;P)…</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>&amp;Open Test…</source>
        <translation>打开测试(&amp;O)…</translation>
    </message>
    <message>
        <source>Split the training and test pairs anew, so that they share no object</source>
        <translation>重新划分训练和测试词对，使其没有共同对象</translation>
    </message>
    <message>
        <source>Items to list</source>
        <translation>要列出的条目</translation>
    </message>
    <message>
        <source>list the errors</source>
        <translation>列出错误</translation>
    </message>
    <message>
        <source>list every item</source>
        <translation>列出所有条目</translation>
    </message>
    <message>
        <source>Open a Test Set</source>
        <translation>打开测试集</translation>
    </message>
    <message>
        <source>Open the Training Pairs</source>
        <translation>打开训练词对</translation>
    </message>
    <message>
        <source>The comparisons listed</source>
        <translation>所列比较</translation>
    </message>
    <message>
        <source>Stop &amp;Auditing</source>
        <translation>停止检查(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Audit Leakage…</source>
        <translation>检查泄漏(&amp;A)…</translation>
    </message>
    <message>
        <source>Open a test set: pairs of nouns with the bigger first, a VerbPhysics file, scales of adjectives, a table of true values, or sentences labelled in the form of CQE.</source>
        <translation>请打开测试集：较大者在前的名词对、VerbPhysics 文件、形容词量级、真实值表，或 CQE 格式的已标注句子。</translation>
    </message>
    <message>
        <source>%1, on %2. %3</source>
        <translation>%1（%2）。%3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Expected %1; found %2</source>
        <translation>预期 %1；得到 %2</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Repaired Split</source>
        <translation>为修复后的划分选择空文件夹</translation>
    </message>
    <message>
        <source>Repairing the split</source>
        <translation>正在修复划分</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::QuantityPage</name>
    <message>
        <source>Measurements of “%1”: %2</source>
        <translation>“%1”的测量值：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped, such as: %1</source>
        <translation>
            <numerusform>已跳过 %Ln 行，例如：%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::quantities::TruthPage</name>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>from its name</source>
        <translation>取自列名</translation>
    </message>
    <message>
        <source>Text against truth</source>
        <translation>文本与真实值</translation>
    </message>
    <message>
        <source>True values</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>&amp;Open Table…</source>
        <translation>打开表格(&amp;O)…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Un&amp;it</source>
        <translation>单位(&amp;I)</translation>
    </message>
    <message>
        <source>Rows to list</source>
        <translation>要列出的行</translation>
    </message>
    <message>
        <source>matched rows</source>
        <translation>已匹配的行</translation>
    </message>
    <message>
        <source>unmatched rows</source>
        <translation>未匹配的行</translation>
    </message>
    <message>
        <source>coverage by size</source>
        <translation>按大小的覆盖率</translation>
    </message>
    <message>
        <source>Open a Table of True Values</source>
        <translation>打开真实值表</translation>
    </message>
    <message>
        <source>Do the texts tell the truth? Open a table with a column of names and a column of true values, headed for instance “name” and “mass (kg)”.</source>
        <translation>文本说得对吗？请打开一个含名称列和真实值列的表格，标题如“name”和“mass (kg)”。</translation>
    </message>
    <message>
        <source>True %1</source>
        <translation>真实%1</translation>
    </message>
    <message>
        <source>Median in the text</source>
        <translation>文本中的中位数</translation>
    </message>
    <message>
        <source>%1: %2 in the text, truly %3</source>
        <translation>%1：文本中为 %2，实为 %3</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Coverage (%)</source>
        <translation>覆盖率（%）</translation>
    </message>
    <message>
        <source>Within a factor of 2</source>
        <translation>误差在 2 倍内</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Text ÷ truth</source>
        <translation>文本 ÷ 真实值</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>semascope::quantities::WordListPage</name>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Observations that a word needs</source>
        <translation>一个词所需的观测值数</translation>
    </message>
    <message>
        <source>At le&amp;ast</source>
        <translation>至少(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport as DoQ</source>
        <translation>导出为 DoQ(&amp;X)</translation>
    </message>
    <message>
        <source>Every dimension, in the form of the released Distributions over Quantities</source>
        <translation>所有量纲，采用已发布的 Distributions over Quantities 的格式</translation>
    </message>
    <message>
        <source>With &amp;Histograms…</source>
        <translation>带直方图(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Summary Only…</source>
        <translation>仅摘要(&amp;S)…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) with a %1.</source>
        <translation>
            <numerusform>%Ln 个词有%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 was found for “%2”.</source>
        <translation>未找到“%2”的%1。</translation>
    </message>
    <message numerus="yes">
        <source>What else measures about %1? %Ln noun(s).</source>
        <translation>
            <numerusform>还有什么约为 %1？%Ln 个名词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln phrase(s) that end in it, from least to greatest.</source>
        <translation>
            <numerusform>“%1”及以它结尾的 %Ln 个短语，从小到大。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n best attested are drawn.</source>
        <translation>
            <numerusform>绘出了证据最多的 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of a table, at most the %Ln best attested are read.</source>
        <translation>
            <numerusform>从表格中最多读取证据最多的 %Ln 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as DoQ</source>
        <translation>导出为 DoQ</translation>
    </message>
    <message>
        <source>quantities</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>DoQ table (*.tsv)</source>
        <translation>DoQ 表 (*.tsv)</translation>
    </message>
    <message>
        <source>Exporting distributions</source>
        <translation>正在导出分布</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s).</source>
        <translation>
            <numerusform>已保存 %Ln 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::review::BookmarksTab</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>&amp;Open the workspace on these</source>
        <translation>打开工作区时显示这些(&amp;O)</translation>
    </message>
    <message>
        <source>Change Where the Workspace Opens</source>
        <translation>更改工作区打开的位置</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>还没有书签</translation>
    </message>
    <message>
        <source>Review &gt; Bookmark This Place keeps whatever is on screen, with all its settings.</source>
        <translation>“审查 &gt; 将此位置加入书签”会保存当前显示的内容及其全部设置。</translation>
    </message>
    <message>
        <source>Move a Bookmark</source>
        <translation>移动书签</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>semascope::review::ItemStage</name>
    <message>
        <source>Item under review</source>
        <translation>审查中的条目</translation>
    </message>
</context>
<context>
    <name>semascope::review::ListTab</name>
    <message>
        <source>&amp;Go There</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>Ed&amp;it…</source>
        <translation>编辑(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReportTab</name>
    <message>
        <source>Contents of the report</source>
        <translation>报告内容</translation>
    </message>
    <message>
        <source>&amp;Write the Report…</source>
        <translation>生成报告(&amp;W)…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The report is empty</source>
        <translation>报告为空</translation>
    </message>
    <message>
        <source>In any view, Review &gt; Add to the Report takes its figure, its table or the selected examples. The report is one HTML or PDF file, with the sources, settings and seeds needed to repeat it.</source>
        <translation>在任一视图中，“审查 &gt; 加入报告”可加入其图、表或所选例句。报告是一个 HTML 或 PDF 文件，包含重现所需的来源、设置和种子。</translation>
    </message>
    <message>
        <source>Added on %1</source>
        <translation>添加于 %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>标题说明</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Reorder the Report</source>
        <translation>调整报告顺序</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>semascope::review::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Estimates with their intervals</source>
        <translation>估计值及其区间</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>%1, the wrong ones first</source>
        <translation>%1（错误的在前）</translation>
    </message>
    <message>
        <source>Judged items, the wrong ones first</source>
        <translation>已判定的条目（错误的在前）</translation>
    </message>
</context>
<context>
    <name>semascope::review::ReviewView</name>
    <message>
        <source>What to review</source>
        <translation>审查内容</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleDialog</name>
    <message>
        <source>Draw a Sample</source>
        <translation>抽取样本</translation>
    </message>
    <message>
        <source>Label a random part to learn how good the whole is. The same seed draws the same items again.</source>
        <translation>标注随机的一部分，即可了解整体的质量。相同的种子会再次抽到相同的条目。</translation>
    </message>
    <message>
        <source>Draw from</source>
        <translation>抽样范围</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>分层依据</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>每组抽取</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Hide scores, sources and other people&apos;s labels</source>
        <translation>隐藏得分、来源和他人的标注</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>in proportion to its size</source>
        <translation>按其大小的比例</translation>
    </message>
    <message>
        <source>equally many</source>
        <translation>相同数量</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>There are no items on screen</source>
        <translation>当前没有显示任何条目</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>nothing: a simple random sample</source>
        <translation>无：简单随机抽样</translation>
    </message>
    <message>
        <source>There are no items to draw a sample from.</source>
        <translation>没有可供抽样的条目。</translation>
    </message>
    <message>
        <source>Drawing a sample</source>
        <translation>正在抽取样本</translation>
    </message>
</context>
<context>
    <name>semascope::review::SampleTab</name>
    <message>
        <source>&amp;Blind</source>
        <translation>盲评(&amp;B)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Hide scores, sources, other people&apos;s labels, and the results until the end</source>
        <translation>在结束前隐藏得分、来源、他人的标注和结果</translation>
    </message>
    <message>
        <source>This Sample</source>
        <translation>此样本</translation>
    </message>
    <message>
        <source>&amp;Add to the Report</source>
        <translation>加入报告(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hand Out…</source>
        <translation>分发(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Go to Where It Was Drawn</source>
        <translation>转到抽样位置(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove, Keeping Its Labels</source>
        <translation>移除（保留标注）(&amp;R)</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>Next Unlabelled</source>
        <translation>下一条未标注的</translation>
    </message>
    <message>
        <source>How often is it right?</source>
        <translation>正确率有多高？</translation>
    </message>
    <message>
        <source>Go to any measurements, edges, neighbours or lines, and choose Review &gt; Draw a Sample. Label the sample here, one key for each item, and read off the precision with its interval.</source>
        <translation>转到任意测量值、边、近邻或索引行，选择“审查 &gt; 抽取样本”。在这里每个条目按一个键完成标注，即可得到精确率及其区间。</translation>
    </message>
    <message>
        <source>There is no sample called “%1”, so this shows “%2”.</source>
        <translation>没有名为“%1”的样本，因此显示“%2”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No item passes the label filter</source>
        <translation>没有符合标注筛选的条目</translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation>条目 %L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln labelled</source>
        <translation>
            <numerusform>%1 · 已标注 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The results appear when you have labelled every item.</source>
        <translation>标注完所有条目后会显示结果。</translation>
    </message>
    <message>
        <source>Item %L1</source>
        <translation>条目 %L1</translation>
    </message>
    <message>
        <source>R marks it right and W wrong; N writes a note.</source>
        <translation>按 R 标为正确，W 标为错误；N 写备注。</translation>
    </message>
    <message>
        <source>Review Blind</source>
        <translation>盲评</translation>
    </message>
    <message>
        <source>Stop Reviewing Blind</source>
        <translation>停止盲评</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>semascope::review::SchemeDialog</name>
    <message>
        <source>Label Schemes</source>
        <translation>标注体系</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>体系</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>A scheme is a question that any item can be asked. Labels are kept when their scheme is removed.</source>
        <translation>体系就是可以对任何条目提出的问题。移除体系后标注仍会保留。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>An item takes</source>
        <translation>每个条目取</translation>
    </message>
    <message>
        <source>one category</source>
        <translation>一个类别</translation>
    </message>
    <message>
        <source>any of the categories</source>
        <translation>任意多个类别</translation>
    </message>
    <message>
        <source>a number on a scale</source>
        <translation>量表上的一个数</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Also marks it</source>
        <translation>同时标为</translation>
    </message>
    <message>
        <source>Type in the last row to add a category; empty a name to drop one.</source>
        <translation>在最后一行输入可添加类别；清空名称可删除类别。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>On a scale within 0 to 9, each digit is a key.</source>
        <translation>量表在 0 到 9 之内时，每个数字就是一个按键。</translation>
    </message>
    <message>
        <source>N&amp;ame</source>
        <translation>名称(&amp;A)</translation>
    </message>
    <message>
        <source>An item &amp;takes</source>
        <translation>每个条目取(&amp;T)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>scheme %1</source>
        <translation>体系 %1</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>两者都错</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Change the Schemes</source>
        <translation>更改体系</translation>
    </message>
</context>
<context>
    <name>semascope::sources::GetResourcesDialog</name>
    <message>
        <source>Public resources</source>
        <translation>公开资源</translation>
    </message>
    <message>
        <source>Get Resources</source>
        <translation>获取资源</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask. You can work meanwhile, and a download that is cancelled or cut off goes on where it stopped.</source>
        <translation>未经您要求不会下载任何内容。下载期间可继续工作，取消或中断的下载会从中断处继续。</translation>
    </message>
    <message>
        <source>The code of a language, such as de or ja.</source>
        <translation>语言代码，如 de 或 ja。</translation>
    </message>
    <message>
        <source>Change it to use a mirror or another edition.</source>
        <translation>若要使用镜像或其他版本，请修改。</translation>
    </message>
    <message>
        <source>Your email address or web page</source>
        <translation>您的电子邮件地址或网页</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Add&amp;ress:</source>
        <translation>地址(&amp;R)：</translation>
    </message>
    <message>
        <source>Con&amp;tact:</source>
        <translation>联系方式(&amp;T)：</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>兆字节</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>D&amp;elete Downloads (%1)</source>
        <translation>删除下载（%1）(&amp;E)</translation>
    </message>
    <message>
        <source>Wikimedia asks everyone who downloads by program for a contact. It goes to no other host.</source>
        <translation>Wikimedia 要求所有通过程序下载的人提供联系方式。它不会发送给其他服务器。</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>许可：%1</translation>
    </message>
    <message>
        <source>Credit: %1</source>
        <translation>署名：%1</translation>
    </message>
    <message>
        <source>Size: about %1</source>
        <translation>大小：约 %1</translation>
    </message>
    <message>
        <source>Its size is not known beforehand.</source>
        <translation>其大小事先未知。</translation>
    </message>
    <message>
        <source>Its checksum will be verified.</source>
        <translation>将验证其校验和。</translation>
    </message>
    <message>
        <source>No checksum is known for it.</source>
        <translation>没有已知的校验和。</translation>
    </message>
    <message>
        <source>On this computer so far: %1</source>
        <translation>本机已有：%1</translation>
    </message>
    <message>
        <source>This workspace has it already.</source>
        <translation>此工作区已有该资源。</translation>
    </message>
    <message>
        <source>&amp;Open the Page</source>
        <translation>打开网页(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go On and Add</source>
        <translation>继续并添加(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Download and Add</source>
        <translation>下载并添加(&amp;D)</translation>
    </message>
    <message>
        <source>Deleting downloads</source>
        <translation>正在删除下载</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>正在获取 %1</translation>
    </message>
</context>
<context>
    <name>semascope::sources::SourcesView</name>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>移除(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Check for Damage</source>
        <translation>检查损坏(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>获取资源(&amp;G)…</translation>
    </message>
    <message>
        <source>What this workspace holds</source>
        <translation>此工作区的内容</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>未发现损坏。</translation>
    </message>
    <message>
        <source>This workspace is empty</source>
        <translation>此工作区为空</translation>
    </message>
    <message>
        <source>Drop your texts, is-a pairs or vectors on the window, or begin with public ones.</source>
        <translation>将您的文本、上下位词对或向量拖放到窗口，或从公开资源开始。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词例</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Licence and credit</source>
        <translation>许可与署名</translation>
    </message>
    <message>
        <source>Read with</source>
        <translation>读取设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove “%1” from the workspace? This cannot be undone. Your labels and the original file stay.</source>
        <translation>要从工作区移除“%1”吗？此操作无法撤销。您的标注和原始文件会保留。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在移除 %1</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TrainParserDialog</name>
    <message>
        <source>Train a Parser</source>
        <translation>训练句法分析器</translation>
    </message>
    <message>
        <source>A CoNLL-U file, such as de_gsd-ud-train.conllu</source>
        <translation>CoNLL-U 文件，如 de_gsd-ud-train.conllu</translation>
    </message>
    <message>
        <source>Optional: a corpus in the same language, to learn more words from</source>
        <translation>可选：同语言的语料库，用于学习更多词汇</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Fewer passes are quicker, and give a less accurate parser.</source>
        <translation>遍数越少越快，但分析器的准确率也越低。</translation>
    </message>
    <message>
        <source>Tree&amp;bank:</source>
        <translation>树库(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>CoNLL-U (*.conllu *.conllu.*);;All files (*)</source>
        <translation>CoNLL-U (*.conllu *.conllu.*);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;More text:</source>
        <translation>更多文本(&amp;M)：</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <translation>选择(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>许可(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Passes:</source>
        <translation>遍数(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Semascope learns to tag, lemmatise and parse another language from a treebank, such as those at universaldependencies.org. You can then choose the parser when you add a corpus.</source>
        <translation>Semascope 可从树库（如 universaldependencies.org 上的）学习其他语言的词性标注、词元还原和句法分析。之后添加语料库时即可选用该分析器。</translation>
    </message>
    <message>
        <source>Choose a treebank.</source>
        <translation>请选择树库。</translation>
    </message>
    <message>
        <source>Reading the treebank…</source>
        <translation>正在读取树库…</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>正在训练 %1</translation>
    </message>
    <message>
        <source>The parser “%1” is ready. Choose it when you add a corpus.</source>
        <translation>分析器“%1”已就绪。添加语料库时可选用。</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>没有文件或文件夹“%1”。</translation>
    </message>
    <message>
        <source>Give the parser a name.</source>
        <translation>请为分析器命名。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s)</source>
        <translation>
            <numerusform>%Ln 个句子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln 个词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) without a complete tree will be skipped.</source>
        <translation>
            <numerusform>将跳过 %Ln 个没有完整句法树的句子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training takes about %Ln minute(s). It runs in the background and can be cancelled.</source>
        <translation>
            <numerusform>训练约需 %Ln 分钟。它在后台运行，可以取消。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeDrawing</name>
    <message>
        <source>Proposed by the parser&apos;s first level</source>
        <translation>第一级分析器的提议</translation>
    </message>
    <message>
        <source>Chosen instead</source>
        <translation>最终选用</translation>
    </message>
</context>
<context>
    <name>semascope::syntax::TreeWidget</name>
    <message>
        <source>Dependency tree</source>
        <translation>依存句法树</translation>
    </message>
    <message>
        <source>root of the sentence</source>
        <translation>句子的根</translation>
    </message>
    <message>
        <source>not parsed yet</source>
        <translation>尚未分析</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>“%2”的 %1</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>First level: %1</source>
        <translation>第一级：%1</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::DiskWidget</name>
    <message>
        <source>Taxonomy disk</source>
        <translation>分类体系圆盘</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln term(s)</source>
        <translation>
            <numerusform>%Ln 个词项中的 %L1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) below</source>
        <translation>
            <numerusform>其下有 %Ln 个词项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::PathBar</name>
    <message>
        <source>Path to the root</source>
        <translation>到根的路径</translation>
    </message>
    <message>
        <source>Broader terms</source>
        <translation>上位词</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyEditor</name>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>拒绝(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Leave to the Model</source>
        <translation>交给模型(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Move Under…</source>
        <translation>移至(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge Into…</source>
        <translation>合并到(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>拆分(&amp;S)…</translation>
    </message>
    <message>
        <source>Accept or Reject Se&amp;veral Edges…</source>
        <translation>接受或拒绝多条边(&amp;V)…</translation>
    </message>
    <message>
        <source>Add an &amp;Edge…</source>
        <translation>添加边(&amp;E)…</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln edge(s)</source>
        <translation>
            <numerusform>接受 %Ln 条边</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln edge(s)</source>
        <translation>
            <numerusform>拒绝 %Ln 条边</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %Ln edge(s) to the model</source>
        <translation>
            <numerusform>将 %Ln 条边交给模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Add an Edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>One of the two may be a new term.</source>
        <translation>其中之一可以是新词项。</translation>
    </message>
    <message>
        <source>Narrower term</source>
        <translation>下位词</translation>
    </message>
    <message>
        <source>Broader term</source>
        <translation>上位词</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Move a Term</source>
        <translation>移动词项</translation>
    </message>
    <message>
        <source>“%1” moves with everything under it.</source>
        <translation>“%1”将连同其下的所有内容一起移动。</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>新的父节点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>Rename a Term</source>
        <translation>重命名词项</translation>
    </message>
    <message>
        <source>“%1” keeps its edges and sentences.</source>
        <translation>“%1”的边和句子会保留。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Merge Two Terms</source>
        <translation>合并两个词项</translation>
    </message>
    <message>
        <source>The edges and sentences of “%1” go to the other term.</source>
        <translation>“%1”的边和句子将转给另一个词项。</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge “%1”</source>
        <translation>合并“%1”</translation>
    </message>
    <message>
        <source>Split a Term</source>
        <translation>拆分词项</translation>
    </message>
    <message>
        <source>Select the edges that belong to another sense of “%1”, and name that sense, as in “turkey (country)”.</source>
        <translation>请选择属于“%1”另一义项的边，并为该义项命名，如“turkey (country)”。</translation>
    </message>
    <message>
        <source>New term</source>
        <translation>新词项</translation>
    </message>
    <message>
        <source>Its edges</source>
        <translation>它的边</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>拆分“%1”</translation>
    </message>
    <message>
        <source>Accept or Reject Edges</source>
        <translation>接受或拒绝边</translation>
    </message>
    <message>
        <source>Select any of the edges of “%1”.</source>
        <translation>请选择“%1”的任意边。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>left to the model</source>
        <translation>交给模型</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>请先选择一条或多条边。</translation>
    </message>
</context>
<context>
    <name>semascope::taxonomy::TaxonomyLists</name>
    <message>
        <source>Edges to look at</source>
        <translation>待查看的边</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Likeliest wrong</source>
        <translation>最可能错误</translation>
    </message>
    <message>
        <source>Likeliest missing</source>
        <translation>最可能缺失</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Against gold</source>
        <translation>对照标准</translation>
    </message>
    <message>
        <source>Taxonomy tree</source>
        <translation>分类树</translation>
    </message>
    <message>
        <source>Gold taxonomy</source>
        <translation>标准分类体系</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Applies to all the selected rows</source>
        <translation>应用于所有选中的行</translation>
    </message>
    <message>
        <source>Edges marked so</source>
        <translation>带此标注的边</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Cycle, from its rejected edge</source>
        <translation>环路（从被拒绝的边起）</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>reversed in gold</source>
        <translation>在标准中方向相反</translation>
    </message>
    <message>
        <source>The first %L1 of %L2</source>
        <translation>%L2 项中的前 %L1 项</translation>
    </message>
    <message>
        <source>These edges were listed, not counted, so nothing tells which to doubt.</source>
        <translation>这些边是列举而非统计所得，因此无从判断哪些可疑。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s) to look at</source>
        <translation>
            <numerusform>%Ln 条待查看的边</numerusform>
        </translation>
    </message>
    <message>
        <source>Select one or more edges first.</source>
        <translation>请先选择一条或多条边。</translation>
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
        <translation>将分类体系限定于某个根或一组词项</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Train the embedding again, slowly enough to watch</source>
        <translation>以便于观看的速度重新训练嵌入</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>分类体系</translation>
    </message>
    <message>
        <source>Reading the is-a pairs…</source>
        <translation>正在读取上下位词对…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>The tree laid out in the plane, or a two-dimensional embedding with its cones</source>
        <translation>在平面上展开的树，或带蕴涵锥的二维嵌入</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change the chosen term or edge</source>
        <translation>更改所选的词项或边</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>训练…</translation>
    </message>
    <message>
        <source>Learn a clean taxonomy from the pairs</source>
        <translation>从词对学习出干净的分类体系</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Export as an Edge List or SKOS…</source>
        <translation>导出为边列表或 SKOS(&amp;E)…</translation>
    </message>
    <message>
        <source>Hearst &amp;Patterns…</source>
        <translation>Hearst 模式(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;valuate…</source>
        <translation>评估(&amp;V)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation>放大	+(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out	-</source>
        <translation>缩小	-(&amp;O)</translation>
    </message>
    <message>
        <source>Go to the &amp;Root	Home</source>
        <translation>转到根	Home(&amp;R)</translation>
    </message>
    <message>
        <source>Training: %1%</source>
        <translation>训练中：%1%</translation>
    </message>
    <message>
        <source>No is-a pairs yet</source>
        <translation>还没有上下位词对</translation>
    </message>
    <message>
        <source>They are found as the text is parsed.</source>
        <translation>随着句法分析的进行会陆续找到。</translation>
    </message>
    <message>
        <source>Go On Parsing</source>
        <translation>继续分析</translation>
    </message>
    <message>
        <source>No is-a pairs</source>
        <translation>没有上下位词对</translation>
    </message>
    <message>
        <source>No pattern, such as “animals such as goats”, matches the text. Add more text, a table of pairs or WordNet, or change the patterns.</source>
        <translation>文本中没有与“animals such as goats”之类模式匹配的内容。请添加更多文本、词对表或 WordNet，或修改模式。</translation>
    </message>
    <message>
        <source>Hearst Patterns…</source>
        <translation>Hearst 模式…</translation>
    </message>
    <message>
        <source>Add a corpus, a table of narrower and broader terms, or WordNet&apos;s folder.</source>
        <translation>请添加语料库、下位词与上位词的表格，或 WordNet 文件夹。</translation>
    </message>
    <message>
        <source>Listed Terms…</source>
        <translation>所列词项…</translation>
    </message>
    <message>
        <source>Under %1…</source>
        <translation>%1 之下…</translation>
    </message>
    <message>
        <source>Make This the R&amp;oot</source>
        <translation>设为根(&amp;O)</translation>
    </message>
    <message>
        <source>The listed edges of %1</source>
        <translation>%1 中所列的边</translation>
    </message>
    <message>
        <source>The edges of %1</source>
        <translation>%1 的边</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::KeywordsPage</name>
    <message>
        <source>Keywords by ratio and log-likelihood</source>
        <translation>按比值和对数似然的关键词</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>keywords by log-likelihood</source>
        <translation>按对数似然的关键词</translation>
    </message>
    <message>
        <source>keywords by ratio</source>
        <translation>按比值的关键词</translation>
    </message>
    <message>
        <source>words that are avoided</source>
        <translation>回避的词</translation>
    </message>
    <message>
        <source>In at least</source>
        <translation>至少出现于</translation>
    </message>
    <message>
        <source>a few documents</source>
        <translation>几篇文档</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>一篇文档</translation>
    </message>
    <message>
        <source>ten documents</source>
        <translation>十篇文档</translation>
    </message>
    <message>
        <source>fifty documents</source>
        <translation>五十篇文档</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>参照语料中</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Times as frequent as in the reference</source>
        <translation>相对参照语料的频率倍数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln 个词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each is in at least %n document(s).</source>
        <translation>
            <numerusform>每个都至少出现于 %n 篇文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart has the first %1.</source>
        <translation>图中为前 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 in %Ln document(s) of the collection</source>
        <translation>
            <numerusform>在文档集的 %Ln 篇文档中出现 %L1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>The collection never has it. These are from the reference.</source>
        <translation>文档集中从未出现。以下来自参照语料。</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::PlantedCorePage</name>
    <message>
        <source>Precision by method</source>
        <translation>各方法的精确率</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>混入</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>混入于</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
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
        <translation>其他所有文本</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message numerus="yes">
        <source>In each of %1 trials, %L2 of %Ln document(s) were planted. Precision is their share of the first %L2.</source>
        <translation>
            <numerusform>在 %1 次试验中，每次 %Ln 篇文档里植入了 %L2 篇。精确率为它们在前 %L2 篇中的比例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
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
        <translation>随机</translation>
    </message>
    <message>
        <source>Planted, but ranked %L1.</source>
        <translation>已植入，却排第 %L1。</translation>
    </message>
    <message>
        <source>Not planted, but ranked %L1.</source>
        <translation>未植入，却排第 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) in the first trial</source>
        <translation>
            <numerusform>第一次试验中的 %Ln 个错误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicCorePage</name>
    <message>
        <source>The documents&apos; scores</source>
        <translation>文档得分</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>&amp;Save the Core…</source>
        <translation>保存核心(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Res&amp;t…</source>
        <translation>保存其余(&amp;T)…</translation>
    </message>
    <message>
        <source>Lean towards</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>Lean towards…</source>
        <translation>偏向…</translation>
    </message>
    <message>
        <source>To find another topic than the strongest, name a word or two of it and press Enter</source>
        <translation>若要找最强主题以外的主题，请输入其一两个词并按回车</translation>
    </message>
    <message>
        <source>Documents before the cut</source>
        <translation>分界之前的文档数</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二</translation>
    </message>
    <message>
        <source>third</source>
        <translation>第三</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>第四</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>per word</source>
        <translation>按词平均</translation>
    </message>
    <message>
        <source>summed</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Cut after</source>
        <translation>分界于</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到任何内容</translation>
    </message>
    <message>
        <source>Search for another word, or look in more sources.</source>
        <translation>请搜索其他词，或扩大来源范围。</translation>
    </message>
    <message>
        <source>No word stands out as the core&apos;s own.</source>
        <translation>没有哪个词明显为核心所特有。</translation>
    </message>
    <message>
        <source>The core&apos;s words: %1</source>
        <translation>核心的特征词：%1</translation>
    </message>
    <message numerus="yes">
        <source>The core has %L1 of %Ln document(s).</source>
        <translation>
            <numerusform>核心含 %Ln 篇文档中的 %L1 篇。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it on the topic? Right puts it in the core, and wrong keeps it out.</source>
        <translation>它属于该主题吗？标为正确则归入核心，标为错误则排除在外。</translation>
    </message>
    <message>
        <source>Save the Core</source>
        <translation>保存核心</translation>
    </message>
    <message>
        <source>Save the Rest</source>
        <translation>保存其余</translation>
    </message>
    <message>
        <source>The whole documents become a sub-corpus that every view can look in. One of the same name is replaced.</source>
        <translation>这些完整的文档将成为各视图都可查看的子语料库。同名的会被替换。</translation>
    </message>
    <message>
        <source>%1, core</source>
        <translation>%1，核心</translation>
    </message>
    <message>
        <source>%1, rest</source>
        <translation>%1，其余</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Saving the sub-corpus</source>
        <translation>正在保存子语料库</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln document(s). Choose it beside the search box.</source>
        <translation>
            <numerusform>“%1”有 %Ln 篇文档。可在搜索框旁选择它。</numerusform>
        </translation>
    </message>
    <message>
        <source>The core of “%1”</source>
        <translation>“%1”的核心</translation>
    </message>
</context>
<context>
    <name>semascope::topicality::TopicalityView</name>
    <message>
        <source>Ways of looking at the topic</source>
        <translation>查看主题的方式</translation>
    </message>
    <message>
        <source>Without the W&amp;ord</source>
        <translation>不限定该词(&amp;O)</translation>
    </message>
    <message>
        <source>Take all of the corpus or sub-corpus that is chosen beside the search box</source>
        <translation>使用搜索框旁所选的整个语料库或子语料库</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>a sentence on each side</source>
        <translation>前后各一句</translation>
    </message>
    <message>
        <source>the hit&apos;s sentence</source>
        <translation>命中所在句</translation>
    </message>
    <message>
        <source>three sentences on each side</source>
        <translation>前后各三句</translation>
    </message>
    <message>
        <source>whole documents</source>
        <translation>整篇文档</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Core and outliers</source>
        <translation>核心与离群</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Planted core</source>
        <translation>植入核心</translation>
    </message>
    <message>
        <source>There is no text to find topics in yet</source>
        <translation>还没有可供发现主题的文本</translation>
    </message>
    <message>
        <source>Add a corpus. A second, general one makes a good reference for keywords.</source>
        <translation>请添加语料库。再加一个通用语料库可作为关键词的良好参照。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>全部语料库</translation>
    </message>
    <message>
        <source>Around “%1”</source>
        <translation>“%1”周围</translation>
    </message>
    <message>
        <source>all other text</source>
        <translation>其他所有文本</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AddParallelDialog</name>
    <message>
        <source>&amp;Source:</source>
        <translation>源语言(&amp;S)：</translation>
    </message>
    <message>
        <source>A sentence to a line, or CoNLL-U; or both languages as TMX or a table</source>
        <translation>每行一句或 CoNLL-U；或以 TMX、表格同时给出两种语言</translation>
    </message>
    <message>
        <source>&amp;Translation:</source>
        <translation>译文(&amp;T)：</translation>
    </message>
    <message>
        <source>The same sentences in the same order, unless the first file has them</source>
        <translation>相同的句子、相同的顺序（第一个文件已包含时可省略）</translation>
    </message>
    <message>
        <source>&amp;Word links:</source>
        <translation>词对齐(&amp;W)：</translation>
    </message>
    <message>
        <source>Optional: a line such as 0-0 1-2 for each pair</source>
        <translation>可选：每个句对一行，如 0-0 1-2</translation>
    </message>
    <message>
        <source>Swa&amp;p source and translation</source>
        <translation>交换源语言和译文(&amp;P)</translation>
    </message>
    <message>
        <source>Words are already set apart &amp;by spaces</source>
        <translation>词已用空格分开(&amp;B)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus</source>
        <translation>添加平行语料库</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>许可(&amp;L)：</translation>
    </message>
    <message>
        <source>Encoding:</source>
        <translation>编码：</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose the files. The source is the language that is parsed, which is English unless you train another parser.</source>
        <translation>请选择文件。源语言是要作句法分析的语言；除非您另行训练分析器，否则为英语。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
</context>
<context>
    <name>semascope::translation::AlignmentDiagram</name>
    <message>
        <source>Word links</source>
        <translation>词对齐</translation>
    </message>
    <message>
        <source>Click a word, or use the arrow keys, to mark its links right or wrong.</source>
        <translation>点击一个词或使用方向键，即可将其对齐标为正确或错误。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLineTable</name>
    <message>
        <source>Sentence pairs</source>
        <translation>句对</translation>
    </message>
</context>
<context>
    <name>semascope::translation::PairLinesPage</name>
    <message>
        <source>Look in</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>either language</source>
        <translation>任一语言</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>源语言</translation>
    </message>
    <message>
        <source>the translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>对齐到</translation>
    </message>
    <message>
        <source>Show All Pairs</source>
        <translation>显示所有句对</translation>
    </message>
    <message>
        <source>Nothing was found. Search for a word or phrase of either language; * is any letters, and | sets apart alternatives.</source>
        <translation>未找到。请搜索任一语言的词或短语；* 表示任意字母，| 分隔备选项。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln 个命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln 个句对</numerusform>
        </translation>
    </message>
    <message>
        <source>links from the corpus</source>
        <translation>语料库自带的对齐</translation>
    </message>
    <message>
        <source>links from the aligner</source>
        <translation>对齐器给出的对齐</translation>
    </message>
    <message numerus="yes">
        <source>%1 fits %Ln phrase(s). A ◆ marks those that are not in the best parse.</source>
        <translation>
            <numerusform>%1 适用于 %Ln 个短语。◆ 表示不在最佳分析中的。</numerusform>
        </translation>
    </message>
    <message>
        <source>anything (the first %1 of %L2)</source>
        <translation>任意（%L2 项中的前 %1 项）</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Line %L1 of %L2</source>
        <translation>第 %L1 行，共 %L2 行</translation>
    </message>
    <message>
        <source>Sentence pairs</source>
        <translation>句对</translation>
    </message>
</context>
<context>
    <name>semascope::translation::RulesPage</name>
    <message>
        <source>Only ◆</source>
        <translation>仅 ◆</translation>
    </message>
    <message>
        <source>Orders in the translation</source>
        <translation>译文中的语序</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Or type your own in the search box, with words, labels such as NP/obj, or these names: %1.</source>
        <translation>也可在搜索框中自行输入，使用词、NP/obj 之类的标记或这些名称：%1。</translation>
    </message>
    <message>
        <source>Only the rules that the best parses alone would miss</source>
        <translation>仅限只用最佳分析会遗漏的规则</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>composed</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Extract Again…</source>
        <translation>重新抽取…</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No rules have been extracted yet</source>
        <translation>尚未抽取规则</translation>
    </message>
    <message>
        <source>Rules say how the translation puts a construction of the source, such as adjective + noun. To find them, Semascope parses the source sentences and follows the links between their words.</source>
        <translation>规则说明译文如何表达源语言的某种结构（如形容词 + 名词）。Semascope 通过分析源句并沿着词对齐来找到它们。</translation>
    </message>
    <message>
        <source>Extract Rules…</source>
        <translation>抽取规则…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>No rule matches. Ask for neighbouring word classes or words, as in “adjective + noun” or “very + adjective”.</source>
        <translation>没有匹配的规则。请查询相邻的词类或词，如“adjective + noun”或“very + adjective”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s), of which the best parses alone would miss %L1 (◆).</source>
        <translation>
            <numerusform>%Ln 条规则，其中 %L1 条只用最佳分析会遗漏（◆）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those for “%1”; click its bar again for all.</source>
        <translation>仅显示“%1”的；再次点击其条形可显示全部。</translation>
    </message>
    <message>
        <source>Most often %2 (%L1%).</source>
        <translation>最常见的是 %2（%L1%）。</translation>
    </message>
    <message>
        <source>%L1 are listed; Export gives all.</source>
        <translation>已列出 %L1 条；导出可得到全部。</translation>
    </message>
    <message>
        <source>% of phrases</source>
        <translation>占短语的 %</translation>
    </message>
    <message>
        <source>%1: %2%, a count of %3</source>
        <translation>%1：%2%，频数 %3</translation>
    </message>
    <message numerus="yes">
        <source>The rule, and then its %Ln phrase(s)</source>
        <translation>
            <numerusform>该规则及其 %Ln 个短语</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence pair(s)</source>
        <translation>
            <numerusform>%Ln 个句对</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the rule fits</source>
        <translation>规则适用之处</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationPage</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>semascope::translation::TranslationView</name>
    <message>
        <source>Ways of looking at the translations</source>
        <translation>查看翻译的方式</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Word pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Add a Parallel Corpus…</source>
        <translation>添加平行语料库…</translation>
    </message>
    <message>
        <source>Align Anew…</source>
        <translation>重新对齐…</translation>
    </message>
    <message>
        <source>Evaluate the Aligner…</source>
        <translation>评估对齐器…</translation>
    </message>
    <message>
        <source>Evaluate the Rules…</source>
        <translation>评估规则…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>There are no translations yet</source>
        <translation>还没有译文</translation>
    </message>
    <message>
        <source>Add sentences with their translations: two files that match line by line, two treebanks, a table or a TMX file. Semascope links their words, and finds the rules by which one language is put into the other.</source>
        <translation>请添加句子及其译文：逐行对应的两个文件、两个树库、表格或 TMX 文件。Semascope 会对齐其中的词，并找出一种语言译成另一种语言的规则。</translation>
    </message>
    <message>
        <source>There is no parallel corpus “%1”</source>
        <translation>没有平行语料库“%1”</translation>
    </message>
    <message>
        <source>Show Another</source>
        <translation>显示其他的</translation>
    </message>
    <message>
        <source>How is “%1” translated?</source>
        <translation>“%1”如何翻译？</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>正在添加 %1</translation>
    </message>
</context>
<context>
    <name>semascope::translation::WordPairsPage</name>
    <message>
        <source>Word pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Add as Pairs for Mapping</source>
        <translation>添加为映射用的词对</translation>
    </message>
    <message>
        <source>Fewest links</source>
        <translation>最少对齐数</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Least share</source>
        <translation>最低比例</translation>
    </message>
    <message>
        <source>Of the links of either word</source>
        <translation>占任一词对齐的比例</translation>
    </message>
    <message>
        <source>Stores the pairs that pass these limits, with those marked right and without those marked wrong.</source>
        <translation>保存达到这些界限的词对，包括标为正确的，排除标为错误的。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>对齐数</translation>
    </message>
    <message>
        <source>% of source</source>
        <translation>占源词的 %</translation>
    </message>
    <message>
        <source>% of translation</source>
        <translation>占译词的 %</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>No two words pass these limits.</source>
        <translation>没有达到这些界限的词对。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word pair(s), commonest first</source>
        <translation>
            <numerusform>%Ln 个词对，最常见的在前</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the words are linked</source>
        <translation>这两个词对齐之处</translation>
    </message>
    <message numerus="yes">
        <source>The pair, and then its %Ln link(s)</source>
        <translation>
            <numerusform>该词对及其 %Ln 个对齐</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding word pairs</source>
        <translation>正在添加词对</translation>
    </message>
    <message numerus="yes">
        <source>Added “%1”, with %Ln pair(s). Choose it as the pairs of a new mapping.</source>
        <translation>
            <numerusform>已添加“%1”，含 %Ln 个词对。可将其选作新映射的词对。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>semascope::welcome::WelcomeView</name>
    <message>
        <source>How hot is an oven?</source>
        <translation>烤箱有多热？</translation>
    </message>
    <message>
        <source>Every temperature that the texts give for one.</source>
        <translation>文本中给出的所有温度。</translation>
    </message>
    <message>
        <source>How heavy is a tiger?</source>
        <translation>老虎有多重？</translation>
    </message>
    <message>
        <source>Every weight that the texts give for one.</source>
        <translation>文本中给出的所有重量。</translation>
    </message>
    <message>
        <source>What kinds of metal are there?</source>
        <translation>金属有哪些种类？</translation>
    </message>
    <message>
        <source>A taxonomy learnt from phrases like “metals such as iron”.</source>
        <translation>从“metals such as iron”之类的表达中学到的分类体系。</translation>
    </message>
    <message>
        <source>Which word does a picture land on?</source>
        <translation>图片会落到哪个词上？</translation>
    </message>
    <message>
        <source>A mapping from pictures to words, with its hubs and errors.</source>
        <translation>从图片到词的映射，及其枢纽词和错误。</translation>
    </message>
    <message>
        <source>What does “again” take for granted?</source>
        <translation>“again”预设了什么？</translation>
    </message>
    <message>
        <source>Triggers in context, and the passages that they look back to.</source>
        <translation>语境中的触发语，以及它们回指的段落。</translation>
    </message>
    <message>
        <source>What can be done with a horse?</source>
        <translation>马可以用来做什么？</translation>
    </message>
    <message>
        <source>All that is known of one word, on one screen.</source>
        <translation>关于一个词的全部信息，尽在一屏。</translation>
    </message>
    <message>
        <source>What does text take for granted?</source>
        <translation>文本中有哪些不言而喻的知识？</translation>
    </message>
    <message>
        <source>Choose a question, or type a word in the search box above.</source>
        <translation>选择一个问题，或在上方的搜索框中输入一个词。</translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation>您自己的数据</translation>
    </message>
    <message>
        <source>Drop a file or a folder of texts on this window, or download a public corpus. Nothing of yours leaves this computer.</source>
        <translation>将文本文件或文件夹拖放到此窗口，或下载公开语料库。您的数据不会离开这台计算机。</translation>
    </message>
    <message>
        <source>Add &amp;Data…</source>
        <translation>添加数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Get Resources…</source>
        <translation>获取资源(&amp;G)…</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>使用方法</translation>
    </message>
    <message>
        <source>Click any bar, dot or line, and what lies behind it is listed here.</source>
        <translation>点击任一条形、点或线，其背后的证据就会列在这里。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Press R if an item is right and W if it is wrong. Your labels are saved at once, and results leave out what you marked wrong.</source>
        <translation>条目正确按 R，错误按 W。您的标注会立即保存，标为错误的内容不再计入结果。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Press F1 in any view for its page of the manual.</source>
        <translation>在任一视图中按 F1 可打开手册的相应页面。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>semascope::word::FrequencyCard</name>
    <message>
        <source>Add texts to see how often and where it occurs.</source>
        <translation>添加文本即可查看其出现的频率和位置。</translation>
    </message>
    <message>
        <source>“%1” does not occur in these texts.</source>
        <translation>“%1”未在这些文本中出现。</translation>
    </message>
    <message>
        <source>%1 per million words; dispersion (DP) %2</source>
        <translation>每百万词 %1；离散度（DP）%2</translation>
    </message>
    <message>
        <source>Part %1 of %2, around %3</source>
        <translation>第 %1 段（共 %2 段），%3 附近</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Where “%1” occurs, from the first text to the last: %2; %3. DP is 0 for an even spread, and near 1 for a word of few documents.</source>
        <translation>“%1”的出现位置（从第一篇到最后一篇）：%2；%3。分布均匀时 DP 为 0，只见于少数文档时接近 1。</translation>
    </message>
    <message>
        <source>Open the Dispersion</source>
        <translation>打开分布</translation>
    </message>
    <message>
        <source>Open the Concordance</source>
        <translation>打开语词索引</translation>
    </message>
    <message>
        <source>%1: %2 per million words</source>
        <translation>%1：每百万词 %2</translation>
    </message>
    <message>
        <source>Look Only There</source>
        <translation>只看该处</translation>
    </message>
    <message>
        <source>densest in</source>
        <translation>最密集于</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
</context>
<context>
    <name>semascope::word::KinCard</name>
    <message>
        <source>Add texts or WordNet to see what it is a kind of.</source>
        <translation>添加文本或 WordNet 即可查看它属于哪一类。</translation>
    </message>
    <message>
        <source>both are</source>
        <translation>两者都是</translation>
    </message>
    <message>
        <source>“%1” is not in it.</source>
        <translation>“%1”不在其中。</translation>
    </message>
    <message>
        <source>%1 is a</source>
        <translation>%1 是一种</translation>
    </message>
    <message>
        <source>is a</source>
        <translation>是一种</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>同类</translation>
    </message>
    <message>
        <source>“%1” is a kind of “%2”</source>
        <translation>“%1”是一种“%2”</translation>
    </message>
    <message>
        <source>Show in the Taxonomy</source>
        <translation>在分类体系中显示</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>分类体系</translation>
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
        <translation>转到“%1”</translation>
    </message>
    <message>
        <source>Compare with “%1”</source>
        <translation>与“%1”比较</translation>
    </message>
</context>
<context>
    <name>semascope::word::NeighboursCard</name>
    <message>
        <source>“%1” is used like “%2”</source>
        <translation>“%1”的用法与“%2”相似</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sentence(s) with both words</source>
        <translation>
            <numerusform>同时含两个词的 %Ln 个句子</numerusform>
        </translation>
    </message>
    <message>
        <source>Add word vectors to see the words that are used like it.</source>
        <translation>添加词向量即可查看用法相似的词。</translation>
    </message>
    <message>
        <source>Word vectors show the words that are used like it.</source>
        <translation>词向量可显示用法相似的词。</translation>
    </message>
    <message>
        <source>Build them from the texts</source>
        <translation>从文本构建</translation>
    </message>
    <message>
        <source>“%1” has no vector.</source>
        <translation>“%1”没有向量。</translation>
    </message>
    <message>
        <source>Cosine %1</source>
        <translation>余弦 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻</translation>
    </message>
</context>
<context>
    <name>semascope::word::PreferenceDialog</name>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Selectional Preferences</source>
        <translation>选择偏好</translation>
    </message>
    <message>
        <source>Relation to test</source>
        <translation>要测试的关系</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>宾语</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>主语</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>形容词</translation>
    </message>
    <message>
        <source>Test These Settings on &amp;Held-out Pairs</source>
        <translation>在留出词对上测试这些设置(&amp;H)</translation>
    </message>
    <message>
        <source>Test the Model on &amp;Ratings…</source>
        <translation>用评分测试模型(&amp;R)…</translation>
    </message>
    <message>
        <source>A table of head, argument and rating</source>
        <translation>含中心词、论元和评分的表格</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>For each verb and adjective, the model learns to tell the nouns that it occurs with from others that are as common. It can then judge pairs that never occurred. Pairs that you have marked right or wrong are examples too.</source>
        <translation>对每个动词和形容词，模型学习区分与之共现的名词和其他同样常见的名词，之后便能判断从未出现的词对。您标为正确或错误的词对也会作为样例。</translation>
    </message>
    <message numerus="yes">
        <source>In use: “%1”, with %Ln classifier(s). %2.</source>
        <translation>
            <numerusform>使用中：“%1”，含 %Ln 个分类器。%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>only those made from the counts</source>
        <translation>仅由频数生成的</translation>
    </message>
    <message>
        <source>also “%1”</source>
        <translation>加上“%1”</translation>
    </message>
    <message>
        <source>Learns from</source>
        <translation>学习来源</translation>
    </message>
    <message>
        <source>all texts</source>
        <translation>全部文本</translation>
    </message>
    <message>
        <source>Knows a noun by</source>
        <translation>名词的特征</translation>
    </message>
    <message>
        <source>&amp;Vectors</source>
        <translation>向量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Occurrences of an example</source>
        <translation>样例的出现次数(&amp;O)</translation>
    </message>
    <message>
        <source>Choose at least one thing to know a noun by.</source>
        <translation>请至少选择一种名词特征。</translation>
    </message>
    <message>
        <source>Training the preference model</source>
        <translation>正在训练偏好模型</translation>
    </message>
    <message>
        <source>The preference model is ready.</source>
        <translation>偏好模型已就绪。</translation>
    </message>
    <message>
        <source>The figures will appear here when the job is done.</source>
        <translation>任务完成后，指标会显示在这里。</translation>
    </message>
    <message>
        <source>Testing on held-out pairs</source>
        <translation>正在留出词对上测试</translation>
    </message>
    <message>
        <source>How often a held-out pair beats one with a noun as common that never occurs there. Chance is 0.5.</source>
        <translation>留出词对胜过换上同样常见但从未在此出现的名词的词对的比例。随机水平为 0.5。</translation>
    </message>
    <message>
        <source>Open a Table of Ratings</source>
        <translation>打开评分表</translation>
    </message>
    <message>
        <source>Testing on ratings</source>
        <translation>正在用评分测试</translation>
    </message>
    <message>
        <source>How well each measure agrees with people. Pairs without a value are ranked last.</source>
        <translation>各指标与人工判断的一致程度。没有值的词对排在最后。</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Seen at least</source>
        <translation>至少出现</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>按得分</translation>
    </message>
    <message>
        <source>By PMI</source>
        <translation>按 PMI</translation>
    </message>
    <message>
        <source>By χ²</source>
        <translation>按 χ²</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Spearman’s ρ</source>
        <translation>斯皮尔曼 ρ</translation>
    </message>
</context>
<context>
    <name>semascope::word::ProfileCard</name>
    <message>
        <source>Add data</source>
        <translation>添加数据</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>semascope::word::QuantitiesCard</name>
    <message>
        <source>Add texts or a table to see how large, heavy or fast it is.</source>
        <translation>添加文本或表格即可查看它有多大、多重或多快。</translation>
    </message>
    <message>
        <source>Nothing is measured for “%1”. These are estimates from %2 and others.</source>
        <translation>“%1”没有测量值。这些是根据 %2 等得出的估计。</translation>
    </message>
    <message>
        <source>No measurements.</source>
        <translation>没有测量值。</translation>
    </message>
    <message numerus="yes">
        <source>%n more dimension(s)</source>
        <translation>
            <numerusform>另有 %n 个量纲</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（估计）</translation>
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
        <translation>%1：%2估计为 %3</translation>
    </message>
    <message>
        <source>%1: median %2 %3; %4</source>
        <translation>%1：%2中位数 %3；%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Open the Distribution</source>
        <translation>打开分布</translation>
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
        <translation>词语素描</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>most typical</source>
        <translation>最典型</translation>
    </message>
    <message>
        <source>commonest</source>
        <translation>最常见</translation>
    </message>
    <message>
        <source>by logDice</source>
        <translation>按 logDice</translation>
    </message>
    <message>
        <source>by PMI</source>
        <translation>按 PMI</translation>
    </message>
    <message>
        <source>by chi-squared</source>
        <translation>按卡方</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The order of the words, and the length of their bars. “Most typical” is logDice, with little trust in one or two occurrences.</source>
        <translation>词的顺序及其条形的长度。“最典型”即 logDice，但对只出现一两次的情况不太采信。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>A preference model keeps the counts of the texts that it learnt from, without their sentences.</source>
        <translation>偏好模型保留其所学文本的频数，但不含句子。</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Train or evaluate the model that says which pairs are plausible</source>
        <translation>训练或评估判断词对是否合理的模型</translation>
    </message>
    <message>
        <source>as %1 (%L2)</source>
        <translation>作%1（%L2）</translation>
    </message>
    <message>
        <source>in the texts</source>
        <translation>在文本中</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>在“%1”中</translation>
    </message>
    <message>
        <source>“%1” has no subjects, objects or modifiers in these counts.</source>
        <translation>在这些频数中，“%1”没有主语、宾语或修饰语。</translation>
    </message>
    <message>
        <source>No pair of “%1” is marked so.</source>
        <translation>“%1”没有带此标注的词对。</translation>
    </message>
    <message>
        <source>Train a model to see which unseen pairs are plausible</source>
        <translation>训练模型以查看哪些未见词对是合理的</translation>
    </message>
    <message>
        <source>Store these counts, so that they need not be made again</source>
        <translation>保存这些频数，以免重新统计</translation>
    </message>
    <message>
        <source>Storing the word pairs</source>
        <translation>正在保存词对</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln word(s), with their scores</source>
        <translation>
            <numerusform>显示全部 %Ln 个词及其得分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Never seen, but plausible</source>
        <translation>未见但合理</translation>
    </message>
    <message>
        <source>Seen, but odd</source>
        <translation>已见但反常</translation>
    </message>
    <message>
        <source>%1: margin %2. %3</source>
        <translation>%1：间隔 %2。%3</translation>
    </message>
    <message>
        <source>Back to all relations</source>
        <translation>返回所有关系</translation>
    </message>
    <message>
        <source>Counting the word pairs…</source>
        <translation>正在统计词对…</translation>
    </message>
</context>
<context>
    <name>semascope::word::TriggersCard</name>
    <message>
        <source>Add texts to see what is taken for granted of it.</source>
        <translation>添加文本即可查看关于它的预设。</translation>
    </message>
    <message>
        <source>“%1” governs no presupposition trigger.</source>
        <translation>“%1”不支配任何预设触发语。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>is one, with</source>
        <translation>本身是触发语，搭配</translation>
    </message>
    <message>
        <source>“%1” with “%2”</source>
        <translation>“%1”与“%2”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Open the Contexts</source>
        <translation>打开语境</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发语</translation>
    </message>
</context>
<context>
    <name>semascope::word::WordView</name>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>another word</source>
        <translation>另一个词</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
    <message>
        <source>C&amp;ompare with</source>
        <translation>比较对象(&amp;O)</translation>
    </message>
    <message>
        <source>What do your texts take for granted?</source>
        <translation>您的文本中有哪些不言而喻的知识？</translation>
    </message>
    <message>
        <source>Add texts, word vectors or a taxonomy. This page then shows all that they say of a word.</source>
        <translation>请添加文本、词向量或分类体系。此页面随后会显示它们关于一个词的全部信息。</translation>
    </message>
    <message>
        <source>a form of “%1”</source>
        <translation>“%1”的一种形式</translation>
    </message>
</context>
</TS>
