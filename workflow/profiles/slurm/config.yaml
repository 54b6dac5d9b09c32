# An example, which has never been run on a cluster. It needs snakemake-executor-plugin-slurm.
executor: slurm
jobs: 200
retries: 2
keep-going: true
latency-wait: 60
default-resources:
  slurm_account: my-account
  slurm_partition: my-partition
  # A disk of the node itself: SQLite is slow on a network's, and the text stays off shared storage.
  tmpdir: /tmp
set-threads:
  add: 4
