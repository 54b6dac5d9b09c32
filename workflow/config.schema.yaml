$schema: https://json-schema.org/draft/2020-12/schema
type: object
required: [files]
additionalProperties: false
properties:
  files:
    description: A folder, a file with one path to a line, or a list of paths.
    type: [string, array]
    items: {type: string}
  name:
    description: Of the corpus, and of the workspace.
    type: string
    default: crawl
  origin:
    type: string
    default: Web crawl
  licence:
    type: string
    default: ""
  languages:
    description: Of WET files, the pages to take, or `all`. The parser is English.
    type: string
    default: eng
  keep:
    description: What the result holds of the text.
    enum: [findings, sentences, text]
    default: findings
  add_options:
    description: More arguments for `semascope-cli add`.
    type: array
    items: {type: string}
    default: []
  files_per_shard:
    type: integer
    minimum: 1
    default: 4
  merge_at_once:
    description: More shards than this are merged as a tree.
    type: integer
    minimum: 2
    default: 100
  results:
    description: The folder for the workspace, its shards and the logs.
    type: string
    default: results
  cli:
    description: The program, as the jobs find it.
    type: string
    default: semascope-cli
