name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older commit can't land after a newer one.
concurrency: deploy-${{ github.ref }}

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  build:
    uses: ./.github/workflows/build.yml

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist/site
      - run: bash scripts/publish-pages.sh site dist/site
        env:
          CUSTOM_DOMAIN: ${{ vars.CUSTOM_DOMAIN }}
