packages:
  - packages/*
allowBuilds:
  esbuild: false
