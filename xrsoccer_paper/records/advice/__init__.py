"""What may have gone wrong in a record: warnings, suggestions and slips."""
