from taolu.cli.app import main

main()
