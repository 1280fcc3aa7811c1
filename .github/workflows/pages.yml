name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: ~/.cache/chaos-companion
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.toml', 'package-lock.json') }}
      - run: scripts/build --site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY_URL: ${{ vars.RELAY_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
