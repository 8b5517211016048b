"""The pages as plain files for any static host, with this package running in the browser."""
