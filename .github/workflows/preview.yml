name: Preview

on: pull_request

permissions:
  contents: read

# Shared with remove-preview.yml, so that closing a pull request stops a preview on its way.
concurrency:
  group: preview-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  build:
    # A preview shares the real site's origin, so code from a fork never gets one.
    if: github.event.pull_request.head.repo.full_name == github.repository
    uses: ./.github/workflows/build.yml
    with:
      preview: ${{ github.event.number }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist/site
      - run: |
          bash scripts/publish-pages.sh preview "$NUMBER" dist/site
          echo "Preview: $URL" >> "$GITHUB_STEP_SUMMARY"
        env:
          NUMBER: ${{ github.event.number }}
          URL: ${{ needs.build.outputs.url }}
