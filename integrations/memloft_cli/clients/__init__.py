"""Adding Memloft to MCP clients, by editing their own configuration files."""
