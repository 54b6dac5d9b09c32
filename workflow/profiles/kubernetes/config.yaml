# An example, which has never been run on a cluster. It needs snakemake-executor-plugin-kubernetes and
# snakemake-storage-plugin-s3. List the files in the workflow's config, by their paths under the prefix.
executor: kubernetes
jobs: 200
retries: 2
keep-going: true
kubernetes-namespace: my-namespace
# Snakemake's own image, with Semascope installed in it.
container-image: my-registry/snakemake-with-semascope
default-storage-provider: s3
default-storage-prefix: s3://my-bucket
set-threads:
  add: 4
