"""Where a statement that is being deleted was said back, summarised or saved again."""
