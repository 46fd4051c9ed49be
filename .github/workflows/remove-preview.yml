name: Remove preview

# `pull_request` doesn't fire for one closed with a merge conflict. Nothing here runs the pull request's code.
on:
  pull_request_target:
    types: [closed]

permissions: {}

concurrency:
  group: preview-${{ github.event.number }}
  cancel-in-progress: true

jobs:
  remove:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
      - run: bash scripts/publish-pages.sh remove-preview "$NUMBER"
        env:
          NUMBER: ${{ github.event.number }}
