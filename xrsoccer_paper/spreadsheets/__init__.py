"""Class lists, pairs and results from tables, and the workbooks that we write."""
