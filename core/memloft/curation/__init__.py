"""What a person does to put their memory right: check changes, and delete much at once."""
