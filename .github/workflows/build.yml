name: Build the site

# Apart from publishing, so that no package's code runs with a token that can write.
on:
  workflow_call:
    inputs:
      preview:
        description: The number of the pull request, for a preview
        type: string
        default: ""
    outputs:
      url:
        description: The address that the site was built for
        value: ${{ jobs.build.outputs.url }}

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      url: ${{ steps.address.outputs.url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - id: address
        run: |
          site=$(bash scripts/pages-url.sh)
          echo "url=$site${NUMBER:+pr-preview/$NUMBER/}" >> "$GITHUB_OUTPUT"
        env:
          CUSTOM_DOMAIN: ${{ vars.CUSTOM_DOMAIN }}
          NUMBER: ${{ inputs.preview }}
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          BASE_URL: ${{ steps.address.outputs.url }}
          PREVIEW: ${{ inputs.preview && '1' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/site
          if-no-files-found: error
          retention-days: 7
