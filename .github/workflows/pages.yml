# Publishes the static site to GitHub Pages. It is linted, but has not been run yet.
name: Pages

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 1 * *" # The opening advice is computed for the days ahead, so renew it.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: micromamba create -y -n site -c conda-forge --file scripts/sitebuild/packages.txt
        shell: bash -el {0}
      - run: micromamba run -n site python scripts/build_site.py build/pages
        shell: bash -el {0}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/pages

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
