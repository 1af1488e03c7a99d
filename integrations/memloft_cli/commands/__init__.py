"""One module for each command or group. `memloft_cli.app.COMMANDS` lists them."""
