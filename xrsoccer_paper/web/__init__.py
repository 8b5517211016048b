"""The same jobs in a browser: routes, pages and a small script."""
