from xrsoccer_paper.cli.main import main

main()
