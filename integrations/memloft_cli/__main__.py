from memloft_cli import main

main()
