# Publishes the site from main, and attaches the downloads to each release.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # This also builds. The plugin's readme says where its source is.
      - run: npm ci
        env:
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.sha }}
      - run: npm run test:unit

      - name: Gather the downloads
        run: |
          mkdir build/release
          cp dist/{loader,lian-lian-kan,lian-lian-kan.slim}.js build/lian-lian-kan-wordpress.zip build/release
          cd dist
          zip -r ../build/release/lian-lian-kan-packs.zip languages tile-sets -i '*.js'
          zip -j ../build/release/lian-lian-kan-packs.zip ../LICENSE ../NOTICE
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  site:
    # GitHub Pages takes deployments from the default branch, and refuses those from a tag.
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - run: gh release upload "$TAG" release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
