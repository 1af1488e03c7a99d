"""The bundle's entry point."""

from memloft_cli import main

main(["serve"])
