"""What every feature works with: the scope, open users, models, and the feature protocol."""
