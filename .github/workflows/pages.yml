name: Pages
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run build
        env:
          CANFIELD_LEADERBOARD: ${{ vars.CANFIELD_LEADERBOARD }}
          CANFIELD_FEEDBACK: ${{ github.server_url }}/${{ github.repository }}/issues
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/app
      - id: deploy
        uses: actions/deploy-pages@v5
