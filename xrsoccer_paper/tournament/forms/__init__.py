"""The workbooks of a tournament, as forms: taking in what was typed, and renewing them."""
