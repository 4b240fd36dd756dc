packages:
  - packages/*
  - test/react-18
allowBuilds:
  esbuild: false
overrides:
  # boardgame.io's server would otherwise run on socket.io 3, whose advisories are not mended: see docs/embed/online.md.
  koa-socket-2>socket.io: ^4.8.4
