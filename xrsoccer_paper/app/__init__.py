"""What a person does, with no click and no Flask. The terminal and the pages both call this."""
