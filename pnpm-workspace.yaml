packages:
  - apps/*
  - packages/*
  - tasks/*

allowBuilds:
  esbuild: true
  node: true
  pnpm: true
