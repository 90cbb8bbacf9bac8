# Adds each day's answer, and publishes the static site. It is linted, but has not been run yet.
name: Pages

on:
  push:
    branches: [main]
  schedule:
    # By 12:00 UTC yesterday has ended everywhere. The daily commits keep the schedule alive:
    # GitHub stops one after 60 days without any.
    - cron: "17 12 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  update:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: main
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install --editable .
      - run: python scripts/add_answers.py --fetch
      - name: Commit the new days
        run: |
          if ! git diff --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git commit --all --message "Add the latest past answers"
            git pull --rebase
            git push
          fi

  build:
    needs: update
    if: ${{ !cancelled() }} # A failed update still renews the opening advice.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: main # With the update's commit, which starts no run of its own.
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: micromamba create -y -n site -c conda-forge --file scripts/sitebuild/packages.txt
        shell: bash -el {0}
      - run: micromamba run -n site python scripts/build_site.py build/pages
        shell: bash -el {0}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/pages

  publish:
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
