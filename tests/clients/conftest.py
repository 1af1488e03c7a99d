from client_homes import home  # noqa: F401
