"""The record, and all SQL.

A `Record` holds one user's tables. The modules named after tables are plain functions of a
`Transaction`, so that an operation can combine several in one commit.
"""
