name: Attach the page to a release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm run build
      # `create` publishes only once the file is attached. A release drafted on the website exists already.
      - run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" dist/index.html --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/index.html --verify-tag --generate-notes
          fi
