name: Containers

on:
  push:
    branches: [main]
  pull_request:
    paths:
      - .github/workflows/containers.yaml
      - infra/agent/**
      - infra/clis/**
      - packages/harness/**
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  play:
    strategy:
      fail-fast: false
      matrix:
        engine: [docker, podman]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      ENGINE: ${{ matrix.engine }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: ./legwork doctor --build-image --sandbox "$ENGINE" --play
      - name: No container is left
        run: |
          left=$("$ENGINE" ps --all --quiet --filter name=legwork-)
          test -z "$left"
