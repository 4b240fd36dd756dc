packages:
  - packages/*
  - test/react-18
allowBuilds:
  esbuild: false
